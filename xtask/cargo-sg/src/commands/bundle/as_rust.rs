//! `--lang rust`

use super::check::Check;
use super::job::{Finished, Job};
use crate::output::Comment;
use anyhow::Result;
use itertools::Itertools;

pub fn finish(job: &Job) -> Result<Finished> {
    let edition = job.conditions().edition;
    let bundle = job.project.bundle(edition)?;
    let readable = bundle.readable();
    let is_too_long = job.limit().is_some_and(|limit| readable.len() > limit);
    let (source, squeezed) = if job.arguments.minify {
        (bundle.minified()?, Some("minified".to_owned()))
    } else if is_too_long {
        let bytes = readable.len() + Comment::CODE.bytes_of_mark();
        (bundle.minified()?, Some(format!("minified to fit, from {bytes} bytes")))
    } else {
        (readable, None)
    };

    let advice = "use less of the libraries, or --provided for one that the judge has";
    let mut facts = vec![job.measure(&source, advice)?, format!("edition {edition}")];
    facts.extend(squeezed);
    if !bundle.changed_editions.is_empty() {
        let changes = bundle
            .changed_editions
            .iter()
            .map(|(package, edition)| format!("{package} (from {edition})"));
        facts.push(format!("edition changed for {}", changes.format(", ")));
    }
    facts.push(match job.arguments.no_check {
        true => "not checked".to_owned(),
        false => Check { job, bundle: &bundle }.run(&source)?,
    });

    let mut finished = job.finish(&source, &facts);
    if let Some(judge) = job.conditions().judge.filter(|judge| !judge.takes_rust) {
        finished.summary += &format!("\nhint: {} accepts no Rust; add --lang c", judge.name);
    }
    Ok(finished)
}
