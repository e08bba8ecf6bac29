//! The crates that the judge supplies, and what stands in for its copies during the check.

use super::job::Job;
use crate::judge::crates::{self, JudgeCrate};
use crate::judge::judges::OnlineJudge;
use crate::project::binary::Binary;
use crate::project::cargo;
use anyhow::{Context, Result};
use cargo_metadata::Artifact;
use itertools::Itertools;
use sg_bundler::Built;
use std::collections::BTreeSet;
use toml_edit::{Array, DocumentMut, Item, Table, value};

/// The crates that the judge is known to have. One that shares its name with a crate of the user's
/// own is left out, since that is other code.
pub fn known_to_judge(binary: Binary, judge: Option<&OnlineJudge>) -> Vec<String> {
    let packages = &binary.workspace.metadata().packages;
    let local = packages.iter().flat_map(|it| &it.dependencies).filter(|it| it.path.is_some());
    let own = local.map(|it| it.name.as_str()).chain(packages.iter().map(|it| it.name.as_str()));
    let own = own.map(|name| name.replace('_', "-")).collect_vec();
    let known = judge.map_or(&[][..], crates::of).iter().map(|it| it.package.to_owned());
    known.filter(|name| !own.contains(&name.replace('_', "-"))).collect()
}

#[derive(Default)]
pub struct Copies {
    /// For rustc.
    pub flags: Vec<String>,
    /// Which version each is, for the summary.
    pub versions: Vec<String>,
}

impl Copies {
    /// Of the crates that `source` mentions: the judge's version where that is known, or else the project's.
    pub fn build(job: &Job, source: &str) -> Result<Self> {
        let listed = job.conditions().judge.as_ref().map_or(&[][..], crates::of);
        let (mut judges, mut projects) = (Vec::new(), Vec::new());
        let words: BTreeSet<_> =
            source.split(|it: char| !it.is_alphanumeric() && it != '_').collect();
        for provided in job.project.provided().into_values().filter(|it| words.contains(&*it.name))
        {
            match listed.iter().find(|it| it.package == provided.package) {
                Some(known) => judges.push((provided.name.as_str(), known)),
                None => projects.push(provided),
            }
        }

        let mut copies = Self::default();
        if !judges.is_empty() {
            let built = build_exactly(job, &judges.iter().map(|it| it.1).collect_vec())
                .context("cannot build the judge's versions of the provided crates")?;
            for (name, known) in judges {
                copies.link(name, &built, |it| {
                    it.target.name == name && it.package_id.repr.contains(known.version)
                });
                copies.versions.push(format!("the judge's {} {}", known.package, known.version));
            }
        }
        if !projects.is_empty() {
            let built = job.project.build(&projects.iter().map(|it| &it.id).collect_vec())?;
            for provided in projects {
                copies.link(&provided.name, &built, |it| it.package_id == provided.id);
                copies.versions.push(format!("your own version of {}", provided.package));
            }
        }
        Ok(copies)
    }

    fn link(&mut self, name: &str, built: &Built, is_it: impl Fn(&Artifact) -> bool) {
        let file = built.file(is_it);
        self.flags.extend(file.map(|file| format!("--extern={name}={}", file.display())));
        self.flags.extend(built.folders.iter().map(|it| format!("-Ldependency={}", it.display())));
    }
}

/// The package that asks for them stays, so that its `Cargo.lock` spares later checks the network.
fn build_exactly(job: &Job, crates: &[&JudgeCrate]) -> Result<Built> {
    let mut manifest = DocumentMut::new();
    manifest["package"]["name"] = value("judge-crates");
    manifest["package"]["version"] = value("0.0.0");
    manifest["package"]["edition"] = value("2021");
    manifest["lib"]["path"] = value("empty.rs");
    manifest["workspace"] = Item::Table(Table::new());
    for known in crates {
        let dependency = &mut manifest["dependencies"][known.package];
        dependency["version"] = value(format!("={}", known.version));
        dependency["features"] = value(Array::from_iter(known.features.iter().copied()));
    }
    let manifest = manifest.to_string();
    let name = format!("{:08x}", crc32fast::hash(manifest.as_bytes()));
    let folder = job.project.cache("sg-judge-crates")?.join(name);
    let path = folder.join("Cargo.toml");
    if !path.exists() {
        fs_err::create_dir_all(&folder)?;
        fs_err::write(folder.join("empty.rs"), "")?;
        crate::file::replace(&path, &manifest)?;
    }
    let mut cargo = cargo::command();
    Built::by(cargo.arg("build").arg("--manifest-path").arg(path), job.binary.workspace.target())
}
