//! Holds the library to published tables.
//!
//! The tables are other people's files, so they live in `../shared/tables/` beside the checkout, and
//! these tests run only with `cargo test -p sg-study --test published -- --ignored`.

mod arithmetic;
mod boards;
mod heaps;
mod nim_products;
mod quotients;

use std::path::Path;

/// The tab-separated fields of each row, without blank lines and `#` comments. A table that is
/// missing or empty fails the test.
fn rows(table: &str) -> Vec<Vec<String>> {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../shared/tables").join(table);
    let text = std::fs::read_to_string(&path)
        .unwrap_or_else(|error| panic!("cannot read {}: {error}", path.display()));
    let lines = text.lines().filter(|line| !line.is_empty() && !line.starts_with('#'));
    let rows: Vec<_> = lines.map(|line| line.split('\t').map(String::from).collect()).collect();
    assert!(!rows.is_empty(), "{} has no rows", path.display());
    rows
}
