//! Counts the integers of the input, and values them as heaps of a subtraction game.

use std::collections::hash_map::Entry;
use std::collections::{HashMap, HashSet};
use std::io::{Read, stdin};

fn value(heap: u64, known: &mut HashMap<u64, u64>) -> u64 {
    if let Some(&value) = known.get(&heap) {
        return value;
    }
    let rests = [1, 3, 4].iter().filter_map(|&take| heap.checked_sub(take));
    let options: HashSet<u64> = rests.map(|rest| value(rest, known)).collect();
    let least_absent = (0..).find(|value| !options.contains(value)).unwrap();
    *known.entry(heap).or_insert(least_absent)
}

fn main() {
    let mut text = String::new();
    stdin().read_to_string(&mut text).unwrap();
    let mut counts: HashMap<&str, u64> = HashMap::new();
    let (mut unpaired, mut known) = (HashMap::new(), HashMap::new());
    for word in text.split_ascii_whitespace() {
        *counts.entry(word).or_default() += 1;
        let heap = word.parse::<i64>().unwrap().unsigned_abs() % 200;
        match unpaired.entry(heap) {
            Entry::Occupied(entry) => _ = entry.remove(),
            Entry::Vacant(entry) => _ = entry.insert(value(heap, &mut known)),
        }
    }
    println!("{} distinct", counts.len());
    counts.retain(|_, count| *count > 1);
    println!("{} repeat, at most {} times", counts.len(), counts.values().max().unwrap_or(&0));
    println!("value {}", unpaired.values().fold(0, |sum, value| sum ^ value));
}
