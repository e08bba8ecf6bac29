//! The rules of the games in which a move puts a piece on free cells.

use sg_core::board::{Grid, Word, cells};

pub(super) trait Piece<W: Word> {
    /// The cells that it covers, for each way to put it on `free`.
    fn placings(&self, _grid: &Grid<W>, free: W) -> impl Iterator<Item = W> {
        cells(free)
    }

    /// The cells that are not free once it covers `covered`.
    fn taken(&self, grid: &Grid<W>, covered: W) -> W;

    /// Whether one move can take `other` while it covers `cell`.
    fn links(&self, grid: &Grid<W>, cell: W, other: W) -> bool {
        self.taken(grid, cell) & other != W::EMPTY
    }

    /// A game of the same value as `free`, in parts that no move joins.
    fn parts(&self, grid: &Grid<W>, free: W) -> impl Iterator<Item = W>;

    /// As [`Game::position_size`](sg_core::Game::position_size).
    fn size(&self, _grid: &Grid<W>, free: W) -> u32 {
        free.count()
    }
}

/// Cram.
pub(super) struct Domino;

impl<W: Word> Piece<W> for Domino {
    fn placings(&self, grid: &Grid<W>, free: W) -> impl Iterator<Item = W> {
        grid.dominoes(free)
    }

    fn taken(&self, _grid: &Grid<W>, covered: W) -> W {
        covered
    }

    fn links(&self, grid: &Grid<W>, cell: W, other: W) -> bool {
        (cell | grid.neighbours(cell)) & other != W::EMPTY
    }

    fn parts(&self, grid: &Grid<W>, free: W) -> impl Iterator<Item = W> {
        grid.regions(free & grid.neighbours(free))
    }

    /// Its cells and its moves.
    fn size(&self, grid: &Grid<W>, free: W) -> u32 {
        let [flat, upright] = grid.domino_starts(free);
        free.count() + flat.count() + upright.count()
    }
}

/// Node Kayles on the grid.
pub(super) struct Stone;

impl<W: Word> Piece<W> for Stone {
    fn taken(&self, grid: &Grid<W>, covered: W) -> W {
        covered | grid.neighbours(covered)
    }

    fn parts(&self, grid: &Grid<W>, free: W) -> impl Iterator<Item = W> {
        grid.regions(free)
    }
}

/// Node Kayles on the queen's graph.
pub(super) struct Queen<W> {
    /// The row, column and diagonals through each cell, by its bit.
    lines: Vec<W>,
}

impl<W: Word> Queen<W> {
    pub fn on(grid: &Grid<W>) -> Self {
        let lines_through = |cell| {
            let (row, column) = grid.place(cell);
            let mut lines = W::EMPTY;
            for other in cells(grid.all()) {
                let (other_row, other_column) = grid.place(other);
                let (down, across) = (row.abs_diff(other_row), column.abs_diff(other_column));
                if down == 0 || across == 0 || down == across {
                    lines = lines | other;
                }
            }
            lines
        };
        Self { lines: cells(grid.all()).map(lines_through).collect() }
    }
}

impl<W: Word> Piece<W> for Queen<W> {
    fn taken(&self, _grid: &Grid<W>, covered: W) -> W {
        self.lines[covered.first_index() as usize]
    }

    /// A queen attacks across cells that are not free, so regions are not games of their own.
    fn parts(&self, _grid: &Grid<W>, free: W) -> impl Iterator<Item = W> {
        (free != W::EMPTY).then_some(free).into_iter()
    }
}
