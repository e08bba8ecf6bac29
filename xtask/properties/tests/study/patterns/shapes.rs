//! Real games whose positions have names, parameters before a list, or pairs.

use sg_core::rules;
use sg_study::pattern::Table;
use sg_study::small;

fn values<P: std::fmt::Debug>(table: &Table<P>) -> String {
    let findings = table.guess();
    findings.values().unwrap_or_else(|| panic!("{findings}")).description().to_owned()
}

/// Every list with one item replaced by one of its `options`, sorted.
fn with_one_moved<T: Clone + Ord>(list: &[T], options: impl Fn(&T) -> Vec<T>) -> Vec<Vec<T>> {
    let mut lists = Vec::new();
    for (index, item) in list.iter().enumerate() {
        for option in options(item) {
            let mut moved = [&list[..index], &[option], &list[index + 1..]].concat();
            moved.sort();
            lists.push(moved);
        }
    }
    lists
}

#[test]
fn a_coin_on_a_board_has_rows_and_columns() {
    let game = rules(|&(a, b): &(u32, u32)| {
        [(a - 1, b), (a, b - 1), (a - 1, b - 1)].into_iter().filter(|it| it.0 * it.1 > 0).collect()
    });
    let table = Table::of_game(game, small::pairs(1..=12, 1..=12)).unwrap().outcomes();
    assert!(table.named(&["rows", "columns"]).guess().to_string().lines().eq([
        "Losing: rows is odd and columns is odd",
        "",
        "fn is_lost(rows: u64, columns: u64) -> bool {",
        "    rows % 2 == 1 && columns % 2 == 1",
        "}",
        "",
        "A guess, fitted on rows = 1 to 6, columns = 1 to 6 and checked on rows = 1 to 12, columns = 1 to 12.",
    ]));
}

#[test]
fn nim_with_a_limit_on_a_move() {
    let game = rules(|(most, heaps): &(u64, Vec<u64>)| {
        let lists = with_one_moved(heaps, |&heap| (heap.saturating_sub(*most)..heap).collect());
        lists.into_iter().map(|heaps| (*most, heaps)).collect()
    });
    let table = Table::of_game(game, small::pairs(1..=5, small::multisets(1..=3, 1..=9))).unwrap();
    assert!(table.losing().to_string().starts_with("Length 1, 11 of 45 lost: (1, [2]) "));
    assert_eq!(values(&table), "xor(heaps: x becomes x mod (a + 1))");
    assert_eq!(values(&table.named(&["most", "piles"])), "xor(piles: x becomes x mod (most + 1))");
}

#[test]
fn nim_with_a_limit_that_follows_another_parameter() {
    // Beside the heaps lies one of plain Nim.
    let game = rules(|&(free, most, ref heaps): &(u64, u64, Vec<u64>)| {
        let lists = with_one_moved(heaps, |&heap| (heap.saturating_sub(most)..heap).collect());
        let others = (0..free).map(|left| (left, most, heaps.clone()));
        lists.into_iter().map(|heaps| (free, most, heaps)).chain(others).collect()
    });
    let positions =
        itertools::iproduct!(0..6, 1..=4, Vec::from_iter(small::multisets(1..=3, 1..=7)));
    let words = values(&Table::of_game(game, positions).unwrap());
    let fold = "xor(heaps: x becomes x mod (b + 1))";
    assert!([format!("a xor {fold}"), format!("{fold} xor a")].contains(&words), "{words}");
}

#[test]
fn northcotts_game_with_no_retreat() {
    // Each row has two counters, and a move slides either towards the other.
    let game = rules(|rows: &Vec<(u64, u64)>| {
        with_one_moved(rows, |&(x, y)| (x + 1..y).flat_map(|to| [(to, y), (x, to)]).collect())
    });
    let rows = small::pairs(0..7, 0..7).filter(|(x, y)| x < y);
    let table = Table::of_game(game, small::multisets(1..=3, rows)).unwrap();
    assert_eq!(values(&table), "xor(pairs: (x, y) becomes abs(x - y); x becomes max(x - 1, 0))");
}

#[test]
fn nim_with_a_limit_for_each_heap() {
    let game = rules(|heaps: &Vec<(u64, u64)>| {
        with_one_moved(heaps, |&(heap, most)| {
            (heap.saturating_sub(most)..heap).map(|left| (left, most)).collect()
        })
    });
    let table = Table::of_game(game, small::multisets(1..=3, small::pairs(1..=6, 1..=3))).unwrap();
    assert_eq!(values(&table), "xor(pairs: (x, y) becomes x mod (y + 1))");
}
