//! Solves the game of an [`Oracle`].

use super::memo::{Law, Memo, Stop};
use super::sums::{moves_of_sum, packed, unpacked};
use crate::pattern::contents::{Contents, Positions};
use crate::pattern::data::Shape;
use crate::pattern::entry::{Entries, Kind};
use crate::pattern::names::Names;
use crate::pattern::oracle::{Entry, Function, Move, Oracle, Replies, RulesError, Signature};
use crate::pattern::table::Table;
use std::collections::HashMap;
use std::fmt::{self, Debug};
use std::time::Instant;

/// The most positions that are solved together, and lost together if time runs out.
const LARGEST_BATCH: usize = 256;

/// The most candidates for a table, legal or not.
const LARGEST_TABLE: usize = 1 << 22;

/// The longest list in a table up to a bound.
const LONGEST_LISTED: usize = 4;

/// Play that has made a position larger by so much seems never to end.
const ENDLESS_GROWTH: u128 = 500;

/// Solves the game of an [`Oracle`], and remembers what it has solved.
///
/// An entry is of the solver's [`kind`](Self::kind). Nothing recurses, and a search stops at its
/// deadline or at about four million positions. The positions that it is given must be legal.
pub struct Solver<'a> {
    pub(super) oracle: &'a mut dyn Oracle,
    singles: Memo,
    /// For the sums that are no XOR of their parts.
    sums: Memo,
    /// The moves of the parts of those sums.
    parts: HashMap<Vec<u64>, Vec<Move>>,
    /// Whether a brute force gives bools, once it has answered.
    gives_winners: Option<bool>,
    /// How many positions and moves the rules have been asked for.
    pub(super) work: u64,
    /// The position on the way to which the last search stopped.
    farthest: Vec<u64>,
}

impl Debug for Solver<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.debug_struct("Solver").field("kind", &self.kind()).finish_non_exhaustive()
    }
}

/// When a search must stop.
#[derive(Clone, Copy)]
pub(super) struct Limit {
    pub deadline: Instant,
    /// The [`Solver::work`] at which it stops.
    pub work: u64,
}

/// A move in a sum of positions.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Choice {
    /// The index of the part that is moved in.
    pub part: usize,
    /// What takes its place.
    pub played: Move,
    /// The entry of the whole sum after the move.
    pub entry: i128,
    /// Whether no move is better.
    pub is_best: bool,
}

impl Limit {
    /// One of `count` equal shares of what is left, once the solver has done so much `work`.
    pub fn share(self, count: usize, work: u64) -> Self {
        let now = Instant::now();
        Self {
            deadline: now + self.deadline.saturating_duration_since(now) / count as u32,
            work: work + self.work.saturating_sub(work) / count as u64,
        }
    }

    pub fn is_reached(self, work: u64) -> bool {
        work >= self.work || Instant::now() > self.deadline
    }
}

impl<'a> Solver<'a> {
    /// A solver for normal play or, if it `is_misere`, for play in which the last to move loses.
    ///
    /// # Errors
    ///
    /// For misère play of scores or of a brute force.
    pub fn new(oracle: &'a mut dyn Oracle, is_misere: bool) -> Result<Self, RulesError> {
        let function = oracle.signature().function;
        let kind = match (function, is_misere) {
            (Function::Moves | Function::Splits, false) => Kind::Values,
            (Function::Moves | Function::Splits, true) => Kind::Outcomes,
            (_, false) => Kind::Numbers,
            (_, true) => {
                let why = "misère play needs `moves` or `splits`; other rules say who wins";
                return Err(RulesError(why.to_owned()));
            }
        };
        let law = Law { kind, is_misere };
        Ok(Self {
            oracle,
            singles: Memo::new(law, function == Function::Moves),
            sums: Memo::new(law, function == Function::Moves || is_misere),
            parts: HashMap::new(),
            gives_winners: None,
            work: 0,
            farthest: Vec::new(),
        })
    }

    /// The rules.
    pub fn oracle(&mut self) -> &mut dyn Oracle {
        self.oracle
    }

    /// What the rules define.
    pub fn signature(&self) -> &Signature {
        self.oracle.signature()
    }

    /// What the entries mean. Ask after solving: they become labels once play is found to cycle,
    /// and a brute force shows its kind by answering.
    pub fn kind(&self) -> Kind {
        self.law().kind
    }

    pub(super) fn law(&self) -> Law {
        if self.splits_in_misere() { self.sums.law } else { self.singles.law }
    }

    pub(super) fn splits_in_misere(&self) -> bool {
        self.singles.law.is_misere && self.signature().function == Function::Splits
    }

    /// The entry of the sum of `parts`, which may be one position.
    ///
    /// # Errors
    ///
    /// If the rules fail, or cannot be solved within the limits. If scores or the values of splits
    /// meet a cycle. For a sum of positions of a brute force.
    pub fn entry(&mut self, parts: &[Vec<u64>], deadline: Instant) -> Result<i128, RulesError> {
        Ok(self.solved(parts, deadline)?.0)
    }

    /// Every move in the sum of `parts`, the best first. Playing the first always wins a won game,
    /// even if play can cycle.
    ///
    /// # Errors
    ///
    /// As for [`entry`](Self::entry), and for any brute force.
    pub fn choices(&mut self, parts: &[Vec<u64>], deadline: Instant) -> Replies<Choice> {
        if self.signature().function == Function::Answer {
            return Err(RulesError("`answer` does not say what the moves are".to_owned()));
        }
        self.entry(parts, deadline)?;
        let mut choices = Vec::new();
        for (part, position) in parts.iter().enumerate() {
            let moves = self.oracle.moves(std::slice::from_ref(position), deadline)?.pop();
            for played in moves.ok_or_else(|| self.unsolved(position))? {
                let left = [&parts[..part], &played.parts, &parts[part + 1..]].concat();
                let (entry, turn) = self.solved(&left, deadline)?;
                let loss = match self.kind() {
                    Kind::Numbers => entry.saturating_sub(played.gain),
                    Kind::Labels => [0, 2, 1][entry as usize],
                    _ => entry.min(1),
                };
                let turn = if self.kind() == Kind::Labels { turn } else { 0 };
                choices.push((loss, turn, Choice { part, played, entry, is_best: false }));
            }
        }
        choices.sort_by_key(|&(loss, turn, _)| (loss, turn));
        let least = choices.first().map_or(0, |choice| choice.0);
        Ok(choices
            .into_iter()
            .map(|(loss, _, it)| Choice { is_best: loss == least, ..it })
            .collect())
    }

    /// The table of those of `positions` that are legal. Give the smallest first.
    ///
    /// # Errors
    ///
    /// As for [`entry`](Self::entry).
    pub fn table(
        &mut self,
        positions: Vec<Vec<u64>>,
        deadline: Instant,
    ) -> Result<Table<Vec<u64>>, RulesError> {
        let (legal, true) = self.legal(positions, deadline)? else {
            return Err(RulesError("`legal` did not answer within the limit of time".to_owned()));
        };
        let entries = self.entries(&legal, Limit { deadline, work: u64::MAX })?;
        if let Some(position) = legal.get(entries.len()) {
            return Err(self.unsolved(position));
        }
        Ok(Table::of_contents(self.contents(legal, &entries).0))
    }

    /// The table of the legal positions whose numbers are at most `bound`. A list has up to four
    /// numbers, and a string up to `bound` letters.
    ///
    /// # Errors
    ///
    /// As for [`entry`](Self::entry), and if there are over 2^22 such positions, legal or not.
    pub fn table_up_to(
        &mut self,
        bound: u64,
        deadline: Instant,
    ) -> Result<Table<Vec<u64>>, RulesError> {
        let Signature { shape, ref alphabet, largest, .. } = *self.signature();
        let (lengths, most) = match (shape, alphabet) {
            (_, Some(letters)) => (0..=bound.min(64) as usize, letters.len().max(1) as u64 - 1),
            (Shape::Numbers(count), _) => (count..=count, bound.min(largest)),
            _ => (shape.parameters()..=LONGEST_LISTED, bound.min(largest)),
        };
        let lengths = lengths.filter(|&length| shape.allows(length));
        let count: f64 = lengths.clone().map(|it| (most as f64 + 1.0).powi(it as i32)).sum();
        if count > LARGEST_TABLE as f64 {
            let why = format!("a table up to {bound} has more than {LARGEST_TABLE} positions");
            return Err(RulesError(why));
        }
        let positions = lengths.flat_map(|it| crate::small::lists(it..=it, 0..=most)).collect();
        self.table(positions, deadline)
    }

    /// A table of solved positions, and the index that each of its positions had.
    pub(super) fn contents(
        &self,
        positions: Vec<Vec<u64>>,
        entries: &[i128],
    ) -> (Contents, Vec<usize>) {
        let shape = self.signature().shape;
        let (positions, order) = Positions::sorted(shape, positions, &|_, _| {});
        let entries = Entries::new(&mut order.iter().map(|&index| entries[index]));
        let mut names = self.names();
        names.features.clear();
        (Contents { names, ..Contents::new(self.kind(), shape, positions, entries) }, order)
    }

    pub(super) fn names(&self) -> Names {
        let signature = self.signature();
        let mut names = Names::of(signature.shape);
        names.adopt(&signature.names);
        names.features.clone_from(&signature.features);
        names.alphabet.clone_from(&signature.alphabet);
        names
    }

    /// The entries of as many of the first `positions` as the limit allows.
    pub(super) fn entries(&mut self, positions: &[Vec<u64>], limit: Limit) -> Replies<i128> {
        let (mut entries, mut size, kind) = (Vec::new(), 1, self.kind());
        while entries.len() < positions.len() {
            let batch = &positions[entries.len()..positions.len().min(entries.len() + size)];
            let wanted = entries.len() + batch.len();
            if self.splits_in_misere() {
                let sums = Vec::from_iter(batch.iter().map(|it| packed(vec![it])));
                self.solve_sums(&sums, limit)?;
                entries.extend(sums.iter().map_while(|sum| Some(self.sums.get(sum)?.0)));
            } else {
                self.solve_singles(batch, limit)?;
                entries.extend(batch.iter().map_while(|it| Some(self.singles.get(it)?.0)));
            }
            if entries.len() < wanted {
                break;
            }
            size = LARGEST_BATCH.min(2 * size);
        }
        if kind == Kind::Values && self.kind() == Kind::Labels {
            // Those that were solved before the first cycle are still Grundy values.
            return self.entries(&positions[..entries.len()], limit);
        }
        Ok(entries)
    }

    /// The entry of a position that has been solved.
    pub(super) fn known(&self, position: &[u64]) -> Option<i128> {
        let solved = match self.splits_in_misere() {
            true => self.sums.get(&packed(vec![&position.to_vec()])),
            false => self.singles.get(position),
        };
        Some(solved?.0)
    }

    /// Up to `count` of the solved positions from the `cursor` on, which it moves past them.
    pub(super) fn solved_from(&self, cursor: &mut usize, count: usize) -> Vec<(Vec<u64>, i128)> {
        let are_sums = self.splits_in_misere();
        let solved = if are_sums { &self.sums } else { &self.singles }.solved(*cursor);
        let singles = solved.inspect(|_| *cursor += 1).filter_map(|(position, entry)| {
            let mut parts = if are_sums { unpacked(position) } else { vec![position.to_vec()] };
            Some((parts.pop().filter(|_| parts.is_empty())?, entry))
        });
        singles.take(count).collect()
    }

    /// Those of `positions` that are known to be legal by the deadline, and whether all were asked.
    pub(super) fn legal(
        &mut self,
        positions: Vec<Vec<u64>>,
        deadline: Instant,
    ) -> Result<(Vec<Vec<u64>>, bool), RulesError> {
        let verdicts = in_full(&positions, |rest| self.oracle.legal(rest, deadline))?;
        let is_whole = verdicts.len() == positions.len();
        let legal = positions.into_iter().zip(verdicts).filter(|it| it.1).map(|it| it.0);
        Ok((legal.collect(), is_whole))
    }

    /// Whether the last search stopped because play from `position` seems never to end.
    pub(super) fn is_endless(&self, position: &[u64]) -> bool {
        size(&self.farthest) > size(position) + ENDLESS_GROWTH
    }

    /// Why the last search did not solve `position`.
    pub(super) fn unsolved(&self, position: &[u64]) -> RulesError {
        let [start, far] = [position, &self.farthest].map(|it| self.signature().spelled(it));
        RulesError(if self.is_endless(position) {
            format!(
                "play from {start} seems never to end: it has reached {far:.60}, and goes on; \
                 bound the positions with `legal`"
            )
        } else if let Some(why) = self.oracle.shortfall() {
            format!("the rules could not solve {start}: {why}")
        } else {
            format!("the rules could not solve {start} within the limits of time and memory")
        })
    }

    fn solved(
        &mut self,
        parts: &[Vec<u64>],
        deadline: Instant,
    ) -> Result<(i128, usize), RulesError> {
        let limit = Limit { deadline, work: u64::MAX };
        if self.signature().function == Function::Answer && parts.len() != 1 {
            return Err(RulesError("`answer` says nothing of a sum of positions".to_owned()));
        }
        let entries = self.entries(parts, limit)?;
        if let Some(part) = parts.get(entries.len()) {
            return Err(self.unsolved(part));
        }
        if self.kind() == Kind::Values {
            return Ok((entries.iter().fold(0, |sum, value| sum ^ value), 0));
        }
        let solved = if parts.len() == 1 && !self.splits_in_misere() {
            self.singles.get(&parts[0])
        } else {
            let sum = [packed(parts.iter().collect())];
            if self.kind() == Kind::Labels && self.sums.law.kind != Kind::Labels {
                self.sums = Memo::new(self.law(), true);
            }
            self.solve_sums(&sum, limit)?;
            self.sums.get(&sum[0])
        };
        let why = "the sum could not be solved within the limits of time and memory";
        solved.ok_or_else(|| RulesError(why.to_owned()))
    }

    fn solve_singles(&mut self, positions: &[Vec<u64>], limit: Limit) -> Result<(), RulesError> {
        if self.signature().function == Function::Answer {
            return self.answer(positions, limit);
        }
        let Self { oracle, work, .. } = self;
        let stop = self.singles.solve(positions, &mut |it| moves(*oracle, it, work, limit))?;
        self.note(stop)
    }

    fn answer(&mut self, positions: &[Vec<u64>], limit: Limit) -> Result<(), RulesError> {
        let unknown = positions.iter().filter(|it| self.singles.get(it).is_none());
        let unknown = Vec::from_iter(unknown.cloned());
        if unknown.is_empty() || limit.is_reached(self.work) {
            return Ok(());
        }
        let answers = in_full(&unknown, |rest| self.oracle.answers(rest, limit.deadline))?;
        self.work += answers.len() as u64;
        for (position, answer) in unknown.iter().zip(answers) {
            let is_bool = matches!(answer, Entry::Wins(_));
            if *self.gives_winners.get_or_insert(is_bool) != is_bool {
                let [here, before] = if is_bool { ["bool", "number"] } else { ["number", "bool"] };
                return Err(RulesError(format!(
                    "`answer` gives a {here} for {}, but a {before} for other positions",
                    self.signature().spelled(position)
                )));
            }
            self.singles.law.kind = if is_bool { Kind::Outcomes } else { Kind::Numbers };
            self.singles.set(position, answer.number());
        }
        Ok(())
    }

    fn solve_sums(&mut self, sums: &[Vec<u64>], limit: Limit) -> Result<(), RulesError> {
        let Self { oracle, work, parts: known, .. } = self;
        let stop = self.sums.solve(sums, &mut |sums| {
            let sums = Vec::from_iter(sums.iter().map(|sum| unpacked(sum)));
            let new = sums.iter().flatten().filter(|&part| !known.contains_key(part));
            let mut new = Vec::from_iter(new.cloned());
            new.sort_unstable();
            new.dedup();
            let replies = in_full(&new, |rest| moves(*oracle, rest, work, limit))?;
            let is_over = replies.len() < new.len() || limit.is_reached(*work);
            known.extend(new.into_iter().zip(replies));
            let sums = sums.iter().filter(|_| !is_over);
            let replies = Vec::from_iter(sums.map(|sum| moves_of_sum(sum, known)));
            *work += replies.iter().map(|moves| moves.len() as u64).sum::<u64>();
            Ok(replies)
        })?;
        let largest = |sum| unpacked(sum).into_iter().max_by_key(|it| size(it)).unwrap_or_default();
        self.note(stop.as_ref().map(|stop| match stop {
            Stop::Limit(sum) => Stop::Limit(largest(sum)),
            Stop::Cycle(sum) => Stop::Cycle(largest(sum)),
        }))
    }

    fn note(&mut self, stop: Option<Stop>) -> Result<(), RulesError> {
        match stop {
            None => {}
            Some(Stop::Limit(farthest)) => self.farthest = farthest,
            Some(Stop::Cycle(position)) => {
                let entry = if self.kind() == Kind::Numbers { "score" } else { "Grundy value" };
                let position = self.signature().spelled(&position);
                let why = format!("play can return to {position}, so it has no {entry}");
                return Err(RulesError(why));
            }
        }
        Ok(())
    }
}

/// What orders positions from the smallest up.
pub(super) fn size(position: &[u64]) -> u128 {
    position.iter().map(|&number| u128::from(number) + 1).sum()
}

/// Asks again after each short reply, until there is none.
pub(super) fn in_full<T>(
    positions: &[Vec<u64>],
    mut ask: impl FnMut(&[Vec<u64>]) -> Replies<T>,
) -> Replies<T> {
    let mut replies = Vec::new();
    while replies.len() < positions.len() {
        let more = ask(&positions[replies.len()..])?;
        if more.is_empty() {
            break;
        }
        replies.extend(more);
    }
    Ok(replies)
}

/// The moves of the first of `positions`, which count as work.
pub(super) fn moves(
    oracle: &mut dyn Oracle,
    positions: &[Vec<u64>],
    work: &mut u64,
    limit: Limit,
) -> Replies<Vec<Move>> {
    if limit.is_reached(*work) {
        return Ok(Vec::new());
    }
    let replies = oracle.moves(positions, limit.deadline)?;
    *work += replies.iter().map(|moves| moves.len() as u64 + 1).sum::<u64>();
    Ok(replies)
}
