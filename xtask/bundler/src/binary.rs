//! The binary as one text. A syntax tree has no comments, so the text is edited in place.

use crate::load;
use anyhow::Result;
use std::ops::Range;
use std::path::Path;
use syn::spanned::Spanned;
use syn::{Ident, Item};

struct Edit {
    replaced: Range<usize>,
    text: String,
}

/// Inlines the modules of the crate at `root`, drops its test modules, and lets each module see
/// `library`, which is now a module of the root and no longer a crate.
pub fn as_one_text(root: &Path, library: &Ident) -> Result<String> {
    inline(root, root.parent().unwrap_or(Path::new("")), library, "")
}

fn inline(file: &Path, folder: &Path, library: &Ident, closing: &str) -> Result<String> {
    let (mut text, tree) = load::parse(file)?;
    for edit in edits(&tree.items, folder, library)?.into_iter().rev() {
        text.replace_range(edit.replaced, &edit.text);
    }
    Ok(format!("{}\n{closing}", text.trim_end()))
}

fn edits(items: &[Item], folder: &Path, library: &Ident) -> Result<Vec<Edit>> {
    let closing = format!("#[allow(unused_imports)]\nuse crate::{library};\n}}");
    let mut found = Vec::new();
    for item in items {
        let Item::Mod(module) = item else { continue };
        let inner = load::folder_of(module, folder);
        if load::is_test_only(module) {
            found.push(Edit { replaced: module.span().byte_range(), text: String::new() });
        } else if let Some((braces, items)) = &module.content {
            found.extend(edits(items, &inner, library)?);
            found.push(Edit { replaced: braces.span.close().byte_range(), text: closing.clone() });
        } else {
            let body = inline(&load::file_of(module, folder)?, &inner, library, &closing)?;
            found.push(Edit {
                replaced: module.semi.span().byte_range(),
                text: format!(" {{\n{body}"),
            });
        }
    }
    Ok(found)
}
