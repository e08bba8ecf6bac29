//! A position of several numbers that is a sum of games, one for each number.

use super::one_number::{self, Row};
use super::two_numbers::Side;
use crate::pattern::entry::Kind;
use crate::pattern::expression::{Binary, Expr, Variable};

/// The XOR of the rules of the lines through a `zero` of a box. Only those lines are read.
pub fn sum_of_games(
    kind: Kind,
    sides: &[Side],
    zero: &[u64],
    entry: &dyn Fn(&[u64]) -> u64,
) -> Option<Expr> {
    let mut games = Vec::new();
    for (place, side) in sides.iter().enumerate() {
        let on_line = |number| entry(&[&zero[..place], &[number], &zero[place + 1..]].concat());
        let entries = Vec::from_iter(side.all().map(on_line));
        if entries.iter().any(|&entry| entry != 0) {
            let rule = one_number::simplest(Row { kind, first: side.first, entries: &entries })?;
            games.push(rule.expr.with(Variable::N, &Expr::variable(Variable::Parameter(place))));
        }
    }
    games.into_iter().reduce(|all, game| Binary::Xor.of(all, game))
}
