//! The search for a rule in two parameters, which is fitted on the first half of both ranges.

mod beatty;
mod exceptions;
mod residues;
mod sum;
mod terms;

use super::entry::{Kind, marks};
use super::evidence::Evidence;
use super::expression::{Expr, Variable};
use super::findings::{Extent, Guess};
use super::formula::{Formula, simplest_first, zeros_of};

type Pair = [u64; 2];

const VARIABLES: [Variable; 2] = [Variable::Parameter(0), Variable::Parameter(1)];

fn parameters() -> [Expr; 2] {
    VARIABLES.map(Expr::variable)
}

/// A shorter range says too little about its parameter.
const SHORTEST_SIDE: usize = 4;

/// Enough to show every remainder a few times.
const LONGEST_FITTED: usize = 4 * residues::LARGEST_MODULUS as usize;

/// The range of one parameter.
#[derive(Clone, Copy, Debug)]
pub(super) struct Side {
    pub first: u64,
    pub count: usize,
}

impl Side {
    fn all(self) -> impl DoubleEndedIterator<Item = u64> + Clone {
        (0..self.count as u64).map(move |index| self.first + index)
    }

    fn first_half(self) -> Self {
        Self { count: self.count / 2, ..self }
    }

    fn at_most(self, count: usize) -> Self {
        Self { count: self.count.min(count), ..self }
    }

    /// Long enough for any residues to show, even if the table is small.
    fn extended(self) -> Self {
        Self {
            count: (self.first..=u64::MAX).take(self.count.max(2 * LONGEST_FITTED)).count(),
            ..self
        }
    }

    fn spelled(self, name: char) -> String {
        self.all()
            .next_back()
            .map_or(format!("no {name}"), |last| format!("{name} = {} to {last}", self.first))
    }
}

/// The entries of the pairs `(a, b)`, row by row.
#[derive(Clone, Debug)]
pub(super) struct Plane {
    pub kind: Kind,
    pub a: Side,
    pub b: Side,
    pub entries: Vec<u64>,
}

fn pairs(a: Side, b: Side) -> impl DoubleEndedIterator<Item = Pair> + Clone {
    a.all().flat_map(move |a| b.all().map(move |b| [a, b]))
}

impl Plane {
    pub fn outcomes(&self) -> Self {
        Self { kind: Kind::Outcomes, entries: marks(&self.entries), ..*self }
    }

    fn get(&self, [a, b]: Pair) -> u64 {
        self.entries[(a - self.a.first) as usize * self.b.count + (b - self.b.first) as usize]
    }

    pub fn points(&self) -> impl DoubleEndedIterator<Item = (Pair, u64)> + Clone + '_ {
        pairs(self.a, self.b).map(|pair| (pair, self.get(pair)))
    }

    /// The part that rules are fitted on: the first quarter, or as much of it as they need.
    fn corner(&self) -> Self {
        let [a, b] = [self.a, self.b].map(|side| side.first_half().at_most(LONGEST_FITTED));
        Self { kind: self.kind, a, b, entries: pairs(a, b).map(|pair| self.get(pair)).collect() }
    }
}

fn spelled(a: Side, b: Side) -> String {
    format!("{}, {}", a.spelled('a'), b.spelled('b'))
}

pub(super) fn guess(plane: &Plane) -> Guess {
    let evidence = Evidence::new(plane.kind, &plane.entries);
    let found = fitting(plane).into_iter().find(|formula| evidence.supports(formula));
    let rules = match (plane.kind, found) {
        (Kind::Outcomes, losing) => [None, losing.map(|losing| losing.expr)],
        (_, Some(values)) => {
            let losing = zeros(&values, plane.a.extended(), plane.b.extended());
            [Some(values.expr), Some(losing)]
        }
        (_, None) => {
            let formulas = fitting(&plane.outcomes()).into_iter();
            [None, evidence.first_for_zeros(formulas).map(|losing| losing.expr)]
        }
    };
    let fitted = spelled(plane.a.first_half(), plane.b.first_half());
    let checked = spelled(plane.a, plane.b);
    Guess::new(rules, Extent { fitted, checked, leads: Vec::new() })
}

/// Every formula that is fitted on the first quarter of `plane`, and that all of it obeys.
fn fitting(plane: &Plane) -> Vec<Formula> {
    let mut formulas = Vec::new();
    if plane.a.count.min(plane.b.count) >= SHORTEST_SIDE {
        let corner = plane.corner();
        formulas.extend(residues::fit(&corner));
        let others: Vec<Expr> = match plane.kind {
            Kind::Outcomes => {
                terms::for_outcomes(&corner).into_iter().chain(beatty::all()).collect()
            }
            _ => terms::for_values(&corner).into_iter().chain(sum::fit(plane)).collect(),
        };
        formulas.extend(others.into_iter().map(Formula::from));
    }
    let mended = formulas.into_iter().filter_map(|formula| exceptions::with_few(formula, plane));
    simplest_first(mended.collect()).collect()
}

/// The simplest rule for the zeros of `values`, which holds wherever that does.
fn zeros(values: &Formula, a: Side, b: Side) -> Expr {
    let is_zero = |pair: Pair| values.loses(Kind::Values, &pair);
    let entries = pairs(a, b).map(|pair| u64::from(!is_zero(pair))).collect();
    // A sum of two games may have its next zeros far along one side.
    let far = |side: Side| (side.first..=u64::MAX).take(1000);
    let far = far(a).flat_map(|a| far(b).map(move |b| [a, b]));
    let agrees =
        |losing: &Formula| far.clone().all(|at| losing.loses(Kind::Outcomes, &at) == is_zero(at));
    let own_form = fitting(&Plane { kind: Kind::Outcomes, a, b, entries }).into_iter().find(agrees);
    own_form.map_or_else(|| zeros_of(&values.expr), |losing| losing.expr)
}
