//! `sg move` as a user meets it. The engine's own tests compare its advice with a brute force.

use assert_cmd::Command;
use predicates::str::contains;
use serde_json::{Value, json};

fn advise(arguments: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_cargo-sg"));
    command.arg("move").args(arguments.split(' '));
    command
}

fn json_of(arguments: &str) -> Value {
    let finished = advise(&format!("{arguments} --format json")).assert().success().stderr("");
    serde_json::from_slice(&finished.get_output().stdout).unwrap()
}

#[test]
fn each_distinct_move_is_listed_once() {
    // Kayles starts 0 1 2 3 1, so any heap of 1, 1, 1 may go, and a heap of 4 must become 1 + 1.
    let taken_whole = [0, 1, 2].map(|heap| json!({"heap": heap, "leaves": []}));
    let advice = json!({
        "game": "0.77", "winner": "first", "score": null, "values": [1, 1, 1], "xor": 1,
        "moves": taken_whole, "truncated": false
    });
    assert_eq!(json_of("kayles 1 1 1"), advice);
    assert_eq!(json_of("kayles 0 4")["moves"], json!([{"heap": 1, "leaves": [1, 1]}]));
    let lost = json!({
        "game": "nim", "winner": "second", "score": null, "values": [1000, 1000], "xor": 0,
        "moves": [], "truncated": false
    });
    assert_eq!(json_of("nim 1_000 1e3"), lost);
}

#[test]
fn the_text_says_who_wins_and_how() {
    advise("nim 3 3 1").assert().success().stdout(
        "The first player wins, with 3 winning moves.\n\
         The Grundy values are 3, 3 and 1, and their XOR is 1.\n\n\
         | heap | size | takes | leaves  |\n\
         |------|------|-------|---------|\n\
         | 0    | 3    | 1     | 2       |\n\
         | 1    | 3    | 1     | 2       |\n\
         | 2    | 1    | 1     | nothing |\n",
    );
    advise("kayles 0").assert().success().stdout(contains("The second player wins"));
    advise("grundy 2 1 --misere").assert().success().stdout(contains("wins: there is no move"));
}

#[test]
fn huge_heaps_follow_the_published_period() {
    // Kayles from heap 72 on (OEIS A002186), and the heaps below that which differ.
    let value = |heap: u64| match heap {
        0 => 0,
        3 | 6 | 18 | 39 => 3,
        9 | 21 | 57 => 4,
        11 | 22 | 34 | 70 => 6,
        15 => 7,
        28 => 5,
        _ => [4, 1, 2, 8, 1, 4, 7, 2, 1, 8, 2, 7][(heap % 12) as usize],
    };
    for heap in (0..12).map(|offset| 10_u64.pow(18) + offset) {
        for other in [0, 28] {
            let splits = |rest: u64| (0..400).map(move |smaller| [smaller, rest - smaller]);
            let winning: Vec<_> = (splits(heap - 1).chain(splits(heap - 2)))
                .filter(|&[a, b]| value(a) ^ value(b) == value(other))
                .collect();
            // A move past every exception comes again each 12 pins.
            let endless = winning.iter().position(|&[smaller, _]| smaller > 70);
            let advice = json_of(&format!("kayles {heap} {other} --max-moves 200"));
            assert_eq!(advice["values"], json!([value(heap), value(other)]));
            assert_eq!(advice["truncated"], endless.is_some(), "{heap} {other}");

            let expected = winning.iter().take(endless.map_or(winning.len(), |first| first + 1));
            let expected: Vec<_> = expected
                .map(
                    |parts| json!({"heap": 0, "leaves": parts.strip_prefix(&[0]).unwrap_or(parts)}),
                )
                .collect();
            let listed =
                advice["moves"].as_array().unwrap().iter().filter(|play| play["heap"] == 0);
            let compared = if endless.is_some() { expected.len() } else { usize::MAX };
            assert!(listed.take(compared).eq(&expected), "{heap} {other}");
        }
    }
}

#[test]
fn closed_forms_reach_every_heap() {
    let leaves = |arguments| json_of(arguments)["moves"][0]["leaves"].clone();
    assert_eq!(leaves("nim 18446744073709551615 7"), json!([7]));
    assert_eq!(leaves("nim 2^63 1 --misere"), json!([]));
    assert_eq!(leaves("lasker 1e18"), json!([5 * 10_u64.pow(17), 5 * 10_u64.pow(17)]));
    // Taking 1 to 3 in misère play loses exactly at 1 mod 4.
    assert_eq!(leaves("sub:1..3 1e18 --misere"), json!([999_999_999_999_999_997_u64]));
}

#[test]
fn a_long_list_says_where_it_stops() {
    let advice = json_of("kayles 1e18");
    assert_eq!(advice["moves"].as_array().unwrap().len(), 1000);
    assert_eq!(advice["truncated"], true);
    assert_eq!(json_of("nim 1 1 1 --max-moves 3")["truncated"], false);
    advise("nim 1 1 1 --max-moves 2")
        .assert()
        .success()
        .stdout(contains("stops at its limit of 2"));
}

#[test]
fn misere_search_admits_forty_pins_and_long_heaps_that_never_split() {
    // Lone pins can only be taken one at a time, as can the stones of 0.2, down to the last.
    let winner = |arguments: &str| json_of(&format!("{arguments} --misere"))["winner"].clone();
    assert_eq!(winner(&format!("kayles{}", " 1".repeat(50))), "first");
    assert_eq!(winner(&format!("kayles{}", " 1".repeat(49))), "second");
    assert_eq!([winner("0.2 100 100"), winner("0.2 100 101")], ["first", "second"]);

    let advice = json_of("kayles 40 --misere");
    let leaves = advice["moves"][0]["leaves"].as_array().unwrap();
    assert_eq!(winner(&format!("kayles {}", itertools::join(leaves, " "))), "second");
}

#[test]
fn limits_and_bad_arguments_are_named() {
    for (arguments, message) in [
        ("0.07 25 26 --misere --max-order 9", "limit of 50 stones"),
        ("lasker 41 --misere --max-order 9", "limit of 40 stones"),
        ("0.3122 1000 1000 --misere --max-order 9", "at most 1000000"),
        ("grundy 1e18", "limit of 1048576"),
        ("kayles 1e18 -n 100", "limit of 100, and no period is proved"),
        ("kayles 3 -4", "expected a whole number"),
        ("kayles 2^64", "below 2^64"),
        ("kayles 3 --max-moves 0", "--max-moves"),
        ("kayles", "<HEAP>"),
    ] {
        advise(arguments).assert().failure().stdout("").stderr(contains(message));
    }
}

#[test]
fn a_dense_game_gives_up_sooner_than_a_sparse_one() {
    advise("0.007 1e18").assert().failure().stderr(contains("limit of 100000,"));
    // This period needs half a million heaps to prove.
    assert_eq!(json_of("0.16 1e18 1e18")["winner"], "second");
}

#[test]
fn long_ranges_of_amounts_reach_any_heap() {
    let leaves = |arguments| json_of(arguments)["moves"][0]["leaves"][0].as_u64().unwrap();
    // 10^18 is 10^6 mod 10^6 + 1, and the multiples of that are lost.
    assert_eq!(leaves("sub:1..1000000 1e18"), 10_u64.pow(18) - 1_000_000);
    // An amount that is no multiple of the period leaves the same heaps lost.
    assert_eq!(leaves("sub:1..1000000,1500000 1e18"), 10_u64.pow(18) - 1_000_000);
}
