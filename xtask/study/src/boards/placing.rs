//! The pruned search of a game in which a move puts a piece on free cells.

use super::method::{Budget, Method, Refusal};
use super::pieces::Piece;
use sg_core::board::{Grid, Word, cells};
use sg_core::{Game, Nimber, SolveError, Solver};
use std::mem::size_of;

/// The cells that a stone takes have eight neighbours, and those of a domino six.
const MOST_PARTS: usize = 8;

/// A position is a connected set of free cells, and a move is the cells that it covers.
struct Placing<W, P> {
    grid: Grid<W>,
    piece: P,
}

impl<W: Word, P: Piece<W>> Placing<W, P> {
    /// The parts that a move leaves, in least form, without those that are known to add up to 0.
    #[inline]
    fn parts_after<'a>(&self, free: W, covered: W, parts: &'a mut [W; MOST_PARTS]) -> &'a [W] {
        let left = free & !self.piece.taken(&self.grid, covered);
        let mut count = 0;
        for part in self.piece.parts(&self.grid, left) {
            if self.is_lost_by_symmetry(part) {
                continue;
            }
            let part = self.grid.least_form(part);
            if let Some(equal) = parts[..count].iter().position(|&other| other == part) {
                count -= 1;
                parts[equal] = parts[count];
            } else {
                parts[count] = part;
                count += 1;
            }
        }
        &parts[..count]
    }

    /// Whether the second player can answer every move with its image under a half turn.
    #[inline]
    fn is_lost_by_symmetry(&self, free: W) -> bool {
        let (first, last) = (free.first_index(), free.last_index());
        if free >> first != free.reversed() >> (W::BITS - 1 - last) {
            return false;
        }
        // Reversed bits are a half turn only if each cell and its image have the same midpoint.
        let image = |cell: W| W::ONE << (first + last - cell.first_index());
        let twice_midpoint = |cell| {
            let (here, there) = (self.grid.place(cell), self.grid.place(image(cell)));
            (here.0 + there.0, here.1 + there.1)
        };
        let centre = twice_midpoint(free.first_cell());
        cells(free).all(|cell| {
            twice_midpoint(cell) == centre && !self.piece.links(&self.grid, cell, image(cell))
        })
    }
}

impl<W: Word, P: Piece<W>> Game for Placing<W, P> {
    type Position = W;
    type Move = W;

    fn moves(&self, &free: &W, visit: &mut impl FnMut(W, &[W])) {
        let mut parts = [W::EMPTY; MOST_PARTS];
        for covered in self.piece.placings(&self.grid, free) {
            visit(covered, self.parts_after(free, covered, &mut parts));
        }
    }

    #[inline]
    fn moves_until(&self, &free: &W, is_enough: &mut impl FnMut(&[W]) -> bool) {
        let mut parts = [W::EMPTY; MOST_PARTS];
        for covered in self.piece.placings(&self.grid, free) {
            if is_enough(self.parts_after(free, covered, &mut parts)) {
                return;
            }
        }
    }

    #[inline]
    fn position_size(&self, &free: &W) -> Option<u32> {
        Some(self.piece.size(&self.grid, free))
    }
}

pub(super) struct PlacingSearch<W: Word, P: Piece<W>> {
    grid: Grid<W>,
    is_lost_by_symmetry: bool,
    solver: Solver<Placing<W, P>>,
}

impl<W: Word, P: Piece<W>> PlacingSearch<W, P> {
    /// A position and its 5 bytes of record lie in vectors that double, and its slot takes up to 11.
    const BYTES_A_POSITION: u64 = 2 * (size_of::<W>() as u64 + 5) + 11;

    /// For the options along the line of play: at most `cells / 2` lists of `cells` on average.
    const BYTES_A_SQUARED_CELL: u64 = 64;

    pub fn new(grid: Grid<W>, piece: P, budget: Budget) -> Self {
        let for_options = u64::from(grid.all().count().pow(2)) * Self::BYTES_A_SQUARED_CELL;
        let positions = budget.bytes.saturating_sub(for_options) / Self::BYTES_A_POSITION;
        let game = Placing { grid, piece };
        Self {
            grid,
            is_lost_by_symmetry: game.is_lost_by_symmetry(grid.all()),
            solver: Solver::with_limit(game, positions.try_into().unwrap_or(u32::MAX))
                .with_progress(budget.report),
        }
    }
}

impl<W: Word, P: Piece<W>> Method for PlacingSearch<W, P> {
    fn value(&mut self) -> Result<Nimber, Refusal> {
        if self.is_lost_by_symmetry {
            return Ok(Nimber::ZERO);
        }
        self.solver.pruned_value(&self.grid.all()).map_err(refusal)
    }

    fn winning_move(&mut self) -> Result<Option<Vec<(u32, u32)>>, Refusal> {
        if self.is_lost_by_symmetry {
            return Ok(None);
        }
        let found = self.solver.winning_move(&[self.grid.all()]).map_err(refusal)?;
        Ok(found.map(|found| cells(found.play).map(|cell| self.grid.place(cell)).collect()))
    }
}

/// Every move takes a cell, so only memory can fail.
fn refusal<W>(error: SolveError<W>) -> Refusal {
    match error {
        SolveError::TooManyPositions(limit) if limit < u32::MAX => Refusal::MemoryLimit,
        _ => Refusal::OutOfMemory,
    }
}
