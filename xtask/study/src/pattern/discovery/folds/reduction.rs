//! The ways to make one number of a list. An empty list gives 0.

use crate::pattern::expression::{Binary, Spelling, Word};
use sg_core::mex;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reduction {
    Length,
    Sum,
    Max,
    Min,
    First,
    Last,
    Xor,
    Gcd,
    Or,
    Mex,
    /// Of two, the later.
    Middle,
    /// Each element in turn is replaced by its distance from the result so far. Of an ascending list,
    /// it is the lead of the first of two players who take the greatest in turn.
    Lead,
}

use Reduction::*;

impl Reduction {
    /// Of two that agree on a table, the earlier is the likelier.
    pub const ALL: [Self; 12] =
        [Length, Sum, Max, Min, First, Last, Xor, Gcd, Or, Mex, Middle, Lead];

    pub fn cost(self) -> u32 {
        match self {
            Length | Sum | Max | Min | First | Last | Xor => 1,
            Gcd | Or | Mex | Middle | Lead => 2,
        }
    }

    pub fn needs_order(self) -> bool {
        matches!(self, First | Last | Middle | Lead)
    }

    #[inline]
    pub fn on<W: Word>(self, list: &[W]) -> W {
        let (items, zero) = (list.iter().copied(), W::from(0));
        let fold =
            |operator: Binary| items.clone().fold(zero, |all, x| operator.saturating_on(all, x));
        let below =
            |limit| items.clone().filter(move |&x| x < W::from(limit)).map(|x| x.into() as u64);
        match self {
            Length => W::from(list.len() as u64),
            Sum => fold(Binary::Add),
            Max => items.max().unwrap_or(zero),
            Min => items.min().unwrap_or(zero),
            First => list.first().copied().unwrap_or(zero),
            Last => list.last().copied().unwrap_or(zero),
            Xor => fold(Binary::Xor),
            Gcd => items.fold(zero, |all, x| {
                if all == W::from(1) { all } else { Binary::Gcd.saturating_on(x, all) }
            }),
            Or => fold(Binary::Or),
            Mex if list.len() < 64 => {
                W::from(below(64).fold(0_u64, |set, x| set | (1 << x)).trailing_ones().into())
            }
            Mex => W::from(mex(below(u64::MAX))),
            Lead => fold(Binary::Distance),
            Middle => list.get(list.len() / 2).copied().unwrap_or(zero),
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Length => "count",
            Sum => "sum",
            Max => "max",
            Min => "min",
            First => "first",
            Last => "last",
            Xor => "xor",
            Gcd => "gcd",
            Or => "or",
            Mex => "mex",
            Middle => "middle",
            Lead => "running distance",
        }
    }

    /// Its code, of the list `$0`.
    pub fn spelling(self) -> Spelling<'static> {
        match self {
            Length => ["$0.len() as u64", "length_of($0)", "len($0)"],
            Sum => {
                ["$0.iter().sum::<u64>()", "std::accumulate($0.begin(), $0.end(), 0LL)", "sum($0)"]
            }
            Max => ["$0.iter().copied().max().unwrap_or(0)", "max_of($0)", "max($0, default=0)"],
            Min => ["$0.iter().copied().min().unwrap_or(0)", "min_of($0)", "min($0, default=0)"],
            First => [
                "$0.first().copied().unwrap_or(0)",
                "$0.empty() ? 0 : $0.front()",
                "$0[0] if $0 else 0",
            ],
            Last => [
                "$0.last().copied().unwrap_or(0)",
                "$0.empty() ? 0 : $0.back()",
                "$0[-1] if $0 else 0",
            ],
            Middle => [
                "$0.get($0.len() / 2).copied().unwrap_or(0)",
                "$0.empty() ? 0 : $0[$0.size() / 2]",
                "$0[len($0) // 2] if $0 else 0",
            ],
            Xor => ["xor_of($0)", "xor_of($0)", "functools.reduce(operator.xor, $0, 0)"],
            Or => ["or_of($0)", "or_of($0)", "functools.reduce(operator.or_, $0, 0)"],
            Gcd => ["gcd_of($0)", "gcd_of($0)", "functools.reduce(math.gcd, $0, 0)"],
            Mex => ["mex($0)"; 3],
            Lead => ["running_distance($0)"; 3],
        }
    }
}
