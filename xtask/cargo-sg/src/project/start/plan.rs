//! The files that a draft becomes in a project of each layout.

use super::draft::{Draft, Template};
use super::layout::{Layout, Siblings, sure_dependencies};
use super::manifest::Manifest;
use crate::project::workspace::{Workspace, folder_of};
use anyhow::Result;
use cargo_metadata::Package;
use std::path::{Path, PathBuf};

const SOLUTION: &str = "the editorial and the solution";
const METADATA: &str = "the title, techniques and limits";

pub struct Plan {
    pub home: Home,
    /// That of the package.
    pub folder: PathBuf,
    pub files: Vec<File>,
    /// The file that holds the solution's `main`.
    pub source: PathBuf,
    pub testdata: PathBuf,
    pub template: Template,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Home {
    OwnCrate,
    SharedPackage,
}

pub struct File {
    /// Within its package.
    pub name: String,
    pub purpose: &'static str,
    pub text: String,
}

impl Plan {
    pub fn new(workspace: &Workspace, layout: &Layout, draft: &Draft) -> Result<Self> {
        match layout {
            Layout::Problems => Self::problem(workspace, draft),
            Layout::Siblings(siblings) => Self::sibling(workspace, siblings, draft),
            Layout::Package(package) => Ok(Self::binary(package, draft)),
        }
    }

    fn problem(workspace: &Workspace, draft: &Draft) -> Result<Self> {
        let (id, template) = (draft.id.as_str(), Template::Problem);
        let mut manifest = Manifest::parse(include_str!("templates/manifest.toml"))?;
        manifest.set(&["package", "name"], id);
        draft.describe_in(&mut manifest);
        let folder = workspace.problems_folder().join(id);
        let mut plan =
            Self::own_crate(folder, workspace.testdata().join(id), manifest, draft, template);
        plan.files.push(File::new(
            "tests/judge.rs",
            "a generator and a brute force",
            draft.judge(),
        ));
        Ok(plan)
    }

    fn sibling(workspace: &Workspace, siblings: &Siblings, draft: &Draft) -> Result<Self> {
        let id = draft.id.as_str();
        let dependencies = siblings.usual_dependencies().into_iter().map(|usual| usual.0);
        let template = Template::with(dependencies, siblings.first().edition);
        let mut manifest = siblings.manifest_for(id)?;
        draft.describe_in(&mut manifest);
        let folder = siblings.folder.join(id);
        // With `members = ["*"]`, Cargo would take a new folder at the root for a crate.
        let owner = if siblings.folder == workspace.root() { &folder } else { workspace.root() };
        let testdata = testdata_in(owner, id);
        Ok(Self::own_crate(folder, testdata, manifest, draft, template))
    }

    fn own_crate(
        folder: PathBuf,
        testdata: PathBuf,
        manifest: Manifest,
        draft: &Draft,
        template: Template,
    ) -> Self {
        let source = folder.join("src/main.rs");
        let files = vec![
            File::new("Cargo.toml", METADATA, manifest),
            File::rules(&source, draft.id.as_str()),
            File::new("src/main.rs", SOLUTION, draft.solution(&template)),
        ];
        Self { home: Home::OwnCrate, folder, files, source, testdata, template }
    }

    fn binary(package: &Package, draft: &Draft) -> Self {
        let (id, folder) = (draft.id.as_str(), folder_of(package).to_owned());
        let template = Template::with(sure_dependencies(package), package.edition);
        let solution =
            File::new(&format!("src/bin/{id}.rs"), SOLUTION, draft.solution_with_facts(&template));
        let (source, testdata) = (folder.join(&solution.name), testdata_in(&folder, id));
        let mut files = vec![File::rules(&source, id), solution];
        // The rules may well have been written first.
        files.retain(|file| folder.join(&file.name).symlink_metadata().is_err());
        Self { home: Home::SharedPackage, folder, files, source, testdata, template }
    }
}

impl File {
    /// The rules of the solution whose `main` is in `source`. In `src/bin/`, Cargo would take them for a binary.
    pub fn rules(source: &Path, id: &str) -> Self {
        let is_alone = source.ends_with("src/main.rs");
        let name = if is_alone { "src/rules.rs".to_owned() } else { format!("rules/{id}.rs") };
        Self::new(&name, "the moves, written once", include_str!("templates/rules.rs"))
    }

    pub fn new(name: &str, purpose: &'static str, text: impl ToString) -> Self {
        Self { name: name.to_owned(), purpose, text: text.to_string() }
    }
}

fn testdata_in(folder: &Path, id: &str) -> PathBuf {
    folder.join("testdata").join(id)
}
