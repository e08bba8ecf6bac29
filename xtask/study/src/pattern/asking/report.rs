//! What an inquiry returns, and how it reads.

use super::preview::preview;
use super::prover::Proof;
use super::solver::Solver;
use super::subject::Aspect;
use super::trial::{Fault, Reach, Tested};
use crate::pattern::contents::Contents;
use crate::pattern::data::Shape;
use crate::pattern::entry::Kind;
use crate::pattern::findings::Rule;
use crate::pattern::oracle::{Entry, Signature};
use std::collections::BTreeMap;
use std::fmt::{self, Display};
use std::time::{Duration, Instant};

/// The rules of a game that passed every test. It prints them, with how far each test went.
#[derive(Clone, Debug)]
pub struct Report {
    kind: Kind,
    preview: String,
    /// The heading of each rule that was looked for.
    headings: Vec<(Aspect, &'static str)>,
    rules: BTreeMap<Aspect, Rule>,
    tested: Tested,
    table: Reach,
    least: u64,
    /// How the rules were tested, or what was looked at if there are none.
    reach: String,
    notes: Vec<String>,
    claim: Option<Claim>,
}

impl Report {
    pub(super) fn new(
        signature: &Signature,
        contents: &Contents,
        rules: BTreeMap<Aspect, Rule>,
        tested: Tested,
        notes: Vec<String>,
        claim: Option<Claim>,
    ) -> Self {
        let (kind, mut table, mut least) = (contents.kind, Reach::default(), u64::MAX);
        let mut buffer = Vec::new();
        for index in 0..contents.entries.len() {
            let position = contents.positions.numbers(index, &mut buffer);
            table.add(contents.shape, position);
            least = position.iter().copied().fold(least, u64::min);
        }
        let has_zeros = kind.says_who_wins() || contents.entries.iter().any(|entry| entry == 0);
        let sought = [
            (Aspect::Entries, kind.has_numbers()),
            (Aspect::Zeros, has_zeros),
            (Aspect::Draws, kind == Kind::Labels),
        ];
        let sought = sought.into_iter().filter(|it| it.1);
        let headings = sought.map(|(aspect, _)| (aspect, heading(contents, aspect))).collect();
        let reach = match rules.is_empty() {
            true => format!("Looked at {}.", spelled(table, "position", signature)),
            false => format!("tested {}.", how(tested, signature)),
        };
        let preview = preview(signature, contents);
        Self { kind, preview, headings, rules, tested, table, least, reach, notes, claim }
    }

    /// The rule for the values or the scores.
    pub fn values(&self) -> Option<&Rule> {
        self.rules.get(&Aspect::Entries)
    }

    /// The rule for the positions that the player to move loses. Plain numbers have none.
    pub fn losing(&self) -> Option<&Rule> {
        self.zeros().filter(|_| self.kind.says_who_wins())
    }

    /// The rule for the positions that are lost or, among plain numbers, for those whose entry is 0.
    pub fn zeros(&self) -> Option<&Rule> {
        self.rules.get(&Aspect::Zeros)
    }

    /// The rule for the drawn positions, if play can cycle.
    pub fn drawn(&self) -> Option<&Rule> {
        self.rules.get(&Aspect::Draws)
    }

    /// The tests that the rules passed.
    pub fn tested(&self) -> Tested {
        self.tested
    }

    /// What became of the user's own formula, if there is one.
    pub fn claim(&self) -> Option<&Claim> {
        self.claim.as_ref()
    }

    /// What the entries mean.
    pub fn kind(&self) -> Kind {
        self.kind
    }

    /// The least and the greatest number in the table.
    pub fn extent(&self) -> (u64, u64) {
        (self.least, self.table.largest)
    }

    /// The smallest positions of the table, to print.
    pub fn preview(&self) -> &str {
        &self.preview
    }

    /// Sentences on the limits of the rules, and hints where there are none.
    pub fn notes(&self) -> &[String] {
        &self.notes
    }
}

impl Display for Report {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let proved = self.rules.values().filter(|rule| rule.is_proved()).count();
        let scopes = Vec::from_iter(self.rules.values().map(Rule::proved_for));
        let is_alike = scopes.windows(2).all(|pair| pair[0] == pair[1]);
        let common_scope = scopes.first().copied().flatten().filter(|_| is_alike);
        for (aspect, heading) in &self.headings {
            let rule = self.rules.get(aspect);
            writeln!(formatter, "{heading}: {}", rule.map_or("no rule found", Rule::description))?;
            if let Some(scope) = rule.and_then(Rule::proved_for).filter(|_| !is_alike) {
                writeln!(formatter, "  Proved for {scope}.")?;
            }
        }
        match (self.rules.len(), proved, common_scope) {
            (0, ..) => write!(formatter, "{}", self.reach),
            (.., Some(scope)) => write!(formatter, "Proved for {scope}."),
            (all, proved, _) if all == proved => write!(formatter, "Both are proved."),
            (_, 0, _) => write!(formatter, "A guess, {}", self.reach),
            _ => write!(formatter, "The other is a guess, {}", self.reach),
        }?;
        self.notes.iter().try_for_each(|note| write!(formatter, "\n{note}"))?;
        let claim = self.claim.as_ref().map_or(String::new(), Claim::to_string);
        let mut lines = claim.lines().filter(|&line| self.notes.iter().all(|note| note != line));
        lines.try_for_each(|line| write!(formatter, "\n{line}"))
    }
}

/// What became of the user's own formula. It prints as a sentence or two.
#[derive(Clone, Debug)]
pub struct Claim {
    counterexample: Option<Vec<u64>>,
    is_solved: bool,
    is_proved: bool,
    tested: Tested,
    words: String,
}

impl Claim {
    pub(super) fn passed(tested: Tested, proof: Proof, signature: &Signature) -> Self {
        let is_proved = matches!(proof, Proof::Proved { .. });
        let mut words = match &proof {
            Proof::Proved { scope, .. } => format!("The claim is proved for {scope}."),
            _ => format!("The claim holds {}.", how(tested, signature)),
        };
        if let Proof::Proved { note, .. } | Proof::Unproved(note) = proof {
            words = format!("{words}\n{note}").trim_end().to_owned();
        }
        Self { counterexample: None, is_solved: false, is_proved, tested, words }
    }

    pub(super) fn failed(fault: &Fault, solver: &mut Solver) -> Self {
        let position = fault.position().to_vec();
        let (kind, at) = (solver.kind(), solver.signature().spelled(&position));
        let deadline = Instant::now() + Duration::from_secs(5);
        let claims = solver.oracle.claims(std::slice::from_ref(&position), deadline);
        let claimed = match claims.unwrap_or_default().pop() {
            Some(Entry::Wins(wins)) => if wins { "a win" } else { "no win" }.to_owned(),
            Some(Entry::Number(number)) => number.to_string(),
            None => "nothing".to_owned(),
        };
        let entry = solver.known(&position).filter(|_| matches!(fault, Fault::Wrong(_)));
        let words = match entry {
            Some(entry) => {
                let entry = match kind {
                    Kind::Values if entry == 0 => "a loss, of value 0".to_owned(),
                    Kind::Values => format!("a win, of value {entry}"),
                    Kind::Numbers => entry.to_string(),
                    _ => ["a loss", "a win", "a draw"][entry as usize].to_owned(),
                };
                format!(
                    "The claim fails. The least counterexample found is {at}: the claim says {claimed}, and the rules give {entry}."
                )
            }
            None => format!(
                "The claim fails at {at} or one move from it. It says {claimed} there, which does not follow from what it says of the options. That position is too large to solve."
            ),
        };
        let (counterexample, tested) = (Some(position), Tested::default());
        Self { counterexample, is_solved: entry.is_some(), is_proved: false, tested, words }
    }

    /// Whether it passed every test.
    pub fn holds(&self) -> bool {
        self.counterexample.is_none()
    }

    /// Whether a prover has shown it for every legal position.
    pub fn is_proved(&self) -> bool {
        self.is_proved
    }

    /// The least position found at which it fails, as all its numbers.
    pub fn counterexample(&self) -> Option<&[u64]> {
        self.counterexample.as_deref()
    }

    /// Whether the rules solved the counterexample. If not, the claim breaks the law of the game
    /// there, and so is wrong either there or after one move.
    pub fn is_counterexample_solved(&self) -> bool {
        self.is_solved
    }

    /// The tests that it passed, if it holds.
    pub fn tested(&self) -> Tested {
        self.tested
    }
}

impl Display for Claim {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.words)
    }
}

pub(super) fn heading(table: &Contents, aspect: Aspect) -> &'static str {
    match aspect {
        Aspect::Entries if table.entries.iter().any(|entry| entry < 0) => "Scores",
        Aspect::Entries => "Values",
        Aspect::Zeros if table.kind.says_who_wins() => "Losing",
        Aspect::Zeros => "Zero at",
        Aspect::Draws => "Drawn",
    }
}

fn how(Tested { solved, law }: Tested, signature: &Signature) -> String {
    let solved = format!("on {}", spelled(solved, "solved position", signature));
    match law.positions {
        0 => solved,
        _ => format!(
            "{solved},\nand by the law of the game on {}",
            spelled(law, "position", signature)
        ),
    }
}

fn spelled(
    Reach { positions, largest, longest }: Reach,
    noun: &str,
    signature: &Signature,
) -> String {
    let sizes = match signature.shape {
        _ if signature.alphabet.is_some() => format!("of up to {longest} letters"),
        Shape::Numbers(1) => format!("up to {largest}"),
        Shape::Numbers(_) => format!("with numbers up to {largest}"),
        _ => format!("with lengths up to {longest} and numbers up to {largest}"),
    };
    format!("{positions} {noun}{} {sizes}", if positions == 1 { "" } else { "s" })
}
