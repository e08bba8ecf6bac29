//! Shortens code by naming its commonest runs of tokens with `#define`.
//!
//! The preprocessor gives back the same tokens, so the program and its speed do not change. A run
//! need not be balanced, so the code must call no function-like macro. It has no string literals.

use crate::layout;
use itertools::Itertools;
use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashMap, HashSet};

/// Longer runs are named in steps: a later round can abbreviate the names of an earlier one.
const LONGEST_RUN: usize = 20;

/// With a space after each token, a run still fits the one line of its definition.
const MOST_RUN_BYTES: usize = layout::COLUMNS - LONGEST_RUN;

/// C89 promises 1024 macros, and the headers need some.
const MOST_MACROS: usize = 400;

const TWO_CHARACTER_OPERATORS: [&str; 8] = ["<<", ">>", "<=", ">=", "==", "!=", "&&", "||"];

/// The definitions, and then the shorter code. No new name is one of `reserved`.
pub fn abbreviate(code: &str, reserved: &HashSet<&str>) -> String {
    let mut tokens = tokens(code);
    let used: HashSet<&str> = tokens.iter().chain(reserved).copied().collect();
    let names =
        names().filter(|name| !used.contains(name.as_str())).take(MOST_MACROS).collect_vec();

    let mut runs = Vec::new();
    loop {
        let defined = runs.len();
        tokens = round(&tokens, &names[defined..], &mut runs);
        if runs.len() == defined {
            let mut macros = names.iter().map(String::as_str).zip(runs).collect();
            drop_unprofitable(&mut tokens, &mut macros);
            return spell(&tokens, &macros, &names);
        }
    }
}

/// A name, and the run that it stands for.
type Macro<'a> = (&'a str, Vec<&'a str>);

/// Expands each macro that later ones have left with too few uses to pay for its definition.
fn drop_unprofitable<'a>(tokens: &mut Vec<&'a str>, macros: &mut Vec<Macro<'a>>) {
    for index in (0..macros.len()).rev() {
        let (name, run) = macros[index].clone();
        let expand = |text: &[&'a str]| {
            let expanded = text
                .iter()
                .flat_map(|it| if *it == name { &run[..] } else { std::slice::from_ref(it) });
            expanded.copied().collect_vec()
        };
        let users =
            macros.iter().map(|(_, run)| run).filter(|run| run.contains(&name)).collect_vec();
        let uses =
            users.iter().copied().flatten().chain(&*tokens).filter(|it| **it == name).count();
        let spelled = layout::join_in_lines(&run).trim_end().len();
        if uses * spelled.saturating_sub(name.len()) <= definition(name, &run).len()
            && users.iter().all(|run| layout::join_in_lines(&expand(run)).lines().count() == 1)
        {
            macros.remove(index);
            macros.iter_mut().for_each(|(_, run)| *run = expand(run));
            *tokens = expand(tokens);
        }
    }
}

/// The definitions and the code, with the names exchanged so that the most used are the shortest.
fn spell(tokens: &[&str], macros: &[Macro], names: &[String]) -> String {
    let uses = macros.iter().flat_map(|(_, run)| run).chain(tokens).copied().counts();
    let by_use = macros.iter().map(|&(name, _)| name).sorted_by_key(|name| Reverse(uses.get(name)));
    let new_names: HashMap<_, _> = by_use.zip(names.iter().map(String::as_str)).collect();
    let renamed = |token| *new_names.get(token).unwrap_or(&token);

    let mut text = String::new();
    for (name, run) in macros {
        text += &definition(renamed(name), &run.iter().copied().map(renamed).collect_vec());
    }
    text + &layout::join_in_lines(&tokens.iter().copied().map(renamed).collect_vec())
}

/// Shortest first. Headers define no name of these shapes.
fn names() -> impl Iterator<Item = String> {
    let pairs = ('A'..='Z').cartesian_product('a'..='z').map(|(a, b)| format!("{a}{b}"));
    ('A'..='Z').map(String::from).chain(pairs)
}

fn tokens(code: &str) -> Vec<&str> {
    let (mut tokens, mut rest) = (Vec::new(), code.trim_start());
    while !rest.is_empty() {
        let length = match rest.find(|it| !layout::is_in_word(it)).unwrap_or(rest.len()) {
            0 if TWO_CHARACTER_OPERATORS.iter().any(|it| rest.starts_with(it)) => 2,
            0 => 1,
            word => word,
        };
        tokens.push(&rest[..length]);
        rest = rest[length..].trim_start();
    }
    tokens
}

/// Names the runs that save most, one by one, and none that overlaps an earlier choice.
fn round<'a>(
    tokens: &[&'a str],
    names: &'a [String],
    runs: &mut Vec<Vec<&'a str>>,
) -> Vec<&'a str> {
    let mut text = Text { tokens, slots: vec![Slot::Free; tokens.len()] };
    let starts = repeated_runs(tokens);
    let mut queue = BinaryHeap::new();
    for (&run, starts) in &starts {
        if run.concat().len() <= MOST_RUN_BYTES {
            queue.push((text.saving(run, &text.free_starts(run, starts), "A"), run));
        }
    }

    for name in names {
        // A saving shrinks as other runs are named, so the head of the queue is measured again.
        let (run, free) = loop {
            let Some((1.., run)) = queue.pop() else { return text.into_tokens() };
            let free = text.free_starts(run, &starts[run]);
            let saving = text.saving(run, &free, name);
            if saving > 0 && queue.peek().is_none_or(|&(next, _)| saving >= next) {
                break (run, free);
            }
            queue.push((saving, run));
        };
        runs.push(run.to_vec());
        for start in free {
            text.slots[start..start + run.len()].fill(Slot::Covered);
            text.slots[start] = Slot::Name(name);
        }
    }
    text.into_tokens()
}

/// Where each run that occurs more than once starts, ascending.
fn repeated_runs<'t, 'a>(tokens: &'t [&'a str]) -> HashMap<&'t [&'a str], Vec<usize>> {
    let (mut repeated, mut candidates) = (HashMap::new(), Vec::from_iter(0..tokens.len()));
    for length in 1..=LONGEST_RUN {
        let with_run = |&start: &usize| Some((tokens.get(start..start + length)?, start));
        let mut runs = candidates.iter().filter_map(with_run).into_group_map();
        runs.retain(|_, starts| starts.len() > 1);
        // A longer run repeats only where this much of it does.
        candidates = runs.values().flatten().copied().collect();
        repeated.extend(runs);
    }
    repeated
}

fn definition(name: &str, run: &[&str]) -> String {
    format!("#define {name} {}", layout::join_in_lines(run))
}

#[derive(Clone, Copy, PartialEq)]
enum Slot<'a> {
    Free,
    /// The first token of a named run.
    Name(&'a str),
    Covered,
}

struct Text<'t, 'a> {
    tokens: &'t [&'a str],
    slots: Vec<Slot<'a>>,
}

impl<'a> Text<'_, 'a> {
    /// Those of `starts` where `run` overlaps neither a named run nor itself.
    fn free_starts(&self, run: &[&str], starts: &[usize]) -> Vec<usize> {
        let (mut free, mut last_end) = (Vec::new(), 0);
        for &start in starts {
            let end = start + run.len();
            if start >= last_end && self.slots[start..end].iter().all(|&it| it == Slot::Free) {
                free.push(start);
                last_end = end;
            }
        }
        free
    }

    /// The bytes gained by writing `name` for `run` at `starts`, less those of the definition.
    fn saving(&self, run: &[&str], starts: &[usize], name: &str) -> usize {
        let is_word = |at: usize| match self.slots.get(at) {
            Some(Slot::Free) => self.tokens[at].starts_with(layout::is_in_word),
            Some(_) => true,
            None => false,
        };
        let mut cost = definition(name, run).len();
        for &start in starts {
            // A name needs a space beside a word, where an operator needed none.
            let last = start + run.len() - 1;
            let space_before = start > 0 && is_word(start - 1) && !is_word(start);
            let space_after = is_word(last + 1) && !is_word(last);
            cost += name.len() + usize::from(space_before) + usize::from(space_after);
        }
        (starts.len() * layout::join_in_lines(run).trim_end().len()).saturating_sub(cost)
    }

    fn into_tokens(self) -> Vec<&'a str> {
        let token = |(&token, slot)| match slot {
            Slot::Free => Some(token),
            Slot::Name(name) => Some(name),
            Slot::Covered => None,
        };
        self.tokens.iter().zip(self.slots).filter_map(token).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn preprocess(source: &str) -> Vec<&str> {
        let (mut macros, mut code) = (HashMap::new(), Vec::new());
        let expand = |macros: &HashMap<&str, Vec<_>>, text| {
            let expand = |token| macros.get(token).cloned().unwrap_or(vec![token]);
            tokens(text).into_iter().flat_map(expand).collect_vec()
        };
        for line in source.lines() {
            match line.strip_prefix("#define ").and_then(|it| it.split_once(' ')) {
                Some((name, run)) => assert!(macros.insert(name, expand(&macros, run)).is_none()),
                None => code.extend(expand(&macros, line)),
            }
        }
        code
    }

    #[test]
    fn the_code_is_shorter_and_expands_to_the_same_tokens() {
        let pieces =
            ["if(a<=b)goto c;", "A=A- -1;", "P(a,8,B<<2);", "return ", "0 ", "- ", "< ", "= "];
        let mut rng = fastrand::Rng::with_seed(1);
        for length in [0, 1, 10, 100, 2000] {
            let code: String = (0..length).map(|_| rng.choice(pieces).unwrap()).collect();
            let short = abbreviate(&code, &HashSet::from(["C"]));
            assert_eq!(preprocess(&short), tokens(&code));
            assert!(!short.contains("#define C ") && !short.contains("--"));
            assert!(length < 100 || short.len() < code.len() * 2 / 3);
        }
    }

    #[test]
    fn a_run_of_long_tokens_is_defined_on_one_line() {
        let run = (0..10).map(|digit| format!("0x{}ULL+", digit.to_string().repeat(16))).join("");
        let code = run.repeat(9);
        assert_eq!(preprocess(&abbreviate(&code, &HashSet::new())), tokens(&code));
    }
}
