//! Conditions, and the choice between two expressions.

use super::text::{Precedence, Text};
use super::tree::{At, Expr, Form, Operation, bits_of};
use super::types::{Need, Offset, Type};
use super::writer::Writer;
use crate::pattern::language::Language;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Comparison {
    Equal,
    Unequal,
    Less,
    AtLeast,
    Greater,
    AtMost,
}

impl Comparison {
    pub fn of(self, left: Expr, right: Expr) -> Expr {
        Expr::new(self, [left, right])
    }

    #[inline(always)]
    pub fn on<T: Ord>(self, a: T, b: T) -> bool {
        match self {
            Self::Equal => a == b,
            Self::Unequal => a != b,
            Self::Less => a < b,
            Self::AtLeast => a >= b,
            Self::Greater => a > b,
            Self::AtMost => a <= b,
        }
    }

    pub fn negated(self) -> Self {
        match self {
            Self::Equal => Self::Unequal,
            Self::Unequal => Self::Equal,
            Self::Less => Self::AtLeast,
            Self::AtLeast => Self::Less,
            Self::Greater => Self::AtMost,
            Self::AtMost => Self::Greater,
        }
    }

    /// The same comparison with its sides exchanged.
    pub fn mirrored(self) -> Self {
        match self {
            Self::Less => Self::Greater,
            Self::Greater => Self::Less,
            Self::AtLeast => Self::AtMost,
            Self::AtMost => Self::AtLeast,
            Self::Equal | Self::Unequal => self,
        }
    }

    pub(super) fn sign(self) -> &'static str {
        match self {
            Self::Equal => "==",
            Self::Unequal => "!=",
            Self::Less => "<",
            Self::AtLeast => ">=",
            Self::Greater => ">",
            Self::AtMost => "<=",
        }
    }
}

impl Operation for Comparison {
    fn form(&self) -> Form {
        Form::Comparison(*self)
    }

    fn apply(&self, operands: &[Expr], at: At) -> Option<i128> {
        let holds = match operands[0].at(at).zip(operands[1].at(at)) {
            Some((left, right)) => self.on(left, right),
            None => self.on(operands[0].wide_at(at)?, operands[1].wide_at(at)?),
        };
        Some(holds.into())
    }

    fn typed(&self, node: &Expr, _: Need) -> Expr {
        let (left, right) = (&node.operands()[0], &node.operands()[1]);
        let need = if right.most() < u64::MAX.into() { Need::Capped } else { Need::Exact };
        let (left, right) = (left.typed(need), right.typed(Need::Exact));
        let to = Type::common([&left, &right]);
        node.with_operands([left.cast(to, Need::Exact), right.cast_beside(to, Need::Exact)])
    }

    fn cost(&self) -> u32 {
        1
    }

    fn words(&self, operands: &[Expr]) -> Text {
        let sign = if *self == Self::Equal { "=" } else { self.sign() };
        Text::infix(&operands[0].words(), sign, Precedence::Comparison, &operands[1].words())
    }

    fn code(&self, operands: &[Expr], writer: &mut Writer) -> Text {
        let is_natural = operands[1].as_number() >= Some(0);
        let unsigned = if is_natural { operands[0].unsigned_remainder(writer) } else { None };
        let left = unsigned.unwrap_or_else(|| operands[0].code(writer));
        // In C and C++, a comparison binds more tightly than `&`, `|` and `^`.
        let [left, right] = [left, operands[1].code(writer)].map(|it| it.at(Precedence::Sum));
        Text::new(Precedence::Comparison, format!("{left} {} {right}", self.sign()))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Parity {
    Even,
    Odd,
}

impl Parity {
    pub fn negated(self) -> Self {
        if self == Self::Even { Self::Odd } else { Self::Even }
    }

    pub fn of(self, operand: Expr) -> Expr {
        Expr::new(self, [operand])
    }
}

impl Operation for Parity {
    fn form(&self) -> Form {
        Form::Parity(*self)
    }

    fn apply(&self, operands: &[Expr], at: At) -> Option<i128> {
        Some((operands[0].wide_at(at)? % 2 == *self as u128).into())
    }

    fn typed(&self, node: &Expr, _: Need) -> Expr {
        node.with_operands([node.operands()[0].typed(Need::Exact)])
    }

    fn cost(&self) -> u32 {
        1
    }

    fn bits(&self) -> f64 {
        bits_of([2, *self as u64])
    }

    fn words(&self, operands: &[Expr]) -> Text {
        let name = if *self == Self::Even { "even" } else { "odd" };
        Text::new(
            Precedence::Comparison,
            format!("{} is {name}", operands[0].words().at(Precedence::Bits)),
        )
    }

    fn code(&self, operands: &[Expr], writer: &mut Writer) -> Text {
        let number = operands[0].code(writer).at(Precedence::Product);
        Text::new(Precedence::Comparison, format!("{number} % 2 == {}", *self as u8))
    }
}

/// Two conditions as one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Connective {
    And,
    Or,
    /// One holds, and not the other.
    Differ,
}

impl Connective {
    pub fn of(self, left: Expr, right: Expr) -> Expr {
        Expr::new(self, [left, right])
    }

    /// An `and` beside an `or` is bracketed, for a reader's sake.
    fn join(self, left: Text, sign: &str, right: Text) -> Text {
        let own = match self {
            Self::And => Precedence::And,
            Self::Or => Precedence::Or,
            Self::Differ => Precedence::Comparison,
        };
        let least = if self == Self::Differ { Precedence::Bits } else { Precedence::Comparison };
        let [left, right] = [left, right].map(|side| {
            match side.precedence == own && own < Precedence::Comparison {
                true => side.text,
                false => side.at(least),
            }
        });
        Text::new(own, format!("{left} {sign} {right}"))
    }
}

impl Operation for Connective {
    fn form(&self) -> Form {
        Form::Connective(*self)
    }

    fn apply(&self, operands: &[Expr], at: At) -> Option<i128> {
        let (left, right) = (operands[0].holds_at(at)?, || operands[1].holds_at(at));
        let holds = match self {
            Self::And => left && right()?,
            Self::Or => left || right()?,
            Self::Differ => left != right()?,
        };
        Some(holds.into())
    }

    fn cost(&self) -> u32 {
        if *self == Self::Differ { 2 } else { 1 }
    }

    fn words(&self, operands: &[Expr]) -> Text {
        let (left, right) = (operands[0].words(), operands[1].words());
        match self {
            Self::And => self.join(left, "and", right),
            Self::Or => self.join(left, "or", right),
            Self::Differ => Text::loose(format!(
                "either {}, but not both",
                Self::Or.join(left, "or", right).text
            )),
        }
    }

    fn code(&self, operands: &[Expr], writer: &mut Writer) -> Text {
        let sign = writer.pick(match self {
            Self::And => ["&&", "&&", "and"],
            Self::Or => ["||", "||", "or"],
            Self::Differ => ["!="; 3],
        });
        self.join(operands[0].code(writer), sign, operands[1].code(writer))
    }
}

/// The condition that always holds, or never.
pub struct Truth(pub bool);

impl Operation for Truth {
    fn form(&self) -> Form {
        Form::Truth(self.0)
    }

    fn apply(&self, _: &[Expr], _: At) -> Option<i128> {
        Some(self.0.into())
    }

    fn cost(&self) -> u32 {
        0
    }

    fn words(&self, _: &[Expr]) -> Text {
        Text::atom(if self.0 { "always" } else { "never" })
    }

    fn code(&self, _: &[Expr], writer: &mut Writer) -> Text {
        writer
            .spell(if self.0 { ["true", "true", "True"] } else { ["false", "false", "False"] }, &[])
    }
}

/// The first of several cases whose condition holds. The operands are each condition and its result,
/// and last the result if none does.
pub struct Choice;

impl Choice {
    pub fn of(cases: impl IntoIterator<Item = [Expr; 2]>, otherwise: Expr) -> Expr {
        Expr::new(Self, cases.into_iter().flatten().chain([otherwise]))
    }

    pub(super) fn chosen<'a>(operands: &'a [Expr], at: At) -> Option<&'a Expr> {
        for case in operands.chunks_exact(2) {
            if case[0].holds_at(at)? {
                return Some(&case[1]);
            }
        }
        operands.last()
    }

    fn results(operands: &[Expr]) -> impl Iterator<Item = &Expr> {
        operands.chunks(2).filter_map(<[Expr]>::last)
    }

    fn with_results(node: &Expr, results: Vec<Expr>, condition: fn(&Expr) -> Expr) -> Expr {
        let mut operands = Vec::new();
        for (case, result) in node.operands().chunks(2).zip(results) {
            if let [test, _] = case {
                operands.push(condition(test));
            }
            operands.push(result);
        }
        node.with_operands(operands)
    }
}

impl Operation for Choice {
    fn form(&self) -> Form {
        Form::Choice
    }

    fn apply(&self, operands: &[Expr], at: At) -> Option<i128> {
        Self::chosen(operands, at)?.at(at)
    }

    fn apply_wide(&self, operands: &[Expr], at: At) -> Option<u128> {
        Self::chosen(operands, at)?.wide_at(at)
    }

    fn most(&self, operands: &[Expr]) -> u128 {
        Self::results(operands).map(Expr::most).max().unwrap_or(0)
    }

    fn ty(&self, operands: &[Expr]) -> Type {
        Type::common(Self::results(operands))
    }

    fn typed(&self, node: &Expr, need: Need) -> Expr {
        let results = Expr::typed_alike(&Vec::from_iter(Self::results(node.operands())), need);
        Self::with_results(node, results, Expr::typed_u64)
    }

    fn fitting(&self, node: &Expr) -> Expr {
        let results = Self::results(node.operands()).map(Expr::fitting);
        Self::with_results(node, results.collect(), Expr::clone)
    }

    fn cases(&self, operands: &[Expr]) -> Option<Vec<Expr>> {
        Some(operands.to_vec())
    }

    fn with_scores(&self, node: &Expr, offset: Offset) -> Option<Expr> {
        let scores = Self::results(node.operands()).map(|result| result.with_scores(offset));
        Some(Self::with_results(node, scores.collect::<Option<_>>()?, Expr::clone))
    }

    fn cost(&self) -> u32 {
        1
    }

    fn words(&self, operands: &[Expr]) -> Text {
        let inner = |it: &Expr| match it.form() {
            Form::Choice => it.words().to_string(),
            _ => it.words().text,
        };
        let case = |case: &[Expr]| match case {
            [condition, result] => format!("if {}: {}", inner(condition), inner(result)),
            _ => case[0].words().text,
        };
        Text::loose(operands.chunks(2).map(case).collect::<Vec<_>>().join("; otherwise, "))
    }

    fn code(&self, operands: &[Expr], writer: &mut Writer) -> Text {
        let texts = Vec::from_iter(operands.iter().map(|operand| operand.code(writer)));
        let case = |case: &[Text]| {
            let Some([condition, result]) = <&[Text; 2]>::try_from(case).ok() else {
                let last = &case[0].text;
                return if writer.language == Language::Rust {
                    format!("{{ {last} }}")
                } else {
                    last.clone()
                };
            };
            let (condition, bracketed) = (condition.at(Precedence::Or), result.at(Precedence::Or));
            writer.pick([
                format!("if {condition} {{ {} }} else ", result.text),
                format!("{condition} ? {bracketed} : "),
                format!("{bracketed} if {condition} else "),
            ])
        };
        Text::loose(String::from_iter(texts.chunks(2).map(case)))
    }
}
