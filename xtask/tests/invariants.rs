//! The rules of `docs/internals.md` that the compiler does not enforce.

use cargo_metadata::{DependencyKind, MetadataCommand};
use itertools::Itertools;
use regex::Regex;
use std::collections::HashSet;
use std::path::{Path, PathBuf};

fn repository() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap()
}

fn files_under(path: &Path) -> Vec<PathBuf> {
    match fs_err::read_dir(path) {
        Ok(entries) => entries.flat_map(|entry| files_under(&entry.unwrap().path())).collect(),
        Err(_) => vec![path.to_owned()],
    }
}

/// The text of a file, without the lines that are comments.
fn code_of(file: &Path) -> String {
    let text = fs_err::read_to_string(file).unwrap();
    text.lines().filter(|line| !line.trim_start().starts_with("//")).join("\n")
}

/// The files under `folder` whose code has any of `words`.
fn files_using(folder: &str, words: &[&str]) -> Vec<String> {
    let uses = |file: &PathBuf| words.iter().any(|word| code_of(file).contains(word));
    let root = repository().join(folder);
    let name = |file: PathBuf| {
        file.strip_prefix(&root).unwrap().iter().map(|part| part.to_string_lossy()).join("/")
    };
    files_under(&root).into_iter().filter(uses).map(name).sorted().collect()
}

#[test]
fn sg_core_has_no_dependencies_and_sg_study_no_other() {
    let metadata = MetadataCommand::new().no_deps().current_dir(repository()).exec().unwrap();
    let dependencies_of = |name: &str| {
        let package = metadata.packages.iter().find(|package| package.name == name).unwrap();
        let built = package.dependencies.iter().filter(|it| it.kind != DependencyKind::Development);
        built.map(|dependency| &dependency.name).join(" ")
    };
    assert_eq!(["sg-core", "sg-study"].map(dependencies_of), ["", "sg-core"]);
}

/// The folders of `core/src`, each with the others that it may import.
const FOLDERS: [(&str, &[&str]); 5] = [
    ("theory", &[]),
    ("rules", &["theory"]),
    ("search", &["theory", "rules"]),
    ("games", &["theory", "rules", "search"]),
    ("io", &["theory"]),
];

/// An import through `lib.rs` names no folder, and so fails too.
#[test]
fn each_folder_imports_only_those_that_it_may() {
    let root = repository().join("core/src");
    let import = Regex::new(r"\bcrate::(\w*)|((?:super::)+)").unwrap();
    for file in files_under(&root).into_iter().filter(|file| *file != root.join("lib.rs")) {
        let path = file.strip_prefix(&root).unwrap();
        let (folder, allowed) = FOLDERS
            .into_iter()
            .find(|(folder, _)| path.starts_with(folder))
            .unwrap_or_else(|| panic!("{} is in no known folder", path.display()));
        let depth = path.iter().count() - usize::from(path.ends_with("mod.rs"));
        for found in import.captures_iter(&code_of(&file)) {
            let is_allowed = match found.get(1).map(|name| name.as_str()) {
                Some(name) => name == folder || allowed.contains(&name),
                None => found[2].matches("super").count() < depth,
            };
            assert!(is_allowed, "{} imports {}", path.display(), &found[0]);
        }
    }
}

#[test]
fn one_file_of_sg_core_meets_the_operating_system() {
    let users = |words: &[&str]| {
        let mut files = files_using("core/src", words);
        files.retain(|file| !file.ends_with("tests.rs"));
        files
    };
    let beyond_alloc =
        ["std::io", "std::process", "std::env", "std::fs", "std::thread", "std::time", "std::sync"];
    assert_eq!(users(&beyond_alloc), ["io/os.rs"]);
    assert_eq!(users(&["HashMap", "HashSet", "print!", "println!"]), [""; 0]);
}

#[test]
fn every_source_file_is_a_target_a_module_or_included() {
    let metadata = MetadataCommand::new().no_deps().current_dir(repository()).exec().unwrap();
    let targets = metadata.packages.iter().flat_map(|package| &package.targets);
    let roots: HashSet<PathBuf> = targets.map(|target| target.src_path.clone().into()).collect();
    let mention = Regex::new(r#"(?m)^(?:pub\S* )?mod (\w+);|"([\w./-]+\.rs)""#).unwrap();

    let (mut unread, mut reached) = (Vec::from_iter(roots.clone()), roots.clone());
    while let Some(file) = unread.pop() {
        let folder = file.parent().unwrap();
        let owns_its_folder = roots.contains(&file) || file.ends_with("mod.rs");
        let modules = if owns_its_folder { folder.to_owned() } else { file.with_extension("") };
        for found in mention.captures_iter(&code_of(&file)) {
            let paths = match found.get(1).map(|name| name.as_str()) {
                Some(name) => {
                    vec![modules.join(format!("{name}.rs")), modules.join(name).join("mod.rs")]
                }
                None => vec![folder.join(&found[2])],
            };
            for path in paths.into_iter().filter_map(|path| fs_err::canonicalize(path).ok()) {
                if reached.insert(path.clone()) {
                    unread.push(path);
                }
            }
        }
    }

    // The tests of C output run whatever is in this folder.
    reached.extend(files_under(&repository().join("xtask/small-std/tests/programs")));
    let mut dead =
        ["core", "problems", "xtask"].map(|it| files_under(&repository().join(it))).concat();
    dead.retain(|file| file.extension() == Some("rs".as_ref()) && !reached.contains(file));
    assert!(dead.is_empty(), "{dead:#?}");
}

#[test]
fn unsafe_stands_only_in_the_kernels() {
    let words = ["unsafe_code", "unsafe {", "unsafe fn", "unsafe impl"];
    let in_core = ["games/algebra/field/carryless.rs", "io/lookahead.rs"];
    assert_eq!(files_using("core/src", &words), in_core);
    assert_eq!(files_using("xtask/study/src", &words), ["engine/kernel.rs"]);
}
