//! How a module may matter to code that never names it, judged from its text without parsing that.
//!
//! An impl must name a type or a trait of its own crate, and can only be used if that is kept. So a
//! module need not be read until it is named, or until one of the words in its impls' headers is. Every doubt
//! is settled by reading the module, which only costs time.

use crate::exports::STANDARD_MACROS;
use crate::lexemes::{self, is_impl_trait, is_word, length_to, nesting};
use crate::module_files::Place;
use crate::source;
use crate::tokens::KEYWORDS;
use std::collections::{BTreeSet, HashMap};
use std::path::{Path, PathBuf};
use std::rc::Rc;

/// It covers a file and all the modules inside it.
#[derive(Default)]
pub struct Outline {
    /// It has macros for other modules, an item for the linker, or something that is not understood.
    pub must_be_read: bool,
    /// The words in the headers of its impls, but for those that need one of their own file's types.
    pub subjects: BTreeSet<String>,
    /// The names that it gives to types that have another.
    pub aliases: BTreeSet<String>,
    /// The macros of other files that its functions call, which may make impls.
    pub calls: BTreeSet<String>,
}

#[derive(Default)]
pub struct Outlines(HashMap<(PathBuf, Place), Rc<Outline>>);

impl Outlines {
    /// Of `mod name;` in `place`. A module whose file cannot be read holds nothing.
    pub fn of(&mut self, place: &Place, name: &str, moved: Option<&Path>) -> Rc<Outline> {
        let Ok(key) = place.of_file(name, moved) else { return Rc::default() };
        if let Some(known) = self.0.get(&key) {
            return known.clone();
        }
        let (path, place) = &key;
        let text = source::read(path).unwrap_or_default();
        let lexemes = lexemes::of(&text);
        let (mut outline, modules) = outline_of_file(&lexemes);
        // A link may lead in a circle, which the loader looks out for.
        if !modules.is_empty() && place.is_linked() {
            outline.must_be_read = true;
        } else {
            for module in modules {
                let inner = self.of(place, module, None);
                outline.must_be_read |= inner.must_be_read;
                outline.subjects.extend(inner.subjects.iter().cloned());
                outline.calls.extend(inner.calls.iter().cloned());
                outline.aliases.extend(inner.aliases.iter().cloned());
            }
        }
        self.0.entry(key).or_insert(Rc::new(outline)).clone()
    }
}

/// What is in reach of a path from anywhere, or of none: see `Index::add_item`.
const GLOBAL_ATTRIBUTES: [&str; 6] =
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
fn outline_of_file<'a>(lexemes: &'a [&'a str]) -> (Outline, Vec<&'a str>) {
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
        outline.must_be_read |=
            item.has_attribute(&GLOBAL_ATTRIBUTES) || item.has_attribute(&["path", "used"]);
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
            if item[..at].ends_with(&["$"]) && item.get(at + 1) != Some(&"!") {
                continue;
            }
            let own = if at > 0 && may_hide_names { &nothing } else { own };
            let (before, code) = item.split_at(at);
            match code {
                ["impl", rest @ ..] => {
                    let header = rest.split(|&it| it == "{").next().unwrap_or_default();
                    if at >= end_of_function || !is_impl_trait(item[at - 1], header) {
                        self.add_impl(rest, own)
                    }
                }
                ["use", tree @ ..] => self.add_import(&tree[..length_to(tree, &[";"])]),
                ["fn", ..] if at >= end_of_function => {
                    end_of_function = at + length_to(code, &[";", "}"]);
                }
                ["type", "$", ..] | ["mod", _, ";", ..] => self.must_be_read = true,
                ["used", "]", ..] if before.ends_with(&["#", "["]) => self.must_be_read = true,
                ["type", name, ..] => drop(self.aliases.insert(name.to_string())),
                // Only its rules can say what another file's macro implements.
                [name, "!", "(" | "[" | "{", ..] => {
                    let is_own = own.macros.contains(name) && !before.ends_with(&[":", ":"]);
                    if is_own || KEYWORDS.contains(name) {
                        continue;
                    }
                    self.calls.insert(name.to_string());
                    self.must_be_read |= at >= end_of_function && !STANDARD_MACROS.contains(name);
                }
                [word, ..] => self.must_be_read |= GLOBAL_ATTRIBUTES.contains(word),
                [] => {}
            }
        }
    }

    fn add_import(&mut self, tree: &[&str]) {
        // Only a path of one word can hand on a macro that is not exported.
        self.must_be_read |= !tree.contains(&":") || tree.starts_with(&["{"]);
        for pair in tree.windows(2) {
            match pair {
                ["as", "$"] => self.must_be_read = true,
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
            self.must_be_read = true;
            return;
        }
        let is_own = |at: usize| {
            own.types.contains(&header[at])
                && !generics.contains(&header[at])
                && !matches!(header[..at].last(), Some(&(":" | "$")))
                && header.get(at + 1) != Some(&"=")
        };
        if !(0..header.len()).any(is_own) {
            self.must_be_read |= header.contains(&"$");
            let words = header.iter().filter(|word| is_word(word));
            self.subjects.extend(words.map(|word| word.to_string()));
        }
    }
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
