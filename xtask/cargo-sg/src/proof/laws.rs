//! What makes a formula right, in a game that always ends.
//!
//! Some positions are the lost ones if no move joins two of them, and every other has a move to one.
//! Numbers are the Grundy values if no move keeps the value, and each smaller value has a move.

use super::game::{Game, Move};
use super::term::{Op, Point, Term, all, any, number, truth};
use super::witness::Witnesses;

pub struct Laws {
    /// Wherever it holds, the formula is wrong.
    pub broken: Term,
    pub title: &'static str,
    /// For lost positions, the first is to find a winning move.
    pub duties: Vec<Duty>,
}

/// "Wherever `premise` holds, some move does a job."
pub struct Duty {
    pub premise: Term,
    pub witnesses: Witnesses,
    pub title: &'static str,
    /// Small positions at which the premise may hold.
    pub samples: Vec<Point>,
}

impl Laws {
    /// A condition is a formula for the lost positions, and a number one for the Grundy values.
    pub fn new(game: &Game, formula: &Term, is_misere: bool, samples: &[Point]) -> Self {
        let after = |played: &Move| {
            let of_parts = played.parts.iter().map(|part| formula.replacing(&game.position, part));
            of_parts.reduce(|sum, part| sum.with(Op::Xor, &part)).unwrap_or(number(0))
        };
        let duty = |premise, job: &dyn Fn(&Move) -> Term, samples, title| Duty {
            premise,
            witnesses: Witnesses::new(game, job),
            title,
            samples,
        };
        if !formula.is_condition() {
            let below = formula.minus(&number(1));
            let smaller = Term::new(Op::Choice(game.variables), [number(0), below.clone()]);
            let mut rng = fastrand::Rng::with_seed(1);
            let asked = samples.iter().filter_map(|sample| {
                let value = formula.at(sample).filter(|&value| value > 0)?;
                Some([&sample[..game.variables], &[rng.i128(0..value)]].concat())
            });
            let premise = smaller.within(&number(0), &below);
            let reaches = |played: &Move| after(played).equals(&smaller);
            let title = "every smaller value has a move to it";
            let keeps = game.some_move(|played| after(played).equals(formula));
            return Self {
                broken: any([formula.below(&number(0)), keeps]),
                title: "no value is negative, and no move keeps the value",
                duties: vec![duty(premise, &reaches, asked.collect(), title)],
            };
        }
        let (lost, won) = samples.iter().cloned().partition(|sample| formula.holds_at(sample));
        let duties = if is_misere {
            let must_win = formula.not().and(&game.some_move(|_| truth(true)));
            let title = "every other position that has a move has one to a lost position";
            vec![
                duty(must_win, &after, won, title),
                duty(formula.clone(), &|_| truth(true), lost, "every lost position has a move"),
            ]
        } else {
            vec![duty(formula.not(), &after, won, "every other position has a move to a lost one")]
        };
        let broken = formula.and(&game.some_move(after));
        Self { broken, title: "no move joins two lost positions", duties }
    }
}

impl Duty {
    /// Where the premise holds, and none of the guessed moves does the job.
    pub fn is_unserved(&self) -> Term {
        self.premise.and(&self.witnesses.serve().not())
    }

    /// Where the premise holds, and no move at all does the job.
    pub fn is_failed(&self) -> Term {
        let never = self.witnesses.moves.iter().map(|it| match it.choices.is_empty() {
            true => it.guard.not(),
            false => Term::new(Op::ForAll, [it.guard.not()].into_iter().chain(it.choices.clone())),
        });
        self.premise.and(&all(never))
    }
}
