//! What a solution's opening comments say of its problem.

use super::{Project, on_a_number};
use predicates::prelude::*;
use predicates::str::contains;

#[test]
fn test_and_bundle_use_the_limit_that_is_kept_unless_a_flag_gives_another() {
    let project = Project::new("");
    let naps = on_a_number("std::thread::sleep(std::time::Duration::from_millis(n.into()))");
    project.file("src/bin/a.rs", &format!("// Time limit: 50 ms\n{naps}"));
    project.case("testdata/a", "600000", "").case("brief", "200", "");
    project.run("test a").code(1).stdout(contains("TLE").and(contains("stopped after 50 ms")));
    project.run("bundle a").code(1).stderr(contains("give the problem's --time-limit"));
    let run = project.run("bundle a --time-limit 600 --cases brief");
    run.success().stderr(contains("cases passed: 1"));
}

#[test]
fn the_page_tells_the_judge_and_the_other_comments_count_too() {
    let project = Project::empty();
    let header =
        "// https://codeforces.com/contest/7/problem/A\n// Tolerance: 1e-6\n// Memory limit: 32 MB";
    let body = r#"std::hint::black_box(vec![1_u8; n as usize]); println!("{}\n0.3333333", cfg!(ONLINE_JUDGE))"#;
    project.file("a.rs", &format!("{header}\n{}", on_a_number(body)));
    project.case("test", "1", "true 0.333333333").case("large", "40000000", "true 0.333333333");
    project.run("test a.rs").success();
    project.run("test a.rs --cases large").code(1).stdout(contains("MLE"));
    project.run("test a.rs --cases large --memory-limit 256MB").success();
    project.file("a.rs", "// Time limit: soon");
    project
        .run("test a.rs")
        .code(1)
        .stdout(contains("a.rs:1: `// Time limit: soon` is read as a setting"));
}
