//! HDU 2188, Selecting volunteers: Grass and Rabbit in turn add 1 to `m` to a total that starts at
//! 0, and whoever brings it to `n` or more wins.
//!
//! Think of the distance still to go as a heap. A move that overshoots does no more than one that
//! lands on `n`, so this is the Bash game, and Grass loses exactly when `m + 1` divides `n`. With
//! `n` or `m` equal to 0, Grass has no move and loses. O(1) a case, for every `u64`.

use sg_core::{bash, io};

fn main() {
    io::run(|input, output| {
        for _ in 0..input.read::<u64>()? {
            let (target, most) = (input.read()?, input.read()?);
            output.line(if bash::value(target, most).wins() { "Grass" } else { "Rabbit" });
        }
        Ok(())
    });
}
