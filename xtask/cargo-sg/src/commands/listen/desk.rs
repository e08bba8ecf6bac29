//! Turns tasks into problems, one at a time, and tells how each went.

use super::companion::{Batch, Task};
use super::http::Reply;
use crate::project::problem::text::{as_excerpt, as_line};
use crate::project::start::create::create;
use crate::project::start::plan::Template;
use crate::project::start::steps::next_steps;
use crate::project::start::taken::Taken;
use crate::project::workspace::Workspace;
use anyhow::Error;
use hyper::StatusCode;
use std::collections::HashMap;

pub struct Desk {
    workspace: Workspace,
    /// How many problems of each contest have come.
    arrivals: HashMap<String, usize>,
}

impl Desk {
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
        let plan = create(&self.workspace, &draft).map_err(|error| match error.is::<Taken>() {
            true => (StatusCode::CONFLICT, error),
            false => (StatusCode::INTERNAL_SERVER_ERROR, error),
        })?;
        if draft.interactive && plan.template == Template::Problem {
            notes
                .push("it is interactive: write `play`, and make each sample a case for it".into());
        }

        let samples = draft.samples.len();
        let plural = if samples == 1 { "" } else { "s" };
        let mut lines = vec![format!("made {}, with {samples} sample{plural}", draft.heading())];
        lines.extend(notes.iter().map(|note| format!("note: {}", as_excerpt(note))));
        lines.extend(next_steps(&self.workspace, &plan, &draft));
        Ok(lines.join("\n  "))
    }
}
