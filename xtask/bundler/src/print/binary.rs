//! The binary's own text, with its modules in place, and the macros that it defines.

use super::writer::Writer;
use crate::exports::STANDARD_MACROS;
use crate::load::{Imports, Layout, Splice, Tree};
use crate::source::Location;
use crate::tokens::Tokens;
use itertools::Itertools;
use std::collections::BTreeSet;

/// `preamble` goes before the first item.
pub fn write(out: &mut Writer, tree: &Tree, imports: &Imports, preamble: &Writer) {
    write_file(out, &tree.layout, &tree.setting.of.package.name, imports, preamble);
}

fn write_file(
    out: &mut Writer,
    layout: &Layout,
    package: &str,
    imports: &Imports,
    preamble: &Writer,
) {
    let (mut done, mut line) = (0, 1);
    for (bytes, splice) in layout.splices.iter().sorted_by_key(|(bytes, _)| bytes.start) {
        let copied = &layout.text[done..bytes.start];
        for offset in 0..=copied.matches('\n').count() {
            out.credit(
                offset,
                Location {
                    package: package.to_owned(),
                    file: layout.path.clone(),
                    line: line + offset,
                },
            );
        }
        out.write(copied);
        line += layout.text[done..bytes.end].matches('\n').count();
        done = bytes.end;

        match splice {
            Splice::Text(text) => out.write(text),
            Splice::FirstItem => out.append(preamble),
            Splice::File(module) => {
                out.write(" {\n");
                write_file(out, module, package, imports, &Writer::default());
                out.write("}");
            }
            Splice::EndOf(route) => {
                let ends_file = done == layout.text.len();
                if ends_file && !out.text().ends_with('\n') {
                    out.write("\n");
                }
                for import in imports.get(&(0, route.clone())).into_iter().flatten() {
                    out.write(&format!("#[allow(unused_imports)]\n{import}\n"));
                }
            }
        }
    }
}

/// They stay in scope for the libraries that follow the binary in the text.
pub struct BinaryMacros {
    /// The standard macros that the binary defines anew. Each library restores them.
    pub standard: BTreeSet<String>,
    others: BTreeSet<String>,
}

impl BinaryMacros {
    pub fn of(binary: &Tree) -> Self {
        let mut names = Vec::new();
        Tokens::of(&binary.file).walk(&mut |tokens, at| {
            names.extend(tokens.macro_rules(at).and_then(|_| tokens.word(at + 2)));
        });
        let (standard, others) =
            names.into_iter().partition(|name| STANDARD_MACROS.contains(&name.as_str()));
        Self { standard, others }
    }

    /// Whether a call in `library` could find the binary's macro, so that it must come first.
    pub fn would_capture(&self, library: &Tree) -> bool {
        self.others.iter().any(|name| calls_imported_macro(library, name))
    }
}

/// Only a definition earlier in the text hides the binary's. An import does not.
fn calls_imported_macro(library: &Tree, name: &str) -> bool {
    let (mut called, mut defined, mut imported) = (false, false, false);
    Tokens::of(&library.file).walk(&mut |tokens, at| {
        if tokens.is_word(at, name) {
            called |= tokens.macro_arguments(at).is_some() && !tokens.is_separator(at - 2);
            defined |= tokens.macro_rules(at - 2).is_some();
            imported |=
                tokens.macro_arguments(at).is_none() && tokens.macro_rules(at - 2).is_none();
        }
    });
    called && (imported || !defined)
}
