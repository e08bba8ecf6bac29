//! A workspace written as one text, in which `//- lib/src/lib.rs` starts a file.
//!
//! Each top folder is a package, and `app` is the one to bundle. A `Cargo.toml` goes on from the
//! package's name and version. Without one, `app` depends on every other package.

use anyhow::Result;
use cargo_metadata::{Edition, MetadataCommand};
use itertools::Itertools;
use sg_bundler::{Bundle, Project, Selection};
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::process::Command;
use tempfile::TempDir;

pub struct Fixture(TempDir);

/// A bundle that prints what its project prints.
pub struct Checked {
    pub readable: String,
    pub minified: String,
}

#[track_caller]
pub fn assert_bundles(text: &str) -> Checked {
    Fixture::new(text).assert_bundles(Edition::E2021)
}

impl Fixture {
    pub fn new(text: &str) -> Self {
        let fixture = Self(TempDir::new().unwrap());
        let files: BTreeMap<_, _> =
            text.split("//- ").skip(1).map(|file| file.split_once('\n').unwrap()).collect();
        for (path, content) in &files {
            fixture.write(path.trim(), content.trim_end_matches(' '));
        }

        let packages =
            files.keys().map(|path| path.split_once('/').unwrap().0).unique().collect_vec();
        let libraries = packages.iter().filter(|&&name| name != "app");
        let on_all = libraries.map(|name| format!("{name}.path = '../{name}'\n")).join("");
        for &name in &packages {
            let path = format!("{name}/Cargo.toml");
            let rest = match files.get(path.as_str()) {
                Some(&rest) => rest.to_owned(),
                None if name == "app" => format!("[dependencies]\n{on_all}"),
                None => String::new(),
            };
            let edition = if rest.contains("edition") { "" } else { "edition = '2021'" };
            fixture.write(
                &path,
                &format!("[package]\nname = '{name}'\nversion = '1.2.3'\n{edition}\n{rest}"),
            );
        }
        fixture
            .write("Cargo.toml", &format!("[workspace]\nresolver = '2'\nmembers = {packages:?}"));
        fixture
    }

    #[track_caller]
    pub fn assert_bundles(&self, edition: Edition) -> Checked {
        let mut cargo = Command::new(env!("CARGO"));
        cargo.args(["run", "--quiet", "--package=app", "--target-dir=target"]);
        let expected =
            output_of(cargo.current_dir(self.0.path()).env("CARGO_INCREMENTAL", "0"), "");
        assert!(!expected.is_empty(), "the fixture prints nothing");

        let bundle = self.bundle(edition).unwrap();
        let (readable, minified) = (bundle.readable(), bundle.minified().unwrap());
        for source in [&readable, &minified] {
            assert_eq!(run_alone(source, edition), expected, "{source}");
        }
        Checked { readable, minified }
    }

    /// `place` is a file and a line, such as `lib/src/lib.rs:2`.
    #[track_caller]
    pub fn assert_refused(&self, place: &str, reason: &str) {
        self.assert_refused_in(Edition::E2021, place, reason);
    }

    #[track_caller]
    pub fn assert_refused_in(&self, edition: Edition, place: &str, reason: &str) {
        let Err(error) = self.bundle(edition) else { panic!("{place} was bundled") };
        let message = format!("{error:#}").replace('\\', "/");
        let package = place.split_once('/').unwrap().0;
        for part in [&format!("crate `{package}`"), &format!("{place}:"), reason] {
            assert!(message.contains(part), "{part:?} is not in {message:?}");
        }
    }

    pub fn write(&self, path: &str, content: &str) {
        let path = self.path(path);
        fs_err::create_dir_all(path.parent().unwrap()).unwrap();
        fs_err::write(path, content).unwrap();
    }

    pub fn bundle(&self, edition: Edition) -> Result<Bundle> {
        self.project(&[], &[])?.bundle(edition)
    }

    pub fn project(&self, provided: &[String], feature_flags: &[String]) -> Result<Project> {
        let workspace =
            MetadataCommand::new().manifest_path(self.path("Cargo.toml")).no_deps().exec()?;
        let package = workspace.packages.iter().find(|package| package.name == "app").unwrap();
        let binary = package.targets.iter().find(|target| target.is_bin()).unwrap();
        let cfg = Some("ONLINE_JUDGE");
        Project::find(&Selection {
            workspace: &workspace,
            package,
            binary,
            provided,
            feature_flags,
            cfg,
        })
    }

    pub fn path(&self, path: impl AsRef<Path>) -> PathBuf {
        self.0.path().join(path)
    }
}

impl Checked {
    #[track_caller]
    pub fn assert_keeps(&self, parts: &[&str]) {
        for part in parts {
            assert!(self.readable.contains(part), "{part:?} is not in:\n{}", self.readable);
        }
    }

    #[track_caller]
    pub fn assert_drops(&self, parts: &[&str]) {
        for part in parts {
            assert!(!self.readable.contains(part), "{part:?} is in:\n{}", self.readable);
        }
    }
}

#[track_caller]
fn run_alone(source: &str, edition: Edition) -> String {
    let folder = TempDir::new().unwrap();
    fs_err::write(folder.path().join("main.rs"), source).unwrap();
    let mut rustc = Command::new("rustc");
    // No judge has the variables that Cargo has set for this test.
    for (name, _) in
        std::env::vars_os().filter(|(name, _)| name.to_string_lossy().starts_with("CARGO"))
    {
        rustc.env_remove(name);
    }
    rustc.args(["main.rs", "-Awarnings", "--edition", edition.as_str()]);
    output_of(rustc.current_dir(&folder), source);
    output_of(&mut Command::new(folder.path().join("main")), source)
}

/// `source` is shown if the command fails.
#[track_caller]
fn output_of(command: &mut Command, source: &str) -> String {
    let output = command.output().unwrap();
    let errors = String::from_utf8_lossy(&output.stderr);
    assert!(output.status.success(), "{source}\n{command:?} failed:\n{errors}");
    String::from_utf8(output.stdout).unwrap()
}
