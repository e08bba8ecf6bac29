//! The languages in which rules are read and formulas are printed.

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

impl Display for Language {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(match self {
            Self::Rust => "Rust",
            Self::Cpp => "C++",
            Self::Python => "Python",
        })
    }
}
