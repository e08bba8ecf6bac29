//! Keeps each crate's meaning in the one edition of the bundle, or refuses.
//!
//! rustc's lints look only from an older edition to a newer one, and only at a crate's own macros. So an
//! older crate is linted alone, and gets the lints' edits. What is left is for `review`, which lints the bundle:
//! the code of newer crates, and the macros that older ones export.
//!
//! An `if let` may become a `match`, and `into_iter` may become `iter`. `use<>` and `expr_2021` are
//! written only if the program needs them, since old compilers lack them.
//!
//! These are refused, if the bundle keeps them and they would change:
//!
//! | crate | construct |
//! |---|---|
//! | Older or newer | The temporaries of a block's last expression, which 2024 drops before the block's variables |
//! | Newer, or in a macro | The temporaries of an `if let`, which 2024 drops before the `else` |
//! | Newer, or in a macro | `into_iter()` on an array or a boxed slice, which yields values from 2021 and 2024 |
//! | Newer | A closure that captures only some fields, `panic!("{}")`, `$p:pat`, and `$e:expr` where a macro is given `_` or `const {}` |
//! | Newer | Syntax that the bundle's edition lacks |
//!
//! An order of drops counts only where a program can tell: a hand-written destructor changes places
//! with another, a guard, a buffered writer or an `else` block, or two buffered writers change places.
//! A generic value is taken to have a destructor if the bundle holds one, from a crate of yours, that
//! does more than `flush`. A block that is an operand or an argument is refused even if its temporary
//! would pass only plain code, which the lint does not report.
//!
//! If all crates are in the bundle's edition, rustc is not asked. The lints see the code that this
//! machine compiles with the judge's `cfg`, and without `bundled_as_c`.

mod compiler;
mod destructors;
mod lints;
mod migration;

pub use compiler::{BUNDLE, Compiler};
pub use destructors::{operand_with_temporary, starts_destructor};
pub use lints::{Change, Finding, Place};
pub use migration::Migration;
