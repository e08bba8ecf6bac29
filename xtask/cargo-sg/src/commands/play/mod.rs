//! `cargo sg play`

mod heap_rules;
mod turn;

use crate::rules_file::RulesFile;
use crate::study::game::{self, Game};
use crate::study::solving::{TimeLimit, positions, spelled_sum};
use anyhow::{Result, ensure};
use bytesize::ByteSize;
use heap_rules::HeapRules;
use itertools::Itertools;
use sg_study::engine::Engine;
use sg_study::pattern::oracle::{Function, Oracle};
use sg_study::pattern::{DRAW, Kind, Solver};
use std::collections::HashMap;
use std::io::Write;
use turn::Turn;

/// A drawn position that comes so many times ends the game.
const REPETITIONS: usize = 3;

/// Play a game against the solver
///
/// Type the position that your move leaves, or a move's number from the list, such as #2. You may
/// also type hint, moves or quit.
#[derive(clap::Args)]
#[command(after_help = examples!("{sg} play nim 3 4 5", "{sg} play rules.py 12 --misere --second"))]
pub struct Arguments {
    #[arg(help = game::HELP)]
    game: Game,
    /// Where play starts, as for `move`
    #[arg(value_name = "POSITION", required = true, allow_negative_numbers = true)]
    position: Vec<String>,
    /// Let the solver start
    #[arg(long)]
    second: bool,
    /// The last move loses
    #[arg(long)]
    misere: bool,
    /// The most memory that a rules file may take, such as 500MB or 8GiB
    #[arg(long, value_name = "SIZE", default_value_t = ByteSize(Engine::DEFAULT_MEMORY_LIMIT))]
    memory_limit: ByteSize,
    #[command(flatten)]
    time: TimeLimit,
}

pub fn run(arguments: &Arguments, out: &mut impl Write) -> Result<()> {
    let Arguments { ref game, ref position, second, misere, memory_limit, ref time } = *arguments;
    let rules: &mut dyn Oracle = match game {
        Game::Heaps(game) => &mut HeapRules::new(game),
        Game::File(file) => &mut RulesFile::open(file, memory_limit.0)?,
    };
    let signature = rules.signature().clone();
    ensure!(
        signature.function != Function::Answer,
        "`answer` does not say what the moves are; play needs `moves`, `splits` or `scores`"
    );
    let mut solver = Solver::new(rules, misere)?;
    let mut parts = positions(&mut solver, position, time)?;
    let has_scores = signature.function == Function::Scores;
    let goal = match (has_scores, misere) {
        (true, _) => "The higher score wins",
        (_, true) => "The last move loses",
        _ => "The last move wins",
    };
    writeln!(
        out,
        "{goal}. Type the position that you leave, a move's #number, hint, moves or quit."
    )?;
    writeln!(out, "The game starts at {}.", spelled_sum(&signature, &parts))?;

    let (mut is_yours, mut lead, mut visits) = (!second, 0_i128, HashMap::new());
    loop {
        out.flush()?;
        let (entry, choices) = time.run(|deadline| {
            Ok((solver.entry(&parts, deadline)?, solver.choices(&parts, deadline)?))
        })?;
        let turn =
            Turn { signature: &signature, kind: solver.kind(), parts: &parts, entry, choices };
        if turn.choices.is_empty() {
            return Ok(writeln!(out, "{}", ending(has_scores.then_some(lead), is_yours, misere))?);
        }
        let count =
            visits.entry((parts.iter().cloned().sorted().collect_vec(), is_yours)).or_insert(0);
        *count += 1;
        if *count >= REPETITIONS && turn.kind == Kind::Labels && entry == DRAW {
            return Ok(writeln!(out, "This position has come {REPETITIONS} times. It is a draw.")?);
        }

        let choice = if is_yours { turn.ask(out)? } else { Some(&turn.choices[0]) };
        let Some(choice) = choice else {
            return Ok(writeln!(out, "The game is left unfinished.")?);
        };
        let mover = if is_yours { "You leave" } else { "The solver leaves" };
        writeln!(out, "{mover} {}.", turn.describe(choice))?;
        let gain = choice.played.gain;
        lead = if is_yours { lead.saturating_add(gain) } else { lead.saturating_sub(gain) };
        (parts, is_yours) = (turn.after(choice), !is_yours);
    }
}

/// `lead` is the person's, in a game of scores.
fn ending(lead: Option<i128>, is_yours: bool, is_misere: bool) -> String {
    let stuck = if is_yours { "You have no move." } else { "The solver has no move." };
    match lead {
        Some(0) => format!("{stuck} The scores are level."),
        Some(lead @ 1..) => format!("{stuck} You win by {lead}."),
        Some(lead) => format!("{stuck} The solver wins by {}.", lead.unsigned_abs()),
        None if is_yours == is_misere => format!("{stuck} You win."),
        None => format!("{stuck} The solver wins."),
    }
}
