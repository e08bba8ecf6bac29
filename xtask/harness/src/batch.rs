//! One step of `cargo sg stress`: generated cases of one size, against the brute force.

use crate::capture::Capture;
use crate::case::{OpenCase, as_lines};
use crate::case_source::CaseSource;
use crate::execution::Program;
use crate::judge::Judge;
use crate::referee::Judged;
use crate::terms::{Judging, Terms};
use crate::verdict::{Report, Verdict};
use anyhow::Result;
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::ops::RangeInclusive;
use std::time::{Duration, Instant};

const MOST_OUTPUT_KEPT: u64 = 1 << 16;
/// How the panic of an overflow check ends.
const OVERFLOW: &str = " with overflow";

/// The cases run from the shortest input up, so the first that fails is the batch's smallest.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Batch {
    pub solution: Program,
    pub source: CaseSource,
    pub judging: Judging,
    /// Those of the stored cases, which hold for generated ones too.
    pub terms: Terms,
    pub size: usize,
    pub seeds: RangeInclusive<u64>,
    /// Leaves out every input that is not smaller than this one.
    pub smaller_than: Option<String>,
    /// Leaves out the inputs that have these digests.
    pub known: BTreeSet<u64>,
    /// No case starts after this long, except the first.
    pub budget: Duration,
    /// How long the generator or the brute force may take for one case.
    pub timeout: Duration,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Tally {
    pub agreed: Vec<Agreement>,
    /// How many inputs were left out because an earlier seed of the batch had made them.
    pub repeats: usize,
    /// The longest that the brute force took.
    pub slowest: Duration,
    pub finding: Option<Finding>,
}

/// The digests of a case that was answered right.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Agreement {
    pub input: u64,
    pub answer: Option<u64>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Finding {
    pub seed: u64,
    pub size: usize,
    /// Empty if the generator is at fault.
    pub input: String,
    pub fault: Fault,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Fault {
    /// There is no answer if there is no brute force, or if that failed too.
    Solution {
        report: Box<Report>,
        output: String,
        answer: Option<String>,
        has_brute_force_failed: bool,
    },
    /// The checker or the interactor could not judge.
    Referee(Box<Report>),
    Generator(String),
    BruteForce(String),
}

impl Fault {
    fn of(
        Judged { report, output, .. }: Judged,
        answer: Option<String>,
        has_brute_force_failed: bool,
    ) -> Result<Self> {
        if matches!(report.verdict, Verdict::JudgeFailed | Verdict::Unjudged) {
            return Ok(Self::Referee(report.into()));
        }
        let output = String::from_utf8_lossy(&output.start(MOST_OUTPUT_KEPT)?).into_owned();
        Ok(Self::Solution { report: report.into(), output, answer, has_brute_force_failed })
    }
}

impl Batch {
    /// An overflowing stack ends the process, so `in_case_of_death` is told beforehand what it would mean.
    pub(crate) fn run(
        &self,
        judge: &Judge,
        in_case_of_death: impl Fn(&Tally) -> Result<()>,
    ) -> Result<Tally> {
        let (referee, solution) =
            self.judging.settle(&judge.referee, &self.solution, &self.terms)?;
        let needs_answer = !referee.is_a_program() || self.source.has_brute_force(judge);
        let (start, size) = (Instant::now(), self.size);
        let mut tally = Tally::default();
        let ending_in = |tally: &Tally, seed, input: &str, fault| Tally {
            finding: Some(Finding { seed, size, input: input.to_owned(), fault }),
            ..tally.clone()
        };

        let mut inputs = BTreeMap::new();
        for seed in self.seeds.clone() {
            let input = match self.source.input(judge, seed, size, self.timeout)? {
                Ok(input) => input,
                Err(how) => return Ok(ending_in(&tally, seed, "", Fault::Generator(how))),
            };
            if *inputs.entry(by_smallness(input)).or_insert(seed) != seed {
                tally.repeats += 1;
            }
            if start.elapsed() > self.budget / 2 {
                break;
            }
        }
        if let Some(input) = self.smaller_than.clone() {
            inputs.split_off(&by_smallness(input));
        }
        inputs.retain(|(_, input), _| !self.known.contains(&digest(input)));

        for ((_, input), seed) in inputs {
            let crash = Fault::BruteForce("crashed".to_owned());
            in_case_of_death(&ending_in(&tally, seed, &input, crash))?;
            let asked = Instant::now();
            let answer = needs_answer.then(|| self.source.answer(judge, &input, self.timeout));
            let (answer, complaint) = match answer.transpose()?.transpose() {
                Ok(answer) => (answer.map(as_lines), None),
                Err(how) => (None, Some(how)),
            };
            tally.slowest = tally.slowest.max(asked.elapsed());
            let case = OpenCase {
                input: Capture::of(as_lines(&input))?,
                answer: answer.as_ref().map(Capture::of).transpose()?,
            };
            let judged = referee.judge(&solution, "", &case)?;
            // An overflow in a library that both share stops the brute force first.
            let Report { verdict, stderr, .. } = &judged.report;
            let overflows = *verdict == Verdict::RuntimeError && stderr.contains(OVERFLOW);
            if let Some(how) = complaint.filter(|_| !overflows) {
                return Ok(ending_in(&tally, seed, &input, Fault::BruteForce(how)));
            }
            if !judged.report.accepted() {
                let has_brute_force_failed = needs_answer && answer.is_none();
                let fault = Fault::of(judged, answer, has_brute_force_failed)?;
                return Ok(ending_in(&tally, seed, &input, fault));
            }
            tally
                .agreed
                .push(Agreement { input: digest(&input), answer: answer.as_deref().map(digest) });
            if start.elapsed() > self.budget {
                break;
            }
        }
        Ok(tally)
    }
}

fn digest(text: &str) -> u64 {
    let mut hasher = DefaultHasher::new();
    text.hash(&mut hasher);
    hasher.finish()
}

fn by_smallness(input: String) -> (usize, String) {
    (input.len(), input)
}
