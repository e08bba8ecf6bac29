//! The choice by which of several written sets a number or a tuple is in.

use super::logic::Choice;
use super::sets::Set;
use super::text::{Text, joined};
use super::tree::{At, Expr, Operation, bits_of};
use super::types::{Need, Offset, Type};
use super::writer::Writer;

/// With more cases than this, code is slow to compile and no easier to read than an array.
pub const MOST_ARMS: usize = 64;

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

    /// The same as a choice, which is how its code says it.
    fn choice(&self, operands: &[Expr]) -> Expr {
        let (subjects, results) = self.subjects_and_results(operands);
        let cases =
            self.0.iter().zip(results).map(|(set, result)| [set.test(subjects), result.clone()]);
        Choice::of(cases, results[self.0.len()].clone())
    }

    fn chosen<'a>(&self, operands: &'a [Expr], at: At) -> Option<&'a Expr> {
        let (subjects, results) = self.subjects_and_results(operands);
        for (set, result) in self.0.iter().zip(results) {
            if set.contains(subjects, at)? {
                return Some(result);
            }
        }
        results.last()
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
        self.choice(node.operands()).typed(need)
    }

    fn fitting(&self, node: &Expr) -> Expr {
        self.choice(node.operands()).fitting()
    }

    fn cases(&self, operands: &[Expr]) -> Option<Vec<Expr>> {
        self.choice(operands).cases()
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

    fn code(&self, operands: &[Expr], writer: &mut Writer) -> Text {
        self.choice(operands).code(writer)
    }
}
