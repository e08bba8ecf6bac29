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
        Self::find(workspace, word)?.ok_or_else(|| Self::unknown(workspace, word))
    }

    /// Takes a binary's name, its source's path, its package's name or folder, or its source's
    /// stem, in that order. Fails if several fit, unless one is in the current folder's package.
    pub fn find(workspace: &'a Workspace, word: &str) -> Result<Option<Self>> {
        let (path, here) = (Path::new(word), std::env::current_dir()?);
        let real = path.canonicalize().ok();
        let is_at = |place: &Path| real.is_some() && place.canonicalize().ok() == real;
        let is_rust = path.extension().is_some_and(|extension| extension == "rs");
        // Such as `testdata/<id>/`, which a shell completes.
        let is_folder = !path.is_file() && !word.contains(' ');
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

    /// The folder of its cases, which need not exist: `testdata/<name>/` in its package or its
    /// workspace, or else the one where cargo-compete keeps whole files.
    pub fn cases(&self) -> PathBuf {
        let [own, shared, of_cargo_compete] = self.case_folders();
        let usual = if own.is_dir() || self.has_namesake() { own } else { shared };
        if !usual.is_dir() && of_cargo_compete.is_dir() { of_cargo_compete } else { usual }
    }

    /// The other places that hold cases of its name, which [`Self::cases`] passes over.
    pub fn unread_cases(&self) -> Vec<PathBuf> {
        let (mut places, read) = (self.case_folders().to_vec(), self.cases());
        places.retain(|it| *it != read && it.read_dir().is_ok_and(|mut it| it.next().is_some()));
        let yaml = self.package_folder().join(format!("testcases/{}.yml", self.stem()));
        places.extend(yaml.is_file().then_some(yaml));
        places
    }

    fn case_folders(&self) -> [PathBuf; 3] {
        [
            self.package_folder().join("testdata").join(self.name()),
            self.workspace.testdata().join(self.name()),
            self.package_folder().join("testcases").join(self.stem()),
        ]
    }

    /// cargo-compete names the binary of `src/bin/a.rs` after its contest, as `abc206-a`.
    fn stem(&self) -> &'a str {
        self.target.src_path.file_stem().unwrap_or_default()
    }

    fn is_default(&self) -> bool {
        self.name() == self.problem.package().default_run.as_deref().unwrap_or(self.problem.id())
    }
}

/// Drops the others, if any is `better`.
fn prefer<'a>(found: &mut Vec<Binary<'a>>, better: impl Fn(&Binary<'a>) -> bool) {
    if found.iter().any(&better) {
        found.retain(better);
    }
}
