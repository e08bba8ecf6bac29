//! Source text as words and marks. This is many times faster than real tokens, and never fails.

/// Stands for any string, character or lifetime.
pub const QUOTED: &str = "'";

/// Each word, number and single mark, without comments or `r#`.
pub fn of(text: &str) -> Vec<&str> {
    let mut lexemes = Vec::new();
    for piece in pieces(text).filter(|piece| !is_blank(piece)) {
        lexemes.push(match piece.as_bytes() {
            [b'"' | b'\'', ..] | [.., b'"'] | [_, .., b'#'] => QUOTED,
            [b'r', b'#', ..] => &piece[2..],
            _ => piece,
        });
    }
    lexemes
}

/// The whole text, as lexemes, comments and runs of white space.
pub fn pieces(mut rest: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        let length = match rest.as_bytes() {
            [] => return None,
            [first, ..] if first.is_ascii_whitespace() => {
                rest.len() - rest.trim_ascii_start().len()
            }
            [b'/', b'/', ..] => rest.find('\n').unwrap_or(rest.len()),
            [b'/', b'*', ..] => block_comment(rest),
            [b'"' | b'\'', ..] => quoted(rest),
            [b'r', b'"' | b'#', ..] => 1 + raw(&rest[1..]),
            [b'b' | b'c', b'r', b'"' | b'#', ..] => 2 + raw(&rest[2..]),
            _ => word(rest).max(1),
        };
        let piece;
        (piece, rest) = rest.split_at(length);
        Some(piece)
    })
}

pub fn is_blank(piece: &str) -> bool {
    matches!(piece.as_bytes(), [b'/', _, ..] | [b' ' | b'\t' | b'\n' | b'\x0C' | b'\r', ..])
}

pub fn is_word(lexeme: &str) -> bool {
    lexeme.bytes().next().is_some_and(is_in_word)
}

fn is_in_word(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || byte == b'_' || !byte.is_ascii()
}

// Each of these takes a text that starts with such a thing, and returns its length.

fn word(text: &str) -> usize {
    text.bytes().position(|byte| !is_in_word(byte)).unwrap_or(text.len())
}

fn block_comment(text: &str) -> usize {
    let (mut depth, mut at) = (0, 0);
    while let Some(pair) = text.as_bytes().get(at..at + 2) {
        match pair {
            b"/*" => (depth, at) = (depth + 1, at + 2),
            b"*/" if depth == 1 => return at + 2,
            b"*/" => (depth, at) = (depth - 1, at + 2),
            _ => at += 1,
        }
    }
    text.len()
}

fn quoted(text: &str) -> usize {
    let bytes = text.as_bytes();
    let after_name = 1 + word(&text[1..]);
    let is_lifetime = bytes[0] == b'\'' && after_name > 1 && bytes.get(after_name) != Some(&b'\'');
    if is_lifetime {
        return after_name;
    }
    let mut at = 1;
    while let Some(&byte) = bytes.get(at) {
        if byte == bytes[0] {
            return at + 1;
        }
        at += if byte == b'\\' { 2 } else { 1 };
    }
    text.len()
}

/// A raw string or a raw name, from after the `r`.
fn raw(text: &str) -> usize {
    let after = text.trim_start_matches('#');
    let hashes = &text[..text.len() - after.len()];
    let Some(inside) = after.strip_prefix('"') else { return hashes.len() + word(after) };
    let end = inside.find(&format!("\"{hashes}"));
    end.map_or(text.len(), |end| end + 2 * (hashes.len() + 1))
}

/// How the lexeme changes the depth of brackets.
pub fn nesting(lexeme: &str) -> isize {
    match lexeme {
        "(" | "[" | "{" => 1,
        ")" | "]" | "}" => -1,
        _ => 0,
    }
}

/// How many lexemes there are up to and with the first of `ends` that no bracket holds. A bracket
/// that closes what came before the start also ends the count.
pub fn length_to(lexemes: &[&str], ends: &[&str]) -> usize {
    let mut depth = 0;
    for (at, lexeme) in lexemes.iter().enumerate() {
        depth += nesting(lexeme);
        if depth < 0 || (depth == 0 && ends.contains(lexeme)) {
            return at + 1;
        }
    }
    lexemes.len()
}

/// Whether the word `impl` starts the type `impl Trait` and not a block. `header` follows it, up to a `{`.
pub fn is_impl_trait(previous: &str, header: &[impl AsRef<str>]) -> bool {
    // Among a macro's arguments, a block too may follow a comma or an arrow.
    let is_for_a_type = (0..header.len()).any(|at| {
        header[at].as_ref() == "for" && header.get(at + 1).is_none_or(|next| next.as_ref() != "<")
    });
    matches!(previous, ":" | ">" | "&" | "<" | "=" | "," | "mut" | QUOTED) && !is_for_a_type
}

/// Makes each `///` and `//!` an ordinary comment, but where a macro might read it. A library's doc
/// comments are a third of the work of parsing it, and are dropped in the end.
pub fn hide_docs(text: &str) -> String {
    let mut hidden = String::with_capacity(text.len());
    let (mut last_two, mut depth_in_macro) = (["", ""], 0);
    for piece in pieces(text) {
        if depth_in_macro == 0 && (piece.starts_with("///") || piece.starts_with("//!")) {
            hidden += "//";
            continue;
        }
        hidden += piece;
        let may_start_macro = match last_two {
            [name, "!"] | ["!", name] => is_word(name),
            _ => false,
        };
        if depth_in_macro > 0 || may_start_macro {
            depth_in_macro = (depth_in_macro + nesting(piece)).max(0);
        }
        if !is_blank(piece) {
            last_two = [last_two[1], piece];
        }
    }
    hidden
}

#[cfg(test)]
mod tests {
    #[test]
    fn only_docs_outside_macros_and_strings_are_hidden() {
        let kept = "m! /* */ { {} /// a\n } macro_rules! r#m { /// b\n } \"\n/// c\"";
        let hidden = super::hide_docs(&format!("//! d\n#![e]\n{kept} /// f\n"));
        assert_eq!(hidden, format!("//\n#![e]\n{kept} //\n"));
    }

    #[test]
    fn nothing_quoted_or_commented_is_code() {
        let text = r###"a /* /* b */ c */ "d\"\\" r#"e"f"# '"' '\'' 'é' &'g h // i
            r#impl br"\" é"###;
        assert_eq!(super::of(text).join(" "), "a ' ' ' ' ' & ' h impl ' é");
    }

    #[test]
    fn a_text_may_end_anywhere() {
        let text = "/* é */ \"\\é\" r#\"é\"# '\\é' 'é r#é";
        for (end, _) in text.char_indices() {
            assert!(super::of(&text[..end]).len() <= 6);
        }
    }
}
