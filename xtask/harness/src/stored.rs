//! Cases in files, as this project and other tools lay them out.

use crate::capture::Capture;
use crate::case::{Case, OpenCase};
use crate::compare::Comparison;
use crate::execution::Program;
use crate::referee::Referee;
use crate::verdict::Report;
use anyhow::{Context, Result, ensure};
use itertools::Itertools;
use std::collections::{BTreeMap, BTreeSet};
use std::io::Write;
use std::path::{Path, PathBuf};

/// The folders of a Kattis package's `data/`. Each may hold groups in folders of their own.
const KATTIS_FOLDERS: [&str; 2] = ["sample", "secret"];
/// How the names of its other folders start. Those test its validators, and not a solution.
const KATTIS_OTHER_FOLDERS: [&str; 2] = ["invalid_", "valid_output"];
/// What people and other tools call the files of a case.
const CASE_WORDS: [&str; 9] =
    ["in", "inp", "input", "ans", "answer", "out", "output", "exp", "expected"];

/// What a folder of cases holds. A missing folder holds nothing.
pub struct CaseFolder {
    pub cases: Vec<StoredCase>,
    /// The files that look like part of a case, but are in none.
    pub strays: Vec<PathBuf>,
}

/// An input file and its answer.
#[derive(Clone, Debug)]
pub struct StoredCase {
    pub name: String,
    input: PathBuf,
    /// There may be none. If there are several, they must agree.
    answers: Vec<PathBuf>,
}

#[derive(Clone, Copy, PartialEq)]
enum Role {
    Input,
    Answer,
}

impl CaseFolder {
    pub fn read(folder: &Path) -> Result<Self> {
        let (mut parts, mut strays) = (BTreeMap::<_, Vec<_>>::new(), Vec::new());
        for file in files_under(folder, &mut Vec::new())? {
            let within = file.strip_prefix(folder)?;
            match place_of(within) {
                Some((case, role)) => parts.entry(case).or_default().push((role, file)),
                None if looks_like_a_case(within) => strays.push(file),
                None => {}
            }
        }
        let mut cases = Vec::new();
        for ((_, name), files) in parts {
            let with = |role| files.iter().filter(move |it| it.0 == role).map(|it| it.1.clone());
            let mut inputs = with(Role::Input);
            let answers = with(Role::Answer).collect();
            match inputs.next() {
                Some(input) => cases.push(StoredCase { name, input, answers }),
                None => strays.extend(answers),
            }
            strays.extend(inputs);
        }
        strays.sort();
        Ok(Self { cases, strays })
    }
}

impl StoredCase {
    /// Stores a case as `STEM-1`, or under the next free number. Returns the input's file, which is
    /// an old one if the same case is there already.
    pub fn add(folder: &Path, stem: &str, input: &str, answer: Option<&str>) -> Result<PathBuf> {
        let case = Case::new(input, answer.unwrap_or_default());
        let holds = |file: &PathBuf, text: &[u8]| {
            let start = Capture::of_saved(file).and_then(|it| it.start(text.len() as u64 + 1));
            start.is_ok_and(|start| start == text)
        };
        for stored in CaseFolder::read(folder)?.cases {
            if holds(&stored.input, &case.input)
                && (answer.is_none()
                    || stored.answers.iter().any(|file| holds(file, case.answer.as_bytes())))
            {
                return Ok(stored.input);
            }
        }
        fs_err::create_dir_all(folder)?;
        let files = files_under(folder, &mut Vec::new())?;
        let places = files.iter().filter_map(|file| place_of(file.strip_prefix(folder).ok()?));
        let taken: BTreeSet<_> = places.map(|((_, name), _)| name).collect();
        let mut names = (1..).map(|number| format!("{stem}-{number}"));
        let name = folder.join(names.find(|it| !taken.contains(it)).context("no name is free")?);
        let create = |extension| fs_err::File::create_new(name.with_extension(extension));
        if answer.is_some() {
            create("ans")?.write_all(case.answer.as_bytes())?;
        }
        create("in")?.write_all(&case.input)?;
        Ok(name.with_extension("in"))
    }

    /// The report, and what the solution printed.
    pub(crate) fn judge(&self, referee: Referee, solution: &Program) -> Result<(Report, Capture)> {
        let input = Capture::of_saved(&self.input)?;
        let Some((first, others)) = self.answers.split_first() else {
            return referee.run_unjudged(solution, &self.name, input);
        };
        let answer = Capture::of_saved(first)?;
        for other in others {
            ensure!(
                Comparison::default().objection(&Capture::of_saved(other)?, &answer)?.is_none(),
                "{} and {} differ; delete the one that is not the answer",
                first.display(),
                other.display()
            );
        }
        referee.judge(solution, &self.name, &OpenCase { input, answer })
    }
}

/// The case that a file of the folder belongs to, and as what. A case is known by its name, and by
/// whether it lies in `in/` and `out/`.
fn place_of(file: &Path) -> Option<((bool, String), Role)> {
    let spell = |path: &Path| path.iter().map(|part| part.display()).join("/");
    let folder = file.parent()?;
    for (twin, role) in [("in", Role::Input), ("out", Role::Answer)] {
        if folder.as_os_str().eq_ignore_ascii_case(twin) {
            return Some(((true, spell(file.file_stem()?.as_ref())), role));
        }
    }
    if folder != "" && !KATTIS_FOLDERS.iter().any(|name| folder.starts_with(name)) {
        return None;
    }
    // Notepad adds it to the name that was typed.
    let file = if extension(file) == "txt" { &file.with_extension("") } else { file };
    let role = match extension(file).as_str() {
        "in" => Role::Input,
        "ans" | "out" => Role::Answer,
        _ => return None,
    };
    Some(((false, spell(&file.with_extension(""))), role))
}

/// Such as `old/1.in`, `input2.txt` or Polygon's `01.a`, but not `input.rs`.
fn looks_like_a_case(file: &Path) -> bool {
    let has_a_word = |text: &str| {
        text.split(|mark: char| !mark.is_alphabetic()).any(|word| CASE_WORDS.contains(&word))
    };
    match extension(file).trim_matches(char::is_numeric) {
        "" | "txt" | "dat" => has_a_word(&file.to_string_lossy().to_lowercase()),
        "a" => true,
        other => has_a_word(other),
    }
}

fn extension(file: &Path) -> String {
    file.extension().unwrap_or_default().to_string_lossy().to_lowercase()
}

/// In order, at any depth. `around` holds the folders on the way here, to end a loop of links.
fn files_under(folder: &Path, around: &mut Vec<PathBuf>) -> Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    let real = folder.canonicalize().unwrap_or_default();
    if !real.is_dir() || around.contains(&real) {
        return Ok(files);
    }
    around.push(real);
    for entry in fs_err::read_dir(folder)? {
        let path = entry?.path();
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        // Archives made on macOS hold a `._NAME.in` beside each file.
        if name.starts_with('.') {
            continue;
        }
        // The tag marks a build folder, such as Cargo's.
        let holds_no_case = || {
            path.join("CACHEDIR.TAG").exists()
                || (around.len() == 1 && KATTIS_OTHER_FOLDERS.iter().any(|it| name.starts_with(it)))
        };
        if !path.is_dir() {
            files.push(path);
        } else if !holds_no_case() {
            files.extend(files_under(&path, around)?);
        }
    }
    around.pop();
    files.sort();
    Ok(files)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn folder_with(files: &str) -> tempfile::TempDir {
        let folder = tempfile::tempdir().unwrap();
        for file in files.split_whitespace().map(|name| folder.path().join(name)) {
            fs_err::create_dir_all(file.parent().unwrap()).unwrap();
            fs_err::write(file, "0\n").unwrap();
        }
        folder
    }

    #[test]
    fn each_file_of_a_case_is_run_or_named() {
        let run = "a.in a.ans a.out B.v2.IN.txt B.v2.ans.TXT lone.in secret/x/y/z.in secret/x/y/z.ans \
                   in/a.txt out/a.dat";
        let strays =
            "01.a a.in.txt in/deep/1.txt input2.txt old/1.in old/1.out orphan.ans out/b.txt";
        let others = "._a.in SOURCE.txt main.txt input.rs snapshots/case-in.snap invalid_input/1.in \
                      target/CACHEDIR.TAG target/out/1.in";
        let folder = folder_with(&[run, strays, others].join(" "));
        #[cfg(unix)]
        std::os::unix::fs::symlink("..", folder.path().join("secret/x/loop")).unwrap();

        let found = CaseFolder::read(folder.path()).unwrap();
        let cases = found.cases.iter().map(|it| (it.name.as_str(), it.answers.len())).collect_vec();
        assert_eq!(cases, [("B.v2", 1), ("a", 2), ("lone", 0), ("secret/x/y/z", 1), ("a", 1)]);
        assert_eq!(found.strays, strays.split(' ').map(|it| folder.path().join(it)).collect_vec());
    }

    #[test]
    fn a_case_is_added_once_under_a_free_name() {
        let folder = folder_with("new-1.out new-2.in.txt");
        for (input, answer, file) in [
            ("5", None, "new-3.in"),
            ("5", None, "new-3.in"),
            ("5", Some("6"), "new-4.in"),
            ("5", Some("6"), "new-4.in"),
        ] {
            let added = StoredCase::add(folder.path(), "new", input, answer).unwrap();
            assert_eq!(added, folder.path().join(file));
        }
        assert!(!folder.path().join("new-3.ans").exists());
    }
}
