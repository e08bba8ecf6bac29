//! What bounds a computation, and who watches it.

use std::fmt;
use std::ops::ControlFlow;

/// A few milliseconds: fewer would answer a caller's stop sooner, and call it more often.
const STEPS_BETWEEN_REPORTS: u64 = 1 << 20;

/// More would spare a search more often, and keep it waiting longer.
const BRIEF_STEPS: u64 = 5_000_000;

/// For a pair of elements at worst: a product, two bits, and a stall in a list that is half empty.
const BYTES_A_PAIR: u64 = 27;

/// No computation goes past this heap, which bounds the memory that its list of heaps takes.
pub(super) const LAST_HEAP: usize = 1 << 24;

/// How far a computation may go. Some quotients are infinite, so each has limits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Limits {
    /// The most elements of a quotient, or of a candidate on the way to one: 4096 by default. Memory
    /// grows as its square. More than 65,535 counts as that.
    pub order: usize,
    /// The most steps, each about one product of two elements: two billion by default, which is
    /// some ten seconds. The count is the same on any machine.
    pub steps: u64,
}

impl Limits {
    /// The same, with steps for only a moment: for a try before another method.
    #[must_use]
    pub fn brief(self) -> Self {
        Self { steps: self.steps.min(BRIEF_STEPS), ..self }
    }

    /// The same, with the order lowered until verifying a candidate takes at most `bytes`.
    #[must_use]
    pub fn within_memory(self, bytes: u64) -> Self {
        let order = ((bytes / BYTES_A_PAIR) as f64).sqrt() as usize;
        Self { order: self.order.min(order), ..self }
    }
}

impl Default for Limits {
    fn default() -> Self {
        Self { order: 4096, steps: 2_000_000_000 }
    }
}

/// How far a computation has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Progress {
    /// The last heap that is verified.
    pub last_heap: usize,
    /// The order of the quotient up to that heap.
    pub order: usize,
    /// The steps taken, out of [`Limits::steps`].
    pub steps: u64,
}

/// Why a computation ended before its last heap, and with no period.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Stop {
    /// The next heap led to a candidate with more elements than this limit.
    Order(usize),
    /// This limit of steps was reached.
    Steps(u64),
    /// It reached heap 2^24, which is the last for any computation.
    Heap,
    /// The caller asked for it.
    Interrupted,
}

impl fmt::Display for Stop {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Order(limit) => {
                write!(formatter, "a candidate quotient passed the limit of {limit} elements")
            }
            Self::Steps(limit) => write!(formatter, "the work passed the limit of {limit} steps"),
            Self::Heap => write!(formatter, "no computation goes past heap {LAST_HEAP}"),
            Self::Interrupted => write!(formatter, "the run was interrupted"),
        }
    }
}

pub(super) struct Budget<'a> {
    limits: Limits,
    pub progress: Progress,
    next_report: u64,
    watch: &'a mut dyn FnMut(Progress) -> ControlFlow<()>,
}

impl<'a> Budget<'a> {
    pub fn new(limits: Limits, watch: &'a mut dyn FnMut(Progress) -> ControlFlow<()>) -> Self {
        let progress = Progress { last_heap: 0, order: 1, steps: 0 };
        Self { limits, progress, next_report: 0, watch }
    }

    pub fn spend(&mut self, steps: usize) -> Result<(), Stop> {
        self.progress.steps = self.progress.steps.saturating_add(steps as u64);
        if self.progress.steps > self.limits.steps {
            return Err(Stop::Steps(self.limits.steps));
        }
        if self.progress.steps >= self.next_report {
            self.next_report = self.progress.steps.saturating_add(STEPS_BETWEEN_REPORTS);
            if (self.watch)(self.progress).is_break() {
                return Err(Stop::Interrupted);
            }
        }
        Ok(())
    }

    pub fn admit_order(&self, order: usize) -> Result<(), Stop> {
        let limit = self.limits.order.min(u16::MAX.into());
        if order > limit { Err(Stop::Order(limit)) } else { Ok(()) }
    }
}
