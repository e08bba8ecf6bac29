//! Applies the lints' edits to a file's text as it is read. The file itself is never written.

use super::compiler::{Compiled, Compiler};
use super::lints::{Change, Finding};
use crate::graph::Crate;
use crate::lexemes;
use crate::source::{self, Location};
use anyhow::Result;
use rustfix::{CodeFix, Solution};
use std::cell::RefCell;
use std::path::Path;
use std::rc::Rc;

/// One crate's way into the bundle's edition.
pub struct Migration<'a> {
    compiler: &'a Compiler<'a>,
    of: &'a Crate,
    index: usize,
    /// Whether `use<>` and `expr_2021` are written. Few programs need them, and old compilers lack them.
    pub uses_new_syntax: bool,
    pub unfixed: RefCell<Vec<Unfixed>>,
}

/// A finding that got no edit, in a file that was read.
pub struct Unfixed {
    compiled: Rc<Compiled>,
    number: usize,
    pub at: Location,
    /// The lines of such a file cannot be followed into the bundle.
    pub is_included: bool,
}

impl Unfixed {
    pub fn finding(&self) -> &Finding {
        &self.compiled.report.findings[self.number]
    }
}

impl<'a> Migration<'a> {
    pub fn new(compiler: &'a Compiler, of: &'a Crate, index: usize, uses_new_syntax: bool) -> Self {
        Self { compiler, of, index, uses_new_syntax, unfixed: RefCell::default() }
    }

    /// The text of one of the crate's files, as it must read in the bundle's edition.
    pub fn read(&self, start: &Location, is_included: bool) -> Result<String> {
        if self.of.target.edition >= self.compiler.target_edition {
            return source::read(&start.file);
        }
        let compiled = self.compiler.lint_crate(self.index)?;
        let canonical = fs_err::canonicalize(&start.file)?;
        // An included file comes by its canonical path, where rustc may have the name of a link.
        let is_here = |file: &Path| {
            (is_included || file.file_name() == start.file.file_name())
                && file.canonicalize().is_ok_and(|it| it == canonical)
        };
        let saved = source::read_as_saved(&start.file)?;
        let (mut text, mut applied) = (CodeFix::new(&saved), Vec::new());
        let (mut denied, mut unfixed) = (None, self.unfixed.borrow_mut());

        for (number, finding) in compiled.report.findings.iter().enumerate() {
            let edit = finding.edit.as_ref().filter(|edit| self.may_apply(finding, edit));
            let call = finding.places.iter().rfind(|(file, _)| compiled.files.contains(file));
            let line = match (edit, call) {
                _ if finding.change == Change::Denied => {
                    denied = Some(finding.lint);
                    continue;
                }
                (Some(edit), _) if is_here(edit.replacements[0].snippet.file_name.as_ref()) => {
                    // Each call of a macro brings the same edit.
                    if applied.contains(&&edit.replacements)
                        || text.apply_solution(&on_the_same_lines(edit, &saved)).is_ok()
                    {
                        applied.push(&edit.replacements);
                        continue;
                    }
                    edit.replacements[0].snippet.line_range.start.line
                }
                (None, Some((file, line))) if is_here(file) => *line,
                _ => continue,
            };
            let at = Location { line, ..start.clone() };
            unfixed.push(Unfixed { compiled: compiled.clone(), number, at, is_included });
        }
        let text = source::as_rustc_sees(&text.finish()?);
        Ok(match denied.filter(|_| start.file == self.of.target.src_path) {
            Some(lint) => format!("#![allow({lint})] {text}"),
            None => text,
        })
    }

    fn may_apply(&self, finding: &Finding, edit: &Solution) -> bool {
        let is_wanted =
            self.uses_new_syntax || !matches!(finding.change, Change::Capture | Change::Fragment);
        let is_in_its_file = |file: &Path| finding.places.first().is_some_and(|it| it.0 == file);
        is_wanted
            && edit.replacements.iter().all(|it| is_in_its_file(it.snippet.file_name.as_ref()))
    }
}

/// Each line keeps its number, so that messages can point into the user's file.
fn on_the_same_lines(edit: &Solution, text: &str) -> Solution {
    let mut edit = edit.clone();
    for part in &mut edit.replacements {
        let spaced = |piece| if lexemes::is_blank(piece) { " " } else { piece };
        let flat: String = lexemes::pieces(&part.replacement).map(spaced).collect();
        let replaced = text.get(part.snippet.range.clone()).unwrap_or_default();
        let lost = replaced.matches('\n').count().saturating_sub(flat.matches('\n').count());
        part.replacement = flat + &"\n".repeat(lost);
    }
    edit
}
