//! What is shared by the commands that take a rules file as well as a heap game.

use super::game::{self, Game};
use super::job::Settings;
use super::misere::Misere;
use crate::judge::flags::seconds;
use crate::lone_file::LoneFile;
use crate::rules_file::{RulesFile, notation};
use crate::terminal;
use anyhow::{Result, bail, ensure};
use itertools::Itertools;
use sg_study::pattern::oracle::{RulesError, Signature};
use sg_study::pattern::{Solver, Table};
use std::time::{Duration, Instant};

const USUAL_TIME: Duration = Duration::from_secs(10);
/// A clock cannot add every duration.
const LONGEST_TIME: Duration = Duration::from_secs(1 << 30);

#[derive(clap::Args)]
pub struct AnyGame {
    #[arg(help = game::HELP)]
    pub game: Game,
    #[command(flatten)]
    pub settings: Settings,
    #[command(flatten)]
    pub misere: Misere,
    #[command(flatten)]
    pub time: TimeLimit,
}

impl AnyGame {
    /// The game, if the flags suit it.
    pub fn game(&self) -> Result<&Game> {
        if let Game::File(_) = self.game {
            ensure!(self.settings.save.is_none(), "--save is for heap games, not for a rules file");
            ensure!(
                self.misere.has_usual_limits(),
                "--max-order and --max-steps are for heap games; a rules file has --time-limit"
            );
        } else {
            ensure!(self.time.time_limit.is_none(), "--time-limit is for a rules file");
        }
        Ok(&self.game)
    }

    pub fn open(&self, file: &LoneFile) -> Result<RulesFile> {
        RulesFile::open(file, self.settings.memory_limit.0)
    }

    /// The positions whose numbers are at most `bound`.
    pub fn table(&self, solver: &mut Solver, bound: u64) -> Result<Table<Vec<u64>>> {
        let table = self.time.run(|deadline| match solver.table_up_to(bound, deadline) {
            Err(error) if Instant::now() >= deadline => {
                Err(RulesError(format!("{error}\nThe table goes up to {bound}, which -n lowers.")))
            }
            table => table,
        })?;
        ensure!(table.entries().len() > 0, "no position up to {bound} is legal; raise -n");
        Ok(table)
    }
}

#[derive(clap::Args)]
pub struct TimeLimit {
    /// How long a search of the positions may take, for a rules file or in `play` [default: 10]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    time_limit: Option<Duration>,
}

impl TimeLimit {
    /// Gives `search` its deadline, and shows a spinner meanwhile.
    pub fn run<T>(&self, search: impl FnOnce(Instant) -> Result<T, RulesError>) -> Result<T> {
        let time = self.time_limit.unwrap_or(USUAL_TIME).min(LONGEST_TIME);
        let bar = terminal::spinner()?.with_message("solving");
        bar.enable_steady_tick(Duration::from_millis(100));
        let deadline = Instant::now() + time;
        match search(deadline) {
            Err(error) if Instant::now() >= deadline => {
                bail!("{error}\nThe search had {time:?}, which --time-limit raises.")
            }
            result => Ok(result?),
        }
    }
}

/// The legal positions that the command line gives, which are one or a sum.
pub fn positions(solver: &mut Solver, words: &[String], time: &TimeLimit) -> Result<Vec<Vec<u64>>> {
    let is_text = solver.signature().alphabet.is_some();
    let text = words.iter().map(|it| if is_text && it.is_empty() { "\"\"" } else { it }).join(" ");
    let parts = notation::read(solver.signature(), &text)?;
    ensure!(!parts.is_empty(), "{text:?} is no position");
    let verdicts = time.run(|deadline| match solver.oracle().legal(&parts, deadline)? {
        verdicts if verdicts.len() == parts.len() => Ok(verdicts),
        _ => Err(RulesError(solver.oracle().shortfall().unwrap_or("`legal` stopped").to_owned())),
    })?;
    if let Some((part, _)) = parts.iter().zip(verdicts).find(|(_, is_legal)| !is_legal) {
        bail!("`legal` says that {} is no position", solver.signature().spelled(part));
    }
    Ok(parts)
}

pub fn spelled_sum(signature: &Signature, parts: &[Vec<u64>]) -> String {
    match parts {
        [] => "nothing".to_owned(),
        _ => parts.iter().map(|part| signature.spelled(part)).join(" + "),
    }
}
