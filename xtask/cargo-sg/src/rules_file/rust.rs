//! Builds Rust rules. They stay the crate's root, so that their private functions, inner attributes and
//! modules work, and the driver follows them.

use super::greeting::{LISTS_PARTS, is_known, lists_moves};
use super::tokens::is_in_word;
use crate::lone_file::LoneFile;
use anyhow::{Result, anyhow, bail, ensure};
use itertools::Itertools;
use proc_macro2::LineColumn;
use quote::ToTokens;
use sg_harness::driver::Program;
use std::fmt::Write;
use syn::spanned::Spanned;
use syn::{FnArg, Ident, Item, Pat, Type, UseTree};

/// A rules file names no edition, and nearly all compile in the first.
const EDITIONS: [&str; 2] = ["2021", "2024"];

pub fn build(file: &LoneFile, source: &str) -> Result<Program> {
    let build = |source: &str, edition| {
        let flags = ["-Copt-level=1", "-Coverflow-checks", "-Cdebug-assertions", "-Cpanic=abort"];
        let flags = flags.into_iter().chain(["-Cstrip=symbols", "--cap-lints=allow"]);
        file.build_as(source, &flags.chain(["--edition", edition]).map_into().collect_vec())
    };
    let syntax = match syn::parse_file(source) {
        Ok(syntax) => syntax,
        Err(error) => {
            // The compiler explains it better.
            build(source, EDITIONS[0])?;
            bail!("cannot read {}: {error}", file.path.display());
        }
    };
    let (whole, crates) = with_driver(source, &syntax)?;
    let built = build(&whole, EDITIONS[0]);
    built.or_else(|error| build(&whole, EDITIONS[1]).map_err(|_| error)).map_err(|error| {
        if crates.is_empty() {
            return error;
        }
        anyhow!("{error:#}\nRules have only `std`, so they cannot use {}.", crates.join(" or "))
    })
}

/// The whole program, and the crates whose imports it leaves out, since `main` alone may need them.
fn with_driver(source: &str, syntax: &syn::File) -> Result<(String, Vec<String>)> {
    let mut lines = source.split('\n').map(str::to_owned).collect_vec();
    let (mut greeting, mut calls, mut crates) = (String::new(), String::new(), Vec::new());
    for item in &syntax.items {
        match item {
            Item::Fn(function) if function.sig.ident == "main" => blank(item, &mut lines),
            Item::Fn(function) if is_known(&function.sig.ident.to_string()) => {
                add_function(&function.sig, &mut greeting, &mut calls)?;
            }
            Item::Use(syn::ItemUse { tree: UseTree::Path(path), .. })
                if is_another_crate(&path.ident, syntax) =>
            {
                blank(item, &mut lines);
                crates.push(format!("`{}`", path.ident));
            }
            Item::Const(syn::ItemConst { ident, .. })
            | Item::Static(syn::ItemStatic { ident, .. })
                if ident == "ALPHABET" =>
            {
                greeting += "sg_line += \"ALPHABET \";\n\
                    sg_driver::Reply::write(&ALPHABET, &mut sg_line);\n\
                    sg_line.push('\\n');\n";
            }
            _ => {}
        }
    }
    let whole = format!(
        "{}\nfn main() {{\nlet mut sg_line = std::string::String::new();\n{greeting}\
         sg_driver::serve(sg_line, |sg_name, mut sg_numbers, sg_line| match sg_name {{\n\
         {calls}_ => {{}}\n}});\n}}\nmod sg_driver {{\n{}}}\n",
        lines.join("\n"),
        include_str!("drivers/driver.rs")
    );
    Ok((whole, crates.into_iter().unique().collect()))
}

/// Writes spaces over it, so that the compiler's messages keep their lines and columns.
fn blank(item: &Item, lines: &mut [String]) {
    let (start, end) = (item.span().start(), item.span().end());
    for line in start.line..=end.line {
        let letters = lines[line - 1].chars().enumerate().map(|(column, letter)| {
            if (start..end).contains(&LineColumn { line, column }) { ' ' } else { letter }
        });
        lines[line - 1] = letters.collect();
    }
}

/// Whether a path that starts with `name` leads out of the file and the standard library.
fn is_another_crate(name: &Ident, syntax: &syn::File) -> bool {
    let brings_in = |item: &Item| match item {
        Item::Mod(module) => module.ident == *name,
        Item::Use(syn::ItemUse { tree: UseTree::Path(path), .. }) if path.ident != *name => {
            let text = path.tree.to_token_stream().to_string();
            text.split(|it| !is_in_word(it)).any(|word| name == word)
        }
        _ => false,
    };
    let is_a_type = name.to_string().starts_with(char::is_uppercase);
    let is_built_in = ["std", "core", "alloc", "crate", "self"].iter().any(|it| name == it);
    !is_a_type && !is_built_in && !syntax.items.iter().any(brings_in)
}

/// A project's `src/rules.rs` may say by its type that `moves` lists the parts that each move leaves.
fn lists_parts(function: &syn::Signature, position: &str) -> bool {
    let unspaced = |text: &str| text.replace(' ', "");
    let (result, position) =
        (unspaced(&function.output.to_token_stream().to_string()), unspaced(position));
    let position = position.trim_end_matches(',');
    [format!("->Vec<[{position};"), format!("->Vec<Vec<{position}>>")]
        .iter()
        .any(|start| result.starts_with(start))
}

fn add_function(
    function: &syn::Signature,
    greeting: &mut String,
    calls: &mut String,
) -> Result<()> {
    let name = function.ident.to_string();
    ensure!(!function.inputs.is_empty(), "`{name}` must take a position");
    let (mut types, mut arguments, mut names) = (String::new(), String::new(), Vec::new());
    for (index, parameter) in function.inputs.iter().enumerate() {
        let FnArg::Typed(parameter) = parameter else { continue };
        let (borrow, owned) = match &*parameter.ty {
            Type::Reference(to) if to.mutability.is_some() => ("&mut ", &*to.elem),
            Type::Reference(to) => ("&", &*to.elem),
            owned => ("", owned),
        };
        match (owned, owned.to_token_stream().to_string()) {
            (Type::Slice(slice), _) => write!(types, "Vec<{}>,", slice.elem.to_token_stream())?,
            (_, text) if text == "str" => types += "String,",
            (_, text) => write!(types, "{text},")?,
        }
        write!(arguments, "{borrow}sg_position.{index},")?;
        add_names(&parameter.pat, &mut names);
    }
    let names = names.join(" ");
    writeln!(greeting, "sg_driver::greet::<({types})>({name:?}, {names:?}, &mut sg_line);")?;
    if name == "moves" && lists_parts(function, &types) {
        writeln!(greeting, "sg_line += \"{LISTS_PARTS}\\n\";")?;
    }
    let write = if lists_moves(&name) { "write_list(" } else { "Reply::write(&" };
    Ok(writeln!(
        calls,
        "{name:?} => {{\nlet mut sg_position: ({types}) = sg_driver::Part::read(&mut sg_numbers);\n\
         sg_driver::{write}{name}({arguments}), sg_line);\n}}"
    )?)
}

fn add_names(pattern: &Pat, names: &mut Vec<String>) {
    match pattern {
        Pat::Ident(name) => names.push(name.ident.to_string()),
        Pat::Reference(inner) => add_names(&inner.pat, names),
        Pat::Tuple(syn::PatTuple { elems, .. }) | Pat::Slice(syn::PatSlice { elems, .. }) => {
            elems.iter().for_each(|part| add_names(part, names));
        }
        _ => {}
    }
}

// So that the driver is formatted and linted.
#[cfg(test)]
#[allow(dead_code, unsafe_code)]
#[path = "drivers/driver.rs"]
mod driver;
