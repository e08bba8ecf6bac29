//! One module for each command.

mod advice;
mod board;
mod bundle;
mod explore;
mod guess;
mod list;
mod listen;
mod new;
mod period;
mod play;
mod plot;
mod stats;
mod stress;
mod test;
mod values;

use crate::project::start::first_package::find_or_start;
use crate::project::workspace::Workspace;
use crate::{interruption, is_closed_pipe};
use anyhow::Result;
use std::io::{BufWriter, StdoutLock, Write};

#[derive(clap::Subcommand)]
pub enum Command {
    New(new::Arguments),
    Listen(listen::Arguments),
    List(list::Arguments),
    Explore(explore::Arguments),
    Values(values::Arguments),
    Period(period::Arguments),
    Stats(stats::Arguments),
    Guess(guess::Arguments),
    Plot(plot::Arguments),
    Move(advice::Arguments),
    Play(play::Arguments),
    Board(board::Arguments),
    Test(test::Arguments),
    Stress(stress::Arguments),
    Bundle(bundle::Arguments),
}

impl Command {
    pub fn run(self) -> Result<()> {
        match &self {
            Self::New(arguments) => new::run(&find_or_start()?, arguments),
            Self::Listen(arguments) => listen::run(find_or_start()?, arguments),
            Self::List(arguments) => list::run(&Workspace::find()?, arguments),
            Self::Explore(arguments) => explore::run(&Workspace::find()?, arguments),
            Self::Values(arguments) => study(|out| values::run(arguments, out)),
            Self::Period(arguments) => study(|out| period::run(arguments, out)),
            Self::Stats(arguments) => study(|out| stats::run(arguments, out)),
            Self::Guess(arguments) => study(|out| guess::run(arguments, out)),
            Self::Plot(arguments) => study(|out| plot::run(arguments, out)),
            Self::Move(arguments) => study(|out| advice::run(arguments, out)),
            Self::Play(arguments) => study(|out| play::run(arguments, out)),
            Self::Board(arguments) => study(|out| board::run(arguments, out)),
            Self::Test(arguments) => test::run(arguments),
            Self::Stress(arguments) => stress::run(arguments),
            Self::Bundle(arguments) => bundle::run(arguments),
        }
    }
}

/// Such a command may run for days, and its reader may stop early, as `head` does.
fn study(command: impl FnOnce(&mut BufWriter<StdoutLock>) -> Result<()>) -> Result<()> {
    interruption::catch()?;
    let mut out = BufWriter::new(std::io::stdout().lock());
    match command(&mut out).and_then(|()| Ok(out.flush()?)) {
        Err(error) if is_closed_pipe(&error) => Ok(()),
        result => result,
    }
}
