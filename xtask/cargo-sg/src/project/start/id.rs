//! The name that a problem's package, binary and folders share.

use anyhow::{Error, Result, bail, ensure};
use itertools::Itertools;
use std::fmt::{self, Display};
use std::str::FromStr;

/// Cargo puts the id, with a hash, deep inside `target`, and Windows limits the length of a path.
const LONGEST: usize = 64;

/// Each kind of name that cannot be a package's everywhere, with its members.
const RESERVED: [(&str, &str); 4] = [
    (
        "a Rust keyword",
        "abstract as async await become box break const continue crate do dyn else enum extern \
         false final fn for gen if impl in let loop macro match mod move mut override priv pub ref \
         return self static struct super trait true try type typeof unsafe unsized use virtual \
         where while yield",
    ),
    ("one of Rust's own crates", "alloc core proc-macro std test"),
    ("one of Cargo's build folders", "build deps examples incremental"),
    (
        "a device on Windows",
        "aux con nul prn com1 com2 com3 com4 com5 com6 com7 com8 com9 \
         lpt1 lpt2 lpt3 lpt4 lpt5 lpt6 lpt7 lpt8 lpt9",
    ),
];

/// A valid name for a binary, which is also safe as a file's name and in a command.
#[derive(Clone, Debug)]
pub struct Id(String);

impl Id {
    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// A package's name must start with a letter, and is lowercase by custom.
    pub fn suits_a_package(&self) -> bool {
        self.0.starts_with(char::is_alphabetic) && !self.0.contains(char::is_uppercase)
    }

    /// Crates take `-` for `_`, and some file systems ignore case.
    pub fn clashes_with(&self, name: &str) -> bool {
        self.0.replace('_', "-").eq_ignore_ascii_case(&name.replace('_', "-"))
    }
}

impl FromStr for Id {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        ensure!(!text.contains("://"), "give a URL with --url");
        ensure!(text.len() <= LONGEST, "an id has at most {LONGEST} characters");
        ensure!(
            !text.is_empty() && slug(text).eq_ignore_ascii_case(&text.replace('_', "-")),
            "an id starts with a letter or a digit, and has those with a single `-` or `_` \
             between words, as in `codeforces-15c`"
        );
        let id = Self(text.to_owned());
        match RESERVED.iter().find(|(_, names)| names.split(' ').any(|it| id.clashes_with(it))) {
            Some((kind, _)) => bail!("`{id}` is {kind}"),
            None => Ok(id),
        }
    }
}

impl Display for Id {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(formatter)
    }
}

/// The ASCII words of `text`, in lowercase and joined by `-`.
pub fn slug(text: &str) -> String {
    let words = text.split(|mark: char| !mark.is_ascii_alphanumeric());
    words.filter(|word| !word.is_empty()).join("-").to_ascii_lowercase()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_name_that_builds_everywhere_is_an_id() {
        for good in ["a", "hdu-1846", "my_game", "test-1", "com10", &"a".repeat(64)] {
            assert_eq!(good.parse::<Id>().unwrap().as_str(), good);
        }
        for binary_only in ["15c", "A", "niM"] {
            assert!(!binary_only.parse::<Id>().unwrap().suits_a_package());
        }
        let misspelt = ["", "-a", "_a", "a-", "a--b", "a b", "a.b", "é"];
        let paths = [".", "..", "../a", "a/b", r"a\b", "/a", "a\n"];
        let reserved = ["fn", "false", "where", "test", "proc_macro", "deps", "Nul", "lpt1"];
        for bad in [&misspelt[..], &paths, &reserved, &[&"a".repeat(65)]].concat() {
            assert!(bad.parse::<Id>().is_err(), "{bad:?}");
        }
    }
}
