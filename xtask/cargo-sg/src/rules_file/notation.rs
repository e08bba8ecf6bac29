//! A position as people type it: its numbers, or its letters.

use crate::study::last_heap::parse_heap;
use anyhow::{Context, Result, anyhow, ensure};
use sg_study::pattern::Shape;
use sg_study::pattern::oracle::Signature;

/// The positions of a sum. A `+` parts them, and so does a space where each is one number or a string.
pub fn read(signature: &Signature, text: &str) -> Result<Vec<Vec<u64>>> {
    if let Some(alphabet) = &signature.alphabet {
        let is_gap =
            |mark: char| !alphabet.contains(&mark) && (mark.is_whitespace() || mark == '+');
        let words = text.split(is_gap).filter(|word| !word.is_empty());
        return words.map(|word| letters(alphabet, word)).collect();
    }
    if signature.shape == Shape::Numbers(1) {
        return Ok(numbers(signature, text)?.into_iter().map(|number| vec![number]).collect());
    }
    text.split('+').map(|part| position(signature, part)).collect()
}

fn letters(alphabet: &[char], word: &str) -> Result<Vec<u64>> {
    let word = word.strip_prefix('"').and_then(|rest| rest.strip_suffix('"')).unwrap_or(word);
    let place = |letter| {
        let place = alphabet.iter().position(|&known| known == letter);
        Ok(place.with_context(|| format!("ALPHABET has no {letter:?}"))? as u64)
    };
    word.chars().map(place).collect()
}

fn position(signature: &Signature, text: &str) -> Result<Vec<u64>> {
    let numbers = numbers(signature, text)?;
    let given = numbers.len();
    match signature.shape {
        Shape::Numbers(count) => {
            ensure!(given == count, "a position is {count} numbers, not {given}")
        }
        Shape::List(count) => ensure!(given >= count, "a position starts with {count} parameters"),
        _ => ensure!(given % 2 == 0, "a position is pairs of numbers, and {given} is odd"),
    }
    Ok(numbers)
}

fn numbers(signature: &Signature, text: &str) -> Result<Vec<u64>> {
    // The `+` of 1e+6 parts nothing.
    let text = text.replace("e+", "e").replace("E+", "e");
    let words = text.split(|mark: char| mark.is_whitespace() || ",()[]+".contains(mark));
    let number = |word| {
        let number =
            parse_heap(word).map_err(|error| anyhow!("invalid value {word:?}: {error}"))?;
        let largest = signature.largest;
        ensure!(
            number <= largest,
            "{number} is too large: the numbers of this game end at {largest}"
        );
        Ok(number)
    };
    words.filter(|word| !word.is_empty()).map(number).collect()
}

/// A number, a string, or a flat array.
pub fn json(signature: &Signature, position: &[u64]) -> serde_json::Value {
    match (&signature.alphabet, signature.shape) {
        (Some(letters), _) => {
            String::from_iter(position.iter().map(|&it| letters[it as usize])).into()
        }
        (_, Shape::Numbers(1)) => position[0].into(),
        _ => position.into(),
    }
}
