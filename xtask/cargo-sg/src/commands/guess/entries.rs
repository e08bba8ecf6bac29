//! The positions and entries that were read, and their way to a guess.

use super::header::Meaning;
use super::word::{self, DRAW, Spelling};
use anyhow::{Context, Result, bail, ensure};
use itertools::Itertools;
use sg_core::Nimber;
use sg_core::retrograde::Label;
use sg_study::pattern::{Findings, Position, Sequence, Table};
use std::collections::BTreeMap;

/// A `Table` allocates for each position, and a `Sequence` takes only 8 bytes.
const MOST_POSITIONS: usize = 1 << 20;

/// A `Table` of more heaps is slow to build, so a `Sequence` is asked first.
const LONG_RUN: usize = 1 << 16;

/// A position with more numbers is a list.
pub const MOST_NUMBERS: usize = 4;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Kind {
    /// Nothing says who wins.
    #[default]
    Numbers,
    /// Numbers of which some are negative.
    Scores,
    Grundy,
    Outcomes,
    /// Outcomes of which some are draws.
    Draws,
}

#[derive(Default)]
pub struct Entries {
    pub kind: Kind,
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

    /// Decides the kind, once all entries are in. A plain list `may_be_heaps` and not entries.
    pub fn settle(&mut self, meaning: Option<Meaning>, may_be_heaps: bool) -> Result<()> {
        let entries = self.run.iter().chain(self.scattered.values());
        let (&least, &most) =
            entries.minmax().into_option().context("every position is past -n")?;
        let are_numbers = self.spelling == Some(Spelling::Number);
        let are_letters = self.spelling == Some(word::LETTERS);
        let are_truths = self.spelling == Some(word::TRUTHS) || (are_numbers && most <= 1);
        let outcomes = if self.has_draws { Kind::Draws } else { Kind::Outcomes };
        let is_negative = matches!(meaning, Some(Meaning::Loses | Meaning::Unclear));
        self.kind = match meaning {
            _ if least < 0 => Kind::Scores,
            Some(Meaning::Grundy) if are_numbers => Kind::Grundy,
            _ if are_numbers && self.has_stars => Kind::Grundy,
            Some(Meaning::Wins) if are_numbers && are_truths => Kind::Grundy,
            Some(Meaning::Loses) if are_truths => {
                let entries = self.run.iter_mut().chain(self.scattered.values_mut());
                entries.filter(|entry| **entry != DRAW).for_each(|entry| *entry ^= 1);
                outcomes
            }
            _ if is_negative && (are_truths || !(are_numbers || are_letters)) => {
                bail!("the heading may reverse the entries; give --meaning wins or --meaning loses")
            }
            _ if is_negative && are_numbers && may_be_heaps => {
                bail!("the heading speaks of losing; give --layout lost or --layout sequence")
            }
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

    /// How many numbers each position has, unless only lists can hold them.
    pub fn numbers(&self) -> Option<usize> {
        if !self.run.is_empty() {
            return Some(1);
        }
        let length = self.scattered.keys().map(Vec::len).all_equal_value().ok()?;
        (!self.are_lists && (1..=MOST_NUMBERS).contains(&length)).then_some(length)
    }

    pub fn guess(self, effort: u32) -> Result<Findings> {
        let kind = self.kind;
        if self.run.len() > LONG_RUN && kind != Kind::Scores {
            let run = self.run.iter().copied();
            let findings = match kind {
                Kind::Draws => Sequence::new(self.first, run.map(label)),
                Kind::Outcomes => Sequence::new(self.first, run.map(|it| it != 0)),
                Kind::Grundy => Sequence::new(self.first, run.map(|it| Nimber(it as u64))),
                Kind::Numbers | Kind::Scores => Sequence::new(self.first, run.map(|it| it as u64)),
            }
            .guess();
            let are_numbers = matches!(kind, Kind::Numbers | Kind::Grundy);
            let rule = if are_numbers { findings.values() } else { findings.zeros() };
            if rule.is_some() || self.run.len() > MOST_POSITIONS {
                return Ok(findings);
            }
        }
        let fits = self.count() <= MOST_POSITIONS;
        ensure!(fits, "a table of scores has at most 2^20 positions; -n stops reading earlier");
        if !self.run.is_empty() {
            return Ok(guess(self.first..=self.extent().1, self.run, kind, effort));
        }
        let (lists, entries) = (self.scattered.keys(), self.scattered.values().copied());
        Ok(match self.numbers() {
            Some(1) => guess(lists.map(|it| it[0]), entries, kind, effort),
            Some(2) => guess(lists.map(|it| (it[0], it[1])), entries, kind, effort),
            Some(3) => guess(lists.map(|it| (it[0], it[1], it[2])), entries, kind, effort),
            Some(4) => guess(lists.map(|it| (it[0], it[1], it[2], it[3])), entries, kind, effort),
            _ => guess(lists, entries, kind, effort),
        })
    }
}

fn guess<P: Position>(
    positions: impl Iterator<Item = P>,
    entries: impl IntoIterator<Item = i128>,
    kind: Kind,
    effort: u32,
) -> Findings {
    let mut entries = entries.into_iter();
    let mut next = || entries.next().expect("a table asks for each position's entry once, in turn");
    let table = match kind {
        Kind::Outcomes => Table::of(positions, |_| next() != 0),
        Kind::Draws => Table::of(positions, |_| label(next())),
        Kind::Grundy => Table::of(positions, |_| Nimber(next() as u64)),
        Kind::Numbers | Kind::Scores => Table::of(positions, |_| next()),
    };
    table.guess_with_effort(effort)
}

fn label(outcome: i128) -> Label {
    [Label::Lose(0), Label::Win(0), Label::Draw][outcome as usize]
}
