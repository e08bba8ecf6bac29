//! `cargo xtask bench io`

use super::binaries::Binaries;
use anyhow::{Result, ensure};
use cargo_sg::judge::rustc;
use cargo_sg::terminal;
use fastrand::Rng;
use sg_harness::driver::{Ending, Program};
use std::env::consts::EXE_EXTENSION;
use std::io::{Write, stdout};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

const PROBLEM: &str = "zoj-2083";
const SINGLE_READS: &str = "baseline-single-reads";
const CASES: usize = 100;
const LENGTHS: usize = 100_000;
const ROUNDS: usize = 15;

pub fn run() -> Result<()> {
    let binaries = Binaries::build([PROBLEM, "sg-baselines"])?;
    let folder = tempfile::tempdir()?;
    let contenders = [
        ("read_to_string, split_ascii_whitespace, parse", binaries.get("baseline-std-reader")?),
        ("input.read(), as a crate", binaries.get(SINGLE_READS)?),
        ("input.read(), in a bundle", compile_bundle(SINGLE_READS, folder.path())?),
        ("input.values(n), as a crate", binaries.get(PROBLEM)?),
        ("input.values(n), in a bundle", compile_bundle(PROBLEM, folder.path())?),
    ];
    let input = strips()?;

    // Taking turns exposes all to the same noise, and the best round has the least of it.
    let mut best = [Duration::MAX; 5];
    let mut first_output = None;
    for _ in 0..ROUNDS {
        for ((_, executable), best) in contenders.iter().zip(&mut best) {
            let run = Program::new(executable, Duration::from_secs(60)).run(&input)?;
            ensure!(run.ending == Ending::Success, "{} failed", executable.display());
            ensure!(
                *first_output.get_or_insert_with(|| run.stdout.clone()) == run.stdout,
                "the answers differ"
            );
            *best = run.usage.wall.min(*best);
        }
    }

    let rows = contenders.iter().zip(best).map(|((reader, _), time)| {
        let (ms, ratio) = (time.as_secs_f64() * 1e3, best[0].div_duration_f64(time));
        [reader.to_string(), format!("{ms:.1}"), format!("{ratio:.2}")]
    });
    let table = terminal::table(["reader", "ms", "times as fast"], rows);
    let megabytes = input.len() / 1_000_000;
    Ok(writeln!(
        stdout(),
        "{table}\n\n{PROBLEM} on {CASES} cases of {LENGTHS} lengths up to 10^9 ({megabytes} MB).\n\
         Wall time, best of {ROUNDS}. The answers agree."
    )?)
}

/// Bundles a binary in `folder`, and compiles it as a judge would.
fn compile_bundle(binary: &str, folder: &Path) -> Result<PathBuf> {
    // Under ZOJ's limit, the bundle might be minified.
    let bundle = Command::new(std::env::current_exe()?)
        .args(["bundle", binary, "--no-check", "--limit=1GB", "--edition=2021"])
        .output()?;
    ensure!(bundle.status.success(), "{}", String::from_utf8_lossy(&bundle.stderr));
    fs_err::write(folder.join(rustc::MAIN), bundle.stdout)?;

    let executable = folder.join(binary).with_extension(EXE_EXTENSION);
    let flags = ["-O", "--edition=2021", rustc::MAIN, "-o"];
    let errors =
        rustc::errors(Command::new("rustc").args(flags).arg(&executable).current_dir(folder))?;
    ensure!(errors.is_empty(), "the bundle does not compile: {}", errors[0].message);
    Ok(executable)
}

fn strips() -> Result<Vec<u8>> {
    let mut rng = Rng::with_seed(0);
    let mut input = Vec::new();
    for _ in 0..CASES {
        write!(input, "{LENGTHS}\n{}", rng.u32(1..=1_000_000_000))?;
        for _ in 1..LENGTHS {
            write!(input, " {}", rng.u32(1..=1_000_000_000))?;
        }
        writeln!(input)?;
    }
    Ok(input)
}
