//! The languages in which rules are read and formulas are printed.

use super::expression::Variable;
use std::fmt::{self, Display};

/// A language that a rule can be printed in.
///
/// ```
/// assert_eq!(sg_study::pattern::Language::Cpp.to_string(), "C++");
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Language {
    /// Rust 1.75 or later.
    #[default]
    Rust,
    /// C++17.
    Cpp,
    /// Python 3.
    Python,
}

/// Those of every edition, with the reserved ones.
const RUST_KEYWORDS: &str = "_ Self abstract as async await become box break const continue crate do \
    dyn else enum extern false final fn for gen if impl in let loop macro match mod move mut \
    override priv pub ref return self static struct super trait true try type typeof unsafe \
    unsized use virtual where while yield";

/// With the macros that a standard header or the compiler may define.
const CPP_KEYWORDS: &str = "EOF NULL I alignas alignof and and_eq asm assert auto bitand bitor bool \
    break case catch char char8_t char16_t char32_t class co_await co_return co_yield compl concept \
    const const_cast consteval constexpr constinit continue decltype default delete do double \
    dynamic_cast else enum errno explicit export extern false float for friend goto if inline int \
    linux long mutable namespace new noexcept not not_eq nullptr operator or or_eq private protected \
    public register reinterpret_cast requires return short signed sizeof static static_assert \
    static_cast stderr stdin stdout struct switch template this thread_local throw true try typedef \
    typeid typename typeof union unix unsigned using virtual void volatile wchar_t while xor xor_eq";

/// A built-in function is not among them, since it only matters where the code calls it.
const PYTHON_KEYWORDS: &str = "False None True and as assert async await break class continue def del \
    elif else except finally for from global if import in is lambda nonlocal not or pass raise return \
    try while with yield";

impl Language {
    pub(super) fn reserves(self, name: &str) -> bool {
        let keywords = match self {
            Self::Rust => RUST_KEYWORDS,
            Self::Cpp => CPP_KEYWORDS,
            Self::Python => PYTHON_KEYWORDS,
        };
        // In C++, a longer name in capitals may be any macro.
        let is_macro = self == Self::Cpp && name.len() > 2 && !name.contains(char::is_lowercase);
        keywords.split(' ').any(|keyword| keyword == name) || (is_macro && !name.ends_with('_'))
    }

    /// The `wanted` names, each changed as little as makes it an identifier of its own.
    pub(super) fn adjusted(
        self,
        wanted: &[(Variable, String)],
        is_taken: impl Fn(&str) -> bool,
    ) -> Vec<(Variable, String)> {
        let is_letter =
            |it: char| it.is_ascii_alphabetic() || (self == Self::Python && it.is_lowercase());
        let mut names: Vec<(Variable, String)> = Vec::new();
        for (variable, name) in wanted {
            let is_fit = name.trim_start_matches('_').starts_with(is_letter)
                && name.chars().all(|it| is_letter(it) || it.is_ascii_digit() || it == '_')
                && !name.contains("__");
            let stem = if is_fit { name } else { variable.name() };
            let is_free = |name: &String| {
                !self.reserves(name) && !is_taken(name) && names.iter().all(|(_, it)| it != name)
            };
            let plain = [stem.to_owned(), format!("{}_", stem.trim_end_matches('_'))];
            let numbered = (2..).map(|count| format!("{stem}{count}_"));
            names.extend(plain.into_iter().chain(numbered).find(is_free).map(|it| (*variable, it)));
        }
        names
    }

    /// A string literal. Only visible ASCII and letters stand for themselves.
    pub(super) fn quoted(self, letters: &[char]) -> String {
        let escaped = |&letter: &char| match (letter, self) {
            ('"' | '\\', _) | ('?', Self::Cpp) => format!("\\{letter}"),
            (' '..='~', _) => letter.to_string(),
            _ if letter.is_alphanumeric() => letter.to_string(),
            (_, Self::Rust) => letter.escape_unicode().to_string(),
            (_, Self::Cpp) => letter.to_string().bytes().map(|it| format!("\\{it:03o}")).collect(),
            (_, Self::Python) => format!("\\U{:08x}", u32::from(letter)),
        };
        format!("\"{}\"", String::from_iter(letters.iter().map(escaped)))
    }
}

impl Display for Language {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(match self {
            Self::Rust => "Rust",
            Self::Cpp => "C++",
            Self::Python => "Python",
        })
    }
}
