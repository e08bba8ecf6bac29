use crate::support::{
    Exhaustive, Subtraction, for_seeds, random_amounts, random_octal_digits, rules,
};
use itertools::{Itertools, iproduct};
use sg_core::octal::{self, Code, ParseCodeError};
use sg_core::subtraction::OutcomeTable;
use sg_core::{Nimber, Solver, Take, bash, nim, subtraction, take_range};

const TOP: u64 = u64::MAX;

fn pairs(moves: impl Iterator<Item = Take>) -> Vec<(usize, u64)> {
    moves.map(|take| (take.heap, take.stones)).collect()
}

#[test]
fn nim_agrees_with_exhaustive_search() {
    let mut exhaustive = Exhaustive::new(Subtraction((1..8).collect()));
    for heaps in (0..4).map(|_| 0..8).multi_cartesian_product() {
        assert_eq!(nim::value(&heaps).wins(), exhaustive.wins(&heaps));
        assert_eq!(pairs(nim::winning_moves(&heaps)), exhaustive.winning_moves(&heaps));
    }
}

#[test]
fn a_run_is_worth_its_heaps() {
    for (base, first, last) in iproduct!([0, (1 << 63) - 8, TOP - 16], 0..=16, 0..=16) {
        let sizes = base + first..=base + last;
        assert_eq!(nim::run_value(sizes.clone()), nim::value(&sizes.collect_vec()));
    }
    // Every bit is set in an even number of all the heaps.
    assert_eq!(nim::run_value(0..=TOP), Nimber::ZERO);
    assert_eq!(nim::run_value(3..=TOP - 1), nim::value(&[1, 2, TOP]));
}

#[test]
fn bash_agrees_with_its_rules() {
    for (stones, most) in iproduct!(0..40, 0..12) {
        let game = Subtraction((1..=most).collect());
        assert_eq!(Ok(bash::value(stones, most)), Solver::new(&game).value(&stones));
        let winning =
            Exhaustive::new(&game).winning_moves(&[stones]).into_iter().map(|(_, amount)| amount);
        assert!(winning.eq(bash::winning_move(stones, most)));
    }
}

#[test]
fn bash_is_exact_at_the_top_of_u64() {
    assert_eq!(bash::value(u64::MAX, u64::MAX), Nimber(u64::MAX));
    assert_eq!(bash::value(u64::MAX, u64::MAX - 1), Nimber::ZERO);
    assert_eq!(pairs(bash::winning_moves(&[TOP, 1], TOP)), [(0, TOP - 1)]);
    assert_eq!(pairs(bash::winning_moves(&[TOP, 1], TOP - 1)), [(0, TOP - 1), (1, 1)]);
}

#[test]
fn bash_finds_every_winning_move_in_a_sum() {
    for most in 0..7 {
        let mut exhaustive = Exhaustive::new(Subtraction((1..=most).collect()));
        for heaps in (0..12).combinations_with_replacement(3) {
            assert_eq!(pairs(bash::winning_moves(&heaps, most)), exhaustive.winning_moves(&heaps));
        }
    }
}

#[test]
fn take_range_agrees_with_its_rules() {
    for (least, most) in (1..10).flat_map(|least| (least..12).map(move |most| (least, most))) {
        let mut solver = Solver::new(Subtraction((least..=most).collect()));
        for stones in 0..60 {
            assert_eq!(Ok(take_range::value(stones, least, most)), solver.value(&stones));
            let first = solver.winning_moves(&[stones]).unwrap().first().map(|found| found.play);
            assert_eq!(take_range::winning_move(stones, least, most), first);
        }
    }
}

#[test]
fn take_range_finds_every_winning_move_in_a_sum() {
    for_seeds(2000, |rng| {
        let least = rng.u64(1..6);
        let most = rng.u64(least..16);
        let heaps = (0..rng.u8(..5)).map(|_| rng.u64(..40)).collect_vec();
        let winning = Solver::new(Subtraction((least..=most).collect())).winning_moves(&heaps);
        let winning = winning.unwrap().iter().map(|it| (it.component, it.play)).collect_vec();
        assert_eq!(pairs(take_range::winning_moves(&heaps, least, most)), winning);
    });
}

/// With every number a multiple of one unit, the game is a small one magnified.
#[test]
fn take_range_is_exact_at_the_top_of_u64() {
    const UNIT: u64 = TOP / 15;
    for_seeds(2000, |rng| {
        let least = rng.u64(1..=8);
        let most = rng.u64(least..=15);
        let small = [rng.u64(..=15), rng.u64(..=15), rng.u64(..=15)];
        let mut solver = Solver::new(Subtraction((least..=most).collect()));
        let (heaps, least, most) = (small.map(|heap| heap * UNIT), least * UNIT, most * UNIT);
        let total = |heaps: [u64; 3]| {
            heaps.map(|it| take_range::value(it, least, most)).iter().copied().sum()
        };
        assert_eq!(solver.sum_value(&small), Ok(total(heaps)));

        let moves = take_range::winning_moves(&heaps, least, most).take(3).collect_vec();
        assert_eq!(moves.is_empty(), total(heaps) == Nimber::ZERO);
        for Take { heap, stones } in moves {
            assert!(least <= stones && stones <= most.min(heaps[heap]));
            let mut after = heaps;
            after[heap] -= stones;
            assert_eq!(total(after), Nimber::ZERO);
        }
    });
    assert_eq!(take_range::value(TOP, 1, TOP), Nimber(TOP));
    assert_eq!(take_range::winning_move(TOP, TOP, TOP), Some(TOP));
    // Worth 2, 1 and 0: the last would need the value 3, which no `u64` has.
    let least = TOP / 3 + 1;
    let moves = take_range::winning_moves(&[2 * least, least, 0], least, TOP).take(2).collect_vec();
    assert_eq!(moves, [Take { heap: 0, stones: least }]);
}

#[test]
#[should_panic(expected = "1 <= least <= most")]
fn take_range_refuses_a_move_of_nothing() {
    take_range::value(5, 0, 3);
}

#[test]
#[should_panic(expected = "1 <= least <= most")]
fn take_range_refuses_a_backward_range() {
    take_range::winning_moves(&[], 4, 3).count();
}

#[test]
fn subtraction_tables_agree_with_their_rules() {
    for_seeds(200, |rng| {
        let amounts = [random_amounts(rng), vec![u64::MAX]].concat();
        let mut table = subtraction::Table::new(&amounts);
        let mut solver = Solver::new(Subtraction(amounts));
        for heap in (0..30).map(|_| rng.usize(..80)) {
            assert_eq!(Ok(table.value(heap)), solver.value(&(heap as u64)));
        }
    });
}

#[test]
fn subtraction_tables_find_every_winning_move_in_a_sum() {
    for_seeds(200, |rng| {
        let amounts = random_amounts(rng);
        let heaps = (0..rng.u8(..4)).map(|_| rng.usize(..16)).collect_vec();
        let game = Subtraction(amounts.iter().copied().sorted().dedup().collect());
        let sum = heaps.iter().map(|&heap| heap as u64).collect_vec();
        let moves = pairs(subtraction::Table::new(&amounts).winning_moves(&heaps));
        assert_eq!(moves, Exhaustive::new(game).winning_moves(&sum));
    });
}

#[test]
fn outcome_tables_agree_with_their_rules_however_they_grow() {
    for_seeds(200, |rng| {
        let far = if rng.bool() { TOP } else { rng.u64(1..60) };
        let amounts = [random_amounts(rng), vec![far]].concat();
        let mut table = OutcomeTable::new(&amounts);
        let mut exhaustive = Exhaustive::new(Subtraction(amounts));
        for heap in (1..30).map(|round| rng.usize(..4 * round)) {
            let winning = exhaustive.winning_moves(&[heap as u64]);
            assert_eq!(table.winning_move(heap), winning.iter().map(|&(_, amount)| amount).min());
            assert_eq!(table.outcome(heap).wins(), !winning.is_empty());
            assert_eq!(table.outcomes(heap).len(), heap + 1);
        }
    });
}

#[test]
#[should_panic(expected = "at least one stone")]
fn outcome_tables_refuse_a_move_of_nothing() {
    OutcomeTable::new(&[2, 0]);
}

#[test]
fn octal_tables_agree_with_their_rules() {
    for_seeds(200, |rng| {
        let digits = random_octal_digits(rng);
        let mut solver = Solver::new(rules(|&heap: &usize| {
            let mut options = Vec::new();
            for (digit, rest) in digits.iter().zip((0..=heap).rev()) {
                let mut leavings = (1..rest).map(|part| vec![part, rest - part]).collect_vec();
                leavings.push(if rest == 0 { vec![] } else { vec![rest] });
                options.extend(leavings.into_iter().filter(|heaps| digit >> heaps.len() & 1 == 1));
            }
            options
        }));
        let mut table = octal::Table::new(Code::new(&digits));
        for heap in (0..20).map(|_| rng.usize(..30)) {
            assert_eq!(Ok(table.value(heap)), solver.value(&heap));
        }
    });
}

#[test]
fn octal_codes_parse_and_print() {
    for (text, printed) in
        [("0.77", "0.77"), (".07", "0.07"), ("4.3", "4.3"), ("4.00", "4.0"), ("0.1300", "0.13")]
    {
        assert_eq!(text.parse::<Code>().unwrap().to_string(), printed);
    }
    assert_eq!("0.78".parse::<Code>(), Err(ParseCodeError::BadDigit('8')));
    assert_eq!("1.7".parse::<Code>(), Err(ParseCodeError::BadFirstDigit('1')));
    for text in ["", ".", "0.", "77", "04.7"] {
        assert_eq!(text.parse::<Code>(), Err(ParseCodeError::BadShape));
    }
}
