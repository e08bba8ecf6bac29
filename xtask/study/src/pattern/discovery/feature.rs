//! A number that the user computes from a position. It is a parameter of the rule's code.

use crate::pattern::data::Data;
use crate::pattern::expression::{At, Expr, Operation, Preamble, Text};

pub struct Feature {
    index: usize,
    name: String,
}

impl Feature {
    pub fn expr(data: &Data, index: usize) -> Expr {
        Expr::new(Self { index, name: data.feature_names[index].clone() }, [])
    }
}

impl Operation for Feature {
    fn apply(&self, _: &[Expr], at: At) -> Option<i128> {
        Some(at.features[self.index].into())
    }

    fn cost(&self) -> u32 {
        1
    }

    fn words(&self, _: &[Expr]) -> Text {
        Text::atom(&self.name)
    }

    fn rust(&self, _: &[Expr], _: &mut Preamble) -> Text {
        Text::atom(&self.name)
    }
}
