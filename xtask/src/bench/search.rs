//! `cargo xtask bench search`

use super::binaries::Binaries;
use super::problems::megabytes;
use anyhow::{Context, Result, ensure};
use cargo_sg::judge::own_executable;
use cargo_sg::terminal;
use indicatif::ProgressIterator;
use itertools::Itertools;
use sg_harness::driver::{Ending, Program};
use std::io::{Write, stdout};
use std::time::Duration;

const ROUNDS: usize = 3;

struct Run {
    digest: String,
    positions: String,
    seconds: f64,
    memory_mb: String,
}

pub fn run() -> Result<()> {
    let binaries = Binaries::build(["sg-baselines"])?;
    let program = Program {
        probe: Some(own_executable()?),
        ..Program::new(binaries.get("baseline-search")?, Duration::from_secs(600))
    };
    let games = String::from_utf8(program.run(b"")?.stdout)?;
    let games = games.lines().filter_map(|line| line.split_once('\t')).collect_vec();

    let (mut rows, mut log_ratios) = (Vec::new(), 0.0);
    for &(game, shape) in games.iter().progress() {
        let [mut peer, mut ours] = take_turns(&program, game)?;
        for _ in 1..ROUNDS {
            let [next_peer, next_ours] = take_turns(&program, game)?;
            peer.seconds = peer.seconds.min(next_peer.seconds);
            ours.seconds = ours.seconds.min(next_ours.seconds);
        }
        let ratio = peer.seconds / ours.seconds;
        log_ratios += ratio.ln();
        rows.push([
            game.to_owned(),
            shape.to_owned(),
            format!("{:.2}, {:.2}", peer.seconds, ours.seconds),
            format!("{ratio:.1}"),
            format!("{}, {}", peer.memory_mb, ours.memory_mb),
            format!("{}, {}", peer.positions, ours.positions),
        ]);
    }
    let table = terminal::table(["game", "position", "seconds", "ratio", "MB", "positions"], rows);
    Ok(writeln!(
        stdout(),
        "{table}\n\nEach pair is the recursion's figure, and then sg's. CPU time, best of {ROUNDS}, and \
         peak resident memory. The answers agree.\nGeometric mean of the ratios: {:.1}.",
        (log_ratios / games.len() as f64).exp()
    )?)
}

fn take_turns(program: &Program, game: &str) -> Result<[Run; 2]> {
    let (peer, ours) = (solve(program, game, "recursion")?, solve(program, game, "sg")?);
    ensure!(peer.digest == ours.digest, "the answers for {game} differ");
    Ok([peer, ours])
}

fn solve(program: &Program, game: &str, method: &str) -> Result<Run> {
    let arguments = vec![game.to_owned(), method.to_owned()];
    let run = Program { arguments, ..program.clone() }.run(b"")?;
    ensure!(run.ending == Ending::Success, "{game} failed by {method}");
    let words = str::from_utf8(&run.stdout)?.split_whitespace().map(str::to_owned);
    let (digest, positions) = words.collect_tuple().context("no answer was printed")?;
    Ok(Run {
        digest,
        positions,
        seconds: run.usage.cpu.unwrap_or(run.usage.wall).as_secs_f64(),
        memory_mb: run
            .usage
            .peak_kib
            .map_or("-".to_owned(), |kib| format!("{:.0}", megabytes(kib))),
    })
}
