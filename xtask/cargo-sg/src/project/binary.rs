//! A binary of the project, and the words that name one.

use crate::project::problem::Problem;
use crate::project::workspace::{Workspace, folder_of, is_rust_file, no_such};
use crate::terminal::nearest;
use anyhow::{Result, anyhow, bail};
use cargo_metadata::Target;
use itertools::Itertools;
use std::path::{Path, PathBuf};

#[derive(Clone, Copy)]
pub struct Binary<'a> {
    pub workspace: &'a Workspace,
    /// Its package. One with no metadata is a problem of which nothing is known.
    pub problem: Problem<'a>,
    pub target: &'a Target,
}

impl<'a> Binary<'a> {
    pub fn all(workspace: &'a Workspace) -> Vec<Self> {
        let mut all = Vec::new();
        for package in &workspace.metadata().packages {
            for target in package.targets.iter().filter(|target| target.is_bin()) {
                all.push(Self { workspace, problem: Problem::new(package), target });
            }
        }
        all.sort_by_key(|binary| (binary.problem.id(), binary.name()));
        all
    }

    /// The binary that `word` names, or an error that suggests one.
    pub fn named(workspace: &'a Workspace, word: &str) -> Result<Self> {
        Self::find_from(workspace, word, &std::env::current_dir()?)?
            .ok_or_else(|| Self::unknown(workspace, word))
    }

    /// Takes a binary's name, its source's path, its package's name or folder, or its source's
    /// stem, in that order. Fails if several fit, unless one is in the package around `here`.
    pub fn find_from(workspace: &'a Workspace, word: &str, here: &Path) -> Result<Option<Self>> {
        let path = Path::new(word);
        let real = here.join(path).canonicalize().ok().filter(|_| !word.is_empty());
        let is_at = |place: &Path| real.is_some() && place.canonicalize().ok() == real;
        let is_rust = path.extension().is_some_and(|extension| extension == "rs");
        // Such as `testdata/<id>/`, which a shell completes.
        let is_folder = !here.join(path).is_file() && !word.contains(' ');
        let readings: [&dyn Fn(&Self) -> bool; 6] = [
            &|binary| binary.name() == word,
            &|binary| is_at(binary.source()),
            &|binary| is_rust && real.is_none() && binary.source().ends_with(path),
            &|binary| Path::new(binary.problem.id()) == path || is_at(binary.package_folder()),
            &|binary| binary.stem() == word,
            &|binary| is_folder && path.ends_with(binary.name()),
        ];
        let all = Self::all(workspace);
        for fits in readings {
            let mut found = all.iter().copied().filter(fits).collect_vec();
            prefer(&mut found, |binary| here.starts_with(binary.package_folder()));
            if found.iter().map(|binary| binary.problem.id()).all_equal() {
                prefer(&mut found, Self::is_default);
            }
            match found[..] {
                [] => {}
                [binary] => return Ok(Some(binary)),
                _ => bail!(
                    "`{word}` fits several binaries; name one of {}",
                    found.iter().map(|it| workspace.spell(it.source())).join(", ")
                ),
            }
        }
        Ok(None)
    }

    pub fn unknown(workspace: &Workspace, word: &str) -> anyhow::Error {
        if is_rust_file(word) {
            return anyhow!(
                "{word} is not the source of a binary of this project; move it to src/bin/"
            );
        }
        let stem = Path::new(word).file_stem().unwrap_or_default().to_string_lossy();
        let names = Binary::all(workspace).into_iter().map(|binary| binary.name());
        no_such("problem or binary", word, nearest(&stem, names))
    }

    pub fn name(&self) -> &'a str {
        &self.target.name
    }

    pub fn source(&self) -> &'a Path {
        self.target.src_path.as_std_path()
    }

    pub fn package_folder(&self) -> &'a Path {
        folder_of(self.problem.package())
    }

    /// Whether the package's `tests/judge.rs` is about this binary.
    pub fn has_judge(&self) -> bool {
        self.problem.has_judge() && self.name() == self.problem.id()
    }

    /// Whether another package has a binary of this name.
    pub fn has_namesake(&self) -> bool {
        let targets = self.workspace.metadata().packages.iter().flat_map(|it| &it.targets);
        targets.filter(|target| target.name == self.name() && target.is_bin()).count() > 1
    }

    /// The places of its cases, which need not exist. The first is `testdata/<name>/` in its package
    /// or its workspace, and the others are cargo-compete's.
    pub fn case_places(&self) -> Vec<PathBuf> {
        let own = self.package_folder().join("testdata").join(self.name());
        let usual = if own.is_dir() || self.has_namesake() { own } else { self.shared_cases() };
        [&[usual][..], &compete_places(self.package_folder(), self.stem())].concat()
    }

    /// The workspace's folder of its name, if that has files and the package's own takes its place.
    pub fn hidden_cases(&self) -> Option<PathBuf> {
        let shared = self.shared_cases();
        let has_files = shared.read_dir().is_ok_and(|mut it| it.next().is_some());
        (has_files && !self.case_places().contains(&shared)).then_some(shared)
    }

    fn shared_cases(&self) -> PathBuf {
        self.workspace.testdata().join(self.name())
    }

    /// cargo-compete names the binary of `src/bin/a.rs` after its contest, as `abc206-a`.
    fn stem(&self) -> &'a str {
        self.target.src_path.file_stem().unwrap_or_default()
    }

    fn is_default(&self) -> bool {
        self.name() == self.problem.package().default_run.as_deref().unwrap_or(self.problem.id())
    }
}

/// Where cargo-compete keeps the whole files and the suite of `STEM.rs`.
pub fn compete_places(package: &Path, stem: &str) -> [PathBuf; 2] {
    [stem, &format!("{stem}.yml")].map(|name| package.join("testcases").join(name))
}

/// Drops the others, if any is `better`.
fn prefer<'a>(found: &mut Vec<Binary<'a>>, better: impl Fn(&Binary<'a>) -> bool) {
    if found.iter().any(&better) {
        found.retain(better);
    }
}
