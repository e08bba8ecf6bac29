//! The integer type that each part of a rule is computed in, in Rust.
//!
//! A tree means exact arithmetic, and knows the [`most`](Operation::most) that each node can be for
//! any `u64` inputs. [`Expr::typed`] makes of it the tree that is printed, in which only what can
//! pass 64 bits is widened, and what can pass 128 bits is checked.

use super::text::Text;
use super::tree::{At, Expr, Operation};
use super::types::{Need, Type};
use super::writer::Writer;
use crate::pattern::language::Language;

impl Type {
    /// The type in which all of `operands` can meet.
    pub fn common<'a>(operands: impl IntoIterator<Item = &'a Expr>) -> Self {
        let (mut widest, mut most) = (Self::U64, 0);
        for operand in operands {
            (widest, most) = (widest.max(operand.ty()), most.max(operand.most()));
        }
        if widest.is_signed() { widest.max(Self::signed(most)) } else { widest }
    }
}

impl Expr {
    /// The same in the type `to`. It stops at a value that `to` cannot hold, unless none is needed.
    pub fn cast(self, to: Type, need: Need) -> Self {
        if self.ty() == to {
            return self;
        }
        let is_checked = need != Need::Nothing && !to.holds(self.most().min(self.ty().largest()));
        Self::new(Cast { to, is_checked }, [self])
    }

    /// The same, but that a written number stays bare: it takes the type of what stands beside it.
    pub fn cast_beside(self, to: Type, need: Need) -> Self {
        if self.as_number().is_some() { self } else { self.cast(to, need) }
    }

    /// The same sum, for a place where a test has shown that it fits the type of its operands.
    pub fn known_to_fit(self) -> Self {
        Self::new(KnownToFit, [self])
    }

    /// The results of some cases, typed alike.
    pub(super) fn typed_alike(results: &[&Self], need: Need) -> Vec<Self> {
        let is_signed = results.iter().any(|result| result.ty().is_signed());
        let need = if is_signed { Need::Exact } else { need };
        let results = Vec::from_iter(results.iter().map(|result| result.typed(need)));
        let to = if need == Need::Nothing { Type::U64 } else { Type::common(&results) };
        results.into_iter().map(|result| result.cast_beside(to, need)).collect()
    }
}

struct Cast {
    to: Type,
    is_checked: bool,
}

impl Operation for Cast {
    fn apply(&self, operands: &[Expr], at: At) -> Option<i128> {
        operands[0].at(at)
    }

    fn cost(&self) -> u32 {
        0
    }

    fn most(&self, operands: &[Expr]) -> u128 {
        operands[0].most().min(self.to.largest())
    }

    fn ty(&self, _: &[Expr]) -> Type {
        self.to
    }

    fn words(&self, operands: &[Expr]) -> Text {
        operands[0].words()
    }

    fn code(&self, operands: &[Expr], writer: &mut Writer) -> Text {
        let (to, operand) = (self.to, operands[0].code(writer));
        if operands[0].as_number().is_some() {
            Text::new(operand.precedence, format!("{}{to}", operand.text))
        } else if self.is_checked {
            Text::atom(format!("{to}::try_from({}).unwrap()", operand.text))
        } else if to == Type::U128 {
            Text::atom(format!("u128::from({})", operand.text))
        } else {
            Text::loose(format!("{operand} as {to}"))
        }
    }
}

struct KnownToFit;

impl Operation for KnownToFit {
    fn apply(&self, operands: &[Expr], at: At) -> Option<i128> {
        operands[0].at(at)
    }

    fn cost(&self) -> u32 {
        0
    }

    fn most(&self, operands: &[Expr]) -> u128 {
        operands[0].operands().iter().map(Expr::most).max().unwrap_or(0)
    }

    fn typed(&self, node: &Expr, _: Need) -> Expr {
        node.with_operands([node.operands()[0].typed(Need::Nothing).cast(Type::U64, Need::Nothing)])
    }

    fn words(&self, operands: &[Expr]) -> Text {
        operands[0].words()
    }

    fn code(&self, operands: &[Expr], writer: &mut Writer) -> Text {
        match writer.language {
            Language::Cpp => operands[0].fitting().code(writer),
            _ => operands[0].code(writer),
        }
    }
}
