//! A contestant's own package is bundled, and checked under its judge's conditions.

use super::users_files::Folder;
use predicates::prelude::*;
use predicates::str::contains;

const PLAIN: &str = "[package]\nname = 'contest'\nedition = '2021'\n";

fn package(manifest: &str, files: &[(&str, &str)]) -> Folder {
    Folder::with(&[&[("Cargo.toml", manifest)], files].concat())
}

#[test]
fn a_binary_is_named_by_its_name_its_source_or_its_package() {
    let manifest = format!("{PLAIN}[[bin]]\nname = 'contest-a'\npath = 'src/bin/a.rs'");
    let sources = [("src/bin/a.rs", "fn main() { first() }"), ("src/bin/b.rs", "fn main() {}")];
    let folder = package(&manifest, &sources);
    let bundle = |from, words: &[&str]| folder.bundle(from, words).arg("--no-check").assert();
    for words in [&["contest-a"][..], &["a"], &["src/bin/a.rs"], &["contest", "--bin=contest-a"]] {
        bundle("", words).success().stdout(contains("first"));
    }
    bundle("src/bin", &["a.rs"]).success().stdout(contains("first"));
    bundle("", &["contest"]).failure().stderr(contains("--bin: b, contest-a"));
}

#[test]
fn the_project_names_its_judge_and_crates_and_flags_override_that() {
    let manifest = format!(
        "{PLAIN}metadata.sg = {{ judge = 'atcoder', provided = ['reader', 'unused'] }}\n\
         [dependencies]\nreader.path = 'reader'\nother.path = 'other'"
    );
    let folder = package(
        &manifest,
        &[
            ("src/bin/a.rs", "fn main() { println!(\"{}\", reader::ONE + other::TWO); }"),
            ("src/bin/b.rs", "not finished"),
            ("testdata/a/only.in", ""),
            ("testdata/a/only.ans", "3"),
            ("reader/Cargo.toml", "[package]\nname = 'reader'"),
            ("reader/src/lib.rs", "pub const ONE: u8 = 1;"),
            ("other/Cargo.toml", "[package]\nname = 'other'"),
            ("other/src/lib.rs", "pub const TWO: u8 = 2;"),
        ],
    );
    let only = |kept, left_out| contains(kept).and(contains(left_out).not());
    let by_default = folder.bundle("", &["a"]).assert().success();
    let summary = contains("for atcoder; edition 2024").and(contains("cases passed: 1"));
    by_default.stdout(only("mod other", "mod reader")).stderr(summary);
    let by_flags = folder.bundle("", &["a", "--judge=cses", "--provided=other"]).assert().success();
    by_flags.stdout(only("mod reader", "mod other")).stderr(contains("for cses"));
    assert!(!folder.path("Cargo.lock").exists());
}

#[test]
fn only_the_judge_that_provides_a_crate_goes_without_it() {
    let workspace = "[workspace.metadata.sg]\njudge = 'atcoder'\nprovided = ['reader']";
    for (own, flags, is_bundled) in [
        ("", &["--judge=AtCoder"][..], false),
        ("", &["--judge=codeforces"], true),
        ("metadata.sg.judge = 'atcoder'", &[], false),
        ("metadata.sg.judge = 'cses'", &[], true),
        ("metadata.problem.judge = 'cses'", &[], true),
    ] {
        let manifest = format!("{PLAIN}{own}\n[dependencies]\nreader.path = 'reader'\n{workspace}");
        let files = [
            ("src/main.rs", "fn main() { reader::read() }"),
            ("reader/Cargo.toml", "[package]\nname = 'reader'"),
            ("reader/src/lib.rs", "pub fn read() {}"),
        ];
        let folder = package(&manifest, &files);
        let run = folder.bundle("", &["contest", "--no-check"]).args(flags).assert().success();
        run.stdout(predicate::function(|code: &str| code.contains("mod reader") == is_bundled));
    }
}

#[test]
fn the_check_has_the_cfg_of_the_judge() {
    let source = "fn main() { #[cfg(ONLINE_JUDGE)] let () = 1; }";
    let folder = package(PLAIN, &[("src/bin/a.rs", source)]);
    let error = contains("with cfg(ONLINE_JUDGE)").and(contains("a.rs:1: mismatched types"));
    folder.bundle("", &["a", "--judge=codeforces"]).assert().failure().stderr(error);
    folder.bundle("", &["a", "--judge=atcoder"]).assert().success();
}

#[test]
fn the_check_has_the_stack_of_the_judge() {
    let source = "fn dive(n: u32) -> u32 {
        let room = std::hint::black_box([1; 256]);
        if n == 0 { 0 } else { dive(n - 1) + std::hint::black_box(&room)[0] }
    }
    fn main() { println!(\"{}\", dive(40_000)); }";
    let files =
        [("src/bin/a.rs", source), ("testdata/a/deep.in", ""), ("testdata/a/deep.ans", "40000")];
    let folder = package(PLAIN, &files);
    let judged = folder.bundle("", &["a", "--judge=codeforces"]).assert();
    judged.success().stderr(contains("cases passed: 1"));
}

#[test]
fn the_edition_is_the_packages_if_the_judge_has_it() {
    let source = "fn main() { if let Some(n) = Some(1) && n > 0 {} }";
    let folder = package(&PLAIN.replace("2021", "2024"), &[("src/bin/a.rs", source)]);
    let bundle =
        |flags: &[&str]| folder.bundle("", &["a", "--judge=codeforces"]).args(flags).assert();
    bundle(&[]).success().stderr(contains("edition 2024"));
    bundle(&["--edition=2021"]).failure().stderr(contains("does not compile in edition 2021"));
}

#[test]
fn a_test_and_a_bundle_both_keep_the_meaning_of_an_older_package() {
    let source = "struct Loud; impl Drop for Loud { fn drop(&mut self) { print!(\"b\") } }
    fn main() { if let Some(()) = Some(Loud).as_ref().and(None) {} else { print!(\"a\") } }";
    let files = [("src/bin/a.rs", source), ("testdata/a/1.in", ""), ("testdata/a/1.ans", "ab")];
    let folder = package(PLAIN, &files);
    folder.bundle("", &["a", "--judge=atcoder"]).assert().success().stderr(contains("passed: 1"));
    let mut test = assert_cmd::Command::new(env!("CARGO_BIN_EXE_cargo-sg"));
    test.args(["test", "a", "--judge=atcoder"]).env("CARGO_TARGET_DIR", folder.path("target"));
    test.current_dir(folder.path("")).assert().success();
    assert_eq!(fs_err::read_to_string(folder.path("src/bin/a.rs")).unwrap(), source);
}

#[test]
fn a_provided_crate_is_checked_in_the_judges_version() {
    let manifest = format!("{PLAIN}[dependencies]\nrand.path = 'mine'");
    let folder = package(
        &manifest,
        &[
            (".cargo/config.toml", "net.offline = true\npatch.crates-io.rand.path = 'judges'"),
            ("src/bin/a.rs", "fn main() { rand::in_both() }"),
            ("src/bin/b.rs", "fn main() { rand::newer() }"),
            ("mine/Cargo.toml", "[package]\nname = 'rand'\nversion = '0.10.0'"),
            ("mine/src/lib.rs", "pub fn in_both() {} pub fn newer() {}"),
            ("judges/Cargo.toml", "[package]\nname = 'rand'\nversion = '0.9.2'"),
            ("judges/src/lib.rs", "pub fn in_both() {}"),
        ],
    );
    let bundle = |name, judge| folder.bundle("", &[name, "--provided=rand", judge]).assert();
    let version = || contains("the judge's rand 0.9.2");
    bundle("a", "--judge=atcoder").success().stderr(version());
    bundle("b", "--judge=atcoder").failure().stderr(version().and(contains("b.rs:1: cannot find")));
    bundle("b", "--judge=cses").success().stderr(contains("your own version of rand"));
}

#[test]
fn atcoders_crates_and_their_macros_need_no_flag() {
    let manifest = format!("{PLAIN}[dependencies]\nproconio = '0.5'\nmine.path = 'mine'");
    let source = "#[proconio::fastout] fn main() { print!(\"{}\", proconio::SEVEN + mine::ONE) }";
    let stand_in = "[package]\nname = 'proconio'\nversion = '0.5.0'\nedition = '2021'\n\
                    [features]\nderive = []\n[dependencies]\nmacros.path = 'macros'";
    let attribute = "use proc_macro::TokenStream as Code;
        #[proc_macro_attribute] pub fn fastout(_: Code, item: Code) -> Code { item }";
    let folder = package(
        &manifest,
        &[
            (".cargo/config.toml", "net.offline = true\npatch.crates-io.proconio.path = 'judges'"),
            ("src/bin/a.rs", source),
            ("testdata/a/1.in", ""),
            ("testdata/a/1.ans", "8"),
            ("mine/Cargo.toml", "[package]\nname = 'mine'"),
            ("mine/src/lib.rs", "pub const ONE: u8 = 1;"),
            ("judges/Cargo.toml", stand_in),
            ("judges/src/lib.rs", "pub use macros::fastout; pub const SEVEN: u8 = 7;"),
            (
                "judges/macros/Cargo.toml",
                "package = { name = 'macros', edition = '2021' }\nlib.proc-macro = true",
            ),
            ("judges/macros/src/lib.rs", attribute),
        ],
    );
    let bundle = |flags: &[&str]| folder.bundle("", &["a"]).args(flags).assert();
    let checked = bundle(&["--judge=atcoder"]).success();
    let checked = checked.stderr(contains("the judge's proconio 0.5.0; cases passed: 1"));
    checked.stdout(contains("const ONE").and(contains("const SEVEN").not()));
    let with_more = bundle(&["--judge=atcoder", "--provided=mine,itertools", "--no-check"]);
    with_more.success().stdout(contains("const ").not());
    bundle(&["--judge=cses", "--no-check"]).failure().stderr(contains("procedural macro"));
}

#[test]
fn a_default_feature_can_be_turned_off() {
    let manifest = format!("{PLAIN}[features]\ndefault = ['local']\nlocal = []");
    let source = "fn main() { #[cfg(feature = \"local\")] at_home(); }";
    let folder = package(&manifest, &[("src/bin/a.rs", source)]);
    let bundle = |flags: &[&str]| folder.bundle("", &["a", "--no-check"]).args(flags).assert();
    bundle(&[]).success().stdout(contains("at_home"));
    bundle(&["--no-default-features"]).success().stdout(contains("at_home").not());
    bundle(&["--no-default-features", "-F", "local"]).success().stdout(contains("at_home"));
}

#[cfg(unix)]
#[test]
fn the_cargo_of_the_user_is_asked_only_what_an_older_one_knows() {
    use std::os::unix::fs::PermissionsExt;
    let older = format!(
        "#!/bin/sh\necho \"$1\" >> \"$0.log\"\ncase \"$*\" in *host-tuple*) exit 1;; esac\nexec '{}' \"$@\"",
        env!("CARGO")
    );
    let manifest = format!("{PLAIN}[features]\nlocal = []");
    let folder = package(&manifest, &[("src/bin/a.rs", "fn main() {}"), ("older", &older)]);
    fs_err::set_permissions(folder.path("older"), PermissionsExt::from_mode(0o755)).unwrap();
    folder.bundle("", &["a", "--no-check"]).env("CARGO", folder.path("older")).assert().success();
    assert!(fs_err::read_to_string(folder.path("older.log")).unwrap().contains("tree"));
}

#[test]
fn the_check_is_as_lenient_as_it_is_told() {
    let source = "fn main() { println!(\"Yes {}\", 1.0 / 3.0); }";
    let files =
        [("src/bin/a.rs", source), ("testdata/a/1.in", ""), ("testdata/a/1.ans", "YES 0.3333333")];
    let folder = package(PLAIN, &files);
    folder.bundle("", &["a", "--ignore-case"]).assert().failure().stderr(contains("WA"));
    let lenient = folder.bundle("", &["a", "--ignore-case", "--tolerance=1e-6"]).assert();
    lenient.success().stderr(contains("cases passed: 1"));
}
