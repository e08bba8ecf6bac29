//! Every path through the engine gives the plain table.

use super::method::Method;
use super::splitting::Tuning;
use super::{Earlier, Engine, RareMask, TooLarge};
use fastrand::Rng;
use itertools::Itertools;
use sg_core::octal::{self, Code, ParseCodeError};
use sg_core::{HeapGame, Nimber, ParseGameError, grundys_game, lasker, subtraction};
use std::ops::ControlFlow;

fn engine(game: &str) -> Engine {
    Engine::new(&game.parse().unwrap())
}

fn random_code(rng: &mut Rng) -> Code {
    let before_point = if rng.u8(..5) == 0 { 4 } else { 0 };
    Code::new(
        &[before_point].into_iter().chain((0..rng.u8(1..5)).map(|_| rng.u8(..8))).collect_vec(),
    )
}

/// A random kernel, reach, mask and method.
fn tuned_at_random(game: &HeapGame, rng: &mut Rng) -> Engine {
    let mut engine =
        if rng.bool() { Engine::new(game) } else { Engine::new(game).with_portable_kernel() };
    let Method::Splitting(splitter) = &mut engine.method else { panic!("{game} does not split") };
    let reversed_parity = splitter.moves.reversible_parity().filter(|_| rng.bool());
    let mask = (rng.u8(..4) > 0)
        .then(|| RareMask { bits: rng.u64(..) >> rng.u32(54..64), reversed_parity });
    let dense_turns = (rng.u8(..5) == 0).then(|| rng.usize(..12));
    let reach = rng.choice([0, 100, 1100, 1 << 17]).unwrap();
    splitter.tuning = Tuning { reach, mask, dense_turns, marks: rng.bool() };
    engine
}

/// Extends the table in uneven steps.
fn assert_gives(mut engine: Engine, expected: &[Nimber], rng: &mut Rng, game: &HeapGame) {
    for last_heap in
        (0..20).map(|_| rng.usize(..expected.len())).sorted().chain([expected.len() - 1])
    {
        let wrong = engine
            .values(last_heap)
            .unwrap()
            .zip(expected)
            .position(|(value, &right)| value != right);
        assert_eq!(wrong, None, "the first wrong heap of {game}");
    }
}

fn assert_every_path_gives(game: &HeapGame, expected: &[Nimber], paths: usize, rng: &mut Rng) {
    assert_gives(Engine::new(game), expected, rng, game);
    for _ in 0..paths {
        assert_gives(tuned_at_random(game, rng), expected, rng, game);
    }
}

#[test]
fn random_octal_games_give_the_plain_table() {
    let mut rng = Rng::with_seed(0);
    let mut aperiodic = 0;
    for _ in 0..60 {
        let code = random_code(&mut rng);
        let mut plain = octal::Table::new(code.clone());
        // A game with a short period leaves the splitting code at once.
        let last_heap = if plain.period(500).is_some() { 1000 } else { 4000 };
        aperiodic += usize::from(last_heap > 1000);
        assert_every_path_gives(&code.into(), plain.values(last_heap), 4, &mut rng);
    }
    assert!(aperiodic >= 15, "{aperiodic}");
}

#[test]
fn cells_widen_without_changing_a_value() {
    let mut rng = Rng::with_seed(1);
    for code in ["0.00004", "0.774", "0.00000077777777"] {
        let code: Code = code.parse().unwrap();
        let mut plain = octal::Table::new(code.clone());
        assert!(plain.values(6000).iter().any(|value| value.0 > 256), "{code}");
        assert_every_path_gives(&code.into(), plain.values(6000), 5, &mut rng);
    }
    let mut lasker = engine("lasker");
    assert!(lasker.values(70_000).unwrap().eq((0..=70_000).map(lasker::value)));
    assert!(
        engine("sub:1..69999")
            .values(70_001)
            .unwrap()
            .eq((0..=70_001).map(|heap| Nimber(heap % 70_000)))
    );
}

#[test]
fn sparse_games_give_the_plain_table() {
    let mut rng = Rng::with_seed(2);
    assert_every_path_gives(
        &"grundy".parse().unwrap(),
        grundys_game::Table::new().values(8000),
        12,
        &mut rng,
    );
    for code in ["0.106", "0.354", "0.127"].map(|code| code.parse::<Code>().unwrap()) {
        assert_every_path_gives(
            &code.clone().into(),
            octal::Table::new(code).values(8000),
            3,
            &mut rng,
        );
    }
}

#[test]
fn splits_that_take_many_stones_give_the_plain_table() {
    let mut rng = Rng::with_seed(7);
    for lengths in [&[2, 17, 33][..], &[3, 64], &[4, 65], &[1, 5, 1100, 2500]] {
        let code = Code::covering(lengths);
        let mut plain = octal::Table::new(code.clone());
        assert_every_path_gives(&code.into(), plain.values(4000), 8, &mut rng);
    }
}

#[test]
fn a_run_that_is_resumed_at_any_heap_ends_as_one_that_never_stopped() {
    let mut rng = Rng::with_seed(8);
    let games = "0.6 0.564 0.156 0.00004 grundy lasker 0.f6 0.3f 0.8 allbut:4,9,26,30 \
        sub:3,40..400,900 sub:primes sub:squares";
    for game in games.split_whitespace() {
        let findings = |engine: &mut Engine| {
            let periods = (engine.period(9000), engine.arithmetic_period(9000));
            (periods, engine.heaps_known(), engine.values(9000).unwrap().collect_vec())
        };
        let expected = findings(&mut engine(game));
        for stop in [0, rng.usize(..300), rng.usize(..9000), 9500] {
            let (mut first, mut bytes) = (engine(game), Vec::new());
            first.stats(stop).unwrap();
            first.checkpoint().write_to(&mut bytes).unwrap();
            let bytes_a_value = first.checkpoint().bytes_a_value();
            let earlier = Earlier { bytes_a_value, bytes: Box::new(std::io::Cursor::new(bytes)) };
            let mut resumed = Engine::resuming(&game.parse().unwrap(), earlier);
            assert!(findings(&mut resumed) == expected, "{game} from {stop}");
        }
    }
}

#[test]
fn a_dense_game_gives_the_plain_table_once_searches_skip_what_was_marked() {
    let code: Code = "0.76".parse().unwrap();
    let (game, mut plain) = (code.clone().into(), octal::Table::new(code));
    let mut engine = Engine::new(&game);
    let Method::Splitting(splitter) = &mut engine.method else { panic!("{game} splits") };
    splitter.tuning.dense_turns = Some(9);
    assert_gives(engine, plain.values(12_000), &mut Rng::with_seed(6), &game);
}

#[test]
fn subtraction_games_give_the_plain_table_and_its_period() {
    let mut rng = Rng::with_seed(3);
    for _ in 0..100 {
        let range = |_| {
            let least = rng.u64(1..60);
            least..=least + rng.choice([0, 0, 3, 40, 300]).unwrap()
        };
        let amounts = (0..3).flat_map(range).collect_vec();
        let (game, mut plain) =
            (HeapGame::subtraction(&amounts), subtraction::Table::new(&amounts));
        assert_gives(Engine::new(&game), plain.values(3000), &mut rng, &game);

        let mut engine = Engine::new(&game);
        let proved =
            engine.period(3000).unwrap().map(|proved| (proved.preperiod(), proved.period()));
        let periodic = plain.period(3000);
        assert_eq!(proved, periodic.as_ref().map(|it| (it.preperiod(), it.period())), "{game}");
        if let Some(periodic) = periodic {
            assert_eq!(engine.value(u64::MAX), Ok(periodic.value(u64::MAX)));
        }
    }
}

#[test]
fn endless_sets_give_the_plain_table() {
    let fibonacci = std::iter::successors(Some((1, 2)), |&(a, b)| Some((b, a + b))).map(|(a, _)| a);
    let sets = [
        ("sub:squares", (1..50).map(|root| root * root).collect_vec()),
        ("sub:primes", (2..2001).filter(|n| (2..*n).all(|divisor| n % divisor != 0)).collect()),
        ("sub:fibonacci", fibonacci.take(20).collect()),
    ];
    for (game, amounts) in sets {
        let game = game.parse().unwrap();
        assert_gives(
            Engine::new(&game),
            subtraction::Table::new(&amounts).values(2000),
            &mut Rng::with_seed(4),
            &game,
        );
    }
}

#[test]
fn an_octal_period_is_proved_by_the_same_heaps_as_in_the_plain_table() {
    let mut rng = Rng::with_seed(5);
    let mut proofs = 0;
    for _ in 0..600 {
        let (code, last_heap) = (random_code(&mut rng), rng.usize(..400) >> rng.u32(..6));
        let plain = octal::Table::new(code.clone())
            .period(last_heap)
            .map(|it| (it.preperiod(), it.period()));
        let proved = Engine::new(&code.clone().into()).period(last_heap).unwrap();
        assert_eq!(proved.map(|it| (it.preperiod(), it.period())), plain, "{code} to {last_heap}");
        proofs += usize::from(proved.is_some());
    }
    assert!(proofs > 100);
}

#[test]
fn the_search_for_a_period_stops_at_its_proof() {
    // Winning Ways gives 0.156 the preperiod 3479 and the period 349.
    let mut engine = engine("0.156");
    assert!(engine.period(1 << 20).unwrap().is_some());
    assert_eq!(engine.heaps_known(), 2 * (3479 + 349) + 3);
}

#[test]
fn no_heap_of_grundys_game_from_1223_to_a_million_is_lost() {
    let mut engine = engine("grundy");
    let last_lost = engine.values(1_000_000).unwrap().positions(|value| !value.wins()).last();
    assert_eq!(last_lost, Some(1222));
    // The checksum of the table that github.com/tczajka/octal-games computes.
    assert_eq!(engine.stats(1 << 20).unwrap().checksum, 0xA4B6_97C4);
}

#[test]
fn the_mask_of_the_stats_has_the_fewest_rare_heaps() {
    let mut engine = engine("0.106");
    let (best, rare) = engine.stats(3000).unwrap().sparse_space.unwrap();
    let values = engine.values(3000).unwrap().collect_vec();
    let count = |mask: RareMask| {
        values.iter().enumerate().filter(|&(heap, &value)| mask.is_rare(heap, value)).count()
    };
    assert_eq!(count(best), rare);
    let masks = itertools::iproduct!(0..64, [None, Some(0)])
        .map(|(bits, reversed_parity)| RareMask { bits, reversed_parity });
    assert_eq!(masks.map(count).min(), Some(rare));
}

#[test]
fn a_table_that_is_too_large_is_refused_before_it_is_computed() {
    let mut officers = engine("officers").with_memory_limit(1 << 20);
    assert_eq!(officers.stats(1 << 20), Err(TooLarge::Memory((1 << 20) + 1)));
    assert_eq!(officers.heaps_known(), 0);
    assert_eq!(officers.period(usize::MAX), Err(TooLarge::Heap));

    let mut nim = engine("nim").with_memory_limit(1000);
    assert_eq!(nim.stats(999), Err(TooLarge::Memory(2000)));
    assert_eq!(nim.stats(499).unwrap().largest, Nimber(499));
    assert!(engine("kayles").period(usize::MAX).unwrap().is_some());
}

#[test]
fn work_space_and_the_histogram_count_against_the_limit() {
    // The table takes 24 MB, and so do the histogram and the counts of the values in a range.
    let limited = |game| engine(game).with_memory_limit(30_000_000);
    assert!(limited("sub:1..6000000").values(6_000_000).is_ok());
    assert_eq!(limited("sub:1..6000000").stats(6_000_000), Err(TooLarge::Memory(48_000_008)));
    let refusal = limited("sub:1..6000000,7000000..8000000").values(6_000_000).err();
    assert!(matches!(refusal, Some(TooLarge::Memory(_))));
}

#[test]
fn a_value_does_not_depend_on_what_was_asked_before() {
    let far = [100_000_000, 10_u64.pow(18), u64::MAX];
    for game in ["kayles", "0.156", "0.127", "sub:2,5,7", "sub:1,20000", "sub:3..50,70..9000"] {
        let mut prepared = engine(game);
        assert!(prepared.period(1 << 20).unwrap().is_some(), "{game}");
        for heap in far {
            let mut fresh = engine(game);
            assert_eq!(fresh.value(heap), Ok(prepared.value(heap).unwrap()), "{game}");
            assert!(fresh.heaps_known() <= prepared.heaps_known() * 3 / 2, "{game}");
        }
    }
    // 10^18 is 4 mod 12, and from heap 71 on such a row of Kayles has the value 1 (OEIS A002186).
    let mut kayles = engine("kayles").with_memory_limit(200);
    assert_eq!((kayles.value(far[1]), kayles.heaps_known()), (Ok(Nimber(1)), 168));

    let mut officers = engine("officers").with_memory_limit(50_000);
    assert_eq!(officers.value(u64::MAX), Err(TooLarge::Heap));
    assert_eq!(officers.value(5), Ok(Nimber(1)));
}

#[test]
fn a_watcher_stops_any_question_and_the_next_goes_on() {
    let stopping_once = |game| {
        let mut has_stopped = false;
        engine(game).with_watcher(move |table| {
            if table.heaps_known() < 100 || std::mem::replace(&mut has_stopped, true) {
                return ControlFlow::Continue(());
            }
            ControlFlow::Break(())
        })
    };
    for game in ["0.156", "0.3f", "grundy", "sub:primes", "sub:2,90,301"] {
        let mut stopped = stopping_once(game);
        assert_eq!(stopped.values(999).err(), Some(TooLarge::Interrupted), "{game}");
        assert!((100..999).contains(&stopped.heaps_known()), "{game}");
        assert!(stopped.values(999).unwrap().eq(engine(game).values(999).unwrap()), "{game}");
    }
    // The table approaches the first heap, and only a search for a period reaches the second.
    for heap in [1_000_000, u64::MAX] {
        let mut stopped = stopping_once("0.156");
        assert_eq!(stopped.value(heap), Err(TooLarge::Interrupted));
        assert_eq!(stopped.value(heap), Ok(engine("0.156").value(heap).unwrap()));
    }
}

#[test]
fn a_formula_needs_no_table() {
    for (game, value) in [("nim", 10_000_000_000), ("lasker", 9_999_999_999), ("sub:1..6", 4)] {
        let mut engine = engine(game);
        assert_eq!((engine.value(10_000_000_000), engine.heaps_known()), (Ok(Nimber(value)), 0));
    }
    assert_eq!(engine("lasker").value(u64::MAX), Err(TooLarge::Heap));
}

#[test]
fn games_are_read_as_people_type_them() {
    let spellings = [
        (" Dawson's Chess ", "0.137"),
        ("DAWSONS_KAYLES", "0.07"),
        (".60", "0.6"),
        ("Grundy", "grundy"),
        ("Sub: Primes", "sub:primes"),
        ("sub: 7, 2,2, 3..=5,", "sub:2..5,7"),
        ("sub:1..18446744073709551615,4", "sub:1..18446744073709551615"),
    ];
    for (typed, canonical) in spellings {
        assert_eq!(typed.parse::<HeapGame>().unwrap().to_string(), canonical);
    }
    assert_eq!(
        "0.1g".parse::<HeapGame>(),
        Err(ParseGameError::Code(ParseCodeError::BadDigit('g')))
    );
    assert_eq!("kales".parse::<HeapGame>(), Err(ParseGameError::Name));
    for item in ["", "0", "5..2", "-1", "x", "1 2"] {
        assert_eq!(
            format!("sub:{item}").parse::<HeapGame>(),
            Err(ParseGameError::Amount(item.into()))
        );
    }
}
