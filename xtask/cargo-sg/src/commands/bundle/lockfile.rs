//! Leaves a project's `Cargo.lock` as it was found, when the check has to build its `tests/judge.rs`.
//!
//! Cargo writes that file whenever it is missing or out of date. `--locked` would refuse such a
//! project, and the option to keep the file elsewhere is unstable, so the change is undone.

use crate::project::workspace::Workspace;
use anyhow::{Context, Result};
use std::fs::File;
use std::io::{self, ErrorKind, Read, Write};
use std::path::Path;
use std::time::SystemTime;

struct Saved {
    contents: Vec<u8>,
    modified: SystemTime,
}

/// Runs a step that calls Cargo, and then undoes any change to the lockfile, even after a failure.
pub fn preserve<T>(workspace: &Workspace, step: impl FnOnce() -> Result<T>) -> Result<T> {
    let path = workspace.root().join("Cargo.lock");
    let before = save(&path).with_context(|| format!("cannot read {}", path.display()))?;
    let result = step();
    restore(&path, before).with_context(|| format!("cannot restore {}", path.display()))?;
    result
}

fn save(path: &Path) -> io::Result<Option<Saved>> {
    let mut file = match File::open(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => return Ok(None),
        opened => opened?,
    };
    // Another Cargo may be halfway through writing it. Cargo too does without where locks fail.
    file.lock_shared().ok();
    let mut contents = Vec::new();
    file.read_to_end(&mut contents)?;
    Ok(Some(Saved { contents, modified: file.metadata()?.modified()? }))
}

fn restore(path: &Path, before: Option<Saved>) -> io::Result<()> {
    match (before, save(path)?) {
        (None, Some(_)) => std::fs::remove_file(path),
        (Some(before), Some(after)) if before.contents != after.contents => {
            let mut file = File::options().write(true).open(path)?;
            file.lock().ok();
            file.write_all(&before.contents)?;
            file.set_len(before.contents.len() as u64)?;
            file.set_modified(before.modified)
        }
        _ => Ok(()),
    }
}
