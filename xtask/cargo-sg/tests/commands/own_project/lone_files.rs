//! Programs that are lone files, in a folder with no Cargo project.

use super::{DOUBLES, Project, on_a_number};
use predicates::prelude::*;
use predicates::str::contains;

const CPP_DOUBLES: &str = r#"#include <cstdio>
int main() { int n; std::scanf("%d", &n); std::printf("%d\n", 2 * n); }"#;

#[test]
fn each_language_is_built_and_finds_its_cases() {
    let project = Project::empty();
    project.file("a.rs", &on_a_number(DOUBLES)).case("testdata/a", "1", "2");
    project.file("b/sol.cpp", CPP_DOUBLES).case("b/test", "2", "4");
    project.file("c/my sol.py", "\u{FEFF}print(2 * int(input()))\r\n").case("c", "3", "6");
    project.run("test a.rs b/sol.cpp 'c/my sol.py'").success().stdout(contains("3 passed"));

    project.file("b/sol.cpp", "int main() { stones; }").case("testdata/a", "many", "");
    let faults = contains("b/sol.cpp does not compile").and(contains("panicked at a.rs:3"));
    project.run("test b/sol.cpp a.rs").code(1).stdout(faults);
    project.run("test").code(1).stderr(contains("name the program"));
}

#[test]
#[cfg(unix)]
fn an_executable_needs_no_project() {
    let project = Project::empty();
    fs_err::os::unix::fs::symlink(which::which("cat").unwrap(), project.path("cat")).unwrap();
    project.case("c", "4", "4").run("test ./cat --cases c").success();
}

#[test]
fn the_parts_of_a_stress_test_may_be_in_any_language() {
    let project = Project::empty();
    let generator = r#"fn main() { println!("{}", std::env::args().nth(2).unwrap()) }"#;
    let checker = r#"#include <cstdio>
        int number(char* name) { int n = 0; std::fscanf(std::fopen(name, "r"), "%d", &n); return n; }
        int main(int, char** files) { return number(files[2]) != -number(files[3]); }"#;
    project.file("sol.py", "print(-2 * min(int(input()), 1))").file("slow.cpp", CPP_DOUBLES);
    project.file("gen.rs", generator).file("check.cpp", checker);
    let parts = "--brute slow.cpp --gen gen.rs --checker check.cpp --max-size 2";
    let found = project.run(&format!("stress sol.py {parts} --time-limit 600 --save")).code(1);
    let found = found.stdout(contains("--- input\n2\n--- brute force\n4\n--- solution\n-2\n"));
    found.stdout(contains("Saved as testdata/sol/stress-1.in"));
}
