//! What someone who has not read the documentation writes.

use sg_core::{Nimber, Outcome, Solver, conjunctive, every_sg, mex, misere, octal};

#[test]
fn nimbers_have_their_operators() {
    let mut value = Nimber::from(5) ^ Nimber(6);
    value ^= Nimber(1);
    assert_eq!(value, Nimber(2));
    value *= Nimber(2);
    assert_eq!((value, Nimber(4) * Nimber(4)), (Nimber(3), Nimber(6)));
    assert_eq!([Nimber(1), Nimber(3)].iter().sum::<Nimber>(), Nimber(2));
}

#[test]
fn a_mex_takes_integers_nimbers_and_references() {
    let table: Vec<usize> = vec![0, 1, 5];
    assert_eq!(table[mex(&table)], 5);
    assert_eq!(mex([-1, i128::MAX, 0]), 1);
    assert_eq!(mex([0_u8; 0]), 0);
    assert_eq!(mex([Nimber(0), Nimber(2)].iter()), Nimber(1));
}

#[test]
fn every_solver_takes_a_code_and_can_be_debugged() {
    let one_or_two = || "0.33".parse::<octal::Code>().unwrap();
    let mut normal = Solver::new(one_or_two());
    assert_eq!(*normal.winning_move(&[5]).unwrap().unwrap().play, [3]);
    let mut misere = misere::Solver::new(one_or_two());
    assert_eq!(*misere.winning_move(&[5]).unwrap().unwrap().play, [4]);
    let mut nim_like = misere::NimLike::new(one_or_two());
    assert_eq!(*nim_like.winning_move(&[5]).unwrap().unwrap().play, [4]);
    let mut first_to_end = conjunctive::Solver::new(one_or_two());
    let mut last_to_end = every_sg::Solver::new(one_or_two());
    assert_eq!(first_to_end.outcome(&[1, 6]), Ok(Outcome::N));
    assert_eq!(last_to_end.outcome(&[1, 6]), Ok(Outcome::P));

    let text = format!("{:?}", (normal, misere, nim_like, first_to_end, last_to_end));
    assert!(text.matches("positions").count() == 5, "{text}");
}
