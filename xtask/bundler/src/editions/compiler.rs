//! Has rustc lint a crate or a bundle, and keeps its answer in the target folder.
//!
//! Cargo would give a registry's crates no lints, and would not set the judge's `cfg`. So it builds only
//! what is more than source: provided crates, procedural macros and the output of build scripts.

use super::lints::{self, Report};
use crate::graph::{Crate, Dependency, Project, variables};
use crate::module_files::text_of_crate;
use crate::source::Location;
use anyhow::{Context, Result, anyhow, ensure};
use cargo_metadata::{Edition, PackageId};
use itertools::Itertools;
use std::cell::{OnceCell, RefCell};
use std::collections::{BTreeSet, HashMap};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::rc::Rc;

/// The name under which a bundle is compiled.
pub const BUNDLE: &str = "bundle.rs";

/// The minor version that brought edition 2024, and the last of its lints.
const RUST_OF_2024: u32 = 85;

pub struct Compiler<'a> {
    project: &'a Project,
    pub target_edition: Edition,
    version: OnceCell<String>,
    /// By their places in the project.
    crates: RefCell<HashMap<usize, Result<Rc<Compiled>, String>>>,
}

pub struct Compiled {
    pub report: Report,
    /// The crate's own, as rustc names them.
    pub files: Vec<PathBuf>,
    metadata: PathBuf,
    /// Where it is, and all that it depends on.
    folders: BTreeSet<PathBuf>,
    /// It changes with any of its files, or of theirs.
    stamp: u64,
}

/// A run of rustc that is being put together.
struct Run {
    rustc: Command,
    folders: BTreeSet<PathBuf>,
    stamp: DefaultHasher,
}

impl<'a> Compiler<'a> {
    pub fn new(project: &'a Project, target_edition: Edition) -> Self {
        let (version, crates) = Default::default();
        Self { project, target_edition, version, crates }
    }

    /// In its own edition, with the lints that lead to the target's. It is an error if it does not compile.
    pub fn lint_crate(&self, index: usize) -> Result<Rc<Compiled>> {
        let known = self.crates.borrow().get(&index).cloned();
        let result = known.unwrap_or_else(|| {
            let compiled = self.compile_crate(&self.project.crates[index]);
            compiled.map(Rc::new).map_err(|error| format!("{error:#}"))
        });
        self.crates.borrow_mut().insert(index, result.clone());
        result.map_err(|message| anyhow!(message))
    }

    /// In `edition`, with the lints that lead to `newer`.
    pub fn lint_bundle(&self, text: &str, edition: Edition, newer: Edition) -> Result<Report> {
        let mut run = self.start(edition, newer);
        // This gives each binary a folder of its own in the cache.
        run.rustc.arg(BUNDLE).arg(format!("-Cmetadata={}", self.project.crates[0].target.src_path));
        let provided = self.project.provided().into_iter().filter(|(name, _)| text.contains(name));
        self.link_built(&mut run, provided.map(|(name, it)| (name, &it.id)).collect(), None)?;
        Ok(self.finish(run, Some(text))?.report)
    }

    /// The unoptimised LLVM code of a bundle that needs no other crate, with each function's line.
    pub fn llvm_of_bundle(&self, text: &str) -> Result<String> {
        let mut run = self.start(self.target_edition, self.target_edition);
        run.rustc.arg(BUNDLE).arg(format!("-Cmetadata={}", self.project.crates[0].target.src_path));
        run.rustc.args(["--emit=llvm-ir=bundle.ll", "-Cdebuginfo=line-tables-only"]);
        run.rustc.args(["-Ccodegen-units=1", "-Cno-prepopulate-passes"]);
        let compiled = self.finish(run, Some(text))?;
        ensure!(compiled.report.errors.is_empty(), "the bundle does not compile");
        Ok(fs_err::read_to_string(compiled.metadata.with_file_name("bundle.ll"))?)
    }

    fn compile_crate(&self, of: &Crate) -> Result<Compiled> {
        let mut run = self.start(of.target.edition, self.target_edition);
        let kind = if of.target.is_bin() { "bin" } else { "lib" };
        run.rustc.arg(&of.target.src_path).args(["--crate-type", kind]);
        run.rustc.arg(format!("--crate-name={}", of.target.name.replace('-', "_")));
        run.rustc.args(of.features.iter().map(|name| format!("--cfg=feature={name:?}")));
        run.rustc.envs(variables::all(of));

        let (mut by_cargo, mut first_failure) = (Vec::new(), None);
        for (name, dependency) in named_dependencies(of) {
            match dependency {
                // One that is for another platform need not compile here.
                &Dependency::Inlined(index) => match self.lint_crate(index) {
                    Ok(library) => {
                        run.link(name, &library.metadata, &library.folders, library.stamp)
                    }
                    Err(error) => first_failure = first_failure.or(Some(error)),
                },
                Dependency::Provided(provided) => by_cargo.push((name, &provided.id)),
                Dependency::ProcMacro(macros) => by_cargo.push((name, &macros.id)),
            }
        }
        let has_script = of.has_build_script() && !of.is_primary && of.condition.is_none();
        self.link_built(&mut run, by_cargo, has_script.then_some(&of.package.id))?;

        let compiled = self.finish(run, None)?;
        let Some((places, message)) = compiled.report.errors.first() else { return Ok(compiled) };
        let place = places.iter().find(|(file, _)| file.starts_with(of.folder()));
        let (file, line) = place.cloned().unwrap_or((of.target.src_path.clone().into(), 1));
        Err(first_failure.unwrap_or(anyhow!(
            "{}: {message}; it does not compile in its own edition, {}, so its meaning cannot be kept in {}",
            Location { line, ..of.start_of(&file) },
            of.target.edition,
            self.target_edition
        )))
    }

    fn start(&self, edition: Edition, newer: Edition) -> Run {
        let mut rustc = rustc();
        rustc.args(["--edition", edition.as_str()]).args(lints::flags(edition, newer));
        rustc.args(["--error-format=json", "-Cdebug-assertions=off"]);
        rustc.args(self.project.cfg.iter().map(|name| format!("--cfg={name}")));
        Run { rustc, folders: BTreeSet::new(), stamp: DefaultHasher::new() }
    }

    /// Has Cargo build these `libraries`, and run the build script of the package `scripted`.
    fn link_built(
        &self,
        run: &mut Run,
        libraries: Vec<(&str, &PackageId)>,
        scripted: Option<&PackageId>,
    ) -> Result<()> {
        let wanted = libraries.iter().map(|&(_, id)| id).chain(scripted).collect_vec();
        if wanted.is_empty() {
            return Ok(());
        }
        let built = self.project.build(&wanted)?;
        for (name, id) in libraries {
            if let Some(file) = built.file(|it| it.package_id == *id) {
                run.link(name, file, &built.folders, fs_err::metadata(file)?.modified()?);
            }
        }
        for script in built.scripts.iter().filter(|it| Some(&it.package_id) == scripted) {
            run.rustc.args(script.cfgs.iter().map(|cfg| format!("--cfg={cfg}")));
            run.rustc.envs(script.env.clone()).env("OUT_DIR", &script.out_dir);
        }
        Ok(())
    }

    /// Runs rustc, unless it has compiled the same files in the same way.
    fn finish(&self, run: Run, bundle: Option<&str>) -> Result<Compiled> {
        let Run { mut rustc, mut folders, stamp } = run;
        let mut key = DefaultHasher::new();
        (self.version()?, format!("{rustc:?}")).hash(&mut key);
        let key = format!("{:016x}", key.finish());
        let folder = self.project.cache("sg-editions")?.join(&key);
        fs_err::create_dir_all(&folder)?;
        let lock = fs_err::File::create(folder.join("lock"))?.into_file();
        // Cargo too does without where locks fail.
        lock.lock().ok();
        if let Some(text) = bundle {
            fs_err::write(folder.join(BUNDLE), text)?;
        }

        let stamp_of = |files: &[PathBuf]| {
            let mut stamp = stamp.clone();
            files.iter().for_each(|file| fs_err::read(folder.join(file)).ok().hash(&mut stamp));
            stamp.finish()
        };
        let (answer, mut files) = (folder.join("answer"), files_read(&folder));
        let mut stamp = stamp_of(&files);
        let saved = fs_err::read_to_string(&answer).unwrap_or_default();
        let report = if let Some(messages) = saved.strip_prefix(&format!("{stamp}\n")) {
            Report::parse(messages)?
        } else {
            fs_err::write(&answer, "")?;
            rustc.args(["--emit=metadata,dep-info=files", "--out-dir=."]);
            rustc.args([format!("-Cmetadata={key}"), format!("-Cextra-filename=-{key}")]);
            rustc.args(folders.iter().map(|it| format!("-Ldependency={}", it.display())));
            let output = rustc.current_dir(&folder).output().context("cannot run rustc")?;
            let messages = String::from_utf8_lossy(&output.stderr);
            let report = Report::parse(&messages)?;
            files = files_read(&folder);
            stamp = stamp_of(&files);
            if output.status.success() {
                fs_err::write(&answer, format!("{stamp}\n{messages}"))?;
            } else {
                ensure!(!report.errors.is_empty(), "rustc failed: {messages}");
            }
            report
        };
        let name = rustc.get_args().find_map(|it| it.to_str()?.strip_prefix("--crate-name="));
        let metadata = folder.join(format!("lib{}-{key}.rmeta", name.unwrap_or_default()));
        folders.insert(folder);
        Ok(Compiled { report, files, metadata, folders, stamp })
    }

    fn version(&self) -> Result<&str> {
        if let Some(version) = self.version.get() {
            return Ok(version);
        }
        let output = rustc().arg("--version").output().context("cannot run rustc")?;
        let version = String::from_utf8(output.stdout)?;
        let minor = version.split('.').nth(1).and_then(|minor| minor.parse::<u32>().ok());
        // An older one would pass over the lints that it does not know.
        ensure!(
            self.target_edition < Edition::E2024 || minor >= Some(RUST_OF_2024),
            "a bundle for edition 2024 needs Rust 1.{RUST_OF_2024} or later, and this is {}",
            version.trim()
        );
        Ok(self.version.get_or_init(|| version))
    }
}

impl Run {
    fn link(&mut self, name: &str, file: &Path, folders: &BTreeSet<PathBuf>, stamp: impl Hash) {
        self.rustc.arg(format!("--extern={name}={}", file.display()));
        self.folders.extend(folders.iter().cloned());
        stamp.hash(&mut self.stamp);
    }
}

fn rustc() -> Command {
    Command::new(std::env::var_os("RUSTC").unwrap_or("rustc".into()))
}

/// A contestant's package may list dozens of crates that a solution does not use.
fn named_dependencies(of: &Crate) -> Vec<(&str, &Dependency)> {
    let mut named = of.dependencies.iter().map(|(name, it)| (name.as_str(), it)).collect_vec();
    if of.is_primary && !named.is_empty() {
        let text = text_of_crate(of.target.src_path.as_std_path());
        // What `num-derive` writes names a crate that the source need not.
        named.retain(|&(name, _)| {
            text.contains(name) || (name == "num_traits" && text.contains("num_derive"))
        });
    }
    named
}

/// From the rules for `make` that rustc has left in `folder`, in which each is a target.
fn files_read(folder: &Path) -> Vec<PathBuf> {
    let rules = fs_err::read_to_string(folder.join("files")).unwrap_or_default();
    let files = rules.lines().filter_map(|line| line.strip_suffix(':'));
    files.map(|file| file.replace("\\ ", " ").into()).collect()
}
