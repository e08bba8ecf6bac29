//! Hexadecimal and all-but games, against their definitions.

mod definition;

use definition::{Definition, Move, sum};
use fastrand::Rng;
use itertools::Itertools;
use sg_core::octal::ParseCodeError;
use sg_core::{HeapGame, Nimber, ParseGameError, Solver};
use sg_study::engine::{Advice, Engine, TooLarge};
use sg_study::pattern::Table;
use std::collections::BTreeMap;

fn engine(game: &str) -> Engine {
    Engine::new(&game.parse().unwrap())
}

fn values(engine: &mut Engine, last_heap: usize) -> Vec<u64> {
    engine.values(last_heap).unwrap().map(|value| value.0).collect()
}

fn listed(advice: Advice) -> Vec<Move> {
    advice.all_moves.iter().map(|it| (it.component, it.play.to_vec())).collect()
}

/// Codes with an arithmetic period, a plain one and none that is proved, and then random games.
fn games(random: usize, rng: &mut Rng) -> Vec<Definition> {
    let codes = ["0.8", "0.ff", "0.b8", "0.f8", "0.28", "0.9c", "0.f", "0.b", "0.3f", "0.f6"];
    let mut games = codes.map(Definition::code).to_vec();
    for _ in 0..random {
        games.extend([Definition::random_code(rng), Definition::random_all_but(rng)]);
    }
    games
}

#[test]
fn tables_and_solvers_give_the_plain_mex() {
    let mut rng = Rng::with_seed(0);
    for definition in games(25, &mut rng) {
        let (game, expected) = (definition.game(), definition.values(130));
        let mut engine = Engine::new(&game);
        for last_heap in [rng.usize(..60), rng.usize(60..130), 130] {
            assert_eq!(values(&mut engine, last_heap), expected[..=last_heap], "{game}");
        }
        assert_eq!(Solver::new(game).value(&25), Ok(Nimber(expected[25])), "{definition:?}");
    }
}

#[test]
fn all_but_periods_are_the_least_and_hold_ten_times_further() {
    let mut rng = Rng::with_seed(1);
    let mut checked = 0;
    for definition in (0..40).map(|_| Definition::random_all_but(&mut rng)) {
        let mut engine = Engine::new(&definition.game());
        let proved = engine.arithmetic_period(1 << 20).unwrap().unwrap();
        if engine.heaps_known() > 120 {
            continue;
        }
        let expected = definition.values(10 * engine.heaps_known() as u64);
        assert_eq!(values(&mut engine, expected.len() - 1), expected, "{definition:?}");

        let (start, period) = (proved.preperiod(), proved.period());
        let gain =
            |heap: usize, distance: usize| expected[heap + distance].wrapping_sub(expected[heap]);
        assert_eq!(gain(start, period), proved.saltus());
        assert!(start == 0 || gain(start - 1, period) != proved.saltus(), "{definition:?}");
        let is_period = |it| (start..=start + period).map(|heap| gain(heap, it)).all_equal();
        assert_eq!((1..).find(|&it| is_period(it)), Some(period), "{definition:?}");
        checked += 1;
    }
    assert!(checked >= 20, "{checked}");
}

#[test]
fn advice_lists_what_trying_every_move_does() {
    let mut rng = Rng::with_seed(2);
    for definition in games(25, &mut rng) {
        let game = definition.game();
        let (mut fresh, mut proved) = (Engine::new(&game), Engine::new(&game));
        proved.period(600).unwrap();
        let table = values(&mut Engine::new(&game), 500);
        for largest in [8, 8, 30, 30, 100, 100, 500] {
            let heaps = [rng.u64(..=largest), rng.u64(..=largest)];
            let wins = |index: usize, parts: &[u64]| {
                sum(&table, parts) == table[heaps[1 - index] as usize]
            };
            let expected = definition.moves(&heaps, wins);
            for engine in [&mut fresh, &mut proved] {
                let advice = engine.advice(&heaps, 600, usize::MAX).unwrap();
                assert_eq!(listed(advice), expected, "{game} {heaps:?}");
            }
        }
    }
}

#[test]
fn misere_advice_agrees_with_a_search_of_the_whole_position() {
    let mut rng = Rng::with_seed(3);
    for definition in games(10, &mut rng) {
        let mut known = BTreeMap::new();
        for _ in 0..6 {
            let heaps = [rng.u64(..10), rng.u64(..5)];
            let advice =
                Engine::new(&definition.game()).misere_advice(&heaps, 100, usize::MAX).unwrap();
            let found = (advice.outcome.wins(), listed(advice));
            assert_eq!(found, definition.misere(&heaps, &mut known), "{definition:?} {heaps:?}");
        }
    }
}

#[test]
fn huge_heaps_have_legal_winning_moves() {
    let mut rng = Rng::with_seed(4);
    for definition in games(30, &mut rng) {
        let mut engine = Engine::new(&definition.game());
        if engine.period(500).unwrap().is_none() && engine.arithmetic_period(500).unwrap().is_none()
        {
            continue;
        }
        for heaps in [[u64::MAX, 0], [u64::MAX, u64::MAX - 9], [rng.u64(..), rng.u64(..)]] {
            let advice = engine.advice(&heaps, 500, 20).unwrap();
            assert_eq!(advice.outcome.wins(), !advice.all_moves.is_empty(), "{definition:?}");
            for (index, parts) in listed(advice) {
                assert!(definition.allows(heaps[index] - parts.iter().sum::<u64>(), parts.len()));
                let after = parts.iter().chain([&heaps[1 - index]]);
                let total: Nimber = after.map(|&heap| engine.value(heap).unwrap()).sum();
                assert_eq!(total, Nimber::ZERO, "{definition:?} {heaps:?}");
            }
        }
    }
}

#[test]
fn a_value_does_not_depend_on_what_was_asked_before() {
    for game in ["0.28", "0.f", "allbut:4,9,26,30", "sub:2,5,8..", "sub:8.."] {
        let mut used = engine(game);
        let table = values(&mut used, 100_000);
        for heap in [99_999, 5, u64::MAX] {
            let value = engine(game).value(heap).unwrap();
            assert_eq!(used.value(heap), Ok(value), "{game}");
            assert!(table.get(heap as usize).map_or(true, |&known| known == value.0), "{game}");
        }
    }
    assert_eq!(engine("0.3f").advice(&[u64::MAX], 100, 1), Err(TooLarge::Unproved(100)));
}

#[test]
fn only_a_theorem_makes_a_period_or_a_rule_proved() {
    let found = |game| {
        let proved = engine(game).arithmetic_period(1000).unwrap()?;
        Some((proved.preperiod(), proved.period(), proved.saltus()))
    };
    assert_eq!(
        ["nim", "sub:1..", "lasker"].map(found),
        [(0, 1, 1), (0, 1, 1), (1, 4, 4)].map(Some)
    );
    assert_eq!(["0.3f", "0.f", "kayles", "sub:1..18446744073709551615"].map(found), [None; 4]);
    assert_eq!(engine("nim").period(1000), Ok(None));

    for (game, is_proved) in [("0.b8", true), ("sub:2,5,8..", true), ("nim", true), ("0.3f", false)]
    {
        let findings = Table::of_engine(&mut engine(game), 200).unwrap().guess();
        assert_eq!(findings.values().unwrap().is_proved(), is_proved, "{game}");
    }
}

#[test]
fn spellings_print_back() {
    let spellings = [
        ("0.3F", "0.3f"),
        (".80", "0.8"),
        ("C.0", "c.0"),
        ("Treblecross", "0.007"),
        ("sub:8..", "sub:8.."),
        ("sub: 9, 8.., 2, 5, 7,", "sub:2,5,7.."),
        ("AllBut: 30, 4, 9, 26", "allbut:4,9,26,30"),
        ("allbut:1..3,4", "allbut:1..4"),
        ("allbut:18446744073709551614", "allbut:18446744073709551614"),
    ];
    for (typed, printed) in spellings {
        let game: HeapGame = typed.parse().unwrap();
        assert_eq!((game.to_string().as_str(), printed.parse()), (printed, Ok(game)));
    }
    let refusals = [
        ("allbut:3..", ParseGameError::EndlessExclusion),
        ("allbut:18446744073709551615", ParseGameError::EndlessExclusion),
        ("allbut:0", ParseGameError::Amount("0".into())),
        ("sub:..", ParseGameError::Amount("..".into())),
        ("sub:8..=", ParseGameError::Amount("8..=".into())),
        ("a.3", ParseGameError::Code(ParseCodeError::BadFirstDigit('a'))),
        ("00.3f", ParseGameError::Code(ParseCodeError::BadShape)),
    ];
    for (typed, error) in refusals {
        assert_eq!(typed.parse::<HeapGame>(), Err(error));
    }
}

/// Each player marks a cell, and whoever completes three in a row wins.
#[test]
fn a_treblecross_strip_is_a_heap_of_two_more() {
    fn wins(cells: u32, marked: u32, known: &mut BTreeMap<u32, bool>) -> bool {
        if !known.contains_key(&marked) {
            let after = || (0..cells).map(|cell| marked | 1 << cell).filter(|&it| it != marked);
            let result = after().any(|row| row & row >> 1 & row >> 2 != 0)
                || after().any(|row| !wins(cells, row, known));
            known.insert(marked, result);
        }
        known[&marked]
    }
    for cells in 3..=15 {
        let value = engine("treblecross").value(u64::from(cells) + 2).unwrap();
        assert_eq!(value.wins(), wins(cells, 0, &mut BTreeMap::new()), "{cells} cells");
    }
}
