//! The tests of how a solution takes input that is oddly saved, or bad.

use super::{TIMEOUT, accepted, damage, on_input, snapshot};
use crate::case::decode;
use crate::execution::{Ending, Execution, Program};
use crate::judge::{Judge, Stress};
use crate::unfinished::require_finished;
use anyhow::{Context, Result, ensure};
use fastrand::Rng;
use std::path::Path;

const DAMAGE_SEEDS: u64 = 100;

/// For the runs that have no answer to measure by. Their inputs are small.
const OUTPUT_LIMIT: u64 = 16 << 20;
const LONGEST_REFUSAL: usize = 300;

pub(super) fn refusal(judge: &Judge, name: &str, input: &[u8]) -> Result<()> {
    let output = execute(&judge.executable, input)?;
    require_refusal(&output)?;
    let transcript = format!("{}[stderr] {}", decode(&output.stdout), decode(&output.stderr));
    snapshot(judge, &format!("refuses-{name}"), &transcript);
    Ok(())
}

pub(super) fn ignores_layout(judge: &Judge, stress: Stress) -> Result<()> {
    let clean = stress.case(4);
    let input = decode(&clean.input);
    let output = accepted(judge, "clean", &clean.open()?)?.start(u64::MAX)?;
    for (name, spelling) in damage::other_layouts(&input) {
        let run = execute(&judge.executable, spelling.as_bytes())?;
        let is_alike = run.ending == Ending::Success && run.stdout == output;
        ensure!(is_alike, "the layout `{name}` gives {}", describe(&run));
    }
    let run = execute(&judge.executable, &damage::as_utf_16(&input))?;
    require_refusal(&run)?;
    ensure!(decode(&run.stderr).contains("UTF-16"), "UTF-16 is not named: {}", describe(&run));
    Ok(())
}

pub(super) fn survives_damage(judge: &Judge, stress: Stress) -> Result<()> {
    for seed in 0..DAMAGE_SEEDS {
        let input = damaged_input(stress, seed);
        let run = execute(&judge.executable, &input)?;
        if run.ending != Ending::Success {
            require_refusal(&run).with_context(|| on_input(&input))?;
        }
    }
    Ok(())
}

pub(super) fn behaves_like(original: &Path, judge: &Judge, stress: Stress) -> Result<()> {
    for input in (0..DAMAGE_SEEDS).map(|seed| damaged_input(stress, seed)) {
        let (expected, found) = (execute(original, &input)?, execute(&judge.executable, &input)?);
        ensure!(
            found.ending == expected.ending && found.stdout == expected.stdout,
            "{} {}, not {}",
            on_input(&input),
            describe(&found),
            describe(&expected)
        );
    }
    Ok(())
}

fn damaged_input(stress: Stress, seed: u64) -> Vec<u8> {
    let mut rng = Rng::with_seed(seed);
    damage::damaged(&(stress.generate)(&mut rng, 3), &mut rng).into_bytes()
}

fn execute(executable: &Path, input: &[u8]) -> Result<Execution> {
    let program = Program { output_limit: OUTPUT_LIMIT, ..Program::new(executable, TIMEOUT) };
    let run = program.run(input)?;
    require_finished(&decode(&run.stderr))?;
    Ok(run)
}

fn require_refusal(run: &Execution) -> Result<()> {
    let message = decode(&run.stderr);
    let is_one_short_line = message.starts_with("line ")
        && message.len() <= LONGEST_REFUSAL
        && message.find('\n') == Some(message.len() - 1);
    ensure!(
        matches!(run.ending, Ending::Failure { code: Some(1), .. }) && is_one_short_line,
        "not a refusal, with status 1 and one short line on stderr: {}",
        describe(run)
    );
    Ok(())
}

fn describe(Execution { ending, stdout, stderr, .. }: &Execution) -> String {
    format!("{ending:?}\n[stdout] {:.1000}\n[stderr] {:.1000}", decode(stdout), decode(stderr))
}
