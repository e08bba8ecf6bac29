//! The workspace as Cargo describes it.

use crate::problem::Problem;
use anyhow::{Context, Result, bail};
use cargo_metadata::{Metadata, MetadataCommand, Package};
use itertools::Itertools;
use std::path::{Path, PathBuf};

pub struct Workspace(Metadata);

impl Workspace {
    /// The workspace around the current directory.
    pub fn find() -> Result<Self> {
        Ok(Self(MetadataCommand::new().no_deps().exec()?))
    }

    pub fn root(&self) -> &Path {
        self.0.workspace_root.as_std_path()
    }

    pub fn target(&self) -> &Path {
        self.0.target_directory.as_std_path()
    }

    pub fn testdata(&self) -> PathBuf {
        self.root().join("testdata")
    }

    pub fn package(&self, name: &str) -> Result<&Package> {
        self.0
            .packages
            .iter()
            .find(|package| package.name == name)
            .with_context(|| format!("the workspace has no {name}"))
    }

    /// The crates under `problems/`, by id.
    pub fn problems(&self) -> Vec<Problem<'_>> {
        let folder = self.0.workspace_root.join("problems");
        let packages =
            self.0.packages.iter().filter(|package| package.manifest_path.starts_with(&folder));
        packages.map(Problem::new).sorted_by_key(Problem::id).collect()
    }

    /// The problems with these ids, or all of them if there is no id.
    pub fn select(&self, ids: &[String]) -> Result<Vec<Problem<'_>>> {
        match ids {
            [] => Ok(self.problems()),
            _ => ids.iter().unique().map(|id| self.problem(id)).collect(),
        }
    }

    /// Takes an id, or the path that a shell completes for its folder.
    pub fn problem(&self, id: &str) -> Result<Problem<'_>> {
        let id = Path::new(id).file_name().and_then(|name| name.to_str()).unwrap_or(id);
        let problems = self.problems();
        if let Some(&problem) = problems.iter().find(|problem| problem.id() == id) {
            return Ok(problem);
        }
        match problems
            .iter()
            .map(Problem::id)
            .min_by_key(|known| strsim::damerau_levenshtein(known, &id.to_lowercase()))
        {
            Some(nearest) => bail!("there is no problem `{id}`; did you mean `{nearest}`?"),
            None => bail!("there is no problem `{id}`, nor any other under problems/"),
        }
    }
}
