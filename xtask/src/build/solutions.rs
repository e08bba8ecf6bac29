//! Builds binaries as their judges would.

use super::own_copy::{OwnCopy, Turn};
use super::{build, cargo_for, executable, wrapper};
use crate::binary::Binary;
use crate::conditions::Conditions;
use anyhow::Result;
use cargo_metadata::DependencyKind;
use itertools::Itertools;

pub struct Order<'a> {
    pub binary: Binary<'a>,
    pub conditions: &'a Conditions,
    /// Whether an overflow in the package's own code is a crash, not a wrong answer or a lucky one.
    pub checks_overflow: bool,
}

/// Orders with equal recipes share one run of Cargo.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Recipe {
    cfg: Option<&'static str>,
    binary_flags: Vec<String>,
    cargo_flags: Vec<String>,
}

/// The executable of each order, or `None` if it does not compile.
pub fn solutions(orders: &[Order]) -> Result<Vec<Option<OwnCopy>>> {
    let mut copies = orders.iter().map(|_| None).collect_vec();
    let recipes = orders.iter().map(Recipe::of).collect_vec();
    for recipe in recipes.iter().unique() {
        let places = recipes.iter().positions(|other| other == recipe).collect_vec();
        let binaries = places.iter().map(|&place| orders[place].binary).collect_vec();
        let workspace = binaries[0].workspace;

        let packages = binaries.iter().map(|binary| binary.problem.id()).unique().collect();
        let targets = binaries.iter().flat_map(|binary| ["--bin", binary.name()]);
        let flags = targets.chain(recipe.cargo_flags.iter().map(String::as_str)).collect_vec();
        let mut cargo = cargo_for(workspace)?;
        wrapper::interpose(&mut cargo, recipe.cfg, &recipe.binary_flags)?;

        let turn = Turn::wait(workspace.target())?;
        let artifacts = build(cargo, packages, &flags)?;
        for (place, binary) in places.into_iter().zip(binaries) {
            let built = executable(&artifacts, |artifact| {
                binary.problem.built(artifact) && artifact.target.name == binary.name()
            });
            copies[place] = built.map(|path| turn.copy(&path)).transpose()?;
        }
    }
    Ok(copies)
}

impl Recipe {
    fn of(&Order { binary, conditions, checks_overflow }: &Order) -> Self {
        let cfg = conditions.cfg();
        // A bundle for a newer edition keeps the binary's own meaning.
        let edition = conditions.edition.min(binary.target.edition);
        let mut binary_flags = vec![format!("--edition={edition}")];
        binary_flags.extend(conditions.stack_flag());

        // A profile has a folder of its own, so the user's builds stay as they are.
        let profile = format!("sg-{}", cfg.unwrap_or("no-judge").to_lowercase());
        let mut cargo_flags = vec![
            format!("--profile={profile}"),
            format!("--config=profile.{profile}.inherits='release'"),
        ];
        if checks_overflow {
            let id = binary.problem.id();
            cargo_flags
                .push(format!("--config=profile.{profile}.package.'{id}'.overflow-checks=true"));
        }
        let features = conditions.features.cargo_flags();
        if !features.is_empty() || must_build_alone(binary) {
            cargo_flags.push(format!("--manifest-path={}", binary.problem.package().manifest_path));
            cargo_flags.extend(features);
        } else {
            cargo_flags.push(super::manifest_flag(binary.workspace));
        }
        Self { cfg, binary_flags, cargo_flags }
    }
}

/// Packages that are built together share their libraries' features, and one folder for their binaries.
fn must_build_alone(binary: Binary) -> bool {
    let package = binary.problem.package();
    let mut libraries = package.dependencies.iter().filter(|it| it.kind == DependencyKind::Normal);
    package.targets.iter().any(|target| target.is_bin() && target.name != binary.problem.id())
        || !package.features.is_empty()
        || libraries.any(|library| !library.features.is_empty() || !library.uses_default_features)
}
