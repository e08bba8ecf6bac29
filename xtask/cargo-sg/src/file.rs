//! Writes a file whole, or not at all.

use anyhow::{Context, Result, ensure};
use std::fs::File;
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

/// Creates or replaces `file` in one step, so that a full disk cannot leave half of it.
pub fn replace(file: &Path, contents: &str) -> Result<()> {
    replace_with(file, |out| out.write_all(contents.as_bytes()))
}

/// The same, for contents that `write` gives piece by piece.
pub fn replace_with(
    file: &Path,
    write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> Result<()> {
    check_writable(file)?;
    // A device or a pipe can only be written to.
    if file.exists() && !file.is_file() {
        return Ok(write(&mut fs_err::File::create(file)?)?);
    }
    swap_in(file, write).with_context(|| format!("cannot write {}", file.display()))
}

/// Renaming asks only the folder's permission, so the file's own is asked here.
pub fn check_writable(file: &Path) -> Result<()> {
    if file.is_file() {
        let name = file.display();
        ensure!(!fs_err::metadata(file)?.permissions().readonly(), "{name} is read-only");
        File::options().write(true).open(file).with_context(|| format!("cannot write {name}"))?;
    }
    Ok(())
}

fn swap_in(file: &Path, write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> io::Result<()> {
    let file = behind_links(&std::path::absolute(file)?)?;
    // `tempfile` itself would make it private to its owner.
    let mut draft =
        tempfile::Builder::new().make_in(file.with_file_name(""), |path| File::create_new(path))?;
    if let Ok(old) = file.metadata() {
        draft.as_file().set_permissions(old.permissions())?;
    }
    write(draft.as_file_mut())?;
    // Some file systems report a full disk no sooner.
    draft.as_file().sync_all()?;
    draft.persist(file)?;
    Ok(())
}

/// The file that a path leads to, which need not exist yet.
fn behind_links(path: &Path) -> io::Result<PathBuf> {
    match path.canonicalize() {
        Err(error) if error.kind() == ErrorKind::NotFound => match path.read_link() {
            Ok(next) => behind_links(&path.with_file_name("").join(next)),
            Err(_) => Ok(path.to_owned()),
        },
        resolved => resolved,
    }
}
