//! `cargo sg new`

use crate::interruption;
use crate::judge::judges;
use crate::project::start::create::create;
use crate::project::start::draft::{Draft, Template};
use crate::project::start::id::Id;
use crate::project::start::page::Page;
use crate::project::start::plan::{Code, Plan};
use crate::project::workspace::Workspace;
use crate::terminal;
use anyhow::{Context, Result};
use std::io::{Write, stdout};

pub const HOW_TO_GET_CORE: &str = "a package gets the games and the scanner with \
    `cargo add sg-core --git URL`, from the same URL as this command";

/// Start a problem: its code to fill in, and its testdata folder
///
/// It follows the project. In a package, the problem is src/bin/<ID>.rs. In a workspace with a crate for
/// each solution, it is one more. In this toolkit's repository, its crate also has the rules, a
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
    let mut lines = Vec::new();
    match &plan.code {
        Code::Crate { folder, files } => {
            lines.push(format!("{}/", workspace.spell(folder)));
            let width = files.iter().map(|file| file.name.len()).max().unwrap_or_default();
            lines.extend(files.iter().map(|it| format!("  {:width$}  {}", it.name, it.purpose)));
        }
        Code::Binary { file, .. } => {
            lines.push(format!("{}, for {}", workspace.spell(&plan.source()), file.purpose));
        }
    }
    lines.push(format!("{}/, for cases: NAME.in and NAME.ans", workspace.spell(&plan.testdata)));
    lines
}

pub fn next_steps(workspace: &Workspace, plan: &Plan, draft: &Draft) -> [String; 2] {
    let (program, id) = (terminal::program_name(), &draft.id);
    let source = plan.source();
    if plan.template == Template::Problem {
        let rules = workspace.spell(&source.with_file_name("rules.rs"));
        let first = match plan.has_scratch_pad() {
            true => format!("next: write {rules}, and run `{program} explore {id}`"),
            false => format!(
                "next: write {rules}; a new problem also gets a scratch pad once \
                 [workspace.dependencies] has sg-study, from the same URL as sg-core"
            ),
        };
        return [first, format!("then: fill in each other todo!(), and run `cargo test -p {id}`")];
    }

    let name = draft.page.as_ref().map(|page| page.judge()).unwrap_or_default();
    let known = judges::ALL.into_iter().find(|known| known.name == name);
    let output = match known {
        Some(judge) if !judge.takes_rust => "--lang c -o main.c",
        _ => "-o main.rs",
    };
    let source = workspace.spell(&source);
    let first = match draft.interactive {
        true => format!(
            "next: write {source} and an interactor, and run `{program} test {id} --interactor FILE`"
        ),
        false => format!("next: write {source}, and run `{program} test {id}`"),
    };
    [first, format!("then: run `{program} bundle {id} {output}`")]
}
