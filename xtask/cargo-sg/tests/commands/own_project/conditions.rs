use super::{DOUBLES, MANIFEST, Project};
use predicates::prelude::*;
use predicates::str::contains;

/// Each level keeps 100 bytes, so a million take over 100 MB.
const RECURSES: &str = r#"
fn depth(n: u32) -> u32 {
    let frame = std::hint::black_box([1_u8; 100]);
    if n == 0 { 0 } else { depth(n - 1) + u32::from(std::hint::black_box(&frame)[0]) }
}
println!("{}", depth(n))"#;

#[test]
fn a_solution_gets_its_judges_stack() {
    let project = Project::new("");
    project.binary("a", RECURSES).case("testdata/a", "1000000", "1000000");
    project.case("deeper", "3000000", "3000000");
    project.run("test a --judge codeforces").success();
    let overflow = contains("RE").and(contains("overflowed its stack"));
    project.run("test a --judge codeforces --cases deeper").code(1).stdout(overflow);
    project.run("test a --cases deeper").code(1).stderr(contains("name yours with --judge"));
    project.run("test a --judge kattis --cases deeper").success();
}

#[test]
#[cfg(target_os = "linux")]
fn a_lower_hard_limit_is_named() {
    let project = Project::new("");
    project.binary("a", RECURSES).case("testdata/a", "100000", "100000");
    let script = r#"ulimit -s 32768 && exec "$0" test a --judge codeforces"#;
    let mut shell = assert_cmd::Command::new("sh");
    shell.args(["-c", script, env!("CARGO_BIN_EXE_cargo-sg")]).current_dir(project.path(""));
    let run = shell.env("CARGO_TARGET_DIR", project.path("target")).assert();
    run.success().stderr(contains("allows only 32.0 MiB"));
}

/// `a` prints what it and a library outside its workspace were built with.
fn telling(metadata: &str) -> Project {
    let project = Project::new(&format!(
        "{metadata}\n[dependencies]\nlibrary.path = \"library\"\n[workspace]\nexclude = [\"library\"]\n\
         [features]\ndefault = [\"local\"]\nlocal = []\nfast = []"
    ));
    let names = |names: &[&str]| {
        let tests = names
            .iter()
            .map(|name| format!("if cfg!({name}) {{ print!(\"{{}} \", stringify!({name})) }}"));
        tests.collect::<String>()
    };
    let library = names(&["ONLINE_JUDGE", "atcoder", "configured"]);
    project.file("library/Cargo.toml", &MANIFEST.replace("contest", "library"));
    project
        .file("library/src/lib.rs", &format!("#![allow(warnings)] pub fn tell() {{ {library} }}"));
    // From 2024, `expr` matches `_` too.
    let edition = "macro_rules! year { ($it:expr) => { 2024 }; (_) => { 2021 } }";
    let own = names(&["ONLINE_JUDGE", "feature=\"local\"", "feature=\"fast\""]);
    project.binary("a", &format!("{edition} library::tell(); {own} print!(\"{{}}\", year!(_))"));
    project
}

fn assert_tells(project: &Project, flags: &str, expected: &str) {
    project.case("testdata/a", "0", expected).run(&format!("test a {flags}")).success();
}

#[test]
fn the_judge_and_the_flags_decide_how_it_is_built() {
    let project = telling("");
    for (flags, expected) in [
        ("", r#"feature="local" 2021"#),
        ("--no-default-features --edition 2024", "2021"),
        ("--no-default-features", "2021"),
        ("--no-default-features --judge kattis", "2021"),
        ("--no-default-features --judge yosupo", "2021"),
        ("--no-default-features --judge atcoder -F fast", r#"atcoder feature="fast" 2021"#),
        (
            "--all-features --judge hdu",
            r#"ONLINE_JUDGE ONLINE_JUDGE feature="local" feature="fast" 2021"#,
        ),
    ] {
        assert_tells(&project, flags, expected);
    }
    assert!(!project.path("target/release").exists() && !project.path("target/debug").exists());
}

#[test]
fn the_projects_settings_and_configuration_count() {
    let project = telling("metadata.sg = { judge = \"atcoder\", provide = [] }");
    project.file(".cargo/config.toml", "build.rustflags = [\"--cfg=configured\"]");
    assert_tells(&project, "--no-default-features", "atcoder configured 2021");
    let flagged = "ONLINE_JUDGE configured ONLINE_JUDGE 2021";
    assert_tells(&project, "--no-default-features --judge codeforces", flagged);
    let mut from_outside = project.command("test --no-default-features --judge codeforces");
    from_outside
        .arg(project.path("src/bin/a.rs"))
        .current_dir(project.path(".."))
        .assert()
        .success();
    project.run("test a").stderr(contains("has no key \"provide\"; did you mean `provided`?"));
}

#[test]
fn a_problems_judge_comes_before_the_packages_and_that_before_the_workspaces() {
    let project = Project::new("");
    project.binary("a", r#"print!("{}", cfg!(atcoder))"#);
    let shared = "\n[workspace.metadata.sg]\njudge = \"atcoder\"";
    for (own, expected) in [
        ("", "true"),
        ("metadata.sg.judge = \"cses\"", "false"),
        ("metadata.sg.judge = \"cses\"\nmetadata.problem.judge = \"atcoder\"", "true"),
    ] {
        project.file("Cargo.toml", &format!("{MANIFEST}{own}{shared}"));
        assert_tells(&project, "", expected);
    }
    project.file("Cargo.toml", &format!("{MANIFEST}metadata.sg.judge = \"codefroces\""));
    project.run("test a").stderr(contains("did you mean `codeforces`?"));
    project.file("Cargo.toml", &format!("{MANIFEST}metadata.sg.provided = \"proconio\""));
    project.run("test a").code(1).stdout(contains("takes `judge = \"NAME\"` and `provided = ["));
}

#[test]
fn codeforces_takes_a_package_in_either_edition() {
    let project = Project::new("");
    project.file("Cargo.toml", &MANIFEST.replace("2021", "2024"));
    project.binary("a", r#"if let 4 = n && true { println!("8") }"#).case("testdata/a", "4", "8");
    project.run("test a --judge codeforces").success();
    project.run("test a --judge cses").code(1).stdout(contains("a does not compile"));
}

#[test]
fn luogu_sets_a_variable_and_no_cfg() {
    let project = Project::new("");
    let facts =
        r#"cfg!(ONLINE_JUDGE), option_env!("ONLINE_JUDGE"), std::env::var("ONLINE_JUDGE").ok()"#;
    project.binary("a", &format!(r#"print!("{{:?}}", ({facts}))"#));
    assert_tells(&project, "--edition 2024", "(false, None, None)");
    assert_tells(&project, "--judge luogu", r#"(false, Some("luogu"), Some("luogu"))"#);
    project.run("bundle a --judge luogu").success();
}

#[test]
fn projects_that_share_a_target_folder_each_run_their_own_code() {
    // Both are written before either is built, so no file is newer than a build.
    let projects = [1, 2].map(|digit| {
        let project = Project::new("");
        let print = format!(r#"print!("{digit}{{}}", contest::DIGIT)"#);
        project.file("src/lib.rs", &format!("pub const DIGIT: u8 = {digit};")).binary("a", &print);
        project.file("examples/explore-a.rs", &format!("fn main() {{ {print} }}"));
        project.case("testdata/a", "0", &format!("{digit}{digit}"));
        project
    });
    for (project, expected) in projects.iter().zip(["11", "22"]) {
        let target = projects[0].path("target");
        let run = |line| project.command(line).env("CARGO_TARGET_DIR", &target).assert().success();
        run("test a");
        run("explore a").stdout(expected);
    }
}

#[test]
#[cfg(unix)]
fn an_old_cargo_serves_or_is_named() {
    use std::os::unix::fs::PermissionsExt;

    let project = Project::new("");
    project.binary("a", "unfinished").binary("b", DOUBLES).case("test/a", "4", "8");
    project.case("test/b", "4", "8");
    let script = format!(
        "#!/bin/sh\ncase \"$*\" in\n--version) echo cargo $VERSION ;;\n*--keep-going*) exit 101 ;;\n\
         *) exec '{}' \"$@\" ;;\nesac\n",
        env!("CARGO")
    );
    let cargo = project.file("cargo", &script).path("cargo");
    fs_err::set_permissions(&cargo, PermissionsExt::from_mode(0o755)).unwrap();
    let run = |version| {
        let mut command = project.command("test --data test");
        command.env("CARGO", &cargo).env("VERSION", version).assert().code(1)
    };
    run("1.70.0").stdout(contains("a does not compile\nb\n  AC"));
    run("1.42.0").stderr(contains("needs Rust 1.63 or later, and this project uses 1.42"));
}
