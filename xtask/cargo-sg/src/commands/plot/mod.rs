//! `cargo sg plot`

mod bins;
mod grid;
mod legend;
mod marks;
mod picture;

use crate::lone_file::LoneFile;
use crate::output::{Comment, Overwrite};
use crate::study::game::Game;
use crate::study::job::Job;
use crate::study::last_heap;
use crate::study::misere;
use crate::study::solving::AnyGame;
use anyhow::{Context, Result, bail, ensure};
use itertools::Itertools;
use picture::Subject;
use sg_study::pattern::{Kind, Shape, Solver};
use std::io::Write;
use std::path::{Path, PathBuf};

const USUAL_LAST_HEAP: u64 = 200;
const USUAL_SIDE: u64 = 30;

/// Draw a game's Grundy values, or its grid if it has two numbers, marking what is lost and a proved period
#[derive(clap::Args)]
#[command(after_help = examples!("{sg} plot kayles -n 200 -o kayles.svg", "{sg} plot rules.cpp -o grid.svg"))]
pub struct Arguments {
    #[command(flatten)]
    any: AnyGame,
    #[arg(short = 'n', value_name = "N", help = last_heap::HELP_WITH_FILES, value_parser = last_heap::parse, allow_negative_numbers = true)]
    last_heap: Option<usize>,
    /// The picture to write
    #[arg(short, long, value_name = "FILE.svg")]
    output: PathBuf,
    #[command(flatten)]
    overwrite: Overwrite,
}

pub fn run(arguments: &Arguments, out: &mut impl Write) -> Result<()> {
    let Arguments { ref any, last_heap, ref output, ref overwrite } = *arguments;
    check_destination(output)?;
    overwrite.check(output)?;
    let (svg, drawn) = match any.game()? {
        Game::Heaps(game) => {
            let last_heap = last_heap.context(last_heap::MISSING)?;
            let svg = of_heaps(any, &any.settings.job(game), last_heap)?;
            (svg, format!("the heaps 0 to {last_heap}"))
        }
        Game::File(file) => of_file(any, file, last_heap.map(|it| it as u64))?,
    };
    overwrite.write(output, &Comment::SVG.mark(&svg))?;
    Ok(writeln!(out, "Drew {drawn} in {}.", output.display())?)
}

fn of_heaps(any: &AnyGame, job: &Job, last_heap: usize) -> Result<String> {
    let name = job.game.to_string();
    if any.misere.is_on {
        let heaps = any.misere.single_heaps(job, last_heap)?;
        let values = heaps.outcomes().map(misere::number).map(Some);
        return picture::draw(&name, Subject::MisereOutcomes, values, heaps.period());
    }
    let (mut engine, period) = job.run(last_heap, |engine| {
        engine.values(last_heap).map(drop)?;
        engine.period(last_heap)
    })?;
    let values = engine.values(last_heap)?.map(|value| Some(value.0));
    picture::draw(&name, Subject::Values, values, period)
}

/// The picture, and what it shows.
fn of_file(any: &AnyGame, file: &LoneFile, bound: Option<u64>) -> Result<(String, String)> {
    let mut rules = any.open(file)?;
    let mut solver = Solver::new(&mut rules, any.misere.is_on)?;
    let (is_grid, bound) = match solver.signature().shape {
        Shape::Numbers(1) => (false, bound.unwrap_or(USUAL_LAST_HEAP)),
        Shape::Numbers(2) => (true, bound.unwrap_or(USUAL_SIDE)),
        _ => bail!("only a game of one or two numbers can be drawn; `values` prints any other"),
    };
    let largest = grid::LARGEST_BOUND;
    ensure!(!is_grid || bound <= largest, "a grid is drawn up to {largest}; lower -n");
    let table = any.table(&mut solver, bound)?;
    let least = table.entries().map(|(_, entry)| entry).min().unwrap_or(0);
    let subject = match solver.kind() {
        Kind::Values => Subject::Values,
        Kind::Outcomes if any.misere.is_on => Subject::MisereOutcomes,
        Kind::Outcomes => Subject::Outcomes,
        Kind::Labels => Subject::Labels,
        Kind::Numbers => Subject::Numbers { origin: least.min(0) - 1 },
    };

    let name = file.path.file_name().unwrap_or_default().to_string_lossy();
    let svg = if is_grid {
        let names = solver.signature().names.iter().map(String::as_str).collect_array();
        grid::draw(&name, subject, names.unwrap_or(["a", "b"]), &table, bound)?
    } else {
        let mut heights = vec![None; bound as usize + 1];
        for (heap, entry) in table.entries() {
            let height = entry.checked_sub(subject.origin()).and_then(|it| u64::try_from(it).ok());
            heights[heap[0] as usize] =
                Some(height.context("the numbers are too far apart to draw")?);
        }
        picture::draw(&name, subject, heights.into_iter(), None)?
    };
    Ok((svg, format!("the positions up to {bound}")))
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
