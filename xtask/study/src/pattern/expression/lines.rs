//! Breaks the lines of printed code that are too long.

use super::text::Precedence;
use super::writer::precedence_of_sign;
use crate::pattern::language::Language;

pub const WIDTH: usize = 100;

pub fn indented(text: &str) -> String {
    Vec::from_iter(text.lines().map(|line| format!("    {line}"))).join("\n")
}

/// The entries of a table, as many to a line as fit.
pub fn filled(entries: &str) -> String {
    let mut lines = vec!["   ".to_owned()];
    for entry in entries.split(", ") {
        if lines[lines.len() - 1].len() + entry.len() + 2 > WIDTH {
            lines.push("   ".to_owned());
        }
        *lines.last_mut().expect("there is a line") += &format!(" {entry},");
    }
    lines.join("\n")
}

pub fn wrapped(code: &str, language: Language) -> String {
    let mut lines = Vec::new();
    for line in code.lines() {
        let text = line.trim_start();
        let indent = line.len() - text.len();
        // A quoted alphabet may hold anything.
        if line.chars().count() <= WIDTH || text.contains('"') {
            lines.push(line.to_owned());
        } else if language != Language::Python || text.starts_with("def ") {
            add_broken(text, [indent, indent + 4], language, &mut lines);
        } else {
            // Python continues a line only inside brackets.
            let start = if text.starts_with("if ") { "if " } else { "return " };
            let start = if text.starts_with(start) { start } else { " = " };
            let (head, rest) =
                line.split_at(line.find(start).map_or(indent, |at| at + start.len()));
            let (value, colon) = rest.strip_suffix(':').map_or((rest, ""), |value| (value, ":"));
            lines.push(format!("{head}("));
            add_broken(value, [indent + 4; 2], language, &mut lines);
            lines.push(format!("{:indent$}){colon}", ""));
        }
    }
    lines.join("\n")
}

/// Breaks `text` at all its loosest joints, and then each piece that is still too long.
fn add_broken(text: &str, [first, later]: [usize; 2], language: Language, out: &mut Vec<String>) {
    let joints = joints(text, language);
    let loosest = joints.iter().map(|&(_, rank)| rank).min();
    if first + text.chars().count() <= WIDTH || loosest.is_none() {
        return out.push(format!("{:first$}{text}", ""));
    }
    let ends = joints.iter().filter(|&&(_, rank)| Some(rank) == loosest).map(|&(at, _)| at);
    let (mut start, mut indent) = (0, first);
    for end in ends.chain([text.len()]) {
        add_broken(text[start..end].trim(), [indent, later + 4], language, out);
        (start, indent) = (end, later);
    }
}

/// The places where a line may start, each with its depth in brackets and how tightly it holds.
fn joints(text: &str, language: Language) -> Vec<(usize, (i32, Precedence))> {
    let (mut joints, mut depth) = (Vec::new(), 0);
    for (at, letter) in text.char_indices() {
        let (before, after) = text.split_at(at);
        let sign = precedence_of_sign(after.split(' ').next().unwrap_or_default());
        if before.ends_with(", ") {
            joints.push((at, (depth, Precedence::Loose)));
        } else if before.ends_with(' ') && sign < Precedence::Atom {
            joints.push((at, (depth, sign)));
        } else if language == Language::Rust && before.ends_with(')') && letter == '.' {
            joints.push((at, (depth, Precedence::Atom)));
        }
        depth += i32::from("([{".contains(letter)) - i32::from(")]}".contains(letter));
    }
    joints
}
