//! Gives a solution a scratch pad, with the rules and the dependency that it needs.

use super::dependencies::{HOW_TO_GET_CORE, HOW_TO_GET_STUDY, source_of_study};
use super::layout::key_of;
use super::manifest::Manifest;
use super::plan::File;
use crate::file;
use crate::project::binary::Binary;
use crate::project::problem::example_file;
use anyhow::{Context, Result};

/// Writes the files that are missing.
pub fn make(binary: Binary, id: &str) -> Result<()> {
    let (workspace, package) = (binary.workspace, binary.problem.package());
    let core = package.dependencies.iter().find(|it| it.name == "sg-core");
    let core = core.with_context(|| format!("a scratch pad needs sg-core; {HOW_TO_GET_CORE}"))?;

    if !binary.problem.depends_on("sg-study") {
        let (path, key) = (package.manifest_path.as_ref(), ["dev-dependencies", "sg-study"]);
        let mut manifest = Manifest::read(path)?;
        let root = Manifest::read(&workspace.root().join("Cargo.toml"))?;
        match root.get(&["workspace", "dependencies", "sg-study"]) {
            Some(_) => manifest.inherit(&key),
            None => manifest.set(&key, source_of_study(core).context(HOW_TO_GET_STUDY)?),
        }
        file::replace(path, &manifest.to_string())?;
        tell!("note: added sg-study to {}", workspace.spell(path));
    }

    let rules = File::rules(binary.source(), id);
    let text = include_str!("templates/explore.rs")
        .replace("sg_core", &key_of(core).replace('-', "_"))
        .replace("\"RULES\"", &format!("{:?}", format!("../{}", rules.name)));
    for file in [rules, File::new(&example_file(id), "a scratch pad for tables and guesses", text)]
    {
        let path = binary.package_folder().join(&file.name);
        if !path.exists() {
            fs_err::create_dir_all(path.with_file_name(""))?;
            file::replace(&path, &file.text)?;
            tell!("note: made {}, {}", workspace.spell(&path), file.purpose);
        }
    }
    Ok(())
}
