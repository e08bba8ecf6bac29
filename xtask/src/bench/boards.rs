//! `cargo xtask bench boards`

use super::peer;
use anyhow::{Context, Result, ensure};
use cargo_sg::judge::own_executable;
use cargo_sg::project::workspace::Workspace;
use cargo_sg::terminal;
use indicatif::ProgressIterator;
use sg_harness::driver::Execution;
use std::io::{Write, stdout};

const IGSOLVE_VERSION: &str = "0.1.2";

const ROUNDS: usize = 3;

/// A game, its rows and its columns.
type Board = (&'static str, u32, u32);

const BOARDS: [Board; 5] =
    [("cram", 4, 9), ("cram", 5, 7), ("cram", 3, 14), ("cram", 5, 8), ("chomp", 12, 12)];

const OTHER_BOARDS: [Board; 5] =
    [("cram", 3, 13), ("cram", 15, 3), ("cram", 4, 11), ("chomp", 6, 25), ("chomp", 10, 13)];

#[derive(clap::Args)]
pub struct Arguments {
    /// Run five other boards instead
    #[arg(long)]
    other_boards: bool,
}

struct Timing {
    seconds: f64,
    peak_kib: Option<u64>,
    value: u64,
}

impl Timing {
    /// Of a run that printed its value after `label`.
    fn of(run: &Execution, label: &str) -> Result<Self> {
        let (_, rest) = str::from_utf8(&run.stdout)?.split_once(label).context("no value came")?;
        let digits: String = rest.chars().take_while(char::is_ascii_digit).collect();
        let seconds = run.usage.cpu.unwrap_or(run.usage.wall).as_secs_f64();
        Ok(Self { seconds, peak_kib: run.usage.peak_kib, value: digits.parse()? })
    }

    fn megabytes(&self) -> String {
        self.peak_kib.map_or("-".to_owned(), |kib| (kib / 1024).to_string())
    }
}

pub fn run(workspace: &Workspace, arguments: &Arguments) -> Result<()> {
    let boards: &[Board] = if arguments.other_boards { &OTHER_BOARDS } else { &BOARDS };
    let igsolve = peer::install(workspace, "igsolve", IGSOLVE_VERSION)?;
    let probe = own_executable()?;
    let xtask = std::env::current_exe()?;

    let (mut lines, mut our_cram_seconds, mut their_cram_seconds) = (Vec::new(), 0.0, 0.0);
    for &(game, rows, columns) in boards.iter().progress() {
        let board = format!("{game} {rows}x{columns}");
        let (mut ours, mut theirs) = (Vec::new(), Vec::new());
        for _ in 0..ROUNDS {
            let run = peer::measure(&probe, &xtask, &format!("sg board {game} {rows} {columns}"))?;
            ours.push(Timing::of(&run, "Grundy value ")?);
            let arguments = format!("--tt hash-map {game} -r {rows} -c {columns}");
            let run = peer::measure(&probe, &igsolve, &arguments)?;
            theirs.push(Timing::of(&run, "Nimber of initial position: ")?);
        }
        let (ours, theirs) = (fastest(ours), fastest(theirs));
        ensure!(ours.value == theirs.value, "the values of {board} differ");
        if game == "cram" {
            our_cram_seconds += ours.seconds;
            their_cram_seconds += theirs.seconds;
        }
        lines.push([
            board,
            ours.value.to_string(),
            format!("{:.2}", theirs.seconds),
            format!("{:.2}", ours.seconds),
            format!("{:.1}", theirs.seconds / ours.seconds),
            theirs.megabytes(),
            ours.megabytes(),
        ]);
    }

    let header = ["board", "value", "igsolve s", "sg s", "ratio", "igsolve MiB", "sg MiB"];
    let mut out = stdout().lock();
    writeln!(out, "{}\n", terminal::table(header, lines))?;
    writeln!(out, "CPU time of each whole process, the best of {ROUNDS}. The values agree.")?;
    let ratio = their_cram_seconds / our_cram_seconds;
    Ok(writeln!(out, "Ratio over the Cram boards together: {ratio:.1}.")?)
}

fn fastest(timings: Vec<Timing>) -> Timing {
    timings.into_iter().min_by(|a, b| a.seconds.total_cmp(&b.seconds)).expect("a round ran")
}
