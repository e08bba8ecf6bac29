//! A folder of cases.

use super::{Cases, StoredCase, Text, kattis};
use anyhow::Result;
use itertools::Itertools;
use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

/// The folders of a Kattis package's `data/`. Each may hold groups in folders of their own.
const KATTIS_FOLDERS: [&str; 2] = ["sample", "secret"];
/// How the names of its other folders start. Those test its validators, and not a solution.
const KATTIS_OTHER_FOLDERS: [&str; 2] = ["invalid_", "valid_output"];
/// What people and other tools call the files of a case.
const CASE_WORDS: [&str; 9] =
    ["in", "inp", "input", "ans", "answer", "out", "output", "exp", "expected"];

#[derive(Clone, Copy, PartialEq)]
enum Role {
    Input,
    Answer,
}

pub(super) fn read(folder: &Path) -> Result<Cases> {
    let (mut parts, mut strays) = (BTreeMap::<_, Vec<_>>::new(), Vec::new());
    for file in files_under(folder)? {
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
        let (mut inputs, answers) = (with(Role::Input), with(Role::Answer));
        match inputs.next() {
            Some(input) => cases.push(StoredCase {
                name,
                terms: kattis::terms(input.parent().unwrap_or(folder))?,
                input: Text::File(input),
                answers: answers.map(Text::File).collect(),
            }),
            None => strays.extend(answers),
        }
        strays.extend(inputs);
    }
    let skipped = strays.into_iter().sorted().map(|file| (file, None)).collect();
    Ok(Cases { cases, skipped, terms: kattis::terms(folder)? })
}

/// Those of its cases, and of its answers that have no input.
pub(super) fn names_in(folder: &Path) -> Result<BTreeSet<String>> {
    let files = files_under(folder)?;
    let places = files.iter().filter_map(|file| place_of(file.strip_prefix(folder).ok()?));
    Ok(places.map(|((_, name), _)| name).collect())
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

/// In order, at any depth.
pub(super) fn files_under(folder: &Path) -> Result<Vec<PathBuf>> {
    walk(folder, &mut Vec::new())
}

/// `around` holds the folders on the way here, to end a loop of links.
fn walk(folder: &Path, around: &mut Vec<PathBuf>) -> Result<Vec<PathBuf>> {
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
            files.extend(walk(&path, around)?);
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

        let found = read(folder.path()).unwrap();
        let cases = found.cases.iter().map(|it| (it.name.as_str(), it.answers.len())).collect_vec();
        assert_eq!(cases, [("B.v2", 1), ("a", 2), ("lone", 0), ("secret/x/y/z", 1), ("a", 1)]);
        let strays = strays.split(' ').map(|it| (folder.path().join(it), None));
        assert_eq!(found.skipped, strays.collect_vec());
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
