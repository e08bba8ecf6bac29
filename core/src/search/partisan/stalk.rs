//! Blue-Red Hackenbush on a path.

use super::dyadic::Dyadic;
use super::player::Player;

/// The value of a Blue-Red Hackenbush stalk, given the owner of each edge from the ground up. A move
/// cuts one of the mover's own edges, and those above it fall. O(edges).
///
/// Each edge is worth 1 to its owner until the owner first changes. From there on they are worth
/// 1/2, 1/4, and so on.
///
/// # Panics
///
/// If more than 64 edges follow the first run of one owner.
///
/// ```
/// use sg_core::partisan::{self, Player::{Left, Right}};
///
/// // 1 + 1 - 1/2 + 1/4
/// assert_eq!(partisan::stalk([Left, Left, Right, Left]).to_string(), "7/4");
/// ```
#[track_caller]
pub fn stalk(owners: impl IntoIterator<Item = Player>) -> Dyadic {
    let (mut value, mut halvings, mut lowest) = (Dyadic::ZERO, 0, None);
    for owner in owners {
        if halvings > 0 || owner != *lowest.get_or_insert(owner) {
            halvings += 1;
        }
        value += Dyadic::new(if owner == Player::Left { 1 } else { -1 }, halvings);
    }
    value
}
