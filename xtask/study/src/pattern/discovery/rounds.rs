//! The rounds of a search, and when it stops.

use super::candidates::{Candidates, Test};
use super::cases::Joiner;
use super::leads;
use super::rows::{ROWS, Rows};
use super::split::{Chance, Sample, Split, is_in_range};
use crate::pattern::data::{Data, Point, Shape, Target};
use crate::pattern::expression::{Expr, Truth};

#[derive(Clone, Copy)]
struct Round {
    /// How many terms it tries. Work is counted and not timed, so that every run agrees.
    budget: usize,
    /// How often it may run again with new counterexamples.
    attempts: usize,
    /// A rule that costs no more ends the search. For a costlier one, a later round may find a better.
    good_enough: u32,
}

const ROUNDS: [Round; 4] = [
    Round { budget: 1_500, attempts: 3, good_enough: 6 },
    Round { budget: 20_000, attempts: 5, good_enough: 8 },
    Round { budget: 120_000, attempts: 4, good_enough: 17 },
    Round { budget: 550_000, attempts: 2, good_enough: u32::MAX },
];

/// The last round's budget for lists, whose folds take as long again as their terms.
const LAST_BUDGET_FOR_LISTS: usize = 420_000;

/// Nobody could read a costlier rule.
const MOST_COST: u32 = 23;

/// The rules of an attempt that are checked on the table.
const MOST_CHECKED: usize = 12;

/// The counterexamples that one refuted rule adds to the sample.
const COUNTEREXAMPLES: usize = 6;

/// So many of the positions to be predicted may become counterexamples, where the small ones cannot
/// tell two rules apart.
const MOST_REVEALED: usize = 8;

/// A costlier rule could be bent to fit whatever is revealed.
const MOST_COST_ONCE_REVEALED: u32 = 20;

/// The same for lists, where few lengths and many folds make that easier.
const MOST_COST_OF_FOLDS_ONCE_REVEALED: u32 = 15;

/// So many equal entries make a constant rule.
const LEAST_CONSTANT: usize = 32;

pub struct Found {
    pub rule: Option<Expr>,
    /// What did hold, if there is no rule.
    pub lead: Option<String>,
    /// How many positions the search has seen.
    pub fitted: usize,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Effort {
    /// All but the last round.
    Short,
    /// Above 1, this adds a round that is so many times as long as the last, and never gives up early.
    Times(u32),
}

/// The last `learned` points of the data have refuted other rules, so the search starts with them.
pub fn find(data: &Data, learned: usize, target: Target, effort: Effort) -> Found {
    find_with_credit(data, learned, target, effort, 0)
}

/// The same, for a rule that may cost `credit` more than the data alone could support.
pub fn find_with_credit(
    data: &Data,
    learned: usize,
    target: Target,
    effort: Effort,
    credit: u32,
) -> Found {
    let split = Split::new(data, target);
    let most_cost = (split.believable_cost(split.all(), Chance::DrawsRuns) + credit).min(MOST_COST);
    let learned = &data.points[data.points.len() - learned..];
    let mut search = Search {
        split: &split,
        most_cost,
        counterexamples: learned.iter().filter(|it| is_in_range(it, target)).collect(),
        revealed: 0,
        best: None,
        lead: None,
    };
    if let Some(constant) = constant(&split) {
        search.best = Some((0, constant));
    } else if most_cost > 0
        && !split.fitted.is_empty()
        && split.is_a_real_test(split.predicted.iter().copied())
    {
        search.run(effort);
    }
    let rule = search.best.map(|(_, rule)| rule);
    Found {
        lead: search.lead.filter(|_| rule.is_none()),
        rule,
        fitted: split.fitted.len() + search.revealed,
    }
}

fn constant(split: &Split) -> Option<Expr> {
    let entry = split.data.points.get(LEAST_CONSTANT - 1)?.entry;
    split.all().all(|point| point.entry == entry).then(|| match split.target {
        Target::Entries => Expr::number(entry),
        Target::Zeros => Expr::new(Truth(entry == 0), []),
    })
}

struct Search<'a> {
    split: &'a Split<'a>,
    most_cost: u32,
    counterexamples: Vec<&'a Point>,
    revealed: usize,
    best: Option<(u32, Expr)>,
    lead: Option<String>,
}

enum Attempt {
    /// It found new counterexamples.
    Refuted,
    Exhausted,
    /// A longer search would not help.
    Hopeless,
}

impl<'a> Search<'a> {
    fn run(&mut self, effort: Effort) {
        let mut rounds = ROUNDS.to_vec();
        if self.split.data.shape.has_list() {
            rounds[ROUNDS.len() - 1].budget = LAST_BUDGET_FOR_LISTS;
        }
        let last = rounds[ROUNDS.len() - 1];
        match effort {
            Effort::Short => _ = rounds.pop(),
            Effort::Times(..=1) => {}
            Effort::Times(times) => {
                rounds.push(Round { budget: last.budget.saturating_mul(times as usize), ..last });
            }
        }
        let may_give_up = rounds.len() <= ROUNDS.len();
        // If this round or a later one sees no order at all, the table is taken for noise.
        let first_decisive = match self.split.data.shape {
            Shape::Numbers(1) => 0,
            Shape::Numbers(_) => 1,
            Shape::List(_) | Shape::Pairs | Shape::Opaque => 2,
        };
        for (index, round) in rounds.into_iter().enumerate() {
            for _ in 0..round.attempts {
                match self.attempt(round.budget, may_give_up && index >= first_decisive) {
                    Attempt::Refuted => {}
                    Attempt::Exhausted => break,
                    Attempt::Hopeless => return,
                }
            }
            if self.best.as_ref().is_some_and(|&(cost, _)| cost <= round.good_enough) {
                return;
            }
        }
    }

    fn attempt(&mut self, budget: usize, may_give_up: bool) -> Attempt {
        let split = self.split;
        let sample = split.sample(&self.counterexamples);
        let candidates = Candidates::new(split, &sample, budget);
        if let Some(lead) = leads::lone_exception(split, &sample, &candidates) {
            self.lead = Some(lead);
            return Attempt::Hopeless;
        }
        let has_order = shows_order(&sample, &candidates);
        let known = self.counterexamples.len();
        for cases in Joiner::rules(&candidates, sample.distinct, self.most_cost, has_order)
            .iter()
            .take(MOST_CHECKED)
        {
            // What was revealed for a cheaper rule may have lowered the limit.
            if cases.cost > self.most_cost {
                break;
            }
            let rule = candidates.rule(cases, &[]);
            let wrong: Vec<&Point> =
                split.fitted.iter().copied().filter(|it| split.refutes(&rule, it)).collect();
            if !wrong.is_empty() {
                if self.counterexamples.len() < known + 3 * COUNTEREXAMPLES {
                    self.counterexamples.extend(spread(&wrong, COUNTEREXAMPLES));
                }
                continue;
            }
            let wrong: Vec<&Point> =
                split.predicted.iter().copied().filter(|it| split.refutes(&rule, it)).collect();
            if wrong.is_empty() {
                self.most_cost = cases.cost.saturating_sub(1);
                self.best = Some((cases.cost, candidates.rule(cases, &split.data.points)));
                return Attempt::Exhausted;
            }
            self.reveal(&wrong);
        }

        if has_order && self.best.is_none() && self.lead.is_none() {
            self.lead = leads::best(split, &sample, &candidates);
        }
        match (self.counterexamples.len() > known, has_order) {
            (true, _) => Attempt::Refuted,
            (false, false) if may_give_up => Attempt::Hopeless,
            _ => Attempt::Exhausted,
        }
    }

    fn reveal(&mut self, wrong: &[&'a Point]) {
        let usable: Vec<&Point> =
            wrong.iter().copied().filter(|it| is_in_range(it, self.split.target)).collect();
        if self.revealed < MOST_REVEALED && usable.len() > 2 {
            self.counterexamples.extend(spread(&usable, 2));
            self.revealed += 2;
            self.most_cost = self.most_cost.min(match self.split.data.shape {
                Shape::List(_) | Shape::Pairs => MOST_COST_OF_FOLDS_ONCE_REVEALED,
                _ => MOST_COST_ONCE_REVEALED,
            });
        }
    }
}

/// Up to `count` of `points`, evenly apart from the first.
fn spread<'a: 'b, 'b>(
    points: &'b [&'a Point],
    count: usize,
) -> impl Iterator<Item = &'a Point> + 'b {
    points.iter().copied().step_by(points.len().div_ceil(count))
}

/// Whether some test tells more about the entries than the best of so many would about noise.
fn shows_order(sample: &Sample, candidates: &Candidates) -> bool {
    let mut sorted = sample.entries;
    sorted.sort_unstable();
    let traits = [
        Rows::of(|row| sample.entries[row] == 0),
        Rows::of(|row| sample.entries[row] % 2 == 0),
        Rows::of(|row| sample.entries[row] > sorted[ROWS / 2]),
    ];
    // The G-test of independence. The largest of n such statistics is about 2 ln n.
    let threshold = 2.0 * ((traits.len() * candidates.tests.len()) as f64).ln() + 10.0;
    let n_ln_n: Vec<f64> = (0..=ROWS).map(|n| n as f64 * (n.max(1) as f64).ln()).collect();
    let spread = |rows: Rows| n_ln_n[(rows & sample.unbiased).count() as usize];
    candidates.tests.iter().any(|&Test { rows: a, .. }| {
        traits.iter().any(|&b| {
            let cells = spread(a & b) + spread(a & !b) + spread(!a & b) + spread(!a & !b);
            let margins = spread(a) + spread(!a) + spread(b) + spread(!b);
            2.0 * (cells - margins + spread(Rows::ALL)) > threshold
        })
    })
}
