//! Merges the elements that no sum tells apart.

use super::budget::{Budget, Stop};
use super::candidate::Candidate;
use super::monoid::Monoid;
use std::collections::HashMap;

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
