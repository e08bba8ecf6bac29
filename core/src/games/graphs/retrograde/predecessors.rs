//! The backward search that stores no moves.

use super::Label;

/// The low bit of a tally, which is set until its position is settled.
const OPEN: usize = 1;
const ONE_MOVE: usize = 2;

/// What the player to move faces. `M` gives the moves: as a list, or as a count.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Turn<M> {
    /// One of these moves, and then it is the opponent's turn. A player who has none loses.
    Moves(M),
    /// Play is over, and the player whose turn it would be has won.
    Won,
    /// Play is over, and the player whose turn it would be has lost.
    Lost,
    /// Play is over, and neither player has won.
    Drawn,
}

/// Labels the positions `0..count`, in O(V + E) time and O(V) memory: no move is stored.
///
/// `turn` counts the moves from a position, and `predecessors` lists where each move to a position
/// comes from: two moves between the same positions are listed twice. A predecessor whose turn is
/// `Won`, `Lost` or `Drawn` is ignored.
///
/// # Panics
///
/// If a predecessor is not below `count`, or if a position is not listed once for each of its moves.
/// The message names that position.
///
/// ```
/// use sg_core::retrograde::{self, Label, Turn};
///
/// // Step 1 or 2 places round a ring of 5. Whoever lands on 0 wins.
/// let turn = |place| if place == 0 { Turn::Lost } else { Turn::Moves(2) };
/// let labels = retrograde::by_predecessors(5, turn, |place| [(place + 4) % 5, (place + 3) % 5]);
/// assert_eq!(labels[1..], [Label::Win(3), Label::Lose(2), Label::Win(1), Label::Win(1)]);
/// ```
#[track_caller]
pub fn by_predecessors<I: IntoIterator<Item = usize>>(
    count: usize,
    turn: impl Fn(usize) -> Turn<usize>,
    predecessors: impl Fn(usize) -> I,
) -> Vec<Label> {
    let mut labels = vec![Label::Draw; count];
    // A position's moves that have not been listed yet. One word with `OPEN` keeps the loop fast.
    let mut tallies = vec![0; count];
    for position in 0..count {
        match turn(position) {
            Turn::Moves(0) | Turn::Lost => labels[position] = Label::Lose(0),
            Turn::Moves(moves) => tallies[position] = moves.wrapping_mul(ONE_MOVE) | OPEN,
            Turn::Won => labels[position] = Label::Win(0),
            Turn::Drawn => {}
        }
    }

    let mut settled: Vec<_> = (0..count).filter(|&end| labels[end] != Label::Draw).collect();
    let mut done = 0;
    while let Some(&position) = settled.get(done) {
        done += 1;
        // A move to a won position settles the matter if it is the last, and one to a lost one always.
        let (mask, label) = match labels[position] {
            Label::Win(moves) => (usize::MAX, Label::Lose(moves + 1)),
            Label::Lose(moves) => (OPEN, Label::Win(moves + 1)),
            Label::Draw => continue,
        };
        for before in predecessors(position) {
            let tally = &mut tallies[before];
            *tally = tally.wrapping_sub(ONE_MOVE);
            if *tally & mask == OPEN {
                *tally -= OPEN;
                labels[before] = label;
                settled.push(before);
            }
        }
    }

    // A count that is too high looks like a draw, so the moves to draws are counted too.
    for position in (0..count).filter(|&position| labels[position] == Label::Draw) {
        for before in predecessors(position) {
            tallies[before] = tallies[before].wrapping_sub(ONE_MOVE);
        }
    }
    for (position, tally) in tallies.into_iter().enumerate() {
        if let Turn::Moves(moves) = turn(position) {
            let listed = moves.wrapping_mul(ONE_MOVE).wrapping_sub(tally & !OPEN) / ONE_MOVE;
            check_count(position, moves, listed);
        }
    }
    labels
}

#[track_caller]
pub(super) fn check_count(position: usize, counted: usize, listed: usize) {
    assert!(
        counted == listed,
        "the moves from position {position} are counted as {counted}, but the predecessors list {listed}"
    );
}
