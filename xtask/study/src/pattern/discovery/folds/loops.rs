//! The code of a step that tests or maps each element: an iterator, a `for` or a comprehension.

use crate::pattern::expression::{Expr, Need, Precedence, Writer, free_names, indented};
use crate::pattern::language::Language;

/// A variable of the code, and the most that an element of it can be.
pub struct List {
    pub name: String,
    pub most: u128,
}

/// What a loop runs through.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Source {
    /// Each `x`.
    Elements,
    /// Each `x` and its place `i`, where the first has this number.
    Places(u64),
    /// Each pair `(x, y)`.
    Pairs,
    /// Each `x` and the next, which is `y`.
    Neighbours,
}

/// The `result` for each element that passes the `test`.
pub struct Loop<'a> {
    pub list: &'a List,
    pub source: Source,
    pub test: Option<Expr>,
    /// Whether it ends at the first element that fails.
    pub stops: bool,
    pub result: Expr,
    /// The most that a result can be.
    pub most: u128,
}

impl Loop<'_> {
    /// Defines the list of its results, and gives its name.
    pub fn define(&self, name: &str, writer: &mut Writer) -> String {
        // Only Rust has a short way to say "while".
        let breaks = self.stops && writer.language != Language::Rust;
        let test = self.test.clone().map(|it| it.negated().filter(|_| breaks).unwrap_or(it));
        let test =
            test.map(|it| writer.prepared(&it, 0, Need::Exact).code(writer).at(Precedence::Or));
        let result = writer.prepared(&self.result, self.most, Need::Exact).code(writer).text;
        let [element, ty] =
            [self.list.most, self.most].map(|it| writer.type_name(writer.is_wide(it)));
        let (language, test) = (writer.language, test.as_deref());
        writer.local(name, |name| match language {
            Language::Rust => {
                format!("let {name}: Vec<{ty}> = {}.collect();", self.rust(test, &result))
            }
            Language::Cpp => {
                format!("std::vector<{ty}> {name};\n{}", self.cpp(name, element, test, &result))
            }
            Language::Python => self.python(name, test, &result),
        })
    }

    fn rust(&self, test: Option<&str>, result: &str) -> String {
        let list = &self.list.name;
        let (mut items, names) = match self.source {
            Source::Elements => (format!("{list}.iter().copied()"), &["x"][..]),
            Source::Places(first) => {
                (format!("{list}.iter().copied().zip({first}u64..)"), &["x", "i"][..])
            }
            Source::Pairs => (format!("{list}.iter().copied()"), &["x", "y"][..]),
            Source::Neighbours => {
                (format!("{list}.windows(2).map(|w| (w[0], w[1]))"), &["x", "y"][..])
            }
        };
        let pattern = |code: &str| {
            let used =
                |&name| if free_names(code).any(|(_, it, _)| it == name) { name } else { "_" };
            match &Vec::from_iter(names.iter().map(used))[..] {
                [only] => (*only).to_owned(),
                both => format!("({})", both.join(", ")),
            }
        };
        if let Some(test) = test {
            let adapter = if self.stops { "take_while" } else { "filter" };
            items += &format!(".{adapter}(|&{}| {test})", pattern(test));
        }
        if names != [result] {
            items += &format!(".map(|{}| {result})", pattern(result));
        }
        items
    }

    fn cpp(&self, name: &str, element: &str, test: Option<&str>, result: &str) -> String {
        let list = &self.list.name;
        let indexed =
            |first, sign| format!("long long i = {first}; i {sign} length_of({list}); i++");
        let (header, start) = match self.source {
            Source::Elements => (format!("{element} x : {list}"), None),
            Source::Pairs => (format!("auto [x, y] : {list}"), None),
            Source::Places(0) => (indexed(0, "<"), Some(format!("x = {list}[i]"))),
            Source::Places(_) => (indexed(1, "<="), Some(format!("x = {list}[i - 1]"))),
            Source::Neighbours => {
                (indexed(1, "<"), Some(format!("x = {list}[i - 1], y = {list}[i]")))
            }
        };
        let start = start.map(|start| format!("{element} {start};\n")).unwrap_or_default();
        let test = match test {
            Some(test) if self.stops => format!("if ({test}) break;\n"),
            Some(test) => format!("if ({test}) "),
            None => String::new(),
        };
        format!(
            "for ({header}) {{\n{}\n}}",
            indented(&format!("{start}{test}{name}.push_back({result});"))
        )
    }

    fn python(&self, name: &str, test: Option<&str>, result: &str) -> String {
        let list = &self.list.name;
        let each = match self.source {
            Source::Elements => format!("for x in {list}"),
            Source::Pairs => format!("for x, y in {list}"),
            Source::Places(0) => format!("for i, x in enumerate({list})"),
            Source::Places(first) => format!("for i, x in enumerate({list}, {first})"),
            Source::Neighbours => format!("for x, y in zip({list}, {list}[1:])"),
        };
        match test {
            Some(test) if self.stops => {
                format!(
                    "{name} = []\n{each}:\n    if {test}:\n        break\n    {name}.append({result})"
                )
            }
            Some(test) => format!("{name} = [{result} {each} if {test}]"),
            None => format!("{name} = [{result} {each}]"),
        }
    }
}
