//! What to test, and on which cases.

use super::Arguments;
use crate::judge::runnable::Runnable;
use crate::project::binary::Binary;
use crate::project::workspace::Workspace;
use anyhow::{Result, bail, ensure};
use itertools::Itertools;
use sg_harness::driver::CaseFolder;
use std::path::PathBuf;

pub struct Entry<'a> {
    pub name: String,
    /// Bad metadata stops only the solution that it describes.
    pub solution: Result<Runnable<'a>>,
    pub cases: PathBuf,
    pub has_no_case: bool,
    /// What looks like a case, and will not run.
    pub strays: Vec<PathBuf>,
}

impl<'a> Entry<'a> {
    fn of(binary: Binary<'a>, arguments: &Arguments) -> Self {
        let cases = match (&arguments.cases, &arguments.data) {
            (Some(cases), _) => cases.clone(),
            (None, Some(data)) => data.join(binary.name()),
            (None, None) => binary.cases(),
        };
        let name = match binary.has_namesake() {
            true => binary.workspace.spell(binary.source()),
            false => binary.name().to_owned(),
        };
        let mut entry = Self::new(name, Runnable::binary(binary, &arguments.conditions), cases);
        if arguments.cases.is_none() && arguments.data.is_none() {
            entry.strays.extend(binary.unread_cases());
        }
        entry
    }

    fn new(name: String, solution: Result<Runnable<'a>>, cases: PathBuf) -> Self {
        let (has_no_case, strays) = match CaseFolder::read(&cases) {
            Ok(folder) => (folder.cases.is_empty(), folder.strays),
            // It is not skipped: judging it reports why it cannot be listed.
            Err(_) => (false, Vec::new()),
        };
        Self { name, solution, cases, has_no_case, strays }
    }
}

pub fn entries<'a>(workspace: &'a Workspace, arguments: &Arguments) -> Result<Vec<Entry<'a>>> {
    for folder in [&arguments.data, &arguments.cases].into_iter().flatten() {
        ensure!(folder.is_dir(), "{} is not a folder", folder.display());
    }
    if arguments.programs.is_empty() {
        let all = all_solutions(workspace);
        ensure!(
            all.len() <= 1 || arguments.cases.is_none(),
            "name the program that --cases is for"
        );
        return Ok(all.into_iter().map(|binary| Entry::of(binary, arguments)).collect());
    }
    let mut entries = Vec::new();
    for name in &arguments.programs {
        entries.push(match (Binary::find(workspace, name)?, &arguments.cases) {
            (Some(binary), _) => Entry::of(binary, arguments),
            (None, Some(cases)) => {
                let command = Runnable::command(workspace, name, &arguments.conditions)?;
                Entry::new(name.clone(), Ok(command), cases.clone())
            }
            (None, None) if name.contains(' ') => bail!("to test `{name}`, add --cases DIR"),
            (None, None) => return Err(Binary::unknown(workspace, name)),
        });
    }
    Ok(entries.into_iter().unique_by(|entry| entry.name.clone()).collect())
}

/// Those under `problems/`; or, in a project that has none, every binary.
fn all_solutions(workspace: &Workspace) -> Vec<Binary<'_>> {
    let (mut all, folder) = (Binary::all(workspace), workspace.problems_folder());
    if !workspace.problems().is_empty() {
        all.retain(|binary| binary.package_folder().starts_with(&folder));
    }
    all
}
