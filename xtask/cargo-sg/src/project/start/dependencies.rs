//! Where a project gets this toolkit's crates.

use super::manifest::Manifest;
use cargo_metadata::Dependency;
use std::path::Path;
use toml_edit::InlineTable;

pub const HOW_TO_GET_CORE: &str = "a package gets the games and the scanner with \
    `cargo add sg-core --git URL`, from the same URL as this command";
pub const HOW_TO_GET_STUDY: &str = "a scratch pad gets tables and guesses with \
    `cargo add --dev sg-study --git URL`, from the same URL as sg-core";

/// Where this program came from: the repository that `cargo install` noted, or else the checkout in
/// which it was built, if that is still there.
pub fn source_of_core() -> Option<InlineTable> {
    let root = std::env::current_exe().ok()?.parent()?.parent()?.to_owned();
    let installed = Manifest::read(&root.join(".crates.toml")).ok();
    let mut packages = installed.iter().filter_map(|it| it.get(&["v1"])?.as_table()).flatten();
    packages
        .find_map(|(package, _)| installed_from(package))
        .or_else(|| at(&Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().nth(2)?.join("core")))
}

/// It must come from where `sg-core` does, or the two would not share their types.
pub fn source_of_study(core: &Dependency) -> Option<InlineTable> {
    match &core.path {
        Some(folder) => at(folder.parent()?.join("xtask/study").as_ref()),
        None => repository(&core.source.as_ref()?.repr),
    }
}

fn at(folder: &Path) -> Option<InlineTable> {
    let path = folder.to_str().filter(|_| folder.join("Cargo.toml").is_file())?;
    Some(InlineTable::from_iter([("path", path)]))
}

/// Cargo's note is such as `cargo-sg 0.1.0 (git+URL?tag=NAME#COMMIT)`. The commit is left to
/// `Cargo.lock`, so that `cargo add sg-study --git URL` names the same source.
fn installed_from(package: &str) -> Option<InlineTable> {
    repository(package.strip_prefix("cargo-sg ")?.split_once('(')?.1.rsplit_once('#')?.0)
}

/// From Cargo's `git+URL?tag=NAME`.
fn repository(source: &str) -> Option<InlineTable> {
    let source = source.strip_prefix("git+")?;
    let (url, reference) = source.split_once('?').unwrap_or((source, ""));
    let mut table = InlineTable::from_iter([("git", url)]);
    for (kind, name) in form_urlencoded::parse(reference.as_bytes()) {
        table.insert(kind, name.as_ref().into());
    }
    Some(table)
}

#[test]
fn cargos_note_of_an_install_gives_the_dependency() {
    let dependency = |package| installed_from(package).map(|table| table.to_string());
    let branch = dependency("cargo-sg 0.1.0 (git+file:///sg?branch=a%2Fb#0123abc)");
    assert_eq!(branch.unwrap(), r#"{ git = "file:///sg", branch = "a/b" }"#);
    assert_eq!(dependency("cargo-sg 0.1.0 (path+file:///sg/xtask/cargo-sg)"), None);
    assert_eq!(dependency("other 0.1.0 (git+file:///other#0123abc)"), None);
}
