//! The operators of two numbers as nodes of a tree: their bounds, their costs, their words and their code.

use super::arithmetic::{Binary, Word};
use super::text::{Precedence, Text};
use super::tree::{At, Expr, Form, Operation};
use super::types::{Need, Type};
use super::writer::Writer;
use crate::pattern::language::Language;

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
        matches!(self, Self::Divide | Self::Remainder)
    }

    /// The most that it gives for numbers up to `a` and `b`, unless that passes 128 bits.
    pub fn most_of(self, a: u128, b: u128) -> Option<u128> {
        match self {
            Self::Add | Self::Multiply => self.on(a, b),
            Self::Remainder | Self::Min | Self::And => Some(a.min(b)),
            Self::Distance | Self::Max | Self::Gcd => Some(a.max(b)),
            Self::Or | Self::Xor => {
                Some(u128::MAX.checked_shr((a | b).leading_zeros()).unwrap_or(0))
            }
            Self::Subtract | Self::Excess | Self::Divide => Some(a),
        }
    }

    /// Its code. C++ computes it in a type that holds the `most` that it can be.
    fn spell(self, operands: &[Expr], most: u128, writer: &mut Writer) -> Text {
        use Precedence::{Bits, Product, Sum};
        let widest = operands[0].most().max(operands[1].most());
        let is_cpp = writer.language == Language::Cpp;
        let is_wide =
            writer.pick([Type::common(operands) == Type::U128, writer.is_wide(widest), false]);
        let [mut a, mut b] = [0, 1].map(|side| operands[side].code(writer));
        // Both arguments of `std::min` have one type, which must be named unless it is plain.
        let are_plain = !is_wide
            && operands.iter().all(|it| it.operands().is_empty())
            && operands.iter().any(|it| it.as_number().is_none());
        if is_cpp && are_plain && matches!(self, Self::Min | Self::Max) {
            for (text, operand) in [&mut a, &mut b].into_iter().zip(operands) {
                text.text += if operand.as_number().is_some() { "LL" } else { "" };
            }
        }
        let int = i32::MAX as u128;
        if is_cpp && matches!(self, Self::Add | Self::Multiply) {
            if !Type::I128.holds(most) {
                let call =
                    if self == Self::Add { "checked_add($0, $1)" } else { "checked_mul($0, $1)" };
                return writer.fill(true, [call; 3], &[a, b]);
            } else if writer.is_wide(most) && !is_wide {
                a = Text::atom(format!("__int128({})", a.text));
            } else if most > int && widest <= int {
                a = Text::atom(format!("static_cast<long long>({})", a.text));
            }
        }
        let infix = |sign, precedence| Text::infix(&a, sign, precedence, &b);
        let spelling = match self {
            Self::Add => return infix("+", Sum),
            Self::Subtract => return infix("-", Sum),
            Self::Multiply => return infix("*", Product),
            Self::Divide => return infix(writer.pick(["/", "/", "//"]), Product),
            Self::Remainder => return infix("%", Product),
            Self::And => return infix("&", Bits),
            Self::Or => return infix("|", Bits),
            Self::Xor => return infix("^", Bits),
            Self::Excess if are_plain => {
                ["$0.saturating_sub($1)", "std::max($2, 0LL)", "max($2, 0)"]
            }
            Self::Excess => ["$0.saturating_sub($1)", "std::max<long long>($2, 0)", "max($2, 0)"],
            Self::Distance if is_wide => ["$0.abs_diff($1)", "difference($0, $1)", "abs($2)"],
            Self::Distance => ["$0.abs_diff($1)", "std::llabs($2)", "abs($2)"],
            Self::Min if are_plain => ["$0.min($1)", "std::min($0, $1)", "min($0, $1)"],
            Self::Max if are_plain => ["$0.max($1)", "std::max($0, $1)", "max($0, $1)"],
            Self::Min => ["$0.min($1)", "std::min<long long>($0, $1)", "min($0, $1)"],
            Self::Max => ["$0.max($1)", "std::max<long long>($0, $1)", "max($0, $1)"],
            Self::Gcd => ["gcd($0, $1)", "gcd($0, $1)", "math.gcd($0, $1)"],
        };
        let difference = infix("-", Sum);
        writer.fill(is_wide, spelling, &[a, b, difference])
    }

    /// Whether an operand that passes the type `ty` makes the result do so, whatever the `other` is.
    fn passes_on_overflow(self, other: &Expr, ty: Type) -> bool {
        match self {
            Self::Add | Self::Max | Self::Or => true,
            Self::Multiply => other.as_number() > Some(0),
            Self::Xor => ty.holds(other.most()),
            _ => false,
        }
    }
}

impl Expr {
    /// The C++ of `x mod (y + 1)` as an unsigned number, which spares the commonest rule an `__int128`.
    /// Some judges have none.
    pub(super) fn unsigned_remainder(&self, writer: &mut Writer) -> Option<Text> {
        let (Form::Binary(Binary::Remainder), [x, sum]) = (self.form(), self.operands()) else {
            return None;
        };
        let (Form::Binary(Binary::Add), [y, added]) = (sum.form(), sum.operands()) else {
            return None;
        };
        let is_narrow = |it: &Expr| matches!(it.form(), Form::Variable(_));
        let applies = writer.language == Language::Cpp && is_narrow(x) && is_narrow(y);
        (applies && added.as_number() == Some(1))
            .then(|| writer.spell(["$0 % ($1 + 1ULL)"; 3], &[x.clone(), y.clone()]))
    }
}

impl Operation for Binary {
    fn form(&self) -> Form {
        Form::Binary(*self)
    }

    fn apply(&self, operands: &[Expr], at: At) -> Option<i128> {
        self.apply_wide(operands, at)?.try_into().ok()
    }

    fn apply_wide(&self, operands: &[Expr], at: At) -> Option<u128> {
        self.on(operands[0].wide_at(at)?, operands[1].wide_at(at)?)
    }

    fn most(&self, operands: &[Expr]) -> u128 {
        let (a, b) = (operands[0].most(), operands[1].most());
        match (self, operands[1].as_number()) {
            (Self::Divide, Some(_)) => self.saturating_on(a, b),
            _ => self.most_of(a, b).unwrap_or(u128::MAX),
        }
    }

    fn ty(&self, operands: &[Expr]) -> Type {
        Type::common(operands)
    }

    fn typed(&self, node: &Expr, need: Need) -> Expr {
        let operands = node.operands();
        let [a, b] = [(0, 1), (1, 0)].map(|(own, other)| {
            match need == Need::Nothing && self.passes_on_overflow(&operands[other], Type::U64) {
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
            Expr::new(Bounded::Checked(*self), operands)
        }
    }

    fn fitting(&self, node: &Expr) -> Expr {
        let operands = node.operands();
        let operands = [(0, 1), (1, 0)].map(|(own, other)| {
            match self.passes_on_overflow(&operands[other], Type::I64) {
                true => operands[own].fitting(),
                false => operands[own].clone(),
            }
        });
        match self {
            Self::Add | Self::Multiply => Expr::new(Bounded::Fitting(*self), operands),
            _ => node.with_operands(operands),
        }
    }

    fn cost(&self) -> u32 {
        match self {
            Self::Gcd => 2,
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
            Self::Remainder => infix("mod", Precedence::Bits),
            Self::Min | Self::Max if operands[0].form() == self.form() => {
                Text::atom(format!("{}, {})", &a.text[..a.text.len() - 1], b.text))
            }
            Self::Min => call("min"),
            Self::Max => call("max"),
            Self::And => infix("&", Precedence::Bits),
            Self::Or => infix("|", Precedence::Bits),
            Self::Xor if operands[0].form() == self.form() => {
                Text::new(Precedence::Bits, format!("{} xor {b}", a.text))
            }
            Self::Xor => infix("xor", Precedence::Bits),
            Self::Gcd => call("gcd"),
        }
    }

    fn code(&self, operands: &[Expr], writer: &mut Writer) -> Text {
        self.spell(operands, self.most(operands), writer)
    }
}

/// A sum or a product in a tree that is ready to be printed.
enum Bounded {
    /// Of `u128`s in Rust, which stops rather than wraps.
    Checked(Binary),
    /// In C++, which is known to fit a `long long`.
    Fitting(Binary),
}

impl Bounded {
    fn operator(&self) -> Binary {
        let (Self::Checked(operator) | Self::Fitting(operator)) = *self;
        operator
    }
}

impl Operation for Bounded {
    fn apply(&self, operands: &[Expr], at: At) -> Option<i128> {
        self.operator().apply(operands, at)
    }

    fn cost(&self) -> u32 {
        self.operator().cost()
    }

    fn most(&self, operands: &[Expr]) -> u128 {
        match self {
            Self::Checked(_) => u128::MAX,
            Self::Fitting(operator) => operator.most(operands).min(Type::I64.largest()),
        }
    }

    fn ty(&self, _: &[Expr]) -> Type {
        Type::U128
    }

    fn words(&self, operands: &[Expr]) -> Text {
        self.operator().words(operands)
    }

    fn code(&self, operands: &[Expr], writer: &mut Writer) -> Text {
        match self {
            Self::Checked(Binary::Add) => {
                writer.spell(["$0.checked_add($1).unwrap()"; 3], operands)
            }
            Self::Checked(_) => writer.spell(["$0.checked_mul($1).unwrap()"; 3], operands),
            Self::Fitting(operator) => operator.spell(operands, self.most(operands), writer),
        }
    }
}
