//! Finds two long terms whose comparison is a whole rule, as when each player has moves of their own.
//!
//! No hash can look an inequality up, so each pair is tried, but first on a few rows at once.

use super::recipe::Id;
use super::rows::{Column, ROWS};

/// As many bytes as two vector registers hold. Nearly every pair fails on so many rows.
const PREFILTERED: usize = 32;

/// The pairs that go through the prefilter for each term of the budget. More would reach longer terms, later.
const PAIRS_A_TERM: usize = 200;

/// So many pairs that pass the prefilter are tried on all rows.
const MOST_TRIED: usize = 200_000;

/// Of so many that fit, the cheapest is kept.
const MOST_FOUND: usize = 100;

/// The pairs whose first is the greater just where the entries are 1, or just where they are 0.
pub fn find(columns: &[Column], entries: &[i64; ROWS], budget: usize) -> Vec<(Id, Id)> {
    let count = (budget.saturating_mul(PAIRS_A_TERM) as f64).sqrt() as usize;
    // Half of each kind, and not the first rows, which are the special cases.
    let mut rows = Vec::from_iter((0..ROWS).rev());
    let mut taken = [0; 2];
    rows.sort_by_cached_key(|&row| {
        let of_its_kind = &mut taken[usize::from(entries[row] == 1)];
        *of_its_kind += 1;
        *of_its_kind
    });
    let excerpt = |column: &Column| -> [u8; PREFILTERED] {
        std::array::from_fn(|index| column[rows[index]].min(u8::MAX.into()) as u8)
    };
    let excerpts: Vec<_> = columns.iter().take(count).map(excerpt).collect();
    let wanted = excerpt(&entries.map(|entry| entry as u32));

    let (mut found, mut tried) = (Vec::new(), 0);
    for (left, a) in excerpts.iter().enumerate() {
        for (right, b) in excerpts.iter().enumerate() {
            let wrong: u8 =
                (0..PREFILTERED).map(|row| u8::from(a[row] > b[row]) ^ wanted[row]).sum();
            if wrong > 0 && usize::from(wrong) < PREFILTERED {
                continue;
            }
            let is_wrong =
                |row: usize| i64::from(columns[left][row] > columns[right][row]) != entries[row];
            if (0..ROWS).all(|row| is_wrong(row) == (wrong > 0)) {
                found.push((left, right));
            }
            tried += 1;
            if tried == MOST_TRIED || found.len() == MOST_FOUND {
                return found;
            }
        }
    }
    found
}
