//! Misère quotients of octal games.

use itertools::Itertools;
use sg_core::HeapGame;
use sg_study::quotient::Quotient;

fn numbers(field: &str) -> Vec<usize> {
    field.split([',', ':']).filter(|&item| item != "-").map(|item| item.parse().unwrap()).collect()
}

#[test]
#[ignore = "needs ../shared/tables"]
fn misere_quotients() {
    for row in crate::rows("misere_quotients.tsv") {
        let code = &row[0];
        let game: HeapGame = code.parse().unwrap();
        let [last_heap, order, losing, period, preperiod, growth, lost] =
            std::array::from_fn(|column| numbers(&row[column + 1]));

        let quotient = Quotient::new(&game, last_heap[0]);
        assert_eq!(quotient.stop(), None, "{code}");
        assert_eq!([quotient.order(), quotient.losing().count()], [order[0], losing[0]], "{code}");
        let proved = quotient.period().map(|proved| (proved.period(), proved.preperiod()));
        assert_eq!(proved, period.into_iter().zip(preperiod).next(), "{code}");
        let is_lost = |&heap: &usize| !quotient.outcome(&[heap as u64]).unwrap().wins();
        assert_eq!((0..=last_heap[0].min(100)).filter(is_lost).collect_vec(), lost, "{code}");

        // An order never falls, so it is enough to look on both sides of each change.
        let mut before = 1;
        for (heap, order) in growth.into_iter().tuples() {
            let orders = [heap - 1, heap].map(|heap| Quotient::new(&game, heap).order());
            assert_eq!(orders, [before, order], "{code}, heap {heap}");
            before = order;
        }
    }
}
