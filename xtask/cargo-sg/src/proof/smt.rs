//! Terms in SMT-LIB, over the integers or over bit-vectors that are too wide for anything to wrap.

use super::term::{Op, Sum, Term, number, total};
use itertools::Itertools;
use std::collections::HashMap;

/// A number of up to this many bits has its bits spelled out in arithmetic.
const FEW_BITS: u32 = 7;
/// A remainder of a longer sum is left as it is.
const LONGEST_SUM: usize = 5;

/// The ways to assert a condition, where no number of the position passes any `largest`.
pub fn encodings(condition: &Term, largest: Option<i128>) -> Vec<String> {
    if !needs_vectors(condition) {
        let spelled = with_few_bits_spelled(condition);
        return [with_residues(&spelled), spelled]
            .iter()
            .dedup()
            .map(|it| Numbers::Integers.script(it))
            .collect();
    }
    let is_quantified = condition.nodes().iter().any(|node| node.op == Op::ForAll);
    let vectors =
        largest.filter(|_| !is_quantified).and_then(|it| Numbers::wide_enough(condition, it));
    Vec::from_iter(vectors.map(|vectors| vectors.script(condition)))
}

/// Whether it has a bitwise operation that cannot be spelled out in arithmetic.
pub fn needs_vectors(term: &Term) -> bool {
    let nodes = with_few_bits_spelled(term).nodes();
    nodes.iter().any(|node| matches!(node.op, Op::BitAnd | Op::BitOr | Op::Xor))
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Numbers {
    Integers,
    /// Signed, and of this width.
    Vectors(u32),
}

impl Numbers {
    /// The width at which no part of a term wraps, where no number of the position passes `largest`.
    fn wide_enough(term: &Term, largest: i128) -> Option<Self> {
        let mut most = largest.unsigned_abs();
        for node in term.nodes() {
            let magnitude = |term: &Term| {
                let (low, high) = term.bounds(Some(largest));
                Some(low?.unsigned_abs().max(high?.unsigned_abs()))
            };
            let mut partial_sums = node.operands.iter().filter(|_| node.op == Op::Add);
            let partial = partial_sums.try_fold(0, |sum, it| magnitude(it)?.checked_add(sum))?;
            most = most.max(magnitude(&node)?).max(partial);
        }
        // One bit is the sign, and two let a choice be tested against its range without wrapping.
        Some(Self::Vectors(most.checked_ilog2().unwrap_or(0) + 4))
    }

    /// Commands that assert a condition, whose free variables they declare.
    fn script(self, condition: &Term) -> String {
        let logic = if self == Self::Integers { "ALL" } else { "QF_BV" };
        let mut script = format!("(set-logic {logic})\n");
        for variable in
            condition.nodes().iter().filter(|it| it.index().is_some()).unique_by(|it| it.op)
        {
            let name = name(variable);
            script += &format!("(declare-const {name} {})\n", self.sort());
            if let Self::Vectors(width) = self {
                let top = format!("((_ extract {} {}) {name})", width - 1, width - 2);
                script += &format!("(assert (or (= {top} #b00) (= {top} #b11)))\n");
            }
        }
        for conjunct in condition.conjuncts() {
            script += &format!("(assert {})\n", self.scope(conjunct));
        }
        script
    }

    fn sort(self) -> String {
        match self {
            Self::Integers => "Int".to_owned(),
            Self::Vectors(width) => format!("(_ BitVec {width})"),
        }
    }

    /// A term, with a `let` for each large part that it has twice.
    fn scope(self, term: &Term) -> String {
        fn count(term: &Term, uses: &mut HashMap<Term, usize>, order: &mut Vec<Term>) {
            let seen = uses.entry(term.clone()).or_default();
            *seen += 1;
            if *seen == 1 && term.index().is_none() && term.op != Op::ForAll {
                term.operands.iter().for_each(|operand| count(operand, uses, order));
                order.push(term.clone());
            }
        }
        let (mut uses, mut order, mut names) = (HashMap::new(), Vec::new(), HashMap::new());
        count(term, &mut uses, &mut order);
        let mut text = String::new();
        for shared in order.into_iter().filter(|it| uses[it] > 1 && it.depth > 2) {
            let name = format!("t{}", names.len() + 1);
            text += &format!("(let (({name} {}))\n  ", self.term(&shared, &names));
            names.insert(shared, name);
        }
        text + &self.term(term, &names) + &")".repeat(names.len())
    }

    fn term(self, term: &Term, names: &HashMap<Term, String>) -> String {
        if let Some(name) = names.get(term) {
            return name.clone();
        }
        let operand = |index: usize| self.term(&term.operands[index], names);
        let either = |integers, vectors| if self == Self::Integers { integers } else { vectors };
        let sign = match (term.op, self) {
            (Op::Number(value), Self::Integers) if value < 0 => {
                return format!("(- {})", value.unsigned_abs());
            }
            (Op::Number(value), Self::Integers) => return value.to_string(),
            (Op::Number(value), Self::Vectors(width)) => {
                let magnitude = format!("(_ bv{} {width})", value.unsigned_abs());
                return if value < 0 { format!("(bvneg {magnitude})") } else { magnitude };
            }
            (Op::Truth(holds), _) => return holds.to_string(),
            (Op::Part(_) | Op::Choice(_), _) => return name(term),
            (Op::ForAll, _) => {
                let bound =
                    term.operands[1..].iter().map(|it| format!("({} {})", name(it), self.sort()));
                return format!(
                    "\n  (forall ({}) {})",
                    bound.format(" "),
                    self.scope(&term.operands[0])
                );
            }
            (Op::Mul, _) if term.operands[0] == number(-1) => {
                return format!("({} {})", either("-", "bvneg"), operand(1));
            }
            (Op::Div | Op::Mod, Self::Vectors(width)) => {
                let (a, b) = (operand(0), operand(1));
                let shift =
                    term.operands[1].as_number().filter(|it| *it > 0 && it.count_ones() == 1);
                let remainder = format!("(bvsmod x (ite (bvslt y (_ bv0 {width})) (bvneg y) y))");
                return match (term.op, shift) {
                    (Op::Div, Some(power)) => {
                        format!("(bvashr {a} (_ bv{} {width}))", power.ilog2())
                    }
                    (_, Some(power)) => format!("(bvand {a} (_ bv{} {width}))", power - 1),
                    (Op::Div, _) => {
                        format!("(let ((x {a}) (y {b})) (bvsdiv (bvsub x {remainder}) y))")
                    }
                    _ => format!("(let ((x {a}) (y {b})) {remainder})"),
                };
            }
            (Op::Add, _) => either("+", "bvadd"),
            (Op::Mul, _) => either("*", "bvmul"),
            (Op::AtMost, _) => either("<=", "bvsle"),
            (Op::Div, _) => "div",
            (Op::Mod, _) => "mod",
            (Op::BitAnd, _) => "bvand",
            (Op::BitOr, _) => "bvor",
            (Op::Xor, _) => "bvxor",
            (Op::Equal, _) => "=",
            (Op::Not, _) => "not",
            (Op::And, _) => "and",
            (Op::Or, _) => "or",
            (Op::If, _) => "ite",
        };
        format!("({sign} {})", (0..term.operands.len()).map(operand).join(" "))
    }
}

/// The user's own names never reach the solver, so none can clash with SMT-LIB's.
fn name(variable: &Term) -> String {
    let letter = if let Op::Part(_) = variable.op { 'n' } else { 'k' };
    format!("{letter}{}", variable.index().unwrap_or_default())
}

/// Turns each bitwise operation that has a small operand, or a mask of low bits, into arithmetic.
fn with_few_bits_spelled(term: &Term) -> Term {
    let power = |bit: u32| number(1 << bit);
    let has_bit = |term: &Term, bit| power(bit).at_most(&term.with(Op::Mod, &power(bit + 1)));
    let common = |small: &Term, other: &Term| match small.bounds(None) {
        (Some(low @ 0..i128::MAX), Some(high)) if low == high && (low + 1).count_ones() == 1 => {
            Some(other.with(Op::Mod, &number(low + 1)))
        }
        (Some(0..), Some(high)) if high < 1 << FEW_BITS => {
            let bits = (0..FEW_BITS).filter(|bit| 1 << bit <= high);
            Some(total(bits.map(|it| {
                has_bit(small, it).and(&has_bit(other, it)).select(&power(it), &number(0))
            })))
        }
        _ => None,
    };
    term.rewritten(&|term| {
        let (Op::BitAnd | Op::BitOr | Op::Xor, [a, b]) = (term.op, &term.operands[..]) else {
            return term;
        };
        match (term.op, common(b, a).or_else(|| common(a, b))) {
            (_, None) => term,
            (Op::BitAnd, Some(common)) => common,
            (Op::BitOr, Some(common)) => a.plus(b).minus(&common),
            (_, Some(common)) => a.plus(b).minus(&common.times(2)),
        }
    })
}

/// Takes each remainder of a sum from the remainders of its terms. Then a solver meets one remainder
/// for each variable, and need not find out how those of `n` and of `n - k` are related.
fn with_residues(term: &Term) -> Term {
    term.rewritten(&|term| match (term.op, &term.operands[..]) {
        (Op::Mod, [dividend, modulus]) => {
            number(1).at_most(modulus).select(&residue(dividend, modulus), &term)
        }
        _ => term,
    })
}

/// The same as the remainder, for a positive modulus.
fn residue(dividend: &Term, modulus: &Term) -> Term {
    let plain = dividend.with(Op::Mod, modulus);
    if let (Op::If, [test, yes, no]) = (dividend.op, &dividend.operands[..])
        && dividend.depth < 8
    {
        return test.select(&residue(yes, modulus), &residue(no, modulus));
    }
    if let (Op::Mod, [_, inner]) = (dividend.op, &dividend.operands[..])
        && inner == modulus
    {
        return dividend.clone();
    }
    let sum = Sum::of(dividend)
        .filter(|sum| dividend.op == Op::Add && sum.multiples.len() <= LONGEST_SUM);
    let Some(Sum { constant, multiples }) = sum else {
        let is_small = number(0).at_most(dividend).and(&dividend.below(modulus));
        return if modulus.as_number().is_some() {
            plain
        } else {
            is_small.select(dividend, &plain)
        };
    };
    let mut so_far = if constant == 0 { number(0) } else { residue(&number(constant), modulus) };
    for (factor, term) in multiples {
        let addend = residue(&term.times(factor).times(factor.signum()), modulus);
        so_far = if factor > 0 {
            let sum = so_far.plus(&addend);
            sum.below(modulus).select(&sum, &sum.minus(modulus))
        } else {
            let difference = so_far.minus(&addend);
            difference.below(&number(0)).select(&difference.plus(modulus), &difference)
        };
    }
    so_far
}

#[test]
fn the_rewritings_keep_the_value_of_a_term() {
    fn random(rng: &mut fastrand::Rng, depth: u32) -> Term {
        if depth == 0 {
            return if rng.bool() {
                Term::new(Op::Part(rng.usize(..2)), [])
            } else {
                number(rng.i128(-3..9))
            };
        }
        let [a, b] = [rng.u32(..depth), depth - 1].map(|depth| random(rng, depth));
        match rng.usize(..10) {
            0..3 => a.plus(&b).with(Op::Mod, &number(rng.i128(1..10))),
            3 => a.minus(&b).max(&a),
            other => {
                a.with([Op::Mul, Op::Div, Op::Mod, Op::BitAnd, Op::BitOr, Op::Xor][other - 4], &b)
            }
        }
    }
    let mut rng = fastrand::Rng::with_seed(1);
    for _ in 0..2000 {
        let (term, point) = (random(&mut rng, 3), [rng.i128(0..=40), rng.i128(0..=40)]);
        let (value, (least, most)) = (term.at(&point).unwrap(), term.bounds(Some(40)));
        let script = Numbers::Integers.script(&term);
        assert!((least.unwrap()..=most.unwrap()).contains(&value), "{script} at {point:?}");
        let rewritten = with_residues(&with_few_bits_spelled(&term));
        assert_eq!(rewritten.at(&point), Some(value), "{script} at {point:?}");
    }
}
