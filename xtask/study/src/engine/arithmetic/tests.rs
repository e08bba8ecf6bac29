//! No proof is wrong: each is held to a longer table that is worked out from the rules alone.

use crate::engine::Engine;
use crate::engine::theorems::ArithmeticTheorem;
use crate::engine::three_way::ThreeWay;
use fastrand::Rng;
use sg_core::HeapGame;
use sg_core::internals::Repeat;

/// Goes on from `values` with a method that has not seen them, and that knows of no period.
fn from_the_rules(game: &HeapGame, mut values: Vec<u32>, length: usize) -> Vec<u32> {
    assert!(ThreeWay::new(&game.rules(0)).extend(&mut values, length).is_ok());
    values
}

/// The period that the heaps to `last_heap` prove, once it has held ten times further.
fn checked_proof(code: &str, last_heap: usize) -> Option<Repeat> {
    let game = code.parse().unwrap();
    let mut engine = Engine::new(&game);
    engine.period(last_heap).unwrap();
    let repeat @ Repeat { preperiod, period, saltus } = engine.proved_repeat()?;

    let values = from_the_rules(&game, Vec::new(), 10 * engine.heaps_known());
    let holds = |heap: usize| values[heap + period] == values[heap] + saltus as u32;
    let last_exception = (0..values.len() - period).rfind(|&heap| !holds(heap));
    assert_eq!(last_exception, preperiod.checked_sub(1), "{code}: {repeat:?}");
    let copied = engine.values(values.len() - 1).unwrap().map(|value| value.0 as u32);
    assert!(copied.eq(values), "{code}");
    Some(repeat)
}

/// How many of the codes have a plain proof, and how many an arithmetic one.
fn count_checked_proofs(codes: impl Iterator<Item = String>, last_heap: usize) -> [usize; 2] {
    let mut counts = [0; 2];
    for repeat in codes.filter_map(|code| checked_proof(&code, last_heap)) {
        counts[usize::from(repeat.saltus > 0)] += 1;
    }
    counts
}

#[test]
fn a_sample_of_proofs_holds_ten_times_further() {
    let mut rng = Rng::with_seed(0);
    let codes = (0..150).map(|_| {
        let before_point = rng.choice([0, 0, 0, 4, 8, 12]).unwrap();
        format!("{before_point:x}.{:03x}", rng.u16(..1 << 12))
    });
    let [plain, arithmetic] = count_checked_proofs(codes, 150);
    assert!(plain >= 5 && arithmetic >= 5, "{plain} and {arithmetic} proofs");
}

#[test]
#[ignore = "takes minutes"]
fn every_proof_of_up_to_three_digits_holds_ten_times_further() {
    for before_point in ['0', '4', '8', 'c'] {
        let codes = (0..1 << 12).map(|digits| format!("{before_point}.{digits:03x}"));
        let [plain, arithmetic] = count_checked_proofs(codes, 2000);
        println!(
            "{before_point}.???: {plain} plain and {arithmetic} arithmetic periods are proved"
        );
        assert!(plain + arithmetic > 0);
    }
}

/// Its period was published as apparent, and fails at heap 1929.
#[test]
fn no_table_proves_the_false_period_of_0_f6() {
    let game: HeapGame = "0.f6".parse().unwrap();
    let values = from_the_rules(&game, Vec::new(), 2000);
    let apparent = Repeat { preperiod: 604, period: 43, saltus: 32 };
    assert_eq!(Repeat::find_with_saltus(&values[..1929], 500), Some(apparent));
    assert_eq!(values[1929], 326);

    let theorem = ArithmeticTheorem::of(&game).unwrap();
    for length in 0..=values.len() {
        assert_eq!(theorem.prove(&values[..length]), None, "{length} values");
    }
}

#[test]
fn a_hexadecimal_table_goes_on_from_any_of_its_starts() {
    let mut rng = Rng::with_seed(1);
    for _ in 0..40 {
        let game = format!("0.{:04x}", rng.u16(..)).parse().unwrap();
        let whole = from_the_rules(&game, Vec::new(), 300);
        assert_eq!(from_the_rules(&game, whole[..rng.usize(..300)].to_vec(), 300), whole, "{game}");
    }
}
