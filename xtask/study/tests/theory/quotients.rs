use crate::support::{for_seeds, random_amounts, random_octal_digits};
use fastrand::Rng;
use itertools::Itertools;
use sg_core::octal::Code;
use sg_core::{Game, HeapGame, misere};
use sg_study::quotient::{Element, Limits, Progress, Quotient, SingleHeaps, Stop};
use std::collections::HashSet;
use std::ops::ControlFlow;

fn game(spelling: &str) -> HeapGame {
    spelling.parse().unwrap()
}

fn random_game(rng: &mut Rng) -> HeapGame {
    match rng.u8(..8) {
        0 => HeapGame::subtraction(&random_amounts(rng)),
        1 => game(rng.choice(["nim", "lasker", "grundy", "sub:primes", "allbut:2,3"]).unwrap()),
        2 => game(&format!("0.{:02x}", rng.u8(..))),
        _ => Code::new(&random_octal_digits(rng)).into(),
    }
}

fn limits(order: usize, steps: u64) -> Limits {
    let mut limits = Limits::default();
    (limits.order, limits.steps) = (order, steps);
    limits
}

fn go_on(_: Progress) -> ControlFlow<()> {
    ControlFlow::Continue(())
}

fn small_quotient(game: &HeapGame, last_heap: usize) -> Quotient {
    Quotient::watched(game, last_heap, limits(200, 500_000), go_on)
}

#[test]
fn advice_agrees_with_a_search_of_the_whole_position() {
    let mut lost = 0;
    for_seeds(60, |rng| {
        let game = random_game(rng);
        let quotient = small_quotient(&game, 22);
        let mut solver = misere::Solver::new(&game);
        for _ in 0..20 {
            let (mut heaps, mut stones) = (Vec::new(), rng.u64(..=22));
            let largest = if quotient.period().is_some() { 22 } else { quotient.last_heap() };
            while stones > 0 {
                heaps.push(rng.u64(..=stones.min(largest as u64)));
                stones -= heaps[heaps.len() - 1];
            }
            let advice = quotient.advice(&heaps, usize::MAX).unwrap();
            assert_eq!(Ok(advice.outcome), solver.outcome(&heaps), "{game} {heaps:?}");
            assert_eq!(Ok(advice.all_moves), solver.winning_moves(&heaps), "{game} {heaps:?}");
            lost += usize::from(!advice.outcome.wins());
        }
    });
    assert!(lost > 100, "{lost}");
}

#[test]
fn heaps_far_past_a_proof_obey_the_rules() {
    let mut proved = 0;
    for_seeds(80, |rng| {
        let game = random_game(rng);
        let quotient = small_quotient(&game, 30);
        if quotient.period().is_none() {
            return assert_eq!(quotient.advice(&[1, 31], 1), None);
        }
        proved += 1;
        for _ in 0..6 {
            let heaps = [rng.u64(..100), rng.u64(..12), rng.u64(..100)];
            let (mut has_move, mut winning) = (false, Vec::new());
            for (index, heap) in heaps.iter().enumerate() {
                game.moves(heap, &mut |play, parts| {
                    has_move = true;
                    let after = [&heaps[..index], parts, &heaps[index + 1..]].concat();
                    if !quotient.outcome(&after).unwrap().wins() {
                        winning.push((index, play));
                    }
                });
            }
            let advice = quotient.advice(&heaps, 50).unwrap();
            assert_eq!(advice.outcome.wins(), !has_move || !winning.is_empty(), "{game} {heaps:?}");
            assert_eq!(advice.truncated, winning.len() > 50);
            let listed = advice.all_moves.iter().map(|it| (it.component, it.play));
            itertools::assert_equal(listed, winning.into_iter().take(50));
        }
    });
    assert!(proved > 20, "{proved}");
}

#[test]
fn the_order_counts_the_sums_that_can_be_told_apart() {
    for_seeds(30, |rng| {
        let quotient = small_quotient(&random_game(rng), 12);
        let mut elements = vec![Element::IDENTITY];
        for heap in 0..=quotient.last_heap() as u64 {
            let (element, mut next) = (quotient.element(heap).unwrap(), 0);
            while next < elements.len() {
                let product = quotient.product(elements[next], element);
                if !elements.contains(&product) {
                    elements.push(product);
                }
                next += 1;
            }
        }
        let mut behaviours = HashSet::new();
        for &element in &elements {
            let is_lost_beside = |&other| quotient.is_losing(quotient.product(element, other));
            behaviours.insert(elements.iter().map(is_lost_beside).collect_vec());
        }
        assert_eq!([elements.len(), behaviours.len()], [quotient.order(); 2]);
    });
}

/// `ab^2` as `abb`.
fn letters(name: &str) -> Vec<char> {
    let mut letters = Vec::new();
    for letter in name.chars().filter(|&it| it != '^' && name != "1") {
        match letter.to_digit(10) {
            Some(power) => letters.extend(vec![letters[letters.len() - 1]; power as usize - 1]),
            None => letters.push(letter),
        }
    }
    letters
}

#[test]
fn the_relations_turn_any_product_into_its_name() {
    for_seeds(20, |rng| {
        let quotient = small_quotient(&game(rng.choice(["0.77", "0.1232", "0.15"]).unwrap()), 30);
        let presentation = quotient.presentation();
        let relations = presentation.relations.iter();
        let relations = relations.map(|it| [letters(&it.left), letters(&it.right)]).collect_vec();
        let (mut product, mut element) = (Vec::new(), Element::IDENTITY);
        for _ in 0..12 {
            let generator = rng.choice(&presentation.generators).unwrap();
            element = quotient.product(element, quotient.element(generator.heap as u64).unwrap());
            product.extend(generator.name.chars());
            while let Some([left, right]) = relations.iter().find(|[left, _]| {
                let held = product.iter().counts();
                left.iter().counts().iter().all(|(letter, count)| held.get(letter) >= Some(count))
            }) {
                for letter in left {
                    product.remove(product.iter().position(|held| held == letter).unwrap());
                }
                product.extend(right);
            }
            product.sort();
            assert_eq!(product, letters(&quotient.name(element)));
        }
    });
}

#[test]
fn single_heaps_agree_with_a_search() {
    for_seeds(60, |rng| {
        let game = random_game(rng);
        // Some of these limits leave the last heaps to the search, and some leave none.
        let heaps = SingleHeaps::new(&game, 22, limits(rng.usize(1..40), 99_999), go_on).unwrap();
        let mut solver = misere::Solver::new(&game);
        let searched = (0..=22).map(|heap| solver.outcome(&[heap]).unwrap());
        assert_eq!(heaps.outcomes().collect_vec(), searched.collect_vec(), "{game}");
    });
}

#[test]
fn a_game_that_never_splits_has_outcomes_without_a_quotient() {
    let game = game("0.3122");
    assert!(small_quotient(&game, 1000).stop().is_some());
    let heaps = SingleHeaps::new(&game, 1000, Limits::default(), go_on).unwrap();
    let mut solver = misere::Solver::new(&game);
    assert!(heaps.outcomes().eq((0..=1000).map(|heap| solver.outcome(&[heap]).unwrap())));
    assert!(heaps.table().guess().losing().unwrap().is_proved());
}

#[test]
fn an_element_may_repeat_in_threes() {
    let quotient = Quotient::new(&game("0.264"), 13);
    assert_eq!(quotient.stop(), None);
    let heap = quotient.element(13).unwrap();
    let powers = std::iter::successors(Some(heap), |&power| Some(quotient.product(power, heap)));
    assert_eq!(powers.skip(quotient.order()).take(quotient.order()).unique().count() % 3, 0);
}

#[test]
fn each_stop_leaves_the_quotient_of_the_heaps_before_it() {
    let game = game("0.07");
    let interrupt = |progress: Progress| match progress.last_heap {
        0..=20 => ControlFlow::Continue(()),
        _ => ControlFlow::Break(()),
    };
    for (stopped, stop) in [
        (Quotient::watched(&game, 99, limits(20, u64::MAX), go_on), Stop::Order(20)),
        (Quotient::watched(&game, 99, limits(999, 100_000), go_on), Stop::Steps(100_000)),
        (Quotient::watched(&game, 99, Limits::default(), interrupt), Stop::Interrupted),
    ] {
        assert_eq!(stopped.stop(), Some(stop));
        let whole = Quotient::new(&game, stopped.last_heap());
        assert_eq!(stopped.presentation(), whole.presentation());
        assert_eq!(stopped.outcome(&[stopped.last_heap() as u64 + 1]), None);
    }
}

#[test]
#[should_panic(expected = "the element is of another quotient")]
fn an_element_of_another_quotient_is_refused() {
    let [nim, kayles] = ["nim", "kayles"].map(|game| Quotient::new(&game.parse().unwrap(), 5));
    kayles.is_losing(nim.element(2).unwrap());
}
