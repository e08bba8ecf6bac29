//! `cargo sg values` on a rules file.

use super::{Arguments, Format, USUAL_WIDTH};
use crate::lone_file::LoneFile;
use crate::project::text::as_line;
use crate::rules_file::notation;
use crate::study::write_json;
use anyhow::{Result, ensure};
use itertools::Itertools;
use serde::Serialize;
use serde_json::Value;
use sg_study::pattern::oracle::{Function, Signature};
use sg_study::pattern::{DRAW, Kind, Shape, Solver, Table};
use std::io::Write;

#[derive(Serialize)]
struct Json {
    game: String,
    last_heap: u64,
    positions: Vec<Value>,
    values: Option<Vec<i128>>,
    losing: Option<Vec<Value>>,
    drawn: Option<Vec<Value>>,
}

pub fn run(arguments: &Arguments, file: &LoneFile, out: &mut impl Write) -> Result<()> {
    let Arguments { ref any, last_heap, width, format } = *arguments;
    let mut rules = any.open(file)?;
    let mut solver = Solver::new(&mut rules, any.misere.is_on)?;
    let signature = solver.signature().clone();
    let is_one_number = signature.shape == Shape::Numbers(1);
    ensure!(is_one_number || width.is_none(), "--width is for a game of one number");
    ensure!(is_one_number || format != Format::Bfile, "a b-file is for a game of one number");
    let bound = last_heap.map_or_else(|| usual_bound(&signature), |it| it as u64);
    let table = any.table(&mut solver, bound)?;
    let kind = solver.kind();

    match format {
        Format::Text => {
            let play = if any.misere.is_on { " in misère play" } else { "" };
            let name = as_line(&any.game.to_string());
            writeln!(out, "# {name}{play}, up to {bound}. {}\n", legend(kind, signature.function))?;
            write_text(out, &table, &signature, kind, width.map_or(USUAL_WIDTH, usize::from))?;
        }
        Format::Json => {
            let with = |wanted: Option<i128>| {
                let rows = table.entries().filter(|row| wanted.is_none_or(|it| it == row.1));
                rows.map(|(position, _)| notation::json(&signature, position)).collect()
            };
            let json = Json {
                game: any.game.to_string(),
                last_heap: bound,
                positions: with(None),
                values: kind.has_numbers().then(|| table.entries().map(|row| row.1).collect()),
                losing: (kind != Kind::Numbers).then(|| with(Some(0))),
                drawn: (kind == Kind::Labels).then(|| with(Some(DRAW))),
            };
            write_json(out, &json)?;
        }
        Format::Csv => write_csv(out, &table, &signature, kind)?,
        Format::Bfile => {
            table.entries().try_for_each(|(heap, entry)| writeln!(out, "{} {entry}", heap[0]))?;
        }
    }
    Ok(())
}

/// It gives a screen of a folded table or a grid, and otherwise some hundreds of lines.
fn usual_bound(signature: &Signature) -> u64 {
    match (&signature.alphabet, signature.shape) {
        (Some(letters), _) => 256_usize.ilog(letters.len().max(2)).max(1).into(),
        (_, Shape::Numbers(1)) => 99,
        (_, Shape::Numbers(2)) => 15,
        (_, Shape::Numbers(3)) => 7,
        _ => 4,
    }
}

fn legend(kind: Kind, function: Function) -> &'static str {
    match kind {
        Kind::Values => "Grundy values, where 0 is lost.",
        Kind::Outcomes => "The player to move loses at P, and wins at N.",
        Kind::Labels => "The player to move loses at P, wins at N, and draws at D.",
        Kind::Numbers if function == Function::Scores => "The lead of the player to move.",
        Kind::Numbers => "What `answer` gives.",
    }
}

fn write_text(
    out: &mut impl Write,
    table: &Table<Vec<u64>>,
    signature: &Signature,
    kind: Kind,
    width: usize,
) -> std::io::Result<()> {
    // `guess -` refuses a table with holes, so that has a position a line.
    let side = |index: usize| table.entries().map(|row| row.0[index]).minmax().into_option();
    let length = |index| side(index).map_or(0, |(first, last)| last - first + 1);
    let count = table.entries().len() as u64;
    match signature.shape {
        Shape::Numbers(1) if length(0) == count => writeln!(out, "{}", table.folded(width)),
        Shape::Numbers(2) if length(0) * length(1) == count => writeln!(out, "{}", table.grid()),
        _ => table.entries().try_for_each(|(position, entry)| {
            position.iter().try_for_each(|number| write!(out, "{number} "))?;
            let mark = if kind == Kind::Values && entry == 0 { "*" } else { "" };
            write!(out, ": {mark}{}", kind.spelled(entry))?;
            match signature.alphabet {
                Some(_) => writeln!(out, "  # {}", signature.spelled(position)),
                None => writeln!(out),
            }
        }),
    }
}

fn write_csv(
    out: &mut impl Write,
    table: &Table<Vec<u64>>,
    signature: &Signature,
    kind: Kind,
) -> std::io::Result<()> {
    // A list is one column, with spaces between its numbers.
    let (columns, gap) = match signature.shape {
        Shape::Numbers(1) => ("heap".to_owned(), ","),
        Shape::Numbers(count) => (["a", "b", "c", "d"][..count].join(","), ","),
        _ => ("position".to_owned(), " "),
    };
    let entries = match kind {
        Kind::Values => "value,outcome",
        Kind::Numbers => "score",
        _ => "outcome",
    };
    writeln!(out, "{columns},{entries}")?;
    for (position, entry) in table.entries() {
        match notation::json(signature, position) {
            Value::String(text) => write!(out, "\"{}\"", text.replace('"', "\"\""))?,
            _ => write!(out, "{}", position.iter().join(gap))?,
        }
        write!(out, ",{}", kind.spelled(entry))?;
        if kind == Kind::Values {
            write!(out, ",{}", Kind::Outcomes.spelled(entry.min(1)))?;
        }
        writeln!(out)?;
    }
    Ok(())
}
