//! A quotient that is right for every sum of its heaps.

use super::budget::{Budget, LAST_HEAP, Limits, Progress, Stop};
use super::candidate::Candidate;
use super::growth::{grow, theorem};
use super::monoid::IDENTITY;
use sg_core::internals::{HeapRules, Period};
use sg_core::{HeapGame, Outcome};
use std::collections::hash_map::DefaultHasher;
use std::hash::{Hash, Hasher};
use std::ops::ControlFlow;

/// A class of sums that no other sum tells apart. It has a meaning only in the [`Quotient`] that
/// gave it, which multiplies and names it. It does not add as a [`Nimber`](sg_core::Nimber) does:
///
/// ```compile_fail,E0369
/// let kayles = sg_study::quotient::Quotient::new(&"kayles".parse().unwrap(), 5);
/// kayles.element(2).unwrap() + kayles.element(5).unwrap();
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Element {
    index: usize,
    /// The fingerprint of its quotient, or 0 for the identity, which they all share.
    quotient: u64,
}

impl Element {
    /// The element of the empty sum.
    pub const IDENTITY: Self = Self { index: IDENTITY, quotient: 0 };
}

/// The misère quotient of a game's heaps up to [`last_heap`](Self::last_heap), verified for every
/// sum of them. With a [`period`](Self::period), it is the quotient of the whole game.
#[derive(Clone, Debug)]
pub struct Quotient {
    pub(super) rules: HeapRules,
    pub(super) verified: Candidate,
    period: Option<Period>,
    stop: Option<Stop>,
    /// Of the multiplication and the losing elements.
    fingerprint: u64,
}

impl Quotient {
    /// Adds heap after heap: up to `last_heap`, until a period is proved, or until one of the
    /// default [`Limits`] makes it [`stop`](Self::stop).
    ///
    /// A heap costs its moves, and up to order² steps if it is unlike those before it. Where the
    /// quotient grows, that is paid for each heap again by each candidate, and there may be dozens.
    pub fn new(game: &HeapGame, last_heap: usize) -> Self {
        Self::watched(game, last_heap, Limits::default(), |_| ControlFlow::Continue(()))
    }

    /// As [`new`](Self::new), within `limits`. It calls `watch` many times a second, even in the
    /// middle of a heap, and stops if that breaks.
    ///
    /// ```
    /// use sg_study::quotient::{Limits, Quotient, Stop};
    /// use std::ops::ControlFlow;
    ///
    /// let mut limits = Limits::default();
    /// limits.order = 100;
    /// let quotient = Quotient::watched(&"0.07".parse()?, 99, limits, |_| ControlFlow::Continue(()));
    /// assert_eq!(quotient.stop(), Some(Stop::Order(100)));
    /// assert_eq!((quotient.last_heap(), quotient.order()), (24, 24));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn watched(
        game: &HeapGame,
        last_heap: usize,
        limits: Limits,
        mut watch: impl FnMut(Progress) -> ControlFlow<()>,
    ) -> Self {
        let rules = game.rules(last_heap.min(LAST_HEAP) as u64).into_owned();
        let theorem = theorem(game, &rules);
        let prove = |elements: &[usize]| theorem?.prove(elements, |element| element as u64);
        let mut verified = Candidate::trivial();
        let mut budget = Budget::new(limits, &mut watch);
        let ending = grow(&mut verified, &rules, last_heap, prove, &mut budget);
        let period = prove(&verified.elements);
        let stop = if period.is_some() { None } else { ending.err() };
        let mut hasher = DefaultHasher::new();
        verified.is_losing.hash(&mut hasher);
        verified.monoid.generators.iter().for_each(|generator| generator.times.hash(&mut hasher));
        Self { rules, verified, period, stop, fingerprint: hasher.finish() }
    }

    /// The last heap that was computed.
    pub fn last_heap(&self) -> usize {
        self.verified.elements.len() - 1
    }

    /// The period of the heaps' elements, if the heaps so far prove one.
    pub fn period(&self) -> Option<Period> {
        self.period
    }

    /// Why it has neither reached the heap that was asked for nor proved a period.
    pub fn stop(&self) -> Option<Stop> {
        self.stop
    }

    /// How many elements there are.
    pub fn order(&self) -> usize {
        self.verified.monoid.order()
    }

    /// The elements of the lost sums.
    pub fn losing(&self) -> impl Iterator<Item = Element> + '_ {
        (0..self.order())
            .map(|index| self.element_at(index))
            .filter(|&element| self.is_losing(element))
    }

    /// Whether the sums that have this element are lost.
    ///
    /// # Panics
    ///
    /// On an element of another quotient.
    pub fn is_losing(&self, element: Element) -> bool {
        self.verified.is_losing[self.index_of(element)]
    }

    /// The element of a heap, in O(1). None if it is past the last, and no period is proved.
    pub fn element(&self, heap: u64) -> Option<Element> {
        let heap = match self.period {
            Some(proved) => proved.earliest(heap),
            None => usize::try_from(heap).ok()?,
        };
        self.verified.elements.get(heap).copied().map(|index| self.element_at(index))
    }

    /// The element of two sums side by side, in O(the length of the second's name).
    ///
    /// # Panics
    ///
    /// On an element of another quotient.
    pub fn product(&self, left: Element, right: Element) -> Element {
        self.element_at(self.verified.monoid.product(self.index_of(left), self.index_of(right)))
    }

    /// Who wins the sum of `heaps`, with a product for each. None if one has no
    /// [`element`](Self::element).
    pub fn outcome(&self, heaps: &[u64]) -> Option<Outcome> {
        let total = self.element_with(Element::IDENTITY, heaps)?;
        Some(if self.is_losing(total) { Outcome::P } else { Outcome::N })
    }

    pub(super) fn element_at(&self, index: usize) -> Element {
        Element { index, quotient: if index == IDENTITY { 0 } else { self.fingerprint } }
    }

    pub(super) fn index_of(&self, element: Element) -> usize {
        assert!(element == self.element_at(element.index), "the element is of another quotient");
        element.index
    }

    pub(super) fn element_with(&self, mut total: Element, heaps: &[u64]) -> Option<Element> {
        for &heap in heaps {
            total = self.product(total, self.element(heap)?);
        }
        Some(total)
    }
}
