//! A light reading of source in any of the three languages, which skips its comments and strings.

use crate::study::last_heap::parse_heap;
use itertools::Itertools;
use sg_study::pattern::Language;

/// Its words, numbers and single marks.
pub fn tokens(mut source: &str, language: Language) -> Vec<&str> {
    let is_python = language == Language::Python;
    let mut tokens = Vec::new();
    while let Some(first) = source.chars().next() {
        let past = |start: usize, end: &str| {
            source[start..].find(end).map_or(source.len(), |at| start + at + end.len())
        };
        let length = if source.starts_with(if is_python { "#" } else { "//" }) {
            past(1, "\n")
        } else if !is_python && source.starts_with("/*") {
            past(2, "*/")
        } else if is_python && (source.starts_with("\"\"\"") || source.starts_with("'''")) {
            past(3, &source[..3])
        } else if first == '"' || first == '\'' && !starts_with_lifetime(source, language) {
            quoted_length(source, first)
        } else {
            let length = token_length(source, first, language);
            tokens.extend((!first.is_whitespace()).then_some(&source[..length]));
            length
        };
        source = &source[length..];
    }
    tokens
}

fn starts_with_lifetime(source: &str, language: Language) -> bool {
    language == Language::Rust && !source.starts_with("'\\") && source.chars().nth(2) != Some('\'')
}

fn quoted_length(source: &str, quote: char) -> usize {
    let mut letters = source.char_indices().skip(1);
    while let Some((at, letter)) = letters.next() {
        if letter == '\\' {
            letters.next();
        } else if letter == quote || letter == '\n' && quote == '\'' {
            return at + 1;
        }
    }
    source.len()
}

fn token_length(source: &str, first: char, language: Language) -> usize {
    let is_in_number = |at: usize, letter| {
        (letter == '.' || letter == '\'' && language == Language::Cpp)
            && first.is_ascii_digit()
            && source[at + 1..].starts_with(|next: char| next.is_ascii_digit())
            && !source[..at].ends_with('.')
    };
    let end = source.char_indices().find(|&(at, it)| !is_in_word(it) && !is_in_number(at, it));
    end.map_or(source.len(), |(at, _)| at.max(first.len_utf8()))
}

pub fn is_in_word(letter: char) -> bool {
    letter.is_alphanumeric() || letter == '_'
}

/// The integers that the rules write, with their powers and shifts of them, in order.
pub fn constants(source: &str, language: Language) -> Vec<u64> {
    let source = if language == Language::Python { &without_script(source) } else { source };
    let mut tokens = tokens(source, language);
    if language != Language::Python {
        remove_main(&mut tokens);
    }
    let constant = |tokens: &[&str]| {
        let first = integer(tokens[0])?;
        let exponent = |token| u32::try_from(integer(token)?).ok();
        let whole = match tokens[1..] {
            ["*", "*", second, ..] | [".", "pow", "(", second, ..] => {
                exponent(second).and_then(|it| first.checked_pow(it))
            }
            ["<", "<", second, ..] => {
                exponent(second).and_then(|it| first.checked_mul(2_u64.checked_pow(it)?))
            }
            _ => None,
        };
        Some(whole.unwrap_or(first))
    };
    (0..tokens.len()).filter_map(|at| constant(&tokens[at..])).sorted().dedup().collect()
}

/// Without the statements of Python that say nothing of the game, nor the blocks under them.
fn without_script(source: &str) -> String {
    let mut is_skipped = false;
    let is_kept = |line: &&str| {
        if line.starts_with(char::is_alphabetic) {
            is_skipped = line.starts_with("if __name__") || line.starts_with("def main(");
        }
        !is_skipped && !line.contains("setrecursionlimit")
    };
    source.lines().filter(is_kept).join("\n")
}

fn remove_main(tokens: &mut Vec<&str>) {
    let Some(start) = tokens.windows(2).position(|it| it == ["main", "("]) else { return };
    let mut depth = 0;
    let closes_it = |&token: &&str| {
        depth += i32::from(token == "{") - i32::from(token == "}");
        token == "}" && depth == 0
    };
    if let Some(length) = tokens[start..].iter().position(closes_it) {
        tokens.drain(start..=start + length);
    }
}

fn integer(token: &str) -> Option<u64> {
    if !token.starts_with(|first: char| first.is_ascii_digit()) {
        return None;
    }
    let token = token.replace(['_', '\''], "").to_ascii_lowercase();
    let digits = token.split(['u', 'i', 'l']).next()?;
    match digits.split_at_checked(2) {
        Some(("0x", digits)) => u64::from_str_radix(digits, 16).ok(),
        Some(("0o", digits)) => u64::from_str_radix(digits, 8).ok(),
        Some(("0b", digits)) => u64::from_str_radix(digits, 2).ok(),
        _ => parse_heap(digits).ok(),
    }
}

#[test]
fn constants_are_read_as_each_language_writes_them() {
    let python = "x2 = 10**6 // 7  # 8\n'''9 ' 11''' + '12' + 0.5 + 2.5e3\n\
        sys.setrecursionlimit(13)\nif __name__ == '__main__':\n    f(14)";
    assert_eq!(constants(python, Language::Python), [6, 7, 2500, 1_000_000]);
    let rust =
        "fn f<'a>(n: &'a u64) { 3..5_u32; '4'; /* 6 */ 0xff; 1u64 << 20 } fn main() { {} 8 } // 7";
    assert_eq!(constants(rust, Language::Rust), [3, 5, 20, 255, 1 << 20]);
    let cpp = "#define N 1'000LL\nint m = 1e9; auto s = \"\\\"5\";";
    assert_eq!(constants(cpp, Language::Cpp), [1000, 1_000_000_000]);
}
