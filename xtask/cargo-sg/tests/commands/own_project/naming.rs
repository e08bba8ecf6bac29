use super::{DOUBLES, Project, on_a_number};
use predicates::prelude::*;
use predicates::str::contains;

#[test]
fn a_binary_goes_by_its_name_or_its_source_from_any_folder() {
    let project = Project::new("[[bin]]\nname = \"abc206-a\"\npath = \"src/bin/a.rs\"");
    project.binary("a", DOUBLES).binary("b", "unfinished").case("testdata/abc206-a", "4", "8");
    for (folder, word) in [
        ("", "abc206-a"),
        ("", "a"),
        ("", "./src/bin/a.rs"),
        ("src", "bin/a.rs"),
        ("testdata", "src/bin/a.rs"),
        ("testdata", "abc206-a/"),
    ] {
        let run = project.command("test").arg(word).current_dir(project.path(folder)).assert();
        run.append_context("word", word).success().stdout(contains("abc206-a\n  AC"));
    }
    project.run("test").success().stdout(contains("1 passed, 0 failed, 1 skipped"));
    project.run("test contest").code(1).stderr(contains("name one of src/bin/a.rs, src/bin/b.rs"));
    project.run("test abc206-b").code(1).stderr(contains("did you mean `abc206-a`?"));
    project.run("test --cases testdata/abc206-a").code(1).stderr(contains("name the program"));
}

#[test]
fn binaries_of_one_name_are_kept_apart() {
    let project = Project::new("");
    project.file("Cargo.toml", "[workspace]\nmembers = [\"x\", \"y\"]\nresolver = \"2\"");
    for (package, factor) in [("x", 2), ("y", 3)] {
        let manifest = super::MANIFEST.replace("contest", package);
        let source = on_a_number(&format!(r#"println!("{{}}", {factor} * n)"#));
        project.file(&format!("{package}/Cargo.toml"), &manifest);
        project.file(&format!("{package}/src/bin/a.rs"), &source);
        project.case(&format!("{package}/testdata/a"), "1", &factor.to_string());
    }
    project.run("test").success().stdout(contains("2 passed"));
    project.run("test a").code(1).stderr(contains("x/src/bin/a.rs, y/src/bin/a.rs"));
    let inside = project.command("test a").current_dir(project.path("y/src")).assert();
    inside.success().stdout(contains("y/src/bin/a.rs\n  AC").and(contains("1 passed")));
}

#[test]
#[cfg(unix)]
fn anything_else_is_a_command_line() {
    let project = Project::new("");
    project.binary("a", DOUBLES).case("test", "4", "8");
    project.file("my double.sh", "read n; echo $((n * $1))").file("loose.rs", "");
    project.run(r#"test "sh 'my double.sh' 2" --cases test"#).success();
    project.run(r#"test "sh 'my double.sh' 3" --cases test"#).code(1).stdout(contains("+12"));
    for (line, message) in [
        (r#""sh x""#, "add --cases DIR"),
        (r#""'my double.sh'" --cases test"#, "name what runs it"),
        ("missing.cpp --cases test", "there is no file"),
        (r#""no-such-shell x" --cases test"#, "no command `no-such-shell`"),
        (r#""sh 'x" --cases test"#, "missing closing quote"),
        (r#""sh x | cat" --cases test"#, "no shell runs"),
        ("'' --cases test", "name is empty"),
    ] {
        project.run(&format!("test {line}")).code(1).stderr(contains(message));
    }
}

#[test]
fn a_stray_source_is_tested_but_not_bundled() {
    let project = Project::new("");
    project.binary("a", "").file("stray.rs", &on_a_number(DOUBLES)).case(
        "testdata/stray",
        "4",
        "8",
    );
    project.run("test stray.rs").success();
    project
        .run("bundle stray.rs")
        .code(1)
        .stderr(contains("stray.rs is not the source of a binary"));
}
