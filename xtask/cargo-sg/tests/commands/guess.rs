mod expressions;
mod files;
mod program;
mod proofs;
mod tables;

use assert_cmd::Command;
use itertools::Itertools;
use predicates::str::contains;
use serde_json::{Value, json};

fn guess(arguments: &str, input: impl Into<Vec<u8>>) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_cargo-sg"));
    command.arg("guess").args(arguments.split(' ')).write_stdin(input);
    command
}

fn report(arguments: &str, input: impl Into<Vec<u8>>) -> Value {
    let run = guess(&format!("{arguments} --format json"), input).assert().success();
    serde_json::from_slice(&run.stderr("").get_output().stdout).unwrap()
}

#[test]
fn a_proved_rule_comes_as_text_and_as_json() {
    guess("sub:2..5 -n 100", "").assert().success().stdout(
        "sub:2..5, heaps 0 to 100.\n\n\
         Values: floor((n mod 7) / 2)\n\nfn value(n: u64) -> u64 {\n    n % 7 / 2\n}\n\n\
         Losing: n mod 7 < 2\n\nfn is_lost(n: u64) -> bool {\n    n % 7 < 2\n}\n\n\
         Proved for every n, and checked on n = 0 to 100.\n",
    );
    let rule = |description, rust, code| json!({"description": description, "proved": true, "rust": rust, "code": code, "checked_to": 50});
    let expected = json!({
        "game": "nim", "input": null, "first_heap": 0, "last_heap": 50,
        "values": rule("n", "n", "def value(n):\n    return n\n"),
        "losing": rule("n = 0", "n == 0", "def is_lost(n):\n    return n == 0\n"),
    });
    assert_eq!(report("nim -n 50 --lang python", ""), expected);
}

#[test]
fn only_a_theorem_proves() {
    // Guy and Smith's theorem needs Kayles up to heap 167.
    let proved = |arguments| report(arguments, "")["values"]["proved"].clone();
    assert_eq!([proved("kayles -n 166"), proved("kayles -n 167")], [false, true]);
    assert_eq!(report("-", (0..100).join(" "))["values"]["proved"], false);
}

#[test]
fn grundys_game_has_a_finite_list() {
    let report = report("grundy -n 10000", "");
    assert_eq!((&report["values"], &report["losing"]["proved"]), (&Value::Null, &json!(false)));
    let mut table = sg_core::grundys_game::Table::new();
    let lost = (0..2000).filter(|&heap| !table.value(heap).wins()).join(", ");
    assert_eq!(report["losing"]["description"], format!("n is one of {lost}"));
}

#[test]
fn no_rule_is_an_answer() {
    // The heaps up to 24 have period 5.
    for last_heap in (0..40).chain([64, 100, 333, 1000, 4095, 4096, 10_000, 50_000]) {
        let report = report(&format!("sub:squares -n {last_heap}"), "");
        assert!(report["values"].is_null() && report["losing"].is_null(), "{report}");
    }
    guess("dawsons-kayles -n 60", "")
        .assert()
        .success()
        .stdout(contains("Values: no rule found"))
        .stdout(contains("The losing positions begin 0, 1, 5, 9, 15,"))
        .stdout(contains("A period of 34 may start at n = 53. Try a table up to n = 261."));
}

#[test]
fn a_list_reads_the_same_however_it_is_written() {
    let values = (0..40).map(|n| n % 4).collect_vec();
    let clean = report("-", values.iter().join(" "));
    assert_eq!([&clean["input"], &clean["values"]["rust"]], ["list", "n % 4"]);
    let utf_16 = format!("\u{FEFF}{}", values.iter().join("\r\n"));
    for input in [
        format!("{values:?}").into_bytes(),
        format!("\u{FEFF}# g(n)\r\n{},\r\n\r\n", values.iter().join(",\r\n")).into_bytes(),
        format!("{}, ...", values.iter().join(",\u{A0}")).into_bytes(),
        format!("#Made!\r{}", values.iter().join("\r")).into_bytes(),
        format!("array([{}])", values.chunks(9).map(|it| it.iter().join(". ")).join(".\n ")).into(),
        utf_16.encode_utf16().flat_map(u16::to_le_bytes).collect(),
    ] {
        assert_eq!(report("-", input), clean);
    }
}

#[test]
fn a_wrapped_list_is_read_only_with_its_flag() {
    let lists: [Vec<u64>; 3] =
        [(0..60).collect(), (0..=60).rev().collect(), (0..60).map(|n| n % 11).collect()];
    for values in lists {
        let clean = report("-", values.iter().join(" "));
        for width in [2, 3, 7, 30] {
            let lines = values.chunks(width).map(|row| row.iter().join(" ")).join("\n");
            guess("-", &*lines).assert().code(1).stderr(contains("--layout sequence"));
            assert_eq!(report("- --layout sequence", &*lines), clean, "{lines}");
        }
    }
}

#[test]
fn values_may_start_at_any_heap() {
    let lines = (1..=64_u64).map(|n| format!("{n} {}", 1 << n.trailing_zeros())).join("\n");
    let b_file = format!("# A ruler\n\n{lines}\n65 99999999999999999999999\n");
    guess("- -n 64", b_file)
        .assert()
        .success()
        .stdout(contains("A b-file"))
        .stdout(contains("Values: the lowest set bit of n\n"));
    let report = report("- --first 5 -n 30", (5..50).join(" "));
    assert_eq!([&report["first_heap"], &report["last_heap"]], [5, 30]);
    assert_eq!(report["values"]["rust"], "n");
}

#[test]
fn bad_input_is_named() {
    let too_large = "0 ".repeat((1 << 24) + 1);
    for (arguments, input, message) in [
        ("-", "# nothing\n", "has no numbers"),
        ("-", "0\n1\nP", "line 3: \"P\" is not spelled as the entries before"),
        ("-", "0 1.5 2", "line 1: \"1.5\" is not a whole number"),
        ("-", "0,1,,3", "line 1: a cell is empty"),
        ("-", "0\n#N/A\n2", "line 2: \"#N/A\" is not a whole number"),
        ("-", "18446744073709551616", "is 2^64 or more"),
        ("-", "0 0\n1 1\n2 0\n3 1 1\n", "line 4: expected 2 columns"),
        ("-", "-1 0\n0 1\n1 0\n", "line 1: \"-1\" stands in a position"),
        ("- --first 0", "1 0\n2 1\n3 0\n", "leave out --first"),
        ("- -n 2", "5 0\n6 1\n7 0\n", "every position is past -n"),
        ("- --first 18446744073709551615", "1 2", "past heap 2^64 - 1"),
        ("-", &too_large, "larger than 32.0 MiB"),
        ("nim --first 1", "", "a game starts at heap 0"),
        ("nim --list", "", "are for a table on standard input"),
        ("nim --effort 2", "", "are for a table on standard input"),
        ("- --effort 0", "0 1", "invalid value '0' for '--effort"),
        ("nim -n 1e9", "", "lower -n"),
        ("chess", "", "a game is an octal code"),
    ] {
        guess(arguments, input).assert().failure().stdout("").stderr(contains(message));
    }
}
