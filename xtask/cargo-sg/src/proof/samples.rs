//! Small positions, on which the terms are held to the running rules and from which hints are learned.

use super::ending::Step;
use super::game::{Enumerator, Game};
use super::term::{Point, Term};
use anyhow::{Context, Result, ensure};
use itertools::Itertools;
use sg_study::pattern::oracle::{Oracle, RulesError};
use std::collections::BTreeSet;
use std::ops::ControlFlow;
use std::time::Instant;

/// How many positions are drawn, how many of the legal ones are kept, and how many the table adds.
const DRAWS: usize = 3000;
const MOST_DRAWN: usize = 300;
const FROM_TABLE: usize = 200;
/// The choices that may be tried in all to list moves.
const MOST_STEPS: usize = 20_000;
/// How many of those moves are kept, to guess why play ends.
const STEPS_KEPT: usize = 1000;
/// The samples go past the constants in the rules, up to this.
const LARGEST_CONSTANT: i128 = 200;

pub const MISREAD: &str = "the running code differs from the prover's reading";
pub const UNCHECKED: &str =
    "there was no time to check the prover's reading against the running code";

/// Legal positions of the table, and others whose numbers are of mixed sizes. The smallest come first.
pub fn legal_positions(game: &Game, table: &[Vec<u64>]) -> Vec<Point> {
    let is_legal = |point: &Point| game.legal.holds_at(point);
    let tabled = table.iter().sorted_by_key(|it| it.iter().max()).take(FROM_TABLE);
    let tabled = tabled.map(|it| game.point(it.iter().map(|&number| number.into())));
    let all = drawn(game).filter(is_legal).take(MOST_DRAWN).chain(tabled).unique();
    all.sorted_by_key(|point| point.iter().sum::<i128>()).collect()
}

fn drawn(game: &Game) -> impl Iterator<Item = Point> {
    let side = 3 * game.largest_constant().clamp(12, LARGEST_CONSTANT);
    let side = if game.position.len() == 1 { 4 * side } else { side };
    let mut rng = fastrand::Rng::with_seed(1);
    let draws = (0..DRAWS).map(move |_| {
        game.point(game.largest.iter().map(|most| {
            let top = [2, 5, 12, side, side][rng.usize(..5)];
            rng.i128(0..=top.min(most.unwrap_or(top)))
        }))
    });
    draws.unique()
}

/// Holds `legal` and the moves to the running rules, and gives some of the moves that were compared.
pub fn check_rules(
    game: &Game,
    samples: &[Point],
    oracle: &mut dyn Oracle,
    deadline: Instant,
) -> Result<Vec<Step>> {
    let failed = |RulesError(error)| {
        anyhow::anyhow!("{}", error.lines().next().unwrap_or_default().trim_end_matches(':'))
    };
    let points = drawn(game).take(MOST_DRAWN).chain(samples.to_vec()).collect_vec();
    let asked = points.iter().filter_map(|it| game.numbers(it)).collect_vec();
    for (point, is_legal) in points.iter().zip(oracle.legal(&asked, deadline).map_err(failed)?) {
        ensure!(
            game.legal.holds_at(point) == is_legal,
            "{MISREAD} of `legal` at {}",
            game.spelled(point)
        );
    }
    let enumerators = game.moves.iter().map(Enumerator::new).collect_vec();
    let list = |point: &Point, steps: &mut usize| {
        let moves = moves(game, &enumerators, point, steps).filter(|_| Instant::now() < deadline);
        Some((point.clone(), moves?))
    };
    // Half of the work goes to the smallest positions, and half to a few of every size.
    let mut steps_left = MOST_STEPS;
    let mut listed = samples.iter().map_while(|it| list(it, &mut steps_left)).collect_vec();
    let rest = samples[listed.len()..].iter().step_by(samples.len() / 10 + 1);
    listed.extend(rest.filter_map(|it| list(it, &mut (MOST_STEPS / 10))));
    let asked = listed.iter().filter_map(|(point, _)| game.numbers(point)).collect_vec();
    let replies = oracle.moves(&asked, deadline).map_err(failed)?;
    replies.first().context(UNCHECKED)?;
    let mut steps = Vec::new();
    for ((point, read), moves) in listed.into_iter().zip(replies) {
        let widened = |part: &Vec<u64>| part.iter().map(|&it| i128::from(it)).collect_vec();
        let run = moves.iter().map(|it| it.parts.iter().map(widened).sorted().collect_vec());
        ensure!(read == run.collect(), "{MISREAD} of the moves at {}", game.spelled(&point));
        steps.extend(read.into_iter().flatten().map(|left| (point.clone(), left)));
    }
    Ok(steps.iter().step_by(steps.len() / STEPS_KEPT + 1).cloned().collect())
}

/// What each move leaves, unless the steps run out.
pub fn moves(
    game: &Game,
    enumerators: &[Enumerator],
    point: &Point,
    steps: &mut usize,
) -> Option<BTreeSet<Vec<Point>>> {
    let mut moves = BTreeSet::new();
    for (general, enumerator) in game.moves.iter().zip(enumerators) {
        let mut note = |point: &Point| {
            let part = |part: &Vec<Term>| part.iter().map(|it| it.at(point)).collect();
            let parts: Option<Vec<Point>> = general.parts.iter().map(part).collect();
            let Some(parts) = parts else { return ControlFlow::Break(()) };
            moves.insert(parts.into_iter().sorted().collect());
            ControlFlow::Continue(())
        };
        enumerator.each(&mut point.clone(), steps, &mut note).continue_value()?;
    }
    Some(moves)
}
