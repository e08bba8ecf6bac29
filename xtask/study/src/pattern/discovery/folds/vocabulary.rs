//! The steps that a fold may take, in which order, and at what cost.

use super::reduction::Reduction;
use super::step::{Operand, Step, Test};
use crate::pattern::expression::{Binary, Comparison, Parity, Unary};

/// The steps of a fold come in this order, with at most one of each stage.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Stage {
    Start,
    Selection,
    Order,
    View,
    Reorder,
    Direction,
    Ends,
    Places,
    Map,
    Choice,
    LastMap,
    /// No step may follow.
    End,
}

/// The ways to make a number of each pair, with one of which a fold of pairs starts.
pub const OF_PAIRS: [Step; 8] = [
    Step::Component(0),
    Step::Component(1),
    Step::Combine(Binary::Distance, 0),
    Step::Combine(Binary::Add, 0),
    Step::Combine(Binary::Min, 0),
    Step::Combine(Binary::Max, 0),
    Step::Combine(Binary::Xor, 0),
    Step::Combine(Binary::Remainder, 1),
];

/// Each step, with its stage and its cost. So many numbers at the start of a position may divide.
pub fn vocabulary(divisors: usize) -> Vec<(Stage, u32, Step)> {
    use Comparison::{AtLeast, AtMost, Equal, Greater, Less, Unequal};
    use Operand::{Divisor, Number, Place, Whole};
    let mut steps = vec![
        (Stage::Selection, 1, Step::Keep(Test::Is(Parity::Odd))),
        (Stage::Selection, 1, Step::Keep(Test::Is(Parity::Even))),
        (Stage::Selection, 2, Step::Find(Test::Is(Parity::Odd))),
        (Stage::Selection, 2, Step::Find(Test::Compare(Equal, Number(0)))),
        (Stage::Selection, 2, Step::Find(Test::Compare(Equal, Whole(Reduction::Max)))),
        (Stage::Order, 1, Step::Sort),
        (Stage::View, 1, Step::Distinct),
        (Stage::View, 1, Step::Counts),
        (Stage::View, 1, Step::Pairs(Binary::Distance)),
        (Stage::View, 1, Step::Blocks(Unequal)),
        (Stage::View, 1, Step::Blocks(Equal)),
        (Stage::View, 1, Step::Unpaired),
        (Stage::View, 1, Step::Singles),
        (Stage::View, 1, Step::BitCounts),
        (Stage::View, 2, Step::Spaces),
        (Stage::View, 2, Step::Inversions),
        (Stage::View, 2, Step::Opposites),
        (Stage::Reorder, 1, Step::Sort),
        (Stage::View, 1, Step::GapsFromZero),
        (Stage::View, 2, Step::RunValues),
        (Stage::View, 2, Step::Mirror),
        (Stage::Direction, 1, Step::Reverse),
        (Stage::Ends, 1, Step::DropFirst),
        (Stage::Ends, 1, Step::DropLast),
        (Stage::Places, 1, Step::EveryOther),
        (Stage::Places, 1, Step::EveryOtherBack),
    ];
    steps.extend([Less, Greater].map(|test| (Stage::View, 2, Step::Records(test))));
    steps.extend([Less, Greater].map(|test| (Stage::View, 1, Step::Neighbours(test))));
    steps.extend(
        [Binary::Min, Binary::Max, Binary::Add].map(|it| (Stage::View, 2, Step::Pairs(it))),
    );
    for modulus in 3..=6 {
        let cost = if modulus == 3 { 2 } else { 3 };
        steps.extend(
            (1..(1 << modulus) - 1)
                .map(|mask| (Stage::Places, cost, Step::Places { modulus, mask })),
        );
    }

    let mut maps = vec![
        (1, Step::Map(Binary::Excess, Number(1))),
        (2, Step::Map(Binary::Remainder, Number(2))),
        (2, Step::Map(Binary::Divide, Number(2))),
        (2, Step::Map(Binary::Remainder, Number(3))),
        (2, Step::Map(Binary::Remainder, Number(4))),
        (2, Step::Map(Binary::Excess, Place(0))),
        (2, Step::Apply(Unary::SetBits)),
        (2, Step::Apply(Unary::TrailingZeros)),
        (2, Step::Apply(Unary::BitLength)),
        (2, Step::Apply(Unary::PrimeFactors)),
        (3, Step::Map(Binary::Min, Number(2))),
        (2, Step::Map(Binary::Excess, Number(2))),
    ];
    for index in 0..divisors {
        let divisions = [(Binary::Remainder, 0), (Binary::Remainder, 1), (Binary::Divide, 0)];
        maps.extend(divisions.map(|(it, plus)| (2, Step::Map(it, Divisor(index, plus)))));
    }
    for stage in [Stage::Map, Stage::LastMap] {
        steps.extend(maps.iter().map(|&(cost, step)| (stage, cost, step)));
    }

    let tests = [
        (1, Test::Is(Parity::Odd)),
        (1, Test::Is(Parity::Even)),
        (1, Test::Compare(Equal, Number(1))),
        (1, Test::Compare(Equal, Number(0))),
        (1, Test::Compare(Greater, Number(1))),
        (1, Test::Compare(Equal, Whole(Reduction::Max))),
        (1, Test::Compare(Equal, Whole(Reduction::Min))),
        (2, Test::Compare(Equal, Number(2))),
        (2, Test::Compare(Greater, Number(0))),
        (2, Test::Compare(Greater, Number(2))),
        (2, Test::Compare(Unequal, Whole(Reduction::Max))),
        (2, Test::Compare(Unequal, Whole(Reduction::Min))),
        (2, Test::Compare(Equal, Whole(Reduction::First))),
        (2, Test::Compare(Equal, Whole(Reduction::Xor))),
        (2, Test::Compare(Equal, Place(1))),
        (2, Test::Compare(Equal, Place(0))),
        (2, Test::Compare(Greater, Place(0))),
        (3, Test::Compare(AtMost, Place(1))),
        (3, Test::Compare(Equal, Whole(Reduction::Last))),
        (3, Test::Compare(Less, Whole(Reduction::First))),
        (3, Test::Compare(Greater, Whole(Reduction::First))),
        (3, Test::Compare(AtLeast, Whole(Reduction::Last))),
    ];
    steps.extend(tests.map(|(cost, test)| (Stage::Choice, cost, Step::Keep(test))));
    steps.extend(tests.map(|(cost, test)| (Stage::Choice, cost, Step::While(test))));
    steps
}
