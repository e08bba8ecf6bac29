//! The questions to a game whose moves never split.
//!
//! Nothing here is shared with the search for games that split, nor goes through [`Game`], so that a
//! bundle holds only the search that its program asks for.

use super::error::or_panic;
use super::memo::{DEFAULT_LIMIT, Memo};
use super::win_lose::WinLose;
use crate::rules::{Game, Infer, MayBe, WinningMove};
use crate::theory::{MexSet, Nimber};
use std::fmt::{self, Debug};
use std::hash::Hash;
use std::marker::PhantomData;

/// The game in which a move from a position can leave any of `options(position)`.
///
/// The closure may return a `Vec`, or any iterator that does not borrow the position. An iterator is
/// read only as far as the first move to a position that is known to be lost.
///
/// ```
/// // Take at least one stone, and at most half.
/// let mut game = sg_core::rules(|&n: &u64| n.div_ceil(2)..n);
///
/// assert!(game.wins(&100) && !game.wins(&127) && !game.misere_wins(&95));
/// assert_eq!(game.value(&100).0, 50);
/// assert_eq!(game.winning_moves(&100), [63]);
/// ```
pub fn rules<P, I, F>(options: F) -> WholeRules<P, F, Infer<F, I, impl MayBe<Vec<P>>>>
where
    P: Clone + Eq + Hash + Debug,
    I: IntoIterator<Item = P>,
    F: Fn(&P) -> I,
{
    WholeRules {
        options,
        normal: WinLose::new(false),
        misere: WinLose::new(true),
        grundy: Memo::new(DEFAULT_LIMIT),
        scratch: MexSet::new(),
        hint: PhantomData::<Infer<F, I, ()>>,
    }
}

/// A game whose moves never split, with what has been learnt of it so far. [`rules`] makes one.
///
/// It is a [`Game`] too, so every solver and table takes it, or a reference to it. A move is named by
/// the position that it leaves. Memory is O(positions), and nothing recurses. `H` only guides type
/// inference.
///
/// # Panics
///
/// Every question panics, with the message of its [`SolveError`](crate::SolveError), if its search
/// meets a cycle, passes 50,000,000 positions or runs out of memory. A [`Solver`](crate::Solver)
/// returns those errors.
pub struct WholeRules<P, F, H> {
    options: F,
    normal: WinLose<P>,
    misere: WinLose<P>,
    grundy: Memo<P, Option<u32>>,
    scratch: MexSet,
    hint: PhantomData<H>,
}

impl<P, I, F, H> WholeRules<P, F, H>
where
    P: Clone + Eq + Hash + Debug,
    I: IntoIterator<Item = P>,
    F: Fn(&P) -> I,
{
    /// Whether the player to move wins. The search stops at the first winning move.
    #[track_caller]
    pub fn wins(&mut self, position: &P) -> bool {
        match self.grundy.record(position) {
            Some(value) => value != 0,
            None => or_panic(self.normal.wins(position, |from| Ok((self.options)(from)))),
        }
    }

    /// Whether the player to move wins when the last move loses.
    #[track_caller]
    pub fn misere_wins(&mut self, position: &P) -> bool {
        or_panic(self.misere.wins(position, |from| Ok((self.options)(from))))
    }

    /// The Grundy value. It lists the moves of each reachable position at most twice.
    #[track_caller]
    pub fn value(&mut self, position: &P) -> Nimber {
        let value = self.grundy.solve(position, |from, lookup| {
            for option in (self.options)(from) {
                match lookup.value(&option) {
                    Some(value) => self.scratch.insert(Nimber(value.into())),
                    None if lookup.has_failed() => break,
                    None => {}
                }
            }
            Ok(self.scratch.take_mex().0 as u32)
        });
        Nimber(or_panic(value).into())
    }

    /// What a winning move leaves, if there is one: the first that the search finds.
    #[track_caller]
    pub fn winning_move(&mut self, position: &P) -> Option<P> {
        if !self.wins(position) {
            return None;
        }
        (self.options)(position).into_iter().find(|option| {
            self.normal.memo.record(option) == Some(false) || self.grundy.record(option) == Some(0)
        })
    }

    /// What each winning move leaves, in the order of the rules.
    #[track_caller]
    pub fn winning_moves(&mut self, position: &P) -> Vec<P> {
        let mut winning = Vec::new();
        for option in (self.options)(position) {
            if !self.wins(&option) {
                winning.push(option);
            }
        }
        winning
    }

    /// Whether the player to move wins the positions of `sum`, played side by side.
    #[track_caller]
    pub fn sum_wins(&mut self, sum: &[P]) -> bool {
        self.sum_value(sum).wins()
    }

    /// The Grundy value of the positions of `sum`, played side by side.
    #[track_caller]
    pub fn sum_value(&mut self, sum: &[P]) -> Nimber {
        let mut total = Nimber::ZERO;
        for position in sum {
            total += self.value(position);
        }
        total
    }

    /// Each winning move in `sum`: which position it is made in, and what it leaves there. They are in
    /// the order of `sum`, and then of the rules. The sum is lost exactly if there is none.
    ///
    /// ```
    /// use sg_core::WinningMove;
    ///
    /// let mut nim = sg_core::rules(|&heap: &u32| 0..heap);
    /// assert_eq!(nim.sum_winning_moves(&[3, 4, 5]), [WinningMove { component: 0, play: 1 }]);
    /// assert_eq!(nim.sum_winning_moves(&[1, 4, 5]), []);
    /// ```
    #[track_caller]
    pub fn sum_winning_moves(&mut self, sum: &[P]) -> Vec<WinningMove<P>> {
        let (total, mut winning) = (self.sum_value(sum), Vec::new());
        for (component, position) in sum.iter().enumerate() {
            let target = total + self.value(position);
            for play in (self.options)(position) {
                if self.value(&play) == target {
                    winning.push(WinningMove { component, play });
                }
            }
        }
        winning
    }

    /// How many positions it remembers.
    pub fn positions(&self) -> usize {
        self.normal.memo.len() + self.misere.memo.len() + self.grundy.len()
    }
}

impl<P: Clone, I: IntoIterator<Item = P>, F: Fn(&P) -> I, H> Game for WholeRules<P, F, H> {
    type Position = P;
    type Move = P;

    fn moves(&self, from: &P, visit: &mut impl FnMut(P, &[P])) {
        for option in (self.options)(from) {
            visit(option.clone(), &[option]);
        }
    }

    #[inline]
    fn moves_until(&self, from: &P, is_enough: &mut impl FnMut(&[P]) -> bool) {
        (self.options)(from).into_iter().any(|option| is_enough(&[option]));
    }
}

impl<P, F, H> Debug for WholeRules<P, F, H> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.debug_struct("WholeRules").finish_non_exhaustive()
    }
}
