//! Writes a file without losing the old one.

use anyhow::{Context, Result};
use std::io::Write;
use std::path::Path;

/// Creates `file`, or replaces it in one step, so that a full disk cannot leave half of it.
pub fn replace(file: &Path, contents: &str) -> Result<()> {
    let Some(existing) = file.canonicalize().ok().filter(|existing| existing.is_file()) else {
        return Ok(fs_err::write(file, contents)?);
    };
    let replace = || {
        let mut replacement = tempfile::NamedTempFile::new_in(existing.with_file_name(""))?;
        replacement.write_all(contents.as_bytes())?;
        replacement.as_file().set_permissions(existing.metadata()?.permissions())?;
        replacement.persist(&existing).map(drop).map_err(std::io::Error::from)
    };
    replace().with_context(|| format!("cannot write {}", file.display()))
}
