//! What a rule calls the parts of a position, and how it is printed with those names.

use super::data::Shape;
use super::expression::{
    At, Expr, LIST, NUMBER, PAIRS, STRING, Variable, Writer, free_names, joined,
};
use super::language::Language;

/// What a rule calls the parts of a position and its features, and how it reads the list.
#[derive(Clone, Debug)]
pub struct Names {
    shape: Shape,
    parts: Vec<(Variable, String)>,
    pub features: Vec<String>,
    /// The letters of a list that is a string. Each stands for its place here.
    pub alphabet: Option<Vec<char>>,
    /// Whether a rule sorts the list before it reads it.
    pub sorts: bool,
}

impl Names {
    pub fn of(shape: Shape) -> Self {
        let parts = shape.variables().into_iter().map(|it| (it, it.name().to_owned()));
        Self { shape, parts: parts.collect(), features: Vec::new(), alphabet: None, sorts: false }
    }

    pub fn parts(&self) -> impl Iterator<Item = &str> {
        self.parts.iter().map(|(_, name)| name.as_str())
    }

    /// Takes any names, since the code adjusts those that its language cannot have.
    pub fn adopt(&mut self, names: &[impl AsRef<str>]) {
        if names.len() == self.parts.len() {
            self.parts
                .iter_mut()
                .zip(names)
                .for_each(|((_, own), name)| name.as_ref().clone_into(own));
        }
    }

    pub fn rename(&mut self, names: &[&str]) {
        let count = self.parts.len();
        assert!(names.len() == count, "a position has {count} parts, each with one name");
        for (index, name) in names.iter().enumerate() {
            let is_taken = names[..index].contains(name) || self.has_feature(name);
            assert_usable("part", name, is_taken);
        }
        self.adopt(names);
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

    /// The value of a rule at a position.
    pub fn value(&self, rule: &Expr, at: At) -> Option<i128> {
        if !self.sorts_for(rule) {
            return rule.at(at);
        }
        let (parameters, list) = at.numbers.split_at(self.shape.parameters());
        let mut items = Vec::from_iter(list.chunks(if self.shape == Shape::Pairs { 2 } else { 1 }));
        items.sort_unstable();
        rule.at(At { numbers: &[parameters, &items.concat()].concat(), ..at })
    }

    fn sorts_for(&self, rule: &Expr) -> bool {
        self.sorts && rule.needs_order()
    }

    /// The parts, and the features that `rule` uses.
    fn variables(&self, rule: &Expr) -> Vec<(Variable, String)> {
        let features =
            self.features.iter().enumerate().map(|(at, it)| (Variable::Feature(at), it.clone()));
        self.parts.iter().cloned().chain(features.filter(|&(it, _)| rule.uses(it))).collect()
    }

    pub fn words(&self, rule: &Expr) -> String {
        let mut words =
            named(&rule.simplified(), &self.variables(rule), u64::MAX.into()).phrased().text;
        let Some((_, list)) = self.parts.iter().find(|(it, _)| it.is_list() && rule.uses(*it))
        else {
            return words;
        };
        if self.sorts_for(rule) {
            words = format!("with {list} sorted, {words}");
        }
        let is_own_place = |(place, letter): (u32, &char)| letter.to_digit(10) == Some(place);
        match &self.alphabet {
            Some(letters) if !(0..).zip(letters).all(is_own_place) => {
                let places = letters.iter().enumerate().map(|(at, it)| format!("{it:?} is {at}"));
                format!("{words}, where {}", joined(places, ", "))
            }
            _ => words,
        }
    }

    /// The rule as one expression of Rust, in which a string is already a list.
    pub fn rust(&self, rule: &Expr) -> String {
        let wanted = self.variables(rule);
        let write = |variables: &[(Variable, String)]| {
            let mut writer = Writer::new(Language::Rust);
            let unused = variables.iter().filter(|&&(it, _)| !rule.uses(it));
            let unused = Vec::from_iter(unused.map(|(_, name)| name.as_str()));
            let rule = self.reading(rule, variables, None, &mut writer);
            writer.expression(&rule, &unused)
        };
        let usable = Language::Rust.adjusted(&wanted, |_| false);
        let plain = write(&unnamed(&wanted));
        // The rule's own code may use a name that the user chose, and would then hide it.
        let mut variables = usable.clone();
        let mut bindings = String::new();
        for (_, name) in &mut variables {
            if is_defined(name, &plain) {
                let mut other = format!("{name}_");
                while usable.iter().any(|(_, it)| *it == other) {
                    other.push('_');
                }
                bindings += &format!("let {other} = {name}; ");
                *name = other;
            }
        }
        if bindings.is_empty() {
            write(&usable)
        } else {
            format!("{{ {bindings}{} }}", write(&variables))
        }
    }

    /// The rule as a whole function with this `name`, and all that it needs.
    pub fn code(&self, rule: &Expr, name: &str, is_condition: bool, language: Language) -> String {
        let write = |variables: &[(Variable, String)]| {
            let mut writer = Writer::new(language);
            let rule = self.reading(rule, variables, self.alphabet.as_deref(), &mut writer);
            let (body, ty) = writer.body(&rule);
            (writer, body, ty)
        };
        let mut wanted = self.variables(rule);
        if let (Some(_), Some((Variable::Heaps, list))) =
            (&self.alphabet, wanted.get_mut(self.shape.parameters()))
        {
            *list = if list == "heaps" { "s".to_owned() } else { list.clone() };
        }
        if language == Language::Rust {
            wanted.iter_mut().for_each(|(_, name)| name.make_ascii_lowercase());
        }
        let (_, plain, _) = write(&unnamed(&wanted));
        let is_taken = |it: &str| it == name || free_names(&plain).any(|(_, word, _)| word == it);
        let variables = language.adjusted(&wanted, is_taken);

        let (mut writer, body, ty) = write(&variables);
        let parameters = variables.iter().map(|(variable, name)| {
            let kind = match variable {
                Variable::Heaps if self.alphabet.is_some() => STRING,
                Variable::Heaps => LIST,
                Variable::Pairs => PAIRS,
                _ => NUMBER,
            };
            writer.parameter(kind, name, rule.uses(*variable))
        });
        let ty = if is_condition { "bool" } else { &ty };
        let function = writer.function(name, &joined(parameters, ", "), ty, &body);
        let function = match &variables[..] {
            [(_, parameter)] => writer.merged(function, name, parameter),
            _ => function,
        };
        writer.program(function)
    }

    /// The rule in these `variables`, once the code has read a string and sorted the list.
    fn reading(
        &self,
        rule: &Expr,
        variables: &[(Variable, String)],
        alphabet: Option<&[char]>,
        writer: &mut Writer,
    ) -> Expr {
        let mut variables = variables.to_vec();
        if let Some((_, list)) = variables.iter_mut().find(|(it, _)| it.is_list() && rule.uses(*it))
        {
            if let Some(letters) = alphabet {
                let is_utf8 =
                    writer.language == Language::Cpp && !letters.iter().all(char::is_ascii);
                let read = if is_utf8 { "places_in_utf8" } else { "places_in" };
                let places = format!("{read}({}, {list})", writer.language.quoted(letters));
                *list = writer.bind("letters", &places);
            }
            if self.sorts_for(rule) {
                *list =
                    writer.bind("ordered", &writer.of_list(false, ["sorted($0)"; 3], list).text);
            }
        }
        named(rule, &variables, writer.largest())
    }
}

fn named(rule: &Expr, variables: &[(Variable, String)], largest: u128) -> Expr {
    variables.iter().fold(rule.clone(), |rule, (variable, name)| {
        rule.with(*variable, &Expr::named_variable(*variable, name, largest))
    })
}

/// The same under names that no code has, to learn which names the code itself uses.
fn unnamed(variables: &[(Variable, String)]) -> Vec<(Variable, String)> {
    variables.iter().enumerate().map(|(at, &(variable, _))| (variable, format!("_{at}"))).collect()
}

/// Whether one line of Rust defines a `name` for its own use.
fn is_defined(name: &str, rust: &str) -> bool {
    let defines = |before: &str| ["fn ", "let ", "static "].iter().any(|it| before.ends_with(it));
    let is_in_closure = ["x", "y", "i", "w"].contains(&name) && rust.contains('|');
    free_names(rust).any(|(before, word, _)| word == name && (is_in_closure || defines(before)))
}

fn assert_usable(role: &str, name: &str, is_taken: bool) {
    let is_word = name.starts_with(|first: char| !first.is_ascii_digit())
        && name.chars().all(|letter| letter.is_ascii_alphanumeric() || letter == '_');
    let fault = if !is_word {
        "it must be a Rust identifier, of ASCII letters, digits and _"
    } else if Language::Rust.reserves(name) {
        "it is a keyword of Rust"
    } else if is_taken {
        "rules use that name for a part of the position, or for a feature"
    } else {
        return;
    };
    panic!("a {role} cannot be called {name:?}: {fault}");
}
