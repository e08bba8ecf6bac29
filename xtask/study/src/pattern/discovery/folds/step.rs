//! The ways to make one list of another.

use super::reduction::Reduction;
use crate::pattern::expression::{Binary, Comparison, Parity, Unary, Word};

/// No list is longer.
pub const LONGEST: u128 = u32::MAX as u128;

/// The position that a fold starts from.
#[derive(Clone, Copy)]
pub struct Input<'a> {
    pub numbers: &'a [u64],
    /// Those of them that are no parameters.
    pub list: &'a [u64],
}

/// What an element `x` is combined or compared with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Operand {
    Number(u64),
    /// Its place, where the first has this number.
    Place(u64),
    /// A reduction of the position's own list.
    Whole(Reduction),
    /// The number of the position at an index, plus an amount, and at least 1.
    Divisor(usize, u64),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Test {
    Is(Parity),
    Compare(Comparison, Operand),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    /// The first number of each pair, or the second. Only this and the next apply to pairs.
    Component(usize),
    /// The first number of each pair, combined with the second plus an amount.
    Combine(Binary, u64),
    Sort,
    /// Ascending.
    Distinct,
    /// How often each value occurs, by ascending value.
    Counts,
    /// One element of each run of equal neighbours.
    RunValues,
    /// The lengths of the runs of elements that compare so with 0.
    Blocks(Comparison),
    /// The values that occur an odd number of times, ascending.
    Unpaired,
    /// The values that occur once, ascending.
    Singles,
    /// For each element that is not 0, how many zeros are just before it.
    Spaces,
    /// How many elements have each bit, from the lowest to the highest that any has.
    BitCounts,
    /// The elements that are less than all before them, or greater.
    Records(Comparison),
    /// For each element, how many greater ones are before it.
    Inversions,
    /// The distance of each element from the one that is half the length further on.
    Opposites,
    /// The places, from 1, of the elements that pass.
    Find(Test),
    /// Each element combined with the next.
    Pairs(Binary),
    /// The distances between neighbours, with a 0 put before the list.
    GapsFromZero,
    /// 1 for each element that compares so with the next, and 0 for the others.
    Neighbours(Comparison),
    /// The distance of each element from the one as far from the other end.
    Mirror,
    Reverse,
    DropFirst,
    DropLast,
    /// The first, the third, and so on.
    EveryOther,
    /// The last, the third from last, and so on.
    EveryOtherBack,
    /// The places, from 0, whose remainders have their bit in `mask`.
    Places {
        modulus: u8,
        mask: u8,
    },
    Map(Binary, Operand),
    Apply(Unary),
    Keep(Test),
    /// The elements before the first that fails.
    While(Test),
}

impl Operand {
    /// Its value at each place.
    #[inline]
    fn values<W: Word>(self, input: Input) -> impl Fn(usize) -> W {
        let (start, step) = match self {
            Self::Number(number) => (number.into(), 0),
            Self::Place(first) => (first.into(), 1),
            Self::Whole(reduction) => (reduction.on(input.list).into(), 0),
            Self::Divisor(index, plus) => {
                let first = W::from(input.numbers.get(index).copied().unwrap_or(0));
                (Binary::Add.saturating_on(first, plus.into()).max(1.into()), 0)
            }
        };
        move |place| Binary::Add.saturating_on(start, W::from(step * place as u64))
    }
}

impl Test {
    #[inline]
    fn passing<W: Word>(self, input: Input) -> impl Fn(&(usize, &W)) -> bool {
        let operand = match self {
            Self::Is(_) => Operand::Number(0),
            Self::Compare(_, operand) => operand,
        };
        let operand = operand.values(input);
        move |&(place, &x)| match self {
            Self::Is(parity) => x.into() % 2 == parity as u128,
            Self::Compare(comparison, _) => comparison.on(x, operand(place)),
        }
    }
}

impl Step {
    /// Adds to `out` what it makes of `list`, which was made of the `input`.
    pub fn apply<W: Word>(self, list: &[W], input: Input, out: &mut Vec<W>) {
        let (zero, count) = (W::from(0), |count: usize| W::from(count as u64));
        let distance = |(x, y)| Binary::Distance.saturating_on(x, y);
        let (items, start) = (list.iter().copied(), out.len());
        let neighbours = items.clone().zip(items.clone().skip(1));
        match self {
            Self::Component(index) => out.extend(list.chunks_exact(2).map(|pair| pair[index])),
            Self::Combine(operator, plus) => out.extend(list.chunks_exact(2).map(|pair| {
                operator.saturating_on(pair[0], Binary::Add.saturating_on(pair[1], plus.into()))
            })),
            Self::Sort => {
                out.extend(items);
                out[start..].sort_unstable();
            }
            Self::Distinct | Self::Counts | Self::Singles | Self::RunValues => {
                let mut sorted = Vec::new();
                if self != Self::RunValues {
                    Self::Sort.apply(list, input, &mut sorted);
                }
                let mut rest = if self == Self::RunValues { list } else { &sorted };
                while let Some(&value) = rest.first() {
                    let length = rest.iter().take_while(|&&x| x == value).count();
                    if self != Self::Singles || length == 1 {
                        out.push(if self == Self::Counts { count(length) } else { value });
                    }
                    rest = &rest[length..];
                }
            }
            Self::Blocks(test) => {
                let blocks = list.split(|&x| !test.on(x, zero));
                out.extend(blocks.map(|block| count(block.len())).filter(|&it| it > zero));
            }
            Self::Unpaired => {
                let mut sorted = list.to_vec();
                sorted.sort_unstable();
                for x in sorted {
                    if out[start..].last() == Some(&x) {
                        out.pop();
                    } else {
                        out.push(x);
                    }
                }
            }
            Self::Spaces => {
                out.extend(list.split(|&x| x != zero).map(|zeros| count(zeros.len())));
                out.pop();
            }
            Self::BitCounts => {
                let bits = 0..Unary::BitLength.on(Reduction::Or.on(list)).into();
                out.extend(bits.map(|bit| {
                    count(items.clone().filter(|&x| (x.into() >> bit) & 1 == 1).count())
                }));
            }
            Self::Records(test) => {
                for x in items {
                    if out[start..].last().map_or(true, |&record| test.on(x, record)) {
                        out.push(x);
                    }
                }
            }
            Self::Inversions => {
                let mut earlier = Vec::new();
                for x in items {
                    let rank = earlier.partition_point(|&other| other <= x);
                    out.push(count(earlier.len() - rank));
                    earlier.insert(rank, x);
                }
            }
            Self::Opposites => {
                out.extend(items.clone().zip(items.skip(list.len() / 2)).map(distance));
            }
            Self::Find(test) => {
                let passing = list.iter().enumerate().filter(test.passing(input));
                out.extend(passing.map(|(place, _)| count(place + 1)));
            }
            Self::Pairs(operator) => {
                out.extend(neighbours.map(|(x, next)| operator.saturating_on(x, next)))
            }
            Self::Neighbours(test) => {
                out.extend(neighbours.map(|(x, next)| W::from(test.on(x, next).into())));
            }
            Self::Places { modulus, mask } => {
                let places = (0..modulus).cycle();
                out.extend(
                    items.zip(places).filter(|(_, place)| mask >> place & 1 == 1).map(|(x, _)| x),
                );
            }
            Self::GapsFromZero => {
                out.extend(list.first());
                Self::Pairs(Binary::Distance).apply(list, input, out);
            }
            Self::Mirror => out.extend(items.clone().zip(items.rev()).map(distance)),
            Self::Reverse => out.extend(items.rev()),
            Self::DropFirst => out.extend(items.skip(1)),
            Self::DropLast => out.extend(items.take(list.len().saturating_sub(1))),
            Self::EveryOther => out.extend(items.step_by(2)),
            Self::EveryOtherBack => out.extend(items.rev().step_by(2)),
            Self::Map(operator, operand) => {
                let operand = operand.values(input);
                out.extend(
                    items.enumerate().map(|(place, x)| operator.saturating_on(x, operand(place))),
                );
            }
            Self::Apply(operator) => out.extend(items.map(|x| operator.on(x))),
            Self::Keep(test) => {
                out.extend(list.iter().enumerate().filter(test.passing(input)).map(|(_, x)| x));
            }
            Self::While(test) => {
                out.extend(list.iter().enumerate().take_while(test.passing(input)).map(|(_, x)| x));
            }
        }
    }

    pub fn operand(self) -> Option<Operand> {
        match self {
            Self::Map(_, operand)
            | Self::Find(Test::Compare(_, operand))
            | Self::Keep(Test::Compare(_, operand))
            | Self::While(Test::Compare(_, operand)) => Some(operand),
            _ => None,
        }
    }

    /// The most that it makes of elements up to `element`, in a position of numbers up to `largest`.
    pub fn most(self, element: u128, largest: u128) -> u128 {
        let (operator, other) = match self {
            Self::Combine(operator, plus) => (operator, element + u128::from(plus)),
            Self::Pairs(operator) => (operator, element),
            Self::Map(operator, Operand::Number(number)) => (operator, number.into()),
            Self::Map(operator, Operand::Place(_)) => (operator, LONGEST),
            Self::Map(operator, _) => (operator, largest + 1),
            Self::Apply(operator) => return operator.most_of(element),
            Self::Neighbours(_) => return 1,
            // A function that counts returns the type that it is given.
            _ if self.counts() && element <= largest => return LONGEST,
            _ => return element,
        };
        operator.most_of(element, other).unwrap_or(u128::MAX)
    }

    pub fn reads_pairs(self) -> bool {
        matches!(self, Self::Component(_) | Self::Combine(..))
    }

    /// Whether it gives counts or places, however large the elements are.
    pub fn counts(self) -> bool {
        use Step::*;
        matches!(
            self,
            Counts | Blocks(_) | Neighbours(_) | Spaces | BitCounts | Inversions | Find(_)
        )
    }

    pub fn needs_order(self) -> bool {
        match self {
            Self::Map(..) | Self::Apply(_) | Self::Keep(_) => {
                matches!(self.operand(), Some(Operand::Place(_)))
            }
            _ => !self.forgets_order(),
        }
    }

    pub fn forgets_order(self) -> bool {
        use Step::*;
        matches!(self, Sort | Distinct | Counts | Singles | Unpaired | BitCounts)
    }
}
