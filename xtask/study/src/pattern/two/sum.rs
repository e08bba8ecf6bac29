//! Two games side by side, whose values add by XOR.

use super::{Plane, parameters};
use crate::pattern::expression::{Binary, Expr, Variable};
use crate::pattern::one::{self, Row};

/// `f(a) xor h(b)`, where `f` and `h` are the rules of the column and the row through a zero.
pub(super) fn fit(plane: &Plane) -> Option<Expr> {
    let ([zero_a, zero_b], _) = plane.corner().points().find(|&(_, value)| value == 0)?;
    let column: Vec<u64> = plane.a.all().map(|a| plane.get([a, zero_b])).collect();
    let row: Vec<u64> = plane.b.all().map(|b| plane.get([zero_a, b])).collect();
    let f = one::simplest(Row { kind: plane.kind, first: plane.a.first, entries: &column })?;
    let h = one::simplest(Row { kind: plane.kind, first: plane.b.first, entries: &row })?;

    let [a, b] = parameters();
    let (f, h) = (f.expr.with(Variable::N, &a), h.expr.with(Variable::N, &b));
    Some(match [&column, &row].map(|values| values.iter().all(|&value| value == 0)) {
        [false, true] => f,
        [true, false] => h,
        _ => Binary::Xor.of(f, h),
    })
}
