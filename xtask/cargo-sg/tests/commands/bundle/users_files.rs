//! Bundling another project heeds its configuration, and harms none of its files.

use crate::fixture::write;
use assert_cmd::Command;
use predicates::prelude::*;
use predicates::str::contains;
use std::path::PathBuf;
use tempfile::TempDir;

/// A package, and what its author keeps beside it.
const HAND_WRITTEN: [(&str, &str); 7] = [
    ("Cargo.toml", "[package]\nname = 'b'\n[workspace]"),
    ("src/main.rs", "fn main() {}"),
    ("main.rs", "fn main() { println!(\"my own\"); }"),
    ("gen.py", "print(4)"),
    ("README.md", "Each bundle ends in `Written by cargo sg: 00000000`."),
    ("testdata/b/1.in", "\n"),
    ("logo.svg", "<svg/>"),
];

/// Only its configuration says where its dependency is.
const PATCHED: [(&str, &str); 6] = [
    (
        "contest/Cargo.toml",
        "[package]\nname = 'b'\nedition = '2021'\n[dependencies]\nstones = '1'\n[workspace]",
    ),
    ("contest/src/main.rs", "fn main() { println!(\"{}\", stones::COUNT); }"),
    ("contest/.cargo/config.toml", "patch.crates-io.stones.path = '../stones'"),
    ("stones/Cargo.toml", "[package]\nname = 'stones'\nversion = '1.0.0'\n[workspace]"),
    ("stones/src/lib.rs", "pub const COUNT: u8 = 21;"),
    (".cargo/config.toml", "net.offline = true"),
];

pub struct Folder(TempDir);

impl Folder {
    pub fn with(files: &[(&str, &str)]) -> Self {
        let folder = Self(tempfile::tempdir().unwrap());
        for (name, text) in files {
            write(&folder.path(name), text);
        }
        folder
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn read(&self, name: &str) -> String {
        fs_err::read_to_string(self.path(name)).unwrap()
    }

    fn bundle_b(&self, from: &str, flags: &[&str]) -> Command {
        self.bundle(from, &[&["b"], flags].concat())
    }

    pub fn bundle(&self, from: &str, arguments: &[&str]) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_cargo-sg"));
        command.arg("bundle").args(arguments).current_dir(self.path(from));
        command.env("CARGO_TARGET_DIR", self.path("target"));
        command
    }
}

#[test]
fn cargo_reads_the_configuration_of_the_project_and_paths_start_where_the_user_is() {
    let folder = Folder::with(&PATCHED);
    for manifest in ["contest", "contest/Cargo.toml"] {
        folder.bundle_b("", &["--manifest-path", manifest, "-o", "main.rs"]).assert().success();
        assert!(folder.read("main.rs").contains("COUNT: u8 = 21"));
    }
    folder.bundle("", &["contest/src/main.rs"]).assert().success().stdout(contains("u8 = 21"));
    let provided = ["--manifest-path", "contest", "--provided", "stones"];
    folder.bundle_b("", &provided).assert().success().stdout(contains("21").not());
    assert!(!folder.path("contest/Cargo.lock").exists());
}

#[test]
fn a_lockfile_that_is_out_of_date_stays_so() {
    let folder = Folder::with(&PATCHED);
    let (lockfile, stale) = (folder.path("contest/Cargo.lock"), "version = 3\n");
    write(&lockfile, stale);
    let modified = || lockfile.metadata().unwrap().modified().unwrap();
    let before = modified();
    for (provided, status) in [("stones", 0), ("no-such-crate", 1)] {
        folder.bundle_b("contest", &["--provided", provided]).assert().code(status);
        assert_eq!((folder.read("contest/Cargo.lock").as_str(), modified()), (stale, before));
    }
}

#[test]
fn a_file_of_the_users_is_replaced_only_by_force() {
    let folder = Folder::with(&HAND_WRITTEN);
    for (name, text) in HAND_WRITTEN {
        folder
            .bundle_b("", &["--no-check", "-o", name])
            .assert()
            .code(1)
            .stderr(contains("--force"));
        assert_eq!(folder.read(name), text);
    }
    folder.bundle_b("", &["--no-check", "-o", "main.rs", "--force"]).assert().success();
    assert!(folder.read("main.rs").starts_with("fn main() {}"));
}

#[test]
fn an_empty_file_or_an_earlier_bundle_is_replaced_until_it_is_edited() {
    let folder = Folder::with(&HAND_WRITTEN);
    let bundle = |flags: &[&str]| folder.bundle_b("", &["--no-check"]).args(flags).assert();
    for earlier in [Vec::new(), bundle(&["--minify"]).success().get_output().stdout.clone()] {
        write(&folder.path("src/out.rs"), &earlier);
        bundle(&["-o", "src/out.rs"]).success();
        assert!(folder.read("src/out.rs").starts_with("fn main() {}"));
    }
    let edited = folder.read("src/out.rs").replace("{}", "{ todo!() }");
    write(&folder.path("src/out.rs"), &edited);
    bundle(&["-o", "src/out.rs"]).code(1).stderr(contains("was edited"));
    assert_eq!(folder.read("src/out.rs"), edited);
}

#[test]
fn a_read_only_file_is_refused() {
    let folder = Folder::with(&HAND_WRITTEN);
    let file = folder.path("main.rs");
    write(&file, "precious");
    let mut permissions = file.metadata().unwrap().permissions();
    permissions.set_readonly(true);
    fs_err::set_permissions(&file, permissions).unwrap();
    let mut command = folder.bundle_b("", &["--no-check", "--force", "-o", "main.rs"]);
    command.assert().failure().stderr(contains("main.rs is read-only"));
    assert_eq!(folder.read("main.rs"), "precious");
}

#[cfg(unix)]
#[test]
fn a_link_stands_for_the_file_behind_it() {
    let folder = Folder::with(&HAND_WRITTEN);
    let link = |name, to| std::os::unix::fs::symlink(to, folder.path(name)).unwrap();
    link("to-file.rs", "src/main.rs");
    let mut command = folder.bundle_b("", &["--no-check", "-o", "to-file.rs"]);
    command.assert().failure().stderr(contains("--force"));

    link("to-nothing.rs", "new.rs");
    folder.bundle_b("", &["--no-check", "-o", "to-nothing.rs"]).assert().success();
    assert!(folder.path("to-nothing.rs").is_symlink() && folder.read("new.rs").contains("main"));
    let permissions = |name| folder.path(name).metadata().unwrap().permissions();
    assert_eq!(permissions("new.rs"), permissions("gen.py"));
}

#[cfg(unix)]
#[test]
fn a_write_that_is_cut_short_leaves_nothing() {
    let folder = Folder::with(&HAND_WRITTEN);
    write(&folder.path("src/main.rs"), &format!("fn main() {{}}{}", "\n// Long.".repeat(999)));
    write(&folder.path("out/old.svg"), "precious");
    for command in ["bundle b --no-check", "sg plot kayles -n 200"] {
        for name in ["old.svg", "new.svg"] {
            // A limit on the size of files stands in for a full disk.
            let script =
                format!("trap '' XFSZ; ulimit -f 1; exec \"$0\" {command} --force -o out/{name}");
            let mut shell = Command::new("sh");
            shell
                .args(["-c", &script, env!("CARGO_BIN_EXE_cargo-sg")])
                .current_dir(folder.path(""));
            shell.assert().failure().stderr(contains("cannot write"));
        }
    }
    assert_eq!(folder.read("out/old.svg"), "precious");
    assert_eq!(fs_err::read_dir(folder.path("out")).unwrap().count(), 1);
}
