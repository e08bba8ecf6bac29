//! The winners and values of a partisan game, from its rules alone.

use super::dyadic::{Dyadic, Gap};
use super::player::Player;
use super::turns::{Moves, Outcomes};
use crate::rules::WinningMove;
use crate::search::error::or_panic;
use crate::search::{DEFAULT_LIMIT, Memo, SolveError, describe};
use std::fmt::{self, Debug};
use std::hash::Hash;

/// The game in which `player` can move from a position to any of `options(position, player)`.
///
/// ```
/// use sg_core::partisan::{self, Player};
///
/// // Left takes one stone from an odd heap, and Right one or two from an even heap.
/// let mut game = partisan::rules(|&heap: &u32, player| match (player, heap % 2) {
///     (Player::Left, 1) => vec![heap - 1],
///     (Player::Right, 0) => (heap.saturating_sub(2)..heap).collect(),
///     _ => vec![],
/// });
/// assert_eq!([1, 2, 3, 4].map(|heap| game.value(&heap).to_string()), ["1", "-1", "0", "-2"]);
/// assert!(game.wins(&4, Player::Right) && !game.wins(&3, Player::Left));
/// ```
pub fn rules<P, F>(options: F) -> Rules<P, P, F>
where
    P: Clone + Eq + Hash + Debug,
    F: Fn(&P, Player) -> Vec<P>,
{
    Rules::new(options, std::slice::from_ref, Some(|option| option))
}

/// The game in which each of `options(position, player)` is a list of components, which are then
/// played side by side. A list may be an array or a `Vec`, and may be empty. The
/// [module](super) has an example.
pub fn splitting_rules<P, C, F>(options: F) -> Rules<P, C, F>
where
    P: Clone + Eq + Hash + Debug,
    C: AsRef<[P]>,
    F: Fn(&P, Player) -> Vec<C>,
{
    Rules::new(options, C::as_ref, None)
}

/// A game with positions `P`, whose moves leave an `M`, and what has been learnt of it so far.
/// [`rules`] and [`splitting_rules`] make one. Nothing recurses.
///
/// Who wins one position of [`rules`] is found by a search that stops at the first winning move. In a
/// sum, or where moves split, the components' [values](Self::value) are tried first. If they are not
/// all numbers, each whole sum is a position of that search, and there may be exponentially many.
///
/// # Panics
///
/// Every question but [`try_value`](Self::try_value) panics, with the message of its [`SolveError`],
/// if its search meets a cycle, passes 50,000,000 positions or runs out of memory.
pub struct Rules<P, M, F> {
    options: F,
    components: fn(&M) -> &[P],
    /// The position that a move leaves, if none can split.
    whole: Option<fn(M) -> P>,
    numbers: Memo<P, Option<Dyadic>>,
    outcomes: Outcomes<P>,
}

impl<P, M, F> Rules<P, M, F>
where
    P: Clone + Eq + Hash + Debug,
    F: Fn(&P, Player) -> Vec<M>,
{
    fn new(options: F, components: fn(&M) -> &[P], whole: Option<fn(M) -> P>) -> Self {
        let (numbers, outcomes) = (Memo::new(DEFAULT_LIMIT), Outcomes::new());
        Self { options, components, whole, numbers, outcomes }
    }

    /// Whether `mover` wins, moving first.
    #[track_caller]
    pub fn wins(&mut self, position: &P, mover: Player) -> bool {
        self.sum_wins(std::slice::from_ref(position), mover)
    }

    /// What the first winning move of `mover` leaves, if there is one.
    #[track_caller]
    pub fn winning_move(&mut self, position: &P, mover: Player) -> Option<M> {
        let mut plays = (self.options)(position, mover).into_iter();
        plays.find(|play| !self.sum_wins((self.components)(play), mover.opponent()))
    }

    /// Whether `mover` wins the positions of `sum`, played side by side.
    #[track_caller]
    pub fn sum_wins(&mut self, sum: &[P], mover: Player) -> bool {
        if let ([position], Some(whole)) = (sum, self.whole) {
            let options = |from: &P, mover| (self.options)(from, mover).into_iter().map(whole);
            return or_panic(self.outcomes.wins_whole(options, &(position.clone(), mover)));
        }
        if let Some(total) = self.total(sum) {
            return total.winner(mover) == mover;
        }
        let game =
            Moves { options: &self.options, components: self.components, players: &Player::BOTH };
        or_panic(self.outcomes.wins_sum(&game, sum, mover))
    }

    /// The number that `position` is worth. It solves every new position that either player's moves
    /// can reach, in any order of turns, and lists the moves of each at most twice.
    ///
    /// # Panics
    ///
    /// Where [`try_value`](Self::try_value) fails, as on a position that is no number.
    #[track_caller]
    pub fn value(&mut self, position: &P) -> Dyadic {
        or_panic(self.try_value(position))
    }

    /// The number that `position` is worth, or why it was not found.
    ///
    /// # Errors
    ///
    /// [`SolveError::NotANumber`] names a position, this one or a later one, that is no number. In
    /// the second case this one may still equal a number, but it takes more theory to tell. The search
    /// also fails on a value beyond the range of [`Dyadic`], on a cycle, past 50,000,000 positions,
    /// and when it runs out of memory.
    ///
    /// ```
    /// use sg_core::{SolveError, partisan};
    ///
    /// // Either player takes one stone, so a heap of 1 is won by whoever starts.
    /// let mut game = partisan::rules(|&heap: &u32, _| heap.checked_sub(1).into_iter().collect());
    /// assert_eq!(game.try_value(&5), Err(SolveError::NotANumber(1)));
    /// ```
    pub fn try_value(&mut self, position: &P) -> Result<Dyadic, SolveError<P>> {
        self.numbers.solve(position, |from, lookup| {
            let out_of_range = || SolveError::OutOfRange(from.clone());
            let mut gap = Gap { low: None, high: None };
            for player in Player::BOTH {
                for option in (self.options)(from, player) {
                    let mut sum = Some(Dyadic::ZERO);
                    for component in (self.components)(&option) {
                        let value = lookup.value(component).unwrap_or_default();
                        sum = sum.and_then(|sum| sum.checked_add(value));
                    }
                    gap.narrow(player, sum.ok_or_else(out_of_range)?);
                }
            }
            if gap.is_empty() {
                return Err(SolveError::NotANumber(from.clone()));
            }
            gap.simplest().ok_or_else(out_of_range)
        })
    }

    /// Each move by which `mover` wins the positions of `sum`, played side by side: which of them it
    /// is made in, and what it leaves there. They are in the order of `sum`, and then of the rules.
    ///
    /// ```
    /// use sg_core::{WinningMove, partisan::{self, Player}};
    ///
    /// // Hackenbush stalks worth 1 and -1/2. Left must save the edge that Right cannot topple.
    /// let mut game = partisan::rules(|&stalk: &&str, player| {
    ///     let own = if player == Player::Left { 'L' } else { 'R' };
    ///     stalk.match_indices(own).map(|(cut, _)| &stalk[..cut]).collect()
    /// });
    /// let moves = game.sum_winning_moves(&["L", "RL"], Player::Left);
    /// assert_eq!(moves, [WinningMove { component: 1, play: "R" }]);
    /// ```
    #[track_caller]
    pub fn sum_winning_moves(&mut self, sum: &[P], mover: Player) -> Vec<WinningMove<M>> {
        let total = if sum.len() > 1 { self.total(sum) } else { None };
        let mut winning = Vec::new();
        for (component, position) in sum.iter().enumerate() {
            let others = total.and_then(|total| total.checked_add(-self.value(position)));
            for play in (self.options)(position, mover) {
                let parts = (self.components)(&play);
                // Numbers spare a pass over the whole sum for each move.
                let wins = match others.and_then(|others| others.checked_add(self.total(parts)?)) {
                    Some(after) => after.winner(mover.opponent()) == mover,
                    None => {
                        let after = [&sum[..component], parts, &sum[component + 1..]].concat();
                        !self.sum_wins(&after, mover.opponent())
                    }
                };
                if wins {
                    winning.push(WinningMove { component, play });
                }
            }
        }
        winning
    }

    /// The value of `sum`, if it is found to be a number.
    fn total(&mut self, sum: &[P]) -> Option<Dyadic> {
        let mut total = Dyadic::ZERO;
        for position in sum {
            total = total.checked_add(self.try_value(position).ok()?)?;
        }
        Some(total)
    }
}

impl<P, M, F> Debug for Rules<P, M, F> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        describe("Rules", self.numbers.len() + self.outcomes.len(), formatter)
    }
}
