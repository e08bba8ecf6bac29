//! One line for each game: of a table, of CSV, or of JSON.

use crate::study::write_json;
use anyhow::Result;
use itertools::Itertools;
use serde::Serialize;
use serde_json::{Value, json};
use sg_core::HeapGame;
use std::io::Write;

/// Rows are printed as they come, so the columns cannot be measured first.
const NUMBER_WIDTH: usize = 10;

/// A longer name pushes its own row aside, and not all the others.
const WIDEST_GAME: usize = 24;

#[derive(Clone, Copy, Default, clap::ValueEnum)]
pub enum Format {
    #[default]
    Text,
    /// One object a line, for each game
    #[value(alias = "jsonl")]
    Json,
    /// A header, and a row for each game
    Csv,
}

/// What was found of one game.
pub trait Row: Serialize + Send + 'static {
    /// The fields of its JSON that CSV has, where `/` leads into an object.
    const FIELDS: &[&str];
    /// The text table's columns, between the game and the remark.
    const COLUMNS: &[&str];

    fn numbers(&self) -> Vec<Option<u64>>;
    fn remark(&self) -> String;
}

pub struct Printer<W> {
    out: W,
    format: Format,
    game_width: usize,
}

impl<W: Write> Printer<W> {
    pub fn new(out: W, format: Format, games: &[HeapGame]) -> Self {
        let widest = games.iter().map(|game| game.to_string().len()).max().unwrap_or(0);
        Self { out, format, game_width: widest.clamp("game".len(), WIDEST_GAME) }
    }

    pub fn header<R: Row>(&mut self) -> Result<()> {
        match self.format {
            Format::Text => self.text("game", R::COLUMNS.iter().map(ToString::to_string), "result"),
            Format::Json => Ok(()),
            Format::Csv => self.csv(fields::<R>().map(|field| field.replace('/', "_"))),
        }
    }

    pub fn row<R: Row>(&mut self, game: &HeapGame, result: &Result<R>) -> Result<()> {
        let game = game.to_string();
        match (self.format, result) {
            (Format::Text, Ok(row)) => {
                let cell = |number: Option<u64>| number.map_or("-".to_owned(), |it| it.to_string());
                self.text(&game, row.numbers().into_iter().map(cell), &row.remark())?;
            }
            (Format::Text, Err(error)) => {
                let cells = R::COLUMNS.iter().map(|_| "-".to_owned());
                self.text(&game, cells, &format!("error: {error:#}"))?;
            }
            (Format::Json, Ok(row)) => write_json(&mut self.out, row)?,
            (Format::Json, Err(error)) => write_json(&mut self.out, &failure(&game, error))?,
            (Format::Csv, Ok(row)) => self.csv(cells::<R>(&serde_json::to_value(row)?))?,
            (Format::Csv, Err(error)) => self.csv(cells::<R>(&failure(&game, error)))?,
        }
        Ok(self.out.flush()?)
    }

    fn text(
        &mut self,
        game: &str,
        cells: impl Iterator<Item = String>,
        remark: &str,
    ) -> Result<()> {
        let cells = cells.map(|cell| format!("{cell:>NUMBER_WIDTH$}")).join(" ");
        Ok(writeln!(self.out, "{game:width$} {cells}  {remark}", width = self.game_width)?)
    }

    fn csv(&mut self, cells: impl Iterator<Item = String>) -> Result<()> {
        let mut writer = csv::Writer::from_writer(&mut self.out);
        writer.write_record(cells)?;
        Ok(writer.flush()?)
    }
}

fn failure(game: &str, error: &anyhow::Error) -> Value {
    json!({"game": game, "error": format!("{error:#}")})
}

fn fields<R: Row>() -> impl Iterator<Item = &'static str> {
    R::FIELDS.iter().copied().chain(["error"])
}

fn cells<R: Row>(object: &Value) -> impl Iterator<Item = String> {
    fields::<R>().map(|field| match object.pointer(&format!("/{field}")) {
        None | Some(Value::Null) => String::new(),
        Some(Value::String(text)) => text.clone(),
        Some(other) => other.to_string(),
    })
}
