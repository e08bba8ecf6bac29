//! Cargo gives a binary one path, whatever it was built with. So that commands can run side by
//! side, they lock the target folder to build, and each runs copies of its own.

use anyhow::{Context, Result};
use std::fs::File;
use std::path::{Path, PathBuf};
use tempfile::TempDir;

/// Cargo marks a target folder as a cache only if it has made the folder itself.
const CACHE_TAG: &str = "Signature: 8a477f597d28d172789f06886806bc55\n";

/// While it is held, no other command builds in the target folder.
pub struct TargetLock {
    folder: PathBuf,
    _lock: File,
}

/// A copy of an executable, which lasts as long as this does.
pub struct TempExecutable {
    path: PathBuf,
    _folder: TempDir,
}

impl TargetLock {
    pub fn for_building(target: &Path) -> Result<Self> {
        Self::named("lock", target)
    }

    /// A lock for some other job, which neither waits for builds nor holds them up.
    pub fn named(name: &str, target: &Path) -> Result<Self> {
        if !target.exists() {
            fs_err::create_dir_all(target)?;
            fs_err::write(target.join("CACHEDIR.TAG"), CACHE_TAG)?;
        }
        let folder = target.join("sg-runs");
        fs_err::create_dir_all(&folder)?;
        let lock = fs_err::File::create(folder.join(name))?.into_file();
        // Cargo too does without where locks fail.
        lock.lock().ok();
        Ok(Self { folder, _lock: lock })
    }

    pub fn copy(&self, executable: &Path) -> Result<TempExecutable> {
        let folder = tempfile::tempdir_in(&self.folder)?;
        let path = folder.path().join(executable.file_name().context("an executable has a name")?);
        fs_err::copy(executable, &path)?;
        Ok(TempExecutable { path, _folder: folder })
    }
}

impl TempExecutable {
    pub fn path(&self) -> &Path {
        &self.path
    }
}
