//! A candidate's multiplication table, for the many products that verifying it takes.

use super::candidate::Candidate;
use super::set::Set;

pub(super) struct Table {
    order: usize,
    products: Vec<u16>,
    /// For each element, those whose product with it is losing.
    lost_beside: Vec<Set>,
}

impl Table {
    pub fn new(Candidate { monoid, is_losing, .. }: &Candidate) -> Self {
        let order = monoid.order();
        let mut products: Vec<u16> = (0..order as u16).collect();
        products.resize(order * order, 0);
        for element in 0..order {
            let Some(origin) = monoid.origin(element) else { continue };
            let times = &monoid.generators[origin.generator].times;
            let (done, row) = products.split_at_mut(element * order);
            for (product, &earlier) in row.iter_mut().zip(&done[origin.element * order..][..order])
            {
                *product = times[usize::from(earlier)] as u16;
            }
        }
        let losing_in = |row: &[u16]| Set::of(order, |other| is_losing[usize::from(row[other])]);
        let lost_beside = products.chunks(order).map(losing_in).collect();
        Self { order, products, lost_beside }
    }

    pub fn order(&self) -> usize {
        self.order
    }

    #[inline]
    pub fn product(&self, left: usize, right: usize) -> usize {
        self.products[left * self.order + right].into()
    }

    #[inline]
    pub fn lost_beside(&self, element: usize) -> &Set {
        &self.lost_beside[element]
    }

    /// The elements beside which a move to one of `options` wins.
    pub fn won_beside(&self, options: &[usize]) -> Set {
        let mut won = Set::new(self.order);
        for &option in options {
            won.insert_all(&self.lost_beside[option]);
        }
        won
    }
}
