//! HDU 2149, Public Sale: players in turn raise a bid from 0 by 1 to `n`, and whoever brings it to
//! `m` or more wins. List the first raises that win.
//!
//! If `m <= n`, every raise from `m` to `n` wins at once, and a smaller one lets the opponent
//! finish. Otherwise this is the Bash game on a heap of `m`, whose only winning move is
//! `m mod (n + 1)`. With `m` or `n` equal to 0 there is no move to make.
//!
//! O(1) a raise printed, for every `u64`. Limit: 10^7 winning raises in one case.

use sg_core::{bash, io};

const MOST_LISTED: u64 = 10_000_000;

fn main() {
    io::run(|input, output| {
        while let Some(target) = input.read_if_any()? {
            let most = input.read()?;
            match bash::winning_move(target, most) {
                None => output.line("none"),
                Some(raise) if raise < target => output.line(raise),
                Some(_) if most - target < MOST_LISTED => output.list(target..=most),
                Some(_) => {
                    return Err(input.expected("a case with at most 10000000 winning raises"));
                }
            }
        }
        Ok(())
    });
}
