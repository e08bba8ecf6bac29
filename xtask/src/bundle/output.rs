//! Writes a bundle without losing anything.

use super::job::Finished;
use anyhow::{Context, Result, ensure};
use std::io::Write;
use std::path::Path;

pub fn to_file(file: &Path, bundle: &Finished) -> Result<()> {
    let Some(existing) = file.canonicalize().ok().filter(|existing| existing.is_file()) else {
        return Ok(fs_err::write(file, &bundle.source)?);
    };
    // Inside a problem's folder, `-o src/main.rs` is an easy slip.
    let is_input =
        bundle.inputs.iter().any(|input| input.canonicalize().is_ok_and(|input| input == existing));
    ensure!(!is_input, "{} is a source file of the problem; choose another name", file.display());

    // A full disk must not leave half of the old file.
    let replace = || {
        let mut replacement = tempfile::NamedTempFile::new_in(existing.with_file_name(""))?;
        replacement.write_all(bundle.source.as_bytes())?;
        replacement.as_file().set_permissions(existing.metadata()?.permissions())?;
        replacement.persist(&existing).map(drop).map_err(std::io::Error::from)
    };
    replace().with_context(|| format!("cannot write {}", file.display()))
}
