//! Starts a Cargo package where there is none, so that a problem has somewhere to go.

use super::dependencies::source_of_core;
use super::manifest::Manifest;
use crate::project::workspace::{Workspace, is_in_a_project};
use anyhow::{Result, ensure};
use std::io::{ErrorKind, Write};

/// Cargo refuses a package with no target, and the first problem may never come.
const LIBRARY: &str =
    "//! Code that the solutions share. A bundle takes only what its solution uses.\n";

/// The workspace around the current folder, which is made a package if there is none.
pub fn find_or_start() -> Result<Workspace> {
    let here = std::env::current_dir()?;
    if !is_in_a_project(&here) {
        // Cargo would take every folder below for part of this package.
        ensure!(
            Some(&here) != std::env::home_dir().as_ref() && here.parent().is_some(),
            "there is no Cargo project here; to start one, run this in a folder of its own"
        );
        let mut manifest = Manifest::of_package("solutions");
        manifest.set(&["package", "version"], "0.1.0");
        manifest.set(&["package", "edition"], "2021");
        manifest.set(&["package", "publish"], false);
        if let Some(source) = source_of_core() {
            manifest.set(&["dependencies", "sg-core"], source);
        }
        fs_err::create_dir_all(here.join("src"))?;
        let files = [
            ("src/lib.rs", LIBRARY),
            (".gitignore", "/target\n"),
            ("Cargo.toml", &manifest.to_string()),
        ];
        for (name, text) in files {
            match fs_err::File::create_new(here.join(name)) {
                Err(error) if error.kind() == ErrorKind::AlreadyExists => {}
                file => file?.write_all(text.as_bytes())?,
            }
        }
        tell!(
            "note: there was no Cargo project here, so this folder is now the package `solutions`"
        );
    }
    Workspace::find()
}
