use super::Project;
use predicates::prelude::*;
use predicates::str::contains;

#[test]
fn a_flood_is_stopped_and_named() {
    let project = Project::new("");
    project.binary(
        "a",
        r#"let line = "8\n".repeat(n as usize);
        loop { print!("{line}"); while n < 1000 { std::thread::park() } }"#,
    );
    project.case("fast", "1000", "8").case("slow", "100", "8");
    let flood = contains("OLE").and(contains("too much output: over 1.0 MiB"));
    project.run("test a --cases fast --time-limit 600").code(1).stdout(flood);
    let trickle = contains("TLE").and(contains("200 B of output, where the answer has 1 B"));
    project.run("test a --cases slow --time-limit 1").code(1).stdout(trickle);
}

#[test]
fn a_panic_is_shown_after_debug_lines() {
    let project = Project::new("");
    project.binary("a", r#"for step in 0..n { eprintln!("step {step}") } panic!("no move left")"#);
    let shown = contains("step 999\n").and(contains("no move left"));
    project.case("testdata/a", "1000", "").run("test a").code(1).stdout(shown);
}

#[test]
#[cfg(target_os = "linux")]
fn a_child_in_its_own_group_ends_with_the_solution() {
    let project = Project::new("");
    project.case("testdata/a", "4", "8").binary(
        "a",
        r#"use std::os::unix::process::CommandExt;
        let child = std::process::Command::new("sleep").arg("100").process_group(0).spawn().unwrap();
        std::fs::write("child", child.id().to_string()).unwrap();
        println!("8")"#,
    );
    let mut command = project.command("test a");
    command.timeout(std::time::Duration::from_secs(90)).assert().success();
    let child = fs_err::read_to_string(project.path("child")).unwrap();
    assert!(!std::path::Path::new("/proc").join(child).exists());
}

#[test]
#[cfg(target_os = "linux")]
fn the_peak_memory_of_a_tiny_solution_is_its_own() {
    let project = Project::new("");
    project.case("testdata/a", "4", "8").binary(
        "a",
        r#"println!("8"); std::fs::write("status", std::fs::read("/proc/self/status").unwrap()).unwrap()"#,
    );
    let number_before = |text: &str, unit: &str| -> f64 {
        text.split_once(unit).unwrap().0.split_whitespace().last().unwrap().parse().unwrap()
    };
    let shown = project.run("test a").success().get_output().stdout.clone();
    let shown = number_before(str::from_utf8(&shown).unwrap(), "MiB");
    let status = fs_err::read_to_string(project.path("status")).unwrap();
    let own = number_before(status.split_once("VmHWM:").unwrap().1, "kB") / 1024.0;
    assert!(shown < own + 1.0, "{shown} MiB, though it saw {own} MiB itself");
}
