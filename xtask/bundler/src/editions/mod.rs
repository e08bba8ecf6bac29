//! Keeps each crate's meaning in the one edition of the bundle, or refuses.
//!
//! rustc's lints look only from an older edition to a newer one, and only at a crate's own macros. So an
//! older crate is linted alone, and gets the lints' edits. What is left is for `review`, which lints the bundle:
//! the code of newer crates, and the macros that older ones export.

mod compiler;
mod destructors;
mod lints;
mod migration;

pub use compiler::{BUNDLE, Compiler};
pub use destructors::{operand_with_temporary, starts_destructor};
pub use lints::{Change, Finding, Place};
pub use migration::Migration;
