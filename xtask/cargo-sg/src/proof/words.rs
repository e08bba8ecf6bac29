//! The winning move, as a person would write it.

use super::game::{Move, tuple};
use super::term::{Op, Sum, Term};
use itertools::Itertools;

/// A longer line would be no help.
const LONGEST_ADVICE: usize = 140;

/// A sentence on some moves of which one always wins, if they read well.
pub fn advice(winning: &[Move], names: &[String]) -> Option<String> {
    let target = |played: &Move| {
        let numbers = played.parts.first()?.iter().map(|term| words(term, names));
        Some(tuple(&numbers.collect::<Option<Vec<_>>>()?))
    };
    let targets = winning.iter().map(target).collect::<Option<Vec<_>>>()?;
    let advice = match &targets.into_iter().unique().collect_vec()[..] {
        [] => return None,
        [only] => format!("To win, move to {only}."),
        [others @ .., last] => format!(
            "To win, move to {} or {last}, whichever is lost and can be reached.",
            others.join(", ")
        ),
    };
    (advice.len() <= LONGEST_ADVICE).then_some(advice)
}

fn words(term: &Term, names: &[String]) -> Option<String> {
    let operand = |term: &Term| {
        let is_plain = term.operands.is_empty() || term.op == Op::If;
        words(term, names).map(|text| if is_plain { text } else { format!("({text})") })
    };
    let sign = match (term.op, &term.operands[..]) {
        (Op::Number(value), _) => return Some(value.to_string()),
        (Op::Part(index), _) => return names.get(index).cloned(),
        (Op::Add, _) => {
            let Sum { constant, multiples } = Sum::of(term)?;
            let mut summands = Vec::new();
            for (factor, part) in multiples {
                let times =
                    if factor.abs() == 1 { String::new() } else { format!("{} * ", factor.abs()) };
                summands.push((factor < 0, times + &operand(&part)?));
            }
            summands.extend((constant != 0).then(|| (constant < 0, constant.abs().to_string())));
            summands.sort_by_key(|&(is_subtracted, _)| is_subtracted);
            let text = summands
                .iter()
                .map(|(is_subtracted, it)| {
                    format!("{} {it}", if *is_subtracted { '-' } else { '+' })
                })
                .join(" ");
            return Some(text.trim_start_matches("+ ").to_owned());
        }
        (Op::If, [test, yes, no]) => {
            let name = [("min", yes.at_most(no)), ("max", no.at_most(yes))]
                .into_iter()
                .find(|(_, it)| it == test)?
                .0;
            return Some(format!("{name}({}, {})", words(yes, names)?, words(no, names)?));
        }
        (Op::Div, [a, b]) => return Some(format!("floor({} / {})", operand(a)?, operand(b)?)),
        (Op::Mul, _) => "*",
        (Op::Mod, _) => "mod",
        (Op::BitAnd, _) => "&",
        (Op::BitOr, _) => "|",
        (Op::Xor, _) => "xor",
        _ => return None,
    };
    let chained = |it: &Term| {
        if it.op == Op::Xor && term.op == Op::Xor { words(it, names) } else { operand(it) }
    };
    Some(format!("{} {sign} {}", chained(&term.operands[0])?, chained(&term.operands[1])?))
}
