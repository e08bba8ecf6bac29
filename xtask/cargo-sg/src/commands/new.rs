//! `cargo sg new`

use crate::interruption;
use crate::judge::judges;
use crate::project::start::create::create;
use crate::project::start::dependencies::HOW_TO_GET_CORE;
use crate::project::start::draft::{Draft, Template};
use crate::project::start::id::Id;
use crate::project::start::page::Page;
use crate::project::start::plan::{File, Plan};
use crate::project::workspace::{Workspace, spell};
use crate::terminal;
use anyhow::{Context, Result};
use std::io::{Write, stdout};

/// Start a problem: its rules and its solution to fill in, and its testdata folder
///
/// It follows the project. In a package, it makes rules/<ID>.rs and src/bin/<ID>.rs. In a workspace with
/// a crate for each solution, it makes one more. In this toolkit's repository, that crate also has a
/// generator and a brute force. Where there is no project, it starts one.
#[derive(clap::Args)]
#[command(
    after_help = examples!("{sg} new codeforces-1091h --url https://codeforces.com/contest/1091/problem/H")
)]
pub struct Arguments {
    /// An unused name, for the binary and its folders [default: from the URL]
    #[arg(required_unless_present = "url")]
    id: Option<Id>,
    /// The problem's page, which also tells its judge
    #[arg(long)]
    url: Option<Page>,
    /// The problem's name
    #[arg(long, value_name = "TEXT")]
    title: Option<String>,
    /// The solution talks to the judge, so it is tested against an interactor
    #[arg(long)]
    interactive: bool,
}

pub fn run(workspace: &Workspace, arguments: &Arguments) -> Result<()> {
    let title = arguments.title.clone().unwrap_or_default();
    let id = arguments.id.clone().or_else(|| Some(arguments.url.as_ref()?.id(&title)));
    let draft = Draft {
        id: id.context("give an id or a URL")?,
        title,
        page: arguments.url.clone(),
        interactive: arguments.interactive,
        time_limit_ms: None,
        memory_limit_kb: None,
        samples: Vec::new(),
    };
    interruption::catch()?;
    let plan = create(workspace, &draft)?;

    let mut out = stdout().lock();
    writeln!(out, "made {}", draft.heading())?;
    for line in listing(workspace, &plan) {
        writeln!(out, "  {line}")?;
    }
    for line in next_steps(workspace, &plan, &draft) {
        writeln!(out, "{line}")?;
    }
    if plan.template == Template::Plain {
        writeln!(out, "note: {HOW_TO_GET_CORE}")?;
    }
    Ok(())
}

/// One line for each file or folder.
fn listing(workspace: &Workspace, plan: &Plan) -> Vec<String> {
    let spelled = |file: &File| (workspace.spell(&plan.folder.join(&file.name)), file.purpose);
    let cases = (workspace.spell(&plan.testdata) + "/", "the cases: NAME.in and NAME.ans");
    let rows = Vec::from_iter(plan.files.iter().map(spelled).chain([cases]));
    let width = rows.iter().map(|(path, _)| path.chars().count()).max().unwrap_or_default();
    rows.iter().map(|(path, purpose)| format!("{path:width$}  {purpose}")).collect()
}

pub fn next_steps(workspace: &Workspace, plan: &Plan, draft: &Draft) -> Vec<String> {
    let (program, id) = (terminal::program_name(), &draft.id);
    // A command takes a path from the current folder, which may not be the root.
    let rules = spell(None, &plan.folder.join(File::rules(&plan.source, id.as_str()).name));
    let guess =
        format!("next: write the rules, and run `{program} guess {}`", shell_words::quote(&rules));
    if plan.template == Template::Problem {
        return vec![
            guess,
            format!("then: fill in each other todo!(), and run `cargo test -p {id}`"),
        ];
    }

    let name = draft.page.as_ref().map(|page| page.judge()).unwrap_or_default();
    let known = judges::ALL.into_iter().find(|known| known.name == name);
    let output = match known {
        Some(judge) if !judge.takes_rust => "--lang c -o main.c",
        _ => "-o main.rs",
    };
    let source = workspace.spell(&plan.source);
    let test = match draft.interactive {
        true => format!(
            "then: write {source} and an interactor, and run `{program} test {id} --interactor FILE`"
        ),
        false => format!("then: write {source}, and run `{program} test {id}`"),
    };
    vec![guess, test, format!("last: run `{program} bundle {id} {output}`")]
}
