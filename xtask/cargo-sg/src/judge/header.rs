//! The comments that open a solution, where it keeps what is known of its problem.
//!
//! ```text
//! // https://codeforces.com/contest/1091/problem/H
//! // Time limit: 3000 ms
//! // Checker: check.py
//! ```

use crate::judge::flags::{kibibytes, tolerance};
use crate::judge::judges;
use crate::project::problem::{Compare, Metadata};
use crate::project::start::page::Page;
use anyhow::{Context, Result, bail};
use clap::ValueEnum;
use std::path::Path;

/// A key may be in any case, and have `-`, `_` or nothing for its space.
const KEYS: [&str; 9] = [
    "judge",
    "time limit",
    "memory limit",
    "interactive",
    "checker",
    "interactor",
    "compare",
    "ignore case",
    "tolerance",
];

/// What the header of `source` says takes the place of what `problem` had.
pub fn read(source: &Path, mut problem: Metadata) -> Result<Metadata> {
    // Whatever builds the file says better why it cannot be read.
    let bytes = std::fs::read(source).unwrap_or_default();
    let text = encoding_rs::UTF_8.decode(&bytes).0.replace("\r\n", "\n").replace('\r', "\n");
    let is_python = source.extension().is_some_and(|it| it.eq_ignore_ascii_case("py"));
    let mut stated_judge = None;
    for (line, number) in text.lines().map(str::trim).zip(1..).filter(|it| !it.0.is_empty()) {
        let Some(comment) = line.strip_prefix(if is_python { "#" } else { "//" }) else { break };
        let (key, value) = comment.split_once(':').unwrap_or_default();
        // Documentation is prose, and may hold a title from a web page.
        if comment.starts_with(['!', '/']) {
            continue;
        }
        let place = format!("{}:{number}", source.display());
        match (squeezed(key).as_str(), value.trim()) {
            ("http" | "https", _) => note_page(&mut problem, comment, Page::is_of_a_problem),
            ("url", url) => note_page(&mut problem, url, |_| true),
            ("judge", name) => {
                judges::warn_if_unknown(name, &place);
                stated_judge = Some(name.to_lowercase());
            }
            (key, value) => set(&mut problem, key, value)
                .with_context(|| format!("{place}: `{line}` is read as a setting"))?,
        }
    }
    Ok(Metadata { judge: stated_judge.unwrap_or(problem.judge), ..problem })
}

/// The first page of a known judge counts. Any other link is only a link.
fn note_page(problem: &mut Metadata, url: &str, counts: fn(&Page) -> bool) {
    if let Ok(page) = url.parse::<Page>()
        && problem.judge.is_empty()
        && counts(&page)
        && judges::ALL.iter().any(|judge| judge.name == page.judge())
    {
        (problem.judge, problem.url) = (page.judge(), page.url().to_owned());
    }
}

fn set(problem: &mut Metadata, key: &str, value: &str) -> Result<()> {
    // Codeforces's statements say `time limit per test`.
    match key.trim_end_matches("pertest") {
        "timelimit" => {
            let limit = humantime::parse_duration(&value.to_lowercase()).ok();
            let limit = limit.context("write a time such as `2 s` or `500 ms`")?;
            problem.time_limit_ms = Some(limit.as_millis().try_into()?);
        }
        "memorylimit" => problem.memory_limit_kb = Some(kibibytes(value)?),
        "interactive" => problem.interactive = yes_or_no(value)?,
        "checker" => problem.checker = Some(value.to_owned()),
        "interactor" => problem.interactor = Some(value.to_owned()),
        "compare" => {
            let unit = Compare::from_str(value, true).ok();
            problem.compare = Some(unit.context("write `lines` or `tokens`")?);
        }
        "ignorecase" => problem.ignore_case = Some(yes_or_no(value)?),
        "tolerance" => problem.tolerance = Some(tolerance(value)?),
        _ => {
            let is_meant = |known: &&str| strsim::damerau_levenshtein(&squeezed(known), key) == 1;
            // `Checked:` and `Compared:` are words of their own.
            if let Some(meant) = KEYS.into_iter().find(is_meant).filter(|_| !key.ends_with("ed")) {
                bail!("did you mean `{meant}`?");
            }
        }
    }
    Ok(())
}

fn squeezed(key: &str) -> String {
    key.to_lowercase().replace([' ', '\t', '-', '_'], "")
}

fn yes_or_no(value: &str) -> Result<bool> {
    match value.to_lowercase().as_str() {
        "yes" | "true" => Ok(true),
        "no" | "false" => Ok(false),
        _ => bail!("write `yes` or `no`"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn header(name: &str, text: &str) -> Result<Metadata> {
        let folder = tempfile::tempdir().unwrap();
        fs_err::write(folder.path().join(name), text).unwrap();
        read(&folder.path().join(name), Metadata::default())
    }

    #[test]
    fn limits_are_read_as_people_and_editors_write_them() {
        for (name, text) in [
            ("a.rs", "// Time limit: 1500 ms\n// Memory limit: 262144 KiB\n//! Time limit: 9 s"),
            (
                "a.cpp",
                "\u{FEFF}// Problem: A\r\n//Memory Limit: 256 MB\r\n\r\n//\tTIME_LIMIT:1500MS",
            ),
            (
                "a.py",
                "#!/usr/bin/python3\r# time limit per test: 1.5 seconds\r# memory-limit: 256 megabytes",
            ),
            (
                "a.rs",
                "//! Nim.\n// Time limit: 1s 500ms\n// Memory limit: 0.25 GB\nuse a;\n// Time limit: 9 s",
            ),
        ] {
            let problem = header(name, text).unwrap();
            assert_eq!(
                (problem.time_limit_ms, problem.memory_limit_kb),
                (Some(1500), Some(262_144))
            );
        }
    }

    #[test]
    fn only_the_page_of_a_problem_tells_the_judge() {
        for (text, judge) in [
            (
                "// https://codeforces.com/blog/entry/1\n// https://cses.fi/problemset/task/1730",
                "cses",
            ),
            ("// https://en.wikipedia.org/wiki/Nim\n// Checked: by hand", ""),
            ("// Judge: SPOJ", "spoj"),
            ("// URL: https://atcoder.jp/new/form", "atcoder"),
            ("// Judge: Luogu\n// https://cses.fi/problemset/task/1730", "luogu"),
        ] {
            assert_eq!(header("a.rs", text).unwrap().judge, judge, "{text}");
        }
    }

    #[test]
    fn a_slip_is_an_error_with_its_line() {
        for (line, advice) in [
            ("Time limt: 1 s", "did you mean `time limit`?"),
            ("Time limit: 1000", "such as `2 s`"),
            ("Memory limit: 256", "such as 256MB"),
            ("Tolerance: 6", "such as 1e-6"),
        ] {
            let error = header("a.rs", &format!("// Nim\n// {line}")).err().unwrap();
            let error = format!("{error:#}");
            assert!(error.contains("a.rs:2: ") && error.contains(advice), "{error}");
        }
    }
}
