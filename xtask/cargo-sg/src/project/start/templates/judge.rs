#[path = "../src/rules.rs"]
mod rules;

use sg_harness::{Rng, Variety, judge};
use std::process::ExitCode;

fn main() -> ExitCode {
    // For two winners, `Variety::Each(&["first", "second"])` asks for a fair share of each.
    judge!().stress(generate, brute_force, Variety::Distinct(2)).run()
}

/// A random input that grows with `size`, which is 1 to 10 in tests, and up to 100 in
/// `cargo sg stress`. Both players should win some.
fn generate(rng: &mut Rng, size: usize) -> String {
    // For one heap:
    //     rng.usize(..=3 * size).to_string()
    let _ = (&rng, size);
    todo!("write the generator")
}

/// The right output, from the rules alone: no mex, no XOR, and nothing from `sg_core`.
fn brute_force(input: &str) -> String {
    // For one heap:
    //     let heap = sg_harness::Tokens::new(input).read();
    //     let mut search = sg_harness::Search::new(rules::moves);
    //     if search.wins(heap) { "first" } else { "second" }.to_owned()
    // For a `Vec` of heaps, search `sg_harness::sum_of(rules::moves)`, or `splitting_sum_of` if a
    // move splits one. If the last move loses, use `Search::misere`.
    let _ = (input, rules::moves);
    todo!("write the brute force")
}
