//! Prints the running XOR of the input into a buffer, then reads past the last integer.

use std::io::{self, BufWriter, Write};

fn main() {
    let text = io::read_to_string(io::stdin()).unwrap();
    let numbers: Vec<i64> = text.split_whitespace().map(|word| word.parse().unwrap()).collect();
    println!("{} heaps", numbers.len());
    let mut output = BufWriter::new(io::stdout());
    let mut sum = 0;
    for index in 0..=numbers.len() {
        sum ^= numbers[index];
        writeln!(output, "{sum}").unwrap();
    }
}
