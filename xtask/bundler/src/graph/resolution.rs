//! Which package each dependency is, and which features it has.

use super::crates::{Selection, library_of, names_of};
use super::stand_in::{self, StandIn};
use anyhow::{Context, Result};
use cargo_metadata::{Dependency, DependencyKind, Metadata, MetadataCommand, Package};
use itertools::Itertools;
use std::collections::{BTreeSet, HashMap};

pub enum Resolution<'a> {
    /// The binary needs only members of the workspace, and none of them has a feature, a build
    /// script or a procedural macro.
    Plain(&'a Metadata),
    ByCargo {
        metadata: Box<Metadata>,
        /// By `name vVERSION`. The metadata would add those that build scripts and macros ask for.
        features: HashMap<String, BTreeSet<String>>,
    },
}

pub struct Edge<'a> {
    /// The name that the dependent knows it by.
    pub name: String,
    pub package: &'a Package,
    /// The `cfg` predicate of the platforms that have it, unless all do.
    pub condition: Option<String>,
}

impl<'a> Resolution<'a> {
    /// Asking Cargo takes longer than bundling, and most solutions do not need it. Provided crates do,
    /// to be built.
    pub fn plain(selection: &Selection<'a>) -> Option<Self> {
        let names = selection.workspace.packages.iter().flat_map(names_of).collect::<Vec<_>>();
        let is_plain = selection.feature_flags.is_empty()
            && !selection.provided.iter().any(|name| names.contains(&name.replace('-', "_")))
            && stays_in(selection.workspace, selection.package, 0);
        is_plain.then_some(Self::Plain(selection.workspace))
    }

    /// This downloads no more than a build would.
    pub fn for_host(stand_in: &StandIn) -> Result<Self> {
        let about = stand_in::output_of(stand_in::cargo().arg("-vV"))?;
        let host = about.lines().find_map(|line| line.strip_prefix("host: "));
        Self::by_cargo(stand_in, Some(host.context("`cargo -vV` names no host")?))
    }

    pub fn for_all_platforms(stand_in: &StandIn) -> Result<Self> {
        Self::by_cargo(stand_in, None)
    }

    fn by_cargo(stand_in: &StandIn, platform: Option<&str>) -> Result<Self> {
        let mut command = stand_in.cargo("metadata");
        command
            .arg("--format-version=1")
            .args(platform.map(|it| format!("--filter-platform={it}")));
        let metadata = Box::new(MetadataCommand::parse(stand_in::output_of(&mut command)?)?);

        let mut command = stand_in.cargo("tree");
        command.args(["--edges=normal,no-proc-macro", "--prefix=none", "--color=never"]);
        command.args(["--format={f}|{p}", "--target", platform.unwrap_or("all")]);
        let mut features = HashMap::new();
        for line in stand_in::output_of(&mut command)?.lines() {
            if let Some((enabled, package)) = line.split_once('|') {
                let enabled = enabled.split_terminator(',').map(str::to_owned).collect();
                features.insert(package.split(' ').take(2).join(" "), enabled);
            }
        }
        Ok(Self::ByCargo { metadata, features })
    }

    pub fn packages(&self) -> &[Package] {
        match self {
            Self::Plain(workspace) => &workspace.packages,
            Self::ByCargo { metadata, .. } => &metadata.packages,
        }
    }

    /// `None` for an optional package that only a build script or a macro turns on.
    pub fn features_of(&self, package: &Package) -> Option<BTreeSet<String>> {
        match self {
            Self::Plain(_) => Some(BTreeSet::new()),
            Self::ByCargo { features, .. } => {
                features.get(&format!("{} v{}", package.name, package.version)).cloned()
            }
        }
    }

    /// `feature` is one of the binary's package, or `dependency/feature`.
    pub fn has_feature(&self, root: &Package, feature: &str) -> bool {
        let has = |package, name| self.features_of(package).is_some_and(|all| all.contains(name));
        let Some((dependency, feature)) = feature.split_once('/') else {
            return has(root, feature);
        };
        self.dependencies_of(root, true).iter().any(|edge| {
            (edge.package.name == dependency || edge.name == dependency.replace('-', "_"))
                && has(edge.package, feature)
        })
    }

    pub fn dependencies_of(&self, package: &Package, is_root: bool) -> Vec<Edge<'_>> {
        match self {
            Self::Plain(workspace) => {
                let edge = |dependency: &Dependency| {
                    let package = member_at(workspace, dependency)?;
                    let name = dependency.rename.as_ref().unwrap_or(&library_of(package)?.name);
                    Some(Edge { name: name.replace('-', "_"), package, condition: None })
                };
                normal_dependencies(package).filter_map(edge).collect()
            }
            Self::ByCargo { metadata, .. } => {
                let Some(graph) = &metadata.resolve else { return Vec::new() };
                let id = graph.root.as_ref().filter(|_| is_root).unwrap_or(&package.id);
                let mut edges = Vec::new();
                for edge in &graph[id].deps {
                    let normal =
                        edge.dep_kinds.iter().filter(|it| it.kind == DependencyKind::Normal);
                    let conditions = normal.map(|it| predicate(&it.target.as_ref()?.to_string()));
                    if let Some(condition) = conditions.reduce(either) {
                        let (name, package) = (edge.name.clone(), &metadata[&edge.pkg]);
                        edges.push(Edge { name, package, condition });
                    }
                }
                edges
            }
        }
    }
}

/// A platform may also be a target's name, which no predicate says.
fn predicate(platform: &str) -> Option<String> {
    Some(platform.strip_prefix("cfg(")?.strip_suffix(')')?.to_owned())
}

/// `None` stands for always.
pub fn either(one: Option<String>, other: Option<String>) -> Option<String> {
    let (one, other) = (one?, other?);
    Some(if one == other { one } else { format!("any({one}, {other})") })
}

pub fn normal_dependencies(package: &Package) -> impl Iterator<Item = &Dependency> {
    package.dependencies.iter().filter(|dependency| dependency.kind == DependencyKind::Normal)
}

fn member_at<'a>(workspace: &'a Metadata, dependency: &Dependency) -> Option<&'a Package> {
    let mut members = workspace.packages.iter();
    members.find(|member| member.manifest_path.parent() == dependency.path.as_deref())
}

fn stays_in(workspace: &Metadata, package: &Package, depth: usize) -> bool {
    let stays = |dependency: &Dependency| {
        dependency.target.is_none()
            && member_at(workspace, dependency)
                .is_some_and(|member| stays_in(workspace, member, depth + 1))
    };
    // A longer chain is a cycle, which Cargo will describe.
    depth <= workspace.packages.len()
        && package.features.is_empty()
        && !package.targets.iter().any(|it| it.is_custom_build() || it.is_proc_macro())
        && normal_dependencies(package).all(stays)
}
