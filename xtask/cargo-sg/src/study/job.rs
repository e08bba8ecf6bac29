//! What every `sg` command takes, and the engine that it runs.

use super::save::Saver;
use crate::interruption;
use anyhow::{Result, anyhow};
use bytesize::ByteSize;
use indicatif::{ProgressBar, ProgressStyle};
use sg_core::HeapGame;
use sg_study::engine::{Engine, TooLarge};
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};
use std::sync::mpsc;

pub const GAME_HELP: &str = "\
    An octal or hexadecimal code (0.77, .07, 4.3, 0.3f), a subtraction game (sub:2,5,7, \
    sub:1..10, sub:8.., allbut:2,3, sub:squares, sub:primes, sub:fibonacci), or kayles, \
    dawsons-chess, dawsons-kayles, officers, nim, lasker, grundy or treblecross (0.007, where an empty \
    strip of n cells is the heap n + 2)";

#[derive(clap::Args)]
pub struct Job {
    #[arg(help = GAME_HELP)]
    pub game: HeapGame,
    #[command(flatten)]
    pub settings: Settings,
}

#[derive(Clone, clap::Args)]
pub struct Settings {
    /// The most memory that the table or a rules file may take, such as 500MB or 8GiB
    #[arg(long, value_name = "SIZE", default_value_t = ByteSize(Engine::DEFAULT_MEMORY_LIMIT))]
    pub memory_limit: ByteSize,
    /// Resume the table from this file, and write it there from time to time, on Ctrl-C or SIGTERM, and at the end
    #[arg(long, value_name = "FILE")]
    pub save: Option<PathBuf>,
    /// For `cargo xtask bench heaps`
    #[arg(long, hide = true)]
    portable: bool,
}

impl Settings {
    pub fn job(&self, game: &HeapGame) -> Job {
        Job { game: game.clone(), settings: self.clone() }
    }
}

impl Job {
    /// Has `work` drive an engine towards `last_heap`, under a progress bar.
    pub fn run<T>(
        &self,
        last_heap: usize,
        work: impl FnOnce(&mut Engine) -> Result<T, TooLarge>,
    ) -> Result<(Engine, T)> {
        let style =
            ProgressStyle::with_template("{wide_bar} {human_pos} of {human_len} heaps, {elapsed}")?;
        let bar = ProgressBar::new(last_heap as u64).with_style(style);
        let (engine, result) = if let Some(file) = &self.settings.save {
            run_saving(self, file, &bar, work)?
        } else {
            let (watched, shown) = (bar.clone(), bar.clone());
            interruption::set_last_words(move || {
                let heaps = watched.position();
                watched.finish_and_clear();
                format!("Interrupted after {heaps} heaps. --save FILE lets a run go on later.")
            });
            let mut engine = self.configure(Engine::new(&self.game)).with_watcher(move |table| {
                shown.set_position(table.heaps_known() as u64);
                ControlFlow::Continue(())
            });
            let result = work(&mut engine);
            (engine, result)
        };
        bar.finish_and_clear();
        Ok((engine, result.map_err(|error| self.explain(error))?))
    }

    /// For one of several jobs at once: with no bar, and no file.
    pub fn run_quietly<T>(
        &self,
        work: impl FnOnce(&mut Engine) -> Result<T, TooLarge>,
    ) -> Result<T> {
        work(&mut self.configure(Engine::new(&self.game))).map_err(|error| self.explain(error))
    }

    fn configure(&self, engine: Engine) -> Engine {
        let engine = engine.with_memory_limit(self.settings.memory_limit.0);
        if self.settings.portable { engine.with_portable_kernel() } else { engine }
    }

    fn explain(&self, error: TooLarge) -> anyhow::Error {
        match error {
            TooLarge::Memory(bytes) => anyhow!(
                "the table would take at least {}, and the memory limit is {}; lower -n, or raise --memory-limit",
                ByteSize(bytes),
                self.settings.memory_limit
            ),
            TooLarge::Heap => anyhow!("{error}, whatever the memory limit; lower -n"),
            _ => error.into(),
        }
    }
}

/// As [`Job::run`], from the table in `file`, which it keeps up to date. The work stops on Ctrl-C,
/// and when a checkpoint cannot be written, since whatever followed would be lost.
fn run_saving<T>(
    job: &Job,
    file: &Path,
    bar: &ProgressBar,
    work: impl FnOnce(&mut Engine) -> T,
) -> Result<(Engine, T)> {
    let _until_it_is_saved = interruption::postpone();
    let (mut saver, engine) = Saver::open(file, &job.game)?;
    let (failures, failure) = mpsc::channel();
    let (mut as_it_goes, shown) = (saver.clone(), bar.clone());
    let mut engine = job.configure(engine).with_watcher(move |table| {
        shown.set_position(table.heaps_known() as u64);
        if interruption::is_pending() {
            return ControlFlow::Break(());
        }
        if as_it_goes.is_due()
            && let Err(error) = as_it_goes.save(table)
        {
            let _ = failures.send(error);
            return ControlFlow::Break(());
        }
        ControlFlow::Continue(())
    });
    let result = work(&mut engine);
    bar.finish_and_clear();

    let heaps = failure
        .try_recv()
        .map_or_else(|_| saver.save(engine.checkpoint()), Err)
        .map_err(|error| anyhow!("{error:#}; the run stops, and its last checkpoint stands"))?;
    let file = file.display().to_string();
    interruption::set_last_words(move || {
        format!(
            "Interrupted with {heaps} heaps saved in {file}. The same command goes on from there."
        )
    });
    if interruption::is_pending() {
        interruption::leave();
    }
    Ok((engine, result))
}
