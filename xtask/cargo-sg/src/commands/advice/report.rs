//! Advice as text and as JSON.

use itertools::Itertools;
use serde::Serialize;
use serde_json::Value;
use std::io::{self, Write};

#[derive(Default, Serialize)]
pub struct Report {
    pub game: String,
    /// Scores and a brute force's numbers name none.
    pub winner: Option<Winner>,
    /// The first player's lead, or a brute force's number.
    pub score: Option<i128>,
    /// The Grundy value of each component, where they decide the game.
    pub values: Option<Vec<u64>>,
    pub xor: Option<u64>,
    /// The best ones, unless the position is lost. A brute force tells of none.
    pub moves: Option<Vec<Move>>,
    pub truncated: bool,
    /// The same moves, for people.
    #[serde(skip)]
    pub table: String,
}

#[derive(Clone, Copy, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Winner {
    First,
    Second,
    Draw,
}

#[derive(Serialize)]
pub struct Move {
    /// The index of the component.
    pub heap: usize,
    pub leaves: Vec<Value>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub gain: Option<i128>,
}

impl Report {
    pub fn with_values(self, values: Option<Vec<u64>>) -> Self {
        let xor = values.as_ref().map(|values| values.iter().fold(0, |sum, value| sum ^ value));
        Self { values, xor, ..self }
    }

    pub fn write_text(&self, out: &mut impl Write) -> io::Result<()> {
        let Some(moves) = &self.moves else {
            match (self.winner, self.score) {
                (_, Some(answer)) => writeln!(out, "The answer is {answer}.")?,
                (Some(Winner::First), _) => writeln!(out, "The first player wins.")?,
                _ => writeln!(out, "The second player wins.")?,
            }
            return writeln!(out, "`answer` does not say what the moves are, so none is listed.");
        };
        writeln!(out, "{}", self.verdict(moves.len()))?;
        match (self.values.as_deref(), self.xor) {
            (Some([value]), _) => writeln!(out, "The Grundy value is {value}.")?,
            (Some([others @ .., last]), Some(xor)) => {
                let others = others.iter().join(", ");
                writeln!(
                    out,
                    "The Grundy values are {others} and {last}, and their XOR is {xor}."
                )?;
            }
            _ => {}
        }
        if !moves.is_empty() {
            writeln!(out, "\n{}", self.table)?;
        }
        if self.truncated {
            let count = moves.len();
            writeln!(out, "\nThe list stops at its limit of {count}, which --max-moves raises.")?;
        }
        Ok(())
    }

    fn verdict(&self, count: usize) -> String {
        let more_than = if self.truncated { "more than " } else { "" };
        let plural = if count == 1 { "" } else { "s" };
        let with = |kind| format!("with {more_than}{count} {kind} move{plural}");
        let lead = self.score.unwrap_or(0);
        match (self.winner, count) {
            (Some(Winner::Second), _) => {
                "The second player wins: the first has no winning move.".into()
            }
            (Some(Winner::First), 0) => {
                "The first player wins: there is no move, which wins misère play.".into()
            }
            (Some(Winner::First), _) => format!("The first player wins, {}.", with("winning")),
            (Some(Winner::Draw), _) => format!("The game is a draw, {}.", with("drawing")),
            (None, 0) => "There is no move, so neither player scores.".into(),
            (None, _) => format!("The first player's lead is {lead}, {}.", with("best")),
        }
    }
}
