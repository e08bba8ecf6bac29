//! What one word of a table means.

use anyhow::{Error, Result, anyhow, ensure};
use sg_study::pattern::DRAW;

/// What programs print for a value that they lack.
const MISSING: [&str; 8] = ["na", "nan", "n/a", "none", "null", "nil", "inf", "infinity"];

const LONGEST_QUOTED: usize = 40;

/// The words for a loss of the player to move, and for a win. A table keeps to one pair.
const OUTCOMES: [[&str; 2]; 5] = [
    ["P P-position", "N N-position"],
    ["false no F", "true yes T"],
    ["L", "W"],
    ["lose loss lost losing", "win won winning"],
    ["second bob aoki 后手", "first alice takahashi 先手"],
];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Spelling {
    Number,
    /// An index of `OUTCOMES`.
    Pair(usize),
    Draw,
}

pub const LETTERS: Spelling = Spelling::Pair(0);
pub const TRUTHS: Spelling = Spelling::Pair(1);
const PLAYERS: Spelling = Spelling::Pair(4);

fn outcome(word: &str) -> Option<(Spelling, i128)> {
    // A small letter is a name, such as `n`.
    let is = |it: &str| it == word || (it.len() > 1 && it.eq_ignore_ascii_case(word));
    let at = OUTCOMES.as_flattened().iter().position(|words| words.split(' ').any(is));
    let draw = ["D", "draw", "drawn", "tie"].into_iter().any(is).then_some((Spelling::Draw, DRAW));
    at.map(|at| (Spelling::Pair(at / 2), at as i128 % 2)).or(draw)
}

/// Also as `1.0` or `1.000e+00`, but not where digits may have been rounded off, as in `1e+06`.
pub fn integer(word: &str) -> Option<i128> {
    word.parse().ok().or_else(|| {
        let number: f64 = word.parse().ok()?;
        let digits = word.split(['e', 'E']).next()?.matches(char::is_numeric).count();
        let is_exact = number.abs() < 10_f64.powi(digits.min(f64::DIGITS as usize) as i32);
        let may_be_thousands = word.ends_with(".000") && number != 0.0;
        (number.fract() == 0.0 && is_exact && !may_be_thousands).then_some(number as i128)
    })
}

/// A star marks a lost position, or a nimber.
pub fn parse(word: &str) -> Option<(Spelling, i128)> {
    let word = word.strip_prefix('*').unwrap_or(word);
    integer(word).map(|number| (Spelling::Number, number)).or_else(|| outcome(word))
}

pub fn is_outcome(word: &&str) -> bool {
    parse(word).is_some_and(|(spelling, _)| spelling != Spelling::Number)
}

/// Such as `PNN` or `LWD`.
pub fn is_run_of_outcomes(word: &str) -> bool {
    let is_made_of = |letters: [char; 3]| word.trim_start_matches(letters).is_empty();
    word.len() > 1 && (is_made_of(['P', 'N', 'D']) || is_made_of(['W', 'L', 'D']))
}

/// Whether `word` adds nothing to the one before it, as in `First player wins`.
pub fn continues(before: &str, word: &str) -> bool {
    ["player", "wins"].iter().any(|it| word.eq_ignore_ascii_case(it))
        && matches!(outcome(before), Some((PLAYERS, _)))
}

/// The winner, if `before` and `word` name the loser, as in `First player loses`.
pub fn winner(before: &str, word: &str) -> Option<&'static str> {
    let (spelling, loser) = outcome(before).filter(|_| word.eq_ignore_ascii_case("loses"))?;
    (spelling == PLAYERS).then_some(if loser == 0 { "first" } else { "second" })
}

pub fn is_call(word: &str) -> bool {
    word.ends_with(['(', '['])
}

pub fn is_name(word: &str) -> bool {
    word.starts_with(char::is_alphabetic)
        && outcome(word).is_none()
        && !MISSING.iter().any(|missing| word.eq_ignore_ascii_case(missing))
}

/// Read as a number, the string 011 would pass for 11.
pub fn refuse_padding(word: &str) -> Result<()> {
    let is_padded = word.len() > 1 && word.starts_with('0') && word.chars().all(char::is_numeric);
    ensure!(!is_padded, fault(word, "may be a number or a string; drop the 0, or space it out"));
    Ok(())
}

pub fn entry(word: &str) -> Result<(Spelling, i128)> {
    let is_number = word.strip_prefix('-').unwrap_or(word).parse::<u128>().is_ok();
    let too_large = "is 2^64 or more in size; -n stops reading at an earlier heap";
    let entry = parse(word).filter(|entry| entry.1.unsigned_abs() <= u64::MAX.into());
    entry.ok_or_else(|| fault(word, if is_number { too_large } else { NO_ENTRY }))
}

pub const NO_ENTRY: &str = "is not a whole number in plain digits, or an outcome such as P/N, \
    win/lose/draw, First/Second or true/false; write a string or a board as numbers, and start a \
    comment with #";

/// The numbers of a position. One may have a `#`, as in `Case #1`.
pub fn position(words: &[&str]) -> Result<Vec<u64>> {
    let cause = "stands in a position, which is numbers from 0 to 2^64 - 1";
    let number = |word: &str| u64::try_from(integer(word.trim_start_matches('#'))?).ok();
    words.iter().map(|word| number(word).ok_or_else(|| fault(word, cause))).collect()
}

pub fn fault(word: &str, cause: &str) -> Error {
    anyhow!("{:?} {cause}", String::from_iter(word.chars().take(LONGEST_QUOTED)))
}
