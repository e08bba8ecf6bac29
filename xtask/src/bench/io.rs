//! `cargo xtask bench io`

use crate::build::Binaries;
use anyhow::{Result, ensure};
use fastrand::Rng;
use sg_harness::driver::{Ending, Program};
use std::io::{Write, stdout};
use std::time::Duration;

const CASES: usize = 100;
const LENGTHS: usize = 100_000;
const ROUNDS: usize = 15;

pub fn run() -> Result<()> {
    let binaries = Binaries::build(["zoj-2083", "sg-baselines"])?;
    let contenders = [binaries.get("zoj-2083")?, binaries.get("baseline-std-reader")?];
    let input = strips()?;

    // Taking turns exposes both to the same noise, and the best round has the least of it.
    let mut best = [Duration::MAX; 2];
    let mut first_output = None;
    for _ in 0..ROUNDS {
        for (executable, best) in contenders.iter().zip(&mut best) {
            let run = Program::new(executable, Duration::from_secs(60)).run(&input)?;
            ensure!(run.ending == Ending::Success, "{} failed", executable.display());
            ensure!(
                *first_output.get_or_insert_with(|| run.stdout.clone()) == run.stdout,
                "the answers differ"
            );
            *best = run.usage.wall.min(*best);
        }
    }

    let [ours, baseline] = best.map(|time| time.as_secs_f64() * 1e3);
    let mut out = stdout().lock();
    writeln!(
        out,
        "zoj-2083 on {CASES} cases of {LENGTHS} lengths up to 10^9 ({} MB)",
        input.len() / 1_000_000
    )?;
    writeln!(out, "wall time, best of {ROUNDS}; the answers agree\n")?;
    writeln!(out, "read_to_string + split_ascii_whitespace + parse {baseline:7.1} ms")?;
    writeln!(out, "sg_core::io                                     {ours:7.1} ms")?;
    Ok(writeln!(out, "\n{:.2} times as fast", baseline / ours)?)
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
