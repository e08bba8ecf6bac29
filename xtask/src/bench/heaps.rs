//! `cargo xtask bench heaps`

use super::peer;
use anyhow::{Context, Result, ensure};
use cargo_sg::judge::own_executable;
use cargo_sg::project::workspace::Workspace;
use cargo_sg::terminal;
use indicatif::ProgressIterator;
use itertools::Itertools;
use std::io::{Write, stdout};
use std::path::Path;

const OGSOLVE_VERSION: &str = "0.0.7";

/// A game, its last heap, and the methods of ogsolve to try on it.
type Job = (&'static str, usize, &'static [&'static str]);

/// The best method for each is known.
const JOBS: [Job; 7] = [
    ("0.6", 1 << 20, &["rcs"]),
    ("0.161", 1 << 20, &["rcs"]),
    ("0.007", 1 << 17, &["rcs"]),
    ("0.376", 1 << 21, &["rcs"]),
    ("0.106", 10_000_000, &["rc2"]),
    ("0.354", 20_126_195, &["rcs"]),
    ("grundy", 1 << 20, &[]),
];

/// Sparse games with hundreds of values, which are the ones worth running far.
const MANY_VALUES: [Job; 3] =
    [("0.564", 1 << 19, &["rcs"]), ("0.364", 1 << 19, &["rcs"]), ("0.264", 1 << 19, &["rcs"])];

/// Unsolved games, dense and sparse.
const OTHER_CODES: [&str; 10] =
    ["0.005", "0.024", "0.034", "0.135", "0.142", "0.172", "0.36", "0.64", "0.76", "4.064"];

#[derive(clap::Args)]
pub struct Arguments {
    /// Run ten other octal codes to heap 2^17 instead, against the best of three ogsolve methods
    #[arg(long)]
    other_codes: bool,
}

struct Timing {
    seconds: f64,
    checksum: String,
}

pub fn run(workspace: &Workspace, arguments: &Arguments) -> Result<()> {
    if arguments.other_codes {
        let job = |code| (code, 1 << 17, &["rcs", "rc2s", "naive"][..]);
        race(workspace, &OTHER_CODES.map(job))?;
    } else {
        race(workspace, &JOBS)?;
        race(workspace, &MANY_VALUES)?;
    }
    let legend = "CPU time of each whole process; sg's is the best of 3. The checksums agree.";
    Ok(writeln!(stdout(), "{legend}")?)
}

fn race(workspace: &Workspace, jobs: &[Job]) -> Result<()> {
    let ogsolve = peer::install(workspace, "ogsolve", OGSOLVE_VERSION)?;
    let probe = own_executable()?;
    let xtask = std::env::current_exe()?;
    let ours = |game: &str, last_heap: usize, flags: &str| {
        let timings = (0..3)
            .map(|_| time(&probe, &xtask, &format!("sg stats {game} -n {last_heap} {flags}")));
        fastest(timings)?.context("no round ran")
    };

    let (mut rows, mut all_ratios) = (Vec::new(), Vec::new());
    for &(game, last_heap, methods) in jobs.iter().progress() {
        let timings = [ours(game, last_heap, "")?, ours(game, last_heap, "--portable")?];
        let peers = methods
            .iter()
            .map(|method| time(&probe, &ogsolve, &format!("{game} -n {last_heap} -m {method}")));
        let peer = fastest(peers)?;
        ensure!(
            timings.iter().chain(&peer).map(|timing| &timing.checksum).all_equal(),
            "the checksums of {game} differ"
        );

        let ratios = peer
            .as_ref()
            .map(|peer| timings.each_ref().map(|timing| peer.seconds / timing.seconds));
        all_ratios.extend(ratios);
        let seconds = |timing: &Timing| format!("{:.2}", timing.seconds);
        let [ratio, portable_ratio] = [0, 1]
            .map(|kernel| ratios.map_or("-".to_owned(), |ratios| format!("{:.1}", ratios[kernel])));
        let peer = peer.as_ref().map_or("-".to_owned(), seconds);
        let [fast, portable] = &timings;
        rows.push([
            game.to_owned(),
            last_heap.to_string(),
            fast.checksum.clone(),
            peer,
            seconds(fast),
            ratio,
            seconds(portable),
            portable_ratio,
        ]);
    }

    let header =
        ["game", "last heap", "checksum", "ogsolve s", "sg s", "ratio", "portable s", "ratio"];
    let [mean, portable_mean] = [0, 1].map(|kernel| {
        (all_ratios.iter().map(|ratios| ratios[kernel].ln()).sum::<f64>() / all_ratios.len() as f64)
            .exp()
    });
    let means = format!(
        "Geometric mean of the ratios: {mean:.1}, and {portable_mean:.1} for the portable kernel."
    );
    Ok(writeln!(stdout(), "{}\n\n{means}\n", terminal::table(header, rows))?)
}

fn fastest(timings: impl Iterator<Item = Result<Timing>>) -> Result<Option<Timing>> {
    timings.process_results(|timings| timings.min_by(|a, b| a.seconds.total_cmp(&b.seconds)))
}

fn time(probe: &Path, executable: &Path, arguments: &str) -> Result<Timing> {
    let run = peer::measure(probe, executable, arguments)?;
    // Both programs print the word, and then the figure.
    let checksum = str::from_utf8(&run.stdout)?
        .split_whitespace()
        .skip_while(|word| !word.starts_with("checksum"))
        .nth(1);
    Ok(Timing {
        seconds: run.usage.cpu.unwrap_or(run.usage.wall).as_secs_f64(),
        checksum: format!("{:0>8}", checksum.context("no checksum was printed")?),
    })
}
