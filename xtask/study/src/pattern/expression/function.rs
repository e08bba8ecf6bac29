//! A whole function, or one expression of Rust, round the code of a tree.

use super::helpers::{called_by, free_names, imports};
use super::lines::{indented, wrapped};
use super::text::{Precedence, Text, joined};
use super::tree::Expr;
use super::types::{Need, Type};
use super::writer::{Spelling, Writer};
use crate::pattern::language::Language;

/// How a kind of parameter is declared, where `@` is its name.
pub const NUMBER: Spelling = ["@: u64", "long long @", "@"];
pub const LIST: Spelling = ["@: &[u64]", "const std::vector<long long>& @", "*@"];
pub const PAIRS: Spelling =
    ["@: &[(u64, u64)]", "const std::vector<std::pair<long long, long long>>& @", "*@"];
pub const STRING: Spelling = ["@: &str", "const std::string& @", "@"];

impl Writer {
    pub fn parameter(&self, kind: Spelling, name: &str, is_used: bool) -> String {
        let unused = if is_used { "" } else { self.pick(["_", "[[maybe_unused]] ", ""]) };
        format!("{unused}{}", self.pick(kind).replace('@', name))
    }

    /// The statements that return a [prepared](Self::prepared) tree, with an early return for each case.
    pub fn returning(&mut self, expr: &Expr) -> String {
        let (mut statements, mut rest) = (Vec::new(), expr.clone());
        while let Some(operands) = rest.cases() {
            for case in operands.chunks_exact(2) {
                let test = case[0].code(self).at(Precedence::Or);
                let result = match (self.language, case[1].cases()) {
                    (Language::Rust, _) => format!("return {};", case[1].code(self).text),
                    _ => self.returning(&case[1]),
                };
                let result = indented(&result);
                statements.push(self.pick([
                    format!("if {test} {{\n{result}\n}}"),
                    format!("if ({test}) {{\n{result}\n}}"),
                    format!("if {test}:\n{result}"),
                ]));
            }
            rest = operands[operands.len() - 1].clone();
        }
        let last = rest.code(self).text;
        statements.push(self.pick([
            last.clone(),
            format!("return {last};"),
            format!("return {last}"),
        ]));
        statements.join("\n")
    }

    pub fn function(&self, name: &str, parameters: &str, result: &str, body: &str) -> String {
        let body = indented(body);
        self.pick([
            format!("fn {name}({parameters}) -> {result} {{\n{body}\n}}"),
            format!("{result} {name}({parameters}) {{\n{body}\n}}"),
            format!("def {name}({parameters}):\n{body}"),
        ])
    }

    /// If a `function` only hands its `parameter` to the recurrence `g`, then `g` under its names.
    pub fn merged(&mut self, function: String, name: &str, parameter: &str) -> String {
        let [item] = &self.items[..] else { return function };
        let mut renamed = item.text.clone();
        for (before, word, _) in Vec::from_iter(free_names(&item.text)).into_iter().rev() {
            let new = match word {
                "g" => name,
                "n" => parameter,
                // The parameter would hide something that the recurrence uses.
                _ if word == parameter => return function,
                _ => continue,
            };
            renamed.replace_range(before.len()..before.len() + word.len(), new);
        }
        let call = self.returning(&Expr::written(Text::atom(format!("g({parameter})")), 0));
        let mut lines = function.lines();
        if lines.next() != renamed.lines().next() || lines.next() != Some(&indented(&call)) {
            return function;
        }
        self.items.clear();
        renamed
    }

    /// The body of a rule's function, and the type of its result if that is a number.
    pub fn body(&mut self, rule: &Expr) -> (String, String) {
        let rule = self.prepared(rule, 0, Need::Nothing);
        let statements = self.returning(&rule);
        let locals = self.locals.iter().map(|local| &local.text);
        let ty = self.pick([rule.ty().to_string(), "long long".to_owned(), String::new()]);
        (joined(locals.chain([&statements]), "\n"), ty)
    }

    /// The helpers and items that `code` needs.
    fn definitions(&self, code: &str) -> Vec<String> {
        let items = Vec::from_iter(self.items.iter().map(|item| item.text.clone()));
        [called_by(&format!("{}\n{code}", items.join("\n")), self.language), items].concat()
    }

    /// A `function` with all that it needs.
    pub fn program(&self, function: String) -> String {
        let mut parts = self.definitions(&function);
        parts.push(function);
        let imports = imports(&parts.join("\n"), self.language);
        if !imports.is_empty() {
            parts.insert(0, imports.join("\n"));
        }
        wrapped(&parts.join(self.pick(["\n\n", "\n\n", "\n\n\n"])), self.language) + "\n"
    }

    /// A rule as one line of Rust. It mentions the `unused` variables, or they would get a warning.
    pub fn expression(&mut self, rule: &Expr, unused: &[&str]) -> String {
        let rule = self.prepared(rule, Type::U64.largest(), Need::Nothing);
        let value = match rule.as_number() {
            Some(number) => format!("{number}{}", rule.ty()),
            None => rule.code(self).text,
        };
        let mut parts = match unused {
            [] => Vec::new(),
            [only] => vec![format!("let _ = {only};")],
            several => vec![format!("let _ = ({});", several.join(", "))],
        };
        parts.extend(self.locals.iter().map(|local| local.text.clone()));
        parts.push(value);
        let parts = [self.definitions(&parts.join(" ")), parts].concat();
        let line = joined(parts.iter().flat_map(|part| part.lines()).map(str::trim), " ");
        if parts.len() == 1 { line } else { format!("{{ {line} }}") }
    }
}
