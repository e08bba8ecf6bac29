//! Test cases, generated or stored.

use anyhow::{Context, Result};
use std::fmt::Display;
use std::io::Write;
use std::path::{Path, PathBuf};

/// An input and its right answer.
///
/// For a problem with many cases in one input, collect them into one:
///
/// ```
/// use sg_harness::Case;
///
/// let squares: Case = (1..=2).map(|n| Case::new(n, n * n)).collect();
/// assert_eq!(squares.opened_by(2).closed_by(0), Case::new("2\n1\n2\n0", "1\n4"));
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Case {
    pub(crate) input: Vec<u8>,
    pub(crate) answer: String,
}

impl Case {
    /// Each text gets a final newline if it lacks one.
    pub fn new(input: impl Display, answer: impl Display) -> Self {
        Self { input: as_lines(input).into_bytes(), answer: as_lines(answer) }
    }

    /// Puts a line, such as the number of cases, before the input.
    pub fn opened_by(mut self, line: impl Display) -> Self {
        self.input = [as_lines(line).as_bytes(), &self.input].concat();
        self
    }

    /// Puts a line, such as a closing `0`, after the input.
    pub fn closed_by(mut self, line: impl Display) -> Self {
        self.input.extend_from_slice(as_lines(line).as_bytes());
        self
    }
}

impl FromIterator<Case> for Case {
    fn from_iter<I: IntoIterator<Item = Case>>(cases: I) -> Self {
        let mut all = Self::default();
        for case in cases {
            all.input.extend_from_slice(&case.input);
            all.answer.push_str(&case.answer);
        }
        all
    }
}

fn as_lines(text: impl Display) -> String {
    let text = text.to_string();
    if text.ends_with('\n') { text } else { text + "\n" }
}

/// UTF-8, or the UTF-16 that a byte order mark announces, as PowerShell's `>` writes it.
pub(crate) fn decode(bytes: &[u8]) -> String {
    encoding_rs::UTF_8.decode(bytes).0.into_owned()
}

/// A `NAME.in` file with its `NAME.ans` or `NAME.out`.
#[derive(Clone, Debug)]
pub struct StoredCase {
    pub name: String,
    input: PathBuf,
    answer: PathBuf,
}

impl StoredCase {
    /// The cases in `folder`, by name. A missing folder has none.
    pub fn all_in(folder: &Path) -> Result<Vec<Self>> {
        if !folder.is_dir() {
            return Ok(Vec::new());
        }
        let mut files =
            fs_err::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect::<Result<Vec<_>>>()?;
        files.sort_by(|a, b| a.file_stem().cmp(&b.file_stem()));

        let mut cases = Vec::new();
        for namesakes in files.chunk_by(|a, b| a.file_stem() == b.file_stem()) {
            let with = |wanted| {
                namesakes
                    .iter()
                    .find(|file| file.extension().is_some_and(|it| it.eq_ignore_ascii_case(wanted)))
            };
            let name = namesakes[0].file_stem().unwrap_or_default().to_string_lossy();
            // Archives made on macOS hold a hidden `._NAME.in` beside each file.
            if let Some(input) = with("in").filter(|_| !name.starts_with('.')) {
                let missing =
                    || format!("{} has no {name}.ans or {name}.out beside it", input.display());
                let answer = with("ans").or(with("out")).with_context(missing)?;
                cases.push(Self {
                    name: name.to_string(),
                    input: input.clone(),
                    answer: answer.clone(),
                });
            }
        }
        Ok(cases)
    }

    /// Stores a case as `STEM-1`, or under the next free number. Returns the input's file, which is
    /// an old one if the same case is there already.
    pub fn add(folder: &Path, stem: &str, case: &Case) -> Result<PathBuf> {
        for stored in Self::all_in(folder)? {
            if stored.load()? == *case {
                return Ok(stored.input);
            }
        }
        fs_err::create_dir_all(folder)?;
        let is_free = |name: &PathBuf| {
            ["in", "ans", "out"].iter().all(|extension| !name.with_extension(extension).exists())
        };
        let mut names = (1..).map(|number| folder.join(format!("{stem}-{number}")));
        let name = names.find(is_free).context("no name is free")?;
        // The input comes last, because one without an answer is an error.
        for (extension, text) in [("ans", case.answer.as_bytes()), ("in", &case.input)] {
            fs_err::File::create_new(name.with_extension(extension))?.write_all(text)?;
        }
        Ok(name.with_extension("in"))
    }

    pub(crate) fn load(&self) -> Result<Case> {
        Ok(Case { input: fs_err::read(&self.input)?, answer: decode(&fs_err::read(&self.answer)?) })
    }
}
