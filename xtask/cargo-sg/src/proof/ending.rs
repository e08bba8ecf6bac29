//! Guesses why play ends: measures of a position that every move lowers, in the order of a dictionary.

use super::game::Game;
use super::term::{Op, Point, Term, all, any, number, total};
use itertools::Itertools;

/// A position, and one that a move leaves.
pub type Step = (Point, Point);

/// Measures that fall at all the steps, if there are any among those that are tried.
pub fn measures(game: &Game, steps: &[Step]) -> Option<Vec<Term>> {
    let (candidates, mut chosen) = (candidates(game), Vec::new());
    let mut level = steps.iter().collect_vec();
    while !level.is_empty() || chosen.is_empty() {
        let mut best: Option<(&Term, Vec<&Step>)> = None;
        for measure in &candidates {
            let Some(still_level) = level_steps(measure, &level) else { continue };
            if best.as_ref().is_none_or(|(_, fewest)| still_level.len() < fewest.len()) {
                best = Some((measure, still_level));
            }
            if best.as_ref().is_some_and(|(_, fewest)| fewest.is_empty()) {
                break;
            }
        }
        let (measure, still_level) = best.filter(|(_, it)| it.len() < level.len().max(1))?;
        chosen.push(measure.clone());
        level = still_level;
    }
    Some(chosen)
}

/// The steps that leave a measure as it is, unless one raises it or lowers it from below zero.
fn level_steps<'a>(measure: &Term, steps: &[&'a Step]) -> Option<Vec<&'a Step>> {
    let mut level = Vec::new();
    for &step in steps {
        match (measure.at(&step.0)?, measure.at(&step.1)?) {
            (before, after) if before == after => level.push(step),
            (before, after) if before > after && before >= 0 => {}
            _ => return None,
        }
    }
    Some(level)
}

/// Whether the first measure that changes falls, and was not negative. That cannot go on for ever.
pub fn falls(game: &Game, measures: &[Term], left: &[Term]) -> Term {
    measures.iter().rev().fold(any([]), |later, before| {
        let after = before.replacing(&game.position, left);
        let falls = all([after.below(before), number(0).at_most(before)]);
        any([falls, after.equals(before).and(&later)])
    })
}

/// Simplest first.
fn candidates(game: &Game) -> Vec<Term> {
    let parts = &game.position;
    let sum = total(parts.clone());
    let weights = parts.iter().map(|_| [1, 0, 2, 3, -1]).multi_cartesian_product();
    let weights = weights.sorted_by_key(|it| (it.contains(&-1), it.iter().sum::<i128>()));
    let weighted =
        weights.map(|weights| total(parts.iter().zip(weights).map(|(part, it)| part.times(it))));
    let most = parts.iter().fold(number(0), |most, part| part.max(&most));
    let spread = total(parts.iter().tuple_combinations().map(|(a, b)| a.minus(b).abs()));
    // In a race to a total, what is left of it falls.
    let goal = number(game.largest_constant());
    let to_go = parts.iter().chain([&sum]).map(|it| goal.minus(it)).collect_vec();
    let squares = total(parts.iter().map(|part| part.with(Op::Mul, part)));
    let odd = parts.iter().map(|part| part.with(Op::Mod, &number(2)));
    [sum]
        .into_iter()
        .chain(weighted)
        .chain([most, spread])
        .chain(to_go)
        .chain(odd)
        .chain([squares])
        .collect()
}
