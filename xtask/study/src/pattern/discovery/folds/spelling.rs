//! A step, in words and in code.

use super::loops::{List, Loop, Source};
use super::reduction::Reduction;
use super::step::{LONGEST, Operand, Step, Test};
use crate::pattern::expression::{
    Binary, Choice, Comparison, Expr, Membership, Spelling, Text, Writer, joined,
};

/// The list of a fold, and the parameters that it uses, by their indices.
pub struct Names<'a> {
    pub list: &'a Expr,
    pub parameters: Vec<(usize, &'a Expr)>,
}

/// What a step that maps or tests does with one element, which is at most `most`. It is for words,
/// unless there is a `writer`.
fn body(step: Step, most: u128, names: &Names, mut writer: Option<&mut Writer>) -> Expr {
    let is_code = writer.is_some();
    let local =
        |words, code, most| Expr::written(Text::atom(if is_code { code } else { words }), most);
    let (x, y) = (local("x", "x", most), local("y", "y", most));
    let mut whole = |reduction: Reduction| {
        let name = writer.as_deref_mut().map_or(reduction.name().to_owned(), |writer| {
            let value = writer.of_list(false, reduction.spelling(), &names.list.words().text);
            let name = match reduction {
                Reduction::Max => "greatest",
                Reduction::Min => "least",
                Reduction::Xor => "nim_sum",
                other => other.name(),
            };
            writer.bind(&name.replace(' ', "_"), &value.text)
        });
        Expr::written(Text::atom(name), names.list.most())
    };
    let mut other = |operand| match operand {
        Operand::Number(number) => Expr::number(number),
        Operand::Place(0) => local("(its place from 0)", "i", LONGEST),
        Operand::Place(_) => local("(its place from 1)", "i", LONGEST),
        Operand::Whole(reduction) => whole(reduction),
        Operand::Divisor(index, plus) => {
            let parameter = names.parameters.iter().find(|(at, _)| *at == index);
            let divisor = parameter.map_or_else(|| whole(Reduction::First), |&(_, it)| it.clone());
            match plus {
                0 => Binary::Max.of(divisor.clone(), Expr::number(1)).worded_as(divisor),
                _ => Binary::Add.of(divisor, Expr::number(plus)),
            }
        }
    };
    match step {
        Step::Map(operator, operand) => operator.of(x, other(operand)),
        Step::Apply(operator) => operator.of(x),
        Step::Component(1) => y,
        Step::Combine(operator, 0) => operator.of(x, y),
        Step::Combine(operator, plus) => operator.of(x, Binary::Add.of(y, Expr::number(plus))),
        Step::Pairs(operator) => operator.of(x, local("the next", "y", most)),
        Step::Neighbours(comparison) => comparison.of(x, local("the next", "y", most)),
        Step::Records(comparison) => comparison.of(x, local("all before", "", most)),
        Step::Places { modulus, mask } => {
            let rest = Binary::Remainder.of(other(Operand::Place(0)), Expr::number(modulus));
            Membership::of(rest, remainders(mask), true)
        }
        Step::Keep(test) | Step::While(test) | Step::Find(test) => match test {
            Test::Is(parity) => parity.of(x),
            Test::Compare(comparison, operand) => comparison.of(x, other(operand)),
        },
        _ => x,
    }
}

pub fn step_in_words(step: Step, names: &Names) -> String {
    let body = body(step, 0, names, None).words().text;
    let fixed = match step {
        Step::Map(..) | Step::Apply(_) => return format!("x becomes {body}"),
        Step::Component(_) | Step::Combine(..) => return format!("(x, y) becomes {body}"),
        Step::Keep(_) | Step::Records(_) => return format!("those where {body}"),
        Step::While(_) => return format!("while {body}"),
        Step::Find(_) => return format!("places from 1 where {body}"),
        Step::Neighbours(_) => return format!("1 where {body}, else 0"),
        Step::Sort => "sorted",
        Step::Distinct => "distinct values",
        Step::Counts => "counts of each value",
        Step::RunValues => "one of each run",
        Step::Blocks(Comparison::Equal) => "lengths of runs of 0",
        Step::Blocks(_) => "lengths of runs without 0",
        Step::Unpaired => "values that occur an odd number of times",
        Step::Singles => "values that occur once",
        Step::Spaces => "counts of zeros just before each other element",
        Step::BitCounts => "counts of each bit",
        Step::Inversions => "counts of greater ones before",
        Step::Opposites => "distances from those half the length on",
        Step::Pairs(Binary::Distance) => "gaps",
        Step::Pairs(_) => return format!("{body}, for each x but the last"),
        Step::Places { modulus, mask } => {
            return format!("places {} mod {modulus}, from 0", joined(remainders(mask), ", "));
        }
        Step::GapsFromZero => "gaps from 0",
        Step::Mirror => "distances from their mirror images",
        Step::Reverse => "reversed",
        Step::DropFirst => "all but the first",
        Step::DropLast => "all but the last",
        Step::EveryOther => "every other one",
        Step::EveryOtherBack => "every other one from the last",
    };
    fixed.to_owned()
}

/// For a step that is one expression in the list `$0`: a name for its result, and that expression.
fn spelling(step: Step) -> Option<(&'static str, Spelling<'static>)> {
    Some(match step {
        Step::Sort => ("ordered", ["sorted($0)"; 3]),
        Step::Distinct => (
            "distinct",
            ["one_of_each_run(&sorted($0))", "one_of_each_run(sorted($0))", "sorted(set($0))"],
        ),
        Step::RunValues => (
            "runs",
            ["one_of_each_run($0)", "one_of_each_run($0)", "[x for x, _ in itertools.groupby($0)]"],
        ),
        Step::Counts => ("counts", ["counts_of($0)"; 3]),
        Step::Blocks(Comparison::Equal) => (
            "zero_runs",
            ["run_lengths($0, true)", "run_lengths($0, true)", "run_lengths($0, True)"],
        ),
        Step::Blocks(_) => (
            "other_runs",
            ["run_lengths($0, false)", "run_lengths($0, false)", "run_lengths($0, False)"],
        ),
        Step::Records(Comparison::Greater) => {
            ("records", ["records_of($0, true)", "records_of($0, true)", "records_of($0, True)"])
        }
        Step::Records(_) => {
            ("records", ["records_of($0, false)", "records_of($0, false)", "records_of($0, False)"])
        }
        Step::Unpaired => ("unpaired", ["unpaired_of($0)"; 3]),
        Step::Singles => ("singles", ["singles_of($0)"; 3]),
        Step::Spaces => ("spaces", ["zeros_before_each($0)"; 3]),
        Step::BitCounts => ("bit_counts", ["counts_of_bits($0)"; 3]),
        Step::Inversions => ("inversions", ["greater_before_each($0)"; 3]),
        Step::Opposites => ("distances", ["across_the_middle($0)"; 3]),
        Step::Mirror => ("distances", ["from_mirror_images($0)"; 3]),
        Step::GapsFromZero => ("gaps", ["gaps_from_zero($0)"; 3]),
        Step::Reverse => {
            ("backwards", ["Vec::from_iter($0.iter().copied().rev())", "reversed($0)", "$0[::-1]"])
        }
        Step::DropFirst => {
            ("rest", ["$0.get(1..).unwrap_or_default().to_vec()", "all_but_first($0)", "$0[1:]"])
        }
        Step::DropLast => {
            ("rest", ["$0[..$0.len().saturating_sub(1)].to_vec()", "all_but_last($0)", "$0[:-1]"])
        }
        Step::EveryOther => (
            "alternate",
            ["Vec::from_iter($0.iter().copied().step_by(2))", "every_other($0)", "$0[::2]"],
        ),
        Step::EveryOtherBack => (
            "alternate",
            [
                "Vec::from_iter($0.iter().copied().rev().step_by(2))",
                "every_other(reversed($0))",
                "$0[::-2]",
            ],
        ),
        _ => return None,
    })
}

/// Defines the list that `step` makes of another.
pub fn step_in_code(step: Step, list: &List, names: &Names, writer: &mut Writer) -> List {
    let most = step.most(list.most, names.list.most());
    if let Some((name, spelling)) = spelling(step) {
        let value = writer.of_list(writer.is_wide(list.most), spelling, &list.name);
        return List { name: writer.bind(name, &value.text), most };
    }
    let body = body(step, list.most, names, Some(writer));
    let source = match (step, step.operand()) {
        _ if step.reads_pairs() => Source::Pairs,
        (Step::Pairs(_) | Step::Neighbours(_), _) => Source::Neighbours,
        (Step::Find(_), _) => Source::Places(1),
        (Step::Places { .. }, _) => Source::Places(0),
        (_, Some(Operand::Place(first))) => Source::Places(first),
        _ => Source::Elements,
    };
    let written = |name, most| Expr::written(Text::atom(name), most);
    let (name, test, result) = match step {
        Step::Keep(_) | Step::Places { .. } => ("kept", Some(body), written("x", list.most)),
        Step::While(_) => ("prefix", Some(body), written("x", list.most)),
        Step::Find(_) => ("places", Some(body), written("i", LONGEST)),
        Step::Pairs(Binary::Distance) => ("gaps", None, body),
        Step::Neighbours(_) => {
            ("marks", None, Choice::of([[body, Expr::number(1)]], Expr::number(0)))
        }
        _ => ("values", None, body),
    };
    let each = Loop { list, source, test, stops: matches!(step, Step::While(_)), result, most };
    List { name: each.define(name, writer), most }
}

fn remainders(mask: u8) -> Vec<u64> {
    (0..8).filter(|bit| mask >> bit & 1 == 1).collect()
}
