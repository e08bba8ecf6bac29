//! Many games on all cores, with a row for each, in the order that they were given.

use super::rows::{Printer, Row};
use crate::interruption;
use anyhow::{Result, ensure};
use indicatif::{ProgressBar, ProgressStyle};
use sg_core::HeapGame;
use std::collections::BTreeMap;
use std::io::Write;
use std::num::NonZeroUsize;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::Duration;

const BETWEEN_LOOKS_FOR_CTRL_C: Duration = Duration::from_millis(50);

/// A game that fails gets a row that says why, and stops no other.
pub fn run<R: Row>(
    games: Vec<HeapGame>,
    study: impl Fn(&HeapGame) -> Result<R> + Send + Sync + 'static,
    mut printer: Printer<impl Write>,
) -> Result<()> {
    let style =
        ProgressStyle::with_template("{wide_bar} {human_pos} of {human_len} games, {elapsed}")?;
    let bar = ProgressBar::new(games.len() as u64).with_style(style);
    let _until_the_rows_are_out = interruption::postpone();
    let games: Arc<[HeapGame]> = games.into();
    let results = start_workers(&games, study);

    printer.header::<R>()?;
    let (mut waiting, mut printed, mut failed) = (BTreeMap::new(), 0, 0);
    while !interruption::is_pending() {
        match results.recv_timeout(BETWEEN_LOOKS_FOR_CTRL_C) {
            Ok((index, result)) => {
                bar.inc(1);
                failed += usize::from(result.is_err());
                waiting.insert(index, result);
            }
            Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => break,
        }
        while let Some(result) = waiting.remove(&printed) {
            bar.suspend(|| printer.row(&games[printed], &result))?;
            printed += 1;
        }
    }
    bar.finish_and_clear();

    // Only Ctrl-C leaves rows behind a slower game.
    for (&index, result) in &waiting {
        printer.row(&games[index], result)?;
    }
    let (done, all) = (printed + waiting.len(), games.len());
    if done < all && interruption::is_pending() {
        let first_missing = &games[printed];
        tell!(
            "Interrupted after {done} of {all} games. The first without a row is {first_missing}."
        );
        interruption::leave();
    }
    ensure!(done == all, "{} of {all} games were lost to a crash", all - done);
    ensure!(failed == 0, "{failed} of {all} games failed, and their rows say why");
    Ok(())
}

/// Nobody waits for them, so that a closed pipe ends the command at once.
fn start_workers<R: Row>(
    games: &Arc<[HeapGame]>,
    study: impl Fn(&HeapGame) -> Result<R> + Send + Sync + 'static,
) -> Receiver<(usize, Result<R>)> {
    let (sender, receiver) = mpsc::channel();
    let (study, next) = (Arc::new(study), Arc::new(AtomicUsize::new(0)));
    for _ in 0..thread::available_parallelism().map_or(1, NonZeroUsize::get) {
        let (games, study, next, sender) =
            (games.clone(), study.clone(), next.clone(), sender.clone());
        thread::spawn(move || {
            loop {
                let index = next.fetch_add(1, Ordering::Relaxed);
                let Some(game) = games.get(index) else { return };
                if sender.send((index, study(game))).is_err() {
                    return;
                }
            }
        });
    }
    receiver
}
