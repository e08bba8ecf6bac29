//! A `BufWriter` holds bytes back while `println!` goes ahead, and `exit` drops them.

use std::io::{self, BufWriter, Write};

fn main() -> io::Result<()> {
    let mut output = BufWriter::new(io::stdout());
    for line in io::stdin().lines() {
        for word in line?.split_whitespace() {
            writeln!(output, "held {word}")?;
            println!("at once {word}");
        }
    }
    let mut output = BufWriter::with_capacity(8, output.into_inner().unwrap());
    output.write_all(b"short\n")?;
    output.write_all(b"longer than the buffer\n")?;
    output.write_all(b"lost\n")?;
    std::process::exit(0)
}
