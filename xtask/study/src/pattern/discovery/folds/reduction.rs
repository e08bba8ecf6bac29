//! The ways to make one number of a list. An empty list gives 0.

use crate::pattern::expression::{Binary, Preamble, Type, Word, require_gcd};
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
    And,
    /// Of two, the later.
    Middle,
    /// Each element in turn is replaced by its distance from the result so far. Of an ascending list,
    /// it is the lead of the first of two players who take the greatest in turn.
    Lead,
}

use Reduction::*;

impl Reduction {
    /// Of two that agree on a table, the earlier is the likelier.
    pub const ALL: [Self; 13] =
        [Length, Sum, Max, Min, First, Last, Xor, Gcd, Or, Mex, And, Middle, Lead];

    pub fn cost(self) -> u32 {
        match self {
            Length | Sum | Max | Min | First | Last | Xor => 1,
            Gcd | Or | Mex | Middle | Lead => 2,
            And => 3,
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
            And => items.reduce(|all, x| Binary::And.saturating_on(all, x)).unwrap_or(zero),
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
            And => "and",
            Middle => "middle",
            Lead => "running distance",
        }
    }

    /// Its Rust, given that of an iterator over `ty`. A count and a mex are `u64`s.
    pub fn rust(self, items: &str, ty: Type, preamble: &mut Preamble) -> String {
        match self {
            Length => format!("{items}.count() as u64"),
            Sum => format!("{items}.sum::<{ty}>()"),
            Max | Min | Last => format!("{items}.{}().unwrap_or(0)", self.name()),
            First => format!("{items}.next().unwrap_or(0)"),
            Xor => format!("{items}.fold(0{ty}, |all, x| all ^ x)"),
            Or => format!("{items}.fold(0{ty}, |all, x| all | x)"),
            And => format!("{items}.reduce(|all, x| all & x).unwrap_or(0)"),
            Lead => format!("{items}.fold(0, {ty}::abs_diff)"),
            Gcd => format!("{items}.fold(0, {})", require_gcd(ty, preamble)),
            Mex => {
                let rest = format!(
                    "(items: impl Iterator<Item = {ty}>) -> u64 {{ let set: std::collections::BTreeSet<_> = items.collect(); (0..).zip(set).take_while(|(i, x)| i == x).count() as u64 }}"
                );
                format!("{}({items})", preamble.function("mex", ty, rest))
            }
            Middle => {
                let rest = format!(
                    "(items: impl Iterator<Item = {ty}>) -> {ty} {{ let v: Vec<_> = items.collect(); v.get(v.len() / 2).copied().unwrap_or(0) }}"
                );
                format!("{}({items})", preamble.function("middle", ty, rest))
            }
        }
    }
}
