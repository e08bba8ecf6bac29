//! Tartan games: coins lie on a grid, and a move turns every coin where some rows meet some columns.
//!
//! The rows must be a move of one [coin-turning game](crate::coin_turning), and the columns a move
//! of another. The coin in the last of the rows and the last of the columns must be a head.
//!
//! By the Tartan theorem, a lone head is worth the [nim product](crate::field) of the values of its
//! row and its column. A position is worth the sum of its heads.

use super::coin_turning::{self, CoinGame, Twins};
use crate::games::algebra::field;
use crate::theory::Nimber;
use std::collections::BTreeMap;

/// Turn the four corners of a rectangle, whose last is a head. Rows and columns are numbered from
/// 0, and a coin is worth the nim product of its coordinates, for every `u64`.
///
/// ```
/// use sg_core::{Nimber, tartan::TURNING_CORNERS};
///
/// assert_eq!(TURNING_CORNERS.coin_value((4, 4)), Nimber(6));
/// ```
pub const TURNING_CORNERS: Tartan<Twins, Twins> = Tartan::new(Twins, Twins);

/// The product of two coin-turning games. A coin is named by `(row, column)`.
///
/// # Panics
///
/// On a row or a column beyond the range that its game documents.
///
/// ```
/// use sg_core::Nimber;
/// use sg_core::coin_turning::Ruler;
/// use sg_core::tartan::Tartan;
///
/// // Rugs: turn any solid rectangle.
/// let rugs = Tartan::new(Ruler, Ruler);
/// assert_eq!(rugs.coin_value((2, 6)), Nimber(3));
/// assert!(!rugs.value(&[(2, 6), (1, 2), (3, 5)]).wins());
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Tartan<R, C> {
    rows: R,
    columns: C,
}

/// A move, which turns each coin that is in one of these rows and one of these columns.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Turn {
    /// The head's row is last.
    pub rows: Vec<u64>,
    /// The head's column is last.
    pub columns: Vec<u64>,
}

impl<R: CoinGame, C: CoinGame> Tartan<R, C> {
    /// The game in which `rows` says which rows may turn together, and `columns` which columns.
    pub const fn new(rows: R, columns: C) -> Self {
        Self { rows, columns }
    }

    /// The value of a lone head. O(1).
    #[inline]
    pub fn coin_value(&self, (row, column): (u64, u64)) -> Nimber {
        field::product(self.rows.coin_value(row), self.columns.coin_value(column))
    }

    /// The value of the position with these heads. A coin listed twice shows tails. O(heads).
    pub fn value(&self, heads: &[(u64, u64)]) -> Nimber {
        heads.iter().map(|&head| self.coin_value(head)).sum()
    }

    /// A winning move, if there is one. A coin listed twice shows tails.
    ///
    /// After O(heads log heads) to choose a head, it tries each move of that row and each move of that
    /// column, but not each pair. Time is their total size, plus a logarithm for each, and memory
    /// is O(the column's moves).
    ///
    /// ```
    /// use sg_core::tartan::{TURNING_CORNERS, Turn};
    ///
    /// let turn = TURNING_CORNERS.winning_move(&[(1, 1), (2, 2)]);
    /// assert_eq!(turn, Some(Turn { rows: vec![1, 2], columns: vec![1, 2] }));
    /// ```
    pub fn winning_move(&self, heads: &[(u64, u64)]) -> Option<Turn> {
        let total = self.value(heads);
        // A value is a mex, so a head can move to every smaller one.
        let (row, column) = coin_turning::showing(heads).find(|&head| {
            let value = self.coin_value(head);
            value + total < value
        })?;
        self.turns_adding(total, (row, column)).next()
    }

    /// Every winning move, by head. Each head costs what the one of
    /// [`winning_move`](Self::winning_move) does, and each move found a pass over its column's.
    pub fn winning_moves<'a>(&'a self, heads: &'a [(u64, u64)]) -> impl Iterator<Item = Turn> + 'a {
        let total = self.value(heads);
        let heads = if total.wins() { heads } else { &[] };
        coin_turning::showing(heads).flat_map(move |head| self.turns_adding(total, head))
    }

    /// A move adds the product of its rows' value and its columns' to the position.
    fn turns_adding(
        &self,
        total: Nimber,
        (row, column): (u64, u64),
    ) -> impl Iterator<Item = Turn> + '_ {
        let column_moves = move || coin_turning::moves(&self.columns, column);
        let mut places = BTreeMap::<Nimber, Vec<usize>>::new();
        for (place, columns) in column_moves().enumerate() {
            places.entry(coin_turning::value(&self.columns, &columns)).or_default().push(place);
        }
        coin_turning::moves(&self.rows, row).flat_map(move |rows| {
            let inverse = field::inverse(coin_turning::value(&self.rows, &rows));
            let wanted = inverse.and_then(|inverse| places.get(&field::product(total, inverse)));
            let wanted = wanted.cloned().unwrap_or_default().into_iter();
            let columns = wanted.filter_map(move |place| column_moves().nth(place));
            columns.map(move |columns| Turn { rows: rows.clone(), columns })
        })
    }
}
