//! The solution of zoj-2083 on the usual way to read input with the standard library.

use sg_core::{Nimber, octal};
use std::error::Error;
use std::io::{BufWriter, Write, read_to_string, stdin, stdout};

fn main() -> Result<(), Box<dyn Error>> {
    let strips = octal::Table::new("0.07".parse()?).period(1000).ok_or("no period was proved")?;
    let text = read_to_string(stdin())?;
    let mut numbers = text.split_ascii_whitespace().map(str::parse::<u64>);
    let mut output = BufWriter::new(stdout().lock());
    while let Some(count) = numbers.next() {
        let mut total = Nimber::ZERO;
        for length in numbers.by_ref().take(count? as usize) {
            total += strips.value(length?);
        }
        writeln!(output, "{}", if total.wins() { "Yes" } else { "No" })?;
    }
    Ok(output.flush()?)
}
