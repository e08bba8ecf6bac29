//! What a piece of code needs before it: the functions of `helpers.txt`, and imports.

use crate::pattern::language::Language;

const SOURCE: &str = include_str!("helpers.txt");

/// What follows the name of a helper that computes in 128 bits.
const WIDE: &str = "_wide";

const MODULES: [&str; 6] = ["bisect", "collections", "functools", "itertools", "math", "operator"];

/// Each header of C++, with the names for which it is included.
const HEADERS: [(&str, &str); 12] = [
    (
        "algorithm",
        "count_if find_if max max_element min min_element search sort unique upper_bound",
    ),
    ("array", "array"),
    ("climits", "ULLONG_MAX"),
    ("cstddef", "size_t"),
    ("cstdlib", "llabs"),
    ("map", "map"),
    ("numeric", "accumulate"),
    ("set", "set"),
    ("stdexcept", "overflow_error"),
    ("string", "string"),
    ("utility", "exchange pair"),
    ("vector", "vector"),
];

fn is_in_word(letter: char) -> bool {
    letter.is_alphanumeric() || letter == '_'
}

/// The identifiers of some code, each with the text before it and the text after it.
pub fn identifiers(code: &str) -> impl Iterator<Item = (&str, &str, &str)> {
    let mut end = 0;
    std::iter::from_fn(move || {
        let start = end + code[end..].find(is_in_word)?;
        end = code[start..].find(|it| !is_in_word(it)).map_or(code.len(), |length| start + length);
        Some((&code[..start], &code[start..end], &code[end..]))
    })
}

/// Those that name a function or a variable, and no method or member of a namespace.
pub fn free_names(code: &str) -> impl Iterator<Item = (&str, &str, &str)> {
    let is_member =
        |before: &str| before.ends_with("::") || (before.ends_with('.') && !before.ends_with(".."));
    identifiers(code).filter(move |(before, ..)| !is_member(before))
}

/// The names that it calls, each with the place where it ends.
fn calls(code: &str) -> impl Iterator<Item = (&str, usize)> {
    let called = free_names(code).filter(|(.., after)| after.starts_with(['(', '<']));
    called.map(|(before, name, _)| (name, before.len() + name.len()))
}

fn definition(name: &str, language: Language) -> Option<String> {
    let source = SOURCE.replace('\r', "");
    let is_wanted = |text: &&str| {
        let own = match text.split(' ').next() {
            Some("#") => return false,
            Some("fn") => Language::Rust,
            Some("def") => Language::Python,
            _ => Language::Cpp,
        };
        own == language && calls(text).next().is_some_and(|(first, _)| first == name)
    };
    source.split("\n\n").find(is_wanted).map(|text| text.trim_end().to_owned())
}

/// The same code in 128 bits. A helper that names no type is the same in both widths.
pub fn widened(code: &str, language: Language) -> String {
    let retyped = |code: &str| code.replace("u64", "u128").replace("long long", "__int128");
    let mut wide = code.to_owned();
    for (name, end) in Vec::from_iter(calls(code)).into_iter().rev() {
        if definition(name, language).is_some_and(|text| retyped(&text) != text) {
            wide.insert_str(end, WIDE);
        }
    }
    retyped(&wide)
}

/// The helpers that `code` calls, each after those that it calls itself.
pub fn called_by(code: &str, language: Language) -> Vec<String> {
    fn add(code: &str, language: Language, seen: &mut Vec<String>, out: &mut Vec<String>) {
        for (name, _) in calls(code) {
            if seen.iter().any(|it| it == name) {
                continue;
            }
            seen.push(name.to_owned());
            let text = match name.strip_suffix(WIDE) {
                Some(name) => definition(name, language).map(|text| widened(&text, language)),
                None => definition(name, language),
            };
            if let Some(text) = text {
                add(&text, language, seen, out);
                out.push(text);
            }
        }
    }
    let mut helpers = Vec::new();
    add(code, language, &mut Vec::new(), &mut helpers);
    helpers
}

/// The lines that import what `code` uses.
pub fn imports(code: &str, language: Language) -> Vec<String> {
    match language {
        Language::Rust => Vec::new(),
        Language::Cpp => {
            let is_used = |name| {
                identifiers(code).any(|(before, word, _)| {
                    word == name && (before.ends_with("std::") || word.ends_with("_MAX"))
                })
            };
            let used = HEADERS.iter().filter(|(_, names)| names.split(' ').any(is_used));
            used.map(|(header, _)| format!("#include <{header}>")).collect()
        }
        Language::Python => {
            let is_used = |module: &&&str| {
                free_names(code).any(|(_, word, after)| word == **module && after.starts_with('.'))
            };
            MODULES.iter().filter(is_used).map(|module| format!("import {module}")).collect()
        }
    }
}
