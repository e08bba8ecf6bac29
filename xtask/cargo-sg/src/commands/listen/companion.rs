//! What Competitive Companion sends, and how it becomes a problem.

use super::http::Reply;
use crate::commands::new::next_steps;
use crate::project::start::create::create;
use crate::project::start::draft::{Draft, Sample, Template};
use crate::project::start::page::Page;
use crate::project::start::used_names::UsedName;
use crate::project::text::{as_excerpt, as_line};
use crate::project::workspace::Workspace;
use anyhow::{Context, Error, Result, ensure};
use hyper::StatusCode;
use serde::Deserialize;
use std::collections::HashMap;

const MOST_SAMPLES: usize = 1000;

/// A problem as the extension sends it.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Task {
    name: String,
    batch: Option<Batch>,
    url: String,
    /// In milliseconds.
    time_limit: Option<f64>,
    /// In megabytes.
    memory_limit: Option<f64>,
    interactive: Option<bool>,
    tests: Option<Vec<Sample>>,
    input: Option<Stream>,
    output: Option<Stream>,
}

/// A contest arrives as `size` tasks with one `id`.
#[derive(Deserialize)]
struct Batch {
    id: String,
    size: usize,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Stream {
    r#type: String,
    #[serde(alias = "pattern")]
    file_name: Option<String>,
}

impl Task {
    /// What the new problem leaves for the user to see to.
    fn notes(&self) -> Vec<String> {
        let streams = [(&self.input, "stdin"), (&self.output, "stdout")];
        let files = streams.into_iter().filter_map(|(stream, standard)| {
            let stream = stream.as_ref().filter(|stream| stream.r#type != standard)?;
            let file = stream.file_name.as_deref().unwrap_or("unnamed");
            Some(format!(
                "the judge uses a file ({file}) where the solution and its tests use {standard}"
            ))
        });
        files.collect()
    }

    fn into_draft(self) -> Result<Draft> {
        let page: Page = self.url.parse().context("bad `url`")?;
        let samples = self.tests.unwrap_or_default();
        ensure!(samples.len() <= MOST_SAMPLES, "it has more than {MOST_SAMPLES} samples");
        Ok(Draft {
            id: page.id(&self.name),
            title: self.name,
            page: Some(page),
            interactive: self.interactive.unwrap_or_default(),
            time_limit_ms: self.time_limit.and_then(as_limit),
            memory_limit_kb: self.memory_limit.and_then(|megabytes| as_limit(megabytes * 1024.0)),
            samples,
        })
    }
}

/// A figure that no judge would set says that the limit is not known.
fn as_limit(figure: f64) -> Option<u32> {
    (1.0..=f64::from(u32::MAX)).contains(&figure).then(|| figure.round() as u32)
}

/// Turns tasks into problems, one at a time, and tells how each went.
pub struct Importer {
    workspace: Workspace,
    /// How many problems of each contest have come.
    arrivals: HashMap<String, usize>,
}

impl Importer {
    pub fn new(workspace: Workspace) -> Self {
        Self { workspace, arrivals: HashMap::new() }
    }

    pub fn receive(&mut self, mut task: Task) -> Reply {
        let contest = task.batch.take().filter(|batch| batch.size > 1);
        let progress = contest.map(|batch| self.count(batch)).unwrap_or_default();
        let title = as_excerpt(&task.name);
        let (status, text) = match self.start(task) {
            Ok(summary) => (StatusCode::OK, summary),
            Err((status, error)) => {
                (status, format!("refused {title}: {}", as_line(&format!("{error:#}"))))
            }
        };
        Reply { status, text: progress + &text }
    }

    fn count(&mut self, Batch { id, size }: Batch) -> String {
        let arrived = self.arrivals.entry(as_excerpt(&id)).or_default();
        *arrived += 1;
        format!("[{arrived}/{size}] ")
    }

    fn start(&self, task: Task) -> Result<String, (StatusCode, Error)> {
        let mut notes = task.notes();
        let draft = task.into_draft().map_err(|error| (StatusCode::UNPROCESSABLE_ENTITY, error))?;
        let plan =
            create(&self.workspace, &draft).map_err(|error| match error.is::<UsedName>() {
                true => (StatusCode::CONFLICT, error),
                false => (StatusCode::INTERNAL_SERVER_ERROR, error),
            })?;
        if draft.interactive {
            let judge = if plan.template == Template::Problem { "`play`" } else { "an interactor" };
            notes.push(format!(
                "it is interactive: write {judge}, and make each sample a case for it"
            ));
        }

        let samples = draft.samples.len();
        let plural = if samples == 1 { "" } else { "s" };
        let mut lines = vec![format!("made {}, with {samples} sample{plural}", draft.heading())];
        lines.extend(notes.iter().map(|note| format!("note: {}", as_excerpt(note))));
        lines.extend(next_steps(&self.workspace, &plan, &draft));
        Ok(lines.join("\n  "))
    }
}
