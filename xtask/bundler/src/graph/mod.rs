//! The crates of a binary, as Cargo would build them.

mod builder;
mod built;
mod crates;
mod resolution;
mod stand_in;
pub(crate) mod variables;

pub use built::Built;
pub(crate) use crates::{Crate, Dependency, MacroCrate};
pub use crates::{Provided, Selection};

use anyhow::{Context, Result, ensure};
use cargo_metadata::{Edition, PackageId};
use crates::names_of;
use itertools::Itertools;
use resolution::{Resolution, normal_dependencies};
use stand_in::StandIn;
use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;

/// Cargo marks a target folder as a cache only if it has made the folder itself.
const CACHE_TAG: &str = "Signature: 8a477f597d28d172789f06886806bc55\n";

/// A binary, and then the libraries that it depends on.
pub struct Project {
    pub(crate) crates: Vec<Crate>,
    pub(crate) cfg: Option<String>,
    library_names: BTreeSet<String>,
    stand_in: Option<StandIn>,
    target: PathBuf,
}

impl Project {
    pub fn find(selection: &Selection) -> Result<Self> {
        if let Some(resolution) = Resolution::plain(selection) {
            return Self::of(selection, &resolution);
        }
        let stand_in = StandIn::of(selection)?;
        let mut project = Self::of(selection, &Resolution::for_host(&stand_in)?)?;
        // The judge's platform need not be this one.
        let packages = project.crates.iter().map(|each| &each.package);
        if packages.flat_map(normal_dependencies).any(|dependency| dependency.target.is_some()) {
            project = Self::of(selection, &Resolution::for_all_platforms(&stand_in)?)?;
        }
        Ok(Self { stand_in: Some(stand_in), ..project })
    }

    fn of(selection: &Selection, resolution: &Resolution) -> Result<Self> {
        let Selection { package, binary, .. } = selection;
        let is_off = |feature: &&String| !resolution.has_feature(package, feature);
        let missing = binary.required_features.iter().filter(is_off).join(",");
        ensure!(
            missing.is_empty(),
            "{} requires features that are off; add `--features {missing}`",
            binary.name
        );
        Ok(Self {
            crates: builder::crates(selection, resolution),
            cfg: selection.cfg.map(str::to_owned),
            library_names: resolution.packages().iter().flat_map(names_of).collect(),
            stand_in: None,
            target: selection.workspace.target_directory.clone().into(),
        })
    }

    /// The name of the binary.
    pub fn binary(&self) -> &str {
        &self.crates[0].target.name
    }

    /// The binary's own edition.
    pub fn edition(&self) -> Edition {
        self.crates[0].target.edition
    }

    /// Whether Cargo spoke of a library of that name.
    pub fn knows(&self, library: &str) -> bool {
        self.library_names.contains(&library.replace('-', "_"))
    }

    /// The dependencies that the judge supplies, by their crate names.
    pub fn provided(&self) -> BTreeMap<&str, &Provided> {
        let mut provided = BTreeMap::new();
        for dependency in self.crates.iter().flat_map(|each| each.dependencies.values()) {
            if let Dependency::Provided(it) = dependency {
                provided.insert(it.name.as_str(), it);
            }
        }
        provided
    }

    /// Has Cargo build these dependencies, in the user's own target folder, where they may be built already.
    pub fn build(&self, dependencies: &[&PackageId]) -> Result<Built> {
        let stand_in =
            self.stand_in.as_ref().context("Cargo was not asked for the dependencies")?;
        Built::by(&mut stand_in.build(dependencies), &self.target)
    }

    /// A folder of this name in the target folder.
    pub fn cache(&self, name: &str) -> Result<PathBuf> {
        if !self.target.exists() {
            fs_err::create_dir_all(&self.target)?;
            fs_err::write(self.target.join("CACHEDIR.TAG"), CACHE_TAG)?;
        }
        fs_err::create_dir_all(self.target.join(name))?;
        Ok(self.target.join(name))
    }
}
