//! Coin-turning games: in a row of numbered coins, a move turns one head to tails, and turns over
//! with it some set of lower coins that the rule allows, whichever way up they are.
//!
//! Two equal games cancel, so turning a coin over is as good as adding a head there. A position is
//! therefore worth the sum of its heads, each as if it stood alone.
//!
//! [`TurningTurtles`], [`Twins`], [`MockTurtles`] and [`Ruler`] have closed forms, and a [`Table`]
//! solves any other rule. For two dimensions, see [`tartan`](crate::tartan).

mod classics;
mod table;

pub use classics::{MockTurtles, Ruler, TurningTurtles, Twins};
pub use table::Table;

use crate::theory::Nimber;
use std::collections::BTreeSet;

/// A coin-turning game whose values are known. To have them computed from a rule, use a [`Table`].
///
/// ```
/// use sg_core::Nimber;
/// use sg_core::coin_turning::{CoinGame, Ruler};
///
/// assert!(Ruler.companions(3).eq([vec![], vec![2], vec![1, 2]]));
/// assert_eq!(Ruler.coin_value(12), Nimber(4));
/// ```
pub trait CoinGame {
    /// The rule: each set of lower coins that may turn with `coin`. An empty set lets it turn alone.
    fn companions(&self, coin: u64) -> impl Iterator<Item = Vec<u64>>;

    /// The value of a lone head at `coin`. It must be the mex of the values of its companion sets.
    fn coin_value(&self, coin: u64) -> Nimber;
}

impl<G: CoinGame> CoinGame for &G {
    fn companions(&self, coin: u64) -> impl Iterator<Item = Vec<u64>> {
        (**self).companions(coin)
    }

    fn coin_value(&self, coin: u64) -> Nimber {
        (**self).coin_value(coin)
    }
}

/// The value of the position with these heads. A coin listed twice shows tails. O(heads).
///
/// # Panics
///
/// If a head is beyond the range that `game` documents.
///
/// ```
/// use sg_core::Nimber;
/// use sg_core::coin_turning::{self, Ruler};
///
/// assert_eq!(coin_turning::value(&Ruler, &[2, 6, 8]), Nimber(8));
/// ```
pub fn value(game: &impl CoinGame, heads: &[u64]) -> Nimber {
    heads.iter().map(|&coin| game.coin_value(coin)).sum()
}

/// The first of the [`winning_moves`], if there is one.
pub fn winning_move(game: &impl CoinGame, heads: &[u64]) -> Option<Vec<u64>> {
    winning_moves(game, heads).next()
}

/// Every winning move, as the coins that it turns: the companions, and last the head. They come by
/// head, and then in the game's own order. A coin listed twice shows tails.
///
/// Moves are tried one at a time, so the cost is the total size of the companion sets tried, after
/// O(heads log heads). A lost position takes O(heads).
///
/// # Panics
///
/// If a head is beyond the range that `game` documents.
///
/// ```
/// use sg_core::coin_turning::{self, Ruler};
///
/// assert!(coin_turning::winning_moves(&Ruler, &[1, 4]).eq([vec![3, 4]]));
/// ```
pub fn winning_moves<'a, G: CoinGame>(
    game: &'a G,
    heads: &'a [u64],
) -> impl Iterator<Item = Vec<u64>> + 'a {
    let total = value(game, heads);
    let heads = if total.wins() { heads } else { &[] };
    let all_moves = showing(heads).flat_map(move |head| moves(game, head));
    all_moves.filter(move |coins| value(game, coins) == total)
}

/// The coins that are listed an odd number of times, each once and in their order.
pub(super) fn showing<C: Copy + Ord>(heads: &[C]) -> impl Iterator<Item = C> + '_ {
    let mut odd = BTreeSet::new();
    for head in heads {
        if !odd.remove(head) {
            odd.insert(*head);
        }
    }
    heads.iter().copied().filter(move |head| odd.remove(head))
}

/// The moves from `head`, each as all the coins that it turns.
pub(super) fn moves<G: CoinGame>(game: &G, head: u64) -> impl Iterator<Item = Vec<u64>> + '_ {
    game.companions(head).map(move |mut coins| {
        coins.push(head);
        coins
    })
}
