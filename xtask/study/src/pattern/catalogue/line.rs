//! Rules of the form `scale * x + offset`.

use crate::pattern::expression::{Binary, Expr, Named, Precedence, Text};

/// `scale * (x - lowered) + raised`. A negative offset is kept this way because `2 * x - 1` would
/// overflow on the way to `u64::MAX`, where `2 * (x - 1) + 1` does not.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Line {
    pub scale: u64,
    pub lowered: u64,
    raised: u64,
}

impl Line {
    /// The line with this slope through a point.
    pub fn with_scale(scale: u64, (x, y): (u64, u64)) -> Self {
        let lowered = y.checked_div(scale).map_or(0, |steps| x.saturating_sub(steps));
        Self { scale, lowered, raised: y - scale * (x - lowered) }
    }

    /// The line through the first point and the next with another `x`, if its slope is 0, 1, 2...
    pub fn through(mut points: impl Iterator<Item = (u64, u64)>) -> Option<Self> {
        let one = points.next()?;
        let other = points.find(|&(x, _)| x != one.0)?;
        let (low, high) = (one.min(other), one.max(other));
        let (run, rise) = (high.0 - low.0, high.1.checked_sub(low.1)?);
        (rise % run == 0).then(|| Self::with_scale(rise / run, low))
    }

    /// The line that stretches and moves `shape` to meet the first of `entries`.
    pub fn rising_through<const N: usize>(
        shape: &Expr,
        entries: impl Iterator<Item = ([u64; N], u64)>,
    ) -> Option<Self> {
        let points = entries.map_while(|(position, entry)| Some((shape.on(&position)?, entry)));
        Self::through(points).filter(|line| line.scale > 0)
    }

    /// The most that it gives for numbers up to `most`, or `u128::MAX`.
    pub fn bound(self, most: u128) -> u128 {
        let steps = most.saturating_sub(self.lowered.into());
        steps.saturating_mul(self.scale.into()).saturating_add(self.raised.into())
    }

    pub fn of(self, x: Expr) -> Expr {
        self.built(x, |scale, x| Binary::Multiply.of(scale, x), |x, y| Binary::Add.of(x, y))
    }

    /// The same, but that it gives `u64::MAX` for whatever is larger.
    pub fn saturating_of(self, x: Expr) -> Expr {
        self.built(
            x,
            |scale, x| SATURATING_PRODUCT.of([scale, x]),
            |x, y| SATURATING_SUM.of([x, y]),
        )
    }

    fn built(
        self,
        mut x: Expr,
        times: fn(Expr, Expr) -> Expr,
        plus: fn(Expr, Expr) -> Expr,
    ) -> Expr {
        let Self { scale, lowered, raised } = self;
        if scale == 0 {
            return Expr::number(raised);
        }
        if lowered > 0 {
            x = Binary::Subtract.of(x, Expr::number(lowered));
        }
        if scale > 1 {
            x = times(Expr::number(scale), x);
        }
        if raised > 0 { plus(x, Expr::number(raised)) } else { x }
    }
}

const SATURATING_PRODUCT: Named<2> = Named {
    cost: 1,
    words: |[scale, x]| Text::infix(&scale, "*", Precedence::Product, &x),
    code: ["$1.saturating_mul($0)", "std::min<__int128>(__int128($0) * $1, ULLONG_MAX)", "$0 * $1"],
    value: |[scale, x]| Some(x.saturating_mul(scale)),
};

const SATURATING_SUM: Named<2> = Named {
    cost: 1,
    words: |[x, y]| Text::infix(&x, "+", Precedence::Sum, &y),
    code: ["$0.saturating_add($1)", "std::min<__int128>(__int128($0) + $1, ULLONG_MAX)", "$0 + $1"],
    value: |[x, y]| Some(x.saturating_add(y)),
};
