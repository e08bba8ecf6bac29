//! Tables and guesses. The program's tests of `guess` compile and run the expressions.

mod asking;
mod discovery;
mod entries;
mod exploring;
mod folds;
mod noise;
mod rediscovery;
mod restating;
mod shapes;
mod tables;

use sg_study::pattern::{Findings, Rule};

/// The Rust for the values and for the losing positions.
fn rust(findings: &Findings) -> [Option<&str>; 2] {
    [findings.values(), findings.losing()].map(|rule| rule.map(Rule::rust))
}
