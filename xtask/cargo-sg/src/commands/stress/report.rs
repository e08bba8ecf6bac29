//! What a run tells the user: the case that failed, or else how much was tried.

use itertools::Itertools;
use sg_harness::driver::{Fault, Finding, Tally};
use std::collections::BTreeSet;

/// With this many different inputs, repeats only show that the small ones are used up.
const ENOUGH_INPUTS: usize = 100;
/// Few inputs are the generator's doing, and not the clock's, if each came this often.
const MANY_REPEATS: usize = 3;
/// So that a run of a few small cases is not judged by them.
const REPEATS_BY_CHANCE: usize = 6;
/// Fewer inputs may share an answer by chance.
const INPUTS_TO_EXPECT_TWO_ANSWERS: usize = 20;

/// What a run has covered, and how much that proves.
#[derive(Default)]
pub struct Coverage {
    /// The digests of the inputs that were answered right.
    pub inputs: BTreeSet<u64>,
    answers: BTreeSet<u64>,
    drawn: usize,
    largest_size: usize,
    pub why_no_larger: Option<String>,
}

impl Coverage {
    pub fn add(&mut self, tally: &Tally, size: usize) {
        for agreement in &tally.agreed {
            self.inputs.insert(agreement.input);
            self.answers.extend(agreement.answer);
            self.largest_size = self.largest_size.max(size);
        }
        self.drawn += tally.agreed.len() + tally.repeats;
    }

    pub fn summary(&self) -> String {
        let reason = self.why_no_larger.as_ref().map(|why| format!(" {why}")).unwrap_or_default();
        let (cases, largest) = (self.inputs.len(), self.largest_size);
        format!("No difference in {cases} cases, of sizes 1 to {largest}.{reason}")
    }

    pub fn few_inputs(&self) -> Option<String> {
        let (different, drawn) = (self.inputs.len(), self.drawn);
        (different < ENOUGH_INPUTS && drawn >= MANY_REPEATS * different + REPEATS_BY_CHANCE).then(|| {
            format!(
                "only {different} of the {drawn} inputs differed; does the generator use its seed and its size?"
            )
        })
    }

    pub fn one_answer(&self) -> Option<String> {
        (self.answers.len() == 1 && self.inputs.len() >= INPUTS_TO_EXPECT_TWO_ANSWERS)
            .then(|| "the generator is one-sided: every input had the same answer".to_owned())
    }
}

const LINES_SHOWN: usize = 40;
const COLUMNS_SHOWN: usize = 500;

/// Its texts are not indented, so that they can be copied.
pub fn describe(Finding { seed, size, input, fault }: &Finding) -> String {
    let origin = format!("seed {seed}, size {size}");
    match fault {
        Fault::Generator(how) => format!("At {origin}, the generator {how}\n"),
        Fault::BruteForce(how) => {
            format!("At {origin}, the brute force {how}\n{}", section("input", input))
        }
        Fault::Referee(report) => {
            format!(
                "FAIL at {origin}\n{}{}",
                section("input", input),
                section("what is wrong", &report.detail)
            )
        }
        Fault::Solution { report, output, answer, has_brute_force_failed } => [
            format!("{} on the smallest failing input found ({origin})\n", report.verdict),
            section("input", input),
            match answer {
                Some(answer) => section("brute force", answer),
                None if *has_brute_force_failed => "--- brute force (failed too)\n".to_owned(),
                None => String::new(),
            },
            section("solution", output),
            section("what is wrong", &report.detail),
            if report.stderr.is_empty() {
                String::new()
            } else {
                section("stderr", &report.stderr)
            },
        ]
        .concat(),
    }
}

fn section(title: &str, text: &str) -> String {
    let shown = text.lines().take(LINES_SHOWN).map(|line| format!("{line:.COLUMNS_SHOWN$}"));
    let shown = shown.collect_vec();
    let remark = match text {
        "" => " (nothing)",
        _ if shown.iter().eq(text.lines()) => "",
        _ => " (cut short)",
    };
    format!("--- {title}{remark}\n{}", shown.iter().map(|line| format!("{line}\n")).join(""))
}
