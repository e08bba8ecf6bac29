//! What a guess returns, and how it reads.

use super::data::Target;
use super::entry::{Entries, Kind};
use super::expression::{At, Expr};
use super::language::Language;
use super::names::Names;
use std::fmt::{self, Display};

/// A function of more lines would bury the rest of the text.
const LONGEST_SHOWN: usize = 150;

/// The rules of a table. It prints them, with whether they are proved and how far they were checked.
///
/// ```
/// let findings = sg_study::pattern::Table::of(0..=99, |n| sg_core::Nimber(n % 4)).guess();
/// assert!(findings.to_string().lines().eq([
///     "Values: n mod 4",
///     "",
///     "fn value(n: u64) -> u64 {",
///     "    n % 4",
///     "}",
///     "",
///     "Losing: n mod 4 = 0",
///     "",
///     "fn is_lost(n: u64) -> bool {",
///     "    n % 4 == 0",
///     "}",
///     "",
///     "A guess, fitted on n = 0 to 49 and checked on n = 0 to 99.",
/// ]));
/// ```
#[derive(Clone, Debug)]
pub struct Findings {
    values: Option<Rule>,
    zeros: Option<Rule>,
    /// For labels, the findings of the table in which the draws are the zeros.
    draws: Option<Box<Self>>,
    kind: Kind,
    has_zero: bool,
    has_negative: bool,
    /// The positions that the rules were fitted on and checked on, in words.
    fitted: String,
    checked: String,
    /// What the table calls a position that is one number.
    heap: String,
    leads: Vec<Lead>,
    language: Language,
}

/// The rules of a table, while they are still trees.
#[derive(Default)]
pub(super) struct Guess {
    pub values: Option<Expr>,
    pub zeros: Option<Expr>,
    pub is_proved: bool,
    pub fitted: String,
    pub leads: Vec<Lead>,
}

/// A sentence for someone who got no rule. Only the findings know what to call a zero.
#[derive(Clone, Debug)]
pub(super) enum Lead {
    /// The first positions whose entry is 0.
    FirstZeros(String),
    /// What did hold, to follow the heading of its target.
    Partial(Target, String),
    /// A repetition that a table up to `enough` would test.
    LatePeriod {
        period: usize,
        start: u64,
        enough: u64,
    },
    Remark(String),
}

impl Guess {
    pub fn new([values, zeros]: [Option<Expr>; 2], leads: Vec<Lead>) -> Self {
        Self { values, zeros, leads, ..Self::default() }
    }
}

/// A rule for the values of a table, or for a set of its positions.
///
/// ```
/// let findings = sg_study::pattern::Table::of(0..=99, |n| n % 2 == 1).guess();
/// let rule = findings.losing().unwrap();
/// assert_eq!((rule.description(), rule.rust()), ("n is even", "n % 2 == 0"));
/// assert!(!rule.is_proved());
/// ```
#[derive(Clone)]
pub struct Rule {
    tree: Expr,
    names: Names,
    role: Role,
    description: String,
    rust: String,
    is_proved: bool,
    proved_for: Option<String>,
}

/// What a rule says of a position.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Role {
    Value,
    Lost,
    Drawn,
    /// That its entry is 0, among numbers that do not say who wins.
    Zero,
}

impl Rule {
    pub(super) fn new(tree: &Expr, names: &Names, role: Role, is_proved: bool) -> Self {
        let tree = tree.simplified();
        let (description, rust) = (names.words(&tree), names.rust(&tree));
        Self { tree, names: names.clone(), role, description, rust, is_proved, proved_for: None }
    }

    pub(super) fn proved(self, scope: String) -> Self {
        Self { is_proved: true, proved_for: Some(scope), ..self }
    }

    /// Its value at a position, where a condition is 1 or 0. `None` if a part of it is too large.
    pub(super) fn at(&self, at: At) -> Option<i128> {
        self.names.value(&self.tree, at)
    }

    /// The rule as a function to paste, with the helpers and imports that it needs. It is called
    /// `value`, `is_lost` or `is_drawn`. For the zeros of plain numbers it is `is_lost` too, with a remark.
    ///
    /// Its parameters are the parts of the position, and then the features that it uses. A number is a
    /// `u64` or a `long long`, and a list is a slice, a `std::vector` or `*heaps`. A string stays one.
    /// It is as exact as [`rust`](Self::rust), in C++ for numbers from 0 to 2^63 - 1.
    ///
    /// ```
    /// use sg_study::pattern::{Language, Table};
    ///
    /// let findings = Table::of(0..=99, |n| n % 4 > 0).guess();
    /// let code = findings.losing().unwrap().code(Language::Python);
    /// assert_eq!(code, "def is_lost(n):\n    return n % 4 == 0\n");
    /// ```
    pub fn code(&self, language: Language) -> String {
        let name = match self.role {
            Role::Value => "value",
            Role::Lost | Role::Zero => "is_lost",
            Role::Drawn => "is_drawn",
        };
        let mut code = self.names.code(&self.tree, name, self.role != Role::Value, language);
        if self.role == Role::Zero {
            let mark = if language == Language::Python { "#" } else { "//" };
            let remark = format!(
                "{mark} Whether the entry is 0, which is a loss if it is a Grundy value.\n"
            );
            code.insert_str(code.rfind("\n\n").map_or(0, |at| at + 2), &remark);
        }
        code
    }

    /// The rule in words, where a long list is cut short. The wording may change.
    pub fn description(&self) -> &str {
        &self.description
    }

    /// The whole rule as one expression that needs no crate: in `n`, or in `a`, `b`, `c` and `d`, which
    /// are `u64`s, and in `heaps: &[u64]` or `pairs: &[(u64, u64)]`, unless the table
    /// [names](super::Table::named) them. Each feature that it uses is one more `u64` variable.
    ///
    /// It is a `u64` for values, an `i64` or an `i128` if a score is negative, and for a set of
    /// positions a `bool` that is true of them. It is exact for all `u64`s and lists of fewer than 2^32,
    /// wherever the result fits. If a part of it is too large to compute, as a product of three
    /// numbers can be, it panics rather than wraps. Before the start of the table, its result means
    /// nothing.
    pub fn rust(&self) -> &str {
        &self.rust
    }

    /// Whether a theorem proves it for every position. If not, it is a guess that the whole table obeys.
    pub fn is_proved(&self) -> bool {
        self.is_proved
    }

    /// The positions that a [`Prover`](super::Prover)'s proof covers, such as "every legal position".
    pub fn proved_for(&self) -> Option<&str> {
        self.proved_for.as_deref()
    }
}

impl PartialEq for Rule {
    fn eq(&self, other: &Self) -> bool {
        (&self.description, &self.rust, self.is_proved)
            == (&other.description, &other.rust, other.is_proved)
    }
}

impl Eq for Rule {}

impl fmt::Debug for Rule {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let mut fields = formatter.debug_struct("Rule");
        fields.field("description", &self.description).field("rust", &self.rust);
        fields.field("is_proved", &self.is_proved).finish_non_exhaustive()
    }
}

impl Findings {
    pub(super) fn new(
        guess: Guess,
        checked: String,
        kind: Kind,
        entries: &Entries,
        names: &Names,
    ) -> Self {
        let Guess { values, zeros, is_proved, fitted, leads } = guess;
        let test = if kind.says_who_wins() { Role::Lost } else { Role::Zero };
        let has_zero = entries.iter().any(|entry| entry == 0);
        let has_negative = entries.iter().any(|entry| entry < 0);
        let zeros = zeros.filter(|_| has_zero || kind.says_who_wins());
        let zeros = zeros.map(|tree| Rule::new(&tree, names, test, is_proved));
        let values = values.map(|tree| Rule::new(&tree, names, Role::Value, is_proved));
        let heap = names.parts().next().unwrap_or_default().to_owned();
        Self {
            values,
            zeros,
            draws: None,
            kind,
            has_zero,
            has_negative,
            fitted,
            checked,
            heap,
            leads,
            language: Language::default(),
        }
    }

    pub(super) fn of_labels([lost, mut drawn]: [Self; 2]) -> Self {
        drawn.zeros.iter_mut().for_each(|rule| rule.role = Role::Drawn);
        Self { draws: Some(Box::new(drawn)), ..lost }
    }

    /// The same, to print with its functions in this language instead of Rust.
    ///
    /// ```
    /// use sg_study::pattern::{Language, Table};
    ///
    /// let findings = Table::of(0..99, |n| n % 4 > 0).guess().in_language(Language::Cpp);
    /// assert!(findings.to_string().contains("bool is_lost(long long n) {"));
    /// ```
    #[must_use]
    pub fn in_language(self, language: Language) -> Self {
        Self { language, ..self }
    }

    /// The rule for the values or the scores, if one was found. Outcomes and labels have none.
    pub fn values(&self) -> Option<&Rule> {
        self.values.as_ref()
    }

    /// The rule for the positions that the player to move loses, if one was found. There is one
    /// whenever Grundy values have one. Bare numbers have none.
    pub fn losing(&self) -> Option<&Rule> {
        self.zeros().filter(|_| self.kind.says_who_wins())
    }

    /// The rule for the positions that are lost or, among plain numbers, for those whose entry is 0.
    /// Plain numbers have none unless one of them is 0.
    ///
    /// ```
    /// let findings = sg_study::pattern::Table::of(0..99, |&n| n % 3).guess();
    /// assert_eq!(findings.zeros().unwrap().rust(), "n % 3 == 0");
    /// assert_eq!(findings.losing(), None);
    /// ```
    pub fn zeros(&self) -> Option<&Rule> {
        self.zeros.as_ref()
    }

    /// The rule for the drawn positions of a table of labels, if one was found.
    ///
    /// ```
    /// use sg_core::retrograde::Label::*;
    /// use sg_study::pattern::Table;
    ///
    /// let findings = Table::of(0..99, |&n| [Lose(0), Win(1), Draw][n % 3]).guess();
    /// assert_eq!(findings.drawn().unwrap().rust(), "n % 3 == 2");
    /// ```
    pub fn drawn(&self) -> Option<&Rule> {
        self.draws.as_ref()?.zeros()
    }
}

/// What the text calls the entries that are 0: as a heading, and in a sentence.
type Headings = (&'static str, &'static str);

const LOST: Headings = ("Losing", "losing positions");
const DRAWN: Headings = ("Drawn", "drawn positions");
const ZEROS: Headings = ("Zero at", "zeros");

impl Display for Findings {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let values = if self.has_negative { "Scores" } else { "Values" };
        if self.kind.has_numbers() {
            write_rule(formatter, values, self.values(), self.language)?;
        }
        let mut parts = vec![(self, if self.kind.says_who_wins() { LOST } else { ZEROS })];
        parts.extend(self.draws.as_deref().map(|draws| (draws, DRAWN)));
        for (part, (heading, _)) in &parts {
            if part.has_zero || part.kind.says_who_wins() {
                write_rule(formatter, heading, part.zeros(), self.language)?;
            }
        }

        let found =
            parts.iter().find_map(|(it, _)| Some((it.zeros().or(it.values())?, &it.fitted)));
        let Self { checked, heap, .. } = self;
        match found {
            Some((rule, _)) if rule.is_proved => {
                write!(formatter, "Proved for every {heap}, and checked on {checked}.")
            }
            Some((_, fitted)) => {
                write!(formatter, "A guess, fitted on {fitted} and checked on {checked}.")
            }
            None => write!(
                formatter,
                "Looked at {checked}. A larger table may show a rule: its small positions must predict the rest, beyond chance."
            ),
        }?;

        for (part, (heading, zeros)) in parts {
            for lead in &part.leads {
                match lead {
                    Lead::FirstZeros(list) => write!(formatter, "\nThe {zeros} begin {list}."),
                    Lead::Partial(Target::Entries, text) => write!(formatter, "\n{values}{text}"),
                    Lead::Partial(Target::Zeros, text) => write!(formatter, "\n{heading}{text}"),
                    Lead::LatePeriod { period, start, enough } => write!(
                        formatter,
                        "\nA period of {period} may start at {heap} = {start}. Try a table up to {heap} = {enough}."
                    ),
                    Lead::Remark(text) => write!(formatter, "\n{text}"),
                }?;
            }
        }
        Ok(())
    }
}

fn write_rule(
    formatter: &mut fmt::Formatter,
    label: &str,
    rule: Option<&Rule>,
    language: Language,
) -> fmt::Result {
    let Some(rule) = rule else {
        return writeln!(formatter, "{label}: no rule found");
    };
    writeln!(formatter, "{label}: {}", rule.description)?;
    let code = rule.code(language);
    match code.lines().count() {
        ..=LONGEST_SHOWN => writeln!(formatter, "\n{code}"),
        lines => writeln!(
            formatter,
            "Its function is too long to show ({lines} lines); `Rule::code` or `--format json` gives it."
        ),
    }
}

#[cfg(test)]
mod tests {
    use crate::{engine::Engine, pattern::Table};

    #[test]
    fn every_sentence_calls_the_heap_by_its_name() {
        let kayles = Table::of_engine(&mut Engine::new(&"kayles".parse().unwrap()), 200).unwrap();
        assert!(kayles.named(&["pins"]).guess().to_string().contains("Proved for every pins,"));
        let late =
            Table::of(0..=120_u64, |&n| if n < 70 { n * n * n % 101 } else { n % 7 * 5 % 7 });
        let late = late.named(&["pins"]).guess().to_string();
        assert!(late.contains("may start at pins = 70. Try a table up to pins = "), "{late}");
    }
}
