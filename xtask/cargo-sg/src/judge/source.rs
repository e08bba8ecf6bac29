//! What a program's name means: a binary of the project, a lone source file, or else a command line.

use crate::lone_file::LoneFile;
use crate::project::binary::{Binary, compete_places};
use crate::project::workspace::Workspace;
use anyhow::{Context, Result, anyhow, bail};
use std::io;
use std::path::{Path, PathBuf};

/// A program as the user names it, and the folder from which its paths start.
#[derive(Clone)]
pub struct Name {
    pub line: String,
    pub folder: PathBuf,
}

impl Name {
    pub fn here(line: &str) -> io::Result<Self> {
        Ok(Self { line: line.to_owned(), folder: std::env::current_dir()? })
    }

    pub fn path(&self) -> PathBuf {
        self.folder.join(&self.line).components().collect()
    }
}

#[derive(Clone)]
pub enum Source<'a> {
    Binary(Binary<'a>),
    File(LoneFile),
    Command { executable: PathBuf, arguments: Vec<String>, name: Name },
}

impl<'a> Source<'a> {
    pub fn find(workspace: Option<&'a Workspace>, name: &Name) -> Result<Self> {
        let Name { line, folder } = name;
        if let Some(workspace) = workspace
            && let Some(binary) = Binary::find_from(workspace, line, folder)?
        {
            return Ok(Self::Binary(binary));
        }
        let is_here = std::env::current_dir()? == *folder;
        let path = if is_here { line.into() } else { name.path() };
        let words = match LoneFile::new(&path) {
            Some(file) if path.is_file() => return Ok(Self::File(file)),
            // The path of an executable may hold spaces and quotes.
            _ if path.is_file()
                && which::which(name.path()).is_ok()
                && line.contains(['/', '\\']) =>
            {
                vec![line.clone()]
            }
            _ => words_of(line)?,
        };
        let (first, arguments) = words.split_first().context("a program's name is empty")?;
        if let Some(word) = arguments.iter().find(|it| ["|", "<", ">", "&&"].contains(&it.as_str()))
        {
            bail!("no shell runs `{line}`, so `{word}` means nothing; use `sh -c '...'`");
        }
        let found = which::which_in(first, std::env::var_os("PATH"), folder);
        let executable = found.map_err(|_| no_such_program(workspace, folder, first, arguments))?;
        Ok(Self::Command { executable, arguments: arguments.to_vec(), name: name.clone() })
    }

    pub fn name(&self) -> String {
        match self {
            Self::Binary(binary) if binary.has_namesake() => {
                binary.workspace.spell(binary.source())
            }
            Self::Binary(binary) => binary.name().to_owned(),
            Self::File(file) => file.path.display().to_string(),
            Self::Command { name, .. } => name.line.clone(),
        }
    }

    pub fn as_binary(&self) -> Option<Binary<'a>> {
        match self {
            Self::Binary(binary) => Some(*binary),
            _ => None,
        }
    }

    /// The file that the user named. A command line may have none.
    pub fn file(&self) -> Option<PathBuf> {
        match self {
            Self::Binary(binary) => Some(binary.source().to_owned()),
            Self::File(file) => std::path::absolute(&file.path).ok(),
            Self::Command { executable, arguments, name } => (arguments.is_empty()
                && name.line.contains(['/', '\\']))
            .then(|| executable.components().collect()),
        }
    }

    /// The name of its folder under `testdata/`.
    pub fn id(&self) -> Option<String> {
        match self {
            Self::Binary(binary) => Some(binary.name().to_owned()),
            _ => Some(self.file()?.file_stem()?.display().to_string()),
        }
    }

    /// Where its cases are, unless a flag says. New ones go to the first place, which is a folder.
    pub fn case_places(&self) -> Option<Vec<PathBuf>> {
        if let Self::Binary(binary) = self {
            return Some(binary.case_places());
        }
        let (beside, id) = (self.file()?.parent()?.to_owned(), self.id()?);
        let by_name = |root: &Path| {
            [&[root.join("testdata").join(&id)][..], &compete_places(root, &id)].concat()
        };
        for root in [beside.clone(), std::env::current_dir().ok()?] {
            if by_name(&root).iter().any(|place| place.exists()) {
                return Some(by_name(&root));
            }
        }
        // These are the habits of those who keep a folder for each problem.
        let unnamed = [beside.join("test"), beside.join("tests"), beside.clone()];
        let found = unnamed.into_iter().find(|folder| holds_an_input(folder));
        Some(found.map_or(by_name(&beside), |folder| vec![folder]))
    }
}

fn holds_an_input(folder: &Path) -> bool {
    let mut files = folder.read_dir().into_iter().flatten().flatten();
    files.any(|file| file.path().extension().is_some_and(|it| it.eq_ignore_ascii_case("in")))
}

fn no_such_program(
    workspace: Option<&Workspace>,
    folder: &Path,
    name: &str,
    arguments: &[String],
) -> anyhow::Error {
    if folder.join(name).is_file() {
        return anyhow!(
            "{name} is no command; name what runs it, as in \"sh {name}\" or \"./{name}\""
        );
    }
    match workspace {
        _ if LoneFile::new(name).is_some() => {
            anyhow!("there is no file {}", folder.join(name).display())
        }
        Some(workspace) if arguments.is_empty() => Binary::unknown(workspace, name),
        _ => anyhow!("there is no command `{name}`"),
    }
}

/// Splits a command line as a POSIX shell would, but on Windows a backslash is part of a path.
pub fn words_of(line: &str) -> Result<Vec<String>> {
    let escaped = if cfg!(windows) { line.replace('\\', r"\\") } else { line.to_owned() };
    shell_words::split(&escaped).with_context(|| format!("cannot read `{line}`"))
}
