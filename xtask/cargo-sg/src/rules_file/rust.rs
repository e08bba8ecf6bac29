//! Builds Rust rules. They stay the crate's root, so that their private functions, inner attributes and
//! modules work, and the driver follows them.

use super::greeting::{is_known, lists_moves};
use crate::lone_file::LoneFile;
use anyhow::{Result, bail, ensure};
use itertools::Itertools;
use quote::ToTokens;
use sg_harness::driver::Program;
use std::fmt::Write;
use syn::{FnArg, Item, Pat, Type};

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
    let whole = with_driver(source, &syntax)?;
    build(&whole, EDITIONS[0]).or_else(|error| build(&whole, EDITIONS[1]).map_err(|_| error))
}

fn with_driver(source: &str, syntax: &syn::File) -> Result<String> {
    let mut lines = source.split('\n').map(str::to_owned).collect_vec();
    let (mut greeting, mut calls) = (String::new(), String::new());
    for item in &syntax.items {
        match item {
            Item::Fn(function) if function.sig.ident == "main" => {
                // A name of the same length keeps the columns of the compiler's messages.
                let start = function.sig.ident.span().start();
                let line = &mut lines[start.line - 1];
                let at: usize = line.chars().take(start.column).map(char::len_utf8).sum();
                line.replace_range(at..at + "main".len(), "mai_");
            }
            Item::Fn(function) if is_known(&function.sig.ident.to_string()) => {
                add_function(&function.sig, &mut greeting, &mut calls)?;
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
    Ok(format!(
        "{}\nfn main() {{\nlet mut sg_line = std::string::String::new();\n{greeting}\
         sg_driver::serve(sg_line, |sg_name, mut sg_numbers, sg_line| match sg_name {{\n\
         {calls}_ => {{}}\n}});\n}}\nmod sg_driver {{\n{}}}\n",
        lines.join("\n"),
        include_str!("drivers/driver.rs")
    ))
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
