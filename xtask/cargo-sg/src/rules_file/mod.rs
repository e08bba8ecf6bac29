//! A user's rules in Rust, C++ or Python, as an [`Oracle`].
//!
//! A driver in the file's language calls its functions and prints what they give. All that is known of
//! games is on this side of the [protocol](process), and so is written once.

mod cpp;
mod greeting;
pub mod notation;
mod process;
mod read_ahead;
mod reply;
mod rust;
mod tokens;

use crate::lone_file::LoneFile;
use anyhow::{Context, Result, bail};
use greeting::{FEATURE_PREFIX, Greeting};
use process::{Process, Stop};
use read_ahead::ReadAhead;
use reply::{Fault, Value};
use sg_harness::driver::Program;
use sg_study::pattern::oracle::{Entry, Move, Oracle, Replies, RulesError, Signature};
use sg_study::pattern::{Language, Shape};
use std::collections::{HashMap, HashSet};
use std::fmt::Write;
use std::time::{Duration, Instant};

/// The longest that rules may take to load, as when they fill a table first.
const LOADING_TIME: Duration = Duration::from_secs(15);
/// How long a request waits for a driver that is still at work on an earlier one. A new driver would
/// have lost the rules' memo. Interrupting the old one might leave a half-made entry there.
const PATIENCE: Duration = Duration::from_millis(100);
/// The positions in one request. Each request costs a few switches between the processes.
const BATCH: usize = 1024;
const MOST_REMEMBERED_POSITIONS: usize = 1 << 19;
/// About what a [`Move`] takes, apart from its numbers.
const BYTES_A_MOVE: u64 = 128;

const ENTRY: &str = "a bool or an integer";

pub struct RulesFile {
    pub file: LoneFile,
    signature: Signature,
    /// The name of the function that states the game.
    game: String,
    driver: Program,
    memory_limit: u64,
    process: Option<Process>,
    /// What `legal` has said, if the rules have it. Most moves lead to positions that were met before.
    legality: Option<HashMap<Vec<u64>, bool>>,
    shortfall: Option<String>,
    ahead: ReadAhead,
}

impl RulesFile {
    /// Builds and loads the rules, which may take `memory_limit` bytes.
    pub fn open(file: &LoneFile, memory_limit: u64) -> Result<Self> {
        let source = file.text()?;
        let driver = match file.language {
            Language::Rust => rust::build(file, &source)?,
            Language::Cpp => cpp::build(file, &source)?,
            Language::Python => {
                let mut driver = file.build_as(include_str!("drivers/driver.py"), &[])?;
                driver.arguments.push(file.path.to_string_lossy().into_owned());
                // A set of strings then lists its moves in the same order in every run.
                driver.environment.push(("PYTHONHASHSEED".to_owned(), "0".to_owned()));
                driver
            }
        };
        let (process, greeting) = load(file, &driver, memory_limit)?;
        let Greeting { mut signature, game, has_legal } = greeting::read(&greeting, file.language)
            .with_context(|| format!("cannot use {}", file.path.display()))?;
        signature.constants = tokens::constants(&source, file.language);
        Ok(Self {
            file: file.clone(),
            signature,
            game,
            driver,
            memory_limit,
            process: Some(process),
            legality: has_legal.then(HashMap::new),
            shortfall: None,
            ahead: ReadAhead::default(),
        })
    }

    /// `read` makes sense of each result, which should be what `wanted` says.
    fn ask<T>(
        &mut self,
        function: &str,
        positions: &[Vec<u64>],
        mut deadline: Instant,
        wanted: &str,
        mut read: impl FnMut(Value, &Signature) -> Result<T, Fault>,
    ) -> Replies<T> {
        let mut replies = Vec::with_capacity(positions.len().min(BATCH));
        while replies.len() < positions.len() {
            self.shortfall = None;
            let mut stop = Err(Stop::Deadline);
            if Instant::now() < deadline {
                let process = self.ready_process(&mut deadline);
                let mut process = process.map_err(|error| RulesError(format!("{error:#}")))?;
                stop = self.encode(&positions[replies.len()..]).and_then(|batch| {
                    process.request(function, &batch, deadline);
                    while let Some(line) = process.reply(deadline)? {
                        let reply = Value::parse(line).and_then(|it| read(it, &self.signature));
                        replies.push(reply.map_err(|fault| fault.explain(line, wanted))?);
                    }
                    Ok(())
                });
                self.process = Some(process);
            }
            if let Err(stop) = stop {
                if let Some(position) = positions.get(replies.len()) {
                    self.note(stop, function, position)?;
                }
                break;
            }
        }
        Ok(replies)
    }

    /// Starting again is not the rules' work, so it puts off the deadline.
    fn ready_process(&mut self, deadline: &mut Instant) -> Result<Process> {
        let start = Instant::now();
        let mut process = self.process.take();
        process.take_if(|it| !it.is_ready_by(start + PATIENCE));
        let process = match process {
            Some(process) => process,
            None => load(&self.file, &self.driver, self.memory_limit)?.0,
        };
        *deadline += start.elapsed();
        Ok(process)
    }

    /// The first positions, as many as make a request, up to one that the rules' types cannot hold.
    fn encode(&self, positions: &[Vec<u64>]) -> Result<String, Stop> {
        let Signature { largest, ref alphabet, .. } = self.signature;
        let mut text = String::from("[");
        for position in positions.iter().take(BATCH) {
            if position.iter().any(|&number| number > largest) {
                break;
            }
            text += if text.len() == 1 { "[" } else { ",[" };
            for (index, &number) in position.iter().enumerate() {
                let code = alphabet.as_ref().map_or(number, |it| it[number as usize].into());
                let _ = write!(text, "{}{code}", if index == 0 { "" } else { "," });
            }
            text.push(']');
        }
        match text.len() {
            1 => Err(Stop::OutOfReach(format!("the position's type ends at {largest}"))),
            _ => Ok(text + "]"),
        }
    }

    fn note(&mut self, stop: Stop, function: &str, position: &[u64]) -> Result<(), RulesError> {
        let position = crate::project::text::as_excerpt(&self.signature.spelled(position));
        let call = format!("`{function}` of {}", self.file.path.display());
        self.shortfall = Some(match stop {
            Stop::Deadline => format!("the time ran out in {call}, at {position}"),
            Stop::OutOfReach(reason) => format!("{call} was stopped at {position}: {reason}"),
            Stop::Error(text) => {
                return Err(RulesError(format!("{call} failed at {position}:\n{text}")));
            }
        });
        Ok(())
    }

    fn legal_moves(&mut self, positions: &[Vec<u64>], deadline: Instant) -> Replies<Vec<Move>> {
        let function = self.game.clone();
        let wanted = reply::wanted_moves(&self.signature);
        let (mut all, mut room) = (Vec::new(), self.memory_limit);
        for batch in positions.chunks(BATCH) {
            let mut lists = self.ask(&function, batch, deadline, &wanted, |value, signature| {
                let moves = value.moves(signature)?;
                let numbers: usize = moves.iter().flat_map(|it| &it.parts).map(Vec::len).sum();
                let bytes = moves.len() as u64 * BYTES_A_MOVE + numbers as u64 * 8;
                room = room.checked_sub(bytes).ok_or(Fault::NoRoom)?;
                Ok(moves)
            })?;
            self.keep_legal(&mut lists, deadline)?;
            let is_whole = lists.len() == batch.len();
            all.append(&mut lists);
            if !is_whole {
                break;
            }
        }
        Ok(all)
    }

    /// Those of `numbers` that are legal, with their moves.
    fn read_ahead(&mut self, numbers: Vec<u64>, deadline: Instant) -> Replies<(u64, Vec<Move>)> {
        let positions = Vec::from_iter(numbers.into_iter().map(|number| vec![number]));
        let verdicts = self.legal(&positions, deadline)?;
        let legal = positions.into_iter().zip(verdicts).filter(|it| it.1).map(|it| it.0);
        let legal = Vec::from_iter(legal);
        let lists = self.legal_moves(&legal, deadline)?;
        Ok(legal.iter().map(|position| position[0]).zip(lists).collect())
    }

    /// Drops the moves that leave an illegal position, and the lists for which there was no time to tell.
    fn keep_legal(
        &mut self,
        lists: &mut Vec<Vec<Move>>,
        deadline: Instant,
    ) -> Result<(), RulesError> {
        let Some(known) = &mut self.legality else { return Ok(()) };
        if known.len() > MOST_REMEMBERED_POSITIONS {
            known.clear();
        }
        let (mut unknown, mut seen) = (Vec::new(), HashSet::new());
        let mut has_illegal = false;
        for part in lists.iter().flatten().flat_map(|it| &it.parts) {
            match known.get(part) {
                Some(is_legal) => has_illegal |= !is_legal,
                None if seen.insert(part) => unknown.push(part.clone()),
                None => {}
            }
        }
        // Moves that came just in time should still count.
        let replies = self.legal(&unknown, deadline.max(Instant::now() + PATIENCE))?;
        let are_all_legal =
            !has_illegal && replies.len() == unknown.len() && !replies.contains(&false);
        let is_cut_short = replies.len() < unknown.len();
        let known = self.legality.get_or_insert_default();
        known.extend(unknown.into_iter().zip(replies));
        if is_cut_short {
            let is_known = |it: &Move| it.parts.iter().all(|part| known.contains_key(part));
            lists.truncate(lists.iter().take_while(|moves| moves.iter().all(is_known)).count());
        }
        if !are_all_legal {
            for moves in lists {
                moves.retain(|it| it.parts.iter().all(|part| known[part]));
            }
        }
        Ok(())
    }
}

/// Starts a driver, and reads its greeting.
fn load(file: &LoneFile, driver: &Program, memory_limit: u64) -> Result<(Process, Vec<String>)> {
    let name = file.path.to_string_lossy();
    let mut process = Process::start(driver, &name, memory_limit)?;
    let (deadline, mut greeting) = (Instant::now() + LOADING_TIME, Vec::new());
    loop {
        match process.reply(deadline) {
            Ok(Some(line)) => greeting.push(String::from_utf8_lossy(line).into_owned()),
            Ok(None) => return Ok((process, greeting)),
            Err(Stop::Deadline) => bail!(
                "{name} was stopped, since it was still loading after {LOADING_TIME:?}; \
                 the code outside its functions must end"
            ),
            Err(Stop::OutOfReach(reason)) => bail!("{name} was stopped as it loaded: {reason}"),
            Err(Stop::Error(text)) => bail!("{name} failed as it loaded:\n{text}"),
        }
    }
}

impl Oracle for RulesFile {
    fn signature(&self) -> &Signature {
        &self.signature
    }

    fn shortfall(&self) -> Option<&str> {
        self.shortfall.as_deref()
    }

    fn legal(&mut self, positions: &[Vec<u64>], deadline: Instant) -> Replies<bool> {
        if self.legality.is_none() {
            return Ok(vec![true; positions.len()]);
        }
        self.ask("legal", positions, deadline, "a bool", |value, _| Ok(value.integer()? != 0))
    }

    fn moves(&mut self, positions: &[Vec<u64>], deadline: Instant) -> Replies<Vec<Move>> {
        if self.signature.shape != Shape::Numbers(1) {
            return self.legal_moves(positions, deadline);
        }
        if let Some(numbers) = self.ahead.worth_reading(positions) {
            // Play may never reach these, so a failure there is no fault of the rules.
            let lists = self.read_ahead(numbers, deadline.min(Instant::now() + PATIENCE));
            self.ahead.keep(lists.unwrap_or_default());
        }
        match self.ahead.take(positions) {
            Some(lists) => Ok(lists),
            None => self.legal_moves(positions, deadline),
        }
    }

    fn answers(&mut self, positions: &[Vec<u64>], deadline: Instant) -> Replies<Entry> {
        self.ask("answer", positions, deadline, ENTRY, |value, _| value.entry())
    }

    fn claims(&mut self, positions: &[Vec<u64>], deadline: Instant) -> Replies<Entry> {
        self.ask("claim", positions, deadline, ENTRY, |value, _| value.entry())
    }

    fn features(&mut self, positions: &[Vec<u64>], deadline: Instant) -> Replies<Vec<u64>> {
        let mut all = Vec::new();
        for batch in positions.chunks(BATCH) {
            let mut rows = vec![Vec::new(); batch.len()];
            for name in self.signature.features.clone() {
                let (function, asked) = (format!("{FEATURE_PREFIX}{name}"), &batch[..rows.len()]);
                let column =
                    self.ask(&function, asked, deadline, "a natural number", |it, _| it.natural())?;
                rows.truncate(column.len());
                rows.iter_mut().zip(column).for_each(|(row, value)| row.push(value));
            }
            let is_whole = rows.len() == batch.len();
            all.append(&mut rows);
            if !is_whole {
                break;
            }
        }
        Ok(all)
    }
}
