//! Whether a number or a pair is in a written set, and the choice by which set it is in.

use super::logic::Comparison;
use super::text::{Preamble, Precedence, Text, array, joined, listed, runs};
use super::tree::{At, Expr, Operation, bits_of};
use super::types::{Need, Offset, Type};

/// With more arms than this, a `match` is slow to compile and no easier to read than an array.
pub const MOST_ARMS: usize = 64;

/// The members rise.
pub enum Set {
    Numbers(Vec<u64>),
    Pairs(Vec<[u64; 2]>),
}

impl Set {
    fn contains(&self, subjects: [u64; 2]) -> bool {
        match self {
            Self::Numbers(numbers) => numbers.binary_search(&subjects[0]).is_ok(),
            Self::Pairs(pairs) => pairs.binary_search(&subjects).is_ok(),
        }
    }

    pub fn members(&self) -> Vec<String> {
        match self {
            Self::Numbers(numbers) => numbers.iter().map(u64::to_string).collect(),
            Self::Pairs(pairs) => pairs.iter().map(|[a, b]| format!("({a}, {b})")).collect(),
        }
    }

    pub fn pattern(&self) -> String {
        match self {
            Self::Numbers(numbers) => {
                let range = |(first, last)| match first == last {
                    true => format!("{first}"),
                    false => format!("{first}..={last}"),
                };
                joined(alternatives(numbers).into_iter().map(range), " | ")
            }
            Self::Pairs(_) => self.members().join(" | "),
        }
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
            Self::Pairs(pairs) => pairs.concat(),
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

fn subjects_at(subjects: &[Expr], at: At) -> Option<[u64; 2]> {
    let second = subjects.get(1).map_or(Some(0), |second| second.natural_at(at));
    Some([subjects[0].natural_at(at)?, second?])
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

    pub fn of_pair(subjects: [Expr; 2], members: Vec<[u64; 2]>) -> Expr {
        Expr::new(Self { set: Set::Pairs(members), is_in: true }, subjects)
    }
}

impl Operation for Membership {
    fn apply(&self, operands: &[Expr], at: At) -> Option<i128> {
        Some((self.set.contains(subjects_at(operands, at)?) == self.is_in).into())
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
            _ => format!("one of {}", listed(&self.set.members())),
        };
        let subject = Text::tuple(operands.iter().map(Expr::words)).at(Precedence::Bits);
        let is = if self.is_in { "is" } else { "is not" };
        Text::new(Precedence::Comparison, format!("{subject} {is} {members}"))
    }

    fn rust(&self, operands: &[Expr], preamble: &mut Preamble) -> Text {
        let subject = Text::tuple(operands.iter().map(|operand| operand.rust(preamble)));
        let not = if self.is_in { "" } else { "!" };
        Text::atom(match &self.set {
            Set::Numbers(members) if runs(members).len() > MOST_ARMS => {
                format!("{not}{}.binary_search(&{subject}).is_ok()", array(members, Type::U64))
            }
            set => format!("{not}matches!({}, {})", subject.text, set.pattern()),
        })
    }
}

/// The operands are the subjects, the result for each set, and last the result if none has them.
pub struct Match(Vec<Set>);

impl Match {
    pub fn of(
        subjects: impl IntoIterator<Item = Expr>,
        arms: impl IntoIterator<Item = (Set, Expr)>,
        otherwise: Expr,
    ) -> Expr {
        let (sets, results): (Vec<Set>, Vec<Expr>) = arms.into_iter().unzip();
        if sets.is_empty() {
            return otherwise;
        }
        Expr::new(Self(sets), subjects.into_iter().chain(results).chain([otherwise]))
    }

    fn subjects_and_results<'a>(&self, operands: &'a [Expr]) -> (&'a [Expr], &'a [Expr]) {
        operands.split_at(operands.len() - self.0.len() - 1)
    }

    fn chosen<'a>(&self, operands: &'a [Expr], at: At) -> Option<&'a Expr> {
        let (subjects, results) = self.subjects_and_results(operands);
        let subjects = subjects_at(subjects, at)?;
        Some(&results[self.0.iter().take_while(|set| !set.contains(subjects)).count()])
    }
}

impl Operation for Match {
    fn apply(&self, operands: &[Expr], at: At) -> Option<i128> {
        self.chosen(operands, at)?.at(at)
    }

    fn apply_wide(&self, operands: &[Expr], at: At) -> Option<u128> {
        self.chosen(operands, at)?.wide_at(at)
    }

    fn most(&self, operands: &[Expr]) -> u128 {
        self.subjects_and_results(operands).1.iter().map(Expr::most).max().unwrap_or(0)
    }

    fn ty(&self, operands: &[Expr]) -> Type {
        Type::common(self.subjects_and_results(operands).1)
    }

    fn typed(&self, node: &Expr, need: Need) -> Expr {
        let (subjects, results) = self.subjects_and_results(node.operands());
        let results = Expr::typed_alike(&Vec::from_iter(results), need);
        node.with_operands(subjects.iter().map(Expr::typed_u64).chain(results))
    }

    fn with_scores(&self, node: &Expr, offset: Offset) -> Option<Expr> {
        let (subjects, results) = self.subjects_and_results(node.operands());
        let scores = results.iter().map(|it| it.with_scores(offset)).collect::<Option<Vec<_>>>()?;
        Some(node.with_operands(subjects.iter().cloned().chain(scores)))
    }

    fn cost(&self) -> u32 {
        3 + self.0.iter().map(|set| 1 + set.stated().len() as u32).sum::<u32>()
    }

    fn bits(&self) -> f64 {
        bits_of(self.0.iter().flat_map(Set::stated))
    }

    fn words(&self, operands: &[Expr]) -> Text {
        let (subjects, results) = self.subjects_and_results(operands);
        let subject = Text::tuple(subjects.iter().map(Expr::words)).text;
        let cases = self.0.iter().zip(results).map(|(set, result)| {
            format!("{} if {subject} = {}", result.words().text, set.members().join(" or "))
        });
        let otherwise = results[self.0.len()].words().text;
        Text::loose(format!("{}, and otherwise {otherwise}", joined(cases, ", ")))
    }

    fn rust(&self, operands: &[Expr], preamble: &mut Preamble) -> Text {
        let (subjects, results) = self.subjects_and_results(operands);
        let subject = Text::tuple(subjects.iter().map(|subject| subject.rust(preamble))).text;
        let patterns = self.0.iter().map(Set::pattern).chain(["_".to_owned()]);
        let arms = patterns
            .zip(results)
            .map(|(pattern, result)| format!("{pattern} => {}", result.rust(preamble).text));
        Text::loose(format!("match {subject} {{ {} }}", joined(arms, ", ")))
    }
}
