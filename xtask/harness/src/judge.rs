//! What a problem tells the harness.

use crate::case::Case;
use crate::compare::Comparison;
use crate::dialogue::Dialogue;
use crate::referee::Referee;
use crate::variety::Variety;
use fastrand::Rng;
use std::env;
use std::ops::Range;
use std::path::{Path, PathBuf};

/// Names a folder of executables, one for each id, to test instead of the crates' own.
const SUBSTITUTES: &str = "SG_SUBSTITUTES";

/// Every generator and brute force must cope with sizes up to this.
pub const LARGEST_TESTED_SIZE: usize = 10;

/// The [`Judge`] of the calling crate, whose binary and `testdata` folder bear the crate's name.
#[macro_export]
macro_rules! judge {
    () => {
        $crate::Judge::new(
            env!("CARGO_PKG_NAME"),
            env!("CARGO_MANIFEST_DIR"),
            env!(concat!("CARGO_BIN_EXE_", env!("CARGO_PKG_NAME"))),
        )
    };
}

/// A problem's tests. Start with [`judge!`], which alone tests the cases in `testdata`.
#[derive(Clone)]
#[must_use = "call `run`"]
pub struct Judge {
    pub(crate) executable: PathBuf,
    /// The crate's own binary, if another stands in for it.
    pub(crate) original: Option<PathBuf>,
    pub(crate) testdata: PathBuf,
    pub(crate) referee: Referee,
    pub(crate) stress: Option<Stress>,
    pub(crate) largest: Option<fn(&mut Rng, usize) -> Case>,
    pub(crate) refusals: Vec<(&'static str, Vec<u8>)>,
    pub(crate) validates_input: bool,
}

#[derive(Clone, Copy)]
pub(crate) struct Stress {
    pub(crate) generate: fn(&mut Rng, usize) -> String,
    pub(crate) brute_force: fn(&str) -> String,
    pub(crate) variety: Variety,
}

impl Stress {
    /// The seeds of `cargo test`.
    pub(crate) const TESTED_SEEDS: Range<u64> = 0..100;

    pub(crate) fn case(&self, seed: u64) -> Case {
        let size = seed as usize % LARGEST_TESTED_SIZE + 1;
        let input = (self.generate)(&mut Rng::with_seed(seed), size);
        Case::new(&input, (self.brute_force)(&input))
    }
}

impl Judge {
    #[doc(hidden)]
    pub fn new(id: &str, crate_folder: &str, executable: &str) -> Self {
        let substitute = env::var_os(SUBSTITUTES).map(|folder| Path::new(&folder).join(id));
        let (crate_folder, cases) = (Path::new(crate_folder), Path::new("testdata").join(id));
        let above = crate_folder.ancestors().map(|folder| folder.join(&cases));
        let usual = crate_folder.ancestors().nth(2).unwrap_or(Path::new("")).join(&cases);
        // A crate at another depth, or one that keeps its own cases, must not pass for want of any.
        let found = [usual.clone()].into_iter().chain(above).find(|folder| folder.is_dir());
        Self {
            original: substitute.is_some().then(|| executable.into()),
            executable: substitute.unwrap_or(executable.into()),
            testdata: found.unwrap_or(usual),
            referee: Referee::Compare(Comparison::default()),
            stress: None,
            largest: None,
            refusals: Vec::new(),
            validates_input: false,
        }
    }

    /// For a problem with several right answers: `check(input, output, answer)` replaces the
    /// comparison of lines in every test and command. Its error says why the output is wrong.
    pub fn check(self, check: fn(&str, &str, &str) -> Result<(), String>) -> Self {
        Self { referee: Referee::Check(check), ..self }
    }

    /// For an interactive problem: `play(input, answer, dialogue)` is the judge, in every test and
    /// command. A case's input and answer are for its eyes; the solution sees only what it sends.
    pub fn interactive(self, play: fn(&str, &str, &mut Dialogue) -> Result<(), String>) -> Self {
        Self { referee: Referee::Play(play), ..self }
    }

    /// Compares the solution with `brute_force(input)` on seeded inputs from `generate(rng, size)`.
    ///
    /// In tests the size runs from 1 to 10, and the brute force should take milliseconds at 10.
    /// `cargo sg stress` goes further while it stays quick, so every size must give a valid input.
    pub fn stress(
        self,
        generate: fn(&mut Rng, usize) -> String,
        brute_force: fn(&str) -> String,
        variety: Variety,
    ) -> Self {
        Self { stress: Some(Stress { generate, brute_force, variety }), ..self }
    }

    /// `generate(rng, scale)` makes a case at the judge's full bounds, with an answer found without
    /// `sg-core`. The scale is 1, or 10 to multiply the bound that drives the cost.
    ///
    /// Such a case is slow, so `cargo test` runs it only with `-- --ignored`.
    pub fn largest(self, generate: fn(&mut Rng, usize) -> Case) -> Self {
        Self { largest: Some(generate), ..self }
    }

    /// The solution must refuse `input` with one line on stderr and status 1. What it prints is
    /// kept as the snapshot `name`.
    pub fn refuses(mut self, name: &'static str, input: impl Into<Vec<u8>>) -> Self {
        self.refusals.push((name, input.into()));
        self
    }

    /// Holds the solution to the rules of `sg_core::io` on the inputs of [`stress`](Self::stress):
    /// layout changes no answer, UTF-16 is refused by name, and damage causes no panic or hang.
    pub fn validates_input(self) -> Self {
        Self { validates_input: true, ..self }
    }

    pub(crate) fn snapshots(&self) -> PathBuf {
        self.testdata.join("snapshots")
    }

    pub(crate) fn largest_case(&self, scale: usize) -> Option<Case> {
        self.largest.map(|generate| generate(&mut Rng::with_seed(0), scale))
    }
}

#[test]
fn a_crate_at_any_depth_finds_its_cases() {
    for (crate_folder, cases) in [
        ("problems/nim", "testdata/nim"),
        ("problems/cses/nim", "testdata/nim"),
        ("nim", "nim/testdata/nim"),
    ] {
        let root = tempfile::tempdir().unwrap();
        let [crate_folder, cases] = [crate_folder, cases].map(|it| root.path().join(it));
        fs_err::create_dir_all(&cases).unwrap();
        assert_eq!(Judge::new("nim", crate_folder.to_str().unwrap(), "").testdata, cases);
    }
}
