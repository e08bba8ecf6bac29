//! A program that the user names: a binary of the project, or else a command line.

use crate::judge::build::{self, BuildRequest};
use crate::judge::conditions::Conditions;
use crate::judge::flags::Flags;
use crate::project::binary::Binary;
use crate::project::problem::Problem;
use crate::project::target::TempExecutable;
use crate::project::workspace::{Workspace, is_rust_file};
use anyhow::{Context, Result, anyhow, bail};
use itertools::Itertools;
use sg_harness::driver::Program;
use std::path::{Path, PathBuf};

pub struct Runnable<'a> {
    pub name: String,
    kind: Kind<'a>,
    pub conditions: Conditions,
    pub checks_overflow: bool,
}

enum Kind<'a> {
    Binary(Binary<'a>),
    Command { executable: PathBuf, arguments: Vec<String> },
}

/// It can run for as long as this is kept.
pub struct Ready {
    pub program: Program,
    _copy: Option<TempExecutable>,
}

impl<'a> Runnable<'a> {
    pub fn binary(binary: Binary<'a>, flags: &Flags) -> Result<Self> {
        Ok(Self::new(binary.name(), Kind::Binary(binary), Conditions::of(binary, flags)?))
    }

    pub fn named(workspace: &'a Workspace, line: &str, flags: &Flags) -> Result<Self> {
        match Binary::find(workspace, line)? {
            Some(binary) => Self::binary(binary, flags),
            None => Self::command(workspace, line, flags),
        }
    }

    /// The line is split as a POSIX shell would split it, but no shell runs it.
    pub fn command(workspace: &Workspace, line: &str, flags: &Flags) -> Result<Self> {
        let words = words_of(line)?;
        let (first, arguments) = words.split_first().context("a program's name is empty")?;
        if let Some(word) = arguments.iter().find(|it| ["|", "<", ">", "&&"].contains(&it.as_str()))
        {
            bail!("no shell runs `{line}`, so `{word}` means nothing; use `sh -c '...'`");
        }
        let Ok(executable) = which::which(first) else {
            return Err(no_such_program(workspace, first, arguments));
        };
        let kind = Kind::Command { executable, arguments: arguments.to_vec() };
        Ok(Self::new(line, kind, Conditions::of_command(workspace, flags)?))
    }

    fn new(name: &str, kind: Kind<'a>, conditions: Conditions) -> Self {
        Self { name: name.to_owned(), kind, conditions, checks_overflow: false }
    }

    pub fn as_binary(&self) -> Option<Binary<'a>> {
        match self.kind {
            Kind::Binary(binary) => Some(binary),
            Kind::Command { .. } => None,
        }
    }

    /// The problem whose `tests/judge.rs` is about this program.
    pub fn judged_problem(&self) -> Option<Problem<'a>> {
        self.as_binary().filter(Binary::has_judge).map(|binary| binary.problem)
    }

    /// Builds those that are binaries, together. One that does not compile stops no other.
    pub fn prepare(all: &[&Self]) -> Result<Vec<Result<Ready>>> {
        let requests = all.iter().filter_map(|runnable| runnable.build_request()).collect_vec();
        let mut copies = build::solutions(&requests)?.into_iter();
        Ok(all.iter().map(|runnable| runnable.ready(&mut copies)).collect())
    }

    fn build_request(&self) -> Option<BuildRequest<'_>> {
        let Self { conditions, checks_overflow, .. } = self;
        Some(BuildRequest {
            binary: self.as_binary()?,
            conditions,
            checks_overflow: *checks_overflow,
        })
    }

    fn ready(&self, copies: &mut impl Iterator<Item = Option<TempExecutable>>) -> Result<Ready> {
        if let Kind::Command { executable, arguments } = &self.kind {
            let arguments = arguments.clone();
            let program = Program { arguments, ..self.conditions.program(executable)? };
            return Ok(Ready { program, _copy: None });
        }
        let copy =
            copies.next().flatten().with_context(|| format!("{} does not compile", self.name))?;
        Ok(Ready { program: self.conditions.program(copy.path())?, _copy: Some(copy) })
    }
}

fn no_such_program(workspace: &Workspace, name: &str, arguments: &[String]) -> anyhow::Error {
    if is_rust_file(name) {
        Binary::unknown(workspace, name)
    } else if Path::new(name).is_file() {
        anyhow!("{name} is no command; name what runs it, as in \"python3 {name}\" or \"./{name}\"")
    } else if arguments.is_empty() {
        Binary::unknown(workspace, name)
    } else {
        anyhow!("there is no command `{name}`")
    }
}

/// Splits a command line as a POSIX shell would, but on Windows a backslash is part of a path.
pub fn words_of(line: &str) -> Result<Vec<String>> {
    let escaped = if cfg!(windows) { line.replace('\\', r"\\") } else { line.to_owned() };
    shell_words::split(&escaped).with_context(|| format!("cannot read `{line}`"))
}
