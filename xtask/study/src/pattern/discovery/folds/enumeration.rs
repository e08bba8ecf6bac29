//! Every fold of a sample's lists, cheapest first, and one for each result.

use super::fold::Fold;
use super::layout::Layout;
use super::reduction::Reduction;
use super::step::Step;
use super::vocabulary::{Stage, vocabulary};
use crate::pattern::data::Point;
use crate::pattern::discovery::rows::{Column, ROWS, scrambled};
use crate::pattern::expression::Unary;
use sg_core::internals::Interner;

/// What some steps make of the list of each row.
struct Lists {
    steps: Vec<Step>,
    stage: Stage,
    items: Vec<u64>,
    ends: [usize; ROWS],
}

impl Lists {
    fn row(&self, row: usize) -> &[u64] {
        &self.items[if row == 0 { 0 } else { self.ends[row - 1] }..self.ends[row]]
    }

    fn allows(&self, step: Step, stage: Stage) -> bool {
        match (stage, step) {
            (Stage::LastMap, _) => self.stage == Stage::Choice,
            (Stage::Reorder, _) => self.stage == Stage::View,
            // There are so many of these that they would crowd out the rest.
            (_, Step::Places { modulus: 4.., .. }) => self.stage == Stage::Start,
            _ => self.stage < stage,
        }
    }

    /// On short lists the least of some counts passes for all of them, which is what games turn on.
    fn cost_of(&self, reduction: Reduction) -> u32 {
        let is_of_counts = self.steps.iter().any(|step| matches!(step, Step::Counts | Step::Runs));
        let picks_one = matches!(reduction, Reduction::Min | Reduction::Gcd);
        // To count some places is only a trick on the length.
        let is_of_places = self.steps.iter().any(|step| matches!(step, Step::Places { .. }));
        let is_a_trick = is_of_places && !matches!(reduction, Reduction::Xor | Reduction::Sum);
        // It is 0 on a multiset of pairs, which a count says more plainly.
        let is_obscure = reduction == Reduction::Lead && self.steps.is_empty();
        reduction.cost()
            + 2 * u32::from(is_of_counts && picks_one || is_a_trick)
            + u32::from(is_obscure)
    }

    fn after(&self, step: Step, stage: Stage, wholes: &[&[u64]]) -> Self {
        let mut items = Vec::with_capacity(self.items.len());
        let ends = std::array::from_fn(|row| {
            step.apply(self.row(row), wholes[row], &mut items);
            items.len()
        });
        Self { steps: [&self.steps[..], &[step]].concat(), stage, items, ends }
    }

    fn reduced(&self, reduction: Reduction) -> Option<Column> {
        let mut column = [0; ROWS];
        for (row, value) in column.iter_mut().enumerate() {
            *value = reduction.on(self.row(row)).try_into().ok()?;
        }
        Some(column)
    }
}

pub struct Folds<'a> {
    wholes: Vec<&'a [u64]>,
    layout: Layout,
    steps: Vec<(Stage, u32, Step)>,
    /// By the cost of their steps.
    levels: Vec<Vec<Lists>>,
    seen: Interner<u64>,
    /// How many more items may be made.
    budget: usize,
}

impl<'a> Folds<'a> {
    pub fn new(wholes: Vec<&'a [u64]>, table: &[Point], may_factor: bool, budget: usize) -> Self {
        let mut items = Vec::new();
        let ends = std::array::from_fn(|row| {
            items.extend(wholes[row]);
            items.len()
        });
        let (layout, mut steps) = (Layout::of(table), vocabulary());
        steps.retain(|&(.., step)| may_factor || step != Step::Apply(Unary::PrimeFactors));
        steps.retain(|&(.., step)| layout.suits(step));
        let mut folds =
            Self { wholes, layout, steps, levels: Vec::new(), seen: Interner::new(), budget };
        let start = Lists { steps: Vec::new(), stage: Stage::Start, items, ends };
        // A parameter is no element, so every step starts from the rest.
        let starts = if layout == Layout::ParameterAndMultiset {
            let rest = start.after(Step::DropFirst, Stage::Start, &folds.wholes);
            vec![rest, Lists { stage: Stage::End, ..start }]
        } else {
            vec![start]
        };
        starts.iter().for_each(|start| _ = folds.is_new(start));
        folds.levels.push(starts);
        folds
    }

    /// Calls `visit` with the folds of this cost, which must be one more than the last time.
    pub fn of_cost(&mut self, cost: u32, mut visit: impl FnMut(&dyn Fn() -> Fold, &Column)) {
        if cost > 1 {
            let level = self.next_level();
            self.levels.push(level);
        }
        for (spent, level) in (0..).zip(&self.levels) {
            for reduction in Reduction::ALL {
                for lists in level.iter().filter(|lists| spent + lists.cost_of(reduction) == cost) {
                    let Some(column) = lists.reduced(reduction) else { continue };
                    visit(&|| self.fold(&lists.steps, reduction, cost), &column);
                }
            }
        }
    }

    fn fold(&self, steps: &[Step], reduction: Reduction, cost: u32) -> Fold {
        Fold { steps: self.layout.with_sorting(steps, reduction), reduction, cost, sum_fits: false }
    }

    fn next_level(&mut self) -> Vec<Lists> {
        let mut level = Vec::new();
        for (stage, cost, step) in self.steps.clone() {
            let Some(earlier) = self.levels.len().checked_sub(cost as usize) else { continue };
            for index in 0..self.levels[earlier].len() {
                let before = &self.levels[earlier][index];
                if !before.allows(step, stage) {
                    continue;
                }
                let Some(left) = self.budget.checked_sub(before.items.len() + ROWS) else {
                    return level;
                };
                self.budget = left;
                let lists = before.after(step, stage, &self.wholes);
                if self.is_new(&lists) {
                    level.push(lists);
                }
            }
        }
        level
    }

    fn is_new(&mut self, lists: &Lists) -> bool {
        let words = lists.items.iter().copied().chain(lists.ends.map(|end| end as u64));
        let hash = words
            .fold(0_u64, |hash, word| (hash.rotate_left(5) ^ word).wrapping_mul(scrambled(0) | 1));
        self.seen.find(&hash).is_none() && self.seen.add(hash).is_ok()
    }
}
