//! The layout of the picture.

use super::bins::Bins;
use super::legend::{self, font};
use super::marks;
use super::marks::Axis;
use anyhow::Result;
use indicatif::HumanCount;
use plotters::prelude::*;
use sg_core::HeapGame;
use sg_study::engine::Period;

const SIZE: (u32, u32) = (960, 560);
const GRID: RGBColor = RGBColor(0xE6, 0xE9, 0xED);
const AXES: RGBColor = RGBColor(0x6E, 0x77, 0x81);

/// Up to this heap, each has a dot of its own.
const LAST_DOTTED_HEAP: usize = 2048;

#[derive(Clone, Copy)]
pub enum Subject {
    Values,
    /// 0 for a lost heap, and 1 for a won one.
    MisereOutcomes,
}

/// The SVG text for the `values` of the heaps from 0.
pub fn draw(
    game: &HeapGame,
    subject: Subject,
    values: impl ExactSizeIterator<Item = u64> + Clone,
    period: Option<Period>,
) -> Result<String> {
    let last_heap = values.len() - 1;
    let largest = values.clone().max().unwrap_or(0);
    let bins = (last_heap > LAST_DOTTED_HEAP).then(|| Bins::count(values.clone(), largest));

    let mut svg = String::new();
    {
        let page = SVGBackend::with_string(&mut svg, SIZE).into_drawing_area();
        page.fill(&WHITE)?;
        let legend_height = legend::draw(&page, game, subject, bins.as_ref(), period)?;
        let mut chart = ChartBuilder::on(&page)
            .margin_top(legend_height)
            .margin_right(36)
            .margin_bottom(12)
            .margin_left(16)
            .x_label_area_size(46)
            .y_label_area_size(38 + 8 * label(&(largest as f64)).len() as u32)
            .build_cartesian_2d(Axis::up_to(last_heap as u64), Axis::up_to(largest))?;
        draw_axes(&mut chart, subject, last_heap)?;
        if let Some(proved) = period {
            marks::draw_period(&mut chart, proved, last_heap)?;
        }
        match &bins {
            Some(bins) => marks::draw_bins(&chart, bins)?,
            None => marks::draw_dots(&mut chart, values)?,
        }
        page.present()?;
    }
    Ok(svg)
}

fn draw_axes(chart: &mut marks::Chart, subject: Subject, last_heap: usize) -> Result<()> {
    let height = match subject {
        Subject::Values => "Grundy value",
        Subject::MisereOutcomes => "0 is lost, 1 is won",
    };
    let room_for_labels = if last_heap <= 1_000_000 { 12 } else { 7 };
    Ok(chart
        .configure_mesh()
        .x_desc("heap size")
        .y_desc(height)
        .x_labels(room_for_labels)
        .y_labels(12)
        .x_label_formatter(&label)
        .y_label_formatter(&label)
        .label_style(font(16))
        .axis_desc_style(font(18))
        .axis_style(AXES)
        .bold_line_style(GRID)
        .light_line_style(TRANSPARENT)
        .draw()?)
}

fn label(tick: &f64) -> String {
    HumanCount(*tick as u64).to_string()
}

#[test]
fn a_checkerboard_of_bins_stays_under_two_megabytes() {
    // Every bin holds a heap, and has another shade than its neighbours.
    let values = (0..270 * 650_u32).map(|heap| {
        let (column, place) = (heap / 650, heap % 650);
        u64::from(1 + if place < 130 { place } else { place % 65 * 2 + column % 2 })
    });
    let size = draw(&"nim".parse().unwrap(), Subject::Values, values, None).unwrap().len();
    assert!((1_000_000..2_000_000).contains(&size), "{size}");
}
