//! What `sg period` finds of one game in normal play.

use super::rows::Row;
use serde::Serialize;
use sg_core::HeapGame;
use sg_study::engine::{ArithmeticGuess, Engine, TooLarge};
use std::io::{self, Write};

/// All but `arithmetic` speak of a plain period.
#[derive(Serialize)]
pub struct Findings {
    game: String,
    /// The last heap that was computed.
    last_heap: usize,
    proved: bool,
    preperiod: Option<usize>,
    period: Option<usize>,
    guess: Option<Guess>,
    arithmetic: Option<Arithmetic>,
}

#[derive(Serialize)]
struct Guess {
    preperiod: usize,
    period: usize,
}

#[derive(Serialize)]
struct Arithmetic {
    preperiod: usize,
    period: usize,
    saltus: u64,
    proved: bool,
}

impl Findings {
    pub fn of(game: &HeapGame, engine: &mut Engine, last_heap: usize) -> Result<Self, TooLarge> {
        let plain = engine.period(last_heap)?;
        let rising = engine.arithmetic_period(last_heap)?;
        let mut findings = Self {
            game: game.to_string(),
            last_heap: engine.heaps_known() - 1,
            proved: plain.is_some(),
            preperiod: plain.map(|proved| proved.preperiod()),
            period: plain.map(|proved| proved.period()),
            guess: None,
            arithmetic: rising.map(|proved| Arithmetic {
                preperiod: proved.preperiod(),
                period: proved.period(),
                saltus: proved.saltus(),
                proved: true,
            }),
        };
        if plain.is_none() && rising.is_none() {
            findings.guess = engine
                .guess()
                .map(|guess| Guess { preperiod: guess.preperiod, period: guess.period });
            if let Some(ArithmeticGuess { preperiod, period, saltus }) = engine.arithmetic_guess() {
                findings.arithmetic = Some(Arithmetic { preperiod, period, saltus, proved: false });
            }
        }
        Ok(findings)
    }

    pub fn write_text(&self, out: &mut impl Write) -> io::Result<()> {
        let Self { game, last_heap, .. } = self;
        let heaps = format!("the heaps 0 to {last_heap}");
        if let (Some(period), Some(preperiod)) = (self.period, self.preperiod) {
            return writeln!(
                out,
                "{game} has period {period} and preperiod {preperiod}, proved by {heaps}."
            );
        }
        if let Some(Arithmetic { preperiod, period, saltus, proved: true }) = self.arithmetic {
            return writeln!(
                out,
                "{game} has arithmetic period {period}, saltus {saltus} and preperiod {preperiod}, proved by {heaps}."
            );
        }

        writeln!(out, "{game} has no proved period in {heaps}.")?;
        if let Some(Guess { preperiod, period }) = self.guess {
            writeln!(out, "A guess: period {period} from heap {preperiod}, which holds that far.")?;
        }
        if let Some(Arithmetic { preperiod, period, saltus, .. }) = self.arithmetic {
            writeln!(
                out,
                "A guess: arithmetic period {period} with saltus {saltus} from heap {preperiod}, which holds that far."
            )?;
        }
        Ok(())
    }
}

impl Row for Findings {
    const FIELDS: &[&str] = &[
        "game",
        "last_heap",
        "proved",
        "preperiod",
        "period",
        "guess/preperiod",
        "guess/period",
        "arithmetic/preperiod",
        "arithmetic/period",
        "arithmetic/saltus",
        "arithmetic/proved",
    ];
    const COLUMNS: &[&str] = &["last heap", "preperiod", "period", "saltus"];

    fn numbers(&self) -> Vec<Option<u64>> {
        let (preperiod, period, saltus) = match (&self.guess, &self.arithmetic) {
            (Some(guess), _) => (Some(guess.preperiod), Some(guess.period), None),
            (None, Some(it)) => (Some(it.preperiod), Some(it.period), Some(it.saltus)),
            (None, None) => (self.preperiod, self.period, None),
        };
        let heaps = [Some(self.last_heap), preperiod, period].map(|it| Some(it? as u64));
        [&heaps[..], &[saltus]].concat()
    }

    fn remark(&self) -> String {
        let remark = match (&self.guess, &self.arithmetic) {
            (_, Some(Arithmetic { proved: true, .. })) => "proved",
            (None, None) if self.proved => "proved",
            (None, None) => "no period",
            _ => "a guess",
        };
        remark.to_owned()
    }
}
