//! The classic method: write the rules, print the table, see the pattern, then check the guess.
//!
//! Run it with `cargo run -p sg-core --example find_the_pattern`.

use sg_core::{Game, Nimber, Solver};
use std::error::Error;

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

/// A move takes 1 to `most` stones.
struct Bash {
    most: u64,
}

impl Game for Bash {
    type Position = u64;
    type Move = u64;

    fn moves(&self, &stones: &u64, visit: &mut impl FnMut(u64, &[u64])) {
        for taken in 1..=self.most.min(stones) {
            visit(taken, &[stones - taken]);
        }
    }
}

fn coin_on_board() -> Result<(), Box<dyn Error>> {
    let mut solver = Solver::new(CoinOnBoard);
    println!("The coin on an n by m board. P: the mover loses.\n");
    println!("n\\m  1 2 3 4 5 6 7 8 9");
    for rows in 1..=7 {
        print!("{rows:3} ");
        for columns in 1..=9 {
            print!(" {}", solver.outcome(&(rows, columns))?);
        }
        println!();
    }

    for rows in 1..=100 {
        for columns in 1..=100 {
            let both_odd = rows % 2 == 1 && columns % 2 == 1;
            assert_eq!(solver.outcome(&(rows, columns))?.wins(), !both_odd);
        }
    }
    println!("\nGuess: the mover loses when n and m are both odd. It holds up to 100 by 100.\n");
    Ok(())
}

fn bash() -> Result<(), Box<dyn Error>> {
    println!("Grundy values of a heap of n, when a move takes 1 to m.\n");
    println!("m\\n {}", (0..=14).map(|stones| format!("{stones:3}")).collect::<Vec<_>>().concat());
    for most in 1..=5 {
        let mut solver = Solver::new(Bash { most });
        print!("{most:3} ");
        for stones in 0..=14 {
            print!("{:3}", solver.value(&stones)?);
        }
        println!();
    }

    for most in 1..=20 {
        let mut solver = Solver::new(Bash { most });
        for stones in 0..=1000 {
            assert_eq!(solver.value(&stones)?, Nimber(stones % (most + 1)));
        }
    }
    println!("\nGuess: the value is n mod (m + 1). It holds up to n = 1000 and m = 20.");
    Ok(())
}

fn main() -> Result<(), Box<dyn Error>> {
    coin_on_board()?;
    bash()
}
