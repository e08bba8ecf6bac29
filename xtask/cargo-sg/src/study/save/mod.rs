//! `--save`: a run starts from a file, and writes its table there as it goes.

mod format;

use crate::file;
use anyhow::{Context, Result, ensure};
use format::Header;
use sg_core::HeapGame;
use sg_study::engine::{Checkpoint, Engine};
use std::fs::File;
use std::io::BufReader;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

/// A kill loses at most one part in this many of the run, within the bounds below.
const PARTS_OF_A_RUN: u32 = 10;
const SHORTEST_PAUSE: Duration = Duration::from_secs(1);
const LONGEST_PAUSE: Duration = Duration::from_secs(600);

/// However slow the disk, writing takes at most one part in this many of the time.
const PAUSE_FOR_A_WRITE: u32 = 50;

#[derive(Clone)]
pub struct Saver {
    file: PathBuf,
    game: String,
    started: Instant,
    due: Instant,
}

impl Saver {
    /// With an engine that goes on from the file. A new file is written at once, so that a slip in its
    /// name is caught before the work.
    pub fn open(file: &Path, game: &HeapGame) -> Result<(Self, Engine)> {
        let started = Instant::now();
        let due = started + SHORTEST_PAUSE;
        let mut saver = Self { file: file.to_owned(), game: game.to_string(), started, due };
        if !file.exists() {
            let engine = Engine::new(game);
            saver.save(engine.checkpoint())?;
            return Ok((saver, engine));
        }
        let resume = || {
            ensure!(file.is_file(), "it is not a file");
            let (header, earlier) = format::read(File::open(file)?)?;
            saver.check_game(&header)?;
            tell!("Resuming from the {} heaps in {}.", header.heaps, file.display());
            Ok(Engine::resuming(game, earlier))
        };
        let engine = resume().with_context(|| saver.refusal())?;
        file::check_writable(file)?;
        Ok((saver, engine))
    }

    pub fn is_due(&self) -> bool {
        Instant::now() >= self.due
    }

    /// Returns how many heaps the file then holds. It never loses one, even to another run that shares it.
    pub fn save(&mut self, table: Checkpoint) -> Result<u64> {
        let start = Instant::now();
        let mut saved = self.heaps_in_file().with_context(|| self.refusal())?;
        if saved.is_none_or(|saved| saved < table.heaps as u64) {
            file::replace_with(&self.file, |out| format::write(out, &self.game, table))?;
            saved = Some(table.heaps as u64);
        }
        let pause = (self.started.elapsed() / PARTS_OF_A_RUN).clamp(SHORTEST_PAUSE, LONGEST_PAUSE);
        self.due = Instant::now() + pause.max(start.elapsed() * PAUSE_FOR_A_WRITE);
        Ok(saved.unwrap_or(0))
    }

    fn heaps_in_file(&self) -> Result<Option<u64>> {
        if !self.file.exists() {
            return Ok(None);
        }
        let header = format::read_header(&mut BufReader::new(File::open(&self.file)?))?;
        self.check_game(&header)?;
        Ok(Some(header.heaps))
    }

    fn check_game(&self, header: &Header) -> Result<()> {
        ensure!(header.game == self.game, "it holds the game {}, not {}", header.game, self.game);
        Ok(())
    }

    fn refusal(&self) -> String {
        format!("--save cannot use {}, and leaves it alone", self.file.display())
    }
}
