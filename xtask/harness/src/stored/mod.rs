//! Cases in files, as this project and other tools lay them out.

mod compete;
mod folder;
mod kattis;
mod yaml;

use crate::capture::Capture;
use crate::case::{Case, OpenCase};
use crate::compare::Comparison;
use crate::execution::Program;
use crate::referee::{Judged, Referee};
use crate::terms::{Judging, Terms};
use crate::verdict::Verdict;
use anyhow::{Context, Result, ensure};
use itertools::Itertools;
use std::collections::BTreeSet;
use std::fmt::{self, Display};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

/// The most that is shown of a stream, when all of it is asked for.
const MOST_BYTES_SHOWN: u64 = 16 << 20;

/// What the places of a problem's cases hold. A missing place holds nothing.
#[derive(Default)]
pub struct Cases {
    pub cases: Vec<StoredCase>,
    /// What looks like a case and will not run: a file, and the part of it if not all.
    pub skipped: Vec<(PathBuf, Option<&'static str>)>,
    /// What the files say of the whole problem.
    pub terms: Terms,
}

/// An input and its answer.
#[derive(Clone, Debug)]
pub struct StoredCase {
    pub name: String,
    input: Text,
    /// There may be none. If there are several, they must agree.
    answers: Vec<Text>,
    terms: Terms,
}

#[derive(Clone, Debug)]
enum Text {
    File(PathBuf),
    Given(String),
}

impl Cases {
    /// Each place is a folder, or a suite of cargo-compete. A file that a suite names runs only there.
    pub fn read(places: &[impl AsRef<Path>]) -> Result<Self> {
        let mut all = Self::default();
        for place in places.iter().map(AsRef::as_ref).sorted_by_key(|place| !place.is_file()) {
            let found = if place.is_file() { compete::read(place)? } else { folder::read(place)? };
            let used: BTreeSet<_> = all.cases.iter().flat_map(StoredCase::files).collect();
            let is_new = |case: &StoredCase| !case.input.file().is_some_and(|it| used.contains(it));
            all.cases.extend(found.cases.into_iter().filter(is_new));
            all.skipped.extend(found.skipped.into_iter().filter(|it| !used.contains(&it.0)));
            all.terms = all.terms.or(&found.terms);
        }
        all.skipped = all.skipped.into_iter().unique().collect();
        for case in &mut all.cases {
            case.terms = case.terms.or(&all.terms);
        }
        Ok(all)
    }

    /// The cases of this name, which may lack its folders or have its file's ending.
    pub(crate) fn named(&self, name: &str) -> Result<Vec<StoredCase>> {
        let is_named = |case: &&StoredCase| {
            Path::new(&case.name).ends_with(name)
                || case.input.file().is_some_and(|it| it.ends_with(name))
        };
        let found = self.cases.iter().filter(is_named).cloned().collect_vec();
        let names = self.cases.iter().map(|case| &case.name);
        ensure!(
            !found.is_empty(),
            "there is no case `{name}`, only {:.400}",
            names.clone().join(", ")
        );
        Ok(found)
    }
}

impl StoredCase {
    /// Stores a case as `STEM-1`, or under the next free number. Returns the input's file, which is
    /// an old one if the same case is there already.
    pub fn add(folder: &Path, stem: &str, input: &str, answer: Option<&str>) -> Result<PathBuf> {
        let case = Case::new(input, answer.unwrap_or_default());
        let holds = |stored: &Text, text: &[u8]| {
            let start = stored.open().and_then(|it| it.start(text.len() as u64 + 1));
            start.is_ok_and(|start| start == text)
        };
        for stored in folder::read(folder)?.cases {
            if let Some(file) = stored.input.file()
                && holds(&stored.input, &case.input)
                && (answer.is_none()
                    || stored.answers.iter().any(|it| holds(it, case.answer.as_bytes())))
            {
                return Ok(file.to_owned());
            }
        }
        fs_err::create_dir_all(folder)?;
        let taken = folder::names_in(folder)?;
        let mut names = (1..).map(|number| format!("{stem}-{number}"));
        let name = folder.join(names.find(|it| !taken.contains(it)).context("no name is free")?);
        let create = |extension| fs_err::File::create_new(name.with_extension(extension));
        if answer.is_some() {
            create("ans")?.write_all(case.answer.as_bytes())?;
        }
        create("in")?.write_all(&case.input)?;
        Ok(name.with_extension("in"))
    }

    /// The report shows what explains a failure; or, with `shows_all`, all that the solution printed.
    pub(crate) fn judge(
        &self,
        judging: &Judging,
        own: &Referee,
        solution: &Program,
        shows_all: bool,
    ) -> Result<Judged> {
        let (referee, solution) = judging.settle(own, solution, &self.terms)?;
        let case = self.open()?;
        let mut judged = referee.judge(&solution, &self.name, &case)?;
        let Judged { report, output, stderr } = &mut judged;
        if shows_all || report.failed() {
            report.input = case.input.first_lines()?;
        }
        // A diff or a dialogue shows the output already.
        let is_shown = referee.is_interactive()
            || (report.verdict == Verdict::WrongAnswer && matches!(referee, Referee::Compare(_)));
        if shows_all {
            report.output = output.shown(MOST_BYTES_SHOWN)?;
            report.stderr = stderr.shown(MOST_BYTES_SHOWN)?;
        } else if !report.accepted() && !is_shown {
            report.output = output.first_lines()?;
        }
        Ok(judged)
    }

    fn open(&self) -> Result<OpenCase> {
        for (first, other) in self.answers.iter().tuple_windows() {
            ensure!(
                Comparison::default().objection(&other.open()?, &first.open()?)?.is_none(),
                "{first} and {other} differ; delete the one that is not the answer"
            );
        }
        let answer = self.answers.first().map(Text::open).transpose()?;
        Ok(OpenCase { input: self.input.open()?, answer })
    }

    fn files(&self) -> Vec<PathBuf> {
        let texts = self.answers.iter().chain([&self.input]);
        texts.filter_map(Text::file).map(Path::to_owned).collect()
    }
}

impl Text {
    fn open(&self) -> io::Result<Capture> {
        match self {
            Self::File(file) => Capture::of_saved(file),
            Self::Given(text) => Capture::of(text),
        }
    }

    fn file(&self) -> Option<&Path> {
        match self {
            Self::File(file) => Some(file),
            Self::Given(_) => None,
        }
    }
}

impl Display for Text {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::File(file) => file.display().fmt(formatter),
            Self::Given(text) => text.fmt(formatter),
        }
    }
}
