//! What is known of a new problem, and the text that it gives its files.

use super::id::Id;
use super::layout::key_of;
use super::manifest::Manifest;
use super::page::Page;
use crate::project::text::{as_excerpt, as_markdown};
use cargo_metadata::{Dependency, Edition};
use serde::Deserialize;
use toml_edit::{Array, Value};

pub struct Draft {
    pub id: Id,
    pub title: String,
    pub page: Option<Page>,
    pub interactive: bool,
    pub time_limit_ms: Option<u32>,
    pub memory_limit_kb: Option<u32>,
    pub samples: Vec<Sample>,
}

#[derive(Deserialize)]
pub struct Sample {
    input: String,
    output: String,
}

/// How much of this toolkit the new code can count on.
#[derive(Clone, PartialEq)]
pub enum Template {
    /// `sg-core` and `sg-harness`.
    Problem,
    /// `sg-core`, as a crate of this name.
    Core(String),
    Plain,
}

impl Template {
    pub fn with<'a>(
        mut dependencies: impl Iterator<Item = &'a Dependency>,
        edition: Edition,
    ) -> Self {
        match dependencies.find(|dependency| dependency.name == "sg-core") {
            // Edition 2015 cannot `use` a crate that it has not declared.
            Some(core) if edition > Edition::E2015 => Self::Core(key_of(core).replace('-', "_")),
            _ => Self::Plain,
        }
    }
}

impl Draft {
    /// The name and the text of each.
    pub fn testdata_files(&self) -> Vec<(String, &str)> {
        let mut files = Vec::new();
        for (sample, number) in self.samples.iter().zip(1..) {
            files.push((format!("sample-{number}.in"), sample.input.as_str()));
            files.push((format!("sample-{number}.ans"), sample.output.as_str()));
        }
        files
    }

    /// The id, and the title if there is one, on one line.
    pub fn heading(&self) -> String {
        match as_excerpt(&self.title) {
            title if title.is_empty() => self.id.to_string(),
            title => format!("{}, {title}", self.id),
        }
    }

    pub fn describe_in(&self, manifest: &mut Manifest) {
        let fields: [(&str, Option<Value>); 7] = [
            ("title", Some(self.title.as_str().into())),
            ("url", self.page.as_ref().map(|page| page.url().into())),
            ("judge", self.page.as_ref().map(|page| page.judge().into())),
            ("techniques", Some(Array::new().into())),
            ("interactive", self.interactive.then(|| true.into())),
            ("time-limit-ms", self.time_limit_ms.map(|limit| i64::from(limit).into())),
            ("memory-limit-kb", self.memory_limit_kb.map(|limit| i64::from(limit).into())),
        ];
        for (key, field) in fields {
            if let Some(known) = field {
                manifest.set(&["package", "metadata", "problem", key], known);
            }
        }
    }

    pub fn solution(&self, template: &Template) -> String {
        let with_core = include_str!("templates/main.rs");
        let text = match template {
            Template::Problem => with_core.to_owned(),
            Template::Core(name) => with_core.replace("sg_core", name),
            Template::Plain if self.interactive => include_str!("templates/dialogue.rs").to_owned(),
            Template::Plain => include_str!("templates/plain.rs").to_owned(),
        };
        // Rustdoc warns of a bare URL.
        text.replace("HEADING", &as_markdown(&self.heading()).replace("://", r"\://"))
    }

    /// For a binary, which has no metadata of its own, and so keeps the facts in its first comments.
    pub fn solution_with_facts(&self, template: &Template) -> String {
        let key = |page: &Page| if page.is_of_a_problem() { "" } else { "URL: " };
        let facts = [
            self.page.as_ref().map(|page| format!("// {}{}\n", key(page), page.url())),
            self.time_limit_ms.map(|limit| format!("// Time limit: {limit} ms\n")),
            self.memory_limit_kb.map(|limit| format!("// Memory limit: {limit} KiB\n")),
            self.interactive.then(|| "// Interactive: yes\n".to_owned()),
        ];
        facts.into_iter().flatten().chain([self.solution(template)]).collect()
    }

    pub fn judge(&self) -> String {
        let ordinary = include_str!("templates/judge.rs");
        if !self.interactive {
            return ordinary.to_owned();
        }
        let playing = ordinary.replace("judge!()", "judge!().interactive(play)");
        format!("{playing}\n{}", include_str!("templates/play.rs"))
    }
}
