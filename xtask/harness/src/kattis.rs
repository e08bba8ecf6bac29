//! What a Kattis package says of how it is judged, in the versions `legacy` to `2025-09` of
//! <https://www.kattis.com/problem-package-format/>.

use crate::case::decode;
use crate::referee::Referee;
use anyhow::{Context, Result, bail};
use std::path::Path;
use yaml_rust2::{Yaml, YamlLoader};

const METADATA: &str = "problem.yaml";

/// Fails if the cases belong to a package that `referee` cannot judge. The answers of such a
/// package are notes for its own validator, and are often empty.
pub(crate) fn require_fit(referee: Referee, cases: &Path) -> Result<()> {
    let cases = cases.canonicalize().unwrap_or_default();
    let Some(package) = cases.ancestors().find(|folder| folder.join(METADATA).is_file()) else {
        return Ok(());
    };
    let file = package.join(METADATA);
    let documents = YamlLoader::load_from_str(&decode(&fs_err::read(&file)?))
        .with_context(|| format!("cannot read {}", file.display()))?;
    let metadata = documents.first().unwrap_or(&Yaml::Null);

    let traits = [words(&metadata["validation"]), words(&metadata["type"])].concat();
    let is = |wanted: &str| traits.iter().any(|it| it.eq_ignore_ascii_case(wanted));
    // Later versions have no `custom`: the validator's folder says it.
    let has_validator = is("custom") || package.join("output_validator").exists();
    let (cause, part, call) = match referee {
        Referee::Lines(_) | Referee::Check(_) if is("interactive") || is("multi-pass") => {
            ("is interactive", "an interactor", "interactive")
        }
        Referee::Lines(_) if has_validator => ("has its own validator", "a checker", "check"),
        _ => return Ok(()),
    };
    bail!(
        "the problem of {} {cause}, so its answers cannot be compared; it needs {part}: \
         call `{call}` in a problem crate's tests/judge.rs",
        file.display()
    )
}

/// Those of a text, or of a list of texts.
fn words(value: &Yaml) -> Vec<&str> {
    match value {
        Yaml::String(text) => text.split_whitespace().collect(),
        Yaml::Array(items) => items.iter().flat_map(words).collect(),
        _ => Vec::new(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_package_takes_only_a_referee_that_can_judge_it() {
        let referees = [
            Referee::Lines(Default::default()),
            Referee::Check(|_, _, _| Ok(())),
            Referee::Play(|_, _, _| Ok(())),
        ];
        let [any, own, play] = [[true; 3], [false, true, true], [false, false, true]];
        for (metadata, folder, expected) in [
            ("", "statement", any),
            ("name: custom interactive\n# validation: custom", "statement", any),
            ("validation: default\ntype: scoring", "output_validators", any),
            ("validation: custom", "output_validators", own),
            ("\u{FEFF}validation: 'custom score'\r\n", "output_validators", own),
            ("problem_format_version: 2025-09", "output_validator", own),
            ("validation: custom score interactive", "output_validators", play),
            ("type: interactive", "output_validator", play),
            ("type:\n- scoring\n- multi-pass", "output_validator", play),
            ("type: [interactive", "statement", [false; 3]),
        ] {
            let package = tempfile::tempdir().unwrap();
            let cases = package.path().join("data/secret");
            fs_err::create_dir_all(&cases).unwrap();
            fs_err::create_dir(package.path().join(folder)).unwrap();
            fs_err::write(package.path().join(METADATA), metadata).unwrap();
            assert_eq!(referees.map(|it| require_fit(it, &cases).is_ok()), expected, "{metadata}");
        }
    }
}
