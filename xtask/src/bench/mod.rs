//! `cargo xtask bench`

mod io;

use anyhow::Result;

/// Measure speed, as a ratio to a peer in the same run
#[derive(clap::Subcommand)]
#[command(after_help = "Example: cargo xtask bench io")]
pub enum Benchmark {
    /// The scanner beside `read_to_string`, `split_ascii_whitespace` and `parse`
    Io,
}

pub fn run(benchmark: &Benchmark) -> Result<()> {
    match benchmark {
        Benchmark::Io => io::run(),
    }
}
