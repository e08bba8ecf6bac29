use crate::support::{Exhaustive, for_seeds, rules};
use fastrand::Rng;
use itertools::{Itertools, iproduct};
use sg_core::SolveError;
use sg_core::partisan::Player::{self, Left, Right};
use sg_core::partisan::{self, Dyadic};
use std::panic::catch_unwind;

/// For each position and player, the components that each move leaves.
struct Table(Vec<[Vec<Vec<usize>>; 2]>);

impl Table {
    fn random(rng: &mut Rng, count: usize) -> Self {
        let mut moves = |from: usize| {
            let mut options = vec![Vec::new(); if from == 0 { 0 } else { rng.usize(..3) }];
            for parts in &mut options {
                parts.extend((0..[0, 1, 1, 1, 2][rng.usize(..5)]).map(|_| rng.usize(..from)));
            }
            options
        };
        Self((0..count).map(|from| [moves(from), moves(from)]).collect())
    }

    fn options(&self, from: usize, player: Player) -> Vec<Vec<usize>> {
        self.0[from][player as usize].clone()
    }

    /// The component, what the move leaves of it, and the whole sum afterwards.
    fn moves(&self, sum: &[usize], player: Player) -> Vec<(usize, Vec<usize>, Vec<usize>)> {
        let mut moves = Vec::new();
        for (index, &from) in sum.iter().enumerate() {
            for parts in self.options(from, player) {
                let mut after = [&sum[..index], &parts, &sum[index + 1..]].concat();
                after.sort_unstable();
                moves.push((index, parts, after));
            }
        }
        moves
    }
}

#[test]
fn sums_of_numbers_have_the_winners_and_moves_of_the_whole_game() {
    let (mut signs, mut fractions) = (Vec::new(), 0);
    for_seeds(1000, |rng| {
        let table = Table::random(rng, 7);
        let mut game = partisan::splitting_rules(|&from, player| table.options(from, player));
        let mut whole = Exhaustive::new(rules(|(sum, player): &(Vec<usize>, Player)| {
            let moves = table.moves(sum, *player).into_iter();
            moves.map(|(_, _, after)| vec![(after, player.opponent())]).collect()
        }));
        let numbers = (0..7).filter(|from| game.try_value(from).is_ok()).collect_vec();
        let sum = (0..3).map(|_| numbers[rng.usize(..numbers.len())]).collect_vec();
        let total: Dyadic = sum.iter().map(|from| game.value(from)).sum();

        for mover in [Left, Right] {
            assert_eq!(total.winner(mover) == mover, whole.wins(&[(sum.clone(), mover)]));
            let mut winning = table.moves(&sum, mover);
            winning.retain(|(_, _, after)| !whole.wins(&[(after.clone(), mover.opponent())]));
            let found = game.sum_winning_moves(&sum, mover);
            itertools::assert_equal(
                found.into_iter().map(|found| (found.component, found.play)),
                winning.into_iter().map(|(component, parts, _)| (component, parts)),
            );
        }
        signs.push(total.cmp(&Dyadic::ZERO));
        fractions += usize::from(total.scaled(0).is_none());
    });
    assert!(signs.iter().counts().values().filter(|&&count| count > 100).count() == 3);
    assert!(fractions > 10, "{fractions}");
}

#[test]
fn any_sum_has_the_winners_and_moves_of_the_whole_game() {
    let mut not_numbers = 0;
    for_seeds(300, |rng| {
        let table = Table::random(rng, 7);
        let mut game = partisan::splitting_rules(|&from, player| table.options(from, player));
        let mut whole = Exhaustive::new(rules(|(sum, player): &(Vec<usize>, Player)| {
            let moves = table.moves(sum, *player).into_iter();
            moves.map(|(_, _, after)| vec![(after, player.opponent())]).collect()
        }));
        for (length, mover) in iproduct!(0..3, [Left, Right]) {
            let sum = (0..length).map(|_| rng.usize(..7)).collect_vec();
            let mut winning = table.moves(&sum, mover);
            winning.retain(|(_, _, after)| !whole.wins(&[(after.clone(), mover.opponent())]));
            assert_eq!(game.sum_wins(&sum, mover), !winning.is_empty());
            if let [alone] = &sum[..] {
                assert_eq!(game.wins(alone, mover), !winning.is_empty());
                assert_eq!(game.winning_move(alone, mover), winning.first().map(|it| it.1.clone()));
            }
            itertools::assert_equal(
                game.sum_winning_moves(&sum, mover).into_iter().map(|it| (it.component, it.play)),
                winning.into_iter().map(|(component, parts, _)| (component, parts)),
            );
            not_numbers += usize::from(sum.iter().any(|from| game.try_value(from).is_err()));
        }
    });
    assert!(not_numbers > 200, "{not_numbers}");
}

#[test]
fn a_row_that_splits_has_the_winner_of_its_cells() {
    let piece = |mover| if mover == Left { 3 } else { 2 };
    let mut split = partisan::splitting_rules(|&cells: &i32, mover| {
        let rest = cells - piece(mover);
        (0..=rest).map(|before| [before, rest - before]).collect()
    });
    let mut whole = partisan::rules(|&free: &u32, mover| {
        let places = (0..16).map(|shift| ((1 << piece(mover)) - 1) << shift);
        places.filter(|place: &u32| free & place == *place).map(|place| free ^ place).collect()
    });
    assert!(!split.wins(&7, Left));
    for (cells, mover) in iproduct!(0..=16, [Left, Right]) {
        assert_eq!(split.wins(&cells, mover), whole.wins(&((1 << cells) - 1), mover), "{cells}");
    }
    assert_eq!(whole.sum_wins(&[0b111, 0b1111], Left), split.sum_wins(&[3, 4], Left));
}

/// A search of its sums would never end. A square cake is worth 0, by symmetry.
#[test]
fn a_large_game_of_numbers_is_won_by_its_value() {
    let mut cutcake =
        partisan::splitting_rules(|&(rows, columns): &(u32, u32), mover| match mover {
            Left => (1..columns).map(|cut| [(rows, cut), (rows, columns - cut)]).collect(),
            Right => (1..rows).map(|cut| [(cut, columns), (rows - cut, columns)]).collect(),
        });
    assert!(!cutcake.wins(&(20, 20), Left) && !cutcake.wins(&(20, 20), Right));
}

#[test]
#[should_panic(expected = "the game has a cycle through position 4")]
fn a_cycle_in_a_sum_names_its_component() {
    partisan::splitting_rules(|&at: &u8, _| vec![[at]]).wins(&4, Right);
}

#[test]
fn the_position_that_is_refused_has_options_that_are_numbers_out_of_order() {
    let mut refused = 0;
    for_seeds(200, |rng| {
        let table = Table::random(rng, 7);
        let mut game = partisan::splitting_rules(|&from, player| table.options(from, player));
        let Err(error) = game.try_value(&6) else { return };
        let SolveError::NotANumber(culprit) = error else { panic!("{error}") };
        let [left, right] = [Left, Right].map(|player| {
            let value = |parts: &Vec<_>| parts.iter().map(|part| game.value(part)).sum::<Dyadic>();
            table.options(culprit, player).iter().map(value).collect_vec()
        });
        assert!(iproduct!(left, right).any(|(left, right)| left >= right));
        refused += 1;
    });
    assert!(refused > 50, "{refused}");
}

fn cuts(stalk: &[Player], player: Player) -> Vec<Vec<Player>> {
    stalk.iter().positions(|&owner| owner == player).map(|cut| stalk[..cut].to_vec()).collect()
}

#[test]
fn a_stalk_has_the_value_that_its_rules_give() {
    let mut game = partisan::rules(|stalk: &Vec<_>, player| cuts(stalk, player));
    for_seeds(100, |rng| {
        let owners = (0..rng.u8(..=65)).map(|_| if rng.bool() { Left } else { Right });
        let stalk = owners.collect_vec();
        assert_eq!(game.value(&stalk), partisan::stalk(stalk));
    });
}

/// Numbers are born in order of simplicity: each day, one in every gap and one beyond either end.
#[test]
fn the_simplest_number_is_the_first_born_that_fits() {
    const ONE: i64 = 1 << 8;
    let (mut born, mut days) = (vec![0], Vec::new());
    for day in 1..=6 {
        days.push(born.len());
        let middles = born.iter().sorted().tuple_windows().map(|(low, high)| (low + high) / 2);
        born.extend(middles.chain([-day * ONE, day * ONE]).collect_vec());
    }
    let number = |scaled| Dyadic::new(scaled, 8);
    let bounds = born[..days[5]].iter().copied().map(Some).chain([None]);
    for (low, high) in iproduct!(bounds.clone(), bounds) {
        let fits = |it: &i64| low.unwrap_or(i64::MIN) < *it && *it < high.unwrap_or(i64::MAX);
        let simplest = Dyadic::simplest_between(low.map(number), high.map(number));
        assert_eq!(simplest, born.iter().copied().find(fits).map(number), "{low:?} {high:?}");
    }
}

#[test]
fn arithmetic_is_that_of_the_numerators() {
    for_seeds(200, |rng| {
        let [one, other] = [(); 2].map(|()| rng.i64(-1 << 40..1 << 40));
        let exponent = rng.u32(..=64);
        let number = |numerator| Dyadic::new(numerator, exponent);
        assert_eq!((number(one) + number(other)).scaled(exponent), Some(one + other));
        assert_eq!((number(one) - number(other)).scaled(exponent + 3), Some(8 * (one - other)));
        assert_eq!(number(one).cmp(&-number(other)), one.cmp(&-other));
    });
    assert_eq!(Dyadic::ZERO.scaled(u32::MAX), Some(0));
    assert_eq!([63, 64].map(|power| Dyadic::from(-1).scaled(power)), [Some(i64::MIN), None]);
    let texts =
        format!("{:>5} {:+} {:?}", Dyadic::new(-6, 3), Dyadic::new(8, 2), Dyadic::new(1, 64));
    assert_eq!(texts, " -3/4 +2 Dyadic(1/18446744073709551616)");
}

#[test]
fn a_result_out_of_range_panics() {
    let (most, tiny) = (Dyadic::from(i64::MAX), Dyadic::new(1, 64));
    assert!(catch_unwind(|| most + 1.into()).is_err());
    assert!(catch_unwind(|| -most - 1.into()).is_err());
    assert!(catch_unwind(|| Dyadic::from(i64::MIN)).is_err());
    assert!(catch_unwind(|| Dyadic::new(1, 65)).is_err());
    assert!(catch_unwind(|| Dyadic::simplest_between(Some(most), None)).is_err());
    assert!(catch_unwind(|| Dyadic::simplest_between(Some(Dyadic::ZERO), Some(tiny))).is_err());
    assert!(catch_unwind(|| partisan::stalk([Left, Right].repeat(33))).is_err());

    let between = Dyadic::simplest_between(Some(most), Some(most + tiny + tiny));
    assert_eq!(between, Some(most + tiny));
}

#[test]
fn the_solver_names_a_value_out_of_range_and_a_cycle() {
    let mut stalks = partisan::rules(|stalk: &Vec<_>, player| cuts(stalk, player));
    let too_fine = [Left, Right].repeat(33);
    assert_eq!(stalks.try_value(&too_fine), Err(SolveError::OutOfRange(too_fine)));

    // Position `n` is worth 2^n - 1.
    let mut doubling = partisan::splitting_rules(|&n: &u32, player| match (n, player) {
        (1.., Left) => vec![[n - 1; 2]],
        _ => vec![],
    });
    assert_eq!(doubling.try_value(&70), Err(SolveError::OutOfRange(64)));
    assert_eq!(doubling.value(&63), Dyadic::from(i64::MAX));

    assert_eq!(partisan::rules(|&(), _| vec![()]).try_value(&()), Err(SolveError::Cycle(())));
}

#[test]
#[should_panic(expected = "position 1 is no number")]
fn the_short_question_panics_with_the_position_that_is_no_number() {
    partisan::rules(|&heap: &u32, _| (0..heap).collect()).value(&3);
}

#[test]
fn a_long_game_needs_no_stack() {
    let mut game = partisan::rules(|&spare: &i64, player| match (spare, player) {
        (1.., Right) => vec![spare - 1],
        _ => vec![],
    });
    assert_eq!(game.value(&200_000), Dyadic::from(-200_000));
}
