//! Lines for stderr. Unlike `eprintln!`, which Clippy refuses here, they outlive a closed stderr.

use std::collections::BTreeSet;
use std::sync::{Mutex, PoisonError};

macro_rules! tell {
    ($($text:tt)*) => {{
        use std::io::Write as _;
        let _ = writeln!(std::io::stderr(), $($text)*);
    }};
}

/// Gives each warning once, since a command may meet its cause many times.
macro_rules! warn {
    ($($text:tt)*) => {
        $crate::message::warn_once(format!($($text)*))
    };
}

pub fn warn_once(warning: String) {
    static GIVEN: Mutex<BTreeSet<String>> = Mutex::new(BTreeSet::new());
    if GIVEN.lock().unwrap_or_else(PoisonError::into_inner).insert(warning.clone()) {
        tell!("warning: {warning}");
    }
}
