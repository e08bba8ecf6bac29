//! HDU 2149, Public Sale: players in turn raise a bid from 0 by 1 to `n`, and whoever brings it to
//! `m` or more wins. List the first raises that win.
//!
//! If `m <= n`, the raises `m` to `n` win at once, and any other lets the opponent finish. Otherwise
//! this is the Bash game, won only by `m mod (n + 1)`. If `m` or `n` is 0, there is no move.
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
                _ if most - target < MOST_LISTED => output.list(target..=most),
                _ => {
                    return Err(input.expected("a case with at most 10000000 winning raises"));
                }
            }
        }
        Ok(())
    });
}
