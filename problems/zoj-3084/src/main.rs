//! ZOJ 3084, S-Nim: Nim in which the amount taken from a heap must belong to a set S.
//!
//! Each heap is a subtraction game of its own, whose value is the mex of the values that it can move
//! to. For S = {2, 5}, the heaps from 0 up are worth 0 0 1 1 0 2 1, and so on. A position is lost
//! when the values of its heaps XOR to 0. One table serves all the positions of a set, and grows to
//! the largest heap among them: O(that heap * |S|).
//!
//! Limits: heaps up to 10^6, and 1000 amounts in S. An amount may be any positive `u64`.

use sg_core::{Nimber, io, subtraction};

const LARGEST_HEAP: usize = 1_000_000;
const MOST_AMOUNTS: usize = 1000;

fn main() {
    io::run(|input, output| {
        while input.has_more() {
            let set_size = input.read_in("a set size", 0..=MOST_AMOUNTS)?;
            if set_size == 0 {
                break;
            }
            let amounts = (0..set_size).map(|_| input.read_in("an amount", 1..=u64::MAX));
            let mut table = subtraction::Table::new(&amounts.collect::<io::Result<Vec<_>>>()?);

            let mut letters = String::new();
            for _ in 0..input.read::<u64>()? {
                let mut total = Nimber::ZERO;
                for _ in 0..input.read::<u64>()? {
                    total += table.value(input.read_in("a heap", 0..=LARGEST_HEAP)?);
                }
                letters.push(if total.wins() { 'W' } else { 'L' });
            }
            output.line(letters);
        }
        Ok(())
    });
}
