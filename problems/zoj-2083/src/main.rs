//! ZOJ 2083, Win the Game: a move colours two neighbouring blank cells of one of several strips. A
//! player who cannot move loses. (The title and the format are unconfirmed: they come from a
//! published solution, not from the statement.)
//!
//! A move takes two cells and leaves none, one or two blank strips: the octal game 0.07, Dawson's
//! Kayles. Its values repeat with period 34 from length 53, which the table proves at start-up. The
//! mover wins unless the strips' values XOR to 0. O(1) a strip, for every `u64`.

use sg_core::{Nimber, io, octal};

fn main() {
    let mut dawsons_kayles = octal::Table::new(octal::Code::new(&[0, 0, 7]));
    let strips = dawsons_kayles.period(1000).expect("length 175 completes the proof");

    io::run(|input, output| {
        while let Some(count) = input.read_if_any()? {
            let mut total = Nimber::ZERO;
            for length in input.values(count) {
                total += strips.value(length?);
            }
            output.line(if total.wins() { "Yes" } else { "No" });
        }
        Ok(())
    });
}
