//! `cargo xtask bench nim-product`

use super::binaries::Binaries;
use anyhow::{Result, ensure};
use fastrand::Rng;
use itertools::Itertools;
use sg_harness::driver::{Ending, Program};
use std::io::{Write, stdout};
use std::time::Duration;

const PAIRS: u32 = 50_000;
const ROUNDS: u64 = 1000;

pub fn run() -> Result<()> {
    // The contenders run in one optimised process, since reading the pairs takes longer than
    // multiplying them.
    let executable = Binaries::build(["sg-baselines"])?.get("baseline-nim-product")?;
    let run = Program::new(&executable, Duration::from_secs(60)).run(&rounds_and_pairs())?;
    ensure!(run.ending == Ending::Success, "{} failed", executable.display());

    let mut best = [u64::MAX; 3];
    for round in str::from_utf8(&run.stdout)?.lines() {
        let fields: Vec<u64> = round.split(' ').map(str::parse).try_collect()?;
        let (times, checksums): (Vec<u64>, Vec<u64>) = fields.into_iter().tuples().unzip();
        ensure!(checksums.iter().all_equal(), "the checksums differ");
        best.iter_mut().zip_eq(times).for_each(|(best, time)| *best = time.min(*best));
    }

    let [ours, textbook, fused] = best.map(|nanoseconds| nanoseconds as f64 / f64::from(PAIRS));
    let mut out = stdout().lock();
    writeln!(out, "nim products of {PAIRS} random pairs of 64 bits")?;
    writeln!(out, "wall time a product, best of {ROUNDS}; the checksums agree\n")?;
    writeln!(out, "Karatsuba over 16-bit log tables, textbook {textbook:6.2} ns")?;
    writeln!(out, "Karatsuba over 16-bit log tables, fused    {fused:6.2} ns")?;
    writeln!(out, "sg_core::field::product                    {ours:6.2} ns")?;
    writeln!(out, "\n{:.2} times as fast as the textbook form", textbook / ours)?;
    Ok(writeln!(out, "{:.2} times as fast as the fused form", fused / ours)?)
}

fn rounds_and_pairs() -> Vec<u8> {
    let mut rng = Rng::with_seed(0);
    let factors = (0..2 * PAIRS).map(|_| rng.u64(..));
    std::iter::once(ROUNDS).chain(factors).flat_map(u64::to_le_bytes).collect()
}
