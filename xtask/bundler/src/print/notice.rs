//! The notice that a library's licence asks its copies to carry.

use crate::graph::Crate;
use anyhow::Result;
use itertools::Itertools;
use std::path::PathBuf;

const ASK_FOR_NO_NOTICE: [&str; 5] = ["MIT-0", "0BSD", "CC0-1.0", "Unlicense", "WTFPL"];

/// Comment lines, or nothing if none is asked for.
pub fn of(library: &Crate) -> Result<String> {
    let package = &library.package;
    let licence = package.license.as_deref().unwrap_or_default();
    // Where several licences all apply, there is no choice to make.
    let choices = if licence.contains(" AND ") {
        Vec::new()
    } else {
        licence.split(['/', ' ', '(', ')']).collect()
    };
    if choices.iter().any(|choice| ASK_FOR_NO_NOTICE.contains(choice))
        || (licence.is_empty() && package.license_file.is_none())
    {
        return Ok(String::new());
    }

    let mut notice = format!("{} {}: {licence}", package.name, package.version);
    let files = licence_files(library, choices.contains(&"MIT"))?;
    if files.is_empty() && !package.authors.is_empty() {
        notice += &format!("\nCopyright {}", package.authors.join(", "));
    }
    for file in files {
        notice += &format!("\n\n{}", encoding_rs::UTF_8.decode(&fs_err::read(file)?).0.trim());
    }
    let comment = |line: &str| format!("// {line}").trim_end().to_owned() + "\n";
    Ok(format!("\n{}", notice.replace("\r\n", "\n").split(['\n', '\r']).map(comment).join("")))
}

fn licence_files(library: &Crate, may_choose_mit: bool) -> Result<Vec<PathBuf>> {
    if let Some(file) = library.package.license_file() {
        return Ok(vec![file.into()]);
    }
    let name =
        |file: &PathBuf| file.file_name().unwrap_or_default().to_string_lossy().to_uppercase();
    let is_notice = |file: &PathBuf| {
        file.is_file()
            && ["LICENSE", "LICENCE", "COPYING", "COPYRIGHT", "NOTICE"]
                .iter()
                .any(|start| name(file).starts_with(start))
    };
    let mut files: Vec<PathBuf> = fs_err::read_dir(library.folder())?
        .map_ok(|entry| entry.path())
        .filter_ok(is_notice)
        .try_collect()?;
    files.sort();
    // It is much the shortest.
    if may_choose_mit && files.iter().any(|file| name(file).contains("MIT")) {
        files.retain(|file| name(file).contains("MIT"));
    }
    Ok(files)
}
