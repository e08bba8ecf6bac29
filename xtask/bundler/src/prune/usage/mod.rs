//! Which types and traits each kept item can come into contact with.
//!
//! A signature is never inferred. So an item handles a value of some type only if it names that type, or
//! names something whose signature leads to it, and the same holds for the traits that it needs. An impl
//! is thus of use only to an item that *sees* both its trait and its type, and an inherent method only
//! to one that calls it and sees its type. Generic code is covered by its callers, which see its bounds.
//!
//! To drop what no item can use changes no choice of a method or of a type: whatever rustc chose is
//! still there, and it has no new rival.
//!
//! All of this goes by words, so namesakes are taken for one another, which only keeps more.

pub mod standard;
pub mod words;

use std::collections::HashMap;
use std::iter::zip;

/// A set of items, as bits.
type Items = Vec<u64>;

/// An item that sees all the conditions sees the consequences too.
struct Rule {
    conditions: Vec<usize>,
    consequences: Vec<usize>,
    /// How many items it has been applied to.
    applied: u32,
}

#[derive(Default)]
pub struct Usage {
    numbers: HashMap<String, usize>,
    /// The items that see each word, by its number.
    seers: Vec<Items>,
    rules: Vec<Rule>,
    all: Items,
    count: usize,
}

impl Usage {
    pub fn add_item(&mut self, words: impl IntoIterator<Item = impl AsRef<str>>) {
        let item = self.count;
        self.count += 1;
        insert(&mut self.all, item);
        for word in words {
            let word = self.number(word.as_ref());
            insert(&mut self.seers[word], item);
        }
    }

    /// With no conditions, every item sees the consequences.
    pub fn add_rule(
        &mut self,
        conditions: &[&str],
        consequences: impl IntoIterator<Item = impl AsRef<str>>,
    ) {
        let conditions = conditions.iter().map(|word| self.number(word)).collect();
        let consequences = consequences.into_iter().map(|it| self.number(it.as_ref())).collect();
        self.rules.push(Rule { conditions, consequences, applied: 0 });
    }

    /// Applies the rules until nothing more follows.
    pub fn settle(&mut self) {
        let (mut items, mut grew) = (Items::new(), true);
        while std::mem::take(&mut grew) {
            for rule in &mut self.rules {
                items.clone_from(&self.all);
                for &word in &rule.conditions {
                    items.truncate(self.seers[word].len());
                    zip(&mut items, &self.seers[word]).for_each(|(bits, seers)| *bits &= seers);
                }
                let count = items.iter().map(|bits| bits.count_ones()).sum();
                if count == rule.applied {
                    continue;
                }
                (rule.applied, grew) = (count, true);
                for &word in &rule.consequences {
                    let seers = &mut self.seers[word];
                    seers.resize(seers.len().max(items.len()), 0);
                    zip(seers, &items).for_each(|(seers, bits)| *seers |= bits);
                }
            }
        }
    }

    pub fn one_item_sees(&self, first: &str, second: &str) -> bool {
        let seers = |word| self.numbers.get(word).into_iter().flat_map(|&it| &self.seers[it]);
        zip(seers(first), seers(second)).any(|(first, second)| first & second != 0)
    }

    fn number(&mut self, word: &str) -> usize {
        if let Some(&number) = self.numbers.get(word) {
            return number;
        }
        self.numbers.insert(word.to_owned(), self.seers.len());
        self.seers.push(Items::new());
        self.seers.len() - 1
    }
}

fn insert(items: &mut Items, item: usize) {
    items.resize(item / 64 + 1, 0);
    items[item / 64] |= 1 << (item % 64);
}
