use sg_harness::{Rng, Variety, judge};
use std::process::ExitCode;

fn main() -> ExitCode {
    // For two winners, `Variety::Each(&["first", "second"])` asks for a fair share of each.
    judge!().stress(generate, brute_force, Variety::Distinct(2)).run()
}

/// A random input that grows with `size`, which is 1 to 10 in tests, and up to 100 in
/// `cargo xtask stress`. Both players should win some.
fn generate(rng: &mut Rng, size: usize) -> String {
    // For one heap:
    //     rng.usize(..=3 * size).to_string()
    let _ = (&rng, size);
    todo!("write the generator")
}

/// The right output, from the rules alone: no mex, no XOR, and nothing from `sg_core`.
fn brute_force(input: &str) -> String {
    // For one heap, from which a move takes 1 or 2:
    //     let heap: u32 = sg_harness::Tokens::new(input).read();
    //     let mut search = sg_harness::Search::new(|&heap: &u32| heap.saturating_sub(2)..heap);
    //     if search.wins(heap) { "first" } else { "second" }.to_owned()
    // If the last move loses, use `Search::misere`.
    let _ = input;
    todo!("write the brute force")
}
