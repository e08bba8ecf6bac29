use crate::support::{for_seeds, random_amounts, random_octal_digits};
use sg_core::octal::{self, Code};
use sg_core::subtraction::OutcomeTable;
use sg_core::{Periodic, subtraction};

/// Holds a period to a table that runs far beyond the one that proved it.
fn assert_true_and_least<T: Copy + Eq>(periodic: &Periodic<T>, values: &[T]) {
    assert!((0..).zip(values).all(|(heap, &value)| periodic.value(heap) == value));
    let holds = |from: usize, period: usize| {
        values[from..].iter().zip(&values[from + period..]).all(|(a, b)| a == b)
    };
    let (preperiod, period) = (periodic.preperiod(), periodic.period());
    assert!((1..period).all(|shorter| !holds(preperiod, shorter)));
    assert!(preperiod == 0 || !holds(preperiod - 1, period));
}

#[test]
fn subtraction_periods_hold_however_short_the_proof() {
    let mut proved = 0;
    for_seeds(1000, |rng| {
        let mut table = subtraction::Table::new(&random_amounts(rng));
        if let Some(periodic) = table.period(rng.usize(..50)) {
            assert_true_and_least(&periodic, table.values(500));
            proved += 1;
        }
        assert!(table.period(1000).is_some());
    });
    assert!(proved > 400);
}

#[test]
fn outcome_periods_hold_however_short_the_proof() {
    let mut proved = 0;
    for_seeds(1000, |rng| {
        let amounts = random_amounts(rng);
        let mut table = OutcomeTable::new(&amounts);
        if let Some(periodic) = table.period(rng.usize(..50)) {
            assert_true_and_least(&periodic, table.outcomes(500));
            proved += 1;
        }
        let of_values = subtraction::Table::new(&amounts).period(1000).unwrap();
        assert_eq!(of_values.period() % table.period(1000).unwrap().period(), 0);
    });
    assert!(proved > 400);
}

#[test]
fn outcomes_may_repeat_sooner_than_values() {
    let amounts = [4, 6, 11, 14];
    let mut values = subtraction::Table::new(&amounts);
    let of_values = values.period(1000).unwrap();
    let of_outcomes = OutcomeTable::new(&amounts).period(1000).unwrap();
    let outcomes: Vec<_> = values.values(1000).iter().map(|value| value.outcome()).collect();
    assert_true_and_least(&of_outcomes, &outcomes);
    assert!(of_outcomes.period() < of_values.period());
}

#[test]
fn octal_periods_hold_however_short_the_proof() {
    let mut proved = 0;
    for_seeds(2000, |rng| {
        let mut table = octal::Table::new(Code::new(&random_octal_digits(rng)));
        if let Some(periodic) = table.period(rng.usize(..40)) {
            assert_true_and_least(&periodic, table.values(400));
            proved += 1;
        }
    });
    assert!(proved > 400);
}

#[test]
fn a_proof_needs_exactly_the_heaps_that_the_theorem_names() {
    // Kayles has preperiod 71 and period 12 (Guy and Smith; OEIS A002186), and takes at most 2.
    let last_needed = 2 * 71 + 2 * 12 + 2 - 1;
    let mut kayles = octal::Table::new(Code::new(&[0, 7, 7]));
    assert_eq!(kayles.period(last_needed - 1), None);
    assert_eq!(
        kayles.period(last_needed).map(|found| (found.preperiod(), found.period())),
        Some((71, 12))
    );
}

#[test]
fn a_repetition_is_not_a_proof_while_a_larger_move_is_to_come() {
    assert_eq!(subtraction::Table::new(&[1, 1000]).period(999), None);
    assert_eq!(subtraction::Table::new(&[1, u64::MAX]).period(5000), None);
    assert_eq!(OutcomeTable::new(&[1, 1000]).period(999), None);
    assert_eq!(OutcomeTable::new(&[1, u64::MAX]).period(5000), None);
}

#[test]
fn a_far_heap_is_answered_by_the_period() {
    for_seeds(200, |rng| {
        let (amounts, heap) = (random_amounts(rng), rng.usize(1 << 20..));
        let value = subtraction::Table::new(&amounts).period(1000).unwrap().value(heap as u64);
        assert_eq!(subtraction::Table::new(&amounts).value(heap), value);
        assert_eq!(OutcomeTable::new(&amounts).outcome(heap), value.outcome());
    });
    // A row of Kayles is won by leaving two equal halves.
    let mut kayles = octal::Table::new(Code::covering(&[1, 2]));
    let [smaller, larger] = kayles.winning_move(&[usize::MAX]).unwrap().parts;
    assert_eq!(kayles.value(smaller), kayles.value(larger));
}

#[test]
#[should_panic(expected = "a table with no period ends below heap 2^32")]
fn a_far_heap_with_no_period_in_reach_is_refused() {
    subtraction::Table::new(&[1, 1 << 40]).value(1 << 50);
}
