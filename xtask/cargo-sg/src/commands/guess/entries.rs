//! The positions and entries that were read, and their way to a guess.

use super::header::Meaning;
use super::word::{self, Spelling};
use anyhow::{Context, Result, bail, ensure};
use itertools::Itertools;
use sg_study::pattern::{DRAW, Findings, Kind, Shape, Table};
use std::collections::BTreeMap;

/// A table allocates for each position, unless they are consecutive heaps.
const MOST_POSITIONS: usize = 1 << 20;

/// A position with more numbers is a list.
pub const MOST_NUMBERS: usize = 4;

#[derive(Default)]
pub struct Entries {
    pub kind: Kind,
    pub has_negative: bool,
    are_lists: bool,
    /// Positions with a larger number are left out.
    last_heap: u64,
    /// While the positions are consecutive heaps: the first of them, and their entries.
    first: u64,
    run: Vec<i128>,
    /// Every position, once they are not.
    scattered: BTreeMap<Vec<u64>, i128>,
    /// Of all entries but draws.
    spelling: Option<Spelling>,
    has_draws: bool,
    has_stars: bool,
}

impl Entries {
    /// With `are_lists`, positions are lists even if all have one length.
    pub fn new(are_lists: bool, last_heap: u64) -> Self {
        Self { are_lists, last_heap, ..Self::default() }
    }

    pub fn add(&mut self, position: &[u64], entry: &str) -> Result<()> {
        if position.iter().any(|&number| number > self.last_heap) {
            return Ok(());
        }
        let (spelling, number) = word::entry(entry)?;
        self.has_stars |= entry.starts_with('*');
        self.has_draws |= spelling == Spelling::Draw;
        self.spelling = self.spelling.or(Some(spelling).filter(|&it| it != Spelling::Draw));
        let is_alike = [self.spelling, Some(Spelling::Draw)].contains(&Some(spelling));
        let is_mixed = !is_alike || (self.has_draws && self.spelling == Some(Spelling::Number));
        ensure!(!is_mixed, word::fault(entry, "is not spelled as the entries before it are"));

        if let [heap] = *position
            && !self.are_lists
            && self.scattered.is_empty()
            && self.last_of_run().is_none_or(|last| last.checked_add(1) == Some(heap))
        {
            self.first = heap - self.run.len() as u64;
            self.run.push(number);
            return Ok(());
        }
        let fits = self.count() < MOST_POSITIONS;
        ensure!(fits, "a table has at most 2^20 positions, unless they are consecutive heaps");
        let heaps = (self.first..=u64::MAX).map(|heap| vec![heap]);
        self.scattered.extend(heaps.zip(self.run.drain(..)));
        let agrees = self.scattered.insert(position.to_vec(), number).is_none_or(|it| it == number);
        ensure!(agrees, "the position {position:?} came before, with another entry");
        Ok(())
    }

    /// The last heap, if the positions so far are consecutive heaps.
    pub fn last_of_run(&self) -> Option<u64> {
        self.run.len().checked_sub(1).map(|steps| self.first + steps as u64)
    }

    pub fn count(&self) -> usize {
        self.run.len() + self.scattered.len()
    }

    /// Decides the kind, once all entries are in. Numbers `may_be_positions` and not entries.
    pub fn settle(&mut self, meaning: Option<Meaning>, may_be_positions: bool) -> Result<()> {
        let entries = self.run.iter().chain(self.scattered.values());
        let (&least, &most) =
            entries.minmax().into_option().context("every position is past -n")?;
        let are_numbers = self.spelling == Some(Spelling::Number);
        let are_letters = self.spelling == Some(word::LETTERS);
        let are_truths = self.spelling == Some(word::TRUTHS) || (are_numbers && most <= 1);
        let outcomes = if self.has_draws { Kind::Labels } else { Kind::Outcomes };
        let is_negative = matches!(meaning, Some(Meaning::Loses | Meaning::Unclear));
        self.has_negative = least < 0;
        self.kind = match meaning {
            _ if least < 0 => Kind::Numbers,
            Some(Meaning::Grundy) if are_numbers => Kind::Values,
            _ if are_numbers && self.has_stars => Kind::Values,
            Some(Meaning::Wins) if are_numbers && are_truths => Kind::Values,
            Some(Meaning::Loses) if are_truths => {
                let entries = self.run.iter_mut().chain(self.scattered.values_mut());
                entries.filter(|entry| **entry != DRAW).for_each(|entry| *entry ^= 1);
                outcomes
            }
            _ if is_negative && (are_truths || !(are_numbers || are_letters)) => {
                bail!("the heading may reverse the entries; give --meaning wins or --meaning loses")
            }
            _ if are_numbers && !are_truths && may_be_positions => bail!(
                "the heading may announce positions without entries; give --layout lost for single \
                 lost heaps, or print every position with its entry, as in `1 2 : P`. If these are \
                 entries, give --layout sequence or --columns"
            ),
            _ if are_numbers => Kind::Numbers,
            _ => outcomes,
        };
        Ok(())
    }

    /// Whether the positions would all differ without their last numbers.
    pub fn has_a_spare_number(&self) -> bool {
        let starts = self.scattered.keys().filter_map(|it| it.split_last()).map(|it| it.1);
        !self.are_lists && self.count() > 1 && starts.tuple_windows().all(|(it, next)| it != next)
    }

    /// The least and the greatest number in any position.
    pub fn extent(&self) -> (u64, u64) {
        let run = self.last_of_run().map(|last| (self.first, last));
        run.or(self.scattered.keys().flatten().copied().minmax().into_option()).unwrap_or((0, 0))
    }

    pub fn shape(&self) -> Shape {
        match self.scattered.keys().map(Vec::len).all_equal_value() {
            _ if !self.run.is_empty() => Shape::Numbers(1),
            Ok(count @ 1..=MOST_NUMBERS) if !self.are_lists => Shape::Numbers(count),
            _ => Shape::List(0),
        }
    }

    pub fn guess(self, effort: u32) -> Findings {
        if self.run.is_empty() {
            let positions = self.scattered.keys().cloned();
            let table = Table::of_numbers(self.shape(), positions, |it| self.scattered[it]);
            return table.with_kind(self.kind).guess_with_effort(effort);
        }
        Table::of_heaps(self.first, self.run).with_kind(self.kind).guess_with_effort(effort)
    }
}
