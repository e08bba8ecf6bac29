//! A step, in words and in Rust.

use super::reduction::Reduction;
use super::step::{Operand, Step, Test};
use crate::pattern::expression::{
    At, Binary, Comparison, Expr, Need, Operation, Preamble, Text, Type, Variable,
};

/// What a fold calls the list, and the parameters that it uses, by their indices.
pub struct Names {
    pub list: String,
    pub parameters: Vec<(usize, String)>,
}

/// A name in the closure of a step. Such an expression is only ever printed.
struct Local {
    words: String,
    rust: String,
    ty: Type,
}

impl Operation for Local {
    fn apply(&self, _: &[Expr], _: At) -> Option<i128> {
        None
    }

    fn cost(&self) -> u32 {
        0
    }

    fn ty(&self, _: &[Expr]) -> Type {
        self.ty
    }

    fn words(&self, _: &[Expr]) -> Text {
        Text::atom(&self.words)
    }

    fn rust(&self, _: &[Expr], _: &mut Preamble) -> Text {
        Text::atom(&self.rust)
    }
}

/// What a step that maps or tests does with one element, of type `ty`.
fn body(step: Step, ty: Type, names: &Names, preamble: &mut Preamble) -> Expr {
    let local = |words: &str, rust: &str| {
        Expr::new(Local { words: words.to_owned(), rust: rust.to_owned(), ty }, [])
    };
    let (x, one, next) = (local("x", "x"), local("x", "w[0]"), local("the next", "w[1]"));
    let mut whole = |reduction: Reduction| {
        let name = preamble.name(reduction.name());
        let value = reduction.rust(&format!("{}.iter().copied()", names.list), Type::U64, preamble);
        preamble.require(format!("let {name} = {value};"));
        let whole = Local { words: reduction.name().to_owned(), rust: name, ty: Type::U64 };
        Expr::new(whole, []).cast(ty, Need::Exact)
    };
    let mut other = |operand| match operand {
        Operand::Number(number) => Expr::number(number),
        Operand::Place(0) => local("(its place from 0)", "i"),
        Operand::Place(_) => local("(its place from 1)", "i"),
        Operand::Whole(reduction) => whole(reduction),
        Operand::Divisor(index, plus) => {
            let divisor = match names.parameters.iter().find(|(at, _)| *at == index) {
                Some((_, name)) => {
                    Expr::named_variable(Variable::Parameter(index), name).cast(ty, Need::Exact)
                }
                None => whole(Reduction::First),
            };
            match plus {
                0 => Binary::Max.of(divisor.clone(), Expr::number(1)).worded_as(divisor),
                _ => Binary::Add.of(divisor, Expr::number(plus)),
            }
        }
    };
    match step {
        Step::Map(operator, operand) => operator.of(x, other(operand)),
        Step::Apply(operator) => operator.of(x),
        Step::Component(1) => local("y", "y"),
        Step::Combine(operator, 0) => operator.of(x, local("y", "y")),
        Step::Combine(operator, plus) => {
            operator.of(x, Binary::Add.of(local("y", "y"), Expr::number(plus)))
        }
        Step::Neighbours(comparison) => comparison.of(one, next),
        Step::Pairs(operator) => operator.of(one, next),
        Step::Blocks(comparison) => comparison.of(x, Expr::number(0)),
        Step::Records(comparison) => comparison.of(x, local("all before", "record")),
        Step::Keep(test) | Step::While(test) | Step::Find(test) => match test {
            Test::Is(parity) => parity.of(x),
            Test::Compare(comparison, operand) => comparison.of(x, other(operand)),
        },
        _ => x,
    }
}

pub fn step_in_words(step: Step, names: &Names) -> String {
    let body = body(step, Type::U64, names, &mut Preamble::default()).words().text;
    let fixed = match step {
        Step::Map(..) | Step::Apply(_) => return format!("x becomes {body}"),
        Step::Component(_) | Step::Combine(..) => return format!("(x, y) becomes {body}"),
        Step::Neighbours(_) => return format!("1 where {body}, else 0"),
        Step::Keep(_) | Step::Records(_) => return format!("those where {body}"),
        Step::While(_) => return format!("while {body}"),
        Step::Find(_) => return format!("places from 1 where {body}"),
        Step::Sort => "sorted",
        Step::Distinct => "distinct values",
        Step::Counts => "counts of each value",
        Step::Runs => "lengths of runs",
        Step::RunValues => "one of each run",
        Step::Blocks(Comparison::Equal) => "lengths of runs of 0",
        Step::Blocks(_) => "lengths of runs without 0",
        Step::Unpaired => "values that occur an odd number of times",
        Step::Spaces => "counts of zeros just before each other element",
        Step::BitCounts => "counts of each bit",
        Step::Inversions => "counts of greater ones before",
        Step::Opposites => "distances from those half the length on",
        Step::Pairs(Binary::Distance) => "gaps",
        Step::Pairs(_) => return format!("{body}, for each x but the last"),
        Step::Places { modulus, mask } => {
            return format!("places {} mod {modulus}, from 0", remainders(mask, ", "));
        }
        Step::GapsFromZero => "gaps from 0",
        Step::PrefixSums => "prefix sums",
        Step::Mirror => "distances from their mirror images",
        Step::Reverse => "reversed",
        Step::DropFirst => "all but the first",
        Step::DropLast => "all but the last",
        Step::EveryOther => "every other one",
        Step::EveryOtherBack => "every other one from the last",
        Step::FirstHalf => "the first half",
    };
    fixed.to_owned()
}

/// The Rust of `step` on an iterator over `ty`, which is wide enough for all that it computes.
pub fn step_in_rust(
    step: Step,
    items: &str,
    ty: Type,
    names: &Names,
    preamble: &mut Preamble,
) -> String {
    let body_in_rust =
        |step, preamble: &mut Preamble| body(step, ty, names, preamble).rust(preamble).text;
    let body = body_in_rust(step, preamble);
    // Each function collects an iterator into `v`, changes that, and returns one that can be reversed.
    let mut call = |name: &str, change: &str| {
        let rest = format!(
            "(items: impl Iterator<Item = {ty}>) -> std::vec::IntoIter<{ty}> {{ \
             let mut v: Vec<{ty}> = items.collect(); {change} v.into_iter() }}"
        );
        format!("{}({items})", preamble.function(name, ty, rest))
    };
    let pairs = |each: &str| format!("v = v.windows(2).map(|w| {each}).collect();");
    let gaps = pairs("w[0].abs_diff(w[1])");
    let runs = "let mut last = None; for x in std::mem::take(&mut v) { \
                if last.replace(x) != Some(x) { v.push(0) } *v.last_mut().unwrap() += 1 }";
    let adapter = if matches!(step, Step::Keep(_)) { "filter" } else { "take_while" };
    match (step, step.operand()) {
        (Step::Component(index), _) => format!("{items}.map(|x| x.{index})"),
        (Step::Combine(..), _) => format!("{items}.map(|(x, y)| {body})"),
        (Step::Sort, _) => call("sorted", "v.sort();"),
        (Step::Distinct, _) => call("distinct", "v.sort(); v.dedup();"),
        (Step::Counts, _) => call("counts", &format!("v.sort(); {runs}")),
        (Step::Runs, _) => call("run_lengths", runs),
        (Step::RunValues, _) => call("run_values", "v.dedup();"),
        (Step::Blocks(comparison), _) => {
            let ends = body_in_rust(Step::Blocks(comparison.negated()), &mut Preamble::default());
            let name = if comparison == Comparison::Equal { "zero_blocks" } else { "blocks" };
            let lengths = format!("map(|it| it.len() as {ty}).filter(|&it| it > 0)");
            call(name, &format!("v = v.split(|&x| {ends}).{lengths}.collect();"))
        }
        (Step::Unpaired, _) => call(
            "unpaired",
            "v.sort(); for x in std::mem::take(&mut v) { \
             if v.last() == Some(&x) { v.pop(); } else { v.push(x) } }",
        ),
        (Step::Spaces, _) => call(
            "spaces",
            &format!("v = v.split(|&x| x != 0).map(|it| it.len() as {ty}).collect(); v.pop();"),
        ),
        (Step::BitCounts, _) => call(
            "bit_counts",
            &format!(
                "let bits = {ty}::BITS - v.iter().max().unwrap_or(&0).leading_zeros(); \
             v = (0..bits).map(|bit| v.iter().map(|x| (x >> bit) & 1).sum()).collect();"
            ),
        ),
        (Step::Records(comparison), _) => call(
            &format!("{comparison:?}_records").to_lowercase(),
            &format!(
                "v.dedup_by(|&mut x, &mut record| {});",
                body_in_rust(Step::Records(comparison.negated()), &mut Preamble::default())
            ),
        ),
        // A Fenwick tree counts the elements so far by their rank from the top.
        (Step::Inversions, _) => call(
            "inversions",
            "let mut ranked = v.clone(); ranked.sort_by(|x, y| y.cmp(x)); \
             let mut tree = vec![0; v.len() + 1]; for x in &mut v { \
             let rank = ranked.partition_point(|y| y > x); let mut i = rank; *x = 0; \
             while i > 0 { *x += tree[i]; i &= i - 1 } i = rank + 1; \
             while i < tree.len() { tree[i] += 1; i += i & i.wrapping_neg() } }",
        ),
        (Step::Opposites, _) => call(
            "opposites",
            "v = v.iter().zip(&v[v.len() / 2..]).map(|(x, y)| x.abs_diff(*y)).collect();",
        ),
        // Collected, since the next step may reverse it.
        (Step::Find(_), _) => format!(
            "{items}.zip(1{ty}..).filter(|&(x, _)| {body}).map(|(_, i)| i).collect::<Vec<_>>().into_iter()"
        ),
        (Step::Pairs(Binary::Distance), _) => call("gaps", &gaps),
        (Step::Pairs(operator), _) => {
            call(&format!("{operator:?}_next").to_lowercase(), &pairs(&body))
        }
        (Step::Places { modulus, mask }, _) => {
            let test = format!("matches!(i % {modulus}, {})", remainders(mask, " | "));
            format!("{items}.enumerate().filter(|(i, _)| {test}).map(|(_, x)| x)")
        }
        (Step::GapsFromZero, _) => call("gaps_from_zero", &format!("v.insert(0, 0); {gaps}")),
        (Step::PrefixSums, _) => call("prefix_sums", "for i in 1..v.len() { v[i] += v[i - 1] }"),
        (Step::Neighbours(comparison), _) => call(
            &format!("{comparison:?}_next").to_lowercase(),
            &pairs(&format!("{ty}::from({body})")),
        ),
        (Step::Mirror, _) => call(
            "mirrored",
            "v = v.iter().zip(v.iter().rev()).map(|(x, y)| x.abs_diff(*y)).collect();",
        ),
        (Step::DropLast, _) => call("all_but_last", "v.pop();"),
        (Step::FirstHalf, _) => call("first_half", "v.truncate(v.len() / 2);"),
        (Step::Reverse, _) => format!("{items}.rev()"),
        (Step::DropFirst, _) => format!("{items}.skip(1)"),
        (Step::EveryOtherBack, _) => {
            call("every_other_from_last", "v = v.into_iter().rev().step_by(2).collect();")
        }
        (Step::EveryOther, _) => format!("{items}.step_by(2)"),
        (Step::Map(..), Some(Operand::Place(first))) => {
            format!("{items}.zip({first}{ty}..).map(|(x, i)| {body})")
        }
        (Step::Map(..) | Step::Apply(_), _) => format!("{items}.map(|x| {body})"),
        (_, Some(Operand::Place(first))) => {
            format!("{items}.zip({first}{ty}..).{adapter}(|&(x, i)| {body}).map(|(x, _)| x)")
        }
        _ => format!("{items}.{adapter}(|&x| {body})"),
    }
}

fn remainders(mask: u8, separator: &str) -> String {
    let members = (0..8).filter(|bit| mask >> bit & 1 == 1).map(|bit| bit.to_string());
    members.collect::<Vec<_>>().join(separator)
}
