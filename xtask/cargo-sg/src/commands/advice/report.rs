//! Advice as text and as JSON.

use crate::terminal;
use itertools::Itertools;
use serde::Serialize;
use sg_core::{HeapGame, WinningMove};
use sg_study::engine::Advice;
use std::io::{self, Write};

#[derive(Serialize)]
struct Json {
    game: String,
    winner: &'static str,
    moves: Vec<Move>,
    truncated: bool,
}

#[derive(Serialize)]
struct Move {
    heap: usize,
    leaves: Vec<u64>,
}

fn moves(advice: &Advice) -> impl Iterator<Item = Move> {
    advice
        .all_moves
        .iter()
        .map(|&WinningMove { component, play }| Move { heap: component, leaves: play.to_vec() })
}

pub fn write_json(out: &mut impl Write, game: &HeapGame, advice: &Advice) -> io::Result<()> {
    let json = Json {
        game: game.to_string(),
        winner: if advice.outcome.wins() { "first" } else { "second" },
        moves: moves(advice).collect(),
        truncated: advice.truncated,
    };
    crate::study::write_json(out, &json)
}

pub fn write_text(out: &mut impl Write, heaps: &[u64], advice: &Advice) -> io::Result<()> {
    let count = advice.all_moves.len();
    if !advice.outcome.wins() {
        return writeln!(out, "The second player wins: the first has no winning move.");
    } else if count == 0 {
        return writeln!(out, "The first player wins: there is no move, which wins misère play.");
    }

    let row = |Move { heap, leaves }| {
        let taken = heaps[heap] - leaves.iter().sum::<u64>();
        let leaves = if leaves.is_empty() { "nothing".into() } else { leaves.iter().join(" + ") };
        [heap.to_string(), heaps[heap].to_string(), taken.to_string(), leaves]
    };
    let rows = terminal::table(["heap", "size", "takes", "leaves"], moves(advice).map(row));
    let more_than = if advice.truncated { "more than " } else { "" };
    let plural = if count == 1 { "" } else { "s" };
    writeln!(
        out,
        "The first player wins, with {more_than}{count} winning move{plural}.\n\n{rows}"
    )?;
    if advice.truncated {
        writeln!(out, "\nThe list stops at its limit of {count}, which --max-moves raises.")?;
    }
    Ok(())
}
