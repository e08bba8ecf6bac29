//! A finding as the user reads it. Texts are not indented, so that they can be copied.

use itertools::Itertools;
use sg_harness::driver::{Fault, Finding};

const LINES_SHOWN: usize = 40;
const COLUMNS_SHOWN: usize = 500;

pub fn describe(Finding { seed, size, input, fault }: &Finding) -> String {
    let origin = format!("seed {seed}, size {size}");
    match fault {
        Fault::Generator(how) => format!("At {origin}, the generator {how}\n"),
        Fault::BruteForce(how) => {
            format!("At {origin}, the brute force {how}\n{}", section("input", input))
        }
        Fault::Solution { report, output, answer } => [
            format!("{} on the smallest failing input found ({origin})\n", report.verdict),
            section("input", input),
            answer
                .as_ref()
                .map_or("--- brute force (failed too)\n".into(), |it| section("brute force", it)),
            section("solution", output),
            section("what is wrong", &report.detail),
        ]
        .concat(),
    }
}

fn section(title: &str, text: &str) -> String {
    let shown = text.lines().take(LINES_SHOWN).map(|line| format!("{line:.COLUMNS_SHOWN$}"));
    let shown = shown.collect_vec();
    let remark = match text {
        "" => " (nothing)",
        _ if shown.iter().eq(text.lines()) => "",
        _ => " (cut short)",
    };
    format!("--- {title}{remark}\n{}", shown.iter().map(|line| format!("{line}\n")).join(""))
}
