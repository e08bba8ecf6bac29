//! The positions that a search has met, and the law that gives each its entry.

use crate::pattern::entry::{DRAW, Kind};
use crate::pattern::oracle::{Move, Replies, RulesError};
use sg_core::retrograde::{self, Label};
use std::collections::HashMap;
use std::rc::Rc;

/// With these limits a search takes under a gigabyte.
const MOST_POSITIONS: usize = 1 << 22;
const MOST_OPEN_PARTS: usize = 1 << 26;

/// The rules are asked for about so many moves at once.
const MOVES_A_QUESTION: usize = 20_000;

/// It follows the parts that one move leaves.
const END: u32 = u32::MAX;

/// How the entry of a position follows from those of its options.
#[derive(Clone, Copy)]
pub struct Law {
    pub kind: Kind,
    pub is_misere: bool,
}

impl Law {
    /// Each option is what the move gains, and the entry of what it leaves.
    pub fn entry(self, options: &[(i128, i128)]) -> i128 {
        let leaves = |entry| options.iter().any(|option| option.1 == entry);
        match self.kind {
            Kind::Numbers => {
                options.iter().map(|(gain, lead)| gain.saturating_sub(*lead)).max().unwrap_or(0)
            }
            Kind::Values => {
                let values = options.iter().filter_map(|option| u64::try_from(option.1).ok());
                sg_core::mex(values).into()
            }
            _ if options.is_empty() => self.is_misere.into(),
            _ if leaves(0) => 1,
            _ if leaves(DRAW) => DRAW,
            _ => 0,
        }
    }
}

enum State {
    Unasked,
    Open(Box<Moves>),
    /// Positions are counted as they are solved, so a winner who moves to an earlier one gets on.
    Solved {
        entry: i128,
        turn: usize,
    },
}

struct Moves {
    parts: Vec<u32>,
    /// Empty if all are 0.
    gains: Vec<i128>,
}

/// Why a search stopped early.
pub enum Stop {
    /// The limits were reached, on the way to this position.
    Limit(Vec<u64>),
    /// Play can return to this position.
    Cycle(Vec<u64>),
}

/// Gives the moves of the first of some positions, or of none if it is time to stop.
pub type Ask<'a> = &'a mut dyn FnMut(&[Vec<u64>]) -> Replies<Vec<Move>>;

/// How many positions to ask about, after a `batch` has had these `replies`.
pub fn next_batch(batch: usize, replies: &[Vec<Move>]) -> usize {
    let most = replies.iter().map(Vec::len).max().unwrap_or(0);
    (MOVES_A_QUESTION / (most + 1)).clamp(1, 8 * batch).min(1024)
}

pub struct Memo {
    pub law: Law,
    may_cycle: bool,
    indices: HashMap<Rc<[u64]>, u32>,
    positions: Vec<Rc<[u64]>>,
    states: Vec<State>,
    /// The last walk that met each position.
    walks: Vec<u32>,
    walk: u32,
    /// In the order in which they were solved.
    solved: Vec<u32>,
    open_parts: usize,
}

impl Memo {
    /// If it `may_cycle`, the first cycle turns its entries into labels.
    pub fn new(law: Law, may_cycle: bool) -> Self {
        Self {
            law,
            may_cycle,
            indices: HashMap::new(),
            positions: Vec::new(),
            states: Vec::new(),
            walks: Vec::new(),
            walk: 0,
            solved: Vec::new(),
            open_parts: 0,
        }
    }

    /// The entry of a solved position, and how many were solved before it.
    pub fn get(&self, position: &[u64]) -> Option<(i128, usize)> {
        match self.states[*self.indices.get(position)? as usize] {
            State::Solved { entry, turn } => Some((entry, turn)),
            _ => None,
        }
    }

    /// The solved positions with their entries, but for the first `skipped`.
    pub fn solved(&self, skipped: usize) -> impl ExactSizeIterator<Item = (&[u64], i128)> {
        self.solved[skipped..].iter().map(|&index| {
            (&*self.positions[index as usize], self.entry(index).expect("it is solved"))
        })
    }

    pub fn set(&mut self, position: &[u64], entry: i128) {
        let index = self.index(position);
        self.close(index, entry);
    }

    /// Solves all of `positions`, unless it stops.
    pub fn solve(&mut self, positions: &[Vec<u64>], ask: Ask) -> Result<Option<Stop>, RulesError> {
        if self.is_full() {
            let mut only_solved = Self::new(self.law, self.may_cycle);
            self.solved(0).for_each(|(position, entry)| only_solved.set(position, entry));
            *self = only_solved;
        }
        let roots = Vec::from_iter(positions.iter().map(|position| self.index(position)));
        self.walk += 1;
        let mut reached = Vec::new();
        roots.iter().for_each(|&root| self.meet(root, &mut reached));
        let (mut done, mut batch) = (0, 4);
        while done < reached.len() {
            let next = reached[done..].iter().take(batch).copied();
            let unasked = Vec::from_iter(next.filter(|&it| self.is_unasked(it)));
            if !unasked.is_empty() {
                let asked = Vec::from_iter(unasked.iter().map(|&it| self.numbers(it)));
                let replies = if self.is_full() { Vec::new() } else { ask(&asked)? };
                if replies.is_empty() {
                    return Ok(Some(Stop::Limit(self.numbers(reached[reached.len() - 1]))));
                }
                batch = next_batch(batch, &replies);
                unasked.into_iter().zip(replies).for_each(|(it, moves)| self.open(it, &moves));
            }
            while let Some(&index) = reached.get(done).filter(|&&it| !self.is_unasked(it)) {
                for part in self.parts(index).to_vec().into_iter().filter(|&it| it != END) {
                    self.meet(part, &mut reached);
                }
                done += 1;
            }
        }
        if self.law.kind != Kind::Labels {
            let Some(repeated) = self.close_in_depth(&roots) else { return Ok(None) };
            if !self.may_cycle {
                return Ok(Some(Stop::Cycle(self.numbers(repeated))));
            }
            self.law.kind = Kind::Labels;
            for state in &mut self.states {
                if let State::Solved { entry, .. } = state {
                    *entry = (*entry).min(1);
                }
            }
        }
        self.label(reached);
        Ok(None)
    }

    fn is_full(&self) -> bool {
        self.positions.len() > MOST_POSITIONS || self.open_parts > MOST_OPEN_PARTS
    }

    fn index(&mut self, position: &[u64]) -> u32 {
        if let Some(&index) = self.indices.get(position) {
            return index;
        }
        let (index, position) = (self.positions.len() as u32, Rc::<[u64]>::from(position));
        self.indices.insert(position.clone(), index);
        self.positions.push(position);
        self.states.push(State::Unasked);
        self.walks.push(0);
        index
    }

    fn numbers(&self, index: u32) -> Vec<u64> {
        self.positions[index as usize].to_vec()
    }

    fn is_unasked(&self, index: u32) -> bool {
        matches!(self.states[index as usize], State::Unasked)
    }

    fn entry(&self, index: u32) -> Option<i128> {
        match self.states[index as usize] {
            State::Solved { entry, .. } => Some(entry),
            _ => None,
        }
    }

    fn parts(&self, index: u32) -> &[u32] {
        match &self.states[index as usize] {
            State::Open(moves) => &moves.parts,
            _ => &[],
        }
    }

    fn meet(&mut self, index: u32, reached: &mut Vec<u32>) {
        if self.entry(index).is_none() && self.walks[index as usize] != self.walk {
            self.walks[index as usize] = self.walk;
            reached.push(index);
        }
    }

    fn open(&mut self, index: u32, moves: &[Move]) {
        let mut parts = Vec::with_capacity(2 * moves.len());
        for played in moves {
            parts.extend(played.parts.iter().map(|part| self.index(part)));
            parts.push(END);
        }
        let has_gains = moves.iter().any(|played| played.gain != 0);
        let gains = moves.iter().filter(|_| has_gains).map(|played| played.gain).collect();
        self.open_parts += parts.len();
        self.states[index as usize] = State::Open(Box::new(Moves { parts, gains }));
    }

    fn close(&mut self, index: u32, entry: i128) {
        self.open_parts -= self.parts(index).len();
        self.states[index as usize] = State::Solved { entry, turn: self.solved.len() };
        self.solved.push(index);
    }

    /// Solves each position after its options, until it finds one that play can return to.
    fn close_in_depth(&mut self, roots: &[u32]) -> Option<u32> {
        self.walk += 1;
        let mut options = Vec::new();
        for &root in roots {
            let mut path = vec![(root, 0)];
            while let Some((index, seen)) = path.pop() {
                self.walks[index as usize] = self.walk;
                let State::Open(moves) = &self.states[index as usize] else { continue };
                let is_open = |&part: &u32| part != END && self.entry(part).is_none();
                if let Some(skipped) = moves.parts[seen..].iter().position(is_open) {
                    let part = moves.parts[seen + skipped];
                    if self.walks[part as usize] == self.walk {
                        return Some(part);
                    }
                    path.extend([(index, seen + skipped), (part, 0)]);
                    continue;
                }
                options.clear();
                let mut sum = 0;
                for &part in &moves.parts {
                    if part == END {
                        let gain = moves.gains.get(options.len()).copied().unwrap_or(0);
                        options.push((gain, std::mem::take(&mut sum)));
                    } else {
                        sum ^= self.entry(part).expect("its options are solved");
                    }
                }
                self.close(index, self.law.entry(&options));
            }
        }
        None
    }

    /// Solves positions whose options are all among them or solved. `END` stands for a lost position.
    fn label(&mut self, mut open: Vec<u32>) {
        open.retain(|&index| self.entry(index).is_none());
        let solution = retrograde::solve(open.iter().copied(), |&index| {
            if index == END {
                return Vec::new();
            }
            match self.entry(index) {
                Some(0) => Vec::new(),
                Some(DRAW) => vec![index],
                Some(_) => vec![END],
                None if self.law.is_misere && self.parts(index).is_empty() => vec![END],
                None => self.parts(index).iter().copied().filter(|&part| part != END).collect(),
            }
        });
        let mut labels = Vec::from_iter(open.iter().map(|&index| match solution.label(&index) {
            Label::Lose(moves) => (moves, index, 0),
            Label::Win(moves) => (moves, index, 1),
            Label::Draw => (0, index, DRAW),
        }));
        labels.sort_unstable();
        labels.into_iter().for_each(|(_, index, entry)| self.close(index, entry));
    }
}
