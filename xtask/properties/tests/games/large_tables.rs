use crate::support::{Exhaustive, for_seeds, rules};
use itertools::{Itertools, iproduct};
use sg_core::{Nimber, Periodic, SlidingMex, all_but_few, mex, stateful_heap};

#[test]
fn a_sliding_mex_follows_any_ranges_of_a_growing_table() {
    for_seeds(200, |rng| {
        let (mut table, mut sliding) = (Vec::new(), SlidingMex::new());
        let spread = rng.u64(1..12);
        for length in 0..60 {
            let range = rng.usize(..=length)..rng.usize(..=length);
            let expected = mex(range.clone().map(|index| table[index]));
            assert_eq!(sliding.mex(&table, range), expected);
            table.push(Nimber(if rng.u8(..8) == 0 { rng.u64(..) } else { rng.u64(..spread) }));
        }
    });
}

#[test]
fn a_sliding_mex_can_be_as_large_as_its_range() {
    let (table, mut sliding) = ((0..40).map(Nimber).collect_vec(), SlidingMex::new());
    assert!((0..=40).all(|end| sliding.mex(&table, 0..end) == Nimber(end as u64)));
}

#[test]
fn all_but_few_follows_the_definition_and_a_search() {
    for_seeds(200, |rng| {
        let heaps = (0..rng.u8(..120)).map(|_| rng.u64(1..14)).collect_vec();
        let forbidden = heaps.into_iter().map(|from| (from, rng.u64(..from))).collect_vec();
        let options =
            |from: u64| (0..from).filter(|&to| !forbidden.contains(&(from, to))).collect_vec();
        let table = all_but_few::Table::new(&forbidden);
        for heap in 0..16 {
            assert_eq!(table.value(heap), mex(options(heap).iter().map(|&to| table.value(to))));
        }
        let game = rules(|&heap| options(heap).into_iter().map(|to| vec![to]).collect());
        let sum = [rng.u64(..16), rng.u64(..16)];
        let total = table.value(sum[0]) + table.value(sum[1]);
        assert_eq!(total.wins(), Exhaustive::new(game).wins(&sum));
    });
}

#[test]
#[should_panic = "a move must shrink its heap"]
fn a_forbidden_move_that_is_no_move_is_refused() {
    all_but_few::Table::new(&[(3, 3)]);
}

#[test]
fn a_stateful_heap_follows_the_definition_far_past_its_proof() {
    let mut longest_proof = 0;
    for_seeds(100, |rng| {
        let (most_taken, may_take_all) = (rng.usize(1..=20), rng.bool());
        let lists = [(); 3].map(|()| {
            (0..rng.u8(..4)).map(|_| (rng.usize(1..=most_taken), rng.usize(..3))).collect_vec()
        });
        let moves = |heap: usize, state: usize| {
            let cap = if may_take_all { heap } else { most_taken };
            lists[state].iter().map(move |&(taken, next)| (taken.min(cap), next))
        };
        let options = |heap: usize, state| {
            let legal = moves(heap, state).filter(move |&(taken, _)| (1..=heap).contains(&taken));
            legal.map(move |(taken, next)| (heap - taken, next))
        };
        let values: Periodic<[Nimber; 3]> = stateful_heap::values(most_taken, moves);
        let value = |(heap, state): (usize, usize)| values.value(heap as u64)[state];

        let proof = values.preperiod() + values.period() + most_taken;
        longest_proof = longest_proof.max(proof);
        for (heap, state) in iproduct!(0..3 * proof, 0..3) {
            assert_eq!(value((heap, state)), mex(options(heap, state).map(value)));
        }
        let game = rules(|&(heap, state)| options(heap, state).map(|to| vec![to]).collect());
        let sum = [(); 2].map(|()| (rng.usize(..25), rng.usize(..3)));
        assert_eq!((value(sum[0]) + value(sum[1])).wins(), Exhaustive::new(game).wins(&sum));
    });
    assert!(longest_proof > 128, "no table had to grow twice");
}

#[test]
#[should_panic = "a move must take 1 to most_taken"]
fn a_move_past_the_window_is_refused() {
    let _: Periodic<[Nimber; 1]> = stateful_heap::values(2, |_, _| [(3, 0)]);
}

#[test]
#[should_panic = "prove no period"]
fn a_window_wider_than_the_limit_is_refused_at_once() {
    let _: Periodic<[Nimber; 1]> = stateful_heap::values(usize::MAX, |_, _| [(1, 0)]);
}
