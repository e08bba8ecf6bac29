//! `--lang rust`

use super::check::Check;
use super::job::{Finished, Job};
use crate::output::Comment;
use anyhow::Result;
use itertools::Itertools;
use sg_bundler::Bundle;

pub fn finish(job: &Job) -> Result<Finished> {
    let edition = job.conditions().edition;
    let bundle = job.project.bundle(edition)?;
    let (source, squeezed) = text_that_fits(job, &bundle)?;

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

/// Squeezes no more than the limit demands, and the user's own code last. Also says what it did.
fn text_that_fits(job: &Job, bundle: &Bundle) -> Result<(String, Option<String>)> {
    if job.arguments.minify {
        return Ok((bundle.minified()?, Some("minified".to_owned())));
    }
    let fits = |text: &str| job.limit().is_none_or(|limit| text.len() <= limit);
    let readable = bundle.readable();
    if fits(&readable) {
        return Ok((readable, None));
    }
    let bytes = readable.len() + Comment::CODE.bytes_of_mark();
    let squeezed = bundle.with_minified_libraries()?;
    Ok(if fits(&squeezed) {
        (squeezed, Some(format!("libraries minified to fit, from {bytes} bytes")))
    } else {
        (bundle.minified()?, Some(format!("minified to fit, from {bytes} bytes")))
    })
}
