//! The files that a draft becomes in a project of each layout.

use super::draft::{Draft, Template};
use super::layout::{Layout, Siblings, sure_dependencies};
use super::manifest::Manifest;
use crate::project::problem::example_file;
use crate::project::workspace::{Workspace, folder_of};
use anyhow::Result;
use cargo_metadata::Package;
use std::path::{Path, PathBuf};

const SOLUTION: &str = "the editorial and the solution";
const SCRATCH_PAD: &str = "a scratch pad for tables and guesses";
const METADATA: &str = "the title, techniques and limits";

pub struct Plan {
    pub code: Code,
    pub testdata: PathBuf,
    pub template: Template,
}

pub enum Code {
    Crate { folder: PathBuf, files: Vec<File> },
    Binary { package: PathBuf, file: File },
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

    /// The file that holds the solution's `main`.
    pub fn source(&self) -> PathBuf {
        match &self.code {
            Code::Crate { folder, .. } => folder.join("src/main.rs"),
            Code::Binary { package, file } => package.join(&file.name),
        }
    }

    pub fn has_scratch_pad(&self) -> bool {
        matches!(&self.code, Code::Crate { files, .. } if files.iter().any(|it| it.purpose == SCRATCH_PAD))
    }

    fn problem(workspace: &Workspace, draft: &Draft) -> Result<Self> {
        let (id, template) = (draft.id.as_str(), Template::Problem);
        let mut manifest = Manifest::parse(include_str!("templates/manifest.toml"))?;
        manifest.set(&["package", "name"], id);
        draft.describe_in(&mut manifest);
        let mut files = vec![
            File::new(
                "src/rules.rs",
                "the moves, written once",
                include_str!("templates/rules.rs"),
            ),
            File::new("src/main.rs", SOLUTION, draft.solution(&template)),
            File::new("tests/judge.rs", "a generator and a brute force", draft.judge()),
        ];
        let root = Manifest::read(&workspace.root().join("Cargo.toml"))?;
        if root.get(&["workspace", "dependencies", "sg-study"]).is_some() {
            manifest.inherit(&["dev-dependencies", "sg-study"]);
            let text = include_str!("templates/explore.rs");
            files.insert(1, File::new(&example_file(id), SCRATCH_PAD, text));
        }
        files.insert(0, File::new("Cargo.toml", METADATA, manifest));
        let code = Code::Crate { folder: workspace.problems_folder().join(id), files };
        Ok(Self { code, testdata: workspace.testdata().join(id), template })
    }

    fn sibling(workspace: &Workspace, siblings: &Siblings, draft: &Draft) -> Result<Self> {
        let id = draft.id.as_str();
        let dependencies = siblings.usual_dependencies().into_iter().map(|usual| usual.0);
        let template = Template::with(dependencies, siblings.first().edition);
        let mut manifest = siblings.manifest_for(id)?;
        draft.describe_in(&mut manifest);
        let files = vec![
            File::new("Cargo.toml", METADATA, manifest),
            File::new("src/main.rs", SOLUTION, draft.solution(&template)),
        ];
        let folder = siblings.folder.join(id);
        // With `members = ["*"]`, Cargo would take a new folder at the root for a crate.
        let owner = if siblings.folder == workspace.root() { &folder } else { workspace.root() };
        let testdata = testdata_in(owner, id);
        Ok(Self { code: Code::Crate { folder, files }, testdata, template })
    }

    fn binary(package: &Package, draft: &Draft) -> Self {
        let (id, folder) = (draft.id.as_str(), folder_of(package));
        let template = Template::with(sure_dependencies(package), package.edition);
        let text = draft.solution_with_facts(&template);
        let file = File::new(&format!("src/bin/{id}.rs"), SOLUTION, text);
        let code = Code::Binary { package: folder.to_owned(), file };
        Self { code, testdata: testdata_in(folder, id), template }
    }
}

impl File {
    fn new(name: &str, purpose: &'static str, text: impl ToString) -> Self {
        Self { name: name.to_owned(), purpose, text: text.to_string() }
    }
}

fn testdata_in(folder: &Path, id: &str) -> PathBuf {
    folder.join("testdata").join(id)
}
