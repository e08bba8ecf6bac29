//! Lines and `switch`es of the sizes that C89 promises to take.

use itertools::Itertools;

const COLUMNS: usize = 200;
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
