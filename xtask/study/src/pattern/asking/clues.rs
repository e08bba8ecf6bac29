//! What an inquiry can say where it has no rule.

use super::examiner::{Doubt, HANDFUL};
use super::report::heading;
use super::subject::Aspect;
use crate::pattern::contents::Contents;
use crate::pattern::findings::{Lead, Rule};
use crate::pattern::oracle::Signature;
use std::collections::BTreeMap;

#[derive(Default)]
pub struct Clues {
    /// Where the last rule for each aspect failed.
    pub failures: BTreeMap<Aspect, Vec<u64>>,
    pub leads: Vec<(Aspect, Lead)>,
    /// Rules that nothing refuted, but that could not be tested enough.
    pub hints: BTreeMap<Aspect, (Rule, Doubt)>,
}

impl Clues {
    /// Sentences on the `missing` rules of a table.
    pub fn notes(
        &self,
        missing: &[Aspect],
        table: &Contents,
        signature: &Signature,
    ) -> Vec<String> {
        let (mut notes, count) = (Vec::new(), table.entries.len());
        if count < HANDFUL && missing == Aspect::all(table.kind) {
            notes.push("That is too few to show a rule.".to_owned());
            notes.extend(repetition(table).filter(|_| self.hints.is_empty()));
        }
        for aspect in missing {
            let heading = heading(table, *aspect);
            if let Some((rule, doubt)) = self.hints.get(aspect) {
                let words = rule.description();
                notes.push(format!("A hint, and not a rule, since {doubt}. {heading}: {words}"));
            }
            let failure = self.failures.get(aspect).map(|position| signature.spelled(position));
            if let Some(at) = &failure {
                notes.push(format!(
                    "{heading}: a rule that fitted the small positions failed at {at}."
                ));
            }
            let zeros = match aspect {
                Aspect::Draws => "drawn positions",
                _ if table.kind.says_who_wins() => "losing positions",
                _ => "zeros",
            };
            for (_, lead) in self.leads.iter().filter(|it| it.0 == *aspect) {
                match lead {
                    Lead::FirstZeros(list) => notes.push(format!("The {zeros} begin {list}.")),
                    // Where a whole rule has failed, a part of it is likely to fail too.
                    Lead::Partial(_, text) if failure.is_none() => {
                        notes
                            .push(format!("In the table, and not tested past it: {heading}{text}"));
                    }
                    _ => {}
                }
            }
        }
        notes
    }
}

/// For a table too short for any rule: the shortest period that its last entries show twice.
fn repetition(table: &Contents) -> Option<String> {
    let ([heaps], entries) = (table.positions.sides(), &table.entries) else { return None };
    let start = |period| {
        let differs = |&index: &usize| entries.get(index) != entries.get(index - period);
        (period..entries.len()).rfind(differs).map_or(0, |index| index + 1 - period)
    };
    let period = (1..=entries.len() / 2).min_by_key(|&period| start(period) + period)?;
    let (name, first) = (table.names.parts().next()?, heaps.first + start(period) as u64);
    (2 * (start(period) + period) <= entries.len()).then(|| {
        format!("A hint, and not a rule: so far the entries have the period {period}, from {name} = {first}.")
    })
}
