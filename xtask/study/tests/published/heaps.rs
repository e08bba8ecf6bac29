use crate::rows;
use itertools::Itertools;
use sg_core::subtraction::OutcomeTable;
use sg_core::{HeapGame, Nimber};
use sg_study::engine::Engine;

fn engine(game: &str) -> Engine {
    let game = match game {
        "subtract_square" => "sub:squares",
        "subtract_prime" => "sub:primes",
        _ => game.rsplit('_').next().unwrap(),
    };
    Engine::new(&game.parse().unwrap())
}

fn number(field: &str) -> usize {
    field.parse().unwrap()
}

fn numbers(field: &str) -> Vec<u64> {
    field.split_terminator(',').map(|item| item.parse().unwrap()).collect()
}

fn values(engine: &mut Engine, count: usize) -> Vec<u64> {
    engine.values(count - 1).unwrap().map(|value| value.0).collect()
}

fn assert_period(engine: &mut Engine, row: &[String]) {
    let proved = engine.period(30_000_000).unwrap().unwrap();
    assert_eq!(
        [proved.preperiod(), proved.period()],
        [number(&row[1]), number(&row[2])],
        "{}",
        row[0]
    );
}

/// The five columns `first_n_of_max`, `max`, `rare_mask_hex`, `rare_count` and `last_rare_n`.
fn assert_stats(game: &str, engine: &mut Engine, last_heap: usize, columns: &[String]) {
    let stats = engine.stats(last_heap).unwrap();
    assert_eq!(
        [stats.largest_at, stats.largest.0 as usize],
        [number(&columns[0]), number(&columns[1])],
        "{game}"
    );
    if columns[2] == "-" {
        return;
    }
    let (mask, rare) = stats.sparse_space.unwrap();
    let spelled = format!("{:x}{}", mask.bits, mask.reversed_parity.map_or("", |_| "+pos"));
    let heaps = engine.values(last_heap).unwrap().enumerate();
    let last_rare = heaps.filter(|&(heap, value)| mask.is_rare(heap, value)).last().unwrap().0;
    assert_eq!([spelled, rare.to_string(), last_rare.to_string()], columns[2..], "{game}");
}

#[test]
#[ignore = "needs the published tables"]
fn first_values() {
    for row in rows("first_values.tsv") {
        let (first, published) = (number(&row[2]), numbers(&row[3]));
        assert_eq!(
            values(&mut engine(&row[0]), first + published.len())[first..],
            published,
            "{}",
            row[0]
        );
    }
}

#[test]
#[ignore = "needs the published tables"]
fn short_periods() {
    for row in rows("octal_short_periods.tsv") {
        let mut engine = engine(&row[0]);
        assert_period(&mut engine, &row);
        let published = [numbers(&row[3]), numbers(&row[4])].concat();
        assert_eq!(values(&mut engine, published.len()), published, "{}", row[0]);
    }
}

#[test]
#[ignore = "needs the published tables"]
fn long_periods() {
    for row in rows("octal_long_periods.tsv") {
        let mut engine = engine(&row[0]);
        assert_period(&mut engine, &row);
        let last_heap = engine.heaps_known() - 1;
        assert_stats(&row[0], &mut engine, last_heap, &row[3..]);
    }
}

#[test]
#[ignore = "needs the published tables"]
fn unsolved_stats() {
    for row in rows("unsolved_stats.tsv") {
        assert_stats(&row[0], &mut engine(&row[0]), number(&row[1]) - 1, &row[2..]);
    }
}

#[test]
#[ignore = "needs the published tables"]
fn histograms() {
    for ((code, last_heap), rows) in
        &rows("octal_histograms.tsv").iter().chunk_by(|row| (&row[0], number(&row[1])))
    {
        let mut histogram = engine(code).stats(last_heap).unwrap().histogram;
        // The table leaves out heap 0.
        histogram[0] -= 1;
        let found = histogram
            .into_iter()
            .map(|count| count as usize)
            .enumerate()
            .filter(|&(_, count)| count > 0);
        assert_eq!(
            found.collect_vec(),
            rows.map(|row| (number(&row[2]), number(&row[3]))).collect_vec(),
            "{code}"
        );
    }
}

#[test]
#[ignore = "needs the published tables"]
fn losing_heaps() {
    let lists = rows("position_lists.tsv");
    for (list, game) in [
        ("grundy_zeros", "grundy"),
        ("officers_zeros", "officers"),
        ("subtract_square_cold", "sub:squares"),
    ] {
        let published = numbers(&lists.iter().find(|row| row[0] == list).unwrap()[2]);
        let mut engine = engine(game);
        let lost = engine
            .values(*published.last().unwrap() as usize)
            .unwrap()
            .positions(|value| value == Nimber::ZERO);
        assert_eq!(lost.map(|heap| heap as u64).collect_vec(), published, "{list}");
    }
}

#[test]
#[ignore = "needs the published tables"]
fn long_periods_of_subtraction_outcomes() {
    for row in rows("subtraction_long_periods.tsv") {
        let periodic = OutcomeTable::new(&numbers(&row[0])).period(30_000_000).unwrap();
        assert_eq!(periodic.period(), number(&row[1]), "{}", row[0]);
    }
}

#[test]
#[ignore = "needs the published tables"]
fn longest_periods_over_all_subtraction_sets() {
    for row in rows("subtraction_max_period.tsv") {
        let largest = number(&row[0]) as u64;
        let sets = || (1..largest).powerset().map(|smaller| [smaller, vec![largest]].concat());
        let of_outcomes = |set: Vec<u64>| OutcomeTable::new(&set).period(1 << 20).unwrap().period();
        assert_eq!(
            sets().map(of_outcomes).max(),
            Some(number(&row[1])),
            "outcomes, up to {largest}"
        );
        if row[2] != "-" {
            let of_values = |set: Vec<u64>| {
                Engine::new(&HeapGame::subtraction(&set)).period(1 << 20).unwrap().unwrap().period()
            };
            assert_eq!(
                sets().map(of_values).max(),
                Some(number(&row[2])),
                "values, up to {largest}"
            );
        }
    }
}
