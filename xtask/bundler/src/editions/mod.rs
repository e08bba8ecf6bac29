//! Keeps each crate's meaning in the one edition of the bundle, or refuses.
//!
//! rustc's lints look only from an older edition to a newer one, and only at a crate's own macros. So an
//! older crate is linted alone, and gets the lints' edits. What is left is found by linting the bundle:
//! the code of newer crates, and the macros that older ones export.

mod compiler;
mod destructors;
mod edits;
mod lints;
mod review;
mod surroundings;

pub use compiler::Compiler;
pub use review::Review;

use crate::graph::Crate;
use crate::source::Location;
use compiler::Compiled;
use std::cell::RefCell;
use std::rc::Rc;

/// One crate's way into the bundle's edition.
pub struct Migration<'a> {
    compiler: &'a Compiler<'a>,
    of: &'a Crate,
    index: usize,
    /// Whether `use<>` and `expr_2021` are written. Few programs need them, and old compilers lack them.
    uses_new_syntax: bool,
    doubts: RefCell<Vec<Doubt>>,
}

/// A finding that got no edit, in a file that was read.
struct Doubt {
    compiled: Rc<Compiled>,
    number: usize,
    at: Location,
    /// The lines of such a file cannot be followed into the bundle.
    is_included: bool,
}

impl<'a> Migration<'a> {
    pub fn new(compiler: &'a Compiler, of: &'a Crate, index: usize, uses_new_syntax: bool) -> Self {
        Self { compiler, of, index, uses_new_syntax, doubts: RefCell::default() }
    }
}
