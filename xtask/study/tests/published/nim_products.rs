//! Tables of a nimber for each pair of numbers.

use sg_core::{Game, Nimber, Solver, field};

fn triples(table: &str) -> impl Iterator<Item = [u64; 3]> {
    crate::rows(table).into_iter().map(|row| {
        <[String; 3]>::try_from(row).expect("three fields").map(|field| field.parse().unwrap())
    })
}

#[test]
#[ignore = "needs ../shared/tables"]
fn nim_products() {
    for row in triples("nim_products.tsv") {
        let [a, b, product] = row.map(Nimber);
        assert_eq!([field::product(a, b), field::product(b, a)], [product; 2], "{a} * {b}");
        if product == Nimber(1) {
            assert_eq!(field::inverse(a), Some(b));
        }
        if a == b {
            assert_eq!(field::square_root(product), a);
        }
    }
}

/// Take any amount from one heap, or the same amount from both.
struct Wythoff;

impl Game for Wythoff {
    type Position = (u64, u64);
    type Move = ();

    fn moves(&self, &(a, b): &(u64, u64), visit: &mut impl FnMut((), &[(u64, u64)])) {
        (1..=a).for_each(|taken| visit((), &[(a - taken, b)]));
        (1..=b).for_each(|taken| visit((), &[(a, b - taken)]));
        (1..=a.min(b)).for_each(|taken| visit((), &[(a - taken, b - taken)]));
    }
}

#[test]
#[ignore = "needs ../shared/tables"]
fn grundy_values_of_wythoffs_game() {
    let mut solver = Solver::new(Wythoff);
    for [a, b, value] in triples("wythoff_grundy.tsv") {
        assert_eq!(solver.value(&(a, b)), Ok(Nimber(value)), "heaps {a} and {b}");
    }
}
