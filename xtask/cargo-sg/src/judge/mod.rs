//! The online judges, and building and running a solution under their conditions.

pub mod build;
pub mod c;
pub(crate) mod cases;
pub(crate) mod conditions;
pub(crate) mod crates;
pub(crate) mod flags;
pub(crate) mod header;
pub mod judges;
pub(crate) mod runnable;
pub mod rustc;
pub(crate) mod source;

use anyhow::{Context, Result};
use std::path::PathBuf;
use std::sync::LazyLock;

/// This program is also its own probe and its own wrapper of rustc, so it needs nothing beside it.
pub fn own_executable() -> Result<PathBuf> {
    static PATH: LazyLock<Option<PathBuf>> = LazyLock::new(|| std::env::current_exe().ok());
    PATH.clone().context("cannot find this program's own executable")
}
