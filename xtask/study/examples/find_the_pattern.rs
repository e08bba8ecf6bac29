//! The classic method: write the rules, print the table, and guess the pattern.
//!
//! Run it with `cargo run -p sg-study --example find_the_pattern`.

use sg_study::{pattern::Table, small};

fn main() {
    // HDU 2147. A position is the size of the board below and to the left of the coin.
    let mut game = sg_core::rules(|&(rows, columns): &(u32, u32)| {
        let boards = [(rows, columns - 1), (rows - 1, columns), (rows - 1, columns - 1)];
        boards.into_iter().filter(|&(rows, columns)| rows > 0 && columns > 0).collect()
    });
    let table = Table::of(small::pairs(1..=12, 1..=12), |board| game.value(board));
    let table = table.named(&["rows", "columns"]);
    println!("{}\n\n{}", table.grid(), table.guess());
}
