//! `cargo xtask bundle`

use crate::build::Judges;
use crate::problem::Problem;
use crate::workspace::Workspace;
use anyhow::{Context, Result, ensure};
use itertools::Itertools;
use sg_harness::driver::Mode;
use std::env::consts::EXE_EXTENSION;
use std::io::{Write, stdout};
use std::path::{Path, PathBuf};
use std::process::Command;

/// Write a solution and the parts of sg-core that it uses as one Rust file
///
/// The file is compiled alone and run on the problem's cases first. If that fails, nothing is written.
#[derive(clap::Args)]
#[command(after_help = "Example: cargo xtask bundle zoj-3084 -o main.rs")]
pub struct Arguments {
    /// The problem to bundle
    id: String,
    /// Write to FILE instead of standard output
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
}

pub fn run(workspace: &Workspace, arguments: &Arguments) -> Result<()> {
    let problem = workspace.problem(&arguments.id)?;
    let library = workspace
        .package("sg-core")?
        .targets
        .iter()
        .find(|target| target.is_lib())
        .context("sg-core has no library")?;
    if let Some(file) = &arguments.output {
        refuse_to_overwrite_sources(workspace, file)?;
    }

    let source =
        sg_bundler::bundle(problem.source()?, &library.name, library.src_path.as_std_path())?;
    let cases = check(workspace, problem, &source)?;
    match &arguments.output {
        Some(file) => fs_err::write(file, &source)?,
        None => stdout().write_all(source.as_bytes())?,
    }
    eprintln!("{}: {} bytes; compiled alone; cases passed: {cases}", problem.id(), source.len());
    Ok(())
}

/// Inside a problem's folder, `-o src/main.rs` is an easy slip.
fn refuse_to_overwrite_sources(workspace: &Workspace, file: &Path) -> Result<()> {
    let Ok(existing) = file.canonicalize() else { return Ok(()) };
    let root = workspace.root().canonicalize()?;
    let in_sources = ["core", "problems", "xtask"]
        .iter()
        .any(|folder| existing.starts_with(root.join(folder)))
        && existing.strip_prefix(&root)?.iter().any(|folder| folder == "src" || folder == "tests");
    ensure!(
        !in_sources,
        "{} is a source file of the workspace; choose another name",
        file.display()
    );
    Ok(())
}

/// Compiles `source` as a judge would, and returns the number of cases that it passed.
fn check(workspace: &Workspace, problem: Problem, source: &str) -> Result<usize> {
    let folder = tempfile::tempdir()?;
    fs_err::write(folder.path().join("main.rs"), source)?;
    let mut rustc = Command::new("rustc");
    rustc.args(["-O", "--edition", "2021", "main.rs"]).current_dir(&folder);
    ensure!(
        rustc.status().context("cannot run rustc")?.success(),
        "the bundle does not compile, so nothing was written"
    );

    let executable = folder.path().join("main").with_extension(EXE_EXTENSION);
    let cases = Mode::Cases(workspace.testdata().join(problem.id()));
    let reports = Judges::build(workspace, &[problem])?.judge(
        problem,
        problem.solution(&executable)?,
        cases,
    )?;
    let failures = reports.iter().filter(|report| !report.accepted()).join("\n  ");
    ensure!(
        failures.is_empty(),
        "the bundle fails its cases, so nothing was written\n  {failures}"
    );
    Ok(reports.len())
}
