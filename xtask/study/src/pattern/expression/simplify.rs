//! Rewrites a rule as an editorial would put it. Each rewrite keeps its value at every position.
//!
//! The search prefers what is cheap to enumerate, such as `max(a - b, 0) = 1` for `a = b + 1`.

use super::arithmetic::Binary::{self, *};
use super::arithmetic::Unary;
use super::logic::Comparison::{self, *};
use super::logic::{Choice, Connective, Parity, Truth};
use super::sets::Membership;
use super::tree::{At, Expr, Form};
use super::types::Variable;

/// A longer list of remainders reads no better than the term that gives them.
const MOST_CASES: usize = 4;

/// The largest modulus whose remainders are tried one by one.
const LARGEST_MODULUS: i128 = 64;

impl Expr {
    pub fn simplified(&self) -> Self {
        let node = self.with_operands(self.operands().iter().map(Self::simplified));
        let plain = match (node.form(), node.operands()) {
            (Form::Comparison(comparison), [left, right]) => compare(comparison, left, right),
            (Form::Connective(connective), [left, right]) => join(connective, left, right),
            (Form::Parity(parity), [number]) => parity_of(parity, number),
            (Form::Binary(operator @ (Add | Excess | Multiply)), [left, right]) => {
                return with_one_number(operator, left, right).unwrap_or(node);
            }
            (Form::Binary(Xor), _) => {
                let mut parts = xored(&node);
                parts.sort_by_key(first_parameter);
                return parts.into_iter().reduce(|all, it| Xor.of(all, it)).unwrap_or(node);
            }
            // A case reads best when it says what a position is, and not what it is not.
            (Form::Choice, [test, then, otherwise])
                if test.form() == Form::Comparison(Unequal) && otherwise.form() != Form::Choice =>
            {
                let equal = Expr::new(Equal, test.operands().to_vec());
                return Choice::of([[equal, otherwise.clone()]], then.clone());
            }
            _ => return node,
        };
        as_cases(&plain).unwrap_or(plain)
    }

    /// The same, but that `max(x, 1)` is `x` in a comparison, where no division needs the guard.
    /// That changes its value where `x` is 0, so a table must decide between the two.
    pub fn unguarded(&self) -> Self {
        let is_comparison = matches!(self.form(), Form::Comparison(_));
        self.with_operands(self.operands().iter().map(|operand| match binary(operand) {
            Some((Max, x, one)) if is_comparison && one.as_number() == Some(1) => x.unguarded(),
            _ => operand.unguarded(),
        }))
    }

    /// The opposite of a comparison or a parity.
    pub fn negated(&self) -> Option<Self> {
        match (self.form(), self.operands()) {
            (Form::Comparison(it), [left, right]) => {
                Some(it.negated().of(left.clone(), right.clone()))
            }
            (Form::Parity(parity), [number]) => Some(parity.negated().of(number.clone())),
            _ => None,
        }
    }
}

/// The operator of a node and its operands, whatever words it has.
fn binary(node: &Expr) -> Option<(Binary, &Expr, &Expr)> {
    match (node.form(), node.operands()) {
        (Form::Binary(operator), [left, right]) => Some((operator, left, right)),
        (Form::Guarded, [own, _]) => binary(own),
        (Form::Restated, [_, plain]) => binary(plain),
        _ => None,
    }
}

/// `x * 2 * 2` as `x * 4`, and the same for sums and differences.
fn with_one_number(operator: Binary, left: &Expr, right: &Expr) -> Option<Expr> {
    let [x, inner] = left.operands() else { return None };
    let (inner, outer) = (inner.as_number()?, right.as_number()?);
    let number = if operator == Multiply { inner.checked_mul(outer)? } else { inner + outer };
    (left.form() == Form::Binary(operator)).then(|| operator.of(x.clone(), Expr::number(number)))
}

fn xored(node: &Expr) -> Vec<Expr> {
    match node.form() {
        Form::Binary(Xor) => node.operands().iter().flat_map(xored).collect(),
        _ => vec![node.clone()],
    }
}

/// The place of the first of the position's numbers that it reads, or else a later one.
fn first_parameter(node: &Expr) -> usize {
    let place = (0..4).find(|&place| node.uses(Variable::Parameter(place)));
    place.unwrap_or(4 + usize::from(node.as_number().is_some()))
}

fn truth(holds: bool) -> Expr {
    Expr::new(Truth(holds), [])
}

fn plus(left: &Expr, right: &Expr) -> Expr {
    match (left.as_number(), right.as_number()) {
        (Some(x), Some(y)) => Expr::number(x + y),
        (_, Some(0)) => left.clone(),
        (Some(0), _) => right.clone(),
        (Some(_), _) => Add.of(right.clone(), left.clone()),
        _ => Add.of(left.clone(), right.clone()),
    }
}

fn join(connective: Connective, left: &Expr, right: &Expr) -> Expr {
    match (connective, left.form(), right.form()) {
        (Connective::Differ, ..) => connective.of(left.clone(), right.clone()),
        (_, Form::Truth(holds), _) if holds == (connective == Connective::Or) => left.clone(),
        (_, _, Form::Truth(holds)) if holds == (connective == Connective::Or) => right.clone(),
        (_, Form::Truth(_), _) => right.clone(),
        (_, _, Form::Truth(_)) => left.clone(),
        _ => connective.of(left.clone(), right.clone()),
    }
}

fn parity_of(parity: Parity, number: &Expr) -> Expr {
    let Some((operator, x, y)) = binary(number) else { return parity.of(number.clone()) };
    let is_odd = parity == Parity::Odd;
    let connective = if is_odd { Connective::And } else { Connective::Or };
    match (operator, y.as_number()) {
        (Add, Some(added)) => parity_of(if added % 2 == 1 { parity.negated() } else { parity }, x),
        (Remainder, Some(modulus)) if modulus % 2 == 0 => parity_of(parity, x),
        (Multiply | And, None) => join(connective, &parity_of(parity, x), &parity_of(parity, y)),
        (Or, None) => {
            let connective = if is_odd { Connective::Or } else { Connective::And };
            join(connective, &parity_of(parity, x), &parity_of(parity, y))
        }
        (Excess, Some(1)) if number.form() != Form::Guarded => {
            join(connective, &parity_of(parity.negated(), x), &is_zero(!is_odd, x))
        }
        (Divide, Some(2)) => {
            let rest = Remainder.of(x.clone(), Expr::number(4));
            (if is_odd { AtLeast } else { Less }).of(rest, Expr::number(2))
        }
        _ => parity.of(number.clone()),
    }
}

fn compare(comparison: Comparison, left: &Expr, right: &Expr) -> Expr {
    let rewritten = match (left.as_number(), right.as_number()) {
        (Some(x), Some(y)) => Some(truth(comparison.on(x, y))),
        (Some(_), None) => Some(compare(comparison.mirrored(), right, left)),
        _ if left.form() == Form::Minus => difference(comparison, left, right),
        (_, Some(_)) if left.form() == Form::Choice => {
            Some(of_choice(left.operands(), &|result| compare(comparison, result, right)))
        }
        _ if left.ty().is_signed() || right.ty().is_signed() => None,
        (None, Some(number)) => with_number(comparison, left, number),
        (None, None)
            if matches!(comparison, Equal | Unequal)
                && [left, right].iter().all(|it| matches!(it.form(), Form::Variable(_)))
                && first_parameter(right) < first_parameter(left) =>
        {
            Some(comparison.mirrored().of(right.clone(), left.clone()))
        }
        (None, None) => moved_across(comparison, left, right)
            .or_else(|| moved_across(comparison.mirrored(), right, left)),
    };
    // A comparison is computed in whatever width it needs, so it can use the plainer of two equals.
    let plain =
        |side: &Expr| side.operands().get(1).filter(|_| side.form() == Form::Restated).cloned();
    let [left, right] = [left, right].map(|side| plain(side).unwrap_or_else(|| side.clone()));
    rewritten.unwrap_or_else(|| comparison.of(left, right))
}

/// `x - y` against a natural number is `x` against their sum.
fn difference(comparison: Comparison, left: &Expr, right: &Expr) -> Option<Expr> {
    let zero = Expr::number(0);
    let (x, y) = match left.operands() {
        [x, y] => (x, y),
        only => (&zero, &only[0]),
    };
    (!right.ty().is_signed()).then(|| compare(comparison, x, &plus(y, right)))
}

/// The same for a difference that stops at 0, where the stop cannot change the answer.
fn moved_across(comparison: Comparison, left: &Expr, right: &Expr) -> Option<Expr> {
    let (operator, x, y) = binary(left)?;
    let is_positive = right.as_number() > Some(0);
    let is_safe = match operator {
        Subtract => true,
        Excess => is_positive || matches!(comparison, Greater | AtMost),
        _ => false,
    };
    is_safe.then(|| compare(comparison, x, &plus(y, right)))
}

fn with_number(comparison: Comparison, left: &Expr, number: i128) -> Option<Expr> {
    let right = Expr::number(number);
    match (comparison, number) {
        (Less | AtLeast, 0) => return Some(truth(comparison == AtLeast)),
        (Equal | AtMost, 0) | (Less, 1) => return Some(is_zero(true, left)),
        (Unequal | Greater, 0) | (AtLeast, 1) => return Some(is_zero(false, left)),
        _ => {}
    }
    let (operator, x, y) = binary(left)?;
    let Some(other) = y.as_number() else {
        let times = |factor: i128| match factor {
            1 => y.clone(),
            _ => Multiply.of(Expr::number(factor), y.clone()),
        };
        return match (operator, comparison) {
            (Multiply, _) => {
                let cases = switched(x, y).or_else(|| switched(y, x))?;
                Some(of_choice(&cases, &|result| compare(comparison, result, &right)))
            }
            (Divide, Less | AtLeast) => Some(compare(comparison, x, &times(number))),
            (Divide, AtMost) => Some(compare(Less, x, &times(number + 1))),
            (Divide, Greater) => Some(compare(AtLeast, x, &times(number + 1))),
            _ => moved_across(comparison, left, &right),
        };
    };
    let against = |comparison, number: i128| compare(comparison, x, &Expr::number(number));
    Some(match (operator, comparison) {
        (Add, _) if other > number => truth(comparison.on(other, number)),
        (Add, _) => against(comparison, number - other),
        (Remainder, Equal | Unequal) if (other, number) == (2, 1) => {
            is_zero(comparison == Unequal, left)
        }
        (Min, _) if other > number => against(comparison, number),
        (Max, _) if other < number => against(comparison, number),
        (Min, Equal | AtLeast) if other == number => against(AtLeast, number),
        (Min, Unequal | Less) if other == number => against(Less, number),
        (Max, Equal | AtMost) if other == number => against(AtMost, number),
        (Max, Unequal | Greater) if other == number => against(Greater, number),
        (Divide, Less | AtLeast) => against(comparison, number.checked_mul(other)?),
        (Divide, AtMost) => against(Less, (number + 1).checked_mul(other)?),
        (Divide, Greater) => against(AtLeast, (number + 1).checked_mul(other)?),
        _ => return moved_across(comparison, left, &right),
    })
}

/// `x * (y mod 2)` as the operands of a choice.
fn switched(x: &Expr, factor: &Expr) -> Option<[Expr; 3]> {
    let (operator, y, modulus) = binary(factor)?;
    (operator == Remainder && modulus.as_number() == Some(2))
        .then(|| [parity_of(Parity::Even, y), Expr::number(0), x.clone()])
}

/// That a natural number is 0, or unless `holds` that it is not.
fn is_zero(holds: bool, number: &Expr) -> Expr {
    if let Some(number) = number.as_number() {
        return truth((number == 0) == holds);
    }
    if number.form() == Form::Choice {
        return of_choice(number.operands(), &|result| is_zero(holds, result));
    }
    if let (Form::Unary(function), [x]) = (number.form(), number.operands()) {
        return match (function, holds) {
            (Unary::TrailingZeros, true) | (Unary::TrailingOnes, false) => {
                parity_of(Parity::Odd, x)
            }
            (Unary::TrailingZeros | Unary::TrailingOnes, _) => parity_of(Parity::Even, x),
            (Unary::PrimeFactors | Unary::ProperDivisor, _) => {
                compare(if holds { Less } else { AtLeast }, x, &Expr::number(2))
            }
            _ => is_zero(holds, x),
        };
    }
    let plain = |number| (if holds { Equal } else { Greater }).of(number, Expr::number(0));
    let Some((operator, x, y)) = binary(number) else { return plain(number.clone()) };
    let sides = |it: Comparison| compare(if holds { it } else { it.negated() }, x, y);
    let parts = |are_both| {
        let connective = if are_both == holds { Connective::And } else { Connective::Or };
        join(connective, &is_zero(holds, x), &is_zero(holds, y))
    };
    match operator {
        Multiply | Min => parts(false),
        Add | Max | Or | Gcd => parts(true),
        Distance | Subtract => sides(Equal),
        // A longer XOR is a sum of games, and is known in that form.
        Xor if [x, y].iter().all(|it| !matches!(binary(it), Some((Xor, ..)))) => sides(Equal),
        Excess => sides(AtMost),
        Divide => sides(Less),
        Remainder if y.as_number() == Some(2) => {
            parity_of(if holds { Parity::Even } else { Parity::Odd }, x)
        }
        Remainder if !holds => Unequal.of(operator.of(x.clone(), y.clone()), Expr::number(0)),
        _ => plain(operator.of(x.clone(), y.clone())),
    }
}

/// A `test` of a choice, as a choice between tests. Those that always hold or never do become
/// `or` and `and`.
fn of_choice(operands: &[Expr], test: &dyn Fn(&Expr) -> Expr) -> Expr {
    let mut rest = test(&operands[operands.len() - 1]);
    for case in operands.chunks_exact(2).rev() {
        let (condition, result) = (&case[0], test(&case[1]));
        rest = match (result.form(), rest.form(), condition.negated()) {
            (Form::Truth(true), ..) => join(Connective::Or, condition, &rest),
            (_, Form::Truth(false), _) => join(Connective::And, condition, &result),
            (Form::Truth(false), _, Some(other)) => join(Connective::And, &other, &rest),
            (_, Form::Truth(true), Some(other)) => join(Connective::Or, &other, &result),
            (_, Form::Choice, _) => {
                let first = [condition.clone(), result];
                rest.with_operands(first.into_iter().chain(rest.operands().iter().cloned()))
            }
            _ => Choice::of([[condition.clone(), result]], rest),
        };
    }
    rest
}

/// A condition that reads nothing but one remainder, as the list of those for which it holds.
fn as_cases(condition: &Expr) -> Option<Expr> {
    let (remainder, modulus) = innermost_remainder(condition)?;
    let words = remainder.words().text;
    let is_direct = |operand: &Expr| operand.words().text == words;
    if condition.operands().iter().any(is_direct) && !matches!(condition.form(), Form::Parity(_)) {
        return None;
    }
    let mut members = [Vec::new(), Vec::new()];
    for rest in 0..modulus as u64 {
        let holds = with_value(condition, &words, rest)?.holds_at(At::default())?;
        members[usize::from(holds)].push(rest);
    }
    let is_in = members[1].len() <= members[0].len();
    let members = std::mem::take(&mut members[usize::from(is_in)]);
    let is_short = (1..=MOST_CASES).contains(&members.len());
    is_short.then(|| Membership::of(remainder.clone(), members, is_in))
}

fn innermost_remainder(node: &Expr) -> Option<(&Expr, i128)> {
    node.operands().iter().find_map(innermost_remainder).or_else(|| match binary(node)? {
        (Remainder, _, modulus) => {
            modulus.as_number().filter(|&it| it <= LARGEST_MODULUS).map(|it| (node, it))
        }
        _ => None,
    })
}

/// The tree with a `value` for the part that has these `words`, unless it then still has a variable.
fn with_value(node: &Expr, words: &str, value: u64) -> Option<Expr> {
    if node.words().text == words {
        return Some(Expr::number(value));
    }
    if matches!(node.form(), Form::Variable(_)) {
        return None;
    }
    let operands = node.operands().iter().map(|operand| with_value(operand, words, value));
    Some(node.with_operands(operands.collect::<Option<Vec<_>>>()?))
}
