//! Advice against a search of the whole position, and against trying every move of a long heap.

use super::Advice;
use crate::engine::{Engine, TooLarge};
use sg_core::{Nimber, WinningMove};
use std::collections::BTreeMap;

type Parts = [u64; 2];

const GAMES: &str = "0.77 0.137 0.07 0.6 0.007 0.16 0.156 0.4 0.0 0.1 0.2 0.123 0.31 0.303 0.75 \
    4.0 4.3 4.7 4.064 nim lasker grundy sub:1 sub:2,5,7 sub:2..4,9 sub:3,100 sub:4..1000 sub:2..60,90..130 \
    sub:squares sub:primes sub:fibonacci";

/// Whether the game spelled `game` lets a move leave these parts of `heap`, by its definition.
fn allows(game: &str, heap: u64, [smaller, larger]: Parts) -> bool {
    let taken = heap - smaller - larger;
    let subtracts = smaller == 0 && taken > 0;
    match game.split_once(':').unwrap_or(("", game)) {
        ("", "nim") => subtracts,
        ("", "lasker") => subtracts || (taken == 0 && smaller > 0),
        ("", "grundy") => taken == 0 && smaller > 0 && smaller != larger,
        ("", code) => {
            let digit = code.chars().filter_map(|digit| digit.to_digit(8)).nth(taken as usize);
            digit.unwrap_or(0) >> (u8::from(smaller > 0) + u8::from(larger > 0)) & 1 == 1
        }
        (_, "squares") => subtracts && (1..=taken).any(|root| root * root == taken),
        (_, "primes") => subtracts && (1..=taken).filter(|factor| taken % factor == 0).count() == 2,
        (_, "fibonacci") => subtracts && [1, 2, 3, 5, 8, 13, 21, 34, 55, 89, 144].contains(&taken),
        (_, set) => set.split(',').any(|item| {
            let (least, most) = item.split_once("..").unwrap_or((item, item));
            subtracts && (least.parse().unwrap()..=most.parse().unwrap()).contains(&taken)
        }),
    }
}

/// The moves of each heap up to `last`, in the order that advice promises.
fn plays_up_to(game: &str, last: u64) -> Vec<Vec<Parts>> {
    let plays = |heap| {
        let parts = |rest| (0..=rest / 2).map(move |smaller| [smaller, rest - smaller]);
        (0..=heap).rev().flat_map(parts).filter(|&parts| allows(game, heap, parts)).collect()
    };
    (0..=last).map(plays).collect()
}

fn moves(plays: &[Vec<Parts>], heaps: &[u64]) -> Vec<WinningMove<Parts>> {
    let of_heap = |(component, &heap): (usize, &u64)| {
        plays[heap as usize].iter().map(move |&play| WinningMove { component, play })
    };
    heaps.iter().enumerate().flat_map(of_heap).collect()
}

struct BruteForce {
    plays: Vec<Vec<Parts>>,
    misere: bool,
    known: BTreeMap<Vec<u64>, bool>,
}

impl BruteForce {
    fn wins(&mut self, mut heaps: Vec<u64>) -> bool {
        heaps.retain(|&heap| heap > 0);
        heaps.sort_unstable();
        if !self.known.contains_key(&heaps) {
            let stuck = moves(&self.plays, &heaps).is_empty();
            let wins = if stuck { self.misere } else { !self.winning_moves(&heaps).is_empty() };
            self.known.insert(heaps.clone(), wins);
        }
        self.known[&heaps]
    }

    fn winning_moves(&mut self, heaps: &[u64]) -> Vec<WinningMove<Parts>> {
        let mut moves = moves(&self.plays, heaps);
        moves.retain(|&WinningMove { component, play }| {
            !self.wins([&heaps[..component], &play, &heaps[component + 1..]].concat())
        });
        moves
    }
}

fn pairs(advice: &Advice) -> Vec<WinningMove<Parts>> {
    let pair = |&WinningMove { component, play }: &WinningMove<sg_core::Parts>| {
        assert!(play.len() <= 2);
        WinningMove { component, play: [play.0[1], play.0[2]] }
    };
    advice.all_moves.iter().map(pair).collect()
}

fn engine(game: &str) -> Engine {
    Engine::new(&game.parse().unwrap())
}

#[test]
fn advice_agrees_with_a_search_of_the_whole_position() {
    let triples = (0..13 * 4 * 3).map(|index| vec![index / 13 % 4, index % 13, index / 52 * 2]);
    let positions: Vec<_> = triples.chain([vec![], vec![18], vec![1; 9], vec![9, 9]]).collect();
    for game in GAMES.split(' ') {
        for misere in [false, true] {
            let mut brute =
                BruteForce { plays: plays_up_to(game, 18), misere, known: BTreeMap::new() };
            let advice = if misere { Engine::misere_advice } else { Engine::advice };
            for heaps in &positions {
                let found = advice(&mut engine(game), heaps, 1000, usize::MAX).unwrap();
                assert_eq!(
                    (found.outcome.wins(), pairs(&found), found.truncated),
                    (brute.wins(heaps.clone()), brute.winning_moves(heaps), false),
                    "{game} {heaps:?}, misère: {misere}"
                );
            }
        }
    }
}

/// These heaps are long enough for repeated cycles of splits, and for several bits in Lasker's Nim.
#[test]
fn shortcuts_find_what_trying_every_move_does() {
    for game in GAMES.split(' ') {
        let plays = plays_up_to(game, 220);
        let mut values = Vec::<u64>::new();
        for options in &plays {
            let options: Vec<_> =
                options.iter().map(|&[a, b]| value_of(&values, &[a, b])).collect();
            values.push((0..).find(|value| !options.contains(value)).unwrap());
        }

        let mut engine = engine(game);
        for heaps in (100..=220).flat_map(|a| (0..a).step_by(7).map(move |b| [a, b])) {
            let mut winning = moves(&plays, &heaps);
            winning.retain(|&WinningMove { component, play: [a, b] }| {
                value_of(&values, &[a, b, heaps[1 - component]]) == 0
            });
            for most in [0, 3, winning.len()] {
                let found = engine.advice(&heaps, 1000, most).unwrap();
                assert_eq!(pairs(&found), winning[..most.min(winning.len())], "{game} {heaps:?}");
                assert_eq!(found.truncated, winning.len() > most, "{game} {heaps:?}");
            }
        }
    }
}

fn value_of(values: &[u64], heaps: &[u64]) -> u64 {
    heaps.iter().filter(|&&heap| heap > 0).fold(0, |total, &heap| total ^ values[heap as usize])
}

#[test]
fn the_largest_heaps_overflow_nothing() {
    let heaps = [u64::MAX, u64::MAX - 1, 1 << 63];
    for game in ["0.77", "4.3", "sub:2,5,7"] {
        let mut engine = engine(game);
        let moves = pairs(&engine.advice(&heaps[..2], 1000, 100).unwrap());
        assert!(!moves.is_empty(), "{game}");
        for WinningMove { component, play: [a, b] } in moves {
            let after = [a, b, heaps[1 - component]].map(|heap| engine.value(heap).unwrap());
            assert_eq!(after.into_iter().sum::<Nimber>(), Nimber::ZERO, "{game}");
        }
    }
    let lasker = engine("lasker").advice(&[u64::MAX, 0], 0, 2).unwrap();
    assert_eq!(pairs(&lasker), [WinningMove { component: 0, play: [0, 0] }]);
    assert_eq!(engine("0.77").misere_advice(&heaps, 0, 1), Err(TooLarge::Search(50)));
    assert_eq!(engine("0.123").misere_advice(&heaps, 0, 1), Err(TooLarge::Search(50)));
}

#[test]
fn the_table_stops_at_a_proof_or_at_its_limit() {
    let mut kayles = engine("kayles");
    assert_eq!(kayles.advice(&[151], 150, 1), Err(TooLarge::Unproved(150)));
    assert!(kayles.advice(&[150], 150, 1).is_ok());
    assert!(kayles.advice(&[u64::MAX], usize::MAX / 2, 1).is_ok());
    assert_eq!(kayles.heaps_known(), 168);

    let mut primes = engine("sub:primes");
    assert_eq!(primes.advice(&[u64::MAX], 1000, 1), Err(TooLarge::Unproved(1000)));
    assert_eq!(primes.heaps_known(), 0);
}

#[test]
fn long_ranges_give_the_moves_of_the_plain_table_past_the_period_too() {
    for (game, amounts) in
        [("sub:3..70", vec![3..=70]), ("sub:2..60,90..130", vec![2..=60, 90..=130])]
    {
        let amounts: Vec<u64> = amounts.into_iter().flatten().collect();
        let mut plain = sg_core::subtraction::Table::new(&amounts);
        let heaps: Vec<usize> = (0..200).map(|index| usize::MAX - index * index).collect();
        let expected = plain.winning_moves(&heaps).map(|take| WinningMove {
            component: take.heap,
            play: [0, heaps[take.heap] as u64 - take.stones],
        });
        let expected: Vec<_> = expected.collect();
        let heaps: Vec<u64> = heaps.iter().map(|&heap| heap as u64).collect();
        assert!(!expected.is_empty(), "{game}");
        assert_eq!(pairs(&engine(game).advice(&heaps, 1 << 20, usize::MAX).unwrap()), expected);
    }
}
