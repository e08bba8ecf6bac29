//! How a claim fared against a table.

use std::fmt::{self, Debug, Display};

/// What [`Table::check`](super::Table::check) found. It prints as one sentence.
///
/// ```
/// let table = sg_study::pattern::Table::of(0..9, |&n| n % 3 != 0);
/// assert_eq!(table.check(|&n| n % 3 > 0).to_string(), "The claim holds for all 9 positions.");
/// ```
#[derive(Clone, Debug)]
#[must_use = "print it, or ask for its counterexample"]
pub struct Verdict<'a, P> {
    pub(super) positions: usize,
    pub(super) failures: usize,
    pub(super) least: Option<Failure<'a, P>>,
}

#[derive(Clone, Debug)]
pub(super) struct Failure<'a, P> {
    pub position: &'a P,
    pub entry: String,
    pub claimed: String,
}

impl<'a, P> Verdict<'a, P> {
    /// The least position at which the claim is wrong, if there is one.
    pub fn counterexample(&self) -> Option<&'a P> {
        self.least.as_ref().map(|failure| failure.position)
    }
}

impl<P: Debug> Display for Verdict<'_, P> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let Self { positions, failures, least } = self;
        match least {
            None => write!(formatter, "The claim holds for all {positions} positions."),
            Some(Failure { position, entry, claimed }) => write!(
                formatter,
                "The claim fails for {failures} of {positions} positions. \
                 The least is {position:?}: the table has {entry}, and the claim {claimed}."
            ),
        }
    }
}
