//! Builds C++ rules. The driver's templates learn the types, so only the names are read here.

use super::greeting::is_known;
use super::process::STACK_BYTES;
use super::tokens::{is_in_word, tokens};
use crate::lone_file::LoneFile;
use anyhow::Result;
use itertools::Itertools;
use sg_harness::driver::{Program, stack_link_argument};
use sg_study::pattern::Language;
use std::fmt::Write;

/// An overflow, or an index past a memo's end, would otherwise give a wrong table and no error.
const CHECKS: [&str; 3] = [
    "-D_GLIBCXX_ASSERTIONS",
    "-fsanitize=signed-integer-overflow,integer-divide-by-zero,shift-exponent,bounds,return",
    "-fno-sanitize-recover=all",
];

pub fn build(file: &LoneFile, source: &str) -> Result<Program> {
    let mut additions = String::new();
    let code = without_directives(source);
    let code = tokens(&code, Language::Cpp);
    let outer = outer_places(&code);
    for (name, names) in outer.iter().filter_map(|&at| function(&code[at..])).unique_by(|it| it.0) {
        writeln!(additions, "sg_driver::add({name:?}, {names:?}, [] {{ return +::{name}; }});")?;
    }
    let all = tokens(source, Language::Cpp);
    let defines = |name| all.windows(3).any(|it| it == ["#", "define", name]);
    if defines("ALPHABET") || outer.iter().any(|&at| code[at] == "ALPHABET") {
        additions += "sg_driver::add_alphabet(ALPHABET);\n";
    }
    let whole = format!(
        "#line 1 \"<driver>\"\n{}{}\n{source}\n\n#line 1 \"<driver>\"\n#undef add\n\
         void sg_driver::add_all() {{\n{additions}}}\n",
        include_str!("drivers/driver.cpp"),
        file.line_directive()?
    );

    let mut flags =
        ["-std=gnu++2a", "-O1", "-w"].into_iter().chain(CHECKS).map_into().collect_vec();
    flags.extend(stack_link_argument(STACK_BYTES, false));
    // It must come before any header, and the driver has some.
    flags.extend(defines("_GLIBCXX_DEBUG").then(|| "-D_GLIBCXX_DEBUG".to_owned()));
    let mut program = file.build_as(&whole, &flags).or_else(|error| {
        if !error.to_string().contains("ubsan") {
            return Err(error);
        }
        // MinGW, for one, lacks the library that words the checks' messages.
        flags.push("-fsanitize-undefined-trap-on-error".to_owned());
        file.build_as(&whole, &flags)
    })?;
    program.stack_bytes = Some(STACK_BYTES);
    Ok(program)
}

/// A macro may open a brace that it does not close.
fn without_directives(source: &str) -> String {
    let joined = source.replace("\\\r\n", "").replace("\\\n", "");
    joined.lines().filter(|line| !line.trim_start().starts_with('#')).join("\n")
}

/// The places of the tokens that stand in no braces or parentheses.
fn outer_places(code: &[&str]) -> Vec<usize> {
    let (mut depth, mut places) = (0_usize, Vec::new());
    for (at, &token) in code.iter().enumerate() {
        match token {
            // What a nameless namespace holds is global too.
            "{" if at > 0 && code[at - 1] == "namespace" => {}
            "{" | "(" => depth += 1,
            "}" | ")" => depth = depth.saturating_sub(1),
            _ if depth == 0 && (at == 0 || code[at - 1] != ":") => places.push(at),
            _ => {}
        }
    }
    places
}

/// The name of the function of the rules whose definition starts here, and those of its parameters.
fn function<'a>(code: &[&'a str]) -> Option<(&'a str, String)> {
    let ([name, "(", rest @ ..] | [name, "=", "[", "]", "(", rest @ ..]) = code else {
        return None;
    };
    let has_body = || rest.iter().find(|token| ["{", ";"].contains(token)) == Some(&"{");
    if !is_known(name) || !has_body() {
        return None;
    }
    let (mut depth, mut names) = (0, Vec::new());
    for (&token, &next) in rest.iter().tuple_windows() {
        match token {
            ")" if depth == 0 => break,
            "<" | "(" => depth += 1,
            ">" | ")" => depth -= 1,
            _ => {}
        }
        let is_name = token.starts_with(|first: char| is_in_word(first) && !first.is_numeric());
        if depth == 0 && is_name && [",", ")", "="].contains(&next) {
            names.push(token);
        }
    }
    Some((name, names.join(" ")))
}
