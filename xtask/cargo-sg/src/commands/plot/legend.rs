//! The words above the chart.

use super::bins::Bins;
use super::marks::{CYCLE, DOT, LOSING, WINNING};
use super::picture::Subject;
use crate::project::text::as_line;
use anyhow::Result;
use indicatif::HumanCount;
use plotters::coord::Shift;
use plotters::prelude::*;
use plotters::style::text_anchor::{HPos, Pos, VPos};
use sg_study::engine::Period;

/// A longer name would not fit the title.
const LONGEST_NAME: usize = 52;

const LEFT: i32 = 24;
const KEYS: i32 = 58;
const SWATCH: i32 = 12;

type Area<'a> = DrawingArea<SVGBackend<'a>, Shift>;

pub fn font(size: u32) -> TextStyle<'static> {
    ("sans-serif", size).into_font().color(&RGBColor(0x24, 0x29, 0x2F))
}

/// Returns the height that it took.
pub fn draw(
    area: &Area,
    game: &str,
    subject: Subject,
    bins: Option<&Bins>,
    period: Option<Period>,
) -> Result<i32> {
    draw_title(area, game, subject)?;
    let (mut y, mut beside) = (KEYS, (LEFT, KEYS));
    let (noun, plural) = match subject {
        Subject::Numbers { .. } => ("a heap's score", "scores"),
        Subject::Labels => ("won or drawn heap", "won or drawn heaps"),
        _ => ("winning heap", "winning heaps"),
    };
    if !matches!(subject, Subject::Numbers { .. }) {
        draw_key(area, beside, &[LOSING], "losing heap (value 0)")?;
        beside.0 += 190;
    }
    match bins {
        None => draw_key(area, beside, &[DOT], noun)?,
        Some(bins) => {
            let heaps = HumanCount(bins.heaps_a_bin);
            let values = match bins.values_a_bin {
                1 => String::new(),
                values => format!(" by {} values", HumanCount(values)),
            };
            let text = format!("{plural}, in bins of {heaps} heaps{values}; darker is fuller");
            draw_key(area, beside, &WINNING, &text)?;
        }
    }

    if let Some(proved) = period {
        y += 22;
        let text = format!(
            "proved period {} from heap {}: this first cycle repeats for ever",
            proved.period(),
            proved.preperiod()
        );
        draw_key(area, (LEFT, y), &[CYCLE], &text)?;
    }
    Ok(y + 18)
}

/// Returns the height that it took.
pub fn draw_for_grid(
    area: &Area,
    game: &str,
    subject: Subject,
    keys: &[(RGBColor, &str)],
) -> Result<i32> {
    draw_title(area, game, subject)?;
    for (x, &(colour, text)) in (LEFT..).step_by(110).zip(keys) {
        draw_key(area, (x, KEYS), &[colour], text)?;
    }
    Ok(KEYS + 18)
}

fn draw_title(area: &Area, game: &str, subject: Subject) -> Result<()> {
    let title = match subject {
        Subject::Values => "Grundy values",
        Subject::Outcomes | Subject::Labels => "Outcomes",
        Subject::MisereOutcomes => "Misère outcomes",
        Subject::Numbers { .. } => "Scores",
    };
    write(area, (LEFT, 28), 25, &format!("{title} of {}", short_name(game)))
}

fn short_name(game: &str) -> String {
    let name = as_line(game);
    if name.chars().count() <= LONGEST_NAME {
        return name;
    }
    name.chars().take(LONGEST_NAME - 1).chain(['…']).collect()
}

fn draw_key(area: &Area, (mut x, y): (i32, i32), colours: &[RGBColor], text: &str) -> Result<()> {
    for colour in colours {
        let corners = [(x, y - SWATCH / 2), (x + SWATCH, y + SWATCH / 2)];
        area.draw(&Rectangle::new(corners, colour.filled()))?;
        x += SWATCH;
    }
    write(area, (x + 6, y), 16, text)
}

fn write(area: &Area, at: (i32, i32), size: u32, text: &str) -> Result<()> {
    Ok(area.draw_text(text, &font(size).pos(Pos::new(HPos::Left, VPos::Center)), at)?)
}
