use crate::support::for_seeds;
use itertools::Itertools;
use sg_core::{MexSet, Nimber, mex};

#[test]
fn a_fresh_and_a_reused_set_follow_the_definition() {
    let mut reused = MexSet::new();
    for_seeds(500, |rng| {
        let run = rng.u64(..100);
        let mut values =
            (0..run).chain((0..20).map(|_| rng.u64(..) >> rng.u32(..64))).map(Nimber).collect_vec();
        rng.shuffle(&mut values);
        values.truncate(values.len() - rng.usize(..3));

        let expected = (0..).map(Nimber).find(|value| !values.contains(value)).unwrap();
        assert_eq!(mex(values.clone()), expected);
        assert_eq!(reused.mex(values), expected);
    });
}
