//! `cargo sg move` on a rules file.

use super::Arguments;
use super::report::{Move, Report, Winner};
use crate::lone_file::LoneFile;
use crate::rules_file::notation;
use crate::study::solving::{positions, spelled_sum};
use crate::terminal;
use anyhow::{Result, ensure};
use itertools::Itertools;
use sg_study::pattern::oracle::Function;
use sg_study::pattern::{Choice, DRAW, Kind, Solver};
use std::slice;

pub fn advise(arguments: &Arguments, file: &LoneFile) -> Result<Report> {
    let Arguments { ref any, ref position, max_moves, last_heap, .. } = *arguments;
    ensure!(
        last_heap.is_none(),
        "-n is for heap games; a rules file is searched from its position"
    );
    let mut rules = any.open(file)?;
    let mut solver = Solver::new(&mut rules, any.misere.is_on)?;
    let parts = positions(&mut solver, position, &any.time)?;
    let has_moves = solver.signature().function != Function::Answer;
    let (entry, choices, entries) = any.time.run(|deadline| {
        let entry = solver.entry(&parts, deadline)?;
        let choices = if has_moves { solver.choices(&parts, deadline)? } else { Vec::new() };
        let entries = parts.iter().map(|part| solver.entry(slice::from_ref(part), deadline));
        Ok((entry, choices, entries.collect::<Result<Vec<_>, _>>()?))
    })?;

    let (kind, signature) = (solver.kind(), solver.signature());
    let winner = match (kind, entry) {
        (Kind::Numbers, _) => None,
        (_, 0) => Some(Winner::Second),
        (Kind::Labels, DRAW) => Some(Winner::Draw),
        _ => Some(Winner::First),
    };
    let is_lost = matches!(winner, Some(Winner::Second));
    let mut best = choices.iter().filter(|choice| choice.is_best && !is_lost).unique_by(|choice| {
        (choice.part, choice.played.gain, choice.played.parts.iter().sorted().collect_vec())
    });
    let listed = best.by_ref().take(max_moves).collect_vec();

    let json = |Choice { part, played, .. }: &Choice| Move {
        heap: *part,
        leaves: played.parts.iter().map(|it| notation::json(signature, it)).collect(),
        gain: (kind == Kind::Numbers).then_some(played.gain),
    };
    let rows = listed.iter().map(|Choice { part, played, .. }| {
        let (from, leaves) =
            (signature.spelled(&parts[*part]), spelled_sum(signature, &played.parts));
        [part.to_string(), from, played.gain.to_string(), leaves]
    });
    let table = match kind {
        Kind::Numbers => terminal::table(["part", "position", "gains", "leaves"], rows),
        _ => {
            let rows = rows.map(|[part, from, _, leaves]| [part, from, leaves]);
            terminal::table(["part", "position", "leaves"], rows)
        }
    };
    let report = Report {
        game: any.game.to_string(),
        winner,
        score: (kind == Kind::Numbers).then_some(entry),
        moves: has_moves.then(|| listed.iter().copied().map(json).collect()),
        truncated: best.next().is_some(),
        table,
        ..Report::default()
    };
    let values = entries.into_iter().map(|value| value as u64).collect();
    Ok(report.with_values((kind == Kind::Values).then_some(values)))
}
