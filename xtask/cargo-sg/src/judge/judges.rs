//! What each online judge takes, and how it runs a solution. `docs/checking.md` says how sure
//! each figure is.

use crate::terminal::nearest;
use cargo_metadata::Edition::{self, E2021, E2024};
use sg_harness::driver::{Comparison, Tolerance, Unit};

#[derive(Clone, Copy)]
pub struct OnlineJudge {
    pub name: &'static str,
    pub takes_rust: bool,
    pub rust_version: Option<&'static str>,
    /// The newest comes last.
    pub editions: &'static [Edition],
    pub most_bytes: usize,
    pub stack: Stack,
    /// The name that it passes to `--cfg`.
    pub cfg: Option<&'static str>,
    /// The variables that it sets, for the compiler and for the solution.
    pub environment: &'static [(&'static str, &'static str)],
    /// How it compares an output, unless the problem has its own way.
    pub comparison: Comparison,
}

/// How large the main thread's stack may grow.
#[derive(Clone, Copy)]
pub enum Stack {
    Bytes(u64),
    /// Only the problem's memory limit bounds it.
    AllMemory,
}

impl OnlineJudge {
    /// The edition in which it compiles a crate that was written for `own`.
    pub fn edition_for(&self, own: Edition) -> Edition {
        let no_older = self.editions.iter().find(|&&edition| edition >= own);
        no_older.or(self.editions.last()).copied().unwrap_or(own)
    }
}

/// What is assumed wherever a fact is not known.
const UNKNOWN: OnlineJudge = OnlineJudge {
    name: "an unknown judge",
    takes_rust: true,
    rust_version: None,
    editions: &[E2021],
    most_bytes: 64_000,
    stack: Stack::AllMemory,
    cfg: None,
    environment: &[],
    comparison: BY_LINES,
};

const BY_LINES: Comparison =
    Comparison { unit: Unit::Lines, ignore_case: false, tolerance: Tolerance::AsText };
const BY_TOKENS: Comparison = Comparison { unit: Unit::Tokens, ..BY_LINES };

/// C output settles its `cfg`s before it is sent, so it can have the one that solutions usually ask for.
const WITHOUT_RUST: OnlineJudge =
    OnlineJudge { takes_rust: false, editions: &[], cfg: Some("ONLINE_JUDGE"), ..UNKNOWN };

pub const ALL: [OnlineJudge; 11] = [
    OnlineJudge { name: "aoj", ..UNKNOWN },
    OnlineJudge {
        name: "atcoder",
        rust_version: Some("1.89"),
        editions: &[E2024],
        most_bytes: 512 << 10,
        stack: Stack::Bytes(1 << 30),
        cfg: Some("atcoder"),
        ..UNKNOWN
    },
    OnlineJudge {
        name: "codeforces",
        rust_version: Some("1.89"),
        editions: &[E2021, E2024],
        stack: Stack::Bytes(256 << 20),
        cfg: Some("ONLINE_JUDGE"),
        comparison: BY_TOKENS,
        ..UNKNOWN
    },
    OnlineJudge { name: "cses", rust_version: Some("1.75"), most_bytes: 128_000, ..UNKNOWN },
    OnlineJudge { name: "gcj", ..UNKNOWN },
    OnlineJudge { name: "hdu", ..WITHOUT_RUST },
    OnlineJudge {
        name: "kattis",
        most_bytes: 128 << 10,
        comparison: Comparison { ignore_case: true, ..BY_TOKENS },
        ..UNKNOWN
    },
    OnlineJudge {
        name: "luogu",
        rust_version: Some("1.88"),
        editions: &[E2024],
        environment: &[("ONLINE_JUDGE", "luogu")],
        ..UNKNOWN
    },
    OnlineJudge { name: "poj", ..WITHOUT_RUST },
    OnlineJudge {
        name: "yosupo",
        rust_version: Some("1.94"),
        editions: &[E2024],
        most_bytes: 1 << 20,
        ..UNKNOWN
    },
    OnlineJudge { name: "zoj", most_bytes: 32_000, ..WITHOUT_RUST },
];

/// `None` for an empty name.
pub fn named(name: &str) -> Option<OnlineJudge> {
    (!name.is_empty()).then(|| {
        ALL.into_iter().find(|judge| judge.name.eq_ignore_ascii_case(name)).unwrap_or(UNKNOWN)
    })
}

/// `place` is where the name was written.
pub(crate) fn warn_if_unknown(name: &str, place: &str) {
    let nearest = nearest(name, ALL.map(|judge| judge.name)).unwrap_or_default();
    if !nearest.eq_ignore_ascii_case(name) {
        warn!("{place}: nothing is known of {name:?}; did you mean `{nearest}`?");
    }
}
