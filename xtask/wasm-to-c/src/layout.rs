//! Lines and `switch`es of the sizes that C89 promises to take.

use itertools::Itertools;

pub const COLUMNS: usize = 450;
const MOST_CASES: usize = 256;

/// Breaks code that has no string literal into lines.
pub fn wrap(code: &str) -> String {
    let (mut lines, mut line_start) = (String::new(), 0);
    for piece in code.split_inclusive([';', ',', ':']) {
        if lines.len() > line_start && lines.len() - line_start + piece.len() > COLUMNS {
            lines.push('\n');
            line_start = lines.len();
        }
        lines.push_str(piece);
    }
    if lines.is_empty() { lines } else { lines + "\n" }
}

/// Tokens with a space only where two would run together, in lines.
pub fn join_in_lines(tokens: &[&str]) -> String {
    let (mut lines, mut line_start) = (String::new(), 0);
    for token in tokens {
        if lines.len() - line_start + token.len() > COLUMNS {
            lines.push('\n');
            line_start = lines.len();
        } else if would_run_together(&lines, token) {
            lines.push(' ');
        }
        lines.push_str(token);
    }
    lines + "\n"
}

/// Hand-written C without the spaces and line breaks that neither a literal nor the preprocessor needs.
pub fn squeeze(source: &str) -> String {
    let mut squeezed = String::new();
    for line in source.lines() {
        let last = squeezed.lines().next_back().unwrap_or("#");
        if !last.contains('#') && !line.contains('#') && last.len() + line.len() < COLUMNS {
            squeezed.pop();
        }
        // Whatever follows a quotation mark may be in a literal.
        let (code, rest) = line.split_at(line.find(['#', '"', '\'']).unwrap_or(line.len()));
        for piece in code.split_whitespace() {
            if would_run_together(&squeezed, piece) {
                squeezed.push(' ');
            }
            squeezed.push_str(piece);
        }
        squeezed.extend([rest, "\n"]);
    }
    squeezed
}

pub fn nested_braces(code: &str) -> usize {
    let (mut depth, mut deepest) = (0, 0);
    for brace in code.matches(['{', '}']) {
        depth = if brace == "{" { depth + 1 } else { depth - 1 };
        deepest = deepest.max(depth);
    }
    deepest
}

pub fn is_in_word(character: char) -> bool {
    character.is_ascii_alphanumeric() || character == '_'
}

fn would_run_together(before: &str, after: &str) -> bool {
    match (before.chars().next_back(), after.chars().next()) {
        (Some(last), Some(first)) if is_in_word(last) => is_in_word(first),
        (Some(last), Some('=')) => "<>=!+-*/%&|^".contains(last),
        (Some(last), Some(first)) => {
            matches!((last, first), ('/', '*') | ('-', '>'))
                || last == first && "+-&|<>/".contains(last)
        }
        _ => false,
    }
}

/// Hand-written C without its indentation, its blank lines, and its comments, which are whole lines.
pub fn compact(source: &str) -> String {
    let code = source.lines().map(str::trim).filter(|it| !it.is_empty() && !it.starts_with("/*"));
    code.flat_map(|line| [line, "\n"]).collect()
}

/// Runs the jump that belongs to the value of `variable`, and falls through if there is none.
pub fn switch(variable: &str, jumps: &[(u32, String)]) -> String {
    let one_switch = |jumps: &[(u32, String)]| {
        let groups = jumps.iter().map(|(value, jump)| (jump, value)).into_group_map();
        let cases = groups.into_iter().sorted().map(|(jump, values)| {
            values.iter().map(|value| format!("case {value}:")).join("") + jump
        });
        format!("switch({variable}){{{}}}", cases.format(""))
    };
    jumps.chunks(MOST_CASES).map(one_switch).collect()
}
