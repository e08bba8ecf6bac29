//! Writes a bundle without losing anything.

use super::job::Finished;
use anyhow::{Result, ensure};
use std::path::Path;

pub fn to_file(file: &Path, bundle: &Finished) -> Result<()> {
    // Inside a problem's folder, `-o src/main.rs` is an easy slip.
    let is_input = file.canonicalize().is_ok_and(|existing| {
        bundle.inputs.iter().any(|input| input.canonicalize().is_ok_and(|input| input == existing))
    });
    ensure!(!is_input, "{} is a source file of the problem; choose another name", file.display());
    crate::file::replace(file, &bundle.source)
}
