use super::{DOUBLES, MANIFEST, Project};
use assert_cmd::assert::Assert;
use itertools::Itertools;
use predicates::prelude::*;
use predicates::str::contains;

/// It notes each call in the file `calls`, and overflows as a hasty generator does.
fn generator(number: &str) -> String {
    format!(
        r#"#![allow(warnings)]
        use std::io::Write;
        fn main() {{
            let [seed, size] = [1, 2].map(|at| std::env::args().nth(at).unwrap().parse::<u64>().unwrap());
            let mut calls = std::fs::File::options().create(true).append(true).open("calls").unwrap();
            writeln!(calls, "{{seed}}").unwrap();
            let gen = (seed * 0x9E37_79B9_7F4A_7C15) >> 40;
            print!("{{}}", {number});
        }}"#
    )
}

fn contest(solution: &str, number: &str) -> Project {
    let project = Project::new("");
    project
        .binary("a", solution)
        .binary("slow", DOUBLES)
        .file("src/bin/make.rs", &generator(number));
    project
}

fn stress(project: &Project, flags: &str) -> Assert {
    project.run(&format!("stress src/bin/a.rs --brute slow --gen make {flags}"))
}

fn seeds_used(project: &Project) -> Vec<String> {
    let calls = fs_err::read_to_string(project.path("calls")).unwrap();
    fs_err::remove_file(project.path("calls")).unwrap();
    calls.lines().map(str::to_owned).collect()
}

#[test]
fn binaries_find_the_smallest_difference_and_save_it() {
    // The generator has a variable named `gen`, so it must keep its own edition.
    let project = contest(r#"println!("{}", 2 * n.min(6))"#, "gen % (10 * size)");
    stress(&project, "--judge atcoder --save --time-limit 600")
        .code(1)
        .stdout(contains("--- input\n7\n--- brute force\n14\n--- solution\n12\n"))
        .stdout(contains("Saved as testdata/a/stress-1.in"));
    project.run("test a --judge atcoder").code(1).stdout(contains("-14\n      +12"));
}

#[test]
fn a_chosen_seed_is_tried_at_every_size() {
    let project =
        contest(r#"println!("{}", 2 * n % 14)"#, "if (seed, size) == (5000, 3) { 7 } else { 0 }");
    let found = stress(&project, "--seed 5000 --time-limit 600");
    found.code(1).stdout(contains("(seed 5000, size 3)")).stderr(contains("use --seed 5000"));
}

#[test]
fn every_input_has_a_new_seed_and_few_inputs_get_a_warning() {
    let project = contest(DOUBLES, "gen");
    stress(&project, "--time-limit 1").success().stderr(contains("warning").not());
    let first_run = seeds_used(&project);
    stress(&project, "--time-limit 0").success();
    assert!(first_run.iter().chain(&seeds_used(&project)).all_unique());

    project.file("src/bin/make.rs", &generator("7"));
    stress(&project, "--time-limit 2").success().stderr(contains("warning: only 1 of the "));
}

#[test]
fn an_overflow_is_a_finding_though_test_lets_it_wrap() {
    let project = contest(r#"println!("{}", n + u32::MAX + 1 + n)"#, "size");
    project.case("testdata/a", "4", "8");
    for _ in 0..2 {
        stress(&project, "--time-limit 0").code(1).stdout(contains("with overflow"));
        project.run("test a").success();
    }
}

#[test]
fn an_overflow_in_a_library_is_a_finding_even_if_the_brute_force_shares_it() {
    let cubes = r#"println!("{}", library::cube(n))"#;
    let project = contest(cubes, "2000");
    project
        .binary("slow", cubes)
        .file("library/src/lib.rs", "pub fn cube(n: u32) -> u32 { n * n * n }");
    project.file("library/Cargo.toml", &MANIFEST.replace("contest", "library"));
    let outside = "[dependencies]\nlibrary.path = 'library'\n[workspace]\nexclude = ['library']";
    project.file("Cargo.toml", &format!("{MANIFEST}{outside}"));
    let found = stress(&project, "--time-limit 0 --save").code(1);
    found.stdout(contains("RE on").and(contains("(failed too)")).and(contains("with overflow")));
    assert_eq!(fs_err::read_to_string(project.path("testdata/a/stress-1.in")).unwrap(), "2000\n");

    project
        .file("examples/explore-a.rs", "fn main() { library::cube(std::hint::black_box(2000)); }");
    project.run("explore a").code(1).stderr(contains("with overflow"));
}

#[test]
#[cfg(unix)]
fn scripts_serve_too_and_are_blamed_for_their_own_faults() {
    let project = contest(r#"println!("{n}.0000001 yes")"#, "size");
    project.file("gen.sh", "echo $(($1 % 100 + $2))").file("brute.sh", "read n && echo $n YES");
    project.file("broken.sh", "echo out of stones >&2; exit 3");
    let run = |brute: &str, generator: &str| {
        let lenient = "--time-limit 0 --ignore-case --tolerance 1e-6";
        project
            .run(&format!("stress a --brute 'sh {brute}.sh' --gen 'sh {generator}.sh' {lenient}"))
    };
    run("brute", "gen").success().stdout(contains("No difference"));
    for (part, run) in
        [("generator", run("brute", "broken")), ("brute force", run("broken", "gen"))]
    {
        run.code(1)
            .stdout(contains(format!("the {part} failed (exit status: 3)\nout of stones")))
            .stderr(contains("`sh broken.sh` needs mending"));
    }
    project.run("stress a --brute slow").code(1).stderr(contains("name one with --gen"));
    project.run("stress a --brute slwo --gen make").code(1).stderr(contains("did you mean `slow`"));
}
