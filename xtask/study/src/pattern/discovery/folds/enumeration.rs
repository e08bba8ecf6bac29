//! Every fold of a sample's lists, cheapest first, and one for each result.

use super::fold::Fold;
use super::reduction::Reduction;
use super::step::{Input, Operand, Step};
use super::vocabulary::{OF_PAIRS, Stage, vocabulary};
use crate::pattern::data::{Data, Shape};
use crate::pattern::discovery::rows::{Column, ROWS, scrambled};
use crate::pattern::expression::Unary;
use sg_core::internals::Interner;

/// What the positions of a table show about the order of its lists.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Layout {
    Rows,
    /// Every list ascends.
    Multisets,
    /// Every list ascends after its first number, which is such a thing as the most that a move takes.
    ParameterAndMultiset,
    /// Every list of pairs ascends.
    MultisetsOfPairs,
}

impl Layout {
    fn of(Data { shape, points, .. }: &Data) -> Self {
        let width = if *shape == Shape::Pairs { 2 } else { 1 };
        let ascend_from = |place: usize| {
            let lists = points.iter().filter_map(|point| point.numbers.get(place..));
            let mut neighbours = lists.flat_map(|it| it.windows(2 * width).step_by(width));
            neighbours.clone().next().is_some() && neighbours.all(|it| it[..width] <= it[width..])
        };
        match shape {
            Shape::Pairs if ascend_from(0) => Self::MultisetsOfPairs,
            &Shape::List(parameters) if ascend_from(parameters) => Self::Multisets,
            Shape::List(0) if ascend_from(1) => Self::ParameterAndMultiset,
            _ => Self::Rows,
        }
    }

    /// A fold that needs the order of ascending lists sorts them, and so suits any list.
    fn with_sorting(self, steps: &[Step], reduction: Reduction) -> Vec<Step> {
        let mut steps = steps.to_vec();
        let start = match self {
            Self::Multisets => 0,
            Self::ParameterAndMultiset | Self::MultisetsOfPairs if !steps.is_empty() => 1,
            _ => return steps,
        };
        let own = &steps[start..];
        let needs_order = reduction.needs_order() || own.iter().any(|step| step.needs_order());
        if needs_order && !own.first().is_some_and(|step| step.forgets_order()) {
            steps.insert(start, Step::Sort);
        }
        steps
    }
}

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
        let is_of_counts = self.steps.contains(&Step::Counts);
        let picks_one = matches!(reduction, Reduction::Min | Reduction::Gcd);
        // To count some places only restates the length.
        let is_of_places = self.steps.iter().any(|step| matches!(step, Step::Places { .. }));
        let is_contrived = is_of_places && !matches!(reduction, Reduction::Xor | Reduction::Sum);
        // It is 0 on a multiset of pairs, which a count says more plainly.
        let is_obscure = reduction == Reduction::Lead && self.steps.is_empty();
        reduction.cost()
            + 2 * u32::from(is_of_counts && picks_one || is_contrived)
            + u32::from(is_obscure)
    }

    fn after(&self, step: Step, stage: Stage, inputs: &[Input]) -> Self {
        let mut items = Vec::with_capacity(self.items.len());
        let ends = std::array::from_fn(|row| {
            step.apply(self.row(row), inputs[row], &mut items);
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
    inputs: Vec<Input<'a>>,
    shape: Shape,
    layout: Layout,
    steps: Vec<(Stage, u32, Step)>,
    /// By the cost of their steps.
    levels: Vec<Vec<Lists>>,
    seen: Interner<u64>,
    /// How many more items may be made.
    budget: usize,
}

impl<'a> Folds<'a> {
    pub fn new(positions: Vec<&'a [u64]>, data: &Data, may_factor: bool, budget: usize) -> Self {
        let (shape, layout) = (data.shape, Layout::of(data));
        let input = |numbers: &'a [u64]| Input { numbers, list: &numbers[shape.parameters()..] };
        let inputs = Vec::from_iter(positions.into_iter().map(input));
        let mut items = Vec::new();
        let ends = std::array::from_fn(|row| {
            items.extend(inputs[row].list);
            items.len()
        });
        let has_parameter = layout == Layout::ParameterAndMultiset;
        let mut steps = vocabulary(shape.parameters() + usize::from(has_parameter));
        steps.retain(|&(.., step)| match step {
            // Places that repeat mean something in a row, and are accidents in a multiset.
            Step::Places { .. } => layout == Layout::Rows,
            Step::Apply(Unary::PrimeFactors) => may_factor,
            _ => shape != Shape::Pairs || !matches!(step.operand(), Some(Operand::Whole(_))),
        });
        let start = Lists { steps: Vec::new(), stage: Stage::Start, items, ends };
        let of_pairs = |step| {
            let lists = start.after(step, Stage::Start, &inputs);
            match layout {
                Layout::Rows => lists,
                _ => Lists { steps: vec![step], ..lists.after(Step::Sort, Stage::Start, &inputs) },
            }
        };
        let starts = if shape == Shape::Pairs {
            OF_PAIRS.map(of_pairs).into()
        } else if has_parameter {
            // A parameter is no element, so every step starts from the rest.
            let rest = start.after(Step::DropFirst, Stage::Start, &inputs);
            vec![rest, Lists { stage: Stage::End, ..start }]
        } else {
            vec![start]
        };
        let (levels, seen) = (Vec::new(), Interner::new());
        let mut folds = Self { inputs, shape, layout, steps, levels, seen, budget };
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
        let steps = self.layout.with_sorting(steps, reduction);
        Fold { shape: self.shape, steps, reduction, cost, sum_fits: false }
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
                let lists = before.after(step, stage, &self.inputs);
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
