//! The solution of zoj-2083, with a single read for each length.

use sg_core::{Nimber, io, octal};

fn main() {
    let mut dawsons_kayles = octal::Table::new(octal::Code::new(&[0, 0, 7]));
    let strips = dawsons_kayles.period(1000).expect("length 175 completes the proof");

    io::run(|input, output| {
        while let Some(count) = input.read_if_any::<u64>()? {
            let mut total = Nimber::ZERO;
            for _ in 0..count {
                total += strips.value(input.read()?);
            }
            output.line(if total.wins() { "Yes" } else { "No" });
        }
        Ok(())
    });
}
