//! Pieces of Rust and of English.

use std::fmt::Display;

/// The most items of a list that words show.
const MOST_LISTED: usize = 50;

/// With more arms than this, a `match` is slow to compile and no easier to read than an array.
pub(super) const MOST_ARMS: usize = 64;

/// With more items than this, an array must not be copied to the stack.
const MOST_COPIED: usize = 256;

fn ends_a_token(letter: char) -> bool {
    !letter.is_alphanumeric() && letter != '_'
}

/// The names and numbers in `text`.
pub(super) fn tokens(text: &str) -> impl Iterator<Item = &str> {
    text.split(ends_a_token)
}

/// `text` with `replacement` for the variable `n`.
pub(super) fn with_n_as(replacement: &str, text: &str) -> String {
    let replace = |piece: &str| match piece.trim_end_matches(ends_a_token) {
        "n" => piece.replacen('n', replacement, 1),
        _ => piece.to_owned(),
    };
    text.split_inclusive(ends_a_token).map(replace).collect()
}

/// `text`, in brackets unless it is a single factor.
pub(super) fn operand(text: &str) -> String {
    bracketed_if(text, |outermost| outermost.contains(' '))
}

/// `text`, in brackets unless it can stand beside a `+`.
pub(super) fn addend(text: &str) -> String {
    let loose = ["^", "&", "|", "<<", ">>", "as", "if", "match", "mod", "xor", "of"];
    bracketed_if(text, |outermost| outermost.split(' ').any(|word| loose.contains(&word)))
}

fn bracketed_if(text: &str, needs: impl Fn(&str) -> bool) -> String {
    let mut depth = 0;
    let is_outermost = |&letter: &char| {
        depth += i32::from("([{".contains(letter)) - i32::from(")]}".contains(letter));
        depth == 0
    };
    let outermost: String = text.chars().filter(is_outermost).collect();
    if text.starts_with('{') || needs(&outermost) { format!("({text})") } else { text.to_owned() }
}

pub(super) fn joined(items: impl IntoIterator<Item = impl Display>, separator: &str) -> String {
    let mut items = items.into_iter();
    let first = items.next().map_or(String::new(), |item| item.to_string());
    items.fold(first, |text, item| text + separator + &item.to_string())
}

/// A list in words, cut short if it is long.
pub(super) fn listed(items: &[impl Display]) -> String {
    match items {
        [.., last] if items.len() > MOST_LISTED => {
            format!("{}, ..., {last} ({} in all)", joined(&items[..12], ", "), items.len())
        }
        _ => joined(items, ", "),
    }
}

/// An array of `u64`, ready to be indexed or searched.
pub(super) fn array(numbers: &[u64]) -> String {
    let typed = joined(numbers, ", ");
    let (first, rest) = typed.split_at(typed.find(',').unwrap_or(typed.len()));
    format!("[{first}u64{rest}]{}", if numbers.len() > MOST_COPIED { ".as_slice()" } else { "" })
}

/// The arms of a `match`, from each pattern and its result. Equal results share an arm.
pub(super) fn arms<R: PartialEq>(
    cases: impl IntoIterator<Item = (impl Display, R)>,
) -> Vec<(String, R)> {
    let mut arms: Vec<(String, R)> = Vec::new();
    for (pattern, result) in cases {
        match arms.iter_mut().find(|(_, other)| *other == result) {
            Some((patterns, _)) => *patterns += &format!(" | {pattern}"),
            None => arms.push((pattern.to_string(), result)),
        }
    }
    arms
}

pub(super) fn matched(subject: &str, arms: &[(String, impl Display)], last_arm: &str) -> String {
    let arms = joined(arms.iter().map(|(pattern, result)| format!("{pattern} => {result}, ")), "");
    format!("match {subject} {{ {arms}{last_arm} }}")
}

/// The words and the Rust for whether `subject`, given as both, is one of the rising `members`.
/// Unless `is_in`, they say that it is none of them.
pub(super) fn membership(subject: [&str; 2], members: &[u64], is_in: bool) -> [String; 2] {
    let [words, rust] = subject;
    let mut runs: Vec<(u64, u64)> = Vec::new();
    for &member in members {
        match runs.last_mut() {
            Some((_, last)) if *last + 1 == member => *last = member,
            _ => runs.push((member, member)),
        }
    }
    let (not, is, equals) = if is_in { ("", "is", "==") } else { ("!", "is not", "!=") };
    let one_of = || format!("{words} {is} one of {}", listed(members));
    match runs[..] {
        [(only, last)] if only == last => {
            let equals_in_words = if is_in { "=" } else { is };
            [format!("{words} {equals_in_words} {only}"), format!("{rust} {equals} {only}")]
        }
        [(0, last)] => {
            subject.map(|it| format!("{it} {} {}", if is_in { "<" } else { ">=" }, last + 1))
        }
        [(first, last)] if last - first > 2 => [
            format!("{words} {is} from {first} to {last}"),
            format!("{not}matches!({rust}, {first}..={last})"),
        ],
        _ if runs.len() <= MOST_ARMS => {
            let patterns = runs.iter().map(|&(first, last)| match last - first {
                ..=2 => joined(first..=last, " | "),
                _ => format!("{first}..={last}"),
            });
            [one_of(), format!("{not}matches!({rust}, {})", joined(patterns, " | "))]
        }
        _ => {
            let search = format!("binary_search(&{}).is_ok()", operand(rust));
            [one_of(), format!("{not}{}.{search}", array(members))]
        }
    }
}

/// The words and the Rust for whether `variable` leaves a remainder that `is_member`, the shorter way.
pub(super) fn remainder_test(variable: &str, is_member: &[bool]) -> [String; 2] {
    let modulus = is_member.len();
    let subject = [format!("{variable} mod {modulus}"), format!("{variable} % {modulus}")];
    let test = |is_in| {
        let remainders = (0..).zip(is_member).filter(|&(_, &member)| member == is_in);
        let remainders: Vec<u64> = remainders.map(|(remainder, _)| remainder).collect();
        membership([&subject[0], &subject[1]], &remainders, is_in)
    };
    let [words, rust] =
        [test(true), test(false)].into_iter().min_by_key(|[_, rust]| rust.len()).unwrap();
    match is_member {
        [true, false] => [format!("{variable} is even"), rust],
        [false, true] => [format!("{variable} is odd"), rust],
        _ => [words, rust],
    }
}
