//! The operators as nodes of a tree: their bounds, their costs, their words and their Rust.

use super::arithmetic::{Binary, Unary, Word};
use super::text::{Preamble, Precedence, Text};
use super::tree::{At, Expr, Operation};
use super::types::{Need, Type};

impl Unary {
    pub fn of(self, operand: Expr) -> Expr {
        Expr::new(self, [operand])
    }

    #[inline]
    pub fn on<W: Word>(self, n: W) -> W {
        W::unary(self, n)
    }

    /// The name and the body of a function in `n` of type `ty`, where Rust 1.75 has no method.
    fn definition(self, ty: Type) -> Option<(&'static str, String)> {
        let half = if ty == Type::U64 { 32 } else { 64 };
        let root = |bits, fits| {
            format!(
                "(0..{bits}).rev().fold(0, |k: {ty}, bit| {{ let t = k | (1 << bit); if {fits} {{ t }} else {{ k }} }})"
            )
        };
        Some(match self {
            Self::SquareRoot => ("isqrt", root(half, "t * t <= n")),
            Self::TriangularRoot => {
                ("triangular_root", root(half + 1, "t.div_ceil(2) <= n / (t | 1)"))
            }
            Self::PrimeFactors => (
                "prime_factors",
                format!(
                    "let (mut n, mut p, mut count) = (n, 2, 0); while p <= n / p {{ if n % p == 0 {{ n /= p; count += 1; }} else {{ p += 1; }} }} count + {ty}::from(n > 1)"
                ),
            ),
            Self::LeastPrimeFactor => (
                "least_prime_factor",
                "(2..).take_while(|p| *p <= n / p).find(|p| n % p == 0).unwrap_or(n)".to_owned(),
            ),
            Self::DigitSum => (
                "digit_sum",
                "let (mut n, mut sum) = (n, 0); while n > 0 { sum += n % 10; n /= 10; } sum"
                    .to_owned(),
            ),
            Self::TrailingZeros if ty != Type::U64 => {
                ("trailing_zeros", "if n == 0 { 64 } else { n.trailing_zeros().into() }".to_owned())
            }
            _ => return None,
        })
    }

    /// The most that it gives for a number up to `most`.
    pub fn most_of(self, most: u128) -> u128 {
        let bits = Self::BitLength.on(most).max(64);
        match self {
            Self::LowestBit | Self::LeastPrimeFactor => most,
            Self::SquareRoot | Self::TriangularRoot => self.on(most),
            Self::DigitSum => 3 * bits,
            _ => bits,
        }
    }
}

impl Operation for Unary {
    fn apply(&self, operands: &[Expr], at: At) -> Option<i128> {
        self.apply_wide(operands, at)?.try_into().ok()
    }

    fn apply_wide(&self, operands: &[Expr], at: At) -> Option<u128> {
        Some(self.on(operands[0].wide_at(at)?))
    }

    fn most(&self, operands: &[Expr]) -> u128 {
        self.most_of(operands[0].most())
    }

    fn ty(&self, operands: &[Expr]) -> Type {
        operands[0].ty()
    }

    fn typed(&self, node: &Expr, _: Need) -> Expr {
        let operand = node.operands()[0].typed(Need::Exact);
        let to = operand.ty().min(Type::unsigned(operand.most()));
        node.with_operands([operand.cast(to, Need::Exact)])
    }

    fn cost(&self) -> u32 {
        match self {
            Self::TrailingZeros | Self::TrailingOnes | Self::SetBits | Self::BitLength => 2,
            Self::LowestBit | Self::SquareRoot | Self::PrimeFactors => 2,
            Self::TriangularRoot | Self::LeastPrimeFactor | Self::DigitSum => 3,
        }
    }

    fn words(&self, operands: &[Expr]) -> Text {
        let name = match self {
            Self::TrailingZeros => "number of trailing zeros",
            Self::TrailingOnes => "number of trailing ones",
            Self::SetBits => "number of set bits",
            Self::BitLength => "bit length",
            Self::LowestBit => "lowest set bit",
            Self::SquareRoot => {
                return Text::atom(format!("floor(sqrt({}))", operands[0].words().text));
            }
            Self::TriangularRoot => "triangular root",
            Self::PrimeFactors => "number of prime factors",
            Self::LeastPrimeFactor => "least prime factor",
            Self::DigitSum => "digit sum",
        };
        Text::new(
            Precedence::Bits,
            format!("the {name} of {}", operands[0].words().at(Precedence::Atom)),
        )
    }

    fn rust(&self, operands: &[Expr], preamble: &mut Preamble) -> Text {
        let ty = self.ty(operands);
        if let Some((name, body)) = self.definition(ty) {
            let name = preamble.function(name, ty, format!("(n: {ty}) -> {ty} {{ {body} }}"));
            return Text::atom(format!("{name}({})", operands[0].rust(preamble).text));
        }
        let n = operands[0].receiver(preamble);
        let count = match self {
            Self::TrailingZeros => format!("{n}.trailing_zeros()"),
            Self::TrailingOnes => format!("{n}.trailing_ones()"),
            Self::SetBits => format!("{n}.count_ones()"),
            Self::BitLength => format!("{ty}::BITS - {n}.leading_zeros()"),
            _ => return Text::new(Precedence::Bits, format!("{n} & {n}.wrapping_neg()")),
        };
        Text::atom(format!("{ty}::from({count})"))
    }
}

impl Binary {
    pub fn of(self, left: Expr, right: Expr) -> Expr {
        Expr::new(self, [left, right])
    }

    #[inline(always)]
    pub fn on<W: Word>(self, a: W, b: W) -> Option<W> {
        W::binary(self, a, b)
    }

    /// The same, or the largest number where it has no value.
    #[inline(always)]
    pub fn saturating_on<W: Word>(self, a: W, b: W) -> W {
        self.on(a, b).unwrap_or(W::MAX)
    }

    pub fn divides(self) -> bool {
        matches!(self, Self::Divide | Self::DivideUp | Self::Remainder)
    }

    /// The most that it gives for numbers up to `a` and `b`, unless that passes 128 bits.
    pub fn most_of(self, a: u128, b: u128) -> Option<u128> {
        match self {
            Self::Add | Self::Multiply => self.on(a, b),
            Self::Remainder | Self::Min | Self::And => Some(a.min(b)),
            Self::Distance | Self::Max | Self::Gcd => Some(a.max(b)),
            Self::Or | Self::Xor => Self::ShiftRight.on(u128::MAX, (a | b).leading_zeros().into()),
            Self::Subtract | Self::Excess | Self::Divide | Self::DivideUp | Self::ShiftRight => {
                Some(a)
            }
        }
    }

    /// Whether an operand that passes 64 bits makes the result do so, whatever the `other` is.
    fn passes_on_overflow(self, other: &Expr) -> bool {
        match self {
            Self::Add | Self::Max | Self::Or => true,
            Self::Multiply => other.as_number() > Some(0),
            Self::Xor => Type::U64.holds(other.most()),
            _ => false,
        }
    }
}

/// Requires the function of two numbers of type `ty`, and gives its name.
pub fn require_gcd(ty: Type, preamble: &mut Preamble) -> String {
    let body = "while b > 0 { (a, b) = (b, a % b); } a";
    preamble.function("gcd", ty, format!("(mut a: {ty}, mut b: {ty}) -> {ty} {{ {body} }}"))
}

impl Operation for Binary {
    fn apply(&self, operands: &[Expr], at: At) -> Option<i128> {
        self.apply_wide(operands, at)?.try_into().ok()
    }

    fn apply_wide(&self, operands: &[Expr], at: At) -> Option<u128> {
        self.on(operands[0].wide_at(at)?, operands[1].wide_at(at)?)
    }

    fn most(&self, operands: &[Expr]) -> u128 {
        let (a, b) = (operands[0].most(), operands[1].most());
        match (self, operands[1].as_number()) {
            (Self::Divide | Self::DivideUp, Some(_)) => self.saturating_on(a, b),
            _ => self.most_of(a, b).unwrap_or(u128::MAX),
        }
    }

    fn ty(&self, operands: &[Expr]) -> Type {
        Type::common(operands)
    }

    fn typed(&self, node: &Expr, need: Need) -> Expr {
        let operands = node.operands();
        let [a, b] = [(0, 1), (1, 0)].map(|(own, other)| {
            match need == Need::Nothing && self.passes_on_overflow(&operands[other]) {
                true => operands[own].typed(need).cast(Type::U64, need),
                false => operands[own].typed(Need::Exact),
            }
        });
        let most = match self {
            Self::Add | Self::Multiply if need != Need::Nothing => self.most_of(a.most(), b.most()),
            _ => Some(0),
        };
        let to = Type::common([&a, &b]).max(most.map_or(Type::U128, Type::unsigned));
        let operands = [a.cast(to, Need::Exact), b.cast_beside(to, Need::Exact)];
        if most.is_some() {
            node.with_operands(operands)
        } else {
            Expr::new(Checked(*self), operands)
        }
    }

    fn cost(&self) -> u32 {
        match self {
            Self::DivideUp | Self::Gcd => 2,
            Self::ShiftRight => 3,
            _ => 1,
        }
    }

    fn words(&self, operands: &[Expr]) -> Text {
        let (a, b) = (operands[0].words(), operands[1].words());
        let infix = |sign, precedence| Text::infix(&a, sign, precedence, &b);
        let call = |name| Text::atom(format!("{name}({}, {})", a.text, b.text));
        let quotient = || format!("{} / {}", a.at(Precedence::Atom), b.at(Precedence::Atom));
        match self {
            Self::Add => infix("+", Precedence::Sum),
            Self::Subtract => infix("-", Precedence::Sum),
            Self::Excess => Text::atom(format!("max({}, 0)", infix("-", Precedence::Sum).text)),
            Self::Distance => Text::atom(format!("abs({})", infix("-", Precedence::Sum).text)),
            Self::Multiply => infix("*", Precedence::Product),
            Self::Divide => Text::atom(format!("floor({})", quotient())),
            Self::DivideUp => Text::atom(format!("ceil({})", quotient())),
            Self::Remainder => infix("mod", Precedence::Bits),
            Self::Min => call("min"),
            Self::Max => call("max"),
            Self::And => infix("&", Precedence::Bits),
            Self::Or => infix("|", Precedence::Bits),
            Self::Xor => infix("xor", Precedence::Bits),
            Self::ShiftRight => infix(">>", Precedence::Bits),
            Self::Gcd => call("gcd"),
        }
    }

    fn rust(&self, operands: &[Expr], preamble: &mut Preamble) -> Text {
        let (a, b) = (operands[0].rust(preamble), operands[1].rust(preamble));
        let infix = |sign, precedence| Text::infix(&a, sign, precedence, &b);
        let receiver = operands[0].receiver(preamble);
        let method = |name| Text::atom(format!("{receiver}.{name}({})", b.text));
        match self {
            Self::Add => infix("+", Precedence::Sum),
            Self::Subtract => infix("-", Precedence::Sum),
            Self::Excess => method("saturating_sub"),
            Self::Distance => method("abs_diff"),
            Self::Multiply => infix("*", Precedence::Product),
            Self::Divide => infix("/", Precedence::Product),
            Self::DivideUp => method("div_ceil"),
            Self::Remainder => infix("%", Precedence::Product),
            Self::Min => method("min"),
            Self::Max => method("max"),
            Self::And => infix("&", Precedence::Bits),
            Self::Or => infix("|", Precedence::Bits),
            Self::Xor => infix("^", Precedence::Bits),
            Self::ShiftRight if operands[1].most() < 64 => {
                Text::infix(&Text::atom(&receiver), ">>", Precedence::Bits, &b)
            }
            Self::ShiftRight => {
                let amount = operands[1].receiver(preamble);
                Text::atom(format!("{receiver}.checked_shr({amount}.min(128) as u32).unwrap_or(0)"))
            }
            Self::Gcd => {
                let gcd = require_gcd(self.ty(operands), preamble);
                Text::atom(format!("{gcd}({}, {})", a.text, b.text))
            }
        }
    }
}

/// A sum or a product of `u128`s that stops rather than wraps.
struct Checked(Binary);

impl Operation for Checked {
    fn apply(&self, operands: &[Expr], at: At) -> Option<i128> {
        self.0.apply(operands, at)
    }

    fn cost(&self) -> u32 {
        self.0.cost()
    }

    fn most(&self, _: &[Expr]) -> u128 {
        u128::MAX
    }

    fn ty(&self, _: &[Expr]) -> Type {
        Type::U128
    }

    fn words(&self, operands: &[Expr]) -> Text {
        self.0.words(operands)
    }

    fn rust(&self, operands: &[Expr], preamble: &mut Preamble) -> Text {
        let (a, b) = (operands[0].receiver(preamble), operands[1].rust(preamble).text);
        let method = if self.0 == Binary::Add { "checked_add" } else { "checked_mul" };
        Text::atom(format!("{a}.{method}({b}).unwrap()"))
    }
}
