//! `cargo sg board`

use crate::study::{Format, write_json};
use anyhow::{Result, anyhow};
use bytesize::ByteSize;
use indicatif::{ProgressBar, ProgressStyle};
use itertools::Itertools;
use serde::Serialize;
use sg_study::boards::{BoardGame, Refusal, Study};
use sg_study::engine::Engine;
use std::io::Write;

/// Find the Grundy value of a game on a full board, or who wins it and how
#[derive(clap::Args)]
#[command(after_help = examples!("{sg} board cram 5 7"))]
pub struct Arguments {
    /// The game; a player who has no move loses
    #[arg(value_enum, ignore_case = true)]
    game: Name,
    /// The board's height
    #[arg(allow_negative_numbers = true)]
    rows: u32,
    /// The board's width
    #[arg(allow_negative_numbers = true)]
    columns: u32,
    /// Ask only who wins, which is often far quicker, and give a winning move
    #[arg(long)]
    outcome: bool,
    /// The most memory that the search may take, such as 500MB or 8GiB
    #[arg(long, value_name = "SIZE", default_value_t = ByteSize(Engine::DEFAULT_MEMORY_LIMIT))]
    memory_limit: ByteSize,
    /// How to print the result
    #[arg(long, value_enum, default_value_t)]
    format: Format,
}

#[derive(Clone, Copy, clap::ValueEnum, Serialize)]
#[serde(rename_all = "kebab-case")]
enum Name {
    /// Put a domino on two free cells
    Cram,
    /// Eat a cell and all below and right of it; the top left one is poisoned
    Chomp,
    /// Put a stone on a free cell that shares no side with another stone
    NodeKayles,
    /// Put a queen on a free cell that no queen attacks
    Queens,
}

impl Name {
    fn game(self) -> BoardGame {
        match self {
            Self::Cram => BoardGame::Cram,
            Self::Chomp => BoardGame::Chomp,
            Self::NodeKayles => BoardGame::NodeKayles,
            Self::Queens => BoardGame::Queens,
        }
    }

    fn title(self) -> &'static str {
        match self {
            Self::Cram => "Cram",
            Self::Chomp => "Chomp",
            Self::NodeKayles => "Node Kayles",
            Self::Queens => "Queens",
        }
    }

    fn verb(self) -> &'static str {
        match self {
            Self::Cram => "Put a domino on",
            Self::Chomp => "Bite at",
            Self::NodeKayles => "Put a stone on",
            Self::Queens => "Put a queen on",
        }
    }
}

#[derive(Serialize)]
struct Findings {
    game: Name,
    rows: u32,
    columns: u32,
    /// `None` if only the outcome was asked for.
    value: Option<u64>,
    winner: &'static str,
    /// The row and column of each chosen cell, from 1.
    winning_move: Option<Vec<(u32, u32)>>,
}

pub fn run(arguments: &Arguments, out: &mut impl Write) -> Result<()> {
    let Arguments { game, rows, columns, memory_limit, .. } = *arguments;
    let board = format!("{} on {rows}x{columns}", game.title());
    let style = ProgressStyle::with_template("{spinner} {human_pos} positions, {elapsed}")?;
    let bar = ProgressBar::no_length().with_style(style);
    let (reported, watched) = (bar.clone(), bar.clone());
    crate::interruption::set_last_words(move || {
        let positions = watched.position();
        watched.finish_and_clear();
        format!("Interrupted after {positions} positions.")
    });
    let study = Study::new(game.game(), rows, columns)
        .with_memory_limit(memory_limit.0)
        .with_progress(move |positions| reported.set_position(positions as u64));

    let findings = solve(study, arguments);
    bar.finish_and_clear();
    let findings = findings.map_err(|refusal| match refusal {
        Refusal::MemoryLimit => anyhow!(
            "{board} needs more than the memory limit of {memory_limit}; \
             take a smaller board, or raise --memory-limit"
        ),
        Refusal::TooManyCells(_) => anyhow!("{board} is too large: {refusal}"),
        _ => anyhow!("{board}: {refusal}"),
    })?;

    if let Format::Json = arguments.format {
        return Ok(write_json(out, &findings)?);
    }
    let value = findings.value.map(|value| format!(" has Grundy value {value}"));
    writeln!(out, "{board}{}: the {} player wins.", value.unwrap_or_default(), findings.winner)?;
    if let Some(cells) = findings.winning_move {
        let mut cells = cells.iter().map(|(row, column)| format!("row {row}, column {column}"));
        writeln!(out, "{} {}.", game.verb(), cells.join(" and "))?;
    }
    Ok(())
}

fn solve(study: Study, arguments: &Arguments) -> Result<Findings, Refusal> {
    let Arguments { game, rows, columns, .. } = *arguments;
    let (value, mut winning_move) = if arguments.outcome {
        (None, study.winning_move()?)
    } else {
        (Some(study.value()?.0), None)
    };
    for (row, column) in winning_move.iter_mut().flatten() {
        *row += 1;
        *column += 1;
    }
    let first_wins = winning_move.is_some() || value.is_some_and(|value| value != 0);
    let winner = if first_wins { "first" } else { "second" };
    Ok(Findings { game, rows, columns, value, winner, winning_move })
}
