//! The layout of the picture.

use super::bins::Bins;
use super::legend::{self, font};
use super::marks;
use super::marks::Axis;
use anyhow::Result;
use indicatif::HumanCount;
use plotters::prelude::*;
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
    Outcomes,
    MisereOutcomes,
    /// As outcomes, with 2 for a draw.
    Labels,
    /// Scores or the like. Each is drawn at its height above `origin`, so none looks like a lost heap.
    Numbers {
        origin: i128,
    },
}

impl Subject {
    /// The entry that stands at height 0.
    pub fn origin(self) -> i128 {
        if let Self::Numbers { origin } = self { origin } else { 0 }
    }

    fn axis_name(self) -> &'static str {
        match self {
            Self::Values => "Grundy value",
            Self::Outcomes | Self::MisereOutcomes => "0 is lost, 1 is won",
            Self::Labels => "0 is lost, 1 is won, 2 is drawn",
            Self::Numbers { .. } => "score",
        }
    }
}

/// The SVG text for the `values` of the heaps from 0. A heap that is no position has none.
pub fn draw(
    game: &str,
    subject: Subject,
    values: impl ExactSizeIterator<Item = Option<u64>> + Clone,
    period: Option<Period>,
) -> Result<String> {
    let last_heap = values.len() - 1;
    let largest = values.clone().flatten().max().unwrap_or(0);
    let bins = (last_heap > LAST_DOTTED_HEAP).then(|| Bins::count(values.clone(), largest));

    let origin = subject.origin();
    let longest_label = label(origin).len().max(label(origin + i128::from(largest)).len());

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
            .y_label_area_size(38 + 8 * longest_label as u32)
            .build_cartesian_2d(Axis::up_to(last_heap as u64), Axis::above(origin, largest))?;
        draw_axes(&mut chart, ["heap size", subject.axis_name()], last_heap, origin)?;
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

/// The vertical axis counts from `origin`.
pub fn draw_axes(
    chart: &mut marks::Chart,
    [across, up]: [&str; 2],
    last_heap: usize,
    origin: i128,
) -> Result<()> {
    let room_for_labels = if last_heap <= 1_000_000 { 12 } else { 7 };
    Ok(chart
        .configure_mesh()
        .x_desc(across)
        .y_desc(up)
        .x_labels(room_for_labels)
        .y_labels(12)
        .x_label_formatter(&|&tick| label(tick as i128))
        .y_label_formatter(&|&tick| label(origin + tick as i128))
        .label_style(font(16))
        .axis_desc_style(font(18))
        .axis_style(AXES)
        .bold_line_style(GRID)
        .light_line_style(TRANSPARENT)
        .draw()?)
}

fn label(number: i128) -> String {
    format!("{}{}", if number < 0 { "-" } else { "" }, HumanCount(number.unsigned_abs() as u64))
}

#[test]
fn a_checkerboard_of_bins_stays_under_two_megabytes() {
    // Every bin holds a heap, and has another shade than its neighbours.
    let values = (0..270 * 650_u32).map(|heap| {
        let (column, place) = (heap / 650, heap % 650);
        u64::from(1 + if place < 130 { place } else { place % 65 * 2 + column % 2 })
    });
    let size = draw("nim", Subject::Values, values.map(Some), None).unwrap().len();
    assert!((1_000_000..2_000_000).contains(&size), "{size}");
}
