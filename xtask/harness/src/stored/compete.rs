//! cargo-compete's test suites, as the section "Test suite" of its README describes them.

use super::folder::files_under;
use super::{Cases, StoredCase, Text, yaml};
use crate::compare::{Tolerance, Unit};
use crate::execution::Program;
use crate::judge_program::{Convention, JudgeProgram};
use crate::terms::Terms;
use anyhow::{Context, Result, bail, ensure};
use glob::{MatchOptions, Pattern};
use std::path::{Path, PathBuf};
use std::time::Duration;
use yaml_rust2::Yaml;

/// A suite's checker finds in variables the files that testlib's gets as arguments.
const EXPORTS: &str = r#"export INPUT="$1" ACTUAL_OUTPUT="$2" EXPECTED_OUTPUT="$3""#;

pub(super) fn read(file: &Path) -> Result<Cases> {
    let suite = Suite { file, folder: file.parent().unwrap_or(Path::new("")) };
    suite.read(&yaml::read(file)?).with_context(|| format!("cannot read {}", file.display()))
}

struct Suite<'a> {
    file: &'a Path,
    folder: &'a Path,
}

impl Suite<'_> {
    fn read(&self, suite: &Yaml) -> Result<Cases> {
        require_keys(suite, &["type", "timelimit", "match", "cases", "extend"])?;
        let mut found = Cases { terms: self.terms(suite)?, ..Cases::default() };
        match suite["type"].as_str() {
            Some("Batch" | "Unsubmittable") => {}
            Some("Interactive") => {
                let cause = format!("the problem of {} is interactive", self.file.display());
                found.terms.needs_interactor = Some(cause);
            }
            _ => bail!("`type` must be Batch, Interactive or Unsubmittable"),
        }
        for (case, number) in list(suite, "cases")?.iter().zip(1..) {
            found.cases.push(self.case(case, number).with_context(|| format!("case {number}"))?);
        }
        for extension in list(suite, "extend")? {
            match extension["type"].as_str() {
                Some("Text") => self.add_files(extension, &mut found)?,
                Some("SystemTestCases") => {
                    let what = "its SystemTestCases, which are in cargo-compete's own cache";
                    found.skipped.push((self.file.to_owned(), Some(what)));
                }
                _ => bail!("the `type` under `extend` must be Text or SystemTestCases"),
            }
        }
        Ok(found)
    }

    fn case(&self, case: &Yaml, number: usize) -> Result<StoredCase> {
        require_keys(case, &["name", "in", "out", "timelimit", "match"])?;
        let name = yaml::scalar(&case["name"]).filter(|name| !name.is_empty());
        let answer = is_given(&case["out"]).then(|| text(case, "out")).transpose()?;
        Ok(StoredCase {
            name: name.unwrap_or(number.to_string()),
            input: Text::Given(text(case, "in")?.to_owned()),
            answers: Vec::from_iter(answer.map(|text| Text::Given(text.to_owned()))),
            terms: self.terms(case)?,
        })
    }

    /// An input and an answer belong together if their files have one stem.
    fn add_files(&self, extension: &Yaml, found: &mut Cases) -> Result<()> {
        require_keys(extension, &["type", "path", "in", "out", "timelimit", "match"])?;
        let folder: PathBuf = self.folder.join(text(extension, "path")?).components().collect();
        let files = files_under(&folder)?;
        let inputs = matching(text(extension, "in")?, &folder, &files)?;
        let answers = matching(text(extension, "out")?, &folder, &files)?;
        for input in &inputs {
            let own = answers.iter().filter(|answer| answer.file_stem() == input.file_stem());
            found.cases.push(StoredCase {
                name: input.file_stem().unwrap_or_default().display().to_string(),
                input: Text::File(input.clone()),
                answers: own.cloned().map(Text::File).collect(),
                terms: self.terms(extension)?,
            });
        }
        let has_input =
            |answer: &PathBuf| inputs.iter().any(|it| it.file_stem() == answer.file_stem());
        found.skipped.extend(answers.into_iter().filter(|it| !has_input(it)).map(|it| (it, None)));
        Ok(())
    }

    /// The `timelimit` and the `match` of a suite, a case or an extension.
    fn terms(&self, table: &Yaml) -> Result<Terms> {
        let mut terms = Terms::default();
        if is_given(&table["timelimit"]) {
            let limit = humantime::parse_duration(table["timelimit"].as_str().unwrap_or_default());
            terms.time_limit = Some(limit.context("`timelimit` must be such as `2s` or `500ms`")?);
        }
        let way = &table["match"];
        if !is_given(way) {
            return Ok(terms);
        }
        // So a case's own `match` takes nothing from its suite's.
        terms.tolerance = Some(Tolerance::AsText);
        match way.as_str() {
            Some("Exact") => terms.unit = Some(Unit::Bytes),
            Some("Lines") => terms.unit = Some(Unit::Lines),
            Some("SplitWhitespace") => terms.unit = Some(Unit::Tokens),
            _ if is_given(&way["Float"]) => {
                let float = &way["Float"];
                require_keys(float, &["absolute_error", "relative_error"])?;
                let (absolute, relative) =
                    (error(float, "absolute_error")?, error(float, "relative_error")?);
                terms.tolerance = Some(Tolerance::Within { absolute, relative });
                terms.unit = Some(Unit::Tokens);
            }
            _ if is_given(&way["Checker"]) => terms.checker = Some(self.checker(&way["Checker"])?),
            _ => bail!("`match` must be Exact, Lines, SplitWhitespace, Float or Checker"),
        }
        Ok(terms)
    }

    /// It runs in the package's folder, which holds `testcases/`.
    fn checker(&self, checker: &Yaml) -> Result<JudgeProgram> {
        ensure!(checker["shell"].as_str() == Some("Bash"), "a checker's `shell` must be Bash");
        let script = format!("{EXPORTS}\n{}", text(checker, "cmd")?);
        let program = Program {
            arguments: vec!["-c".to_owned(), script, "checker".to_owned()],
            folder: Some(self.folder.join("..")),
            ..Program::new("bash", Duration::MAX)
        };
        Ok(JudgeProgram::new(program, Convention::Testlib))
    }
}

/// As in a `.gitignore`, a glob with no `/` matches at any depth.
fn matching(glob: &str, folder: &Path, files: &[PathBuf]) -> Result<Vec<PathBuf>> {
    let depth = if glob.contains('/') { "" } else { "**/" };
    let pattern = Pattern::new(&format!("{depth}{}", glob.trim_start_matches('/')))
        .with_context(|| format!("bad glob `{glob}`"))?;
    let options = MatchOptions { require_literal_separator: true, ..MatchOptions::new() };
    let is_match = |file: &&PathBuf| {
        file.strip_prefix(folder).is_ok_and(|within| pattern.matches_path_with(within, options))
    };
    Ok(files.iter().filter(is_match).cloned().collect())
}

/// A misspelt key would drop a limit or an answer without a word.
fn require_keys(table: &Yaml, known: &[&str]) -> Result<()> {
    let keys = || known.join(", ");
    for key in table.as_hash().with_context(|| format!("expected the keys {}", keys()))?.keys() {
        let key = yaml::scalar(key).unwrap_or_default();
        ensure!(known.contains(&key.as_str()), "there is no key `{key}` here, only {}", keys());
    }
    Ok(())
}

fn is_given(value: &Yaml) -> bool {
    !value.is_badvalue() && !value.is_null()
}

/// A bare number is refused, since YAML would make `7` of `007`.
fn text<'a>(table: &'a Yaml, key: &str) -> Result<&'a str> {
    table[key].as_str().with_context(|| format!("`{key}` must be text, in quotes or after `|`"))
}

fn list<'a>(table: &'a Yaml, key: &str) -> Result<&'a [Yaml]> {
    match &table[key] {
        Yaml::Array(items) => Ok(items),
        other if is_given(other) => bail!("`{key}` must be a list"),
        _ => Ok(&[]),
    }
}

fn error(table: &Yaml, key: &str) -> Result<f64> {
    if !is_given(&table[key]) {
        return Ok(0.0);
    }
    let number = yaml::scalar(&table[key]).and_then(|text| text.parse::<f64>().ok());
    let number = number.filter(|number| number.is_finite() && *number >= 0.0);
    number.with_context(|| format!("`{key}` must be a number, such as 1e-6"))
}
