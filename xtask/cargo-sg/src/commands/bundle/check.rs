//! Compiles a Rust bundle as its judge would, and runs it on the problem's cases.

use super::job::Job;
use super::provided::Copies;
use crate::judge::rustc;
use anyhow::{Result, bail, ensure};
use itertools::Itertools;
use sg_bundler::Bundle;
use std::env::consts::EXE_EXTENSION;
use std::process::Command;

pub struct Check<'a> {
    pub job: &'a Job<'a>,
    pub bundle: &'a Bundle,
}

impl Check<'_> {
    /// Returns what was checked, for the summary.
    pub fn run(&self, source: &str) -> Result<String> {
        let folder = tempfile::tempdir()?;
        let conditions = self.job.conditions();
        let Copies { mut flags, versions } = Copies::build(self.job, source)?;
        let with_crates: String = versions.iter().map(|it| format!(", and {it}")).collect();
        // Provided crates are built by Cargo's compiler, and need that one.
        let toolchain = match conditions.judge {
            Some(judge) if flags.is_empty() => judge.rust_version.and_then(toolchain),
            _ => None,
        };
        flags.extend(conditions.cfg().map(|name| format!("--cfg={name}")));
        flags.extend(conditions.stack_flag());
        let rustc = || {
            let mut rustc = Command::new(std::env::var_os("RUSTC").unwrap_or("rustc".into()));
            if let Some(name) = &toolchain {
                rustc = Command::new("rustup");
                rustc.args(["run", name, "rustc"]);
            }
            rustc.current_dir(&folder).envs(conditions.environment());
            rustc
        };
        let errors = |source: &str| {
            fs_err::write(folder.path().join(rustc::MAIN), source)?;
            let edition = conditions.edition.as_str();
            rustc::errors(rustc().args(&flags).args(["-O", "--edition", edition, rustc::MAIN]))
        };
        if let found @ [_, ..] = errors(source)?.as_slice() {
            // Only the readable text knows where its lines came from.
            let readable = self.bundle.readable();
            let found = if readable == source { found.to_vec() } else { errors(&readable)? };
            ensure!(
                !found.is_empty(),
                "it compiles, but not when minified; leave out --minify, and keep within the limit"
            );
            let with_cfg = conditions.cfg().map(|name| format!(", with cfg({name})"));
            bail!(
                "it does not compile in edition {}{}{with_crates}\n  {}\nIf `cargo build` succeeds, rewrite these places for the judge, or choose another --edition or --judge.",
                conditions.edition,
                with_cfg.unwrap_or_default(),
                rustc::describe(&found, self.bundle)
            );
        }
        let version = String::from_utf8(rustc().arg("--version").output()?.stdout)?;
        let cases =
            self.job.run_cases(&folder.path().join("main").with_extension(EXE_EXTENSION))?;
        Ok(format!(
            "checked with {}{with_crates}; cases passed: {cases}",
            version.split_whitespace().take(2).join(" ")
        ))
    }
}

/// The name that rustup has for this version of Rust, if it is installed.
fn toolchain(version: &str) -> Option<String> {
    let installed = Command::new("rustup").args(["toolchain", "list"]).output().ok()?.stdout;
    let is_it =
        |name: &&str| name.strip_prefix(version).is_some_and(|rest| rest.starts_with(['.', '-']));
    str::from_utf8(&installed).ok()?.split_whitespace().find(is_it).map(str::to_owned)
}
