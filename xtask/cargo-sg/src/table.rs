//! The one look of every table that xtask prints.

use tabled::builder::Builder;
use tabled::settings::Style;

/// The rows as aligned Markdown, which reads well on a terminal and pastes into the docs.
pub fn render<const COLUMNS: usize>(
    header: [&str; COLUMNS],
    rows: impl IntoIterator<Item = [String; COLUMNS]>,
) -> String {
    let rows = std::iter::once(header.map(str::to_owned)).chain(rows);
    Builder::from_iter(rows).build().with(Style::markdown()).to_string()
}
