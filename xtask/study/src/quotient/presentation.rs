//! A quotient in writing: its generators, its relations and the names of its elements.

use super::monoid::{Monoid, Origin};
use super::verified::{Element, Quotient};
use std::fmt;

/// Generators and relations that define a quotient as a commutative monoid. It prints as
/// `<a, b | a^2 = 1, b^3 = b>`.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Presentation {
    /// By ascending heap.
    pub generators: Vec<Generator>,
    /// Putting right sides for left ones, in any order, turns any product into its element's name.
    /// No left side divides another, though one relation may follow from several others.
    pub relations: Vec<Relation>,
}

/// The element of a heap that is like no sum of smaller heaps.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Generator {
    /// `a` to `z`, then `a1` to `z1`, and so on.
    pub name: String,
    /// The least heap that has it.
    pub heap: usize,
}

/// Two products of generators that are equal. It prints as `b^3 = b`.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Relation {
    /// A product that is no element's name.
    pub left: String,
    /// The name of its element.
    pub right: String,
}

impl Quotient {
    /// An element as a product of the [`presentation`](Self::presentation)'s generators, such as
    /// `ab^2`. The identity is `1`.
    ///
    /// # Panics
    ///
    /// On an element of another quotient.
    pub fn name(&self, element: Element) -> String {
        spell(self.verified.monoid.factors(self.index_of(element)).collect())
    }

    /// Its generators and relations, from a look at each product of an element and a generator.
    ///
    /// ```
    /// let nim = sg_study::quotient::Quotient::new(&"nim".parse()?, 3);
    /// assert_eq!(nim.presentation().to_string(), "<a, b | a^2 = 1, b^3 = b>");
    /// assert_eq!(nim.name(nim.element(3).unwrap()), "ab");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn presentation(&self) -> Presentation {
        let monoid = &self.verified.monoid;
        let (mut generators, mut relations) = (Vec::new(), Vec::new());
        for (generator, generating) in monoid.generators.iter().enumerate() {
            generators.push(Generator { name: letter(generator), heap: generating.heap });
            for (element, &product) in generating.times.iter().enumerate() {
                if needs_relation(monoid, Origin { element, generator }) {
                    let left = spell(monoid.factors(element).chain([generator]).collect());
                    relations.push(Relation { left, right: self.name(self.element_at(product)) });
                }
            }
        }
        Presentation { generators, relations }
    }
}

/// Whether this product, with its largest generator last, is no name, while each part of it is one.
fn needs_relation(monoid: &Monoid, Origin { element, generator }: Origin) -> bool {
    let is_name = |element: usize| {
        let product = monoid.generators[generator].times[element];
        monoid.origin(product) == Some(Origin { element, generator })
    };
    monoid.factors(element).all(|factor| factor <= generator)
        && !is_name(element)
        && monoid.removals(element).iter().all(|removal| is_name(removal.element))
}

fn letter(generator: usize) -> String {
    let letter = char::from(b'a' + (generator % 26) as u8);
    if generator < 26 { letter.into() } else { format!("{letter}{}", generator / 26) }
}

fn spell(mut factors: Vec<usize>) -> String {
    factors.sort_unstable();
    let (mut text, mut rest) = (String::new(), &factors[..]);
    while let Some(&generator) = rest.first() {
        let power = rest.partition_point(|&factor| factor == generator);
        text += &letter(generator);
        if power > 1 {
            text += &format!("^{power}");
        }
        rest = &rest[power..];
    }
    if text.is_empty() { "1".into() } else { text }
}

impl fmt::Display for Relation {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{} = {}", self.left, self.right)
    }
}

impl fmt::Display for Presentation {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let names: Vec<&str> = self.generators.iter().map(|generator| &*generator.name).collect();
        let relations: Vec<String> = self.relations.iter().map(Relation::to_string).collect();
        write!(formatter, "<{} | {}>", names.join(", "), relations.join(", "))
    }
}
