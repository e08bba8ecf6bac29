//! Which theorem proves the period of each family of games, and the theorems for periods with a
//! saltus. The manual has their proofs.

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
