//! A sum of positions as one position, for play in which values do not add by XOR.

use crate::pattern::oracle::Move;
use std::collections::HashMap;

/// A sum as one list: its parts in order, each after its length.
pub fn packed(mut parts: Vec<&Vec<u64>>) -> Vec<u64> {
    parts.sort_unstable();
    parts
        .iter()
        .flat_map(|part| [part.len() as u64].into_iter().chain(part.iter().copied()))
        .collect()
}

pub fn unpacked(mut sum: &[u64]) -> Vec<Vec<u64>> {
    let mut parts = Vec::new();
    while let Some((&length, rest)) = sum.split_first() {
        parts.push(rest[..length as usize].to_vec());
        sum = &rest[length as usize..];
    }
    parts
}

pub fn moves_of_sum(parts: &[Vec<u64>], known: &HashMap<Vec<u64>, Vec<Move>>) -> Vec<Move> {
    let mut moves = Vec::new();
    for (index, part) in parts.iter().enumerate() {
        if index > 0 && parts[index - 1] == *part {
            continue;
        }
        for played in &known[part] {
            let left = parts[..index].iter().chain(&played.parts).chain(&parts[index + 1..]);
            let in_play = left.filter(|&part| !known.get(part).is_some_and(Vec::is_empty));
            moves.push(Move { gain: played.gain, parts: vec![packed(in_play.collect())] });
        }
    }
    moves
}
