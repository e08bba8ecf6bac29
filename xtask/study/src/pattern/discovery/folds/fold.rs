//! A fold as a node of an expression.

use super::loops::List;
use super::reduction::Reduction;
use super::spelling::{Names, step_in_code, step_in_words};
use super::step::{Input, LONGEST, Operand, Step};
use crate::pattern::data::Shape;
use crate::pattern::expression::{
    At, Binary, Expr, Form, Need, Operation, Text, Type, Unary, Variable, Writer,
};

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

    fn names<'a>(&self, operands: &'a [Expr]) -> Names<'a> {
        Names { list: &operands[0], parameters: self.parameters().zip(&operands[1..]).collect() }
    }

    /// The most that an element of the last list can be.
    fn element(&self, operands: &[Expr]) -> u128 {
        let largest = operands[0].most();
        self.steps.iter().fold(largest, |element, step| step.most(element, largest))
    }

    /// Whether its code adds in 128 bits.
    fn widens_sum(&self, operands: &[Expr]) -> bool {
        self.reduction == Reduction::Sum
            && !self.sum_fits
            && self.most(operands) > operands[0].most()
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
    fn form(&self) -> Form {
        let mut ordered = self.steps.iter().take_while(|step| !step.forgets_order());
        let is_kept = ordered.clone().count() == self.steps.len();
        let needs_order = ordered.any(|step| step.needs_order() && !step.reads_pairs())
            || (is_kept && self.reduction.needs_order())
            || self.steps.iter().any(|step| match step.operand() {
                Some(Operand::Whole(reduction)) => reduction.needs_order(),
                Some(Operand::Divisor(index, _)) => index >= self.shape.parameters(),
                _ => false,
            });
        Form::Fold { needs_order }
    }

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

    fn most(&self, operands: &[Expr]) -> u128 {
        let element = self.element(operands);
        match self.reduction {
            Reduction::Length | Reduction::Mex => LONGEST,
            Reduction::Sum if self.sum_fits => element.max(operands[0].most()),
            Reduction::Sum => element.saturating_mul(LONGEST),
            Reduction::Xor | Reduction::Or => Binary::Or.most_of(element, 0).unwrap_or(u128::MAX),
            _ => element,
        }
    }

    fn ty(&self, operands: &[Expr]) -> Type {
        match self.reduction {
            Reduction::Length => Type::U64,
            _ => Type::unsigned(self.most(operands).max(self.element(operands))),
        }
    }

    fn fitting(&self, node: &Expr) -> Expr {
        self.typed(node, Need::Nothing)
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
        let list = names.list.words().text;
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

    fn code(&self, operands: &[Expr], writer: &mut Writer) -> Text {
        let names = self.names(operands);
        let mut list = List { name: operands[0].words().text, most: operands[0].most() };
        if !matches!((&self.steps[..], self.reduction), ([Step::Component(_)], Reduction::Length)) {
            for &step in &self.steps {
                list = step_in_code(step, &list, &names, writer);
            }
        }
        let is_wide = writer.is_wide(list.most) && self.reduction != Reduction::Length;
        let wide_sum = [
            "$0.iter().map(|&x| u128::from(x)).sum::<u128>()",
            "std::accumulate($0.begin(), $0.end(), __int128(0))",
            "sum($0)",
        ];
        let spelling = match self.reduction {
            Reduction::Sum if is_wide => [Reduction::Sum.spelling()[0], wide_sum[1], wide_sum[2]],
            Reduction::Sum if self.widens_sum(operands) => wide_sum,
            reduction => reduction.spelling(),
        };
        writer.of_list(is_wide, spelling, &list.name)
    }
}
