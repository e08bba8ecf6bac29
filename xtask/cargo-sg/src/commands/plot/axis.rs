//! An axis from 0, with ticks at whole numbers only and some room at each end.

use plotters::coord::ranged1d::{DefaultFormatting, KeyPointHint, Ranged};
use plotters::coord::types::{RangedCoordf64, RangedCoordu64};
use std::ops::Range;

pub struct Axis {
    last: u64,
}

impl Axis {
    /// It reaches at least 1, so that 0 stays at its start.
    pub fn up_to(last: u64) -> Self {
        Self { last: last.max(1) }
    }
}

impl Ranged for Axis {
    type FormatOption = DefaultFormatting;
    type ValueType = f64;

    fn range(&self) -> Range<f64> {
        let room = (self.last as f64 / 50.0).max(0.5);
        -room..self.last as f64 + room
    }

    fn map(&self, value: &f64, pixels: (i32, i32)) -> i32 {
        RangedCoordf64::from(self.range()).map(value, pixels)
    }

    fn key_points<Hint: KeyPointHint>(&self, hint: Hint) -> Vec<f64> {
        let ticks = RangedCoordu64::from(0..self.last).key_points(hint);
        ticks.into_iter().map(|tick| tick as f64).collect()
    }
}
