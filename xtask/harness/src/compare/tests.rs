use super::{Comparison, Tolerance, Unit};
use crate::capture::Capture;
use fastrand::Rng;
use itertools::Itertools;

const STRICT: Comparison =
    Comparison { unit: Unit::Lines, ignore_case: false, tolerance: Tolerance::AsText };

fn objection(comparison: Comparison, output: &str, answer: &str) -> Option<String> {
    comparison.objection(&Capture::of(output).unwrap(), &Capture::of(answer).unwrap()).unwrap()
}

#[test]
fn only_invisible_differences_are_ignored() {
    for answer in
        ["1 2\n3", "1 2 \r\n3\t\r\n\r\n", "1 2\r3\r", "1 2\r\r\n3\r\r\n", "1\u{A0}2\n3\n\x1A"]
    {
        assert_eq!(objection(STRICT, "1 2\n3\n", answer), None, "{answer:?}");
    }
    for answer in [
        "1  2\n3\n",
        " 1 2\n3\n",
        "1 2 3\n",
        "1 2\n\n3\n",
        "1 2\r\r3\r",
        "1 2\n",
        "1 2\n3\n4\n",
        "",
    ] {
        assert!(objection(STRICT, "1 2\n3\n", answer).is_some(), "{answer:?}");
    }
    assert!(objection(STRICT, "1\u{A0}2\n", "1 2\n").is_some());
    assert_eq!(objection(STRICT, "1\u{A0}2\n", "1\u{A0}2\n"), None);
}

#[test]
fn the_diff_shows_the_first_difference_of_a_long_output() {
    let text = |odd| format!("{}{}{odd}\n", "same\n".repeat(20_000), "石".repeat(30_000));
    let tail = "石".repeat(60);
    let expected = format!(
        "line 20001, column 30001 differs (- expected, + printed):\n ...\n ...\n-...{tail}L\n+...{tail}W\n"
    );
    assert_eq!(objection(STRICT, &text('W'), &text('L')), Some(expected));
}

#[test]
fn a_missing_line_is_shown_as_one() {
    let expected = "line 2, column 1 differs (- expected, + printed):\n 1\n-2\n";
    assert_eq!(objection(STRICT, "1", "1\n2").as_deref(), Some(expected));
}

#[test]
fn the_ends_of_blocks_change_nothing() {
    let mut rng = Rng::with_seed(0);
    for line_end in ["\n", "\r\n", "\r", " \t\r\n"] {
        let lines = (0..60_000).map(|_| ["", "1", " 2", "3 石"][rng.usize(..4)]).collect_vec();
        let answer = lines.join(line_end).replace(' ', "\u{3000}");
        assert_eq!(objection(STRICT, &lines.join("\n"), &answer), None, "{line_end:?}");

        let (mut wrong, line) = (lines.clone(), rng.usize(50_000..60_000));
        wrong[line] = "x";
        let diff = objection(STRICT, &wrong.join("\n"), &answer).unwrap();
        assert!(diff.starts_with(&format!("line {}, column 1 ", line + 1)), "{diff}");
    }
}

#[test]
fn case_is_ignored_only_on_request() {
    let lenient = Comparison { ignore_case: true, ..STRICT };
    assert!(objection(STRICT, "Yes\n", "YES\n").is_some());
    assert_eq!(objection(lenient, "Yes\nno\n", "YES\r\nNO"), None);
    assert!(
        objection(lenient, "Yes\nyes\n", "YES\nNO\n").unwrap().starts_with("line 2, column 1 ")
    );
}

#[test]
fn a_decimal_may_have_an_absolute_or_a_relative_error() {
    let lenient = Comparison { tolerance: Tolerance::either(1e-6), ..STRICT };
    for (output, answer) in [
        ("Case 1: 0.3333333 2\n", "Case 1: 0.333333333333 2.0"),
        ("0.500001", "0.5"),
        ("-0.0000001", "0"),
        ("1000000500.0", "1e9"),
    ] {
        assert_eq!(objection(lenient, output, answer), None, "{output}");
    }
    for (output, answer) in [
        ("0.500002", "0.5"),
        ("1000000008", "1000000007"),
        ("NaN", "0.5"),
        ("1.0", "1e999"),
        ("0.5 0.5", "0.5\n0.5"),
        ("0.5", "0.5 0.5"),
        ("case 0.5", "Case 0.5"),
    ] {
        assert!(objection(lenient, output, answer).is_some(), "{output}");
    }
}

#[test]
fn tokens_are_the_same_exactly_when_the_words_are() {
    let tokens = Comparison { unit: Unit::Tokens, ..STRICT };
    let mut rng = Rng::with_seed(0);
    let mut text =
        || (0..rng.usize(..5)).map(|_| ["1", " ", "\n", "\r\n", "\t"][rng.usize(..5)]).join("");
    for _ in 0..1000 {
        let (output, answer) = (text(), text());
        let are_alike = output.split_whitespace().eq(answer.split_whitespace());
        assert_eq!(
            objection(tokens, &output, &answer).is_none(),
            are_alike,
            "{output:?} {answer:?}"
        );
    }
    let long = "7".repeat(super::PIECE_BYTES as usize);
    assert!(objection(tokens, &format!("{long} 7"), &format!("{long}7")).is_some());
    let diff =
        objection(tokens, &format!("{}2\n", "1\n".repeat(20)), &format!("{}3", "1 ".repeat(20)));
    assert!(diff.is_some_and(|it| it.starts_with("line 1, column 41 ") && it.ends_with("+2\n")));
}

#[test]
fn a_hint_names_only_the_flags_that_are_needed() {
    let exact = Comparison { unit: Unit::Bytes, ..STRICT };
    let rounding = Comparison { tolerance: Tolerance::either(1e-6), ..STRICT };
    for (comparison, output, answer, flags) in [
        (STRICT, "1\n2", "1 2", "--compare tokens"),
        (exact, "1 2 \n", "1 2\n", "--compare lines"),
        (STRICT, "alice", "Alice", "--ignore-case"),
        (STRICT, "0.50", "0.5", "--tolerance 1e-9"),
        (rounding, "0.33334", "0.33333", "--tolerance 1e-4"),
        (rounding, "A\n0.3333334", "a 0.3333333", "--compare tokens --ignore-case"),
        (STRICT, "0.6", "0.5", ""),
        (STRICT, "1000001", "1000000", ""),
        (STRICT, "12", "1 2", ""),
    ] {
        assert!(objection(comparison, output, answer).is_some(), "{output}");
        let hint = comparison.hint(&Capture::of(output).unwrap(), &Capture::of(answer).unwrap());
        assert_eq!(hint.unwrap().rsplit("pass ").next(), Some(flags), "{output}");
    }
}
