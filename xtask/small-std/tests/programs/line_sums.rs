//! Reads the first line alone and the others through a lock, and prints each line's sum.

use std::error::Error;
use std::io::{self, BufRead, BufWriter, Write};

fn sum(line: &str) -> Result<i64, std::num::ParseIntError> {
    line.split_whitespace().try_fold(0, |sum: i64, word| Ok(sum.wrapping_add(word.parse()?)))
}

fn main() -> Result<(), Box<dyn Error>> {
    let mut first = String::new();
    io::stdin().read_line(&mut first)?;
    println!("first: {}", sum(&first)?);
    let mut output = BufWriter::new(io::stdout().lock());
    for (number, line) in io::stdin().lock().lines().enumerate() {
        writeln!(output, "{number:>3}: {:+}", sum(&line?)?)?;
    }
    Ok(())
}
