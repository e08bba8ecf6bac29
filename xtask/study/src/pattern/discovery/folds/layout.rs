//! What the positions of a table show about its lists.

use super::reduction::Reduction;
use super::step::{Operand, Step};
use crate::pattern::data::Point;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Layout {
    Rows,
    /// Every list ascends.
    Multisets,
    /// Every list ascends after its first number, which is such a thing as the most that a move takes.
    ParameterAndMultiset,
}

impl Layout {
    pub fn of(table: &[Point]) -> Self {
        let ascend_from = |place| {
            let mut pairs = table.iter().flat_map(|point| point.numbers.windows(2).skip(place));
            pairs.clone().next().is_some() && pairs.all(|two| two[0] <= two[1])
        };
        if ascend_from(0) {
            Self::Multisets
        } else if ascend_from(1) {
            Self::ParameterAndMultiset
        } else {
            Self::Rows
        }
    }

    pub fn suits(self, step: Step) -> bool {
        match step {
            // Places that repeat mean something in a row, and are accidents in a multiset.
            Step::Places { .. } => self == Self::Rows,
            Step::Map(_, Operand::Divisor(_)) => self == Self::ParameterAndMultiset,
            _ => true,
        }
    }

    /// A fold that needs the order of ascending lists sorts them, and so suits any list.
    pub fn with_sorting(self, steps: &[Step], reduction: Reduction) -> Vec<Step> {
        let mut steps = steps.to_vec();
        let start = match self {
            Self::Multisets => 0,
            Self::ParameterAndMultiset if !steps.is_empty() => 1,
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
