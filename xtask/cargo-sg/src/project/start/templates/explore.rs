//! A scratch pad, which `cargo sg explore` runs.

#[path = "../src/rules.rs"]
mod rules;

use sg_study::pattern::Sequence;

fn main() {
    // If a move splits a position, use `sg_core::splitting_rules`.
    let mut game = sg_core::rules(rules::moves);
    // A game also has `wins`, `misere_wins` and `winning_moves`. For two numbers, use a `Grid`.
    let table = Sequence::from_fn(0..64, |n| game.value(&n));
    println!("{}\n\n{}", table.folded(16), table.guess());
}
