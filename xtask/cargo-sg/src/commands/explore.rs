//! `cargo sg explore`

use super::new::HOW_TO_GET_CORE;
use crate::judge::build;
use crate::project::binary::Binary;
use crate::project::problem::{Problem, example_file, example_name};
use crate::project::workspace::Workspace;
use anyhow::{Context, Result, bail, ensure};
use std::ffi::OsString;
use std::process::Command;

const HOW_TO_GET_STUDY: &str = "a scratch pad gets tables and guesses (`sg_study::pattern`) with \
    `cargo add --dev sg-study --git URL`, from the same URL as sg-core";

/// For a problem that `new` did not give one.
const FIRST_PROGRAM: &str = r#"
fn main() {
    let mut game = sg_core::rules(|&n: &u64| (n.saturating_sub(2)..n).collect());
    println!("{}", game.value(&100));
}"#;

/// Run a problem's scratch pad, optimised, to see the tables of its game and guess their pattern
///
/// The program is examples/explore-<ID>.rs, in the problem's package. It gets this command's standard
/// input, and an overflow in it is a crash. Tables and guesses need the dev-dependency sg-study.
#[derive(clap::Args)]
#[command(after_help = examples!("{sg} explore my-game 200"))]
pub struct Arguments {
    /// The problem or the binary to explore
    id: String,
    /// The program's own arguments
    #[arg(trailing_var_arg = true, allow_hyphen_values = true)]
    arguments: Vec<OsString>,
}

pub fn run(workspace: &Workspace, arguments: &Arguments) -> Result<()> {
    let (problem, id) = match workspace.problem(&arguments.id) {
        Ok(problem) => (problem, problem.id()),
        Err(unknown) if !workspace.problems().is_empty() => return Err(unknown),
        Err(_) => Binary::named(workspace, &arguments.id).map(|it| (it.problem, it.name()))?,
    };
    let name = example_name(id);
    if !problem.has_example(&name) {
        note_missing_crates(problem);
        bail!(
            "{id} has nothing to explore yet. Save a program such as this one as {}\n{FIRST_PROGRAM}",
            problem.package().manifest_path.with_file_name(example_file(id))
        );
    }
    let executable = build::optimised_example(workspace, problem, &name)
        .inspect_err(|_| note_missing_crates(problem))?;
    let status = Command::new(executable)
        .args(&arguments.arguments)
        .status()
        .with_context(|| format!("cannot run {name}"))?;
    ensure!(status.success(), "{name} ended with {status}");
    Ok(())
}

fn note_missing_crates(problem: Problem) {
    for (name, advice) in [("sg-core", HOW_TO_GET_CORE), ("sg-study", HOW_TO_GET_STUDY)] {
        if !problem.depends_on(name) {
            tell!("note: {advice}");
        }
    }
}
