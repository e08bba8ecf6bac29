//! A long table, counted in a grid of bounded size.

use itertools::Itertools;
use std::ops::RangeInclusive;

// A run takes 32 bytes of SVG, so even a run for each bin makes only 1.2 MB.
const MOST_COLUMNS: u64 = 270;
const MOST_ROWS: u64 = 130;

pub const SHADES: usize = 5;

pub struct Bins {
    pub heaps_a_bin: u64,
    pub values_a_bin: u64,
    last_heap: u64,
    largest: u64,
    /// The heaps in each bin, by row and column. Row 0 is for the losing heaps alone.
    counts: Vec<Vec<u64>>,
}

/// Neighbouring bins of one row and one shade.
pub struct Run {
    /// From 0 for the emptiest bins to `SHADES - 1` for the fullest.
    pub shade: usize,
    pub heaps: RangeInclusive<u64>,
}

impl Bins {
    pub fn count(values: impl ExactSizeIterator<Item = Option<u64>>, largest: u64) -> Self {
        let heaps = values.len() as u64;
        let heaps_a_bin = heaps.div_ceil(MOST_COLUMNS);
        let values_a_bin = largest.div_ceil(MOST_ROWS).max(1);
        let row = vec![0; heaps.div_ceil(heaps_a_bin) as usize];
        let mut counts = vec![row; largest.div_ceil(values_a_bin) as usize + 1];
        for (heap, value) in (0..).zip(values).filter_map(|(heap, value)| Some((heap, value?))) {
            counts[value.div_ceil(values_a_bin) as usize][(heap / heaps_a_bin) as usize] += 1;
        }
        Self { heaps_a_bin, values_a_bin, last_heap: heaps - 1, largest, counts }
    }

    /// The values of each row, and its runs. Every bin that holds a heap is in a run.
    pub fn rows(&self) -> impl Iterator<Item = (RangeInclusive<u64>, Vec<Run>)> {
        let fullest = self.counts.iter().flatten().copied().max().unwrap_or(1);
        (0..).zip(&self.counts).map(move |(row, counts)| {
            let top = row * self.values_a_bin;
            let values = top.saturating_sub(self.values_a_bin - 1)..=top.min(self.largest);
            (values, self.runs(counts, fullest))
        })
    }

    fn runs(&self, counts: &[u64], fullest: u64) -> Vec<Run> {
        // Each shade lighter holds half as many heaps.
        let shade = |count: u64| (SHADES - 1).saturating_sub((fullest / count).ilog2() as usize);
        let shades = counts.iter().map(|&count| (count > 0).then(|| shade(count)));
        let mut next_heap = 0;
        let run = |(bins, shade): (usize, Option<usize>)| {
            let first_heap = next_heap;
            next_heap += bins as u64 * self.heaps_a_bin;
            Some(Run { shade: shade?, heaps: first_heap..=self.last_heap.min(next_heap - 1) })
        };
        shades.dedup_with_count().filter_map(run).collect()
    }
}
