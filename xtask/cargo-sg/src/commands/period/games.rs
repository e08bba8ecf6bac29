//! The games that a pattern such as `0.1??` stands for.

use anyhow::{Context, Result, ensure};
use itertools::Itertools;
use sg_core::HeapGame;

const MOST_GAMES: usize = 1 << 20;

/// A game, or a code with `?` for some of its digits.
#[derive(Clone)]
pub enum Games {
    One(HeapGame),
    Pattern(String),
}

impl Games {
    pub fn parse(text: &str) -> Result<Self> {
        if !text.contains('?') {
            return Ok(Self::One(text.parse()?));
        }
        let code = text.trim();
        let is_code = code.chars().all(|it| it.is_ascii_hexdigit() || ".?".contains(it));
        ensure!(is_code, "a ? stands for a digit of a code, as in 0.1??");
        code.replace('?', "0").parse::<HeapGame>()?;
        Ok(Self::Pattern(code.to_owned()))
    }
}

/// In order. A `?` is each digit below `radix`, or before the point, each that may stand there.
pub fn expand(all: &[Games], radix: u32) -> Result<Vec<HeapGame>> {
    let mut expanded = Vec::new();
    for games in all {
        match games {
            Games::One(game) => expanded.push(game.clone()),
            Games::Pattern(pattern) => {
                let digits = (0..radix).filter_map(|it| char::from_digit(it, radix)).collect_vec();
                let choices = |letter| if letter == '?' { digits.clone() } else { vec![letter] };
                let count = (radix as usize).checked_pow(pattern.matches('?').count() as u32);
                count.filter(|&count| expanded.len() + count <= MOST_GAMES).with_context(|| {
                    format!("with {pattern} there are more than {MOST_GAMES} games, the most for one run")
                })?;
                for code in pattern.chars().map(choices).multi_cartesian_product() {
                    expanded.extend(String::from_iter(code).parse());
                }
            }
        }
    }
    Ok(expanded)
}
