//! The binary's own text, with its modules in place.

use super::Writer;
use crate::exports::STANDARD_MACROS;
use crate::load::{Layout, Splice, Tree};
use crate::prune::Imports;
use crate::source::Location;
use crate::tokens::Tokens;
use itertools::Itertools;
use std::collections::BTreeSet;

pub fn write(out: &mut Writer, tree: &Tree, imports: &Imports) {
    write_file(out, &tree.layout, &tree.setting.of.package.name, imports);
}

/// Such a macro stays in scope for the libraries that follow it.
pub fn standard_macros_redefined(tree: &Tree) -> BTreeSet<String> {
    let mut names = BTreeSet::new();
    Tokens::of(&tree.file).walk(&mut |tokens, at| {
        names.extend(
            tokens
                .macro_rules(at)
                .filter(|_| tokens.is_any_word(at + 2, &STANDARD_MACROS))
                .and_then(|_| tokens.word(at + 2)),
        );
    });
    names
}

fn write_file(out: &mut Writer, layout: &Layout, package: &str, imports: &Imports) {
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
            Splice::File(module) => {
                out.write(" {\n");
                write_file(out, module, package, imports);
                out.write("}");
            }
            Splice::EndOf(route) => {
                let ends_file = done == layout.text.len();
                if ends_file && !out.text.ends_with('\n') {
                    out.write("\n");
                }
                for import in imports.get(&(0, route.clone())).into_iter().flatten() {
                    out.write(&format!("#[allow(unused_imports)]\n{import}\n"));
                }
            }
        }
    }
}
