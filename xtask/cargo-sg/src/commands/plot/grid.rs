//! The picture of a game of two numbers, with a cell for each position.

use super::legend::{self, font};
use super::marks::{Axis, CYCLE, LOSING, WINNING};
use super::picture::{Subject, draw_axes};
use anyhow::Result;
use itertools::Itertools;
use plotters::prelude::*;
use plotters::style::text_anchor::{HPos, Pos, VPos};
use sg_study::pattern::{DRAW, Table};

const SIZE: (u32, u32) = (760, 800);

/// Past this, a cell would be less than a pixel wide.
pub const LARGEST_BOUND: u64 = 600;
/// Up to this, cells are large enough to have gaps between them and their numbers in them.
const LARGEST_LABELLED_BOUND: u64 = 32;

/// `names` are those of the two numbers, which run to the right and upwards.
pub fn draw(
    game: &str,
    subject: Subject,
    names: [&str; 2],
    table: &Table<Vec<u64>>,
    bound: u64,
) -> Result<String> {
    let keys: &[_] = match subject {
        Subject::Numbers { .. } => &[(LOSING, "below 0"), (CYCLE, "0"), (WINNING[0], "above 0")],
        Subject::Labels => &[(LOSING, "lost"), (WINNING[0], "won"), (CYCLE, "drawn")],
        _ => &[(LOSING, "lost"), (WINNING[0], "won")],
    };
    let colour = |entry: i128| match (subject, entry) {
        (Subject::Numbers { .. }, 0) | (Subject::Labels, DRAW) => CYCLE,
        (_, ..=0) => LOSING,
        _ => WINNING[0],
    };

    let is_labelled = bound <= LARGEST_LABELLED_BOUND;
    let title = match subject {
        Subject::Values if !is_labelled => Subject::Outcomes,
        _ => subject,
    };

    let mut svg = String::new();
    {
        let page = SVGBackend::with_string(&mut svg, SIZE).into_drawing_area();
        page.fill(&WHITE)?;
        let mut chart = ChartBuilder::on(&page)
            .margin(16)
            .margin_top(legend::draw_for_grid(&page, game, title, keys)?)
            .margin_right(28)
            .x_label_area_size(46)
            .y_label_area_size(60)
            .build_cartesian_2d(Axis::up_to(bound), Axis::up_to(bound))?;
        draw_axes(&mut chart, names, bound as usize, 0)?;

        let cells = table.entries().map(|(at, entry)| (at[0], at[1], at[1], colour(entry)));
        // One rectangle for each run of a column keeps the file small.
        let runs = cells.coalesce(|low, high| match (high.0, high.1, high.3) {
            next if next == (low.0, low.2 + 1, low.3) && !is_labelled => {
                Ok((low.0, low.1, high.2, low.3))
            }
            _ => Err((low, high)),
        });
        chart.draw_series(runs.map(|(x, bottom, top, colour)| {
            let corners =
                [(x as f64 - 0.5, top as f64 + 0.5), (x as f64 + 0.5, bottom as f64 - 0.5)];
            let mut cell = Rectangle::new(corners, colour.filled());
            cell.set_margin(is_labelled.into(), 0, is_labelled.into(), 0);
            cell
        }))?;

        let longest = table.entries().map(|(_, entry)| entry.to_string().len()).max().unwrap_or(1);
        let size = (1000 / (bound as usize + 1) / longest.max(2)).min(18);
        if is_labelled && size >= 8 && matches!(subject, Subject::Values | Subject::Numbers { .. })
        {
            let style = font(size as u32).pos(Pos::new(HPos::Center, VPos::Center));
            chart.draw_series(table.entries().map(|(at, entry)| {
                let style =
                    if colour(entry) == LOSING { style.color(&WHITE) } else { style.clone() };
                Text::new(entry.to_string(), (at[0] as f64, at[1] as f64), style)
            }))?;
        }
        page.present()?;
    }
    Ok(svg)
}
