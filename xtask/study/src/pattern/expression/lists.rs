//! Lists of numbers, in words and in Rust.

use super::width::Type;
use std::fmt::Display;

/// The most items of a list that words show.
const MOST_LISTED: usize = 50;

pub fn joined(items: impl IntoIterator<Item = impl Display>, separator: &str) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(separator)
}

/// A list in words, cut short if it is long.
pub fn listed(items: &[impl Display]) -> String {
    match items {
        [.., last] if items.len() > MOST_LISTED => {
            format!("{}, ..., {last} ({} in all)", joined(&items[..12], ", "), items.len())
        }
        _ => joined(items, ", "),
    }
}

/// An array, ready to be indexed or searched.
pub(super) fn array(numbers: &[impl Display], ty: Type) -> String {
    /// With more items than this, an array must not be copied to the stack.
    const MOST_COPIED: usize = 256;
    let rest = joined(numbers[1..].iter().map(|number| format!(", {number}")), "");
    let borrowed = if numbers.len() > MOST_COPIED { ".as_slice()" } else { "" };
    format!("[{}{ty}{rest}]{borrowed}", numbers[0])
}

/// The cases that have each result, in the order that the results first appear.
pub fn grouped<C, R: PartialEq>(cases: impl IntoIterator<Item = (C, R)>) -> Vec<(Vec<C>, R)> {
    let mut groups: Vec<(Vec<C>, R)> = Vec::new();
    for (case, result) in cases {
        match groups.iter_mut().find(|(_, other)| *other == result) {
            Some((cases, _)) => cases.push(case),
            None => groups.push((vec![case], result)),
        }
    }
    groups
}

/// The first and last of each run of consecutive numbers.
pub fn runs(numbers: &[u64]) -> Vec<(u64, u64)> {
    let mut runs: Vec<(u64, u64)> = Vec::new();
    for &number in numbers {
        match runs.last_mut() {
            Some((_, last)) if *last + 1 == number => *last = number,
            _ => runs.push((number, number)),
        }
    }
    runs
}
