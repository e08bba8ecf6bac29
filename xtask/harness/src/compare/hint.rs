//! Which flags would accept an output that is nearly the answer.

use super::{Comparison, Tolerance, Unit};
use crate::capture::Capture;
use itertools::Itertools;
use std::io;

/// The errors that problems usually allow, from the strictest.
const TOLERANCES: [f64; 5] = [1e-9, 1e-6, 1e-4, 1e-3, 1e-2];

impl Comparison {
    /// For an output that this comparison rejects. It is empty if no flag would help.
    pub(crate) fn hint(self, output: &Capture, answer: &Capture) -> io::Result<String> {
        let passes = |way: Self| way.objection(output, answer).map(|it| it.is_none());
        let widest = Tolerance::either(TOLERANCES[TOLERANCES.len() - 1]);
        let mut way = Self { unit: Unit::Tokens, ignore_case: true, tolerance: widest };
        if !passes(way)? {
            return Ok(String::new());
        }

        // Each liberty is taken back as far as the output still passes.
        let (mut causes, mut flags) = (Vec::new(), Vec::new());
        if passes(Self { unit: self.unit, ..way })? {
            way.unit = self.unit;
        } else {
            let by_lines = passes(Self { unit: Unit::Lines, ..way })?;
            causes.push("spacing");
            flags.push(format!("--compare {}", if by_lines { "lines" } else { "tokens" }));
        }
        if !passes(Self { ignore_case: self.ignore_case, ..way })? {
            causes.push("letter case");
            flags.push("--ignore-case".to_owned());
        }
        if !passes(Self { tolerance: self.tolerance, ..way })? {
            for error in TOLERANCES {
                if passes(Self { tolerance: Tolerance::either(error), ..way })? {
                    causes.push("decimals");
                    flags.push(format!("--tolerance {error:e}"));
                    break;
                }
            }
        }
        let (causes, flags) = (causes.iter().join(" and "), flags.join(" "));
        Ok(format!("hint: it differs only in {causes}; if the problem allows that, pass {flags}"))
    }
}
