//! Tells a `todo!()` from a fault, so that a problem being written has ignored tests, not failed ones.

use anyhow::{Result, anyhow};
use std::any::Any;
use std::fmt;
use std::panic::{self, AssertUnwindSafe};

/// How the message of `todo!` starts.
const TODO: &str = "not yet implemented";

/// Why a test is ignored: the message of a `todo!()`, or what a case lacks.
#[derive(Debug)]
pub(crate) struct Unfinished(pub(crate) String);

impl fmt::Display for Unfinished {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.0)
    }
}

impl std::error::Error for Unfinished {}

/// Fails if what a solution wrote to stderr ends in the panic of a `todo!()`.
pub(crate) fn require_finished(stderr: &str) -> Result<(), Unfinished> {
    let mut message = stderr.lines().skip_while(|line| !line.contains(" panicked at ")).skip(1);
    match message.next() {
        Some(message) if message.starts_with(TODO) => Err(Unfinished(message.to_owned())),
        _ => Ok(()),
    }
}

/// Turns a panic of the problem's test code into an error, which is [`Unfinished`] for a `todo!()`.
pub(crate) fn catching<T>(work: impl FnOnce() -> Result<T>) -> Result<T> {
    panic::catch_unwind(AssertUnwindSafe(work)).unwrap_or_else(|payload| {
        Err(match message(&*payload) {
            message if message.starts_with(TODO) => Unfinished(message.to_owned()).into(),
            message => anyhow!("panicked: {message}"),
        })
    })
}

/// Keeps a `todo!()` from being printed as a panic too.
pub(crate) fn hide_todo_panics() {
    let print = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        if !message(panic.payload()).starts_with(TODO) {
            print(panic);
        }
    }));
}

fn message(payload: &dyn Any) -> &str {
    let formatted = payload.downcast_ref::<String>().map(String::as_str);
    formatted.or(payload.downcast_ref::<&str>().copied()).unwrap_or_default()
}
