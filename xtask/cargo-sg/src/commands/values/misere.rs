//! `cargo sg values --misere`

use crate::commands::values::{Format, streamed};
use crate::study::misere::number;
use crate::study::write_json;
use serde::Serialize;
use sg_core::HeapGame;
use sg_study::pattern;
use sg_study::quotient::SingleHeaps;
use std::io::{self, Write};

#[derive(Serialize)]
struct Json<L: Iterator<Item = u64> + Clone> {
    game: String,
    last_heap: usize,
    #[serde(serialize_with = "streamed")]
    losing: L,
}

pub fn write(
    out: &mut impl Write,
    game: &HeapGame,
    heaps: &SingleHeaps,
    width: usize,
    format: Format,
) -> io::Result<()> {
    let last_heap = heaps.outcomes().len() - 1;
    let mut rows = (0_u64..).zip(heaps.outcomes());
    match format {
        Format::Text => {
            writeln!(
                out,
                "{game} in misère play, heaps 0 to {last_heap}. A losing heap is marked *.\n"
            )?;
            writeln!(out, "{}", pattern::folded(0, heaps.outcomes(), width))
        }
        Format::Json => {
            let losing = rows.filter(|(_, outcome)| !outcome.wins()).map(|(heap, _)| heap);
            write_json(out, &Json { game: game.to_string(), last_heap, losing })
        }
        Format::Csv => {
            writeln!(out, "heap,outcome")?;
            rows.try_for_each(|(heap, outcome)| writeln!(out, "{heap},{outcome}"))
        }
        Format::Bfile => {
            rows.try_for_each(|(heap, outcome)| writeln!(out, "{heap} {}", number(outcome)))
        }
    }
}
