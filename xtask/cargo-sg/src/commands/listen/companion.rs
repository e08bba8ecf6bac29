//! A problem as Competitive Companion sends it.

use crate::project::start::draft::{Draft, Sample};
use crate::project::start::page::Page;
use anyhow::{Context, Result, ensure};
use serde::Deserialize;

const MOST_SAMPLES: usize = 1000;

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Task {
    pub name: String,
    pub batch: Option<Batch>,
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
pub struct Batch {
    pub id: String,
    pub size: usize,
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
    pub fn notes(&self) -> Vec<String> {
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

    pub fn into_draft(self) -> Result<Draft> {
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
