//! `cargo sg plot`

mod bins;
mod legend;
mod marks;
mod picture;

use crate::output::{Comment, Overwrite};
use crate::study::job::Job;
use crate::study::last_heap;
use crate::study::misere::{self, Misere};
use anyhow::{Context, Result, ensure};
use picture::Subject;
use std::io::Write;
use std::path::{Path, PathBuf};

/// Draw a game's Grundy values against the heap, marking the losing heaps and a proved period
#[derive(clap::Args)]
#[command(after_help = examples!("{sg} plot kayles -n 200 -o kayles.svg"))]
pub struct Arguments {
    #[command(flatten)]
    job: Job,
    #[arg(short = 'n', value_name = "N", help = last_heap::HELP, value_parser = last_heap::parse, allow_negative_numbers = true)]
    last_heap: usize,
    #[command(flatten)]
    misere: Misere,
    /// The picture to write
    #[arg(short, long, value_name = "FILE.svg")]
    output: PathBuf,
    #[command(flatten)]
    overwrite: Overwrite,
}

pub fn run(arguments: &Arguments, out: &mut impl Write) -> Result<()> {
    let Arguments { ref job, last_heap, ref misere, ref output, ref overwrite } = *arguments;
    check_destination(output)?;
    overwrite.check(output)?;
    let svg = if misere.is_on {
        let heaps = misere.single_heaps(job, last_heap)?;
        let values = heaps.outcomes().map(misere::number);
        picture::draw(&job.game, Subject::MisereOutcomes, values, heaps.period())?
    } else {
        let (mut engine, period) = job.run(last_heap, |engine| {
            engine.values(last_heap).map(drop)?;
            engine.period(last_heap)
        })?;
        let values = engine.values(last_heap)?.map(|value| value.0);
        picture::draw(&job.game, Subject::Values, values, period)?
    };
    overwrite.write(output, &Comment::SVG.mark(&svg))?;
    Ok(writeln!(out, "Drew the heaps 0 to {last_heap} in {}.", output.display())?)
}

/// A table may take minutes, so a slip in the name is caught first.
fn check_destination(file: &Path) -> Result<()> {
    let name = file.display();
    let is_svg = name.to_string().to_ascii_lowercase().ends_with(".svg");
    ensure!(is_svg, "the picture is SVG, so its name must end in .svg, and {name} does not");
    ensure!(!file.is_dir(), "{name} is a folder");
    let folder = std::path::absolute(file)?.with_file_name("");
    ensure!(folder.is_dir(), "cannot write {name}: there is no folder {}", folder.display());
    tempfile::tempfile_in(folder).map(drop).with_context(|| format!("cannot write {name}"))
}
