//! Where each cell lies in the word, and which cells touch.

use super::word::{Word, cells};

/// Enough for an exact quotient of any bit's index by any width.
const RECIPROCAL_BITS: u32 = 16;

/// The shape of a board, whose sets of cells are words `W`.
///
/// Which bit a cell has is the grid's own choice: ask [`cell`](Self::cell) and
/// [`place`](Self::place).
///
/// # Panics
///
/// On a set with a bit outside [`all`](Self::all), such as `!taken` in place of `all() ^ taken`.
#[derive(Clone, Copy, Debug)]
pub struct Grid<W = u64> {
    /// The word holds the board upright, line after line, since a mirror image costs a step for
    /// each cell of a line.
    pub(super) width: u32,
    height: u32,
    reciprocal: u32,
    /// Whether the lines are the caller's columns.
    is_transposed: bool,
    all: W,
    pub(super) left_edge: W,
    pub(super) right_edge: W,
    /// From the first cell, down and to the right.
    pub(super) diagonal: W,
}

impl<W: Word> Grid<W> {
    /// `None` if the board has no cells, or more than `W` has bits.
    pub fn new(rows: u32, columns: u32) -> Option<Self> {
        let area = rows.checked_mul(columns)?;
        if area == 0 || area > W::BITS {
            return None;
        }
        let (width, height) = (rows.min(columns), rows.max(columns));
        let ray = |step, length| (0..length).fold(W::EMPTY, |ray, at| ray | W::ONE << (at * step));
        Some(Self {
            width,
            height,
            reciprocal: (1_u32 << RECIPROCAL_BITS).div_ceil(width),
            is_transposed: rows < columns,
            all: !W::EMPTY >> (W::BITS - area),
            left_edge: ray(width, height),
            right_edge: ray(width, height) << (width - 1),
            diagonal: ray(width + 1, width),
        })
    }

    /// Every cell.
    #[inline]
    pub fn all(&self) -> W {
        self.all
    }

    /// The set of one cell, counted from 0. It is empty if that place is off the board.
    #[inline]
    pub fn cell(&self, row: u32, column: u32) -> W {
        let (line, offset) = if self.is_transposed { (column, row) } else { (row, column) };
        if line >= self.height || offset >= self.width {
            return W::EMPTY;
        }
        W::ONE << (line * self.width + offset)
    }

    /// The row and column of `cell`.
    ///
    /// # Panics
    ///
    /// Unless it is exactly one cell.
    #[inline]
    pub fn place(&self, cell: W) -> (u32, u32) {
        assert!(cell != W::EMPTY && cell == cell.first_cell(), "only one cell has a place");
        self.check(cell);
        let line = self.line_of(cell.first_index());
        let offset = cell.first_index() - line * self.width;
        if self.is_transposed { (offset, line) } else { (line, offset) }
    }

    /// The cells that share a side with a cell of `set`.
    #[inline]
    pub fn neighbours(&self, set: W) -> W {
        self.check(set);
        let beside = (set & !self.right_edge) << 1 | (set & !self.left_edge) >> 1;
        (beside | set << self.width | set >> self.width) & self.all
    }

    /// Each pair of cells of `set` that share a side.
    #[inline]
    pub fn dominoes(&self, set: W) -> impl Iterator<Item = W> {
        self.check(set);
        let (width, [flat, upright]) = (self.width, self.domino_starts(set));
        let flat = cells(flat).map(|cell| cell | cell << 1);
        flat.chain(cells(upright).map(move |cell| cell | cell << width))
    }

    /// The first cells of the dominoes that lie along a line, and of those that cross two.
    #[inline]
    #[doc(hidden)]
    pub fn domino_starts(&self, set: W) -> [W; 2] {
        [set & set >> 1 & !self.right_edge, set & set >> self.width]
    }

    /// The parts of `set` that are connected through the sides of its cells. Each takes at most a
    /// step for each of its cells.
    #[inline]
    pub fn regions(&self, mut set: W) -> impl Iterator<Item = W> {
        self.check(set);
        let grid = *self;
        std::iter::from_fn(move || {
            if set == W::EMPTY {
                return None;
            }
            let region = grid.first_region(set);
            set = set ^ region;
            Some(region)
        })
    }

    #[inline]
    fn first_region(&self, set: W) -> W {
        let [flat, _] = self.domino_starts(set);
        let mut region = set.first_cell();
        loop {
            let before = region;
            // A carry runs to the end of a line of free cells.
            region = region | ((region & flat) + flat) ^ flat;
            region = region | region << self.width & set;
            region = region | region >> 1 & flat;
            region = region | (region << self.width | region >> self.width) & set;
            if region == set || region == before {
                return region;
            }
        }
    }

    #[inline]
    pub(super) fn check(&self, set: W) {
        assert!(set & !self.all == W::EMPTY, "the set has a cell that is off the board");
    }

    /// `index / width`, without the slow division.
    #[inline]
    pub(super) fn line_of(&self, index: u32) -> u32 {
        (index * self.reciprocal) >> RECIPROCAL_BITS
    }
}
