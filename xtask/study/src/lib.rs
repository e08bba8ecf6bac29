//! Tools for studying the games of [`sg_core`]. It is the only dependency, so a program that uses them
//! still bundles.
//!
//! | you have | use |
//! |---|---|
//! | a table to print, and its rule to guess | [`pattern`] |
//! | every small list, string or tree to try | [`small`] |
//! | a table of millions of heaps to compute | [`engine`] |
//! | sums of large heaps in which the last move loses | [`quotient`] |
//! | a board of Cram, Chomp, Node Kayles or queens | [`boards`] |

#![warn(missing_docs, missing_debug_implementations)]

pub mod boards;
pub mod engine;
pub mod pattern;
pub mod quotient;
pub mod small;
