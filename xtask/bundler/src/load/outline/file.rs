//! The outline of one file.

use super::Outline;
use crate::exports::STANDARD_MACROS;
use crate::load::lexemes::{QUOTED, is_word, length_to, nesting};
use crate::tokens::KEYWORDS;

/// What is in reach of a path from anywhere, or of none: see `Index::add_item`.
const FAR_REACHING: [&str; 6] =
    ["macro_export", "macro_use", "no_mangle", "export_name", "link_section", "global_allocator"];

/// An item at the top of a file.
struct Item<'a> {
    attributes: &'a [&'a str],
    /// What follows its visibility.
    code: &'a [&'a str],
}

/// What the file is sure to define at its top.
#[derive(Default)]
struct Own<'a> {
    types: Vec<&'a str>,
    macros: Vec<&'a str>,
}

/// Also returns the modules that it declares.
pub fn outline<'a>(lexemes: &'a [&'a str]) -> (Outline, Vec<&'a str>) {
    let items = items(lexemes);
    let mut own = Own::default();
    for item in items.iter().filter(|item| !item.has_attribute(&["cfg", "cfg_attr"])) {
        match item.code {
            ["struct" | "enum" | "union" | "trait", name, ..] => own.types.push(name),
            ["macro_rules", "!", name, ..] => own.macros.push(name),
            _ => {}
        }
    }

    let (mut outline, mut modules) = (Outline::default(), Vec::new());
    for item in &items {
        outline.cannot_wait |=
            item.has_attribute(&FAR_REACHING) || item.has_attribute(&["path", "used"]);
        match item.code {
            ["mod", name, ";"] => modules.push(*name),
            code => outline.add(code, &own),
        }
    }
    (outline, modules)
}

impl Item<'_> {
    fn has_attribute(&self, names: &[&str]) -> bool {
        self.attributes.iter().any(|word| names.contains(word))
    }
}

/// Without the tests.
fn items<'a>(mut rest: &'a [&'a str]) -> Vec<Item<'a>> {
    let mut items = Vec::new();
    while !rest.is_empty() {
        let (mut code, whole);
        (whole, rest) = rest.split_at(length_to(rest, &[";", "}"]));
        code = whole;
        while let ["#", ..] = code {
            code = &code[length_to(code, &["]"])..];
        }
        let attributes = &whole[..whole.len() - code.len()];
        match code {
            ["pub", "(", ..] => code = &code[length_to(code, &[")"])..],
            ["pub", after @ ..] => code = after,
            _ => {}
        }
        if !attributes.windows(5).any(|it| it == ["[", "cfg", "(", "test", ")"]) {
            items.push(Item { attributes, code });
        }
    }
    items
}

impl Outline {
    fn add(&mut self, item: &[&str], own: &Own) {
        let nothing = Own::default();
        let may_hide_names = item.iter().any(|&word| word == "use" || word == "mod");
        let mut end_of_function = 0;
        for at in (0..item.len()).filter(|&at| is_word(item[at])) {
            let own = if at > 0 && may_hide_names { &nothing } else { own };
            let (before, code) = item.split_at(at);
            match code {
                ["impl", header @ ..] if at >= end_of_function || !is_in_a_type(before) => {
                    self.add_impl(header, own)
                }
                ["use", tree @ ..] => self.add_import(&tree[..length_to(tree, &[";"])]),
                ["fn", ..] if at >= end_of_function => {
                    end_of_function = at + length_to(code, &[";", "}"]);
                }
                ["type", "$", ..] | ["mod", _, ";", ..] => self.cannot_wait = true,
                ["used", "]", ..] if before.ends_with(&["#", "["]) => self.cannot_wait = true,
                ["type", name, ..] => drop(self.aliases.insert(name.to_string())),
                // Only its rules can say what another file's macro implements.
                [name, "!", "(" | "[" | "{", ..] => {
                    let is_own = own.macros.contains(name) && !before.ends_with(&[":", ":"]);
                    if is_own || KEYWORDS.contains(name) {
                        continue;
                    }
                    self.calls.insert(name.to_string());
                    self.cannot_wait |= at >= end_of_function && !STANDARD_MACROS.contains(name);
                }
                [word, ..] => self.cannot_wait |= FAR_REACHING.contains(word),
                [] => {}
            }
        }
    }

    fn add_import(&mut self, tree: &[&str]) {
        // Only a path of one word can hand on a macro that is not exported.
        self.cannot_wait |= !tree.contains(&":") || tree.starts_with(&["{"]);
        for pair in tree.windows(2) {
            match pair {
                ["as", "$"] => self.cannot_wait = true,
                ["as", name] => drop(self.aliases.insert(name.to_string())),
                _ => {}
            }
        }
    }

    /// `code` follows the word `impl`.
    fn add_impl(&mut self, code: &[&str], own: &Own) {
        let end = code.iter().position(|&it| it == "{" || it == "where").unwrap_or(code.len());
        let (generics, header) = code[..end].split_at(length_of_generics(&code[..end]));
        // A type that is given by a projection, a macro or an expression may be any other.
        let is_cut_short = matches!(header.last(), None | Some(&("<" | "," | ";")));
        if is_cut_short || header.iter().any(|&it| it == "as" || it == "!") {
            self.cannot_wait = true;
            return;
        }
        let is_own = |at: usize| {
            own.types.contains(&header[at])
                && !generics.contains(&header[at])
                && !matches!(header[..at].last(), Some(&(":" | "$")))
                && header.get(at + 1) != Some(&"=")
        };
        if !(0..header.len()).any(is_own) {
            self.cannot_wait |= header.contains(&"$");
            let words = header.iter().filter(|word| is_word(word));
            self.subjects.extend(words.map(|word| word.to_string()));
        }
    }
}

/// Whether an `impl` that follows this in a function is `impl Trait`.
fn is_in_a_type(before: &[&str]) -> bool {
    matches!(before.last(), Some(&(":" | ">" | "&" | "<" | "=" | "," | "mut" | QUOTED)))
}

fn length_of_generics(header: &[&str]) -> usize {
    let mut depth = 0;
    for (at, &lexeme) in header.iter().enumerate() {
        match lexeme {
            "<" => depth += 1,
            _ if at == 0 => return 0,
            ">" if header[at - 1] != "-" => depth -= 1,
            _ => depth += nesting(lexeme),
        }
        if depth == 0 {
            return at + 1;
        }
    }
    header.len()
}
