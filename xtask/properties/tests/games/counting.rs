use crate::support::{Exhaustive, Subtraction, for_seeds};
use itertools::{Itertools, iproduct, repeat_n};
use sg_core::counting::{
    Residue, choose, lost_in_moores_nim, lost_in_nim, xor_convolution, xor_series,
};
use sg_core::moore;

/// The largest prime that fits, where an overflow would show first.
const PRIME: u32 = 4_294_967_291;
type Count = Residue<PRIME>;

fn tuples(length: usize, sizes: Vec<u64>) -> impl Iterator<Item = Vec<u64>> {
    repeat_n(sizes, length).multi_cartesian_product()
}

#[test]
fn residues_follow_wide_integers() {
    for_seeds(300, |rng| {
        let (a, b) = (rng.u64(..), rng.u64(..));
        let (x, y) = (Count::new(a), Count::new(b));
        let reduced = |number: u128| (number % u128::from(PRIME)) as u64;
        assert_eq!((x + y).get(), reduced(u128::from(a) + u128::from(b)));
        assert_eq!((x * y).get(), reduced(u128::from(a) * u128::from(b)));
        assert_eq!((x - y + y, x / y * y), (x, x));
        assert_eq!(x.pow(b % 20), (0..b % 20).fold(Count::ONE, |power, _| power * x));
    });
}

#[test]
#[should_panic = "division by a multiple of the modulus"]
fn division_by_zero_is_refused() {
    let _ = Residue::<7>::ONE / Residue::new(14);
}

#[test]
fn choose_counts_subsets_even_past_the_modulus() {
    for (n, k) in iproduct!(0..14, 0..15) {
        assert_eq!(choose::<7>(n, k).get(), (0..n).combinations(k as usize).count() as u64 % 7);
    }
}

#[test]
fn a_convolution_counts_every_pair() {
    for_seeds(200, |rng| {
        let [first, second] =
            [(); 2].map(|()| (0..rng.u8(..20)).map(|_| Count::new(rng.u64(..))).collect_vec());
        let mut pairs = vec![Count::ZERO; first.len().max(second.len()).next_power_of_two()];
        for (a, b) in iproduct!(0..first.len(), 0..second.len()) {
            pairs[a ^ b] += first[a] * second[b];
        }
        assert_eq!(xor_convolution(&first, &second), pairs);
    });
}

#[test]
fn a_series_counts_the_sums_that_a_search_loses() {
    let mut nim = Exhaustive::new(Subtraction((1..=7).collect()));
    for_seeds(40, |rng| {
        let sizes = (0..rng.u8(1..5)).map(|_| rng.u64(..6)).collect_vec();
        let mut ways = [Count::ZERO; 6];
        sizes.iter().for_each(|&size| ways[size as usize] += Count::ONE);
        for (value, count) in (0..).zip(xor_series(&ways, |x| x + x.pow(3))) {
            // A sum has a value when it is lost beside a Nim heap of that size.
            let sums = tuples(1, sizes.clone()).chain(tuples(3, sizes.clone()));
            let lost = sums.filter(|sum| !nim.wins(&[&sum[..], &[value]].concat()));
            assert_eq!(count.get(), lost.count() as u64);
        }
    });
}

#[test]
fn lost_shares_are_those_of_a_listing() {
    let mut nim = Exhaustive::new(Subtraction((1..=7).collect()));
    for (stones, heaps, idle) in iproduct!(0..=7, 0..=4, 0..=2).filter(|it| it.1 + it.2 <= 5) {
        let all = tuples(heaps + idle, (0..=stones).collect());
        let shares = all.filter(|share| share.iter().sum::<u64>() == stones).collect_vec();
        let lost = shares.iter().filter(|share| !nim.wins(&share[..heaps])).count();
        assert_eq!(lost_in_nim(stones, heaps, idle), Count::new(lost as u64));
        for most in [0, 2, 3, u64::MAX] {
            let lost =
                shares.iter().filter(|it| !moore::outcome(&it[..heaps], most).wins()).count();
            assert_eq!(lost_in_moores_nim(stones, heaps, idle, most), Count::new(lost as u64));
        }
    }
    // Two heaps are lost when they are equal.
    assert_eq!(lost_in_nim(u64::MAX, 2, 1), Count::new(1 << 63));
}
