//! The games as they are defined, with no help from the library.

use fastrand::Rng;
use itertools::Itertools;
use sg_core::HeapGame;
use std::collections::BTreeMap;

/// A move in a sum: the index of a heap, and the heaps left in its place.
pub type Move = (usize, Vec<u64>);

#[derive(Clone, Debug)]
pub enum Definition {
    /// From the digit before the point.
    Code(Vec<u32>),
    AllBut(Vec<u64>),
}

impl Definition {
    pub fn code(text: &str) -> Self {
        Self::Code(text.chars().filter_map(|digit| digit.to_digit(16)).collect())
    }

    pub fn random_code(rng: &mut Rng) -> Self {
        let before_point = rng.choice([0, 0, 0, 4, 8, 12]).unwrap();
        Self::code(&format!("{before_point:x}.{:x}", rng.u16(..) >> rng.u32(..12)))
    }

    pub fn random_all_but(rng: &mut Rng) -> Self {
        let largest = rng.choice([5, 12, 50]).unwrap();
        Self::AllBut((0..rng.u8(1..6)).map(|_| rng.u64(1..=largest)).collect())
    }

    pub fn game(&self) -> HeapGame {
        let text = match self {
            Self::Code(digits) => {
                let spelled = digits.iter().map(|digit| format!("{digit:x}")).join("");
                format!("{}.{}", &spelled[..1], &spelled[1..])
            }
            Self::AllBut(excluded) => format!("allbut:{}", excluded.iter().join(",")),
        };
        text.parse().unwrap()
    }

    pub fn allows(&self, taken: u64, heaps: usize) -> bool {
        match self {
            Self::Code(digits) => digits.get(taken as usize).is_some_and(|it| it >> heaps & 1 == 1),
            Self::AllBut(excluded) => taken > 0 && heaps <= 1 && !excluded.contains(&taken),
        }
    }

    /// In the order that advice promises.
    fn for_each_option(&self, heap: u64, mut visit: impl FnMut(&[u64])) {
        for (taken, rest) in (0..=heap).map(|taken| (taken, heap - taken)) {
            if self.allows(taken, usize::from(rest > 0)) {
                visit(&[rest][..usize::from(rest > 0)]);
            }
            if self.allows(taken, 2) {
                (1..=rest / 2).for_each(|a| visit(&[a, rest - a]));
            }
            if self.allows(taken, 3) {
                for a in 1..rest {
                    (a..=(rest - a) / 2).for_each(|b| visit(&[a, b, rest - a - b]));
                }
            }
        }
    }

    pub fn values(&self, last_heap: u64) -> Vec<u64> {
        let mut values = Vec::new();
        for heap in 0..=last_heap {
            let mut reached = vec![false; 4 * heap as usize + 4];
            self.for_each_option(heap, |parts| reached[sum(&values, parts) as usize] = true);
            values.push(reached.iter().position(|reached| !reached).unwrap() as u64);
        }
        values
    }

    /// The moves for which `wins` holds, given the index of the heap and what it leaves.
    pub fn moves(&self, heaps: &[u64], mut wins: impl FnMut(usize, &[u64]) -> bool) -> Vec<Move> {
        let mut moves = Vec::new();
        for (index, &heap) in heaps.iter().enumerate() {
            self.for_each_option(heap, |parts| {
                if wins(index, parts) {
                    moves.push((index, parts.to_vec()));
                }
            });
        }
        moves
    }

    /// Whether the first player wins misère play, and how, by a search of the whole position.
    pub fn misere(&self, heaps: &[u64], known: &mut BTreeMap<Vec<u64>, bool>) -> (bool, Vec<Move>) {
        let moves = self.moves(heaps, |index, parts| {
            let mut after = [&heaps[..index], parts, &heaps[index + 1..]].concat();
            after.sort_unstable();
            let wins = known.get(&after).copied().unwrap_or_else(|| self.misere(&after, known).0);
            known.insert(after, wins);
            !wins
        });
        (!moves.is_empty() || self.moves(heaps, |_, _| true).is_empty(), moves)
    }
}

pub fn sum(values: &[u64], heaps: &[u64]) -> u64 {
    heaps.iter().fold(0, |total, &heap| total ^ values[heap as usize])
}
