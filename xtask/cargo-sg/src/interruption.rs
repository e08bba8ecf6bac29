//! Ctrl-C waits for what is half written, and says how far the command got. So does SIGTERM.

use anyhow::{Context, Result};
#[cfg(not(unix))]
use ctrlc::set_handler;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Mutex, MutexGuard, PoisonError};

/// What a shell reports for a program that SIGINT ended.
const INTERRUPTED: i32 = 130;

type LastWords = Box<dyn FnOnce() -> String + Send>;

static WRITING: Mutex<()> = Mutex::new(());
static PENDING: AtomicBool = AtomicBool::new(false);
static LAST_WORDS: Mutex<Option<LastWords>> = Mutex::new(None);

/// Call it once, before the rest.
pub fn catch() -> Result<()> {
    let handler = || {
        PENDING.store(true, Ordering::Relaxed);
        let _no_more_writing = postpone();
        leave();
    };
    set_handler(handler).context("cannot catch Ctrl-C")
}

/// `ctrlc` would catch SIGHUP together with SIGTERM, and so end a run under `nohup`.
#[cfg(unix)]
fn set_handler(handler: fn()) -> std::io::Result<()> {
    use signal_hook::consts::{SIGINT, SIGTERM};
    let mut signals = signal_hook::iterator::Signals::new([SIGINT, SIGTERM])?;
    std::thread::spawn(move || signals.forever().for_each(|_| handler()));
    Ok(())
}

/// Ctrl-C takes effect when this is dropped. Whoever keeps it for long looks at [`is_pending`].
pub fn postpone() -> MutexGuard<'static, ()> {
    WRITING.lock().unwrap_or_else(PoisonError::into_inner)
}

pub fn is_pending() -> bool {
    PENDING.load(Ordering::Relaxed)
}

/// They replace any earlier ones.
pub fn set_last_words(words: impl FnOnce() -> String + Send + 'static) {
    *LAST_WORDS.lock().unwrap_or_else(PoisonError::into_inner) = Some(Box::new(words));
}

pub fn leave() -> ! {
    if let Some(words) = LAST_WORDS.lock().unwrap_or_else(PoisonError::into_inner).take() {
        tell!("{}", words());
    }
    std::process::exit(INTERRUPTED)
}
