//! One turn of a game, and the dialogue in which a person chooses their move.

use crate::project::text::as_excerpt;
use crate::rules_file::notation;
use crate::study::solving::spelled_sum;
use anyhow::{Context, Result, bail};
use itertools::Itertools;
use sg_study::pattern::oracle::Signature;
use sg_study::pattern::{Choice, DRAW, Kind};
use std::io::{self, BufRead, Write};

/// A longer list of moves is shown only when it is asked for.
const SHORT_LIST: usize = 12;

pub struct Turn<'a> {
    pub signature: &'a Signature,
    pub kind: Kind,
    pub parts: &'a [Vec<u64>],
    pub entry: i128,
    /// The best first.
    pub choices: Vec<Choice>,
}

impl Turn<'_> {
    pub fn after(&self, choice: &Choice) -> Vec<Vec<u64>> {
        [&self.parts[..choice.part], &choice.played.parts, &self.parts[choice.part + 1..]].concat()
    }

    pub fn describe(&self, choice: &Choice) -> String {
        let left = spelled_sum(self.signature, &self.after(choice));
        match self.kind {
            Kind::Numbers => format!("{left}, for a gain of {}", choice.played.gain),
            _ => left,
        }
    }

    /// The person's move, or `None` if they quit or their input ends.
    pub fn ask(&self, out: &mut impl Write) -> Result<Option<&Choice>> {
        // In an order that does not give the best move away.
        let list =
            self.choices.iter().sorted_by_key(|it| (it.part, &it.played.parts, it.played.gain));
        let list = list.unique_by(|it| (sorted(self.after(it)), it.played.gain)).collect_vec();
        if list.len() <= SHORT_LIST {
            self.write_list(out, &list)?;
        }
        loop {
            write!(out, "> ")?;
            out.flush()?;
            let mut line = Vec::new();
            if io::stdin().lock().read_until(b'\n', &mut line)? == 0 {
                writeln!(out)?;
                return Ok(None);
            }
            let line = encoding_rs::UTF_8.decode(&line).0;
            match (self.read(line.trim(), &list), line.trim().to_lowercase().as_str()) {
                (_, "") => {}
                (Ok(choice), _) => return Ok(Some(choice)),
                (_, "quit" | "q" | "exit") => return Ok(None),
                (_, "hint" | "h") => writeln!(out, "{}", self.hint())?,
                (_, "moves" | "m") => self.write_list(out, &list)?,
                (Err(error), _) => writeln!(out, "Illegal: {error}. Try moves, hint or quit.")?,
            }
        }
    }

    fn write_list(&self, out: &mut impl Write, list: &[&Choice]) -> io::Result<()> {
        let width = list.len().to_string().len();
        for (number, choice) in (1..).zip(list) {
            writeln!(out, "  #{number:<width$}  {}", self.describe(choice))?;
        }
        Ok(())
    }

    fn read<'a>(&'a self, text: &str, list: &[&'a Choice]) -> Result<&'a Choice> {
        if let Some(number) = text.strip_prefix('#').and_then(|it| it.trim().parse::<usize>().ok())
        {
            let choice = number.checked_sub(1).and_then(|index| list.get(index)).copied();
            return choice.with_context(|| format!("the moves are #1 to #{}", list.len()));
        }
        let has_digits = text.contains(|it: char| it.is_ascii_digit() || it == '[');
        let typed = match text {
            "nothing" => Vec::new(),
            _ if has_digits || self.signature.alphabet.is_some() => {
                notation::read(self.signature, text)?
            }
            _ => bail!("{:?} is no position", as_excerpt(text)),
        };
        // A heap of 0 may be typed or left out, unless that makes it another move.
        let without_zeros = |mut parts: Vec<Vec<u64>>| {
            parts.retain(|part| self.signature.alphabet.is_some() || part != &[0]);
            sorted(parts)
        };
        let found = [&sorted as &dyn Fn(_) -> _, &without_zeros].into_iter().find_map(|tidy| {
            self.choices.iter().find(|it| tidy(self.after(it)) == tidy(typed.clone()))
        });
        found.with_context(|| {
            let [from, to] = [self.parts, &typed].map(|it| spelled_sum(self.signature, it));
            format!("no move from {from} leaves {to}")
        })
    }

    fn hint(&self) -> String {
        let best = self.describe(&self.choices[0]);
        match (self.kind, self.entry) {
            (Kind::Numbers, lead) => {
                format!("Leave {best}. From here on, your lead is then {lead}.")
            }
            (_, 0) => "Every move loses, if the solver plays its best.".to_owned(),
            (Kind::Labels, DRAW) => format!("Leave {best}, to draw."),
            _ => format!("Leave {best}, to win."),
        }
    }
}

fn sorted(mut parts: Vec<Vec<u64>>) -> Vec<Vec<u64>> {
    parts.sort_unstable();
    parts
}
