//! The libraries that a run of Cargo has built, for rustc to link.

use super::stand_in::output_of;
use anyhow::Result;
use cargo_metadata::{Artifact, BuildScript, Message};
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

#[derive(Default)]
pub struct Built {
    libraries: Vec<Artifact>,
    /// Cargo moves what it was asked for out of the folder of their own dependencies.
    pub folders: BTreeSet<PathBuf>,
    pub scripts: Vec<BuildScript>,
}

impl Built {
    /// Runs a `cargo build`, in the release profile.
    pub fn by(cargo: &mut Command, target: &Path) -> Result<Self> {
        cargo.args(["--release", "--quiet", "--message-format=json-render-diagnostics"]);
        let messages = output_of(cargo.arg("--target-dir").arg(target).stderr(Stdio::inherit()))?;
        let mut built = Self::default();
        for message in Message::parse_stream(messages.as_bytes()) {
            match message? {
                Message::CompilerArtifact(artifact) if !artifact.target.is_custom_build() => {
                    let Some(file) = artifact.filenames.first() else { continue };
                    built.folders.extend(file.parent().map(PathBuf::from));
                    built.libraries.push(artifact);
                }
                Message::BuildScriptExecuted(script) => built.scripts.push(script),
                _ => {}
            }
        }
        Ok(built)
    }

    pub fn file(&self, is_wanted: impl Fn(&Artifact) -> bool) -> Option<&Path> {
        Some(self.libraries.iter().rfind(|it| is_wanted(it))?.filenames.first()?.as_std_path())
    }
}
