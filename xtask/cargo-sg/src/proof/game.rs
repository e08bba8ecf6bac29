//! A game as terms, and its moves from a known position.

use super::term::{Op, Point, Sum, Term, any, number};
use itertools::Itertools;
use std::fmt::Display;
use std::ops::ControlFlow;

pub struct Game {
    pub position: Vec<Term>,
    /// The greatest that each number can be, in Rust.
    pub largest: Vec<Option<i128>>,
    pub legal: Term,
    pub moves: Vec<Move>,
    pub hazards: Vec<Hazard>,
    /// How many variables there are, counting the position's numbers and the choices.
    pub variables: usize,
}

/// A move for all the choices that meet the guard, which also says that what is left is legal.
#[derive(Clone)]
pub struct Move {
    pub choices: Vec<Term>,
    pub guard: Term,
    /// The positions that it leaves. Only a split leaves other than one.
    pub parts: Vec<Vec<Term>>,
}

pub struct Formula {
    pub term: Term,
    pub hazards: Vec<Hazard>,
}

/// A way in which the code would stop, or do something other than its terms say.
#[derive(Clone)]
pub struct Hazard {
    pub when: Term,
    pub line: usize,
    pub what: &'static str,
}

impl Hazard {
    pub fn only_if(&self, condition: &Term) -> Self {
        Self { when: condition.and(&self.when), ..*self }
    }
}

impl Game {
    /// A position, with room for every choice and for one variable more.
    pub fn point(&self, position: impl IntoIterator<Item = i128>) -> Point {
        position.into_iter().pad_using(self.variables + 1, |_| 0).collect()
    }

    /// The position's numbers as the running rules take them, if they fit.
    pub fn numbers(&self, point: &Point) -> Option<Vec<u64>> {
        point[..self.position.len()].iter().map(|&it| it.try_into().ok()).collect()
    }

    pub fn spelled(&self, point: &Point) -> String {
        tuple(&point[..self.position.len()])
    }

    /// The nodes of all its moves.
    pub fn size(&self) -> usize {
        let terms = self.moves.iter().flat_map(|it| it.parts.iter().flatten().chain([&it.guard]));
        terms.fold(0, |size, term| term.size.saturating_add(size))
    }

    /// Whether some move meets a condition, for some values of its choices.
    pub fn some_move(&self, condition: impl Fn(&Move) -> Term) -> Term {
        any(self.moves.iter().map(|it| it.guard.and(&condition(it))))
    }

    /// The greatest number that the rules mention.
    pub fn largest_constant(&self) -> i128 {
        self.some_move(|_| self.legal.clone()).largest_constant()
    }
}

/// One number is bare, and several stand in brackets.
pub fn tuple(numbers: &[impl Display]) -> String {
    let list = numbers.iter().join(", ");
    if numbers.len() == 1 { list } else { format!("({list})") }
}

/// Lists the choices that meet a move's guard.
pub struct Enumerator {
    /// What the guard says before any choice is made.
    opening: Vec<Term>,
    levels: Vec<Level>,
}

/// What the guard says of one choice, once the earlier ones are made.
#[derive(Default)]
struct Level {
    index: usize,
    lows: Vec<Term>,
    highs: Vec<Term>,
    conditions: Vec<Term>,
}

impl Enumerator {
    pub fn new(of: &Move) -> Self {
        let mut opening = of.guard.conjuncts().to_vec();
        let mut levels = Vec::new();
        for choice in of.choices.iter().rev() {
            let mut level = Level { index: choice.index().unwrap_or_default(), ..Level::default() };
            level.lows.push(choice.operands[0].clone());
            level.highs.push(choice.operands[1].clone());
            let alone = std::slice::from_ref(choice);
            for condition in opening.extract_if(.., |condition| condition.mentions(alone)) {
                level.narrow(choice, &condition);
                level.conditions.push(condition);
            }
            levels.insert(0, level);
        }
        Self { opening, levels }
    }

    /// Calls `visit` with each solution. It breaks if that does, or when the steps run out.
    pub fn each(
        &self,
        point: &mut Point,
        steps: &mut usize,
        visit: &mut dyn FnMut(&Point) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        if !self.opening.iter().all(|condition| condition.holds_at(point)) {
            return ControlFlow::Continue(());
        }
        each(&self.levels, point, steps, visit)
    }
}

fn each(
    levels: &[Level],
    point: &mut Point,
    steps: &mut usize,
    visit: &mut dyn FnMut(&Point) -> ControlFlow<()>,
) -> ControlFlow<()> {
    let Some((level, later)) = levels.split_first() else { return visit(point) };
    let ends = |ends: &[Term]| ends.iter().filter_map(|end| end.at(point)).collect_vec();
    let (lows, highs) = (ends(&level.lows), ends(&level.highs));
    let Some((&low, &high)) = lows.iter().max().zip(highs.iter().min()) else {
        return ControlFlow::Break(());
    };
    for value in low..=high {
        if *steps == 0 {
            return ControlFlow::Break(());
        }
        *steps -= 1;
        point[level.index] = value;
        if level.conditions.iter().all(|condition| condition.holds_at(point)) {
            each(later, point, steps, visit)?;
        }
    }
    ControlFlow::Continue(())
}

impl Level {
    /// A comparison that is linear in the choice shortens its range.
    fn narrow(&mut self, choice: &Term, condition: &Term) -> Option<()> {
        let (Op::AtMost | Op::Equal, [left, right]) = (condition.op, &condition.operands[..])
        else {
            return None;
        };
        let difference = left.minus(right);
        let (factor, _) =
            Sum::of(&difference)?.multiples.into_iter().find(|(_, it)| it == choice)?;
        let rest = difference.minus(&choice.times(factor));
        if rest.mentions(std::slice::from_ref(choice)) {
            return None;
        }
        let divisor = number(factor.checked_abs()?);
        let bound = rest.times(-factor.signum()).with(Op::Div, &divisor);
        if factor > 0 || condition.op == Op::Equal {
            self.highs.push(bound.clone());
        }
        if factor < 0 || condition.op == Op::Equal {
            self.lows.push(bound);
        }
        Some(())
    }
}
