//! Conditions that people have a phrase for, such as "n is prime". Only the words of a rule change.

use super::arithmetic::Unary::{self, *};
use super::logic::Comparison::{self, *};
use super::logic::Connective;
use super::text::{Precedence, Text};
use super::tree::{Expr, Form};

impl Expr {
    /// Its words, with a phrase for each condition that has one.
    pub fn phrased(&self) -> Text {
        with_phrases(self).words()
    }
}

fn with_phrases(node: &Expr) -> Expr {
    let phrase = match (node.form(), node.operands()) {
        (Form::Comparison(comparison), [left, right]) => of_comparison(comparison, left, right),
        (Form::Connective(connective), [left, right]) => {
            of_pair(connective, left, right).or_else(|| of_pair(connective, right, left))
        }
        _ => None,
    };
    match phrase {
        Some(phrase) => Expr::written(phrase, 1),
        None => node.with_operands(node.operands().iter().map(with_phrases)),
    }
}

fn operand(number: &Expr) -> String {
    number.phrased().at(Precedence::Bits)
}

fn of_comparison(comparison: Comparison, left: &Expr, right: &Expr) -> Option<Text> {
    let Form::Unary(function) = left.form() else { return None };
    let count = right.as_number().and_then(|count| of_count(function, comparison, count));
    if let Some(count) = count {
        let subject = operand(&left.operands()[0]);
        return Some(Text::new(Precedence::Comparison, format!("{subject} {count}")));
    }
    // In "the lowest set bit of a > b", the comparison would seem to be of `a`.
    let is_open = |side: &Expr| matches!(side.form(), Form::Unary(it) if it != SquareRoot);
    (is_open(left) && !is_open(right) && right.as_number().is_none())
        .then(|| comparison.mirrored().of(with_phrases(right), with_phrases(left)).words())
}

fn of_count(function: Unary, comparison: Comparison, count: i128) -> Option<String> {
    let (thing, one_alone) = match function {
        PrimeFactors => ("prime factor", Some("prime")),
        SetBits => ("set bit", Some("a power of 2")),
        TrailingZeros => ("trailing zero", None),
        TrailingOnes => ("trailing one", None),
        _ => return None,
    };
    let amount = match (comparison, one_alone.filter(|_| count == 1)) {
        (Equal, Some(name)) => return Some(format!("is {name}")),
        (Unequal, Some(name)) => return Some(format!("is not {name}")),
        (Equal, _) => "has exactly",
        (Unequal, _) => "does not have exactly",
        (Less, _) => "has fewer than",
        (AtMost, _) => "has at most",
        (Greater, _) => "has more than",
        (AtLeast, _) => "has at least",
    };
    Some(format!("{amount} {count} {thing}{}", if count == 1 { "" } else { "s" }))
}

fn of_pair(connective: Connective, first: &Expr, second: &Expr) -> Option<Text> {
    use Connective::{And, Differ, Or};
    let [subject, other] = [first.operands().first()?, second.operands().first()?].map(operand);
    let is_zero = |condition: &Expr| condition.operands()[1].as_number() == Some(0);
    let words = match (connective, first.form(), second.form()) {
        (Differ, Form::Parity(one), Form::Parity(another)) => {
            let parities = if one == another { "different parities" } else { "the same parity" };
            return Some(Text::loose(format!("{subject} and {other} have {parities}")));
        }
        _ if subject != other || first.operands()[0].ty().is_signed() => return None,
        (And, Form::Parity(_), Form::Comparison(Greater | Unequal)) if is_zero(second) => {
            format!("{} and not 0", first.phrased().text)
        }
        (Or, Form::Parity(_), Form::Comparison(Equal)) if is_zero(second) => {
            format!("{} or 0", first.phrased().text)
        }
        (And, Form::Comparison(lower), Form::Comparison(upper @ (Less | AtMost))) => {
            let sign = match lower {
                AtLeast => "<=",
                Greater => "<",
                Unequal if is_zero(first) => "<",
                _ => return None,
            };
            let [least, most] = [first, second].map(|it| operand(&it.operands()[1]));
            let chain = format!("{least} {sign} {subject} {} {most}", upper.sign());
            return Some(Text::new(Precedence::Comparison, chain));
        }
        _ => return None,
    };
    Some(Text::loose(words))
}
