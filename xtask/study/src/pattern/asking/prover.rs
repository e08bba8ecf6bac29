//! Where a prover joins the tests.

use super::solver::Solver;
use crate::pattern::findings::Rule;

/// Tries to prove a formula that has passed its first tests. One that is proved skips the long ones.
pub trait Prover {
    /// The `solver` has the rules, and has solved the positions of the `table`.
    fn prove(&mut self, statement: Statement, solver: &mut Solver, table: &[Vec<u64>]) -> Proof;
}

/// What is to be proved of every legal position.
#[derive(Clone, Copy, Debug)]
pub enum Statement<'a> {
    /// This rule gives its entry.
    Values(&'a Rule),
    /// This rule is true just if it is lost.
    Losing(&'a Rule),
    /// The user's own formula is right.
    Claim,
}

/// What a [`Prover`] found. A note is a line for the report, unless it is empty.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Proof {
    /// The statement holds.
    Proved {
        /// Where: "every legal position", or those of them that are below a bound.
        scope: String,
        /// What else was shown.
        note: String,
    },
    /// Nothing is known, and the note says why.
    Unproved(String),
    /// The statement breaks the law of the game at this legal position, however large.
    Refuted(Vec<u64>),
}
