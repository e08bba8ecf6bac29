//! `--lang c`

use super::Arguments;
use super::job::{Finished, Job};
use crate::judge::c::{Compiler, Sort, Translated, Translator};
use anyhow::{Result, ensure};
use std::env::consts::EXE_EXTENSION;

pub struct Tools {
    translator: Translator,
    /// `None` if nothing is to be checked.
    compiler: Option<Compiler>,
}

impl Tools {
    pub fn find(arguments: &Arguments) -> Result<Self> {
        ensure!(
            arguments.provided.is_empty(),
            "--provided is for Rust: C can use no judge's crate"
        );
        ensure!(arguments.conditions.edition.is_none(), "--edition is for Rust: C has none");
        let compiler = (!arguments.no_check).then(Compiler::find).transpose()?;
        Ok(Self { translator: Translator::find()?, compiler })
    }

    pub fn finish(&self, job: &Job) -> Result<Finished> {
        let (Translated { source, sort }, _) =
            self.translator.translate(&job.project, &job.conditions().problem, job.limit())?;
        let advice = "formatting (`write!`, `format!`), sorting and maps take the most room";
        let size = job.measure(&source, advice)?;
        let language = match sort {
            Sort::Fast => "C",
            Sort::Heap => "C, with a slower sort so that it fits",
        };
        let check = match &self.compiler {
            None => "not checked".to_owned(),
            Some(compiler) => {
                let folder = tempfile::tempdir()?;
                let executable = folder.path().join("main").with_extension(EXE_EXTENSION);
                compiler.build(&source, &executable)?;
                format!("checked with {compiler}; cases passed: {}", job.run_cases(&executable)?)
            }
        };
        Ok(job.finish(&source, &[size, language.to_owned(), check]))
    }
}
