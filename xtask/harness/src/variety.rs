//! Guards against a generator whose cases all have the same answer, as random Nim nearly does.

use anyhow::{Result, ensure};
use itertools::Itertools;

/// What the answers to a generator's cases must contain, taken together.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub enum Variety {
    /// Each of these texts, such as the two winners, makes up at least a tenth of their occurrences.
    /// A line that is exactly one of them counts for that one alone.
    Each(&'static [&'static str]),
    /// At least this many different lines.
    Distinct(usize),
}

impl Variety {
    pub(crate) fn require_of(self, answers: &str) -> Result<()> {
        match self {
            Self::Each(texts) => {
                let in_line = |line: &str, text: &str| match texts.contains(&line) {
                    true => usize::from(line == text),
                    false => line.matches(text).count(),
                };
                let counts = texts
                    .iter()
                    .map(|text| answers.lines().map(|line| in_line(line, text)).sum())
                    .collect_vec();
                ensure!(counts.iter().any(|&count| count > 0), "no answer has any of {texts:?}");
                let least_allowed = counts.iter().sum::<usize>().div_ceil(10).max(1);
                let balanced = counts.iter().all(|&count: &usize| count >= least_allowed);
                ensure!(balanced, "the generator is one-sided: {texts:?} occur {counts:?} times");
            }
            Self::Distinct(least) => {
                let distinct = answers.lines().unique().count();
                ensure!(
                    distinct >= least,
                    "the generator is one-sided: it needs {least} different answers, and has {distinct}"
                );
            }
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::Variety;

    #[test]
    fn one_sided_answers_are_refused() {
        let accepts = |variety: Variety, answers: &str| variety.require_of(answers).is_ok();
        assert!(accepts(Variety::Each(&["W", "L"]), "WWWWW\nWWWWL\n"));
        assert!(!accepts(Variety::Each(&["W", "L"]), "WWWWWW\nWWWWL\n"));
        assert!(!accepts(Variety::Each(&["W", "L"]), "neither\n"));
        assert!(!accepts(Variety::Each(&["1", "-1"]), "-1\n-1\n"));
        assert!(accepts(Variety::Distinct(2), "1\n2\n1\n"));
        assert!(!accepts(Variety::Distinct(3), "1\n2\n1\n"));
    }
}
