//! How a module may matter to code that never names it, judged from its text without parsing that.
//!
//! An impl must name a type or a trait of its own crate, and can only be used if that is kept. So a
//! module can wait until it is named, or until one of the words in its impls' headers is. Every doubt
//! is settled by reading the module, which only costs time.

mod file;

use super::lexemes;
use super::place::Place;
use crate::source;
use std::collections::{BTreeSet, HashMap};
use std::path::{Path, PathBuf};
use std::rc::Rc;

/// It covers a file and all the modules inside it.
#[derive(Default)]
pub struct Outline {
    /// It has macros for other modules, an item for the linker, or something that is not understood.
    pub cannot_wait: bool,
    /// The words in the headers of its impls, but for those that need one of their own file's types.
    pub subjects: BTreeSet<String>,
    /// The names that it gives to types that have another.
    pub aliases: BTreeSet<String>,
    /// The macros of other files that its functions call, which may make impls.
    pub calls: BTreeSet<String>,
}

#[derive(Default)]
pub struct Outlines(HashMap<(PathBuf, Place), Rc<Outline>>);

impl Outlines {
    /// Of `mod name;` in `place`. A module whose file cannot be read holds nothing.
    pub fn of(&mut self, place: &Place, name: &str, moved: Option<&Path>) -> Rc<Outline> {
        let Ok(key) = place.of_file(name, moved) else { return Rc::default() };
        if let Some(known) = self.0.get(&key) {
            return known.clone();
        }
        let (path, place) = &key;
        let text = source::read(path).unwrap_or_default();
        let lexemes = lexemes::of(&text);
        let (mut outline, modules) = file::outline(&lexemes);
        // A link may lead in a circle, which the loader looks out for.
        if !modules.is_empty() && place.is_linked() {
            outline.cannot_wait = true;
        } else {
            for module in modules {
                let inner = self.of(place, module, None);
                outline.cannot_wait |= inner.cannot_wait;
                outline.subjects.extend(inner.subjects.iter().cloned());
                outline.calls.extend(inner.calls.iter().cloned());
                outline.aliases.extend(inner.aliases.iter().cloned());
            }
        }
        self.0.entry(key).or_insert(Rc::new(outline)).clone()
    }
}
