use super::{HashMap, HashSet};
use crate::hash::{BuildHasher, BuildHasherDefault, Hasher, RandomState};
use fastrand::Rng;
use std::{collections as real, vec::Vec};

fn sorted<T: Ord>(items: impl IntoIterator<Item = T>) -> Vec<T> {
    let mut items = Vec::from_iter(items);
    items.sort();
    items
}

#[derive(Default)]
struct Colliding;

impl Hasher for Colliding {
    fn write(&mut self, _: &[u8]) {}

    fn finish(&self) -> u64 {
        0
    }
}

fn assert_maps_agree<S: BuildHasher + Default>(seed: u64) {
    let mut random = Rng::with_seed(seed);
    let (mut map, mut expected) = (HashMap::<u32, u32, S>::default(), real::HashMap::new());
    let keys = random.u32(1..400);
    for value in 0..2000 {
        let key = random.u32(..keys);
        match random.u32(..1000) {
            0 => assert_eq!(sorted(map.drain()), sorted(expected.drain())),
            1 => {
                map.clear();
                expected.clear();
            }
            2..10 => {
                let keep = |key: &u32, value: &mut u32| {
                    *value += 1;
                    !(key + *value).is_multiple_of(3)
                };
                map.retain(keep);
                expected.retain(keep);
            }
            10..400 => assert_eq!(map.insert(key, value), expected.insert(key, value)),
            400..700 => assert_eq!(map.remove(&key), expected.remove(&key)),
            700..850 => assert_eq!(map.get(&key), expected.get(&key)),
            _ => assert_eq!(
                map.entry(key).and_modify(|old| *old += 1).or_insert(value),
                expected.entry(key).and_modify(|old| *old += 1).or_insert(value),
            ),
        }
        assert_eq!(map.len(), expected.len(), "seed {seed}");
    }
    assert_eq!(sorted(map), sorted(expected), "seed {seed}");
}

#[test]
fn maps_agree_with_the_real_ones() {
    (0..30).for_each(assert_maps_agree::<RandomState>);
}

#[test]
fn maps_agree_when_all_hashes_collide() {
    (0..10).for_each(assert_maps_agree::<BuildHasherDefault<Colliding>>);
}

#[test]
fn set_algebra_agrees_with_the_real_one() {
    let mut random = Rng::with_seed(1);
    for _ in 0..500 {
        let lists = [(); 2].map(|()| Vec::from_iter((0..random.u8(..8)).map(|_| random.u8(..5))));
        let [a, b] = lists.clone().map(HashSet::<u8>::from_iter);
        let [c, d] = lists.map(real::HashSet::<u8>::from_iter);
        assert_eq!(
            [&a - &b, &a & &b, &a | &b, &a ^ &b].map(sorted),
            [&c - &d, &c & &d, &c | &d, &c ^ &d].map(sorted),
        );
        assert_eq!(
            [a == b, a.is_subset(&b), a.is_superset(&b), a.is_disjoint(&b)],
            [c == d, c.is_subset(&d), c.is_superset(&d), c.is_disjoint(&d)],
        );
    }
}

#[test]
fn regular_keys_spread_like_random_ones() {
    // 4096 random keys fill about 2589 of 4096 buckets.
    let filled = |hash: &dyn Fn(u64) -> u64| {
        real::HashSet::<u64>::from_iter((0..4096).map(|n| hash(n) % 4096)).len()
    };
    let state = RandomState::new();
    for shift in 0..=52 {
        assert!(filled(&|n| state.hash_one(n << shift)) > 2400, "shift {shift}");
    }
    assert!(filled(&|n| state.hash_one((n / 64, n % 64))) > 2400);
    assert!(filled(&|n| state.hash_one(std::format!("{n:b}"))) > 2400);
}
