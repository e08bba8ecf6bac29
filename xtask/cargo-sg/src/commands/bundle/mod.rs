//! `cargo sg bundle`

mod as_c;
mod as_rust;
mod check;
mod choice;
mod job;
mod lockfile;
mod provided;

use crate::judge::cases::CaseFlags;
use crate::judge::flags::Flags;
use crate::output::Overwrite;
use crate::project::binary::Binary;
use anyhow::{Context, Result};
use bytesize::ByteSize;
use itertools::Itertools;
use job::{Batch, Finished, Job};
use std::cell::OnceCell;
use std::io::Write;
use std::path::PathBuf;

/// Write a binary and the library code that it uses as one Rust or C file
///
/// The file is first compiled alone, run on the problem's cases, and measured against the judge's
/// limit. If any of that fails, nothing is written.
#[derive(clap::Args)]
#[command(
    after_help = examples!("{sg} bundle cses-1730 -o main.rs", "{sg} bundle src/bin/a.rs --judge atcoder", "{sg} bundle zoj-3084 --lang c -o main.c")
)]
pub struct Arguments {
    /// A problem, or any binary by its name, its source or its package
    #[arg(required_unless_present = "all")]
    program: Option<String>,
    /// Bundle every problem into the folder that -o names, as ID.rs or ID.c
    #[arg(long, requires = "output", conflicts_with_all = ["program", "bin", "cases"])]
    all: bool,
    /// The language of the file: C is for HDU, POJ and ZOJ, which accept no Rust
    #[arg(long, value_enum, ignore_case = true, default_value = "rust")]
    lang: Language,
    /// Write to this file instead of standard output
    #[arg(short, long, value_name = "PATH")]
    output: Option<PathBuf>,
    #[command(flatten)]
    overwrite: Overwrite,
    /// The Cargo.toml of another project
    #[arg(long, value_name = "PATH")]
    manifest_path: Option<PathBuf>,
    /// The binary, if the package has several
    #[arg(long, value_name = "NAME")]
    bin: Option<String>,
    #[command(flatten)]
    conditions: Flags,
    /// The most that the file may take, such as 50000 or 64KiB [default: the judge's limit]
    #[arg(long, value_name = "BYTES")]
    limit: Option<ByteSize>,
    /// Leave out a crate that the judge supplies; may be repeated. It replaces the project's `provided`;
    /// where there is none, it adds to the crates that the judge is known to have
    #[arg(long, value_name = "CRATE", value_delimiter = ',')]
    provided: Vec<String>,
    /// Drop comments and spare white space from Rust, even if it fits the limit without that
    #[arg(long)]
    minify: bool,
    /// Do not compile and run the bundle
    #[arg(long)]
    no_check: bool,
    #[command(flatten)]
    cases: CaseFlags,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Language {
    Rust,
    C,
}

pub fn run(arguments: &Arguments) -> Result<()> {
    // Entering another project changes what a relative path means.
    let output = arguments.output.as_ref().map(std::path::absolute).transpose()?;
    let program = arguments.program.as_deref().map(choice::absolute_if_source).transpose()?;
    let workspace = choice::workspace(arguments, program.as_deref())?;
    let binaries = choice::binaries(&workspace, program.as_deref(), arguments.bin.as_deref())?;
    let problems = binaries.iter().map(|binary| binary.problem).collect_vec();
    let (extension, c_tools) = match arguments.lang {
        Language::Rust => ("rs", None),
        Language::C => ("c", Some(as_c::Tools::find(arguments)?)),
    };
    let mut files = Vec::new();
    if let Some(output) = &output {
        for problem in &problems {
            let file = match arguments.all {
                true => output.join(format!("{}.{extension}", problem.id())),
                false => output.clone(),
            };
            arguments.overwrite.check(&file)?;
            files.push(file);
        }
    }
    let judges = OnceCell::new();

    let finish = |binary: Binary| {
        let job = Job::new(binary, arguments, Batch { problems: &problems, judges: &judges })?;
        c_tools.as_ref().map_or_else(|| as_rust::finish(&job), |tools| tools.finish(&job))
    };
    let finish = |&binary: &Binary| {
        finish(binary).with_context(|| format!("{} was not bundled", binary.name()))
    };
    let bundles: Vec<Finished> = binaries.iter().map(finish).try_collect()?;
    let Some(output) = output else {
        for bundle in bundles {
            std::io::stdout().write_all(bundle.source.as_bytes())?;
            tell!("{}", bundle.summary);
        }
        return Ok(());
    };
    if arguments.all {
        fs_err::create_dir_all(&output)?;
    }
    for (file, bundle) in files.iter().zip(bundles) {
        arguments.overwrite.write(file, &bundle.source)?;
        tell!("{}", bundle.summary);
    }
    Ok(())
}
