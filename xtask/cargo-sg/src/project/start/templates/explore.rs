//! A scratch pad, which `cargo sg explore` runs.

#[path = "RULES"]
mod rules;

use sg_study::pattern::Table;

fn main() {
    // If a move splits a position, use `sg_core::splitting_rules`.
    let mut game = sg_core::rules(rules::moves);
    // A game also has `wins`, `misere_wins` and `winning_moves`.
    // For two numbers, take `sg_study::small::pairs(0..16, 0..16)`, and print `table.grid()`.
    // For a list, take `sg_study::small::lists(1..=4, 0..=5)`, and print `table`.
    let table = Table::of(0..64, |n| game.value(n));
    println!("{}\n\n{}", table.folded(16), table.guess());
}
