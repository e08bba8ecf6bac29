//! Four games on a full rectangular board, as `cargo sg board` plays them.
//!
//! ```
//! use sg_study::boards::{BoardGame, Study};
//!
//! assert_eq!(Study::new(BoardGame::Cram, 4, 7).value()?.0, 3);
//! assert_eq!(Study::new(BoardGame::Chomp, 5, 5).winning_move()?, Some(vec![(1, 1)]));
//! # Ok::<(), sg_study::boards::Refusal>(())
//! ```

mod chomp;
mod method;
mod pieces;
mod placing;

use chomp::Chomp;
pub use method::Refusal;
use method::{Budget, Method};
use pieces::{Domino, Piece, Queen, Stone};
use placing::PlacingSearch;
use sg_core::Nimber;
use sg_core::board::{Grid, Word};
use std::fmt;

/// In each, a player who has no move loses.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum BoardGame {
    /// Put a domino on two free cells.
    Cram,
    /// Eat a cell, with all that are below it, right of it or both. Nobody may eat the top left one.
    Chomp,
    /// Put a stone on a free cell that shares no side with another stone.
    NodeKayles,
    /// Put a queen on a free cell that no queen attacks.
    Queens,
}

/// One game on one board, with the means that its search may use.
pub struct Study {
    game: BoardGame,
    rows: u32,
    columns: u32,
    budget: Budget,
}

impl Study {
    /// A study with no memory limit.
    pub fn new(game: BoardGame, rows: u32, columns: u32) -> Self {
        Self { game, rows, columns, budget: Budget { bytes: u64::MAX, report: Box::new(|_| {}) } }
    }

    /// Refuses to go on where the search could take more than `bytes`.
    pub fn with_memory_limit(mut self, bytes: u64) -> Self {
        self.budget.bytes = bytes;
        self
    }

    /// Has `report` called with the number of positions so far, every few thousand.
    pub fn with_progress(mut self, report: impl FnMut(usize) + Send + Sync + 'static) -> Self {
        self.budget.report = Box::new(report);
        self
    }

    /// The Grundy value of the board.
    pub fn value(self) -> Result<Nimber, Refusal> {
        self.method()?.value()
    }

    /// A winning first move, if there is one: the row and column, from 0, of each cell that is
    /// chosen. A domino has two, and every other move one.
    pub fn winning_move(self) -> Result<Option<Vec<(u32, u32)>>, Refusal> {
        self.method()?.winning_move()
    }

    fn method(self) -> Result<Box<dyn Method>, Refusal> {
        if self.rows == 0 || self.columns == 0 {
            return Err(Refusal::NoCells);
        }
        if self.game == BoardGame::Chomp {
            return Ok(Box::new(Chomp::solve(self.rows, self.columns, self.budget)?));
        }
        if let Some(grid) = Grid::<u64>::new(self.rows, self.columns) {
            return Ok(self.placing_on(grid));
        }
        let grid = Grid::<u128>::new(self.rows, self.columns);
        Ok(self.placing_on(grid.ok_or(Refusal::TooManyCells(u128::BITS))?))
    }

    fn placing_on<W: Word + 'static>(self, grid: Grid<W>) -> Box<dyn Method> {
        match self.game {
            BoardGame::Cram => self.placing(grid, Domino),
            BoardGame::NodeKayles => self.placing(grid, Stone),
            BoardGame::Queens => self.placing(grid, Queen::on(&grid)),
            BoardGame::Chomp => unreachable!("nothing is placed in Chomp"),
        }
    }

    fn placing<W: Word + 'static>(
        self,
        grid: Grid<W>,
        piece: impl Piece<W> + 'static,
    ) -> Box<dyn Method> {
        Box::new(PlacingSearch::new(grid, piece, self.budget))
    }
}

impl fmt::Debug for Study {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let mut study = formatter.debug_tuple("Study");
        study.field(&self.game).field(&self.rows).field(&self.columns).finish()
    }
}
