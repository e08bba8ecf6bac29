//! How a solution's judge would build and run it.

use crate::judge::flags::{Features, Flags};
use crate::judge::judges::{self, OnlineJudge, Stack};
use crate::judge::own_executable;
use crate::project::binary::Binary;
use crate::project::problem::Metadata;
use crate::project::workspace::Workspace;
use crate::terminal::nearest;
use anyhow::{Context, Result};
use bytesize::ByteSize;
use cargo_metadata::{Edition, Package};
use serde::Deserialize;
use serde_json::Value;
use sg_harness::driver::{Program, largest_stack, stack_link_argument};
use std::collections::BTreeMap;
use std::path::Path;
use std::time::Duration;

const DEFAULT_TIME_LIMIT_MS: u64 = 5000;
const DEFAULT_MEMORY_LIMIT_KIB: u64 = 1 << 20;

#[derive(Clone)]
pub struct Conditions {
    /// With none, a solution is built and run as Cargo would do it.
    pub judge: Option<OnlineJudge>,
    pub edition: Edition,
    pub features: Features,
    /// The crates that the project says its judge supplies. A binary need not use them all.
    pub provided: Vec<String>,
    pub time_limit: Duration,
    pub memory_limit_kib: u64,
    pub stack_bytes: Option<u64>,
}

impl Conditions {
    /// The flags come first, then the problem's metadata, and then the project's settings.
    pub fn of(binary: Binary, flags: &Flags) -> Result<Self> {
        let project = Settings::of(binary.workspace, binary.problem.package())?;
        Ok(Self::resolve(flags, &binary.problem.metadata()?, project, binary.target.edition))
    }

    /// For a program that is no binary of the project, and so is only run.
    pub fn of_command(workspace: &Workspace, flags: &Flags) -> Result<Self> {
        let project = match workspace.metadata().root_package() {
            Some(package) => Settings::of(workspace, package)?,
            None => Settings::shared(workspace)?,
        };
        Ok(Self::resolve(flags, &Metadata::default(), project, Edition::default()))
    }

    fn resolve(flags: &Flags, problem: &Metadata, project: Settings, own: Edition) -> Self {
        let names = [flags.judge.as_ref(), Some(&problem.judge), project.judge.as_ref()];
        let name = names.into_iter().flatten().find(|name| !name.is_empty()).map(String::as_str);
        let judge = name.and_then(judges::named);
        let time_limit_ms = problem.time_limit_ms.unwrap_or(DEFAULT_TIME_LIMIT_MS);
        let memory_limit_kib = problem.memory_limit_kb.unwrap_or(DEFAULT_MEMORY_LIMIT_KIB);
        Self {
            judge,
            edition: flags.edition.unwrap_or(judge.map_or(own, |judge| judge.edition_for(own))),
            features: flags.features.clone(),
            provided: project.provided_by(name).unwrap_or_default(),
            time_limit: Duration::from_millis(time_limit_ms),
            memory_limit_kib,
            stack_bytes: judge.map(|judge| match judge.stack {
                Stack::Bytes(bytes) => bytes,
                Stack::AllMemory => memory_limit_kib.saturating_mul(1024),
            }),
        }
    }

    /// The name that is set for every crate.
    pub fn cfg(&self) -> Option<&'static str> {
        self.judge?.cfg
    }

    /// The variables that are set for the compiler and for the solution.
    pub fn environment(&self) -> Vec<(String, String)> {
        let variables = self.judge.iter().flat_map(|judge| judge.environment);
        variables.map(|&(name, value)| (name.to_owned(), value.to_owned())).collect()
    }

    /// The flag of rustc that gives an executable its stack, where [`Self::program`] cannot.
    pub fn stack_flag(&self) -> Option<String> {
        let argument = stack_link_argument(self.stack_bytes?)?;
        Some(format!("-Clink-arg={argument}"))
    }

    /// `executable`, with the judge's stack and the problem's limits.
    pub fn program(&self, executable: &Path) -> Result<Program> {
        let largest = largest_stack()?;
        if let Some(wanted) = self.stack_bytes
            && wanted > largest
        {
            let (wanted, largest) = (ByteSize(wanted), ByteSize(largest));
            warn!("a stack of {wanted} is wanted, but this system allows only {largest}");
        }
        Ok(Program {
            memory_limit_kib: self.memory_limit_kib,
            stack_bytes: self.stack_bytes,
            environment: self.environment(),
            probe: Some(own_executable()?),
            ..Program::new(executable, self.time_limit)
        })
    }
}

const SETTING_KEYS: [&str; 2] = ["judge", "provided"];

/// What a project says once for all its solutions, in `[package.metadata.sg]` or
/// `[workspace.metadata.sg]`.
#[derive(Default, Deserialize)]
#[serde(expecting = "a table")]
struct Settings {
    judge: Option<String>,
    provided: Option<Vec<String>>,
    #[serde(flatten)]
    unknown: BTreeMap<String, Value>,
}

impl Settings {
    /// Each of the package's keys hides the workspace's.
    fn of(workspace: &Workspace, package: &Package) -> Result<Self> {
        let own = Self::read(&package.metadata, package.manifest_path.as_ref(), "package")?;
        let shared = Self::shared(workspace)?;
        let provided = own.provided.or(shared.provided_by(own.judge.as_deref()));
        Ok(Self { judge: own.judge.or(shared.judge), provided, ..own })
    }

    /// The crates that one judge supplies say nothing of another.
    fn provided_by(&self, judge: Option<&str>) -> Option<Vec<String>> {
        match (&self.judge, judge) {
            (Some(own), Some(other)) if !own.eq_ignore_ascii_case(other) => None,
            _ => self.provided.clone(),
        }
    }

    fn shared(workspace: &Workspace) -> Result<Self> {
        let manifest = workspace.root().join("Cargo.toml");
        Self::read(&workspace.metadata().workspace_metadata, &manifest, "workspace")
    }

    fn read(metadata: &Value, manifest: &Path, section: &str) -> Result<Self> {
        let place = format!("{}: [{section}.metadata.sg]", manifest.display());
        let settings = Option::<Self>::deserialize(&metadata["sg"])
            .with_context(|| {
                format!("{place} takes `judge = \"NAME\"` and `provided = [\"CRATE\"]`")
            })?
            .unwrap_or_default();
        for key in settings.unknown.keys() {
            let nearest = nearest(key, SETTING_KEYS).unwrap_or_default();
            warn!("{place} has no key {key:?}; did you mean `{nearest}`?");
        }
        if let Some(judge) = &settings.judge {
            let nearest = nearest(judge, judges::ALL.map(|judge| judge.name)).unwrap_or_default();
            if !nearest.eq_ignore_ascii_case(judge) {
                warn!("{place}: nothing is known of {judge:?}; did you mean `{nearest}`?");
            }
        }
        Ok(settings)
    }
}
