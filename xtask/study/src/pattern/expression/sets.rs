//! Whether a number or a tuple is in a written set.

use super::logic::{Comparison, Connective};
use super::text::{Precedence, Text, joined, listed, runs};
use super::tree::{At, Expr, Operation, bits_of};
use super::writer::Writer;
use crate::pattern::language::Language;

/// A set of more members or runs than this is a constant of its own, in Rust, C++ and Python.
const MOST_INLINE: [usize; 3] = [12, 4, 12];

/// Rust finds a member of a larger set by bisection.
const MOST_SCANNED: usize = 64;

/// The members rise.
#[derive(Clone)]
pub enum Set {
    Numbers(Vec<u64>),
    Tuples(Vec<Vec<u64>>),
}

impl Set {
    /// The set of these positions, which all have the same count of numbers.
    pub fn of(mut positions: Vec<Vec<u64>>) -> Self {
        positions.sort_unstable();
        match positions.first().map(Vec::len) {
            Some(2..) => Self::Tuples(positions),
            _ => Self::Numbers(positions.concat()),
        }
    }

    pub(super) fn contains(&self, subjects: &[Expr], at: At) -> Option<bool> {
        Some(match self {
            Self::Numbers(numbers) => numbers.binary_search(&subjects[0].natural_at(at)?).is_ok(),
            Self::Tuples(tuples) => {
                let tuple: Option<Vec<u64>> = subjects.iter().map(|it| it.natural_at(at)).collect();
                tuples.binary_search(&tuple?).is_ok()
            }
        })
    }

    pub fn members(&self) -> Vec<String> {
        match self {
            Self::Numbers(numbers) => numbers.iter().map(u64::to_string).collect(),
            Self::Tuples(all) => all.iter().map(|it| format!("({})", joined(it, ", "))).collect(),
        }
    }

    fn pattern(&self) -> String {
        match self {
            Self::Numbers(numbers) => {
                let range = |(first, last)| match first == last {
                    true => format!("{first}"),
                    false => format!("{first}..={last}"),
                };
                joined(alternatives(numbers).into_iter().map(range), " | ")
            }
            Self::Tuples(_) => self.members().join(" | "),
        }
    }

    /// The test that the `subjects` are in it.
    pub fn test(&self, subjects: &[Expr]) -> Expr {
        match self {
            Self::Numbers(members) => Membership::of(subjects[0].clone(), members.clone(), true),
            Self::Tuples(_) => {
                Expr::new(Membership { set: self.clone(), is_in: true }, subjects.to_vec())
            }
        }
    }

    /// For each member or run, the comparisons that put each subject there.
    fn comparisons(&self) -> Vec<Vec<(usize, Comparison, u64)>> {
        use Comparison::{AtLeast, AtMost, Equal};
        let of_run = |run| match run {
            (first, last) if first == last => vec![(0, Equal, first)],
            (0, last) => vec![(0, AtMost, last)],
            (first, last) => vec![(0, AtLeast, first), (0, AtMost, last)],
        };
        match self {
            Self::Numbers(numbers) => alternatives(numbers).into_iter().map(of_run).collect(),
            Self::Tuples(tuples) => {
                let equal = |(place, &number)| (place, Equal, number);
                tuples.iter().map(|tuple| tuple.iter().enumerate().map(equal).collect()).collect()
            }
        }
    }

    /// Defines it as a constant, and gives its name.
    fn constant(&self, writer: &mut Writer) -> String {
        let number = |&number: &u64| writer.number(number.into());
        let (members, rust, cpp) = match self {
            Self::Numbers(all) => {
                let is_wide = all.last().is_some_and(|&last| writer.is_wide(last.into()));
                let cpp = writer.type_name(is_wide).to_owned();
                (all.iter().map(number).collect(), "u64".to_owned(), cpp)
            }
            Self::Tuples(all) => {
                let cpp = all.iter().map(|it| format!("{{{}}}", joined(it, ", "))).collect();
                let members = writer.pick([self.members(), cpp, self.members()]);
                let rust = format!("({})", vec!["u64"; all[0].len()].join(", "));
                (members, rust, format!("std::array<long long, {}>", all[0].len()))
            }
        };
        let members: Vec<String> = members;
        let (rust, cpp) =
            (format!("static @: &[{rust}] = &["), format!("const std::set<{cpp}> @ = {{"));
        writer.table("MEMBERS", [[&rust, &cpp, "@ = {"], ["];", "};", "}"]], &members)
    }

    /// The numbers in its pattern.
    pub fn stated(&self) -> Vec<u64> {
        match self {
            Self::Numbers(numbers) => {
                let mut ends: Vec<u64> =
                    alternatives(numbers).into_iter().flat_map(<[u64; 2]>::from).collect();
                ends.dedup();
                ends
            }
            Self::Tuples(tuples) => tuples.concat(),
        }
    }
}

/// The long runs of `numbers`, and each other number as a run of its own.
fn alternatives(numbers: &[u64]) -> Vec<(u64, u64)> {
    let mut alternatives = Vec::new();
    for (first, last) in runs(numbers) {
        match last - first {
            ..=2 => alternatives.extend((first..=last).map(|number| (number, number))),
            _ => alternatives.push((first, last)),
        }
    }
    alternatives
}

/// That the operands are in the set, or unless `is_in` that they are not.
pub struct Membership {
    set: Set,
    is_in: bool,
}

impl Membership {
    /// The test for the rising `members`, which is a comparison if it can be.
    pub fn of(subject: Expr, members: Vec<u64>, is_in: bool) -> Expr {
        let (comparison, bound) = match runs(&members)[..] {
            [(only, last)] if only == last => (Comparison::Equal, only),
            [(0, last)] => (Comparison::Less, last + 1),
            _ => return Expr::new(Self { set: Set::Numbers(members), is_in }, [subject]),
        };
        (if is_in { comparison } else { comparison.negated() }).of(subject, Expr::number(bound))
    }
}

impl Operation for Membership {
    fn apply(&self, operands: &[Expr], at: At) -> Option<i128> {
        Some((self.set.contains(operands, at)? == self.is_in).into())
    }

    fn cost(&self) -> u32 {
        (if self.is_in { 3 } else { 5 }) + self.set.stated().len() as u32
    }

    fn bits(&self) -> f64 {
        bits_of(self.set.stated())
    }

    fn words(&self, operands: &[Expr]) -> Text {
        let members = match (&self.set, &self.set.stated()[..]) {
            (Set::Numbers(all), [first, last]) if all.len() > 2 => {
                format!("from {first} to {last}")
            }
            (Set::Numbers(all), _) if all.len() <= 3 && self.is_in => {
                format!("{} or {}", joined(&all[..all.len() - 1], ", "), all[all.len() - 1])
            }
            (Set::Tuples(all), _) if all.len() == 1 => self.set.members().concat(),
            _ => format!("one of {}", listed(&self.set.members())),
        };
        let subject = Text::tuple(operands.iter().map(Expr::words)).at(Precedence::Bits);
        let is = if self.is_in { "is" } else { "is not" };
        Text::new(Precedence::Comparison, format!("{subject} {is} {members}"))
    }

    fn code(&self, operands: &[Expr], writer: &mut Writer) -> Text {
        let (comparisons, members) = (self.set.comparisons(), self.set.members());
        let subject = Text::tuple(operands.iter().map(|operand| operand.code(writer)));
        let (not, is_in) = if self.is_in { ("", "in") } else { ("!", "not in") };
        let python = |set| {
            Text::new(
                Precedence::Comparison,
                format!("{} {is_in} {set}", subject.at(Precedence::Sum)),
            )
        };
        if comparisons.len() > writer.pick(MOST_INLINE) {
            let set = self.set.constant(writer);
            let key = subject.text.strip_prefix('(').filter(|_| operands.len() > 1);
            let key =
                key.map_or(subject.text.clone(), |rest| format!("{{{}}}", &rest[..rest.len() - 1]));
            let sign = if self.is_in { ">" } else { "==" };
            return writer.pick([
                Text::atom(match members.len() {
                    ..=MOST_SCANNED => format!("{not}{set}.contains(&{subject})"),
                    _ => format!("{not}{set}.binary_search(&{subject}).is_ok()"),
                }),
                Text::new(Precedence::Comparison, format!("{set}.count({key}) {sign} 0")),
                python(set),
            ]);
        }
        match writer.language {
            Language::Rust => {
                Text::atom(format!("{not}matches!({}, {})", subject.text, self.set.pattern()))
            }
            Language::Python if members.len() == comparisons.len() && members.len() > 1 => {
                python(format!("({})", members.join(", ")))
            }
            _ => {
                let [any, all] = match self.is_in {
                    true => [Connective::Or, Connective::And],
                    false => [Connective::And, Connective::Or],
                };
                let compare = |(index, comparison, bound): (usize, Comparison, u64)| {
                    let comparison = if self.is_in { comparison } else { comparison.negated() };
                    comparison.of(operands[index].clone(), Expr::number(bound))
                };
                let tests = comparisons
                    .into_iter()
                    .filter_map(|it| it.into_iter().map(compare).reduce(|x, y| all.of(x, y)));
                tests.reduce(|x, y| any.of(x, y)).expect("a set has a member").code(writer)
            }
        }
    }
}
