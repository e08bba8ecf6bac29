//! `cargo sg new`

use crate::interruption;
use crate::project::problem::HOW_TO_GET_CORE;
use crate::project::start::create::create;
use crate::project::start::draft::Draft;
use crate::project::start::id::Id;
use crate::project::start::page::Page;
use crate::project::start::plan::Template;
use crate::project::start::steps;
use crate::project::workspace::Workspace;
use anyhow::{Context, Result};
use std::io::{Write, stdout};

/// Start a problem: its code to fill in, and its testdata folder
///
/// It follows the project. In a package, the problem is src/bin/<ID>.rs. In a workspace with a crate for
/// each solution, it is one more. In this toolkit's repository, its crate also has the rules, a
/// generator and a brute force.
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
    /// The solution talks to the judge, so the test also gets the judge's side to fill in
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
    for line in steps::listing(workspace, &plan) {
        writeln!(out, "  {line}")?;
    }
    for line in steps::next_steps(workspace, &plan, &draft) {
        writeln!(out, "{line}")?;
    }
    if plan.template == Template::Plain {
        writeln!(out, "note: {HOW_TO_GET_CORE}")?;
    }
    Ok(())
}
