//! The parts of a position and their names, and a table as the search for an expression reads it.

use super::expression::{At, Expr, Variable};

/// What a position is made of.
///
/// ```
/// use sg_study::pattern::{Shape, Table};
///
/// let table = Table::of_numbers(Shape::Numbers(2), [vec![3, 5]], |_| true);
/// assert_eq!(table.grid().to_string().lines().last(), Some("  3 |  N"));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    /// One to four numbers.
    Numbers(usize),
    /// So many parameters, up to three, and then a list.
    List(usize),
    /// A list of pairs.
    Pairs,
    /// Nothing that a rule can read, but for the user's features.
    Opaque,
}

impl Shape {
    pub(super) fn variables(self) -> Vec<Variable> {
        match self {
            Self::Numbers(1) => vec![Variable::N],
            Self::Numbers(count) => (0..count).map(Variable::Parameter).collect(),
            Self::List(count) => {
                (0..count).map(Variable::Parameter).chain([Variable::Heaps]).collect()
            }
            Self::Pairs => vec![Variable::Pairs],
            Self::Opaque => Vec::new(),
        }
    }

    /// Whether a position of this shape can have so many numbers.
    pub(super) fn allows(self, numbers: usize) -> bool {
        match self {
            Self::Numbers(count) => numbers == count && (1..=4).contains(&count),
            Self::List(parameters) => parameters <= numbers.min(3),
            Self::Pairs => numbers % 2 == 0,
            Self::Opaque => false,
        }
    }

    pub(super) fn has_list(self) -> bool {
        matches!(self, Self::List(_) | Self::Pairs)
    }

    /// How many numbers come before the list.
    pub(super) fn parameters(self) -> usize {
        if let Self::List(count) = self { count } else { 0 }
    }

    /// The length of the list in a position of so many numbers.
    pub(super) fn length(self, numbers: usize) -> usize {
        if self == Self::Pairs { numbers / 2 } else { numbers - self.parameters() }
    }
}

/// What a rule calls the parts of a position, and its features. All are Rust identifiers.
#[derive(Clone, Debug)]
pub struct Names {
    parts: Vec<(Variable, String)>,
    pub features: Vec<String>,
}

/// Those of every edition, with the reserved ones.
const KEYWORDS: &str = "_ Self abstract as async await become box break const continue crate do \
    dyn else enum extern false final fn for gen if impl in let loop macro match mod move mut \
    override priv pub ref return self static struct super trait true try type typeof unsafe \
    unsized use virtual where while yield";

impl Names {
    pub fn of(shape: Shape) -> Self {
        let parts = shape.variables().into_iter().map(|it| (it, it.name().to_owned()));
        Self { parts: parts.collect(), features: Vec::new() }
    }

    pub fn parts(&self) -> impl Iterator<Item = &str> {
        self.parts.iter().map(|(_, name)| name.as_str())
    }

    pub fn rename(&mut self, names: &[&str]) {
        let count = self.parts.len();
        assert!(names.len() == count, "a position has {count} parts, each with one name");
        for (index, name) in names.iter().enumerate() {
            let is_taken = names[..index].contains(name) || self.has_feature(name);
            assert_usable("part", name, is_taken);
            self.parts[index].1 = (*name).to_owned();
        }
    }

    pub fn add_feature(&mut self, name: &str) {
        let is_of_a_part = ["n", "a", "b", "c", "d", "heaps"].contains(&name)
            || self.parts.iter().any(|(variable, own)| variable.name() == name || own == name);
        assert_usable("feature", name, is_of_a_part || self.has_feature(name));
        self.features.push(name.to_owned());
    }

    fn has_feature(&self, name: &str) -> bool {
        self.features.iter().any(|feature| feature == name)
    }

    fn named(&self, rule: &Expr) -> Expr {
        let name = |rule: Expr, (variable, name): &(Variable, String)| {
            rule.with(*variable, &Expr::named_variable(*variable, name))
        };
        self.parts.iter().fold(rule.clone(), name)
    }

    pub fn words(&self, rule: &Expr) -> String {
        self.named(rule).words().text
    }

    pub fn rust(&self, rule: &Expr) -> String {
        let program =
            |rule: &Expr, parts: &[(Variable, String)]| rule.program(parts, &self.features);
        let usual = Vec::from_iter(self.parts.iter().map(|&(it, _)| (it, it.name().to_owned())));
        let plain = program(rule, &usual);
        // The rule's own code may use a name that the user chose, and would then hide it.
        let is_in_code = |name| {
            plain.split(|it: char| !it.is_alphanumeric() && it != '_').any(|word| word == name)
        };
        let renamed = self.parts.iter().filter(|(variable, name)| variable.name() != name);
        if !renamed.clone().any(|(_, name)| is_in_code(name)) {
            return program(&self.named(rule), &self.parts);
        }
        let (usual, own): (Vec<_>, Vec<_>) = renamed.map(|(it, name)| (it.name(), &**name)).unzip();
        let binding = match (&usual[..], &own[..]) {
            ([usual], [own]) => format!("{usual} = {own}"),
            _ => format!("({}) = ({})", usual.join(", "), own.join(", ")),
        };
        format!("{{ let {binding}; {plain} }}")
    }
}

fn assert_usable(role: &str, name: &str, is_taken: bool) {
    let is_word = name.starts_with(|first: char| !first.is_ascii_digit())
        && name.chars().all(|letter| letter.is_ascii_alphanumeric() || letter == '_');
    let fault = if !is_word {
        "it must be a Rust identifier, of ASCII letters, digits and _"
    } else if KEYWORDS.split(' ').any(|keyword| keyword == name) {
        "it is a keyword of Rust"
    } else if is_taken {
        "rules use that name for a part of the position, or for a feature"
    } else {
        return;
    };
    panic!("a {role} cannot be called {name:?}: {fault}");
}

#[derive(Clone, Debug)]
pub struct Point {
    pub numbers: Vec<u64>,
    pub features: Vec<u64>,
    /// A value, a score, or for an outcome 0 if it is lost and 1 if it is won.
    pub entry: i128,
}

impl Point {
    pub fn at(&self) -> At<'_> {
        At { numbers: &self.numbers, features: &self.features }
    }
}

#[derive(Clone, Debug)]
pub struct Data {
    pub shape: Shape,
    pub names: Names,
    /// In any order, but that opaque positions come smallest first. No position stands twice.
    pub points: Vec<Point>,
}

/// What a rule is wanted for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    Entries,
    /// A condition that holds where the entry is 0.
    Zeros,
}

impl Target {
    /// What a rule must give where the table has `entry`.
    pub fn wanted(self, entry: i128) -> i128 {
        if self == Self::Zeros { (entry == 0).into() } else { entry }
    }
}
