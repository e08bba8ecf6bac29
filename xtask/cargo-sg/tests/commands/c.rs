//! `bundle --lang c`. The ignored tests need Rust's source and a C compiler.

use crate::fixture::write;
use assert_cmd::Command;
use assert_cmd::assert::Assert;
use predicates::prelude::*;
use predicates::str::contains;
use std::path::{Path, PathBuf};
use tempfile::TempDir;

/// One binary on `sg-core`, outside any workspace.
struct Solution(TempDir);

impl Solution {
    fn new(source: &str, metadata: &str) -> Self {
        let solution = Self(TempDir::new().unwrap());
        let core = crate::fixture::repository().join("core");
        let manifest = format!(
            "[package]\nname = 'app'\nedition = '2021'\n[package.metadata.problem]\n{metadata}\n\
             [dependencies]\nsg-core.path = {core:?}\n[workspace]"
        );
        write(&solution.path("Cargo.toml"), &manifest);
        write(&solution.path("src/main.rs"), source);
        solution
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn command(&self, program: impl AsRef<std::ffi::OsStr>) -> Command {
        let mut command = Command::new(program);
        command.current_dir(&self.0).timeout(std::time::Duration::from_secs(120));
        command
    }

    fn bundle(&self) -> Command {
        let mut command = self.command(env!("CARGO_BIN_EXE_cargo-sg"));
        command.args(["bundle", "app", "--lang", "c", "-o", "main.c"]);
        command
    }

    fn compiled(self) -> Self {
        self.bundle().assert().success();
        self.with_c_compiled()
    }

    fn with_c_compiled(self) -> Self {
        self.command("cc").args(["-O2", "-trigraphs", "main.c", "-o", "c"]).assert().success();
        self
    }

    fn run(&self, input: impl Into<Vec<u8>>) -> Assert {
        self.command(self.path("c")).write_stdin(input).assert()
    }

    fn run_within_mib(&self, mib: u32) -> Assert {
        self.command("sh").args(["-c", &format!("ulimit -v {}; ./c", mib << 10)]).assert()
    }

    fn assert_refused(&self, cause: &str) {
        self.bundle().assert().failure().stderr(contains(cause));
        assert!(!self.path("main.c").exists());
    }
}

#[test]
fn a_missing_tool_is_met_with_the_command_that_installs_it() {
    let solution = Solution::new("fn main() {}", "");
    let no_compiler = contains("no C compiler `no-such-cc`").and(contains("or run: "));
    solution.bundle().env("CC", "no-such-cc").assert().failure().stderr(no_compiler);
    if cfg!(unix) {
        // What it prints is no folder, like the answer of a rustc without its source.
        let run = solution.bundle().arg("--no-check").env("SG_WASM_RUSTC", "echo").assert();
        run.failure().stderr(contains("run: rustup component add rust-src"));
    }
}

#[test]
#[ignore = "needs rust-src"]
fn programs_on_plain_std_behave_as_in_rust() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../small-std/tests/programs");
    let programs: Vec<_> = fs_err::read_dir(folder).unwrap().map(|it| it.unwrap().path()).collect();
    assert!(!programs.is_empty());
    for program in programs {
        let solution = Solution::new(&fs_err::read_to_string(&program).unwrap(), "").compiled();
        let flags = ["-O", "--edition=2021", "src/main.rs", "-o", "rust"];
        solution.command("rustc").args(flags).assert().success();
        let many = (0..30_000_u64).map(|n| format!("{} ", n * n % 1009)).collect::<String>();
        for input in ["3 1 4 1\r\n5 9 2 6\n", "", "2 x\n", &many] {
            let rust = solution.command(solution.path("rust")).write_stdin(input).output().unwrap();
            let run = solution.run(input).append_context("program", format!("{program:?}"));
            run.code(rust.status.code().unwrap()).stdout(rust.stdout);
        }
    }
}

#[test]
#[ignore = "needs rust-src"]
fn the_slower_sort_is_announced_and_the_shortest_c_agrees_with_the_fastest() {
    let source = r#"fn main() { sg_core::io::run(|input, output| {
        while input.has_more() {
            match input.read_in("a kind", 0..=3_u8)? {
                0 => output.line(input.read::<u64>()?),
                1 => {
                    let mut numbers = vec![input.read::<i64>()?];
                    numbers.extend((-20..20).map(|step| step * step * step % 97));
                    numbers.sort_unstable();
                    output.line(numbers)
                }
                2 => output.line(input.word()?),
                _ => output.line(input.row(2, "01")?),
            }
        }
        Ok(())
    }); }"#;
    let (fast, short) = (Solution::new(source, ""), Solution::new(source, ""));
    fast.bundle().assert().success().stderr(contains("slower sort").not());
    let refusal = short.bundle().arg("--limit=1").assert().failure();
    let refusal = String::from_utf8_lossy(&refusal.get_output().stderr);
    let least_bytes = refusal.split("it takes ").nth(1).unwrap().split(' ').next().unwrap();
    short
        .bundle()
        .args(["--limit", least_bytes])
        .assert()
        .success()
        .stderr(contains("slower sort"));
    let (fast, short) = (fast.with_c_compiled(), short.with_c_compiled());

    let damage: [&[u8]; 9] =
        [b"", b"-", b"x", b"\0", b"\xA0", b"\xFF\xFE", "５".as_bytes(), b"\x1A", &[b'9'; 70]];
    let mut rng = fastrand::Rng::with_seed(1);
    let mut statuses = Vec::new();
    for cases in (0..200).chain([20_000; 5]) {
        let mut input = Vec::new();
        for _ in 0..cases {
            let tokens = [rng.u64(..).to_string(), (rng.i64(..) >> rng.u8(..64)).to_string()];
            let kind = rng.usize(..4);
            let token = [&tokens[0], &tokens[1], "wörd", "01"][kind];
            let blank = rng.choice([" ", "\n", "\r\n", "\u{3000}"]).unwrap();
            input.extend(format!("{kind} {token}{blank}").bytes());
        }
        let at = rng.usize(..=input.len());
        input.splice(at..at, rng.choice(damage).unwrap().iter().copied());

        let expected = fast.run(input.clone()).get_output().clone();
        assert_eq!(*short.run(input).get_output(), expected);
        statuses.push(expected.status.code());
    }
    assert!(statuses.contains(&Some(0)) && statuses.contains(&Some(1)));
}

#[test]
#[ignore = "needs rust-src"]
fn a_search_with_formatted_output_fits_zoj() {
    let source = r#"use sg_core::{Game, Solver, io};
        struct TakeASquare;
        impl Game for TakeASquare {
            type Position = u32;
            type Move = u32;
            fn moves(&self, &heap: &u32, visit: &mut impl FnMut(u32, &[u32])) {
                for square in (1..).map(|root| root * root).take_while(|&it| it <= heap) {
                    visit(square, &[heap - square]);
                }
            }
        }
        fn main() { io::run(|input, output| {
            let mut solver = Solver::new(TakeASquare);
            let count = input.read()?;
            for winning in solver.winning_moves(&input.vec(count)?).unwrap() {
                writeln!(output, "{} from heap {}", winning.play, winning.component);
            }
            Ok(())
        }); }"#;
    let solution = Solution::new(source, "judge = 'zoj'").compiled();
    solution.run("2 4 3").success().stdout("1 from heap 0\n");
}

#[test]
#[ignore = "needs rust-src"]
fn the_zoj_solutions_can_reach_25000_bytes() {
    for id in ["zoj-2083", "zoj-3084"] {
        let mut bundle = Command::new(env!("CARGO_BIN_EXE_cargo-sg"));
        let run = bundle.args(["bundle", id, "--lang", "c", "--limit", "25000"]).assert().success();
        assert!(run.get_output().stdout.len() <= 25_000);
    }
}

#[test]
#[ignore = "needs rust-src"]
fn a_library_reads_and_multiplies_a_usize_in_64_bits() {
    let source = "fn main() { sg_core::io::run(|input, output|
        Ok(output.line(app::triple(input.read()?)))); }";
    let solution = Solution::new(source, "");
    write(&solution.path("src/lib.rs"), "pub fn triple(n: usize) -> usize { 3 * n }");
    let solution = solution.compiled();
    solution.run("2000000000").success().stdout("6000000000\n");
    solution.run("5000000001").success().stdout("15000000003\n");
}

#[test]
#[ignore = "needs rust-src"]
fn a_line_is_answered_before_the_input_ends() {
    use std::io::{Read, Write};
    use std::process::Stdio;
    let source =
        r#"fn main() { std::io::stdin().read_line(&mut String::new()).unwrap(); println!("ok"); }"#;
    let solution = Solution::new(source, "").compiled();
    let mut command = std::process::Command::new("timeout");
    command.arg("60").arg(solution.path("c")).stdin(Stdio::piped()).stdout(Stdio::piped());
    let mut child = command.spawn().unwrap();
    child.stdin.as_ref().unwrap().write_all(b"ready\n").unwrap();
    let mut answer = String::new();
    child.stdout.take().unwrap().read_to_string(&mut answer).unwrap();
    assert!(child.wait().unwrap().success());
    assert_eq!(answer, "ok\n");
}

#[test]
#[ignore = "needs rust-src"]
fn a_thread_has_the_stack_that_it_asks_for_and_reports_its_overflow() {
    let source =
        "fn dive(depth: u32) -> u32 { if depth == 0 { 1 } else { dive(depth - 1) % 7 + 1 } }
        fn main() { std::thread::Builder::new().stack_size(200 << 20).spawn(|| {
            sg_core::io::run(|input, output| Ok(output.line(dive(input.read()?))))
        }).unwrap().join().unwrap(); }";
    let solution = Solution::new(source, "").compiled();
    for word_size in ["-m64", "-m32"] {
        solution.command("cc").args([word_size, "main.c", "-o", "c"]).assert().success();
        solution.run("1400002").success().stdout("3\n");
        solution.run("4000000000").code(134).stderr("stack overflow\n");
    }
}

#[cfg(unix)]
#[test]
#[ignore = "needs rust-src"]
fn the_compiler_may_have_a_space_in_its_path() {
    use std::os::unix::fs::PermissionsExt;
    let solution = Solution::new("fn main() {}", "");
    let compiler = solution.path("my tools/cc");
    write(&compiler, "#!/bin/sh\nexec cc \"$@\"\n");
    fs_err::set_permissions(&compiler, std::fs::Permissions::from_mode(0o755)).unwrap();
    for command in [format!("{}", compiler.display()), format!("{compiler:?} -std=gnu89")] {
        solution.bundle().env("CC", &command).assert().success().stderr(contains(command));
    }
}

#[test]
#[ignore = "needs rust-src"]
fn a_panic_comes_after_the_answers_so_far() {
    let source = "fn main() { sg_core::io::run(|input, output| loop {
        output.line(100 / input.read::<u32>()?); }); }";
    let solution = Solution::new(source, "").compiled();
    solution.run("5 4 0 1").code(101).stdout("20\n25\n").stderr(contains("panicked"));
    solution.run("5 x").code(1).stdout("20\n").stderr(contains("found \"x\""));
}

#[test]
#[ignore = "needs rust-src"]
fn freed_memory_is_reused_and_exhausted_memory_is_reported() {
    let allocating = |keep: &str| {
        let source = format!(
            "fn main() {{ for case in 0..2000 {{
                {keep}(std::hint::black_box(vec![1_u8; 1_000_000 + case * 1000])); }} }}"
        );
        Solution::new(&source, "").compiled().run_within_mib(40)
    };
    allocating("drop").success();
    allocating("std::mem::forget").failure().stderr("out of memory\n");
}

#[test]
#[ignore = "needs rust-src"]
fn a_stack_overflow_is_reported() {
    let source = "fn dive(depth: u32) -> u8 {
            let frame = std::hint::black_box([1_u8; 5000]);
            if depth == 0 { 0 } else { dive(depth - 1) ^ std::hint::black_box(&frame)[7] }
        }
        fn main() { sg_core::io::run(|input, output| Ok(output.line(dive(input.read()?)))); }";
    let solution = Solution::new(source, "").compiled();
    solution.run("501").success().stdout("1\n");
    solution.run("5001").failure().stderr("stack overflow\n");
}

#[test]
#[ignore = "needs rust-src"]
fn a_title_stays_in_its_comment() {
    let metadata = r#"title = "a */ #error \u53D6 *??/\n/ *\\\n/ \"""#;
    let solution = Solution::new("fn main() { print!(\"??/\\u{53D6}\"); }", metadata).compiled();
    solution.run("").success().stdout("??/\u{53D6}");
    let text = fs_err::read_to_string(solution.path("main.c")).unwrap();
    assert!(text.is_ascii() && text.starts_with("/*\n * Generated from the Rust program app"));
    assert!(text.find("#error").unwrap() < text.find("*/").unwrap());
}

#[test]
#[ignore = "needs rust-src"]
fn what_is_not_supported_is_refused_by_name() {
    let reading = |body: &str| {
        format!(
            "fn main() {{ sg_core::io::run(|input, output| {{ let n: u32 = input.read()?; Ok(output.line({body})) }}); }}"
        )
    };
    for (source, cause) in [
        (reading("(n as f64 * 1.618) as u32"), "floating point (f32 and f64) is not supported"),
        (reading("(n as f64).sqrt() as u32"), "`sqrt`"),
        (reading("std::fs::read(\"a\").unwrap().len()"), "`fs`"),
        (reading("std::thread::scope(|_| n)"), "`scope`"),
        (reading("{ extern \"C\" { fn rand() -> u32; } unsafe { rand() } }"), "`rand`"),
    ] {
        Solution::new(&source, "").assert_refused(cause);
    }
}

#[test]
#[ignore = "needs rust-src"]
fn a_wrong_answer_or_too_long_a_file_is_not_written() {
    let solution = Solution::new("fn main() { println!(\"{}\", cfg!(bundled_as_c)); }", "");
    write(&solution.path("testdata/app/language.in"), "");
    write(&solution.path("testdata/app/language.ans"), "false");
    solution.assert_refused("fails its cases");

    let long = format!("fn main() {{ print!(\"{}\"); }}", "nim ".repeat(8000));
    Solution::new(&long, "judge = 'zoj'").assert_refused("the limit of zoj is 32000");
}
