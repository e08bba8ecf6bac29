//! Whether chance could explain that a table obeys a rule.
//!
//! Chance draws each entry on its own, as often as the table has it. An entry with the chance
//! 2^-k is worth k bits. A rule is believed if the entries are worth more than it takes to state
//! the rule, by a margin.

use super::formula::Formula;
use crate::pattern::entry::{Kind, marks};

const MARGIN: f64 = 16.0;

/// For the zeros of values that have no rule, and so already look like noise.
const MARGIN_FOR_ZEROS: f64 = 24.0;

/// What a rule pays instead of its own bits, if it claims nothing for the entries that it read.
const PRICE_OF_COPYING: f64 = 16.0;

pub(super) struct Evidence<'a> {
    entries: &'a [u64],
    /// Each distinct entry with its bits, in order.
    entry_bits: Vec<(u64, f64)>,
    /// The fewest bits of an entry, for a rule that read at most an eighth of the table. Without it,
    /// a table that soon becomes constant would be worth nothing however long it went on.
    least_bits: f64,
    margin: f64,
}

impl<'a> Evidence<'a> {
    pub fn new(kind: Kind, entries: &'a [u64]) -> Self {
        let mut sorted = entries.to_vec();
        sorted.sort_unstable();
        let (mut rest, mut entry_bits, whole) =
            (&sorted[..], Vec::new(), (entries.len() as f64).log2());
        while let Some(&entry) = rest.first() {
            let count = rest.iter().take_while(|&&other| other == entry).count();
            entry_bits.push((entry, whole - (count as f64).log2()));
            rest = &rest[count..];
        }
        // Lost positions are rare in most games, so a run of won ones says little.
        let least_bits = bits_of_missing_one_of(if kind.has_numbers() { 2 } else { 8 });
        Self { entries, entry_bits, least_bits, margin: MARGIN }
    }

    /// The first of `formulas` for the zeros of these values that chance does not explain.
    pub fn first_for_zeros(&self, mut formulas: impl Iterator<Item = Formula>) -> Option<Formula> {
        let marks = marks(self.entries);
        let zeros = Evidence {
            least_bits: bits_of_missing_one_of(self.entry_bits.len().max(8) as u64),
            margin: MARGIN_FOR_ZEROS,
            ..Evidence::new(Kind::Outcomes, &marks)
        };
        formulas.find(|formula| zeros.supports(formula))
    }

    pub fn supports(&self, formula: &Formula) -> bool {
        let least = if 8 * formula.reads <= self.entries.len() { self.least_bits } else { 0.0 };
        let bits = |entries: &[u64]| -> f64 {
            let index = |entry| self.entry_bits.partition_point(|&(other, _)| other < entry);
            entries.iter().map(|&entry| self.entry_bits[index(entry)].1.max(least)).sum()
        };
        let (read, predicted) = self.entries.split_at(formula.reads);
        bits(predicted) - PRICE_OF_COPYING.min(formula.expr.bits() - bits(read)) >= self.margin
    }
}

fn bits_of_missing_one_of(choices: u64) -> f64 {
    (choices as f64 / (choices - 1) as f64).log2()
}
