//! A monoid that claims to be the quotient: its least form, and its multiplication table.

use super::budget::{Budget, Stop};
use super::monoid::{IDENTITY, Monoid, Set};
use sg_core::internals::HeapRules;
use std::collections::HashMap;

/// What a heap costs beside its moves, so that heaps with few of them count towards the limit too.
const STEPS_A_HEAP: usize = 16;

/// It judges a position lost when the product of its heaps' elements is a losing one.
#[derive(Clone, Debug)]
pub(super) struct Candidate {
    pub monoid: Monoid,
    pub is_losing: Vec<bool>,
    /// The element of each heap, from heap 0.
    pub elements: Vec<usize>,
}

impl Candidate {
    /// The quotient of heap 0, which has no move and so is won.
    pub fn trivial() -> Self {
        Self { monoid: Monoid::trivial(), is_losing: vec![false], elements: vec![IDENTITY] }
    }
}

/// The distinct elements that the moves from `heap` lead to, given those of the smaller heaps.
pub(super) fn options(
    rules: &HeapRules,
    heap: usize,
    elements: &[usize],
    order: usize,
    product: impl Fn(usize, usize) -> usize,
    budget: &mut Budget,
) -> Result<Vec<usize>, Stop> {
    let (mut seen, mut options, mut moves) = (Set::new(order), Vec::new(), 0);
    rules.for_each_move(heap as u64, |parts| {
        let mut option = IDENTITY;
        for &part in parts.iter() {
            option = product(option, elements[part as usize]);
        }
        if !seen.contains(option) {
            seen.insert(option);
            options.push(option);
        }
        moves += 1;
    });
    budget.spend(STEPS_A_HEAP + rules.amount_count(heap as u64) as usize + moves)?;
    Ok(options)
}

/// A step here is a look-up in a hash map, which takes as long as this many products.
const STEPS_A_LOOKUP: usize = 8;

/// The smallest candidate that judges every position as this one does.
pub(super) fn reduce(candidate: &Candidate, budget: &mut Budget) -> Result<Candidate, Stop> {
    let Candidate { monoid, is_losing, elements } = candidate;
    let mut class_of: Vec<usize> = is_losing.iter().map(|&loses| loses.into()).collect();
    let mut classes = 0;
    // The generators commute, so classes that one of them no longer splits stay so under the next.
    for generator in &monoid.generators {
        loop {
            budget.spend(STEPS_A_LOOKUP * monoid.order())?;
            let mut numbers = HashMap::new();
            let mut finer = Vec::new();
            for (&class, &product) in class_of.iter().zip(&generator.times) {
                let next = numbers.len();
                finer.push(*numbers.entry((class, class_of[product])).or_insert(next));
            }
            class_of = finer;
            if numbers.len() == classes {
                break;
            }
            classes = numbers.len();
        }
    }

    let mut member = vec![0; classes];
    for (element, &class) in class_of.iter().enumerate() {
        member[class] = element;
    }
    let add = |class: usize, index: usize| class_of[monoid.generators[index].times[member[class]]];
    let (reduced, class_by_element) = Monoid::generate(&monoid.generating_heaps(), classes, add);
    let mut element_of = vec![0; classes];
    for (element, &class) in class_by_element.iter().enumerate() {
        element_of[class] = element;
    }
    Ok(Candidate {
        monoid: reduced,
        is_losing: class_by_element.iter().map(|&class| is_losing[member[class]]).collect(),
        elements: elements.iter().map(|&element| element_of[class_of[element]]).collect(),
    })
}

/// A candidate's multiplication table, for the many products that verifying it takes.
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
