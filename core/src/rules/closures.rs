//! Rules that are one closure, and whose moves may split.

use super::game::Game;
use std::fmt;
use std::marker::PhantomData;

/// The game behind [`splitting_rules`](crate::splitting_rules). A move is named by the components
/// that it leaves. `H` only guides type inference.
pub struct SplitMoves<P, F, H>(F, PhantomData<fn(&P, H)>);

impl<P, F, H> SplitMoves<P, F, H> {
    pub(crate) fn new(options: F) -> Self {
        Self(options, PhantomData)
    }
}

impl<P, C, I, F, H> Game for SplitMoves<P, F, H>
where
    C: AsRef<[P]> + Clone,
    I: IntoIterator<Item = C>,
    F: Fn(&P) -> I,
{
    type Position = P;
    type Move = C;

    fn moves(&self, from: &P, visit: &mut impl FnMut(C, &[P])) {
        for components in self.0(from) {
            visit(components.clone(), components.as_ref());
        }
    }

    #[inline]
    fn moves_until(&self, from: &P, is_enough: &mut impl FnMut(&[P]) -> bool) {
        self.0(from).into_iter().any(|components| is_enough(components.as_ref()));
    }
}

impl<P, F, H> fmt::Debug for SplitMoves<P, F, H> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.debug_struct("SplitMoves").finish_non_exhaustive()
    }
}
