//! The table that grows on demand.

use super::cells::{Cells, TooNarrow, with_values};
use super::checkpoint::{Checkpoint, Earlier};
use super::kernel::Kernel;
use super::method::Method;
use super::stats::Stats;
use super::theorems::{ArithmeticPeriod, largest_amount, plain_theorem};
use super::too_large::{LAST_HEAP, TooLarge};
use sg_core::internals::{Period, Repeat, Theorem};
use sg_core::{HeapGame, Nimber};
use std::fmt;
use std::mem::size_of;
use std::ops::ControlFlow;

/// The table that is tried before the memory for a longer one is asked for.
pub(super) const FIRST_TRY: usize = 1 << 14;

/// Work space of up to this many bytes does not count against the memory limit.
const FREE_WORK_SPACE: u64 = 16 << 20;

type Watcher = Box<dyn FnMut(Checkpoint) -> ControlFlow<()> + Send>;

/// The Grundy values of a [`HeapGame`], computed as far as they are asked for.
///
/// The table takes one byte a heap, and widens to two or four when a value needs it. Time is about
/// linear for a game with a sparse space or a period, and quadratic for other games that split.
///
/// ```
/// use sg_core::Nimber;
/// use sg_study::engine::Engine;
///
/// let mut engine = Engine::new(&"0.156".parse()?);
/// assert!(engine.values(4)?.eq([0, 1, 1, 0, 2].map(Nimber)));
///
/// let proved = engine.period(1_000_000)?.unwrap();
/// assert_eq!((proved.preperiod(), proved.period()), (3479, 349));
/// assert_eq!(engine.value(4000 + 349_000_000_000)?, engine.value(4000)?);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Engine {
    pub(super) game: HeapGame,
    pub(super) cells: Cells,
    pub(super) method: Method,
    kernel: Kernel,
    pub(super) theorem: Option<Theorem>,
    pub(super) proved: Option<Period>,
    pub(super) arithmetic: Option<ArithmeticPeriod>,
    /// The length at which to look for a period next.
    next_review: usize,
    pub(super) memory_limit: u64,
    watcher: Watcher,
    /// While it lasts, it stands in for the method.
    earlier: Option<Earlier>,
    /// How many values came before any proof.
    heaps_worked_out: usize,
}

/// A repetition that holds to the end of a table, and may fail at the next heap.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Guess {
    /// The least heap from which it holds.
    pub preperiod: usize,
    /// The distance at which the values repeat.
    pub period: usize,
}

impl Engine {
    /// The last heap that a table can hold. A proved period reaches beyond it.
    pub const LAST_HEAP: usize = LAST_HEAP;

    /// The bytes that a table may take, unless [`with_memory_limit`](Self::with_memory_limit) is used.
    pub const DEFAULT_MEMORY_LIMIT: u64 = 2 << 30;

    /// An engine that has computed nothing yet.
    pub fn new(game: &HeapGame) -> Self {
        Self {
            game: game.clone(),
            cells: Cells::U8(Vec::new()),
            method: Method::choose(game),
            kernel: Kernel::Fastest,
            theorem: plain_theorem(game),
            proved: None,
            arithmetic: None,
            next_review: 16,
            memory_limit: Self::DEFAULT_MEMORY_LIMIT,
            watcher: Box::new(|_| ControlFlow::Continue(())),
            earlier: None,
            heaps_worked_out: 0,
        }
    }

    /// Sets the bytes that the table may take, together with any work space of more than 16 MiB.
    pub fn with_memory_limit(self, memory_limit: u64) -> Self {
        Self { memory_limit, ..self }
    }

    /// Has `watcher` called as the table grows, at least every few thousand heaps. If it breaks, the
    /// call that is running ends with [`TooLarge::Interrupted`], and the next goes on from there.
    pub fn with_watcher(
        self,
        watcher: impl FnMut(Checkpoint) -> ControlFlow<()> + Send + 'static,
    ) -> Self {
        Self { watcher: Box::new(watcher), ..self }
    }

    /// For `sg --save`: an engine that answers as a new one would, but sooner.
    #[doc(hidden)]
    pub fn resuming(game: &HeapGame, earlier: Earlier) -> Self {
        Self { cells: earlier.empty_cells(), earlier: Some(earlier), ..Self::new(game) }
    }

    /// For `sg --save`.
    #[doc(hidden)]
    pub fn checkpoint(&self) -> Checkpoint<'_> {
        Checkpoint { cells: &self.cells, heaps: self.heaps_worked_out }
    }

    /// For benchmarks: runs the code that a processor without AVX2 would.
    #[doc(hidden)]
    pub fn with_portable_kernel(self) -> Self {
        Self { kernel: Kernel::Portable, ..self }
    }

    /// How many heaps the table holds, from heap 0.
    pub fn heaps_known(&self) -> usize {
        self.cells.len()
    }

    /// The value of a heap that a formula, the table or its period already reaches.
    pub(super) fn known_value(&self, heap: u64) -> Nimber {
        if let Method::Formula(formula) = self.method {
            return formula.value(heap);
        }
        Nimber(self.wide_value(heap) as u64)
    }

    /// The values of the heaps `0..=last_heap`.
    ///
    /// # Errors
    ///
    /// If the table cannot reach that far. This is known at once, or as soon as the cells widen.
    pub fn values(
        &mut self,
        last_heap: usize,
    ) -> Result<impl ExactSizeIterator<Item = Nimber> + Clone + '_, TooLarge> {
        self.extend_to(last_heap)?;
        let cells = &self.cells;
        Ok((0..last_heap + 1).map(|heap| Nimber(cells.get(heap) as u64)))
    }

    /// A summary of the heaps `0..=last_heap`, in O(heaps) once they are known.
    ///
    /// # Errors
    ///
    /// As for [`values`](Self::values).
    ///
    /// ```
    /// let stats = sg_study::engine::Engine::new(&"sub:1..2".parse()?).stats(6)?;
    /// assert_eq!((stats.largest_at, stats.histogram), (2, vec![3, 2, 2]));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn stats(&mut self, last_heap: usize) -> Result<Stats, TooLarge> {
        self.extend_to(last_heap)?;
        let largest = self.cells.largest(last_heap);
        let histogram = (largest as u64 + 1) * size_of::<u32>() as u64;
        self.check_room(last_heap, self.cells.bytes_a_cell(), histogram)?;
        let moves = self.method.splitting_moves();
        Ok(with_values!(&self.cells, values => Stats::of(&values[..=last_heap], largest, moves)))
    }

    /// Extends the table until it proves a period, or up to `last_heap`. Only codes and finite sets
    /// have a theorem to prove one with. It also stops at the proof of an
    /// [arithmetic period](Self::arithmetic_period), which rules out a plain one.
    ///
    /// # Errors
    ///
    /// If `last_heap` is out of reach, unless the first few thousand heaps prove a period.
    pub fn period(&mut self, last_heap: usize) -> Result<Option<Period>, TooLarge> {
        for last_heap in [last_heap.min(FIRST_TRY), last_heap] {
            self.compute(last_heap)?;
        }
        self.review();
        Ok(self.proved)
    }

    /// A repetition that covers at least the last quarter of the table so far, and two whole cycles.
    /// O(heaps).
    ///
    /// ```
    /// let mut kayles = sg_study::engine::Engine::new(&"kayles".parse()?);
    /// assert_eq!(kayles.period(150)?, None);
    /// assert_eq!(kayles.guess().map(|guess| guess.period), Some(12));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn guess(&self) -> Option<Guess> {
        let Repeat { preperiod, period, .. } = self.last_quarter_repeats()?;
        (preperiod + 2 * period <= self.cells.len()).then_some(Guess { preperiod, period })
    }

    /// The largest amount that the game's rules name, to take or to exclude.
    pub(crate) fn largest_amount(&self) -> Option<usize> {
        largest_amount(&self.game)
    }

    pub(super) fn last_quarter(&self) -> usize {
        (self.cells.len() / 4).max(4)
    }

    fn last_quarter_repeats(&self) -> Option<Repeat> {
        let run = self.last_quarter();
        with_values!(&self.cells, values => Repeat::find(values.len(), run, |heap| values[heap], u64::from))
    }

    fn extend_to(&mut self, last_heap: usize) -> Result<(), TooLarge> {
        self.compute(last_heap)?;
        if let (Some(proved), true) = (self.proved, self.cells.len() <= last_heap) {
            self.make_room(last_heap)?;
            self.cells.repeat(proved, last_heap + 1);
        }
        // With a saltus, the cells may have to widen on the way.
        self.compute_while(last_heap, |_| true)
    }

    /// Works from the rules up to `last_heap`, or until a period is proved.
    pub(super) fn compute(&mut self, last_heap: usize) -> Result<(), TooLarge> {
        self.compute_while(last_heap, |engine| engine.proved_repeat().is_none())
    }

    fn compute_while(
        &mut self,
        last_heap: usize,
        goes_on: fn(&Self) -> bool,
    ) -> Result<(), TooLarge> {
        while goes_on(self) && self.cells.len() <= last_heap {
            self.make_room(last_heap)?;
            let stride_end = self.cells.len() + self.method.stride();
            let length = (last_heap + 1).min(self.next_review).min(stride_end);
            if let Err(TooNarrow) = self.extend(length) {
                // The narrow cells are held until the wide ones are filled.
                let narrow = self.cells.bytes_a_cell();
                self.check_room(last_heap, 2 * narrow, 0)?;
                self.check_room(self.cells.len(), 2 * narrow, narrow * self.cells.len() as u64)?;
                self.cells.widen();
            }
            if self.proved_repeat().is_none() {
                self.heaps_worked_out = self.cells.len();
            }
            if self.cells.len() == self.next_review {
                self.review();
            }
            let checkpoint = Checkpoint { cells: &self.cells, heaps: self.heaps_worked_out };
            if (self.watcher)(checkpoint).is_break() {
                return Err(TooLarge::Interrupted);
            }
        }
        Ok(())
    }

    fn extend(&mut self, length: usize) -> Result<(), TooNarrow> {
        if let Some(earlier) = &mut self.earlier {
            if with_values!(&mut self.cells, values => earlier.extend(values, length)) {
                return Ok(());
            }
            self.earlier = None;
        }
        with_values!(&mut self.cells, values => self.method.extend(self.kernel, values, length))
    }

    /// Whether a table to `last_heap` fits, with the method's work space and `more` bytes of it.
    pub(super) fn check_room(
        &self,
        last_heap: usize,
        bytes_a_cell: u64,
        more: u64,
    ) -> Result<u64, TooLarge> {
        if last_heap > LAST_HEAP {
            return Err(TooLarge::Heap);
        }
        let work_space = self.method.work_space(last_heap) + more;
        let counted = if work_space > FREE_WORK_SPACE { work_space } else { 0 };
        let bytes = (last_heap as u64 + 1) * bytes_a_cell + counted;
        if bytes > self.memory_limit { Err(TooLarge::Memory(bytes)) } else { Ok(bytes) }
    }

    fn make_room(&mut self, last_heap: usize) -> Result<(), TooLarge> {
        let bytes = self.check_room(last_heap, self.cells.bytes_a_cell(), 0)?;
        let more = last_heap + 1 - self.cells.len();
        with_values!(&mut self.cells, values => values.try_reserve(more))
            .map_err(|_| TooLarge::Allocation(bytes))
    }

    /// Looks for a proof, unless there is one, and schedules the next look.
    ///
    /// An octal proof needs twice the preperiod and period, and the last quarter repeats from 4/3
    /// of them on. So steps of 3/2 always see it coming, and the table stops exactly at the proof.
    pub(super) fn review(&mut self) {
        let length = self.cells.len();
        self.next_review = (length + 1).saturating_add(length / 2);
        if self.proved_repeat().is_some() {
            return;
        }
        for needed in [self.review_plain(), self.review_arithmetic()].into_iter().flatten() {
            if needed > length {
                self.next_review = self.next_review.min(needed);
            }
        }
    }

    /// Looks for a proof with no saltus, and says how long a table the repeat in sight needs.
    fn review_plain(&mut self) -> Option<usize> {
        let theorem = self.theorem?;
        let repeat = self.last_quarter_repeats();
        if repeat.is_some() || matches!(theorem, Theorem::Window { .. }) {
            self.proved = with_values!(&self.cells, values => theorem.prove(values, u64::from));
        }
        if let (Some(proved), Method::ThreeWay(_)) = (self.proved, &self.method) {
            self.method = Method::Repeating(proved.repeat());
        }
        Some(theorem.length_needed(repeat?))
    }
}

impl fmt::Debug for Engine {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter
            .debug_struct("Engine")
            .field("game", &self.game.to_string())
            .field("heaps_known", &self.heaps_known())
            .field("proved", &self.proved)
            .field("arithmetic", &self.arithmetic)
            .finish_non_exhaustive()
    }
}
