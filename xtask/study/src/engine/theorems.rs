//! Which theorem proves the period of each family of games, and the theorems for periods with a
//! saltus.
//!
//! # All-but games
//!
//! That they are all arithmetic periodic is Angela Siegel's theorem, as [Sleator and
//! Slusky](https://arxiv.org/abs/1201.3299) report. Let m be the largest excluded amount. A period
//! with the saltus s is proved once 2m + 1 values in a row repeat.
//!
//! The heaps below any heap have exactly the values from 0 to some largest one. That one first occurs
//! within the last m + 1 of them, since m + 1 heaps later all the values up to it are options, and a
//! larger one appears. Heap n reaches every heap below n − m, so its options follow from the last
//! 2m + 1 values. Adding s to all of those adds s to the mex. So once they repeat with a saltus, every
//! later value does.
//!
//! # Hexadecimal games
//!
//! Let a move take at most t stones, and let e be the last heap before the preperiod, or 0. The period
//! p and the saltus are doubled until the first two of these conditions hold, where G is the Grundy
//! value. Then the period is proved by the heaps below e + 8p + t.
//!
//! 1. The saltus s is a power of two, p ≥ t + 2, and 3p ≥ e.
//! 2. G < s up to heap e, and G < 2s up to heap e + p.
//! 3. For each value below 2s and each parity, there is a heap h > 0 with that value, and a move that
//!    takes k stones and leaves three heaps, for which h + k has that parity. For the value 0, a move
//!    that leaves two heaps will also do, with h = 0.
//!
//! The statement follows second-hand accounts of theorem 6.8 in Richard Austin's thesis (1976). It asks
//! a little more than they do, in 3p ≥ e and in the value 0, because this proof needs that.
//!
//! Extend the table by the period; it is enough that the result obeys the mex rule. Call ⌊G / s⌋ the
//! *level* of a heap. Adding a period to a heap past e raises its level by 1, and keeps the low bits of
//! its value. Each heap is o + p × level, where o ≤ e + p, and o > e − p or o > 0. The levels of a
//! move's parts add up to their XOR plus 2c, where c holds the carries, and counting the stones bounds
//! c.
//!
//! | claim, for a heap of level a | reason |
//! |---|---|
//! | No move keeps the value | Such a move has c ≤ 1, so each higher bit of a lies in exactly one part. Drop those bits, but leave each part that needs it one low bit of its own. That gives such a move with a ≤ 7, which the table rules out |
//! | Each value of level a − 3 or less is reached | By 3, a heap of that value and the right parity is at least t + 2 smaller. Leave it beside two equal heaps |
//! | Each smaller value of a level b ≥ a − 2 is reached | For b ≤ 4 the table shows it. Otherwise lower a and b by a multiple of 4, until b is 1 to 4. The table has a move for that, with c ≤ 3. Add the periods back to its part of the highest level |
//!
//! # How it is tested
//!
//! The ignored test `every_proof_of_up_to_three_digits_holds_ten_times_further` runs each hexadecimal
//! code of up to three digits to heap 2000. It holds each proof to a table ten times as long as the
//! proof needed, which is worked out from the rules alone. None fails.
//!
//! | 4096 codes each, with the octal ones | `0.???` | `4.???` | `8.???` | `c.???` |
//! |---|---|---|---|---|
//! | Plain periods proved | 671 | 1024 | 0 | 0 |
//! | Arithmetic periods proved | 1417 | 908 | 2062 | 1640 |

use sg_core::HeapGame;
use sg_core::internals::{Family, HeapRules, Repeat, Theorem};

/// What proves a period with no saltus.
pub(crate) fn plain_theorem(game: &HeapGame) -> Option<Theorem> {
    let most_taken = game.rules(0).most_taken();
    match &game.0 {
        Family::Octal(_) => Some(Theorem::GuySmith { most_taken, parts: 2 }),
        Family::Hexadecimal(_) => Some(Theorem::GuySmith { most_taken, parts: 3 }),
        Family::Subtraction(amounts) if !amounts.is_open => Some(Theorem::Window { most_taken }),
        _ => None,
    }
}

/// The largest amount that the rules name, to take or to exclude.
pub(crate) fn largest_amount(game: &HeapGame) -> Option<usize> {
    match &game.0 {
        Family::Subtraction(amounts) | Family::AllBut(amounts) if amounts.is_open => {
            most_excluded(&amounts.rules)
        }
        Family::Octal(_) | Family::Hexadecimal(_) | Family::Subtraction(_) | Family::AllBut(_) => {
            Some(game.rules(0).most_taken())
        }
        _ => None,
    }
}

/// The last amount that an open set lacks, or 0. As no table reaches `usize::MAX`, that stands for
/// any larger one.
fn most_excluded(open: &HeapRules) -> Option<usize> {
    let most = open.clauses.last()?.taken.start() - 1;
    Some(most.try_into().unwrap_or(usize::MAX))
}

/// Sprague's theorem on Lasker's Nim.
const LASKER: Repeat = Repeat { preperiod: 1, period: 4, saltus: 4 };

/// What proves that a game's values rise by the same steps for ever.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum ArithmeticTheorem {
    /// For a subtraction game that allows every amount past `most_excluded`, as Nim does past 0.
    AllBut {
        most_excluded: usize,
    },
    Lasker,
    Austin(Austin),
}

impl ArithmeticTheorem {
    pub fn of(game: &HeapGame) -> Option<Self> {
        match &game.0 {
            Family::Nim => Some(Self::AllBut { most_excluded: 0 }),
            Family::Lasker => Some(Self::Lasker),
            Family::Subtraction(amounts) | Family::AllBut(amounts) if amounts.is_open => {
                Some(Self::AllBut { most_excluded: most_excluded(&amounts.rules)? })
            }
            Family::Hexadecimal(rules) => Some(Self::Austin(Austin::new(rules))),
            _ => None,
        }
    }

    /// How many values must obey `repeat`, which was found in `table`, to prove it. `None` if the
    /// theorem says nothing of such a repeat.
    pub fn length_needed<T: Copy + Into<u64>>(self, repeat: Repeat, table: &[T]) -> Option<usize> {
        match self {
            Self::AllBut { most_excluded } => {
                Some(deciding_run(most_excluded).saturating_add(repeat.end()))
            }
            Self::Lasker => (repeat == LASKER).then_some(repeat.end()),
            Self::Austin(austin) => austin.length_needed(repeat, table),
        }
    }

    /// No shorter table proves anything.
    pub fn least_length(self) -> usize {
        match self {
            Self::AllBut { most_excluded } => deciding_run(most_excluded),
            Self::Lasker => LASKER.end(),
            Self::Austin(austin) => austin.most_taken,
        }
    }

    /// The least arithmetic period that `table` proves, in O(values).
    pub fn prove<T: Copy + Into<u64>>(self, table: &[T]) -> Option<ArithmeticPeriod> {
        // Any period that the table proves repeats this many of its last values.
        let run = match self {
            Self::AllBut { most_excluded } => deciding_run(most_excluded),
            Self::Lasker | Self::Austin(_) => table.len() / 2,
        };
        let repeat = Repeat::find_with_saltus(table, run)?;
        (self.length_needed(repeat, table)? <= table.len()).then_some(ArithmeticPeriod(repeat))
    }
}

/// So many values decide the next one in an all-but game, and raising them all raises it alike.
fn deciding_run(most_excluded: usize) -> usize {
    most_excluded.saturating_mul(2).saturating_add(1)
}

/// Austin's theorem, for a hexadecimal game whose saltus is a power of two.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Austin {
    most_taken: usize,
    /// Whether a move that leaves two heaps may take an even amount, and an odd one.
    two_way_parities: [bool; 2],
    /// The same for a move that leaves three.
    three_way_parities: [bool; 2],
}

impl Austin {
    fn new(code: &HeapRules) -> Self {
        let (mut two_way_parities, mut three_way_parities) = ([false; 2], [false; 2]);
        for (taken, digit) in code.amounts(u64::MAX) {
            two_way_parities[taken as usize % 2] |= digit.may_leave(2);
            three_way_parities[taken as usize % 2] |= digit.may_leave(3);
        }
        Self { most_taken: code.most_taken(), two_way_parities, three_way_parities }
    }

    fn length_needed<T: Copy + Into<u64>>(self, repeat: Repeat, table: &[T]) -> Option<usize> {
        if !repeat.saltus.is_power_of_two() {
            return None;
        }
        let last_irregular = repeat.preperiod.saturating_sub(1);
        let largest_to = |heap| table[..=heap].iter().map(|&value| value.into()).max();
        let largest_irregular = largest_to(last_irregular)?;
        let largest_in_cycle = largest_to(last_irregular + repeat.period)?;

        // The theorem is applied to a multiple of the period, which dwarfs all that is irregular.
        let Repeat { mut period, mut saltus, .. } = repeat;
        while period < self.most_taken + 2
            || 3 * period < last_irregular
            || largest_irregular >= saltus
            || largest_in_cycle + (saltus - repeat.saltus) >= 2 * saltus
        {
            (period, saltus) = (2 * period, 2 * saltus);
        }

        // Past these heaps, every value is at least twice the saltus.
        if let Some(start) = table.get(..=last_irregular + 2 * period) {
            if !self.equal_heaps_reach_all_below(2 * saltus, start) {
                return None;
            }
        }
        Some(last_irregular + 8 * period + self.most_taken.max(1))
    }

    /// Whether large heaps, both even and odd, reach each value below `bound` by leaving two equal
    /// heaps, alone or with one of `table`.
    fn equal_heaps_reach_all_below<T: Copy + Into<u64>>(self, bound: u64, table: &[T]) -> bool {
        if bound > table.len() as u64 {
            return false;
        }
        let mut reached_from = vec![[false; 2]; bound as usize];
        reached_from[0] = self.two_way_parities;
        for (heap, &value) in table.iter().enumerate().skip(1) {
            if let Some(parities) = reached_from.get_mut(value.into() as usize) {
                for taken in 0..2 {
                    parities[(heap + taken) % 2] |= self.three_way_parities[taken];
                }
            }
        }
        reached_from.iter().all(|&parities| parities == [true; 2])
    }
}

/// A theorem proves that from the preperiod on, a heap that is one period larger has a value that
/// is one saltus larger. The saltus is never 0, and all three are the least possible.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ArithmeticPeriod(Repeat);

impl ArithmeticPeriod {
    /// The least heap from which the steps between the values repeat.
    pub fn preperiod(self) -> usize {
        self.0.preperiod
    }

    /// The least distance at which they repeat.
    pub fn period(self) -> usize {
        self.0.period
    }

    /// What a value gains over that distance.
    pub fn saltus(self) -> u64 {
        self.0.saltus
    }

    pub(crate) fn repeat(self) -> Repeat {
        self.0
    }
}
