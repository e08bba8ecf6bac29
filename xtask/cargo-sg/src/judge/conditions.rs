//! How a solution's judge would build and run it.

use crate::judge::flags::{Features, Flags, require_tolerance};
use crate::judge::judges::{self, OnlineJudge, Stack};
use crate::judge::source::{Name, Source};
use crate::judge::{header, own_executable};
use crate::project::problem::{Compare, Metadata};
use crate::project::workspace::Workspace;
use crate::terminal::nearest;
use anyhow::{Context, Result, ensure};
use bytesize::ByteSize;
use cargo_metadata::{Edition, Package};
use serde::Deserialize;
use serde_json::Value;
use sg_harness::driver::{
    Judging, Program, Terms, Tolerance, Unit, largest_stack, stack_link_argument,
};
use sg_study::pattern::Language;
use std::collections::BTreeMap;
use std::path::Path;
use std::time::Duration;

const DEFAULT_TIME_LIMIT: Duration = Duration::from_secs(5);
const DEFAULT_MEMORY_LIMIT_KIB: u64 = 1 << 20;

#[derive(Clone)]
pub struct Conditions {
    /// With none, a solution is built and run as Cargo would do it.
    pub judge: Option<OnlineJudge>,
    pub edition: Edition,
    pub features: Features,
    /// The crates that the project says its judge supplies. A binary need not use them all.
    pub provided: Option<Vec<String>>,
    pub memory_limit_kib: u64,
    pub stack_bytes: Option<u64>,
    pub problem: Metadata,
    /// It lacks the two programs below, which must first be built.
    pub judging: Judging,
    pub checker: Option<Name>,
    pub interactor: Option<Name>,
}

impl Conditions {
    /// The flags come first, then the solution's header, its package's metadata, and the project's settings.
    pub fn of(workspace: Option<&Workspace>, source: &Source, flags: &Flags) -> Result<Self> {
        let (mut problem, own_edition) = match source {
            Source::Binary(it) => {
                (header::read(it.source(), it.problem.metadata()?)?, it.target.edition)
            }
            Source::File(file) => (header::read(&file.path, Metadata::default())?, Edition::E2021),
            Source::Command { .. } => (Metadata::default(), Edition::default()),
        };
        problem.memory_limit_kb = flags.memory_limit.or(problem.memory_limit_kb);
        let package = source.as_binary().map(|binary| binary.problem.package());
        let project = match workspace.map(|it| (it, package.or(it.metadata().root_package()))) {
            Some((workspace, Some(package))) => Settings::of(workspace, package)?,
            Some((workspace, None)) => Settings::shared(workspace)?,
            None => Settings::default(),
        };

        let names = [flags.judge.as_ref(), Some(&problem.judge), project.judge.as_ref()];
        let name = names.into_iter().flatten().find(|name| !name.is_empty()).map(String::as_str);
        let judge = name.and_then(judges::named);
        let memory_limit_kib = problem.memory_limit_kb.unwrap_or(DEFAULT_MEMORY_LIMIT_KIB);
        let kept = |line: &Option<String>| kept_name(line.as_ref()?, source);
        let checker = flags.checker.clone().or(kept(&problem.checker));
        let interactor = flags.interactor.clone().or(kept(&problem.interactor));
        if let Some(Name { line, .. }) = checker.as_ref().or(interactor.as_ref()) {
            ensure!(
                !terms(flags, &Metadata::default())?.compares(),
                "`{line}` decides what is right: drop --compare, --ignore-case and --tolerance"
            );
        }
        Ok(Self {
            judge,
            edition: flags
                .edition
                .unwrap_or(judge.map_or(own_edition, |it| it.edition_for(own_edition))),
            features: flags.features.clone(),
            provided: project.provided_by(name),
            memory_limit_kib,
            stack_bytes: judge.map(|judge| match judge.stack {
                Stack::Bytes(bytes) => bytes,
                Stack::AllMemory => memory_limit_kib.saturating_mul(1024),
            }),
            judging: Judging {
                stated: terms(flags, &problem)?,
                usual: judge.map(|judge| judge.comparison).unwrap_or_default(),
            },
            problem,
            checker,
            interactor,
        })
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
        let argument = stack_link_argument(self.stack_bytes?, cfg!(target_env = "msvc"))?;
        Some(format!("-Clink-arg={argument}"))
    }

    /// For a lone file.
    pub fn compiler_flags(&self, language: Language, checks_overflow: bool) -> Vec<String> {
        let mut flags = Vec::new();
        match language {
            Language::Rust => {
                flags.extend(["-O".to_owned(), format!("--edition={}", self.edition)]);
                flags.extend(checks_overflow.then(|| "-Coverflow-checks".to_owned()));
                flags.extend(self.cfg().map(|name| format!("--cfg={name}")));
                flags.extend(self.stack_flag());
            }
            Language::Cpp => {
                flags.extend(["-O2", "-std=gnu++20"].map(str::to_owned));
                // A judge that tells Rust where it runs, in whatever way, tells C++ by this name.
                if self.cfg().is_some() || !self.environment().is_empty() {
                    flags.push("-DONLINE_JUDGE".to_owned());
                }
                flags.extend(self.stack_bytes.and_then(|bytes| stack_link_argument(bytes, false)));
            }
            Language::Python => {}
        }
        flags
    }

    /// `executable`, with the judge's stack and the problem's memory. [`Self::judging`] has its time.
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
            ..Program::new(executable, DEFAULT_TIME_LIMIT)
        })
    }
}

/// What the flags and the problem say of judging it.
fn terms(flags: &Flags, problem: &Metadata) -> Result<Terms> {
    let tolerance = flags.tolerance.or(problem.tolerance).map(require_tolerance).transpose()?;
    Ok(Terms {
        time_limit: problem.time_limit_ms.map(Duration::from_millis),
        unit: flags.compare.or(problem.compare).map(|compare| match compare {
            Compare::Lines => Unit::Lines,
            Compare::Tokens => Unit::Tokens,
        }),
        ignore_case: flags.ignore_case.or(problem.ignore_case),
        tolerance: tolerance.map(Tolerance::either),
        needs_interactor: problem.interactive.then(|| "the problem is interactive".to_owned()),
        ..Terms::default()
    })
}

/// A program that a problem names is beside its solution, or else in its package.
fn kept_name(line: &str, solution: &Source) -> Option<Name> {
    let beside = Name { line: line.to_owned(), folder: solution.file()?.parent()?.to_owned() };
    Some(match solution.as_binary() {
        Some(binary) if !beside.path().is_file() => {
            Name { folder: binary.package_folder().to_owned(), ..beside }
        }
        _ => beside,
    })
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
            judges::warn_if_unknown(judge, &place);
        }
        Ok(settings)
    }
}
