//! Compiles a bundle as its judge would, and runs it on the problem's cases.

use crate::build::{self, Judges};
use crate::judges::OnlineJudge;
use crate::problem::Problem;
use crate::workspace::Workspace;
use anyhow::{Context, Result, bail, ensure};
use cargo_metadata::Edition;
use cargo_metadata::diagnostic::{Diagnostic, DiagnosticLevel};
use itertools::Itertools;
use sg_bundler::{Bundle, Project};
use sg_harness::driver::Mode;
use std::env::consts::EXE_EXTENSION;
use std::path::Path;
use std::process::Command;

const ERRORS_SHOWN: usize = 5;

pub struct Check<'a> {
    pub workspace: &'a Workspace,
    pub problem: Problem<'a>,
    pub project: &'a Project,
    pub bundle: &'a Bundle,
    pub judge: Option<OnlineJudge>,
    pub edition: Edition,
}

impl Check<'_> {
    /// Returns what was checked, for the summary.
    pub fn run(&self, source: &str, judges: &Judges) -> Result<String> {
        let folder = tempfile::tempdir()?;
        let (toolchain, externs) = (self.toolchain(), self.provided_crates()?);
        let rustc = || {
            let mut rustc = Command::new("rustc");
            rustc.args(toolchain.iter().map(|name| format!("+{name}"))).current_dir(&folder);
            rustc
        };
        let errors = |source: &str| self.compile(rustc().args(&externs), folder.path(), source);
        if let found @ [_, ..] = errors(source)?.as_slice() {
            // Only the readable text knows where its lines came from.
            let readable = self.bundle.readable();
            let found = if readable == source { found.to_vec() } else { errors(&readable)? };
            ensure!(!found.is_empty(), "it compiles, but not when minified; leave out --minify");
            bail!(
                "it does not compile in edition {}\n  {}\nIf `cargo build` succeeds, rewrite these places for that edition, or choose another with --judge.",
                self.edition,
                found.iter().take(ERRORS_SHOWN).map(|error| self.describe(error)).format("\n  ")
            );
        }
        let version = String::from_utf8(rustc().arg("--version").output()?.stdout)?;
        let cases =
            self.run_cases(&folder.path().join("main").with_extension(EXE_EXTENSION), judges)?;
        Ok(format!(
            "checked with {}; cases passed: {cases}",
            version.split_whitespace().take(2).join(" ")
        ))
    }

    /// The judge's version, if rustup has it. Provided crates are built by Cargo's, and need that.
    fn toolchain(&self) -> Option<String> {
        let version = self.judge?.rust_version.filter(|_| self.project.provided().is_empty())?;
        let installed = String::from_utf8(
            Command::new("rustup").args(["toolchain", "list"]).output().ok()?.stdout,
        )
        .ok()?;
        installed
            .split_whitespace()
            .find(|name| {
                name.strip_prefix(version).is_some_and(|rest| rest.starts_with(['.', '-']))
            })
            .map(str::to_owned)
    }

    /// The flags that stand in for the judge's own copies.
    fn provided_crates(&self) -> Result<Vec<String>> {
        let provided = self.project.provided();
        let artifacts = if provided.is_empty() {
            Vec::new()
        } else {
            build::with_dependencies(self.workspace, self.problem.id())?
        };
        let mut flags = Vec::new();
        for name in provided {
            let built = artifacts
                .iter()
                .filter(|artifact| artifact.target.name == name && artifact.executable.is_none())
                .find_map(|artifact| artifact.filenames.first());
            let library =
                built.with_context(|| format!("the provided crate {name} does not compile"))?;
            flags.extend([
                format!("--extern={name}={library}"),
                format!("-Ldependency={}", library.with_file_name("")),
            ]);
        }
        Ok(flags)
    }

    /// The errors, if any.
    fn compile(&self, rustc: &mut Command, folder: &Path, source: &str) -> Result<Vec<Diagnostic>> {
        fs_err::write(folder.join("main.rs"), source)?;
        let output = rustc
            .args(["-O", "--error-format=json", "--edition", self.edition.as_str(), "main.rs"])
            .output()
            .context("cannot run rustc")?;
        let messages = String::from_utf8_lossy(&output.stderr);
        let diagnostics =
            messages.lines().filter_map(|line| serde_json::from_str::<Diagnostic>(line).ok());
        let errors = diagnostics
            .filter(|it| it.level == DiagnosticLevel::Error && !it.message.starts_with("aborting"))
            .collect_vec();
        ensure!(output.status.success() || !errors.is_empty(), "rustc failed: {messages}");
        Ok(errors)
    }

    fn describe(&self, error: &Diagnostic) -> String {
        let spans = error.spans.iter().filter(|span| span.is_primary);
        // An error in a standard macro points into the standard library, and then to the call.
        let mut spans = spans.flat_map(|span| {
            std::iter::successors(Some(span), |span| span.expansion.as_ref().map(|it| &it.span))
        });
        match spans
            .find(|span| span.file_name == "main.rs")
            .and_then(|span| self.bundle.origin(span.line_start))
        {
            Some(origin) => format!("{origin}: {}", error.message),
            None => error.message.clone(),
        }
    }

    fn run_cases(&self, executable: &Path, judges: &Judges) -> Result<usize> {
        // The cases are for the binary that bears the problem's name.
        if self.project.binary() != self.problem.id() {
            return Ok(0);
        }
        let cases = Mode::Cases(self.workspace.testdata().join(self.problem.id()));
        let reports = judges.judge(self.problem, self.problem.solution(executable)?, cases)?;
        let failures = reports.iter().filter(|report| !report.accepted()).join("\n  ");
        ensure!(
            failures.is_empty(),
            "it fails its cases\n  {failures}\nMend the solution, or pass --no-check."
        );
        Ok(reports.len())
    }
}
