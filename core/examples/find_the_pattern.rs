//! The classic method: write the rules, print the table, and guess the pattern.
//!
//! Run it with `cargo run -p sg-core --example find_the_pattern`.

use sg_core::pattern::Grid;
use sg_core::{Game, SolveError};

/// HDU 2147. A position is the size of the board below and to the left of the coin.
struct CoinOnBoard;

impl Game for CoinOnBoard {
    type Position = (u32, u32);
    type Move = ();

    fn moves(&self, &(rows, columns): &(u32, u32), visit: &mut impl FnMut((), &[(u32, u32)])) {
        for (down, left) in [(0, 1), (1, 0), (1, 1)] {
            if down < rows && left < columns {
                visit((), &[(rows - down, columns - left)]);
            }
        }
    }
}

fn main() -> Result<(), SolveError<(u32, u32)>> {
    let table = Grid::of_game(CoinOnBoard, 1..=12, 1..=12)?;
    println!("{table}\n\n{}", table.guess());
    Ok(())
}
