//! Sets of amounts, and the lists that spell them: `2,5,7..9,20..`.

use super::moves::{Clause, Digit, HeapRules};
use std::ops::RangeInclusive;

/// A set of positive amounts, kept as the rules of its subtraction game. There are gaps between
/// the clauses.
#[derive(Clone, Debug, PartialEq, Eq)]
#[doc(hidden)]
pub struct Amounts {
    pub rules: HeapRules,
    /// The last clause has no end, and only stops at `u64::MAX` because heaps do.
    pub is_open: bool,
}

impl Amounts {
    /// The ranges may come in any order and overlap.
    pub(super) fn new(mut ranges: Vec<RangeInclusive<u64>>, is_open: bool) -> Self {
        ranges.sort_by_key(|range| *range.start());
        ranges.dedup_by(|next, kept| {
            let touches = next.start() - 1 <= *kept.end();
            if touches {
                *kept = *kept.start()..=*kept.end().max(next.end());
            }
            touches
        });
        let clauses = ranges.into_iter().map(|taken| Clause { taken, digit: Digit::SUBTRACTS });
        Self { rules: HeapRules::new(clauses.collect()), is_open }
    }

    /// The error is the first item that is no amount.
    pub(super) fn parse(list: &str) -> Result<Self, String> {
        let (mut ranges, mut is_open) = (Vec::new(), false);
        for item in list.strip_suffix(',').unwrap_or(list).split(',').map(str::trim) {
            ranges.push(parse_range(item).ok_or(item)?);
            is_open |= item.ends_with("..");
        }
        Ok(Self::new(ranges, is_open))
    }

    /// Every amount that is not in the set.
    pub(super) fn complement(&self) -> Self {
        let (mut gaps, mut passed) = (Vec::new(), 0);
        for Clause { taken, .. } in &self.rules.clauses {
            if *taken.start() > 1 {
                gaps.push(passed + 1..=taken.start() - 1);
            }
            passed = *taken.end();
        }
        if passed < u64::MAX {
            gaps.push(passed + 1..=u64::MAX);
        }
        Self::new(gaps, !self.is_open)
    }

    pub(super) fn spell(&self) -> String {
        let spelled = |Clause { taken, .. }: &Clause| match (taken.start(), taken.end()) {
            (least, &u64::MAX) if self.is_open => format!("{least}.."),
            (least, most) if least == most => least.to_string(),
            (least, most) => format!("{least}..{most}"),
        };
        self.rules.clauses.iter().map(spelled).collect::<Vec<_>>().join(",")
    }
}

fn parse_range(item: &str) -> Option<RangeInclusive<u64>> {
    let (least, most) = item.split_once("..=").or(item.split_once("..")).unwrap_or((item, item));
    let least = least.trim().parse().ok()?;
    let most = if most.is_empty() && item.ends_with("..") {
        u64::MAX
    } else {
        most.trim().parse().ok()?
    };
    (1 <= least && least <= most).then_some(least..=most)
}

/// A set of amounts that has no end, and no list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[doc(hidden)]
pub enum Sequence {
    Squares,
    Primes,
    Fibonacci,
}

impl Sequence {
    /// Goes on with `terms`, which start the sequence, until they hold all that are up to `largest`.
    pub fn extend(self, terms: &mut Vec<u64>, largest: u64) {
        while terms.last().map_or(true, |&last| last < largest) {
            let Some(next) = self.after(terms) else { return };
            terms.push(next);
        }
    }

    fn after(self, terms: &[u64]) -> Option<u64> {
        let place = terms.len() as u64 + 1;
        match (self, terms) {
            (Self::Squares, _) => place.checked_mul(place),
            (Self::Fibonacci, [.., before, last]) => before.checked_add(*last),
            (Self::Fibonacci, _) => Some(place),
            (Self::Primes, _) => (terms.last().unwrap_or(&1) + 1..).find(|&number| {
                let mut small = terms.iter().take_while(|&&prime| prime * prime <= number);
                small.all(|prime| number % prime != 0)
            }),
        }
    }
}
