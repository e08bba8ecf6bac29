use crate::rows;
use itertools::Itertools;
use sg_study::engine::Engine;

fn engine(game: &str) -> Engine {
    Engine::new(&game.parse().unwrap())
}

/// The columns `preperiod`, `period` and `saltus` of a proof.
fn proved(engine: &mut Engine, last_heap: usize) -> Option<Vec<String>> {
    let proved = engine.arithmetic_period(last_heap).unwrap()?;
    Some(columns(proved.preperiod(), proved.period(), proved.saltus()))
}

fn columns(preperiod: usize, period: usize, saltus: u64) -> Vec<String> {
    vec![preperiod.to_string(), period.to_string(), saltus.to_string()]
}

#[test]
#[ignore = "needs the published tables"]
fn hexadecimal_periods() {
    for row in rows("hexadecimal_periods.tsv") {
        let (code, published, note) = (&row[0], &row[1..4], &row[4]);
        let mut engine = engine(code);
        let proved = proved(&mut engine, 1900);
        if note.starts_with("proved") {
            assert_eq!(proved.as_deref(), Some(published), "{code}");
            continue;
        }
        assert_eq!(proved, None, "{code}");
        let guess = engine.arithmetic_guess().map(|it| columns(it.preperiod, it.period, it.saltus));
        if note.starts_with("except") {
            // Some heaps of each cycle do not rise, so the whole has no arithmetic period.
            assert_eq!(guess, None, "{code}");
        } else {
            let stated = usize::from(published[0] == "-");
            assert_eq!(guess.unwrap()[stated..], published[stated..], "{code}");
        }
    }
}

#[test]
#[ignore = "needs the published tables"]
fn all_but_periods() {
    for row in rows("all_but_subtraction.tsv") {
        let proved = proved(&mut engine(&format!("allbut:{}", row[0])), 1 << 20);
        assert_eq!(proved.as_deref(), Some(&row[1..]), "{}", row[0]);
    }
}

#[test]
#[ignore = "needs the published tables"]
fn first_values_from_cgsuite() {
    for row in rows("cgsuite_heaps.tsv") {
        let game = match row[0].as_str() {
            "0.[3]" => "nim",
            "4!.0" => "grundy",
            "0.3003330[3]" => "allbut:2,3,7",
            code => code,
        };
        assert_eq!(engine(game).values(20).unwrap().skip(1).join(","), row[1], "{game}");
    }
}
