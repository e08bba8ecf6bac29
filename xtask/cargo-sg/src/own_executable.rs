//! This program is also its own probe and its own wrapper of rustc, so it needs nothing beside it.

use crate::judge::build;
use anyhow::{Context, Result};
use sg_harness::driver::serve_as_probe;
use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::LazyLock;

static PATH: LazyLock<Option<PathBuf>> = LazyLock::new(|| std::env::current_exe().ok());

pub fn path() -> Result<PathBuf> {
    PATH.clone().context("cannot find this program's own executable")
}

/// Plays one of those parts, if this process was started for it.
pub fn serve() -> Option<ExitCode> {
    // Once the file has been replaced, Linux no longer tells its path.
    LazyLock::force(&PATH);
    serve_as_probe().or_else(|| {
        Some(build::serve_as_rustc()?.unwrap_or_else(|error| {
            tell!("error: {error:#}");
            ExitCode::FAILURE
        }))
    })
}
