//! `cargo xtask bench`

mod binaries;
mod boards;
mod bundle;
mod c;
mod heaps;
mod io;
mod nim_product;
mod peer;
mod problems;
mod search;
mod worst;

use anyhow::Result;
use cargo_sg::project::workspace::Workspace;

/// Measure speed and memory
#[derive(clap::Subcommand)]
#[command(after_help = "Example: cargo xtask bench io")]
pub enum Benchmark {
    /// The scanner beside `read_to_string`, `split_ascii_whitespace` and `parse`
    #[command(after_help = "Example: cargo xtask bench io")]
    Io,
    /// Cram and Chomp beside igsolve, which it installs under target/
    #[command(after_help = "Example: cargo xtask bench boards --other-boards")]
    Boards(boards::Arguments),
    /// The time that each problem takes to bundle, and its size
    #[command(after_help = "Example: cargo xtask bench bundle")]
    Bundle,
    /// Each solution as C under `gcc -O2` beside its Rust binary, on its largest case
    #[command(after_help = "Example: cargo xtask bench c zoj-3084")]
    C(c::Arguments),
    /// The heap engine beside ogsolve, which it installs under target/
    #[command(after_help = "Example: cargo xtask bench heaps --other-codes")]
    Heaps(heaps::Arguments),
    /// Each solution on its largest case, beside the judge's limits
    #[command(after_help = "Example: cargo xtask bench problems zoj-3084 --growth")]
    Problems(problems::Arguments),
    /// The nim product beside Karatsuba's method over 16-bit log tables
    #[command(after_help = "Example: cargo xtask bench nim-product")]
    NimProduct,
    /// Who wins, beside a recursive search over a `HashMap` that stops at the first winning move
    #[command(after_help = "Example: cargo xtask bench search")]
    Search,
}

pub fn run(workspace: &Workspace, benchmark: &Benchmark) -> Result<()> {
    match benchmark {
        Benchmark::Io => io::run(),
        Benchmark::Boards(arguments) => boards::run(workspace, arguments),
        Benchmark::Bundle => bundle::run(workspace),
        Benchmark::C(arguments) => c::run(workspace, arguments),
        Benchmark::Heaps(arguments) => heaps::run(workspace, arguments),
        Benchmark::Problems(arguments) => problems::run(workspace, arguments),
        Benchmark::NimProduct => nim_product::run(),
        Benchmark::Search => search::run(),
    }
}
