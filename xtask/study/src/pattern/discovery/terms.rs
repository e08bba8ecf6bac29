//! Numeric expressions by rising cost, one for each column of values on the sample.

use super::folds::Folds;
use super::recipe::{Id, LARGEST_INPUT, Recipe, Term};
use super::rows::{Column, ROWS, Weights};
use super::split::Sample;
use crate::pattern::data::Data;
use crate::pattern::expression::{Binary, Expr, Operation, Unary, Variable};
use sg_core::internals::Interner;
use std::ops::Range;

/// The most terms that keep their column, at 1 KiB each, and so can be operands.
const MOST_OPERANDS: usize = 100_000;

/// Items of lists that take about as long to make and reduce as one term does.
const ITEMS_A_TERM: usize = 32;

/// Factoring takes the square root of a number's size, which is too long past this.
const LARGEST_FACTORED: u64 = u32::MAX as u64;

const LEAST_INFORMATIVE_COUNT: u32 = 16;

/// So common that they cost no more than a function of one number would.
const SHORTHANDS: [(Binary, u64, u32); 7] = [
    (Binary::Add, 1, 1),
    (Binary::Excess, 1, 1),
    (Binary::Remainder, 2, 1),
    (Binary::Divide, 2, 1),
    (Binary::Multiply, 2, 1),
    (Binary::Remainder, 3, 2),
    (Binary::Remainder, 4, 2),
];

const UNARY: [Unary; 9] = {
    use Unary::*;
    [
        TrailingZeros,
        SetBits,
        BitLength,
        TrailingOnes,
        LowestBit,
        PrimeFactors,
        SquareRoot,
        TriangularRoot,
        ProperDivisor,
    ]
};

/// The likeliest come first, since the last level is cut short.
const BINARY: [Binary; 12] = {
    use Binary::*;
    [Add, Excess, Min, Max, Remainder, Divide, Distance, Xor, Multiply, Or, And, Gcd]
};

pub struct Terms {
    pub all: Vec<Term>,
    /// Of the first terms. The numbers from 0 come first, each at its own index.
    columns: Vec<Column>,
    /// The operands of each cost, but for the numbers.
    levels: Vec<Range<Id>>,
    hashes: Interner<u64>,
    pub weights: Weights,
    /// How many more terms may be tried.
    budget: usize,
}

/// The numbers up to this are terms.
const LARGEST_NUMBER: usize = 10;

/// Sees each new term as it is made, which is the only time that every column is at hand.
pub trait Observer {
    fn see(&mut self, terms: &Terms, id: Id, column: &Column);
}

impl Terms {
    pub fn new(data: &Data, sample: &Sample, budget: usize, observer: &mut dyn Observer) -> Self {
        let mut terms = Self {
            all: Vec::new(),
            columns: Vec::new(),
            levels: vec![Range::default()],
            hashes: Interner::new(),
            weights: Weights::on(|_| true),
            budget,
        };
        let numbers =
            data.points.iter().flat_map(|point| point.numbers.iter().chain(&point.features));
        let may_factor = numbers.max().is_some_and(|&largest| largest <= LARGEST_FACTORED);
        let mut folds = data.shape.has_list().then(|| {
            let wholes = sample.points.iter().map(|point| &point.numbers[..]).collect();
            Folds::new(wholes, data, may_factor, budget * ITEMS_A_TERM)
        });

        for number in 0..=LARGEST_NUMBER as u32 {
            let leaf = Expr::number(number);
            let term = Term { cost: leaf.cost(), recipe: Recipe::Leaf(leaf), bound: number.into() };
            terms.add(&[number; ROWS], || Some(term), observer);
        }
        // A level can be empty, when all that it makes has been made more cheaply.
        while terms.budget > 0 && terms.levels.iter().rev().take(4).any(|it| !it.is_empty())
            || terms.levels.len() == 1
        {
            let (cost, start) = (terms.levels.len() as u32, terms.columns.len());
            if cost == 1 {
                terms.add_inputs(data, sample, observer);
            }
            if let Some(folds) = &mut folds {
                folds.of_cost(cost, |fold, column| {
                    let term = || {
                        let bound = fold().bound(LARGEST_INPUT);
                        (bound <= u64::MAX.into()).then(|| Term {
                            recipe: Recipe::Leaf(fold().expr()),
                            cost,
                            bound,
                        })
                    };
                    terms.add(column, term, observer);
                });
            }
            terms.add_unary(cost, may_factor, observer);
            terms.add_binary(cost, observer);
            terms.levels.push(start..terms.columns.len());
        }
        terms
    }

    pub fn is_number(id: Id) -> bool {
        id <= LARGEST_NUMBER
    }

    /// The terms of this cost that keep their column, numbers first.
    pub fn operands(&self, cost: u32) -> Vec<Id> {
        let numbers = (0..=LARGEST_NUMBER).filter(|&number| self.all[number].cost == cost);
        numbers.chain(self.levels.get(cost as usize).cloned().unwrap_or_default()).collect()
    }

    pub fn kept_columns(&self) -> &[Column] {
        &self.columns
    }

    pub fn column(&self, id: Id) -> Option<Column> {
        self.columns.get(id).copied().or_else(|| self.compute(&self.all[id].recipe))
    }

    pub fn with_hash(&self, hash: u64) -> Option<Id> {
        self.hashes.find(&hash)
    }

    pub fn hash_of(&self, id: Id) -> u64 {
        *self.hashes.item(id)
    }

    fn add_inputs(&mut self, data: &Data, sample: &Sample, observer: &mut dyn Observer) {
        let features =
            (0..data.names.features.len()).map(|index| Expr::variable(Variable::Feature(index)));
        for leaf in features.chain(data.shape.numbers()) {
            let column =
                std::array::from_fn(|row| leaf.at(sample.points[row].at()).unwrap_or(0) as u32);
            let term = Term { recipe: Recipe::Leaf(leaf), cost: 1, bound: LARGEST_INPUT };
            self.add(&column, || Some(term), observer);
        }
    }

    fn add_unary(&mut self, cost: u32, may_factor: bool, observer: &mut dyn Observer) {
        let levels = self.levels.clone();
        let cheaper_by =
            |extra| cost.checked_sub(extra).map_or(0..0, |rest: u32| levels[rest as usize].clone());
        for (operator, number, extra) in SHORTHANDS {
            for operand in cheaper_by(extra) {
                self.try_recipe(Recipe::Binary(operator, operand, number as Id), cost, observer);
            }
        }
        // So is the square of one of the position's numbers.
        for operand in cheaper_by(1).filter(|_| cost == 2) {
            self.try_recipe(Recipe::Binary(Binary::Multiply, operand, operand), cost, observer);
        }
        for operator in UNARY {
            // Deep inside a rule, these are accidents.
            let factors = operator.factors();
            let is_plain = !factors && operator != Unary::TriangularRoot;
            if is_plain || (cost <= operator.cost() + 2 && (may_factor || !factors)) {
                for operand in cheaper_by(operator.cost()) {
                    self.try_recipe(Recipe::Unary(operator, operand), cost, observer);
                }
            }
        }
    }

    fn add_binary(&mut self, cost: u32, observer: &mut dyn Observer) {
        for operator in BINARY {
            let shared = cost.saturating_sub(operator.cost());
            let commutes = operator != Binary::Excess && !operator.divides();
            for right_cost in 1..shared {
                let rights = self.operands(right_cost);
                for left in self.operands(shared - right_cost) {
                    // A number stands on the right, unless something is taken from it.
                    if Self::is_number(left) && operator != Binary::Excess {
                        continue;
                    }
                    for &right in &rights {
                        let is_mirrored = commutes && !Self::is_number(right) && left > right;
                        // To divide a small count by a term only disguises a condition.
                        let is_contrived = operator.divides()
                            && self.all[left].is_small()
                            && !Self::is_number(right);
                        if !is_mirrored && !is_contrived {
                            self.try_recipe(Recipe::Binary(operator, left, right), cost, observer);
                        }
                    }
                    if self.budget == 0 {
                        return;
                    }
                }
            }
        }
    }

    fn try_recipe(&mut self, recipe: Recipe, cost: u32, observer: &mut dyn Observer) {
        let Some(left) = self.budget.checked_sub(1) else { return };
        self.budget = left;
        if self.is_an_accident(&recipe) {
            return;
        }
        let Some(bound) = recipe.bound(&self.all) else { return };
        if let Some(column) = self.compute(&recipe) {
            self.add(&column, || Some(Term { recipe, cost, bound }), observer);
        }
    }

    /// A count that the table keeps small cannot show how its digits or its roots behave, and the
    /// digits of a product only disguise a condition.
    fn is_an_accident(&self, recipe: &Recipe) -> bool {
        let is_a_low_count = |id: Id| {
            let is_a_count = !Self::is_number(id) && self.all[id].bound < LARGEST_INPUT >> 20;
            is_a_count && self.columns[id].iter().all(|&count| count < LEAST_INFORMATIVE_COUNT)
        };
        match *recipe {
            Recipe::Unary(_, operand) => is_a_low_count(operand),
            Recipe::Binary(Binary::And | Binary::Or | Binary::Xor | Binary::Gcd, left, right) => {
                [left, right].into_iter().any(|it| is_a_low_count(it) || self.all[it].is_wide())
            }
            _ => false,
        }
    }

    fn compute(&self, recipe: &Recipe) -> Option<Column> {
        match *recipe {
            Recipe::Leaf(_) => None,
            Recipe::Unary(operator, operand) => {
                Some(self.columns[operand].map(|x| operator.on(u64::from(x)) as u32))
            }
            Recipe::Binary(operator, left, right) => {
                combined(operator, &self.columns[left], &self.columns[right])
            }
        }
    }

    fn add(
        &mut self,
        column: &Column,
        term: impl FnOnce() -> Option<Term>,
        observer: &mut dyn Observer,
    ) {
        let hash = self.weights.hash(column);
        if self.hashes.find(&hash).is_some() {
            return;
        }
        let Some(term) = term() else { return };
        let Ok(id) = self.hashes.add(hash) else { return };
        self.all.push(term);
        if id < MOST_OPERANDS {
            self.columns.push(*column);
        }
        observer.see(self, id, column);
    }
}

fn combined(operator: Binary, left: &Column, right: &Column) -> Option<Column> {
    let least = u64::from(operator.divides());
    let (mut column, mut all_bits) = ([0; ROWS], 0);
    for row in 0..ROWS {
        let guarded = u64::from(right[row]).max(least);
        let value = operator.saturating_on(left[row].into(), guarded);
        (column[row], all_bits) = (value as u32, all_bits | value);
    }
    (all_bits <= u32::MAX.into()).then_some(column)
}
