//! Builds C++ rules. The driver's templates learn the types, so only the names are read here.

mod globals;
mod outline;

use super::greeting::is_known;
use super::process::STACK_BYTES;
use super::tokens::tokens;
use crate::lone_file::LoneFile;
use anyhow::{Context, Result, bail};
use itertools::Itertools;
use outline::{Item, outer_places};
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
    let code = outline::without_directives(source);
    let code = tokens(&code, Language::Cpp);
    let items = outline::items(&code);
    let all = tokens(source, Language::Cpp);
    let defines = |name| all.windows(3).any(|it| it == ["#", "define", name]);
    let cannot_use = || format!("cannot use {}", file.path.display());

    let mut additions = functions(&items).with_context(cannot_use)?;
    let has_alphabet = |it: &Item| outer_places(it.code).any(|at| it.code[at] == "ALPHABET");
    if defines("ALPHABET") || items.iter().any(has_alphabet) {
        additions += "sg_driver::add_alphabet(ALPHABET);\n";
    }
    let whole = format!(
        "#line 1 \"<driver>\"\n{}{}\n{source}\n\n#line 1 \"<driver>\"\n\
         void sg_driver::add_all() {{\n{additions}}}\n",
        include_str!("../drivers/driver.cpp"),
        file.line_directive()?
    );

    let mut flags =
        ["-std=gnu++2a", "-O1", "-w"].into_iter().chain(CHECKS).map_into().collect_vec();
    flags.extend(stack_link_argument(STACK_BYTES, false));
    // It must come before any header, and the driver has some.
    flags.extend(defines("_GLIBCXX_DEBUG").then(|| "-D_GLIBCXX_DEBUG".to_owned()));
    // GCC lets only `main` go without a type, and the driver renames it.
    flags.extend(items.iter().any(|it| it.code[0] == "main").then(|| "-fpermissive".to_owned()));
    let mut program = file.build_as(&whole, &flags).or_else(|error| {
        if !error.to_string().contains("ubsan") {
            return Err(error);
        }
        // MinGW, for one, lacks the library that words the checks' messages.
        flags.push("-fsanitize-undefined-trap-on-error".to_owned());
        file.build_as(&whole, &flags)
    })?;
    globals::check(&items).with_context(cannot_use)?;
    program.stack_bytes = Some(STACK_BYTES);
    Ok(program)
}

/// The statements that tell the driver of the rules' functions.
fn functions(items: &[Item]) -> Result<String> {
    let known = items.iter().filter_map(|it| Some((it.function().filter(|&it| is_known(it))?, it)));
    if let Some((name, _)) = known.clone().duplicates_by(|it| it.0).next() {
        bail!("it has two functions `{name}`; rename the one that is only a helper");
    }
    let mut statements = String::new();
    for (name, item) in known {
        let names = item.parameters().join(" ");
        let call = format!("::{name}(static_cast<decltype(sg_parts)>(sg_parts)...)");
        writeln!(
            statements,
            "sg_driver::add_function({name:?}, {names:?}, +::{name}, \
             [](auto &&...sg_parts) -> decltype({call}) {{ return {call}; }});"
        )?;
    }
    Ok(statements)
}
