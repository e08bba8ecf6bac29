//! Chomp, by a table of every position.
//!
//! Its values are large and it never splits, so pruning saves little. A position is the lengths of
//! its rows, which never grow downwards. Positions are ranked in dictionary order, where every move
//! leads to a lower rank, so the table is filled in one pass and holds no keys.

use super::method::{Budget, Method, Refusal};
use sg_core::Nimber;
use std::mem::size_of;

/// A value is less than the number of cells.
type Value = u16;

/// The positions between two reports of progress.
const STRIDE: usize = 1 << 12;

/// For the weights, and the marks of the mex.
const BYTES_A_CELL: u64 = 5 * size_of::<usize>() as u64;

pub(super) struct Chomp {
    /// The table lays the board flat, since its inner loop runs along a row.
    is_transposed: bool,
    /// A rank is the sum of `weights[row][length]` over the rows.
    weights: Vec<Vec<usize>>,
    values: Vec<Value>,
}

impl Chomp {
    pub fn solve(rows: u32, columns: u32, mut budget: Budget) -> Result<Self, Refusal> {
        let cells = Value::try_from(u64::from(rows) * u64::from(columns))
            .map_err(|_| Refusal::TooManyCells(Value::MAX.into()))?;
        let (height, width) = (rows.min(columns) as usize, rows.max(columns) as usize);
        let weights = weights(height, width);
        let positions = weights[0][width + 1];
        let table_bytes = (positions as u64).saturating_mul(size_of::<Value>() as u64);
        if table_bytes.saturating_add(u64::from(cells) * BYTES_A_CELL) > budget.bytes {
            return Err(Refusal::MemoryLimit);
        }
        let mut chomp = Self { is_transposed: rows > columns, weights, values: Vec::new() };
        chomp.values.try_reserve_exact(positions).map_err(|_| Refusal::OutOfMemory)?;

        // To eat the poison is no move, so the empty board has a value that no mex reaches.
        chomp.values.push(cells);
        let mut lengths = vec![0; height];
        let mut last_seen_at = vec![0; usize::from(cells) + 1];
        let mut options = vec![0; width];
        for rank in 1..positions {
            advance(&mut lengths);
            chomp.bites(rank, &lengths, &mut options, |_, value| {
                last_seen_at[usize::from(value)] = rank;
            });
            let mex = last_seen_at.iter().take_while(|&&seen_at| seen_at == rank).count();
            chomp.values.push(mex as Value);
            if rank % STRIDE == 0 {
                (budget.report)(rank);
            }
        }
        Ok(chomp)
    }

    /// Visits each cell, with the value that a bite there leaves.
    ///
    /// A bite cuts its own row and then does what the bite below it does, so `options` carries the
    /// rank that each column's bite leaves up from row to row.
    #[inline]
    fn bites(
        &self,
        rank: usize,
        lengths: &[usize],
        options: &mut [usize],
        mut visit: impl FnMut((usize, usize), Value),
    ) {
        options.fill(rank);
        for (row, (&length, weights)) in lengths.iter().zip(&self.weights).enumerate().rev() {
            let whole = weights[length];
            for (column, (option, cut)) in options.iter_mut().zip(&weights[..length]).enumerate() {
                *option -= whole - cut;
                visit((row, column), self.values[*option]);
            }
        }
    }
}

/// `weights[row][length]` counts the ways to fill the rows from `row` down with a first one that is
/// shorter than `length`. It runs to `width + 1`, and saturates.
fn weights(height: usize, width: usize) -> Vec<Vec<usize>> {
    let mut weights = vec![Vec::from_iter(0..=width + 1); height];
    for row in (0..height - 1).rev() {
        for length in 1..=width + 1 {
            weights[row][length] =
                weights[row][length - 1].saturating_add(weights[row + 1][length]);
        }
    }
    weights
}

/// Steps to the position of the next rank.
fn advance(lengths: &mut [usize]) {
    let mut row = lengths.len() - 1;
    while row > 0 && lengths[row] == lengths[row - 1] {
        lengths[row] = 0;
        row -= 1;
    }
    lengths[row] += 1;
}

impl Method for Chomp {
    fn value(&mut self) -> Result<Nimber, Refusal> {
        Ok(Nimber(self.values[self.values.len() - 1].into()))
    }

    fn winning_move(&mut self) -> Result<Option<Vec<(u32, u32)>>, Refusal> {
        let (height, width) = (self.weights.len(), self.weights[0].len() - 2);
        let (full, mut winning) = (self.values.len() - 1, None);
        self.bites(full, &vec![width; height], &mut vec![0; width], |(row, column), value| {
            if value == 0 {
                let (row, column) = (row as u32, column as u32);
                winning =
                    Some(vec![if self.is_transposed { (column, row) } else { (row, column) }]);
            }
        });
        Ok(winning)
    }
}
