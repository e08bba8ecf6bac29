//! These go without the check against the running rules, which would hide a fault in the reading.

mod meaning;
mod near_misses;
mod refusals;

use super::read::Source;
use sg_study::pattern::Language;
use std::time::{Duration, Instant};

/// Z3's steps are limited, so no test depends on the clock.
fn far_deadline() -> Instant {
    Instant::now() + Duration::from_secs(3600)
}

fn parse(text: &str, language: Language) -> Source {
    Source::parse(text, language, far_deadline()).unwrap_or_else(|error| panic!("{error}\n{text}"))
}
