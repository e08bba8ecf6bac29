//! What a Kattis package says of how it is judged, in the versions `legacy` to `2025-09` of
//! <https://www.kattis.com/problem-package-format/>.

use super::yaml;
use crate::compare::{Tolerance, Unit};
use crate::terms::Terms;

use anyhow::{Context, Result};
use std::path::Path;
use yaml_rust2::Yaml;

const METADATA: &str = "problem.yaml";
/// The files that give a group of cases its flags, each with the key, in the older and the newer format.
const GROUP_FLAGS: [(&str, &str); 2] =
    [("testdata.yaml", "output_validator_flags"), ("test_group.yaml", "output_validator_args")];

/// The terms of the cases in this folder. There are none unless it lies in a package.
pub(super) fn terms(folder: &Path) -> Result<Terms> {
    let folder = folder.canonicalize().unwrap_or_default();
    let Some(package) = folder.ancestors().find(|it| it.join(METADATA).is_file()) else {
        return Ok(Terms::default());
    };
    let file = package.join(METADATA);
    let metadata = yaml::read(&file)?;
    let traits = [words(&metadata["validation"]), words(&metadata["type"])].concat();
    let is = |wanted: &str| traits.iter().any(|it| it.eq_ignore_ascii_case(wanted));
    let cause = |what| format!("the problem of {} {what}", file.display());
    // Later versions have no `custom`: the validator's folder says it.
    let has_validator = is("custom") || package.join("output_validator").exists();
    let is_interactive = is("interactive") || is("multi-pass");

    let flags = [words(&metadata["validator_flags"]), group_flags(&folder, package)?].concat();
    let comparison =
        match folder.starts_with(package.join("data")) && !has_validator && !is_interactive {
            true => default_validator(&flags).with_context(|| cause("has a bad validator flag"))?,
            false => Terms::default(),
        };
    Ok(Terms {
        needs_checker: has_validator.then(|| cause("has its own validator")),
        needs_interactor: is_interactive.then(|| cause("is interactive")),
        validator_flags: Some(flags),
        ..comparison
    })
}

/// Those of the innermost group that has any.
fn group_flags(folder: &Path, package: &Path) -> Result<Vec<String>> {
    for group in folder.ancestors().take_while(|group| *group != package) {
        for (name, key) in GROUP_FLAGS.into_iter().filter(|it| group.join(it.0).is_file()) {
            let flags = &yaml::read(&group.join(name))?[key];
            if !flags.is_badvalue() {
                return Ok(words(flags));
            }
        }
    }
    Ok(Vec::new())
}

fn default_validator(flags: &[String]) -> Result<Terms> {
    let has = |flag: &str| flags.iter().any(|it| it == flag);
    let after = |flag: &str| {
        let place = flags.iter().rposition(|it| it == flag || it == "float_tolerance");
        place.map(|place| flags.get(place + 1).map_or("", String::as_str).parse()).transpose()
    };
    let tolerance = match (after("float_absolute_tolerance")?, after("float_relative_tolerance")?) {
        (None, None) => Tolerance::AsText,
        (absolute, relative) => Tolerance::Within {
            absolute: absolute.unwrap_or(0.0),
            relative: relative.unwrap_or(0.0),
        },
    };
    Ok(Terms {
        unit: Some(if has("space_change_sensitive") { Unit::Lines } else { Unit::Tokens }),
        ignore_case: Some(!has("case_sensitive")),
        tolerance: Some(tolerance),
        ..Terms::default()
    })
}

/// Those of a text, or of a list.
fn words(value: &Yaml) -> Vec<String> {
    match value {
        Yaml::Array(items) => items.iter().flat_map(words).collect(),
        _ => {
            yaml::scalar(value).unwrap_or_default().split_whitespace().map(str::to_owned).collect()
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn terms_of(files: &[(&str, &str)]) -> Result<Terms> {
        let package = tempfile::tempdir().unwrap();
        for (name, text) in [&[("data/secret/1.in", "")], files].concat() {
            let file = package.path().join(name);
            fs_err::create_dir_all(file.parent().unwrap()).unwrap();
            fs_err::write(file, text).unwrap();
        }
        terms(&package.path().join("data/secret"))
    }

    #[test]
    fn a_package_says_who_can_judge_it() {
        for (metadata, file, expected) in [
            ("", "statement/a", (false, false)),
            ("name: custom interactive\n# validation: custom", "statement/a", (false, false)),
            ("validation: default\ntype: scoring", "output_validators/a", (false, false)),
            ("validation: custom", "output_validators/a", (true, false)),
            ("\u{FEFF}validation: 'custom score'\r\n", "output_validators/a", (true, false)),
            ("problem_format_version: 2025-09", "output_validator/a", (true, false)),
            ("validation: custom score interactive", "output_validators/a", (true, true)),
            ("type: interactive", "output_validator/a", (true, true)),
            ("type:\n- scoring\n- multi-pass", "output_validator/a", (true, true)),
        ] {
            let terms = terms_of(&[(METADATA, metadata), (file, "")]).unwrap();
            let needs = (terms.needs_checker.is_some(), terms.needs_interactor.is_some());
            assert_eq!(needs, expected, "{metadata}");
        }
        assert!(terms_of(&[(METADATA, "type: [interactive")]).is_err());
    }

    #[test]
    fn the_flags_of_a_package_and_of_its_innermost_group_count() {
        let plain = terms_of(&[(METADATA, "name: Nim")]).unwrap();
        assert_eq!((plain.unit, plain.ignore_case), (Some(Unit::Tokens), Some(true)));
        let flagged = terms_of(&[
            (METADATA, "validator_flags: case_sensitive"),
            ("data/testdata.yaml", "output_validator_flags: space_change_sensitive"),
            (
                "data/secret/test_group.yaml",
                "output_validator_args: [float_relative_tolerance, 1e-4]",
            ),
        ])
        .unwrap();
        assert_eq!((flagged.unit, flagged.ignore_case), (Some(Unit::Tokens), Some(false)));
        assert_eq!(flagged.tolerance, Some(Tolerance::Within { absolute: 0.0, relative: 1e-4 }));
        assert!(terms_of(&[(METADATA, "validator_flags: float_tolerance")]).is_err());
    }
}
