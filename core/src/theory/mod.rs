//! The vocabulary of Sprague-Grundy theory.

pub mod mex;
pub mod nimber;
pub mod outcome;
