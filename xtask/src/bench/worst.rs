//! The rows of a long table that matter most.

use cargo_sg::terminal;

/// A measure's name, and for a row how bad it is by that measure, with the figure in words.
pub type Measure<Row> = (&'static str, fn(&Row) -> Option<(f64, String)>);

pub fn cases<Row>(rows: &[Row], id: fn(&Row) -> &str, measures: &[Measure<Row>]) -> String {
    let mut cases = Vec::new();
    for (name, badness) in measures {
        let measured = rows.iter().filter_map(|row| Some((badness(row)?, row)));
        let worst = measured.max_by(|((a, _), _), ((b, _), _)| a.total_cmp(b));
        if let Some(((_, figure), row)) = worst {
            cases.push([name.to_string(), id(row).to_owned(), figure]);
        }
    }
    terminal::table(["worst case", "problem", "figure"], cases)
}
