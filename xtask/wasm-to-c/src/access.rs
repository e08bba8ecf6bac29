//! Loads and stores, as calls of the helpers in `runtime.c`.

use crate::expression::{Effect, Expression, Precedence, Sign, Type};
use crate::numeric::{Binary, Unary};
use wasmparser::Operator;

/// Which addresses the C checks.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Checks {
    /// All of them, as WebAssembly asks.
    EveryAccess,
    /// For what rustc made, which checks its own indices and can leave the memory only by running
    /// out of stack. The stack must come first in the memory, and its pointer among the globals.
    StackPointer,
    /// That, and that no recursion takes the C stack below `stack_end`, which the host sets.
    BothStacks,
}

pub struct Load {
    helper: &'static str,
    offset: u64,
    ty: Type,
    extension: Option<Unary>,
}

impl Load {
    pub fn of(operator: &Operator) -> Option<Self> {
        use Operator::*;
        use Type::{I32, I64};
        let signed = |c_type, ty| Some(Unary::ExtendSigned(c_type, ty));
        let (helper, place, ty, extension) = match operator {
            I32Load8U { memarg } => ("B", memarg, I32, None),
            I64Load8U { memarg } => ("B", memarg, I64, None),
            I32Load8S { memarg } => ("B", memarg, I32, signed("C", I32)),
            I64Load8S { memarg } => ("B", memarg, I32, signed("C", I64)),
            I32Load16U { memarg } => ("H", memarg, I32, None),
            I64Load16U { memarg } => ("H", memarg, I64, None),
            I32Load16S { memarg } => ("H", memarg, I32, signed("short", I32)),
            I64Load16S { memarg } => ("H", memarg, I32, signed("short", I64)),
            I32Load { memarg } => ("L", memarg, I32, None),
            I64Load32U { memarg } => ("L", memarg, I32, Some(Unary::ExtendUnsigned)),
            I64Load32S { memarg } => ("L", memarg, I32, signed("S", I64)),
            I64Load { memarg } => ("Q", memarg, I64, None),
            _ => return None,
        };
        Some(Self { helper, offset: place.offset, ty, extension })
    }

    pub fn from(self, base: Expression, checks: Checks) -> Expression {
        let returns_int = matches!(self.helper, "B" | "H");
        let loaded = Expression::call(self.helper, &[address(base, self.offset, checks)], self.ty)
            .with_sign(if returns_int { Sign::Signed } else { Sign::Unsigned })
            .with_effect(Effect::Reads);
        match self.extension {
            Some(extension) => extension.apply(loaded),
            None => loaded,
        }
    }
}

pub struct Store {
    helper: &'static str,
    offset: u64,
}

impl Store {
    pub fn of(operator: &Operator) -> Option<Self> {
        use Operator::*;
        let (helper, place) = match operator {
            I32Store8 { memarg } | I64Store8 { memarg } => ("O", memarg),
            I32Store16 { memarg } | I64Store16 { memarg } => ("N", memarg),
            I32Store { memarg } | I64Store32 { memarg } => ("P", memarg),
            I64Store { memarg } => ("R", memarg),
            _ => return None,
        };
        Some(Self { helper, offset: place.offset })
    }

    pub fn statement(&self, base: Expression, value: &Expression, checks: Checks) -> String {
        format!("{}({},{value});", self.helper, address(base, self.offset, checks))
    }
}

fn address(base: Expression, offset: u64, checks: Checks) -> Expression {
    let (ty, distance) = (base.ty, Expression::constant(base.ty, offset as i64));
    match base.constant {
        _ if offset == 0 => base,
        Some(0) => distance,
        // A sum that wrapped could pass the check.
        _ if checks == Checks::EveryAccess => {
            Expression::call("saturating_sum", &[base, distance], ty)
        }
        _ => Binary::Wrapping("+", Precedence::Sum).apply(base, distance),
    }
}
