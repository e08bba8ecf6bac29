//! Lazy lists of choices, for games with too many winning moves to hold.

use std::iter::successors;

/// Every way to pick one item from each list. The last list changes fastest.
#[doc(hidden)]
pub fn one_of_each<T: Clone>(lists: Vec<Vec<T>>) -> impl Iterator<Item = Vec<T>> {
    let lengths: Vec<usize> = lists.iter().map(Vec::len).collect();
    let first = (!lengths.contains(&0)).then(|| vec![0; lengths.len()]);
    let picks = successors(first, move |picks| {
        let rising = (0..picks.len()).rfind(|&list| picks[list] + 1 < lengths[list])?;
        let mut next = picks[..=rising].to_vec();
        next[rising] += 1;
        next.resize(picks.len(), 0);
        Some(next)
    });
    picks.map(move |picks| lists.iter().zip(picks).map(|(list, at)| list[at].clone()).collect())
}

/// Every way to pick `count` of `items`, in their order.
#[doc(hidden)]
pub fn subsets<T: Clone>(items: Vec<T>, count: usize) -> impl Iterator<Item = Vec<T>> {
    let spare = items.len().checked_sub(count);
    let picks = successors(spare.map(|_| (0..count).collect::<Vec<_>>()), move |picks| {
        let rising = (0..count).rfind(|&place| Some(picks[place] - place) != spare)?;
        Some(picks[..rising].iter().copied().chain(picks[rising] + 1..).take(count).collect())
    });
    picks.map(move |picks| picks.into_iter().map(|at| items[at].clone()).collect())
}
