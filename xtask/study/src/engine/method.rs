//! How each kind of game gets its next values.

use super::cells::{self, Cell, TooNarrow};
use super::kernel::Kernel;
use super::primes::{self, Primes};
use super::splitting::{Moves, Splitter};
use super::subtracting::Subtractor;
use super::three_way::ThreeWay;
use sg_core::internals::{Family, Repeat, Sequence};
use sg_core::{HeapGame, Nimber, lasker, take_range};

/// The heaps between two reports of progress. More cost less, and fewer let Ctrl-C be seen sooner.
const STRIDE: usize = 1 << 12;
const QUADRATIC_STRIDE: usize = 1 << 7;

pub(super) enum Method {
    Formula(Formula),
    Subtracting(Box<Subtractor>),
    Primes(Primes),
    Splitting(Box<Splitter>),
    ThreeWay(Box<ThreeWay>),
    /// It takes over once a period is proved, from a method whose work space grows with the table.
    Repeating(Repeat),
}

/// A game that needs no table.
#[derive(Clone, Copy)]
pub(super) enum Formula {
    /// Any amount in one range, which for Nim has no end.
    Range {
        least: u64,
        most: u64,
    },
    Lasker,
}

impl Formula {
    #[inline]
    pub(super) fn value(self, heap: u64) -> Nimber {
        match self {
            Self::Range { least, most } => take_range::value(heap, least, most),
            Self::Lasker => lasker::value(heap),
        }
    }
}

impl Method {
    pub(super) fn choose(game: &HeapGame) -> Self {
        let rules = game.rules(0);
        match (&game.0, &rules.clauses[..]) {
            (Family::Lasker, _) => Self::Formula(Formula::Lasker),
            (Family::Nim | Family::Subtraction(_) | Family::AllBut(_), [only]) => {
                let (least, most) = only.taken.clone().into_inner();
                Self::Formula(Formula::Range { least, most })
            }
            (Family::Nim | Family::Subtraction(_) | Family::AllBut(_), clauses) => {
                Self::Subtracting(Box::new(Subtractor::of_clauses(clauses)))
            }
            (Family::Sequence(Sequence::Primes), _) => Self::Primes(Primes::default()),
            (Family::Sequence(sequence), _) => {
                Self::Subtracting(Box::new(Subtractor::of_sequence(*sequence)))
            }
            (Family::Hexadecimal(rules), _) => Self::ThreeWay(Box::new(ThreeWay::new(rules))),
            (Family::Octal(_) | Family::Grundy, _) => {
                Self::Splitting(Box::new(Splitter::new(Moves::new(&rules))))
            }
        }
    }

    /// `values` may have grown since the last call, by values that the method did not compute.
    pub(super) fn extend<C: Cell>(
        &mut self,
        kernel: Kernel,
        values: &mut Vec<C>,
        length: usize,
    ) -> Result<(), TooNarrow> {
        match self {
            Self::Formula(formula) => (values.len()..length)
                .try_for_each(|heap| cells::push(values, formula.value(heap as u64).0 as usize)),
            Self::Subtracting(subtractor) => subtractor.extend(values, length),
            Self::Primes(primes) => primes.extend(values, length),
            Self::Splitting(splitter) => kernel.extend(splitter, values, length),
            Self::ThreeWay(three_way) => three_way.extend(values, length),
            Self::Repeating(Repeat { period, saltus, .. }) => {
                (values.len()..length).try_for_each(|heap| {
                    let value = values[heap - *period].get() + *saltus as usize;
                    cells::push(values, value)
                })
            }
        }
    }

    pub(super) fn stride(&self) -> usize {
        match self {
            Self::ThreeWay(_) => QUADRATIC_STRIDE,
            Self::Splitting(splitter) if !splitter.is_sparse() => QUADRATIC_STRIDE,
            _ => STRIDE,
        }
    }

    /// The bytes that it holds beside the table, of those that can grow with it on the way to
    /// `last_heap`.
    pub(super) fn work_space(&self, last_heap: usize) -> u64 {
        match self {
            Self::Formula(_) | Self::Repeating(_) => 0,
            Self::Subtracting(subtractor) => subtractor.work_space() as u64,
            Self::Primes(_) => primes::BYTES_A_HEAP * last_heap as u64,
            Self::Splitting(splitter) => splitter.work_space() as u64,
            Self::ThreeWay(three_way) => three_way.work_space(last_heap),
        }
    }

    pub(super) fn splitting_moves(&self) -> Option<&Moves> {
        match self {
            Self::Splitting(splitter) => Some(&splitter.moves),
            _ => None,
        }
    }
}
