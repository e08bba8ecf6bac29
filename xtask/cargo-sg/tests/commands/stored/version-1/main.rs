//! HDU 2147, kiki's game: a coin starts at the top right of an `n` by `m` board, and a move pushes
//! it one cell left, down, or both. A player who cannot move loses.
//!
//! The steps left to each edge are two heaps from which a move takes one stone, and a turn plays in
//! either heap or in both. So the mover can turn every won heap into a lost one at once, and loses
//! only when both are lost already: when `n` and `m` are odd. O(1) a case, for every `u64`.
//!
//! `cargo run -p sg-core --example find_the_pattern` finds the same rule from the table.

use sg_core::{bash, io};

fn main() {
    io::run(|input, output| {
        while let Some(rows) = input.read_if_any::<u64>()? {
            let sides = match [rows, input.read()?] {
                [0, 0] => break,
                [0, _] | [_, 0] => {
                    return Err(input.expected("a board with no side of 0, or \"0 0\" to end"));
                }
                sides => sides,
            };
            let wins = sides.iter().any(|side| bash::value(side - 1, 1).wins());
            output.line(if wins { "Wonderful!" } else { "What a pity!" });
        }
        Ok(())
    });
}
