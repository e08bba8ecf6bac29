//! The names that a feature may have.

/// Those of every edition, with the reserved ones.
const KEYWORDS: &str = "_ Self abstract as async await become box break const continue crate do \
    dyn else enum extern false final fn for gen if impl in let loop macro match mod move mut \
    override priv pub ref return self static struct super trait true try type typeof unsafe \
    unsized use virtual where while yield";

const VARIABLES: [&str; 6] = ["n", "a", "b", "c", "d", "heaps"];

/// Why `name` cannot stand in a rule's Rust beside the names that are `taken`.
pub(super) fn fault(name: &str, taken: &[String]) -> Option<&'static str> {
    let is_word = name.starts_with(|first: char| !first.is_ascii_digit())
        && name.chars().all(|letter| letter.is_ascii_alphanumeric() || letter == '_');
    if !is_word {
        Some("it must be a Rust identifier, of ASCII letters, digits and _")
    } else if KEYWORDS.split(' ').any(|keyword| keyword == name) {
        Some("it is a keyword of Rust")
    } else if VARIABLES.contains(&name) {
        Some("rules use that name for the position")
    } else if taken.iter().any(|other| other == name) {
        Some("the table has a feature of that name")
    } else {
        None
    }
}
