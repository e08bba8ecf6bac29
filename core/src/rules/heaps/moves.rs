//! The moves of a heap game.

use crate::rules::game::Game;
use std::fmt;
use std::ops::{Deref, Range, RangeInclusive};

/// The heaps that a move leaves in place of one. It reads as a slice: ascending, with no empty heap.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Parts(
    /// Ascending, where a heap that is not there is 0.
    #[doc(hidden)]
    pub [u64; 3],
);

impl Parts {
    #[inline]
    #[doc(hidden)]
    pub fn of_pair([smaller, larger]: [u64; 2]) -> Self {
        Self([0, smaller, larger])
    }
}

impl Deref for Parts {
    type Target = [u64];

    #[inline]
    fn deref(&self) -> &[u64] {
        &self.0[self.0.iter().filter(|&&part| part == 0).count()..]
    }
}

impl fmt::Debug for Parts {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.deref().fmt(formatter)
    }
}

/// What a move may leave of a heap: bit `k` allows exactly `k` heaps, as in an octal or
/// hexadecimal code.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[doc(hidden)]
pub struct Digit(pub u8);

impl Digit {
    pub const SUBTRACTS: Self = Self(3);
    pub const SPLITS: Self = Self(4);
    pub const COVERS: Self = Self(7);

    #[inline]
    pub fn may_leave(self, heaps: u8) -> bool {
        self.0 >> heaps & 1 == 1
    }
}

/// A move may take any of these amounts, and leave what the digit allows.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[doc(hidden)]
pub struct Clause {
    pub taken: RangeInclusive<u64>,
    pub digit: Digit,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
#[doc(hidden)]
pub struct HeapRules {
    /// Their amounts ascend, and no two share one.
    pub clauses: Vec<Clause>,
    /// The heaps that a split leaves must differ, as in Grundy's game.
    pub unequal: bool,
}

impl HeapRules {
    pub fn new(clauses: Vec<Clause>) -> Self {
        Self { clauses, unequal: false }
    }

    /// The rules with the same digit for all these amounts, which may come in any order and repeat.
    pub fn with_amounts(amounts: &[u64], digit: Digit) -> Self {
        assert!(!amounts.contains(&0), "a move must take at least one stone");
        let mut amounts = amounts.to_vec();
        amounts.sort_unstable();
        amounts.dedup();
        Self::new(amounts.into_iter().map(|taken| Clause { taken: taken..=taken, digit }).collect())
    }

    /// The rules of a code, where `digits[0]` is the one before the point.
    pub fn with_digits(digits: &[u8]) -> Self {
        let mut clauses = Vec::new();
        for (taken, &digit) in (0..).zip(digits) {
            if digit != 0 {
                clauses.push(Clause { taken: taken..=taken, digit: Digit(digit) });
            }
        }
        Self::new(clauses)
    }

    pub fn grundys_game() -> Self {
        Self { clauses: vec![Clause { taken: 0..=0, digit: Digit::SPLITS }], unequal: true }
    }

    pub fn only_subtract(&self) -> bool {
        self.clauses.iter().all(|clause| clause.digit == Digit::SUBTRACTS)
    }

    pub fn may_leave(&self, heaps: u8) -> bool {
        self.clauses.iter().any(|clause| clause.digit.may_leave(heaps))
    }

    /// No table reaches `usize::MAX`, so that stands for any larger amount.
    pub fn most_taken(&self) -> usize {
        let most = self.clauses.last().map_or(0, |clause| *clause.taken.end());
        most.try_into().unwrap_or(usize::MAX)
    }

    /// How many [`amounts`](Self::amounts) there are, in O(clauses).
    #[inline]
    pub fn amount_count(&self, heap: u64) -> u64 {
        let mut count = 0_u64;
        for Clause { taken, .. } in self.clauses.iter().filter(|it| *it.taken.start() <= heap) {
            count = count.saturating_add(heap.min(*taken.end()) - taken.start() + 1);
        }
        count
    }

    /// Each amount up to `heap` that has a digit, ascending.
    #[inline]
    pub fn amounts(&self, heap: u64) -> impl Iterator<Item = (u64, Digit)> + '_ {
        let in_reach = self.clauses.iter().take_while(move |clause| *clause.taken.start() <= heap);
        in_reach.flat_map(move |Clause { taken, digit }| {
            (*taken.start()..=heap.min(*taken.end())).map(|taken| (taken, *digit))
        })
    }

    /// The sizes that the smaller part of `rest` stones may have. A size of 0 leaves them whole.
    #[inline]
    pub fn smaller_parts(&self, rest: u64, digit: Digit) -> Range<u64> {
        let may_stay_whole = digit.may_leave(u8::from(rest > 0));
        let half = rest.saturating_sub(self.unequal.into()) / 2;
        let most = if digit.may_leave(2) { half } else { 0 };
        u64::from(!may_stay_whole)..most + 1
    }

    /// Calls `visit` with what each move leaves: by the stones taken, then by the number of heaps,
    /// then by the smaller ones.
    #[inline]
    pub fn for_each_move(&self, heap: u64, mut visit: impl FnMut(Parts)) {
        self.amounts(heap).for_each(|(taken, digit)| {
            let rest = heap - taken;
            for smaller in self.smaller_parts(rest, digit) {
                visit(Parts::of_pair([smaller, rest - smaller]));
            }
            if digit.may_leave(3) {
                for least in 1..=rest / 3 {
                    for middle in least..=(rest - least) / 2 {
                        visit(Parts([least, middle, rest - least - middle]));
                    }
                }
            }
        });
    }
}

impl Game for HeapRules {
    type Position = u64;
    type Move = Parts;

    fn moves(&self, &heap: &u64, visit: &mut impl FnMut(Parts, &[u64])) {
        self.for_each_move(heap, |parts| visit(parts, &parts));
    }
}
