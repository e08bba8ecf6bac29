//! Each way of reading a list, on a game or a count that is worked out here the slow way.

use super::discovery::{losing, values};
use itertools::Itertools;
use sg_core::rules;
use sg_study::pattern::Table;
use sg_study::small;
use std::ops::Range;

type List = Vec<u64>;

fn spliced(list: &[u64], places: Range<usize>, new: &[u64]) -> List {
    [&list[..places.start], new, &list[places.end..]].concat()
}

fn losing_rule(positions: impl Iterator<Item = List>, moves: fn(&List) -> Vec<List>) -> String {
    let mut game = rules(moves);
    losing(&Table::of(positions, |list| game.wins(list)).guess()).to_owned()
}

#[test]
fn sorting_by_neighbours_counts_inversions() {
    let rule = losing_rule(small::lists(1..=5, 1..=4), |row| {
        let descents = (1..row.len()).filter(|&i| row[i - 1] > row[i]);
        descents.map(|i| spliced(row, i - 1..i + 1, &[row[i], row[i - 1]])).collect()
    });
    assert_eq!(rule, "sum(heaps: counts of greater ones before) is even");
}

#[test]
fn cutting_at_the_least_counts_records() {
    let rule = losing_rule(small::permutations(1..=6), |row| {
        row.iter().position_min().map(|place| row[..place].to_vec()).into_iter().collect()
    });
    assert_eq!(rule, "count(heaps: those where x < all before) is even");
}

#[test]
fn taking_ever_greater_numbers_reads_the_rises() {
    // A move takes the first number, and the next must then be greater.
    let rule = losing_rule(small::lists(1..=6, 1..=4), |row| match row[..] {
        [] => vec![],
        [first, second, ..] if first < second => vec![row[1..].to_vec()],
        _ => vec![vec![]],
    });
    assert_eq!(rule, "count(heaps: 1 where x < the next, else 0; while x is odd) is odd");
}

#[test]
fn turning_coins_reads_their_places() {
    // A move turns a head, and perhaps one coin before it.
    let rule = losing_rule(small::lists(1..=10, 0..=1), |row| {
        let turned = |i, j| (0..row.len()).map(|k| row[k] ^ u64::from(k == i || k == j)).collect();
        let heads = row.iter().positions(|&coin| coin == 1);
        heads.flat_map(|i| (0..=i).map(move |j| turned(i, j))).collect()
    });
    assert_eq!(rule, "xor(heaps: places from 1 where x is odd) = 0");
}

#[test]
fn sliding_coins_reads_the_spaces_between_them() {
    let mut game = rules(|row: &List| {
        let slides = (0..row.len()).tuple_combinations();
        let open = slides.filter(|&(to, from)| row[from] == 1 && !row[to..from].contains(&1));
        open.map(|(to, from)| spliced(&spliced(row, to..to + 1, &[1]), from..from + 1, &[0]))
            .collect()
    });
    let findings = Table::of(small::lists(1..=10, 0..=1), |row| game.value(row)).guess();
    let spaces = "counts of zeros just before each other element";
    assert_eq!(values(&findings), format!("xor(heaps: {spaces}; every other one from the last)"));
}

#[test]
fn winning_moves_of_nim_are_a_count_of_bits() {
    let winning_moves = |heaps: &List| {
        let total = heaps.iter().fold(0, |total, heap| total ^ heap);
        heaps.iter().flat_map(|&heap| (0..heap).filter(move |left| total ^ heap == *left)).count()
    };
    let findings = Table::of(small::multisets(1..=6, 1..=8), winning_moves).guess();
    assert_eq!(values(&findings), "last(heaps: counts of each bit; those where x is odd)");
}

#[test]
fn a_choice_to_keep_or_give_is_a_running_distance() {
    // Who keeps the last number gives the next choice away, and who gives it away chooses again.
    fn lead(row: &[u64]) -> i64 {
        let Some((&last, rest)) = row.split_last() else { return 0 };
        (last as i64 - lead(rest)).max(lead(rest) - last as i64)
    }
    let findings = Table::of(small::lists(1..=5, 1..=5), |row| lead(row)).guess();
    assert_eq!(values(&findings), "running distance(heaps)");
}

#[test]
fn a_first_number_before_a_multiset_is_a_parameter() {
    let positions = (1..=5).cartesian_product(small::multisets(1..=3, 1..=10).collect_vec());
    let rule = losing_rule(positions.map(|(most, heaps)| spliced(&heaps, 0..0, &[most])), |list| {
        let takes = (1..list.len()).cartesian_product(1..=list[0]);
        let legal = takes.filter(|&(i, taken)| taken <= list[i]);
        legal.map(|(i, taken)| spliced(list, i..i + 1, &[list[i] - taken])).collect()
    });
    assert_eq!(rule, "xor(heaps: all but the first; x becomes x mod (first + 1)) = 0");
}

#[test]
fn an_inequality_compares_two_long_folds() {
    // The mover removes a 0 that is between two others, and then the colours change places.
    let rule = losing_rule(small::lists(1..=11, 0..=1), |row| {
        let triples = (2..row.len()).filter(|&i| row[i - 2..=i] == [0; 3]);
        triples.map(|i| spliced(row, i..i + 1, &[]).iter().map(|x| 1 - x).collect()).collect()
    });
    let moves = |runs| format!("sum(heaps: lengths of runs {runs} 0; x becomes max(x - 2, 0))");
    assert_eq!(rule, format!("{} <= {}", moves("of"), moves("without")));
}

#[test]
fn removing_twins_leaves_the_unpaired() {
    let left = |heaps: &List| {
        let mut heaps = heaps.clone();
        while let Some(i) = (1..heaps.len()).find(|&i| heaps[i - 1] == heaps[i]) {
            heaps.drain(i - 1..=i);
        }
        heaps.iter().sum::<u64>()
    };
    let findings = Table::of(small::multisets(1..=6, 1..=7), left).guess();
    assert_eq!(values(&findings), "sum(heaps: values that occur an odd number of times)");
}

#[test]
fn the_lowest_unique_bid_wins() {
    let winner = |bids: &List| {
        let is_unique = |&bid: &u64| bids.iter().filter(|&&other| other == bid).count() == 1;
        bids.iter().copied().find(is_unique).unwrap_or(0)
    };
    let findings = Table::of(small::multisets(1..=6, 1..=7), winner).guess();
    assert_eq!(values(&findings), "min(heaps: values that occur once)");
}

#[test]
fn striking_out_points_leaves_two_that_are_half_the_list_apart() {
    // The first player wants the last two near, and the second far apart.
    fn distance(points: &[u64]) -> u64 {
        let options = (0..points.len()).map(|i| distance(&spliced(points, i..i + 1, &[])));
        match points {
            [left, right] => right - left,
            _ if points.len() % 2 == 0 => options.min().unwrap(),
            _ => options.max().unwrap(),
        }
    }
    let findings = Table::of(small::sets([2, 4, 6], 1..=12), |points| distance(points)).guess();
    assert_eq!(values(&findings), "min(heaps: sorted; distances from those half the length on)");
}

#[test]
fn a_view_may_be_of_some_elements() {
    let commonest_odd = |heaps: &List| {
        heaps.iter().filter(|&x| x % 2 == 1).counts().into_values().max().unwrap_or(0)
    };
    let findings = Table::of(small::multisets(1..=6, 1..=7), commonest_odd).guess();
    assert_eq!(values(&findings), "max(heaps: those where x is odd; counts of each value)");
}
