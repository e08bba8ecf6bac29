//! HDU 1846, Brave Game: one heap of `n` stones, and a move takes 1 to `m`.
//!
//! Whatever the mover takes, the opponent can top it up to `m + 1`. So the multiples of `m + 1` are
//! lost, and from any other heap the mover takes the remainder. O(1) a case, for every `u64`.

use sg_core::{bash, io};

fn main() {
    io::run(|input, output| {
        for _ in 0..input.read::<u64>()? {
            let (stones, most) = (input.read()?, input.read()?);
            output.line(if bash::value(stones, most).wins() { "first" } else { "second" });
        }
        Ok(())
    });
}
