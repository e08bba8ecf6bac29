//! Coin-turning games: in a row of numbered coins, a move turns one head to tails, and turns over
//! with it some set of lower coins that the rule allows, whichever way up they are.
//!
//! Two equal games cancel, so turning a coin over is as good as adding a head there. A position is
//! therefore worth the sum of its heads, each as if it stood alone.
//!
//! [`TurningTurtles`], [`Twins`], [`MockTurtles`] and [`Ruler`] have closed forms, and a [`Table`]
//! solves any other rule. For two dimensions, see [`tartan`](crate::tartan). The four keep their
//! customary numbering: where that starts at 1, coin 0 takes no part in any move and is worth 0.

use crate::theory::{MexSet, Nimber};
use std::collections::BTreeSet;
use std::fmt;
use std::iter::once;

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

/// Turn a head and at most one lower coin. Coins are numbered from 1, and coin 0 is out of play.
///
/// Coin `n` is worth `n`, for every `u64`. O(1).
///
/// ```
/// use sg_core::coin_turning::{self, TurningTurtles};
///
/// assert!(!coin_turning::value(&TurningTurtles, &[1, 2, 3]).wins());
/// ```
#[derive(Clone, Copy, Debug)]
pub struct TurningTurtles;

impl CoinGame for TurningTurtles {
    fn companions(&self, coin: u64) -> impl Iterator<Item = Vec<u64>> {
        (0..coin).map(|other| if other == 0 { vec![] } else { vec![other] })
    }

    #[inline]
    fn coin_value(&self, coin: u64) -> Nimber {
        Nimber(coin)
    }
}

/// Turn a head and exactly one lower coin. Coins are numbered from 0.
///
/// Coin `n` is worth `n`, for every `u64`. O(1).
///
/// ```
/// use sg_core::coin_turning::{self, Twins};
///
/// assert!(coin_turning::winning_moves(&Twins, &[5]).eq([vec![0, 5]]));
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Twins;

impl CoinGame for Twins {
    fn companions(&self, coin: u64) -> impl Iterator<Item = Vec<u64>> {
        (0..coin).map(|other| vec![other])
    }

    #[inline]
    fn coin_value(&self, coin: u64) -> Nimber {
        Nimber(coin)
    }
}

/// Turn a head and at most two lower coins. Coins are numbered from 0.
///
/// Coin `n` is worth whichever of `2n` and `2n + 1` has an odd number of ones in binary. O(1).
///
/// # Panics
///
/// On the value of a coin from 2^63 up, which needs 65 bits.
///
/// ```
/// use sg_core::coin_turning::{CoinGame, MockTurtles};
///
/// assert!((0..6).map(|coin| MockTurtles.coin_value(coin).0).eq([1, 2, 4, 7, 8, 11]));
/// ```
#[derive(Clone, Copy, Debug)]
pub struct MockTurtles;

impl CoinGame for MockTurtles {
    fn companions(&self, coin: u64) -> impl Iterator<Item = Vec<u64>> {
        let ending_at = |high| once(vec![high]).chain((0..high).map(move |low| vec![low, high]));
        once(vec![]).chain((0..coin).flat_map(ending_at))
    }

    #[inline]
    fn coin_value(&self, coin: u64) -> Nimber {
        assert!(coin < 1 << 63, "the value of this coin needs 65 bits");
        Nimber(2 * coin + u64::from(coin.count_ones() % 2 == 0))
    }
}

/// Turn any run of consecutive coins that ends in a head. Coins are numbered from 1, and coin 0 is
/// out of play.
///
/// Coin `n` is worth the largest power of two that divides `n`, for every `u64`. O(1).
///
/// ```
/// use sg_core::coin_turning::{CoinGame, Ruler};
///
/// assert!((1..=8).map(|coin| Ruler.coin_value(coin).0).eq([1, 2, 1, 4, 1, 2, 1, 8]));
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Ruler;

impl Ruler {
    /// The value when the coins `1..=last` are the heads, for every `u64`: the Gray code of `last`.
    /// Any other run of heads is the sum of two of these. O(1).
    ///
    /// ```
    /// use sg_core::coin_turning::{self, Ruler};
    ///
    /// let run = Ruler.prefix_value(6) + Ruler.prefix_value(3);
    /// assert_eq!(run, coin_turning::value(&Ruler, &[4, 5, 6]));
    /// ```
    #[inline]
    pub fn prefix_value(&self, last: u64) -> Nimber {
        Nimber(last ^ (last >> 1))
    }
}

impl CoinGame for Ruler {
    fn companions(&self, coin: u64) -> impl Iterator<Item = Vec<u64>> {
        (1..=coin).rev().map(move |first| (first..coin).collect())
    }

    #[inline]
    fn coin_value(&self, coin: u64) -> Nimber {
        Nimber(coin & coin.wrapping_neg())
    }
}

/// A [`CoinGame`] with any rule, solved up to a last coin.
///
/// # Panics
///
/// On the value of a coin beyond the last.
///
/// ```
/// use sg_core::Nimber;
/// use sg_core::coin_turning::{self, Table};
///
/// // Turn a head and one of the two coins just below it.
/// let game = Table::new(5, |coin| (coin.saturating_sub(2)..coin).map(|other| vec![other]));
/// assert_eq!(game.values(), [0, 1, 2, 0, 1, 2].map(Nimber));
/// assert!(coin_turning::winning_moves(&game, &[5]).eq([vec![3, 5]]));
/// ```
#[derive(Clone)]
pub struct Table<F> {
    rule: F,
    values: Vec<Nimber>,
}

impl<F: Fn(u64) -> I, I: IntoIterator<Item = Vec<u64>>> Table<F> {
    /// Solves the coins `0..=last_coin`. `rule(coin)` lists each set of distinct lower coins that
    /// may turn with `coin`, and must always list the same.
    ///
    /// Time is the total size of those sets, and memory is 8 bytes a coin.
    ///
    /// # Panics
    ///
    /// If the rule turns a coin that is not lower, since play might never end.
    pub fn new(last_coin: u64, rule: F) -> Self {
        let (mut values, mut options) = (Vec::new(), MexSet::new());
        for coin in 0..=last_coin {
            for companions in rule(coin) {
                assert!(companions.iter().all(|&other| other < coin), "a companion must be lower");
                options.insert(companions.iter().map(|&other| values[other as usize]).sum());
            }
            values.push(options.take_mex());
        }
        Self { rule, values }
    }

    /// The values of the coins `0..=last_coin`. O(1).
    pub fn values(&self) -> &[Nimber] {
        &self.values
    }
}

impl<F: Fn(u64) -> I, I: IntoIterator<Item = Vec<u64>>> CoinGame for Table<F> {
    fn companions(&self, coin: u64) -> impl Iterator<Item = Vec<u64>> {
        (self.rule)(coin).into_iter()
    }

    fn coin_value(&self, coin: u64) -> Nimber {
        assert!(coin < self.values.len() as u64, "the coin is beyond the table");
        self.values[coin as usize]
    }
}

impl<F> fmt::Debug for Table<F> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.debug_struct("Table").field("values", &self.values).finish_non_exhaustive()
    }
}
