//! The axes, and what stands between them: dots or bins, and a period.

use super::bins::{Bins, SHADES};
use anyhow::Result;
use plotters::coord::ranged1d::{DefaultFormatting, KeyPointHint, Ranged};
use plotters::coord::types::{RangedCoordf64, RangedCoordi128};
use plotters::prelude::*;
use sg_study::engine::Period;
use std::ops::{Range, RangeInclusive};

pub const LOSING: RGBColor = RGBColor(0xD5, 0x3E, 0x1F);
pub const WINNING: [RGBColor; SHADES] = [
    RGBColor(0x94, 0xC0, 0xE3),
    RGBColor(0x62, 0xA1, 0xD3),
    RGBColor(0x37, 0x7E, 0xBF),
    RGBColor(0x17, 0x58, 0xA0),
    RGBColor(0x08, 0x30, 0x6B),
];
pub const DOT: RGBColor = WINNING[3];
pub const CYCLE: RGBColor = RGBColor(0xFD, 0xE9, 0xB0);
const CYCLE_START: RGBColor = RGBColor(0xE0, 0xA5, 0x26);

/// With more cycles than this, their lines would hide the values.
const MOST_CYCLE_LINES: usize = 50;

/// The pixels that a bin covers each way at least, so that a lone heap shows.
const LEAST_SIDE: i32 = 3;

pub type Chart<'a, 'b> = ChartContext<'a, SVGBackend<'b>, Cartesian2d<Axis, Axis>>;

pub fn draw_dots(
    chart: &mut Chart,
    values: impl ExactSizeIterator<Item = Option<u64>>,
) -> Result<()> {
    let radius = match values.len() {
        0..=64 => 5,
        65..=400 => 3,
        _ => 2,
    };
    chart.draw_series(values.enumerate().filter_map(|(heap, value)| {
        let colour = if value? == 0 { LOSING } else { DOT };
        Some(Circle::new((heap as f64, value? as f64), radius, colour.filled()))
    }))?;
    Ok(())
}

pub fn draw_bins(chart: &Chart, bins: &Bins) -> Result<()> {
    let canvas = chart.plotting_area().use_screen_coord();
    let (x, y) = (|x| chart.backend_coord(&(x, 0.0)).0, |y| chart.backend_coord(&(0.0, y)).1);
    let rows: Vec<_> = bins.rows().collect();
    // From the top down, so that nothing covers a losing heap.
    for (values, runs) in rows.iter().rev() {
        let [top, bottom] = if bins.values_a_bin == 1 {
            let (middle, half) = (y(*values.start() as f64), (y(0.0) - y(1.0)) / 2);
            at_least_a_side([middle - half.min(6), middle + half.min(6)])
        } else {
            edges(values, y)
        };
        for (shade, colour) in WINNING.into_iter().enumerate() {
            // One outline, whose runs hang from a line of no width, is far shorter than rectangles.
            let outline: Vec<_> = (runs.iter().filter(|run| run.shade == shade))
                .map(|run| edges(&run.heaps, x))
                .flat_map(|[left, right]| {
                    [(left, top), (left, bottom), (right, bottom), (right, top)]
                })
                .collect();
            if !outline.is_empty() {
                let colour = if *values.end() == 0 { LOSING } else { colour };
                canvas.draw(&Polygon::new(outline, colour))?;
            }
        }
    }
    Ok(())
}

/// Shades the first cycle, and draws a line where each one starts.
pub fn draw_period(chart: &mut Chart, proved: Period, last_heap: usize) -> Result<()> {
    let height = chart.y_range();
    let span =
        |from: usize, to: usize| [(from as f64 - 0.5, height.start), (to as f64 - 0.5, height.end)];
    let (start, period) = (proved.preperiod(), proved.period());
    chart.draw_series([Rectangle::new(span(start, start + period), CYCLE.filled())])?;

    let starts = (start..last_heap + 1).step_by(period);
    let lines = if last_heap / period <= MOST_CYCLE_LINES { starts.len() } else { 1 };
    chart.draw_series(starts.take(lines).map(|at| PathElement::new(span(at, at), CYCLE_START)))?;
    Ok(())
}

/// The lower and the higher pixel between which a range of whole numbers lies.
fn edges(range: &RangeInclusive<u64>, pixel: impl Fn(f64) -> i32) -> [i32; 2] {
    let (from, to) = (pixel(*range.start() as f64 - 0.5), pixel(*range.end() as f64 + 0.5));
    at_least_a_side([from.min(to), from.max(to)])
}

fn at_least_a_side([low, high]: [i32; 2]) -> [i32; 2] {
    let lacking = (LEAST_SIDE - (high - low)).max(0);
    [low - lacking / 2, high + lacking - lacking / 2]
}

/// An axis from 0, with ticks at whole numbers only and some room at each end.
pub struct Axis {
    /// The number that 0 stands for, which decides where the round ones are.
    origin: i128,
    last: u64,
}

impl Axis {
    /// It reaches at least 1, so that 0 stays at its start.
    pub fn up_to(last: u64) -> Self {
        Self::above(0, last)
    }

    pub fn above(origin: i128, last: u64) -> Self {
        Self { origin, last: last.max(1) }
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
        let ticks = RangedCoordi128::from(self.origin..self.origin + i128::from(self.last))
            .key_points(hint);
        ticks.into_iter().map(|tick| (tick - self.origin) as f64).collect()
    }
}
