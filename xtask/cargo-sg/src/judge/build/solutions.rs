//! Builds binaries as their judges would.

use super::{build, cargo_for, executable, own_profile, wrapper};
use crate::judge::conditions::Conditions;
use crate::project::binary::Binary;
use crate::project::cargo;
use crate::project::target::{TargetLock, TempExecutable};
use anyhow::{Result, ensure};
use cargo_metadata::DependencyKind;
use itertools::Itertools;

/// The minor versions that brought `--config` and `--keep-going`.
const OLDEST_CARGO: u32 = 63;
const CARGO_THAT_KEEPS_GOING: u32 = 74;

pub struct BuildRequest<'a> {
    pub binary: Binary<'a>,
    pub conditions: &'a Conditions,
    /// Whether an overflow in it or in a library is a crash, not a wrong answer or a lucky one.
    pub checks_overflow: bool,
}

/// Requests with equal settings share one run of Cargo.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Settings {
    cfg: Option<&'static str>,
    environment: Vec<(String, String)>,
    binary_flags: Vec<String>,
    cargo_flags: Vec<String>,
}

/// The executable of each request, or `None` if it does not compile.
pub fn solutions(requests: &[BuildRequest]) -> Result<Vec<Option<TempExecutable>>> {
    let mut copies = requests.iter().map(|_| None).collect_vec();
    let Some(workspace) = requests.first().map(|request| request.binary.workspace) else {
        return Ok(copies);
    };
    let version = cargo::minor_version(cargo_for(workspace)?);
    ensure!(
        version >= OLDEST_CARGO,
        "this command needs Rust 1.{OLDEST_CARGO} or later, and this project uses 1.{version}"
    );
    // An older Cargo stops at the first error, so there each binary has a run of its own.
    let keeps_going = version >= CARGO_THAT_KEEPS_GOING;
    let run_of = |(place, request)| (Settings::of(request), (!keeps_going).then_some(place));
    let runs = requests.iter().enumerate().map(run_of).collect_vec();
    for run @ (settings, _) in runs.iter().unique() {
        let places = runs.iter().positions(|other| other == run).collect_vec();
        let binaries = places.iter().map(|&place| requests[place].binary).collect_vec();

        let packages = binaries.iter().map(|binary| binary.problem.id()).unique().collect();
        let targets = binaries.iter().flat_map(|binary| ["--bin", binary.name()]);
        let mut flags =
            targets.chain(settings.cargo_flags.iter().map(String::as_str)).collect_vec();
        flags.extend(keeps_going.then_some("--keep-going"));
        let mut cargo = cargo_for(workspace)?;
        wrapper::interpose(&mut cargo, workspace.root())?;
        wrapper::add_flags(&mut cargo, settings.cfg, &settings.binary_flags);
        cargo.envs(settings.environment.clone());

        let lock = TargetLock::for_building(workspace.target())?;
        let artifacts = build(cargo, packages, &flags)?;
        for (place, binary) in places.into_iter().zip(binaries) {
            let built = executable(&artifacts, |artifact| {
                binary.problem.built(artifact) && artifact.target.name == binary.name()
            });
            copies[place] = built.map(|path| lock.copy(&path)).transpose()?;
        }
    }
    Ok(copies)
}

impl Settings {
    fn of(&BuildRequest { binary, conditions, checks_overflow }: &BuildRequest) -> Self {
        let cfg = conditions.cfg();
        // A bundle for a newer edition keeps the binary's own meaning.
        let edition = conditions.edition.min(binary.target.edition);
        let mut binary_flags = vec![format!("--edition={edition}")];
        binary_flags.extend(conditions.stack_flag());

        let mut cargo_flags = own_profile(cfg, checks_overflow);
        let features = conditions.features.cargo_flags();
        if !features.is_empty() || must_build_alone(binary) {
            cargo_flags.push(format!("--manifest-path={}", binary.problem.package().manifest_path));
            cargo_flags.extend(features);
        } else {
            cargo_flags.push(super::manifest_flag(binary.workspace));
        }
        Self { cfg, environment: conditions.environment(), binary_flags, cargo_flags }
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
