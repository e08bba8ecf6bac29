//! `cargo xtask bundle`

mod check;
mod output;

use crate::build::Judges;
use crate::judges::{self, OnlineJudge};
use crate::problem::Problem;
use crate::workspace::Workspace;
use anyhow::{Context, Result, ensure};
use clap::builder::PossibleValuesParser;
use itertools::Itertools;
use sg_bundler::{Project, Selection};
use std::path::PathBuf;

/// Write a binary and the library code that it uses as one Rust file
///
/// The file is first compiled alone, run on the problem's cases, and measured against the judge's
/// limit. If any of that fails, nothing is written.
#[derive(clap::Args)]
#[command(after_help = "Example: cargo xtask bundle zoj-3084 -o main.rs")]
pub struct Arguments {
    /// The problem, or any other package with a binary
    #[arg(required_unless_present = "all")]
    package: Option<String>,
    /// Bundle every problem into the folder that -o names, as ID.rs
    #[arg(long, requires = "output", conflicts_with_all = ["package", "bin"])]
    all: bool,
    /// Write to this file instead of standard output
    #[arg(short, long, value_name = "PATH")]
    output: Option<PathBuf>,
    /// The Cargo.toml of another project
    #[arg(long, value_name = "PATH")]
    manifest_path: Option<PathBuf>,
    /// The binary, if the package has several
    #[arg(long, value_name = "NAME")]
    bin: Option<String>,
    /// Use this judge's edition and size limit [default: the problem's own judge]
    #[arg(long, value_name = "NAME", ignore_case = true, value_parser = PossibleValuesParser::new(judges::ALL.map(|judge| judge.name)))]
    judge: Option<String>,
    /// Leave out a crate that the judge supplies; may be repeated
    #[arg(long, value_name = "CRATE", value_delimiter = ',')]
    provided: Vec<String>,
    /// Drop comments and spare white space
    #[arg(long)]
    minify: bool,
    /// Do not compile and run the bundle
    #[arg(long)]
    no_check: bool,
}

/// A bundle that is ready to be written.
struct Finished {
    source: String,
    summary: String,
    /// The files that it was made from.
    inputs: Vec<PathBuf>,
}

pub fn run(arguments: &Arguments) -> Result<()> {
    let workspace = Workspace::at(arguments.manifest_path.as_deref())?;
    let problems = match &arguments.package {
        Some(name) => vec![workspace.member(name)?],
        None => workspace.problems(),
    };
    ensure!(!problems.is_empty(), "there is no problem under problems/");
    let with_cases = problems.iter().copied().filter(|_| !arguments.no_check).collect_vec();
    let judges = Judges::build(&workspace, &with_cases)?;

    let finish = |&problem: &Problem| {
        finish(&workspace, problem, &judges, arguments)
            .with_context(|| format!("{} was not bundled", problem.id()))
    };
    let bundles: Vec<Finished> = problems.iter().map(finish).try_collect()?;
    for (problem, bundle) in problems.iter().zip(bundles) {
        match &arguments.output {
            Some(folder) if arguments.all => {
                fs_err::create_dir_all(folder)?;
                output::to_file(&folder.join(format!("{}.rs", problem.id())), &bundle)?;
            }
            Some(file) => output::to_file(file, &bundle)?,
            None => std::io::Write::write_all(&mut std::io::stdout(), bundle.source.as_bytes())?,
        }
        eprintln!("{}", bundle.summary);
    }
    Ok(())
}

fn finish(
    workspace: &Workspace,
    problem: Problem,
    judges: &Judges,
    arguments: &Arguments,
) -> Result<Finished> {
    let selection = Selection {
        workspace: workspace.metadata(),
        package: problem.package(),
        binary: arguments.bin.as_deref(),
        provided: &arguments.provided,
    };
    let project = Project::find(&selection)?;
    let judge = judges::named(arguments.judge.as_ref().unwrap_or(&problem.metadata()?.judge));
    let edition = judge.map_or(project.edition(), |judge| judge.edition);
    let bundle = project.bundle(edition)?;
    let source = if arguments.minify { bundle.minified()? } else { bundle.readable() };

    let mut facts = vec![measure(&source, judge, arguments.minify)?, format!("edition {edition}")];
    if !bundle.changed_editions.is_empty() {
        let changes = bundle
            .changed_editions
            .iter()
            .map(|(package, edition)| format!("{package} (from {edition})"));
        facts.push(format!("edition changed for {}", changes.format(", ")));
    }
    facts.push(match arguments.no_check {
        true => "not checked".to_owned(),
        false => {
            check::Check { workspace, problem, project: &project, bundle: &bundle, judge, edition }
                .run(&source, judges)?
        }
    });
    facts.extend(
        judge
            .filter(|judge| !judge.takes_rust)
            .map(|judge| format!("note that {} accepts no Rust", judge.name)),
    );

    let inputs = [
        bundle.sources,
        vec![problem.package().manifest_path.clone().into(), workspace.root().join("Cargo.toml")],
    ]
    .concat();
    Ok(Finished { source, summary: format!("{}: {}", project.binary(), facts.join("; ")), inputs })
}

fn measure(source: &str, judge: Option<OnlineJudge>, is_minified: bool) -> Result<String> {
    let bytes = source.len();
    let Some(OnlineJudge { name, most_bytes, .. }) = judge else {
        return Ok(format!("{bytes} bytes"));
    };
    let advice = if is_minified {
        "use less of the libraries, or --provided for one that the judge has"
    } else {
        "try --minify"
    };
    ensure!(
        bytes <= most_bytes,
        "it takes {bytes} bytes, and the limit of {name} is {most_bytes}; {advice}"
    );
    Ok(format!("{bytes} bytes of {most_bytes} for {name}"))
}
