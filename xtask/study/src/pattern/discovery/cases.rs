//! Joins tests and answers into rules of several cases, by a beam search.
//!
//! A partial rule is judged by its description length: the bits of its cases so far, and those of the
//! best single answer for the rows that are left, with a list of the rows where that is wrong.

use super::candidates::{Answer, Candidates, Cases, Form, Test};
use super::conditions::Literal;
use super::rows::{ROWS, Rows};
use sg_core::internals::Interner;

const MOST_CASES: usize = 5;
const BEAM: usize = 6;

/// The best answers for the rows left, by which a next case is judged.
const POOL: usize = 48;

/// So many of those are tried with every test, as the next case.
const LEADING_ANSWERS: usize = 6;

/// So many of the cheapest tests are tried with so many of the cheapest answers.
const CHEAP_TESTS: usize = 250;
const CHEAP_ANSWERS: usize = 20_000;

/// A test that costs more than this must decide three rows for each unit more, or it is an accident.
const PLAIN_TEST: u32 = 5;

const BITS_A_COST: f32 = 3.0;

/// Any wrong row needs another case.
const BITS_A_CASE: f32 = 9.0;

#[derive(Clone)]
struct Partial {
    cases: Vec<(Literal, Form)>,
    cost: u32,
    left: Rows,
    bits: f32,
}

pub struct Joiner<'a> {
    candidates: &'a Candidates,
    most_cost: u32,
    /// log2 of each factorial.
    log_factorials: Vec<f32>,
    rules: Vec<Cases>,
}

impl<'a> Joiner<'a> {
    /// The rules that it finds for `rows`, cheapest first.
    pub fn rules(
        candidates: &'a Candidates,
        rows: Rows,
        most_cost: u32,
        has_cases: bool,
    ) -> Vec<Cases> {
        let mut log_factorials = vec![0.0];
        for count in 1..=ROWS {
            log_factorials.push(log_factorials[count - 1] + (count as f32).log2());
        }
        let mut joiner = Self { candidates, most_cost, log_factorials, rules: Vec::new() };
        let mut beam = vec![Partial { cases: Vec::new(), cost: 0, left: rows, bits: 0.0 }];
        for cases in 0..=MOST_CASES {
            let mut longer = Vec::new();
            for partial in &beam {
                let pool = joiner.finish(partial);
                if has_cases && cases < MOST_CASES {
                    longer.extend(joiner.extend(partial, &pool));
                }
            }
            beam = best(longer);
        }
        joiner.rules.sort_by_key(|rule| rule.cost);
        joiner.rules
    }

    /// Keeps the rule that one more answer completes, if there is one. Returns the best answers.
    fn finish(&mut self, partial: &Partial) -> Vec<Answer> {
        let (mut pool, mut worst) = (Vec::<(f32, Answer)>::new(), f32::MAX);
        let (count, mut is_finished) = (partial.left.count(), false);
        for answer in &self.candidates.answers {
            if partial.cost + answer.cost > self.most_cost {
                break;
            }
            if !is_finished && partial.left.lies_in(&answer.rows) {
                let cost = partial.cost + answer.cost;
                self.rules.push(Cases {
                    cases: partial.cases.clone(),
                    otherwise: answer.form,
                    cost,
                });
                // A slightly costlier rule may be the one that the whole table obeys.
                (self.most_cost, is_finished) = (self.most_cost.min(cost + 2), true);
            }
            let bits = self.bits(answer, partial.left, count);
            if bits < worst
                && pool.iter().all(|(_, it)| (it.rows ^ answer.rows) & partial.left != Rows::NONE)
            {
                pool.insert(pool.partition_point(|&(other, _)| other <= bits), (bits, *answer));
                pool.truncate(POOL);
                worst = pool.get(POOL - 1).map_or(worst, |&(bits, _)| bits);
            }
        }
        let constants = self.candidates.answers.iter().take(2).copied();
        constants.chain(pool.into_iter().map(|(_, answer)| answer)).collect()
    }

    /// The best ways to add a case.
    fn extend(&self, partial: &Partial, pool: &[Answer]) -> Vec<Partial> {
        // A case leaves room for at least the cheapest answer after it.
        let room = self.most_cost.saturating_sub(partial.cost + 2);
        let tests = &self.candidates.tests
            [..self.candidates.tests.partition_point(|test| test.cost <= room)];
        let (mut longer, mut cheapest, mut seen) = (Vec::new(), Vec::new(), Interner::new());
        let mut consider = |test: Test, answer: &Answer| {
            let (decided, cost) = (test.rows & partial.left, test.cost + answer.cost);
            let is_plausible = decided.count() > 3 * test.cost.saturating_sub(PLAIN_TEST);
            if cost > room || decided == partial.left || !is_plausible {
                return;
            }
            match seen.find(&decided) {
                Some(index) if cost >= cheapest[index] => return,
                Some(index) => cheapest[index] = cost,
                None => cheapest.extend(seen.add(decided).map(|_| cost)),
            }
            let (left, cost) = (partial.left ^ decided, partial.cost + cost + 1);
            let count = left.count();
            let rest = pool.iter().map(|it| self.bits(it, left, count)).fold(f32::MAX, f32::min);
            longer.push((cost as f32 * BITS_A_COST + rest, test.literal, answer.form, cost, left));
        };

        for test in tests.iter().take(CHEAP_TESTS).flat_map(|&test| [test, test.negated()]) {
            let decided = test.rows & partial.left;
            let mut answers = self.candidates.answers.iter().take(CHEAP_ANSWERS);
            if let Some(answer) = answers.find(|answer| decided.lies_in(&answer.rows)) {
                consider(test, answer);
            }
        }
        for answer in pool.iter().take(2 + LEADING_ANSWERS) {
            let wrong = partial.left & !answer.rows;
            let allowed = !wrong;
            for test in tests.iter().take_while(|test| test.cost + answer.cost <= room) {
                if test.rows.lies_in(&allowed) {
                    consider(*test, answer);
                } else if wrong.lies_in(&test.rows) {
                    consider(test.negated(), answer);
                }
            }
        }

        longer.sort_by(|one, other| one.0.total_cmp(&other.0));
        let with_case = |(bits, literal, form, cost, left)| Partial {
            cases: [&partial.cases[..], &[(literal, form)]].concat(),
            cost,
            left,
            bits,
        };
        longer.into_iter().take(BEAM).map(with_case).collect()
    }

    #[inline]
    fn bits(&self, answer: &Answer, rows: Rows, count: u32) -> f32 {
        let (count, wrong) = (count as usize, (rows & !answer.rows).count() as usize);
        // Past half, the wrong rows are no cheaper to list, and each needs its entry too.
        let listed = wrong.min(count / 2);
        let places = self.log_factorials[count]
            - self.log_factorials[listed]
            - self.log_factorials[count - listed];
        let mending = if wrong == 0 { 0.0 } else { BITS_A_CASE + places + wrong as f32 / 4.0 };
        answer.cost as f32 * BITS_A_COST + mending
    }
}

/// The best few that leave different rows.
fn best(mut partials: Vec<Partial>) -> Vec<Partial> {
    partials.sort_by(|one, other| one.bits.total_cmp(&other.bits));
    let mut beam: Vec<Partial> = Vec::new();
    for partial in partials {
        if beam.len() < BEAM && beam.iter().all(|kept| kept.left != partial.left) {
            beam.push(partial);
        }
    }
    beam
}
