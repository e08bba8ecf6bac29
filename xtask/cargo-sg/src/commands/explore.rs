//! `cargo sg explore`

use crate::judge::build;
use crate::project::binary::Binary;
use crate::project::problem::example_name;
use crate::project::start::dependencies::HOW_TO_GET_STUDY;
use crate::project::start::scratch_pad;
use crate::project::workspace::Workspace;
use anyhow::{Context, Result, ensure};
use std::ffi::OsString;
use std::process::Command;

/// Run a problem's scratch pad, optimised, for tables and guesses of your own design
///
/// The program is examples/explore-<ID>.rs, in the problem's package. If there is none, one is made, and
/// the package gets the dev-dependency sg-study. The program gets this command's standard input, and an
/// overflow in it is a crash.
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
        let of_problem =
            Binary::all(workspace).into_iter().filter(|it| it.problem.id() == problem.id());
        let binary = of_problem.min_by_key(|it| it.name() != id);
        scratch_pad::make(binary.with_context(|| format!("{id} has no solution"))?, id)?;
    }
    let executable = build::optimised_example(workspace, problem, &name).inspect_err(|_| {
        if problem.has_example(&name) && !problem.depends_on("sg-study") {
            tell!("note: {HOW_TO_GET_STUDY}");
        }
    })?;
    let status = Command::new(executable)
        .args(&arguments.arguments)
        .status()
        .with_context(|| format!("cannot run {name}"))?;
    ensure!(status.success(), "{name} ended with {status}");
    Ok(())
}
