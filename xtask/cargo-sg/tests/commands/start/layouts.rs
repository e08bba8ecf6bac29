//! Projects that are not laid out as this repository is.

use super::{ODD_TITLE, Scratch};
use predicates::prelude::*;
use predicates::str::contains;
use serde_json::json;

const PACKAGE: &str = "[package]\nname = \"abc206\"\nversion = \"0.1.0\"\nedition = \"2021\"\n";
const MAIN: &str = "fn main() {}\n";

fn package(rest_of_manifest: &str) -> Scratch {
    Scratch::with(&[
        ("Cargo.toml", &format!("{PACKAGE}{rest_of_manifest}")),
        ("src/bin/a.rs", MAIN),
    ])
}

/// A library, and two solutions that use it. One also uses something of its own.
fn workspace(members: &str, folder: &str) -> Scratch {
    let up = "../".repeat(folder.matches('/').count() + 1);
    let solution = |name: &str, more: &str| {
        format!(
            "[package]\nname = '{name}'\nedition.workspace = true\ndescription = 'its own'\n\
             [package.metadata.sg]\njudge = 'cses'\n\
             [dependencies]\n{more}\n[dependencies.algo]\npath = '{up}algo'\n"
        )
    };
    let root =
        format!("[workspace]\nresolver = '2'\nmembers = {members}\npackage.edition = '2021'\n");
    let scratch = Scratch::with(&[
        ("Cargo.toml", &root),
        ("algo/Cargo.toml", "package = { name = 'algo', edition = '2021' }"),
        ("algo/src/lib.rs", "pub const ANSWER: u8 = 42;"),
    ]);
    let rare = format!("rare = {{ path = '{up}algo/rare' }}");
    scratch.write("algo/rare/Cargo.toml", "package = { name = 'rare', edition = '2021' }");
    scratch.write("algo/rare/src/lib.rs", "");
    for (name, more) in [("one", rare.as_str()), ("three", ""), ("two", "")] {
        scratch.write(&format!("{folder}{name}/Cargo.toml"), &solution(name, more));
        scratch.write(&format!("{folder}{name}/src/main.rs"), MAIN);
    }
    scratch
}

#[test]
fn a_package_gets_a_binary_that_builds_without_sg_core() {
    let scratch = package("");
    let title = ODD_TITLE.replace('\0', "");
    let url = "https://atcoder.jp/contests/abc206/tasks/abc206_b#*/\n\u{202E}";
    let made = scratch.cargo_sg(&["new", "b", "--title", &title, "--url", url]).assert().success();
    made.stdout(contains("test b`").and(contains("cargo add sg-core"))).stderr("");
    for id in ["1730A", "C"] {
        scratch.cargo_sg(&["new", id]).assert().success();
    }
    assert_eq!(scratch.names_in("src/bin"), ["1730A.rs", "C.rs", "a.rs", "b.rs"]);
    assert_eq!(scratch.names_in("testdata"), ["1730A", "C", "b"]);
    assert_eq!(scratch.read("Cargo.toml"), PACKAGE);

    scratch.cargo("clippy --all-targets -- -D warnings").assert().success();
    scratch.cargo("fmt --check").assert().success();
    scratch.fill_in("src/bin/1730A.rs");
    scratch.cargo("run -q --bin 1730A").write_stdin("3").assert().success().stdout("second\n");
    scratch.cargo_sg(&["list"]).assert().success().stdout(contains("| 1730A "));
}

#[test]
fn every_kind_of_project_gets_rules_and_the_command_that_guesses_them() {
    let kinds = [
        (package(""), "", "rules/nim.rs"),
        (package(""), "src", "rules/nim.rs"),
        (workspace("['algo', 'tasks/*']", "tasks/"), "", "tasks/nim/src/rules.rs"),
        (Scratch::new(), "", "problems/nim/src/rules.rs"),
    ];
    for (scratch, here, rules) in kinds {
        let run = |words: &[&str]| scratch.cargo_sg(words).current_dir(scratch.path(here)).assert();
        let made = String::from_utf8(run(&["new", "nim"]).success().get_output().stdout.clone());
        let made = made.unwrap();
        let named = made.split_once(" guess ").unwrap().1.split_once('`').unwrap().0;
        assert_eq!(
            fs_err::read_to_string(scratch.path(here).join(named)).unwrap(),
            scratch.read(rules)
        );
        if here == "src" {
            run(&["guess", named]).code(1).stderr(contains("write the rules"));
            scratch.fill_in(rules);
            run(&["guess", named]).success().stdout(contains("Values: heap mod 3"));
        }
    }
}

#[test]
fn rules_that_were_written_first_are_kept() {
    let scratch = package("");
    scratch.write("rules/b.rs", "// Mine.");
    scratch.cargo_sg(&["new", "b"]).assert().success().stdout(contains("guess rules/b.rs`"));
    assert_eq!(scratch.read("rules/b.rs"), "// Mine.");
}

#[test]
fn an_empty_folder_becomes_a_package_and_a_home_folder_does_not() {
    let scratch = Scratch::with(&[(".gitignore", "mine\n")]);
    let mut at_home = scratch.cargo_sg(&["new", "b"]);
    at_home.env("HOME", scratch.path("")).env("USERPROFILE", scratch.path(""));
    at_home.assert().failure().stderr(contains("a folder of its own"));
    scratch.cargo_sg(&["list"]).assert().failure().stderr(contains("`new` starts a project"));
    assert_eq!(scratch.names_in(""), [".gitignore"]);

    scratch.cargo_sg(&["new", "b"]).assert().success().stderr(contains("is now the package"));
    scratch.cargo_sg(&["new", "c"]).assert().success().stderr("");
    assert_eq!(scratch.read(".gitignore"), "mine\n");
    assert!(scratch.read("src/bin/b.rs").contains("use sg_core::io;"));
    scratch.fill_in("src/bin/b.rs");
    scratch.cargo("run -q --bin b").write_stdin("3").assert().success().stdout("second\n");
}

#[test]
#[cfg(unix)]
fn a_new_interactive_binary_answers_before_its_input_ends() {
    let scratch = package("");
    scratch.cargo_sg(&["new", "b", "--interactive"]).assert().success();
    scratch.fill_in("src/bin/b.rs");
    scratch.write("testdata/b/1.in", "3\n");
    scratch.write("play.sh", "cat \"$1\"; read side; test $side = second");
    let test = |flags: &[&str]| {
        let mut command = scratch.cargo_sg(&["test", "b"]);
        command.args(flags).env("CARGO_TARGET_DIR", scratch.path("target")).assert()
    };
    test(&[]).failure().stdout(contains("needs an interactor"));
    test(&["--interactor", "sh play.sh"]).success();
}

#[test]
fn a_binary_uses_sg_core_only_where_it_surely_has_it() {
    let core = format!("path = '{}/../../core'", env!("CARGO_MANIFEST_DIR"));
    for (dependency, import) in [
        (format!("[dependencies]\nsg-core = {{ {core} }}"), Some("use sg_core::io;")),
        (format!("[dependencies.my-sg]\npackage = 'sg-core'\n{core}"), Some("use my_sg::io;")),
        (format!("[dependencies.sg-core]\noptional = true\n{core}"), None),
        (format!("[dev-dependencies.sg-core]\n{core}"), None),
    ] {
        let scratch = package(&dependency);
        scratch.cargo_sg(&["new", "b"]).assert().success();
        assert_eq!(scratch.read("src/bin/b.rs").lines().find(|it| it.starts_with("use ")), import);
        scratch.cargo("check --bin b").assert().success();
    }
}

#[test]
fn a_binary_is_listed_in_the_manifest_only_where_cargo_would_miss_it() {
    let listed = "\n# Mine.\n[[bin]]\nname = \"abc206-a\"\npath = \"src/bin/a.rs\"\n";
    let added = "\n[[bin]]\nname = \"b\"\npath = \"src/bin/b.rs\"\n";
    let rest = "\n[dependencies]\n";
    let by_hand = format!("{PACKAGE}autobins = false\n{listed}");
    let old = PACKAGE.replace("2021", "2015") + listed;
    for (start, added) in [(&(PACKAGE.to_owned() + listed), ""), (&by_hand, added), (&old, added)] {
        for ending in ["\n", "\r\n"] {
            let scratch = package("");
            scratch.write("Cargo.toml", &format!("{start}{rest}").replace('\n', ending));
            scratch.cargo_sg(&["new", "b"]).assert().success();
            let expected = format!("{start}{added}{rest}").replace('\n', ending);
            assert_eq!(scratch.read("Cargo.toml"), expected);
            scratch.cargo("check --bin b").assert().success();
        }
    }
}

#[test]
fn a_name_that_a_package_has_or_cargo_forbids_changes_nothing() {
    let scratch = package("[[bin]]\nname = 'abc206-a'\npath = 'src/bin/a.rs'\n");
    scratch.write("src/bin/d/main.rs", MAIN);
    for (id, cause) in
        [("a", "taken"), ("A", "taken"), ("abc206_a", "taken"), ("d", "taken"), ("deps", "folders")]
    {
        scratch.cargo_sg(&["new", id]).assert().failure().stderr(contains(cause));
    }
    assert_eq!(scratch.names_in(""), ["Cargo.toml", "src"]);
    assert_eq!(scratch.names_in("src/bin"), ["a.rs", "d"]);
    assert_eq!(scratch.read("src/bin/a.rs"), MAIN);
}

#[test]
fn a_manifest_that_cannot_be_changed_leaves_nothing_behind() {
    let scratch = package("autobins = false\n[lib]\npath = 'src/bin/a.rs'\n");
    let mut permissions = scratch.path("Cargo.toml").metadata().unwrap().permissions();
    permissions.set_readonly(true);
    fs_err::set_permissions(scratch.path("Cargo.toml"), permissions).unwrap();
    scratch.cargo_sg(&["new", "b"]).assert().failure().stderr(contains("read-only"));
    assert_eq!(scratch.names_in(""), ["Cargo.toml", "src"]);
    assert_eq!(scratch.names_in("src/bin"), ["a.rs"]);
}

#[test]
fn a_workspace_of_solution_crates_gets_one_more_like_them() {
    let listed = "[\n  'algo',\n  'one', # The first.\n  'three',\n  'two',\n]";
    for (members, folder, here, testdata) in [
        ("['algo', 'tasks/*']", "tasks/", "", "testdata"),
        ("['algo', 'tasks/*']", "tasks/", "algo/src", "testdata"),
        ("['*']", "", "two", "nim/testdata"),
        (listed, "", "", "nim/testdata"),
    ] {
        let scratch = workspace(members, folder);
        let mut new = scratch.cargo_sg(&["new", "nim", "--title", "Nim"]);
        new.current_dir(scratch.path(here)).assert().success().stderr("");
        assert_eq!(scratch.names_in(testdata), ["nim"]);
        assert_eq!(scratch.metadata("nim"), json!({"title": "Nim", "techniques": []}));
        let manifest = scratch.read(&format!("{folder}nim/Cargo.toml"));
        assert!(manifest.contains("'cses'"), "{manifest}");
        assert!(!manifest.contains("rare") && !manifest.contains("its own"), "{manifest}");
        let expected = members.replace("'two',\n", "'two',\n  \"nim\",\n");
        assert!(scratch.read("Cargo.toml").contains(&expected), "{}", scratch.read("Cargo.toml"));

        scratch.cargo("check -p nim").assert().success();
        let uses_the_library = "fn main() { print!(\"{}\", algo::ANSWER); }";
        scratch.write(&format!("{folder}nim/src/main.rs"), uses_the_library);
        scratch.cargo("run -q -p nim").assert().success().stdout("42");
    }
}

#[test]
fn in_a_workspace_of_contests_the_current_one_gets_the_binary() {
    let scratch = Scratch::with(&[("Cargo.toml", "workspace.members = ['abc*']")]);
    for contest in ["abc1", "abc2"] {
        scratch.write(&format!("{contest}/Cargo.toml"), &PACKAGE.replace("abc206", contest));
        scratch.write(&format!("{contest}/src/bin/a.rs"), MAIN);
    }
    scratch.cargo_sg(&["new", "b"]).assert().failure().stderr(contains("folder of the package"));
    for contest in ["abc1", "abc2"] {
        scratch.cargo_sg(&["new", "b"]).current_dir(scratch.path(contest)).assert().success();
        assert_eq!(scratch.names_in(&format!("{contest}/src/bin")), ["a.rs", "b.rs"]);
        assert_eq!(scratch.names_in(&format!("{contest}/testdata")), ["b"]);
    }
}

#[test]
fn between_a_package_of_solutions_and_a_lone_crate_the_user_chooses() {
    let root = "workspace.members = ['rounds/abc206', 'tools/fetch']";
    let scratch = Scratch::with(&[
        ("Cargo.toml", root),
        ("rounds/abc206/Cargo.toml", PACKAGE),
        ("rounds/abc206/src/bin/a.rs", MAIN),
        ("tools/fetch/Cargo.toml", &PACKAGE.replace("abc206", "fetch")),
        ("tools/fetch/src/main.rs", MAIN),
    ]);
    let new_in =
        |folder| scratch.cargo_sg(&["new", "b"]).current_dir(scratch.path(folder)).assert();
    for folder in ["", "rounds"] {
        new_in(folder).failure().stderr(contains("which package").and(contains("abc206")));
    }
    assert_eq!(scratch.read("Cargo.toml"), root);
    assert_eq!(scratch.names_in("tools"), ["fetch"]);
    new_in("tools").success().stdout(contains("tools/b/"));
    let mut new = scratch.cargo_sg(&["new", "c"]);
    new.current_dir(scratch.path("rounds/abc206")).assert().success();
    assert_eq!(scratch.names_in("rounds/abc206/src/bin"), ["a.rs", "c.rs"]);
}

#[test]
fn a_judge_without_rust_gets_a_bundle_in_c() {
    for (scratch, step) in [
        (package(""), "bundle poj-1067 --lang c -o main.c`"),
        (workspace("['algo', 'tasks/*']", "tasks/"), "bundle poj-1067 --lang c -o main.c`"),
    ] {
        let mut new = scratch.cargo_sg(&["new", "--url", "http://poj.org/problem?id=1067"]);
        new.assert().success().stdout(contains(step));
    }
}

#[test]
fn a_binary_of_a_package_is_explored() {
    let scratch = package("");
    let refusal = scratch.cargo_sg(&["explore", "a"]).assert().failure();
    refusal.stderr(contains("cargo add sg-core"));
    assert_eq!(scratch.names_in(""), ["Cargo.toml", "src"]);
    let program = "fn main() { print!(\"{}\", cfg!(debug_assertions)); }";
    scratch.write("examples/explore-a.rs", program);
    scratch.cargo_sg(&["explore", "a"]).assert().success().stdout("false");
}
