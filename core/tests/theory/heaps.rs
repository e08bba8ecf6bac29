use crate::support::{
    Exhaustive, Subtraction, for_seeds, random_amounts, random_octal_digits, rules,
};
use itertools::{Itertools, iproduct};
use sg_core::octal::{self, Code, ParseCodeError};
use sg_core::{Nimber, Solver, bash, nim, subtraction};

#[test]
fn nim_agrees_with_exhaustive_search() {
    let mut exhaustive = Exhaustive::new(Subtraction((1..8).collect()));
    for heaps in (0..4).map(|_| 0..8).multi_cartesian_product() {
        assert_eq!(nim::value(&heaps).wins(), exhaustive.wins(&heaps));
        let moves = nim::winning_moves(&heaps).map(|take| (take.heap, take.stones));
        assert_eq!(moves.collect_vec(), exhaustive.winning_moves(&heaps));
    }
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
    for text in ["", ".", "0.", "77", "1.7"] {
        assert_eq!(text.parse::<Code>(), Err(ParseCodeError::BadShape));
    }
}
