//! Standard input as plain text.

use super::LAST_HEAP;
use super::rows::content;
use anyhow::{Context, Result, bail, ensure};
use bytesize::ByteSize;
use itertools::Itertools;
use std::collections::BTreeSet;
use std::io::Read;

/// It holds 2^24 values at the most.
const LARGEST_INPUT: ByteSize = ByteSize::mib(32);

/// What `sg values --format json` writes. Misère play has no values.
#[derive(serde::Deserialize)]
struct Json {
    last_heap: usize,
    values: Option<Vec<u64>>,
    losing: BTreeSet<usize>,
}

pub fn read(source: impl Read) -> Result<String> {
    let mut bytes = Vec::new();
    source.take(LARGEST_INPUT.0 + 1).read_to_end(&mut bytes).context("cannot read the input")?;
    ensure!(bytes.len() as u64 <= LARGEST_INPUT.0, "the input is larger than {LARGEST_INPUT}");
    let text = encoding_rs::UTF_8.decode(&bytes).0;
    if text.trim_start().starts_with('{') && text.contains(r#""last_heap""#) {
        let Json { last_heap, values, losing } = serde_json::from_str(&text)
            .context("the input is not JSON as `sg values` writes it")?;
        ensure!(last_heap <= LAST_HEAP, "a guess looks at heaps up to 2^24");
        return Ok(match values {
            Some(values) => format!("grundy: {}", values.iter().join(" ")),
            None => (0..=last_heap).map(|n| if losing.contains(&n) { 'P' } else { 'N' }).collect(),
        });
    }
    // A list that is copied from a page often ends in dots.
    let text =
        text.trim_end_matches(|last: char| last.is_whitespace() || matches!(last, '.' | '…'));
    let text = text.replace("\r\n", "\n").replace('\r', "\n").replace('−', "-");
    Ok(text.replace("->", ":").replace("=>", ":"))
}

/// Refuses, from line `first` on, a table in which every comma between digits may mark thousands.
/// In one without positions, it refuses an empty cell, which would shift all the later ones.
pub fn check_commas(text: &str, first: usize, has_positions: bool) -> Result<()> {
    let (mut thousands, mut parts_numbers) = (None, false);
    for (number, line) in (1..).zip(text.lines().map(content)).skip(first - 1) {
        let delimiter = [',', ';', '\t'].into_iter().find(|&it| line.trim().contains(it));
        let cells = line.trim_end_matches([',', ';', '\t', ' ']).split(delimiter.unwrap_or('\n'));
        let has_gap =
            cells.tuple_windows().any(|(cell, _)| cell.trim().is_empty()) || line == r#""""#;
        ensure!(has_positions || !has_gap, "line {number}: a cell is empty");
        let is_spaced = line.trim().contains([' ', '\t', ':', ';']);
        for (_, after) in
            line.split(',').tuple_windows().filter(|(before, _)| before.ends_with(char::is_numeric))
        {
            match after.bytes().take_while(u8::is_ascii_digit).count() {
                3 if is_spaced || after.starts_with('0') => thousands = thousands.or(Some(number)),
                digits => parts_numbers |= digits != 0 && digits != 3,
            }
        }
    }
    if let (Some(line), false) = (thousands, parts_numbers) {
        bail!("line {line}: a comma may mark thousands; delete it, or put a space after it");
    }
    Ok(())
}
