//! A fold as a node of an expression.

use super::reduction::Reduction;
use super::spelling::{Names, step_in_rust, step_in_words};
use super::step::{Input, Operand, Step};
use crate::pattern::data::Shape;
use crate::pattern::expression::{
    At, Binary, Expr, Need, Operation, Preamble, Text, Type, Unary, Variable,
};

/// No list is longer.
const LONGEST: u128 = u32::MAX as u128;

#[derive(Clone)]
pub struct Fold {
    pub shape: Shape,
    pub steps: Vec<Step>,
    pub reduction: Reduction,
    pub cost: u32,
    /// Whether its code may add in 64 bits, however large the sum can be.
    pub sum_fits: bool,
}

impl Fold {
    /// Its operands are the list, and then the parameter that it divides by in each step.
    pub fn expr(self) -> Expr {
        let list = if self.shape == Shape::Pairs { Variable::Pairs } else { Variable::Heaps };
        let parameters = self.parameters().map(Variable::Parameter);
        let operands = Vec::from_iter([list].into_iter().chain(parameters).map(Expr::variable));
        Expr::new(self, operands)
    }

    fn parameters(&self) -> impl Iterator<Item = usize> + '_ {
        self.steps.iter().filter_map(|step| match step.operand()? {
            Operand::Divisor(index, _) if index < self.shape.parameters() => Some(index),
            _ => None,
        })
    }

    fn names(&self, operands: &[Expr]) -> Names {
        let names = operands[1..].iter().map(|operand| operand.words().text);
        Names { list: operands[0].words().text, parameters: self.parameters().zip(names).collect() }
    }

    /// The most that an element of the last list can be, and the type that holds every step's numbers.
    fn elements(&self) -> (u128, Type) {
        let (mut element, mut ty) = (u128::from(u64::MAX), Type::U64);
        for &step in &self.steps {
            let second = if let Step::Combine(_, plus) = step {
                element + u128::from(plus)
            } else {
                element
            };
            let operand = step.operand().map_or(second, |operand| match operand {
                Operand::Number(number) => number.into(),
                Operand::Place(_) => LONGEST,
                Operand::Whole(_) => u64::MAX.into(),
                Operand::Divisor(_, plus) => u128::from(u64::MAX) + u128::from(plus),
            });
            element = match step {
                Step::Map(operator, _) | Step::Pairs(operator) | Step::Combine(operator, _) => {
                    operator.most_of(element, operand).unwrap_or(u128::MAX)
                }
                Step::Apply(operator) => operator.most_of(element),
                Step::PrefixSums => element.saturating_mul(LONGEST),
                _ if step.counts() => LONGEST,
                _ => element,
            };
            ty = ty.max(Type::unsigned(element.max(operand)));
        }
        (element, ty)
    }

    /// The most that it can be for a list whose sum is at most `total`, by which the search weighs it.
    pub fn bound(&self, total: u128) -> u128 {
        let (mut element, mut sum) = (total, total);
        for step in &self.steps {
            (element, sum) = match step {
                Step::Pairs(_) => (sum, 2 * sum),
                Step::BitCounts => (LONGEST, 64 * LONGEST),
                Step::Inversions | Step::Find(_) => (LONGEST, LONGEST * (LONGEST + 1) / 2),
                _ if step.counts() => (LONGEST, LONGEST),
                Step::GapsFromZero | Step::Mirror | Step::Opposites => (element, 2 * sum),
                Step::PrefixSums => (sum, sum * LONGEST),
                Step::Map(_, Operand::Place(_)) => (element + LONGEST, sum + LONGEST * LONGEST / 2),
                Step::Map(Binary::Add, _) => (element + 1, sum + LONGEST),
                Step::Apply(Unary::TrailingZeros) => (64, 64 * LONGEST),
                _ => (element, sum),
            };
        }
        match self.reduction {
            Reduction::Length | Reduction::Mex => LONGEST,
            Reduction::Sum => sum,
            Reduction::Xor | Reduction::Or => (element + 1).next_power_of_two() - 1,
            _ => element,
        }
    }
}

impl Operation for Fold {
    fn apply(&self, operands: &[Expr], at: At) -> Option<i128> {
        self.apply_wide(operands, at)?.try_into().ok()
    }

    fn apply_wide(&self, _: &[Expr], at: At) -> Option<u128> {
        let input = Input { numbers: at.numbers, list: &at.numbers[self.shape.parameters()..] };
        let mut list = Vec::from_iter(input.list.iter().copied().map(u128::from));
        let mut next = Vec::new();
        for step in &self.steps {
            next.clear();
            step.apply(&list, input, &mut next);
            std::mem::swap(&mut list, &mut next);
        }
        Some(self.reduction.on(&list))
    }

    fn most(&self, _: &[Expr]) -> u128 {
        let (element, _) = self.elements();
        match self.reduction {
            Reduction::Length | Reduction::Mex => LONGEST,
            Reduction::Sum => element.saturating_mul(LONGEST),
            Reduction::Xor | Reduction::Or => Binary::Or.most_of(element, 0).unwrap_or(u128::MAX),
            _ => element,
        }
    }

    fn ty(&self, operands: &[Expr]) -> Type {
        let (_, ty) = self.elements();
        match self.reduction {
            Reduction::Length | Reduction::Mex => Type::U64,
            Reduction::Sum if !self.sum_fits => ty.max(Type::unsigned(self.most(operands))),
            _ => ty,
        }
    }

    fn typed(&self, node: &Expr, need: Need) -> Expr {
        let typed = Self { sum_fits: need == Need::Nothing, ..self.clone() };
        Expr::new(typed, node.operands().to_vec())
    }

    fn cost(&self) -> u32 {
        self.cost
    }

    fn words(&self, operands: &[Expr]) -> Text {
        let names = self.names(operands);
        let list = &names.list;
        Text::atom(match (&self.steps[..], self.reduction) {
            ([] | [Step::Component(_)], Reduction::Length) => "length".to_owned(),
            ([], reduction) => format!("{}({list})", reduction.name()),
            (steps, reduction) => {
                let steps: Vec<String> =
                    steps.iter().map(|&step| step_in_words(step, &names)).collect();
                format!("{}({list}: {})", reduction.name(), steps.join("; "))
            }
        })
    }

    fn rust(&self, operands: &[Expr], preamble: &mut Preamble) -> Text {
        let (_, mut ty) = self.elements();
        let names = self.names(operands);
        if let ([] | [Step::Component(_)], Reduction::Length) = (&self.steps[..], self.reduction) {
            return Text::loose(format!("{}.len() as u64", names.list));
        }
        let mut items = format!("{}.iter().copied()", names.list);
        if ty == Type::U128 {
            items += match self.shape {
                Shape::Pairs => ".map(|(x, y)| (u128::from(x), u128::from(y)))",
                _ => ".map(u128::from)",
            };
        }
        for &step in &self.steps {
            items = step_in_rust(step, &items, ty, &names, preamble);
        }
        if ty < self.ty(operands) {
            (items, ty) = (items + ".map(u128::from)", Type::U128);
        }
        match self.reduction {
            Reduction::Length => Text::loose(self.reduction.rust(&items, ty, preamble)),
            _ => Text::atom(self.reduction.rust(&items, ty, preamble)),
        }
    }
}
