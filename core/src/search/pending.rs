//! The options that a pruned search has listed and not settled, for all its path in one stack.

use super::error::SolveError;
use super::exhaustive::Record;
use super::knowledge::{Knowledge, Question, WIDTH};
use super::listing::Listing;
use super::memo::Memo;
use std::hash::Hash;
use std::ops::Range;

pub(super) struct Pending<P> {
    options: Vec<OpenOption>,
    parts: Vec<Part<P>>,
    /// How many options it has ever listed that split, or of which more was asked than who wins.
    pub work: u64,
}

struct OpenOption {
    /// The sum of the components whose values were known when it was listed.
    known_sum: u32,
    /// The other components, the largest last.
    parts: Range<u32>,
    /// Where the parts of its whole list begin.
    list_start: u32,
    /// A guess at the work of settling it.
    cost: u32,
}

/// A position goes into the memo only when it is searched, which most never are.
enum Part<P> {
    Held(u32),
    New(P),
}

/// Whether an option has the value that is sought.
pub(super) enum Verdict {
    /// It has this value, which may be another.
    Has(u32),
    Lacks,
    /// That depends on the answer for this part.
    Needs(usize, Question),
}

impl<P: Clone + Eq + Hash> Pending<P> {
    pub fn new() -> Self {
        Self { options: Vec::new(), parts: Vec::new(), work: 0 }
    }

    pub fn len(&self) -> usize {
        self.options.len()
    }

    /// Drops the lists from the one that begins at `first`.
    #[inline]
    pub fn truncate(&mut self, first: usize) {
        if let Some(option) = self.options.get(first) {
            self.parts.truncate(option.list_start as usize);
            self.options.truncate(first);
        }
    }

    /// Adds the open options of a position, and returns what the others tell of it. It stops once
    /// that answers `question`.
    #[inline]
    pub fn list(
        &mut self,
        game: &mut impl Listing<P>,
        memo: &Memo<P, Knowledge>,
        id: usize,
        question: Question,
    ) -> Result<Knowledge, SolveError<P>> {
        let (mut known, list_start) = (memo.records[id], self.parts.len() as u32);
        let mut room = Ok(());
        game.list(memo.position(id), &mut |components| {
            self.work += u64::from(components.len() > 1 || question != Question::Is(0));
            let (mut known_sum, start) = (0, self.parts.len() as u32);
            for component in components {
                let Some(id) = memo.find(component) else {
                    self.parts.push(Part::New(component.clone()));
                    continue;
                };
                let record = memo.records[id];
                match record.value() {
                    Some(value) => known_sum ^= value,
                    // A won position is of no use to one who seeks a lost one.
                    None if components.len() == 1
                        && question == Question::Is(0)
                        && !record.allows(0) =>
                    {
                        return false;
                    }
                    None => self.parts.push(Part::Held(id as u32)),
                }
            }
            let parts = start..self.parts.len() as u32;
            if parts.is_empty() {
                known.rule_out(known_sum);
                return question.is_answered_by(known);
            }
            self.options.push(OpenOption { known_sum, parts, list_start, cost: 0 });
            room = memo.make_room(&mut self.options).and(memo.make_room(&mut self.parts));
            room.is_err()
        })?;
        room.map(|()| known)
    }

    /// Puts the smallest of the options from `first` on first.
    pub fn sort_by_size(
        &mut self,
        first: usize,
        game: &impl Listing<P>,
        memo: &Memo<P, Knowledge>,
    ) {
        for option in first..self.len() {
            self.options[option].cost = self.measure(option, game, memo);
        }
        self.sort_by_cost(first);
    }

    /// Lists the replies to each option from `first` on, and puts first the one whose replies look
    /// the cheapest to refute. On Cram 5x8 that leaves a quarter of the positions.
    pub fn sort_by_replies(
        &mut self,
        first: usize,
        sought: u32,
        game: &mut impl Listing<P>,
        memo: &mut Memo<P, Knowledge>,
    ) -> Result<(), SolveError<P>> {
        for option in first..self.len() {
            self.options[option].cost = match self.examine(option, sought, memo) {
                Verdict::Needs(part, question @ Question::Is(_)) => {
                    let id = self.intern(part, memo)?;
                    self.cost_of_replies(id, question, game, memo)?
                }
                // It is settled, or waits only for a smaller part.
                _ => 0,
            };
        }
        self.sort_by_cost(first);
        Ok(())
    }

    /// The sum of the measures of the replies that are still open.
    fn cost_of_replies(
        &mut self,
        id: usize,
        question: Question,
        game: &mut impl Listing<P>,
        memo: &mut Memo<P, Knowledge>,
    ) -> Result<u32, SolveError<P>> {
        let first = self.len();
        let known = self.list(game, memo, id, question)?;
        memo.records[id] = known;
        let mut cost = 0_u32;
        if !question.is_answered_by(known) {
            for reply in first..self.len() {
                if let Verdict::Needs(..) = self.examine(reply, question.sought(known), memo) {
                    cost = cost.saturating_add(self.measure(reply, game, memo));
                }
            }
        }
        self.truncate(first);
        Ok(cost)
    }

    /// The sum of the squared sizes of an option's parts, so that a split counts as cheap. It puts
    /// the largest part last.
    #[inline]
    fn measure(&mut self, option: usize, game: &impl Listing<P>, memo: &Memo<P, Knowledge>) -> u32 {
        let Range { start, end } = self.options[option].parts;
        let parts = &mut self.parts[start as usize..end as usize];
        let (mut total, mut largest) = (0_u32, (0, 0));
        for (index, part) in parts.iter().enumerate() {
            let position = match part {
                Part::Held(id) => memo.position(*id as usize),
                Part::New(position) => position,
            };
            let size = game.size(position).unwrap_or(0);
            total = total.saturating_add(size.saturating_pow(2));
            largest = largest.max((size, index));
        }
        parts.swap(largest.1, parts.len() - 1);
        total
    }

    /// Equals keep the order of the rules.
    fn sort_by_cost(&mut self, first: usize) {
        self.options[first..].sort_unstable_by_key(|option| {
            u64::from(option.cost) << 32 | u64::from(option.parts.start)
        });
    }

    /// Of several open components, all but the last need their values. For `WIDTH`, all do.
    #[inline]
    pub fn examine(&mut self, option: usize, sought: u32, memo: &Memo<P, Knowledge>) -> Verdict {
        let OpenOption { known_sum: mut sum, ref parts, .. } = self.options[option];
        let mut open = None;
        for index in parts.start as usize..parts.end as usize {
            let known = self.parts[index].look_up(memo);
            match (known.value(), open) {
                (Some(value), _) => sum ^= value,
                (None, None) => open = Some((index, known)),
                (None, Some((smaller, _))) => return Verdict::Needs(smaller, Question::Value),
            }
        }
        match open {
            None => Verdict::Has(sum),
            Some((last, _)) if sought == WIDTH => Verdict::Needs(last, Question::Value),
            Some((last, known)) if known.allows(sought ^ sum) => {
                Verdict::Needs(last, Question::Is(sought ^ sum))
            }
            Some(_) => Verdict::Lacks,
        }
    }

    /// The number of a part that has just been examined.
    #[inline]
    pub fn intern(
        &mut self,
        part: usize,
        memo: &mut Memo<P, Knowledge>,
    ) -> Result<usize, SolveError<P>> {
        let id = match std::mem::replace(&mut self.parts[part], Part::Held(0)) {
            Part::Held(id) => id as usize,
            Part::New(position) => memo.add(position)?,
        };
        self.parts[part] = Part::Held(id as u32);
        Ok(id)
    }
}

impl<P: Clone + Eq + Hash> Part<P> {
    /// The search of another option may have met it since it was listed.
    #[inline]
    fn look_up(&mut self, memo: &Memo<P, Knowledge>) -> Knowledge {
        let id = match self {
            Self::Held(id) => Some(*id as usize),
            Self::New(position) => memo.find(position),
        };
        let Some(id) = id else { return Knowledge::default() };
        *self = Self::Held(id as u32);
        memo.records[id]
    }
}
