//! Tables as people and programs print them.

use super::{guess, report};
use assert_cmd::Command;
use itertools::Itertools;
use predicates::prelude::PredicateBooleanExt;
use predicates::str::contains;
use serde_json::{Value, json};
use sg_core::{Nimber, nim};
use sg_study::pattern::Table;
use sg_study::small;
use std::collections::BTreeMap;

/// The heaps and their values modulo 4, with each row written by `row`.
fn table(heaps: impl IntoIterator<Item = u64>, row: fn(u64, u64) -> String) -> String {
    heaps.into_iter().map(|heap| row(heap, heap % 4)).join("\n")
}

fn pair(heap: u64, value: u64) -> String {
    format!("{heap} {value}")
}

/// The rules and the extent, which do not depend on how a table is written.
fn substance(input: &str) -> Value {
    let report = report("-", input);
    let [values, losing] = ["values", "losing"].map(|rule| &report[rule]["rust"]);
    json!([values, losing, report["first_heap"], report["last_heap"]])
}

fn assert_reading(arguments: &str, input: &str, expected: &str) {
    let report = report(arguments, input);
    assert!(report["reading"].as_str().unwrap().contains(expected), "{report}\n{input}");
}

#[test]
fn values_read_the_same_however_they_are_printed() {
    let heaps = 0..40;
    let pairs = heaps.clone().map(|heap| (heap, heap % 4)).collect_vec();
    let values = pairs.iter().map(|pair| pair.1).collect_vec();
    let nimbers = values.iter().copied().map(Nimber).collect_vec();
    let map: BTreeMap<u64, Nimber> = heaps.clone().zip(nimbers.clone()).collect();
    for input in [
        format!("{pairs:?}"),
        format!("{pairs:#?}"),
        format!("{pairs:?}").replace('(', "{").replace(')', "}"),
        pairs.iter().map(|pair| format!("{pair:?}")).join(" "),
        format!("{nimbers:?}"),
        format!("{nimbers:#?}"),
        format!("{map:?}"),
        format!("{map:#?}"),
        json!(BTreeMap::from_iter(pairs.clone())).to_string(),
        format!("g = {values:?}"),
        format!("```text\n{pairs:?}\n```"),
        format!("value\n{}", values.iter().join("\n")),
        format!("n = {:?}\ng = {nimbers:?}", heaps.clone().collect_vec()),
        json!(Vec::from_iter(pairs.iter().map(|(n, g)| json!({"n": n, "g": g})))).to_string(),
        table(0..40, |n, g| json!({"heap": n, "value": g}).to_string()),
        format!("[{}]", table(0..40, |n, g| format!("Row {{ n: {n}, x: Some({g}) }},"))),
        format!(",n,g\n{}", table(0..40, |n, g| format!("{},{n},{g}.0", n + 7))),
        format!("    n  x\n{}", table(0..40, |n, g| format!("{n}  {n}  {g}"))),
        format!("\"Grundy value\";\"heap size\"\n{}", table(0..40, |n, g| format!("{g};{n}"))),
        format!("Grundy values\n{}", table(0..40, pair)),
        format!("N\tSG\n{}", table((0..40).rev(), |n, g| format!("{n}\t{g}\t"))),
        table(0..40, |n, g| format!("n={n} sg={g}")),
        table(0..40, |n, g| format!("Case #{n}: {g}")),
        table(0..40, |n, g| format!("{:.6e} {:.6e}", n as f64, g as f64)),
        format!("n: {}\ng: {}", heaps.clone().join(" "), values.iter().join(" ")),
        format!("40\n{}", table(0..40, pair)),
        format!("Grundy values up to 39\n\nn g(n)\n{}", table(0..40, pair)),
        format!("| n | g |\n|--:|---|\n{}", table(0..40, |n, g| format!("| {n} | {g} |"))),
        table(0..40, |heap, value| format!("{heap}: {value}")),
        table(0..40, |heap, value| format!("{heap}:{value}")).replace('\n', " "),
        table(0..40, |heap, value| format!("{heap}->*{value}")),
        table(0..40, |heap, value| format!("sg[{heap}] = {value}")),
        table(0..40, |heap, value| format!("{heap};{value};{}", Nimber(value).outcome())),
        format!("n x\n{}", table([0].into_iter().chain((0..40).map(|n| n * 7 % 40)), pair)),
    ] {
        assert_eq!(substance(&input), json!(["n % 4", "n % 4 == 0", 0, 39]), "{input}");
    }
}

#[test]
fn outcomes_read_the_same_however_they_are_printed() {
    let wins = (0..60).map(|heap| heap % 3 != 0).collect_vec();
    let spelled = |words: [&'static str; 2]| wins.iter().map(move |&won| words[usize::from(won)]);
    let numbered = |words, row: fn(usize, &str) -> String| {
        spelled(words).enumerate().map(|(heap, word)| row(heap, word)).join("\n")
    };
    let outcomes = (0..60).map(|heap| Nimber(heap % 3).outcome()).collect_vec();
    for input in [
        spelled(["P", "N"]).join(" "),
        spelled(["P", "N"]).join(""),
        spelled(["L", "W"]).join(""),
        spelled(["False", "True"]).join("\n"),
        format!("[{}]", spelled(["'P'", "'N'"]).join(", ")),
        format!("{wins:?}"),
        spelled(["second", "FIRST"]).join(" "),
        spelled(["Bob wins", "Alice wins"]).join("\n"),
        spelled(["NO", "Yes"]).join(", "),
        spelled(["F", "T"]).join(" "),
        spelled(["Aoki", "Takahashi"]).join("\n"),
        spelled(["后手", "先手"]).join("\n"),
        numbered(["P", "N"], |n, it| format!("{n}: {it}-position")),
        numbered(["loses", "wins"], |n, it| format!("{n}: first player {it}")),
        numbered(["wins", "loses"], |n, it| format!("{n}: Bob {it}")),
        format!("n,dp2_wins\n{}", numbered(["False", "True"], |n, it| format!("{n},{it}"))),
        format!("n,p2_wins\n{}", numbered(["1", "0"], |n, it| format!("{n},{it}"))),
        format!("n,player2_wins\n{}", numbered(["1", "0"], |n, it| format!("{n},{it}"))),
        format!("win\n{}", spelled(["L", "W"]).join("\n")),
        format!("lost = [{}]", spelled(["1", "0"]).join(", ")),
        format!("N,win\n{}", numbered(["no", "yes"], |n, it| format!("{n},{it}"))),
        format!("n,isLosing\n{}", numbered(["True", "False"], |n, it| format!("{n},{it}"))),
        format!("n second_wins\n{}", numbered(["1", "0"], |n, it| format!("{n} {it}"))),
        numbered(["true", "false"], |n, it| format!("lose[{n}] = {it}")),
        numbered(["Lose", "Win"], |n, it| format!("n = {n} -> {it}")),
        format!("{outcomes:?}"),
        format!("{:?}", outcomes.iter().enumerate().collect_vec()),
        format!("{}\n{}", (0..60).join(" "), outcomes.iter().join(" ")),
        spelled(["L", "W"]).enumerate().map(|(heap, word)| format!("{heap}\t{word}")).join("\n"),
    ] {
        assert_eq!(substance(&input), json!([null, "n % 3 == 0", 0, 59]), "{input}");
    }
}

#[test]
fn what_sg_values_writes_is_read() {
    for flag in ["--format=text", "--width=1", "--format=json", "--format=csv", "--format=bfile"] {
        let mut command = Command::new(env!("CARGO_BIN_EXE_cargo-sg"));
        let run = command.args(["values", "sub:2,3,4,5", "-n", "64", flag]).assert().success();
        let written = str::from_utf8(&run.get_output().stdout).unwrap();
        assert_eq!(substance(written), json!(["n % 7 / 2", "n % 7 < 2", 0, 64]), "{flag}");
        let run = command.arg("--misere").assert().success();
        let written = str::from_utf8(&run.get_output().stdout).unwrap();
        assert_eq!(substance(written)[3], 64, "{flag}");
    }
}

#[test]
fn what_the_library_prints_is_read() {
    let sequence = Table::of(13..=75_u64, |&n| Nimber(n % 4));
    let table = Table::of(13..=75, |&n| Nimber(n % 4)).feature("half", |n| n / 2);
    let folded = [1, 7, 100].map(|width| sequence.folded(width).to_string());
    for input in folded.into_iter().chain([sequence.to_string(), table.to_string()]) {
        assert_eq!(substance(&input), json!(["n % 4", "n % 4 == 0", 13, 75]), "{input}");
    }
    assert_eq!(
        substance(&sequence.outcomes().folded(10).to_string()),
        json!([null, "n % 4 == 0", 13, 75])
    );

    let strings = Table::of(small::strings(0..=3, "#."), |row| row.contains('#'));
    assert_reading("-", &strings.to_string(), "15 in all. A position is a list, with heaps 0 to 1");
}

#[test]
fn two_numbers_read_the_same_however_they_are_printed() {
    let cells = (0..=30).cartesian_product(1..=8).map(|(a, b)| (a, b, a % (b + 1))).collect_vec();
    let lines = |row: fn(&(u64, u64, u64)) -> String| cells.iter().map(row).join("\n");
    let grid = Table::of(small::pairs(0..=30, 1..=8), |&(a, b)| sg_core::bash::value(a, b))
        .grid()
        .to_string();
    let map: BTreeMap<_, _> = cells.iter().map(|&(a, b, value)| ((a, b), value)).collect();
    let by_columns = cells.iter().sorted_by_key(|cell| cell.1);
    for input in [
        lines(|(a, b, value)| format!("{a} {b} : {value}")),
        lines(|(a, b, value)| format!("{a} {b} {value}")),
        lines(|(a, b, value)| format!("dp[{a}][{b}] = {value}")),
        format!("value,a,b\n{}", by_columns.map(|(a, b, it)| format!("{it},{a},{b}")).join("\n")),
        lines(|(a, b, value)| format!("a={a}, b={b}: {value}")),
        format!("{cells:?}"),
        format!("{map:?}"),
        format!("{:?}", Vec::from_iter(&map)),
        grid.replace(r"a\b", ""),
        grid,
    ] {
        let report = report("-", input.as_str());
        assert_eq!(report["values"]["description"], "a mod (b + 1)", "{input}");
    }
}

#[test]
fn a_grid_without_labels_needs_brackets_or_a_flag() {
    let grid = |first: u64| (0..20).map(|a| (first..12).map(|b| a ^ b).collect_vec()).collect_vec();
    let lines = |first| grid(first).iter().map(|row| row.iter().join(" ")).collect_vec();
    let refusal = guess("-", lines(0).join("\n")).assert().code(1);
    refusal.stderr(contains("--layout grid")).stderr(contains("--layout sequence"));
    for (arguments, input) in [
        ("-", format!("{:?}", grid(0))),
        ("-", format!("dp = {:#?}", grid(0))),
        ("-", format!("[[{}]]", lines(0).join("]\n ["))),
        ("- --layout grid", lines(0).join("\n")),
        ("- --layout grid --first 1", lines(1)[1..].join("\n")),
        ("- --layout grid --first 0,3", lines(3).join("\n")),
        ("- --layout grid", (0..).zip(lines(0)).map(|(a, it)| format!("{a}: {it}")).join("\n")),
    ] {
        assert_eq!(report(arguments, &*input)["values"]["rust"], "a ^ b", "{input}");
    }
}

#[test]
fn a_refusal_names_the_flag_that_reads_the_table() {
    let values = (0..40).map(|heap| heap % 4).join(" ");
    let truths = (0..40).map(|heap| heap % 4 == 0).join(" ");
    for (input, flag) in [
        (table((0..40).filter(|&heap| heap != 9), pair), "--columns 1,2"),
        (table((0..40).rev(), pair), "--columns 1,2"),
        (table(0..40, |n, g| format!("({n}, {}, {g})", n / 2)), "--columns 1,3"),
        (format!("score,n,sg\n{}", table(0..40, |n, g| format!("7,{n},{g}"))), "--columns 2,3"),
        (format!("{}\n{values}", (0..40).join(" ")), "--layout two-rows"),
        (format!("Losing positions:\n{}", (0..60).step_by(4).join(" ")), "--layout lost"),
        (
            format!("n,sg_is_zero\n{}", table(0..40, |n, g| format!("{n},{}", g == 0))),
            "--meaning loses",
        ),
        (format!("SG values for n = 1 to 39:\n{}", &values[2..]), "--first 1"),
        (format!("Which heaps are lost\n{truths}"), "--meaning loses"),
    ] {
        guess("-", &*input).assert().code(1).stderr(contains(flag));
        let report = report(&format!("- {flag}"), &*input);
        assert_eq!(report["losing"]["rust"], "n % 4 == 0", "{input}");
    }
}

#[test]
fn a_zero_is_lost_only_where_something_says_so() {
    let bare = table(0..40, pair);
    guess("-", &*bare).assert().stdout(contains("Zero at: ")).stdout(contains("Losing").not());
    for (arguments, input) in [
        ("- --meaning grundy", bare.clone()),
        ("-", format!("n sg\n{bare}")),
        ("-", table(0..40, |n, g| format!("{n} {:?}", Nimber(g)))),
        ("-", table(0..40, |n, g| format!("{n} {g} {}", g != 0))),
        ("-", Table::of(0..40_u64, |&n| Nimber(n % 2)).folded(10).to_string()),
    ] {
        guess(arguments, input).assert().stdout(contains("Losing: "));
    }
    let players = format!("n winner\n{}", table(0..40, |n, g| pair(n, 1 + g / 3)));
    guess("-", &*players).assert().success().stdout(contains("Losing").not());
    let report = report("-", players);
    assert!(report["losing"].is_null() && report["values"].is_object(), "{report}");
}

#[test]
fn a_draw_is_a_third_outcome() {
    for words in [["lose", "win", "draw"], ["Bob", "Alice", "Tie"], ["P", "N", "D"]] {
        let report = report("-", (0..60).map(|n| format!("{n} {}", words[n % 3])).join("\n"));
        let rules = ["values", "losing", "drawn"].map(|rule| &report[rule]["rust"]);
        assert_eq!(json!(rules), json!([null, "n % 3 == 0", "n % 3 == 2"]));
    }
}

#[test]
fn unequal_lines_many_numbers_or_a_flag_make_lists() {
    let nim = |lengths: &[usize]| {
        Table::of(small::lists(lengths.to_vec(), 1..=3), |heaps| nim::value(heaps)).to_string()
    };
    let debugged = small::lists(0..=2, 1..=3).map(|it| (it.clone(), nim::value(&it))).collect_vec();
    for (arguments, input, expected) in [
        ("-", nim(&[0, 1, 2]), "13 in all. A position is a list"),
        ("-", format!("{debugged:?}"), "13 in all. A position is a list"),
        ("- --list", nim(&[0, 1, 2]).replace(':', ""), "13 in all. A position is a list"),
        ("- -n 2", nim(&[1, 2]), "6 in all. A position is a list"),
        ("-", nim(&[0]), "1 in all. A position is a list"),
        ("- --list --effort 2", nim(&[1]), "3 in all. A position is a list"),
        ("-", nim(&[3]), "27 in all. A position is (a, b, c)"),
        ("-", nim(&[4]).replace(':', ""), "81 in all. A position is (a, b, c, d)"),
        ("-", nim(&[5]), "243 in all. A position is a list"),
        ("-", "1 N\n1 1 P\n1 2 N".to_owned(), "3 in all. A position is a list"),
    ] {
        assert_reading(arguments, &input, expected);
    }
}

#[test]
fn a_negative_entry_makes_scores() {
    assert_reading("-", "0 1 −2", "A list of scores");
    assert_reading("-", "1 2 : 5\n: -5", "A table of scores");
    assert_reading("-", "1 2 : 5\n: 0", "A table of numbers");
    guess("-", (0..60).map(|n| n % 3 - 1).join(" ")).assert().stdout(contains("Losing").not());
}

#[test]
fn what_is_ambiguous_is_refused_by_cause() {
    let values = (0..40).map(|heap| heap % 4).collect_vec();
    let lists = Table::of(small::multisets(1..=3, 1..=4), |heaps| nim::value(heaps)).to_string();
    let matrix = (0..5).map(|a| (0..6).map(|b| a * b % 3).join(" ")).join("\n");
    for (input, cause) in [
        (table(0..40, |n, g| format!("{n},{g},{}", g.min(1))), "--columns 1,2,3"),
        (table(3..40, |n, g| format!("{g} {n}")), "can be read in several ways"),
        (table(0..40, |_, g| format!("{g} 1")), "can be read in several ways"),
        ("PNP\nNNN\nPNP".into(), "--layout grid"),
        ("0101\n1111\n0101".into(), "line 1: \"0101\" may be a number or a string"),
        ("heap,sg\n5,\n6,\n7,".into(), "line 2: a cell is empty"),
        ("heap,sg\n5,\n6,1\n7,2".into(), "line 2: a cell is empty"),
        ("x\ty\twho\n1\t1\tP\n1\t\tN\n2\t2\tP".into(), "line 3: expected 3 columns"),
        ("heap,sg\n,0\n6,1\n7,2".into(), "line 2: a cell is empty"),
        ("n,lost\nabout 0,1\n1,0\n2,0".into(), "line 3: its words are not those of line 2"),
        ("0\t1\t\t3".into(), "line 1: a cell is empty"),
        ("999 : 1\n1,100 : 0".into(), "line 2: a comma may mark thousands"),
        ("0 1 1e+06".into(), "\"1e+06\" is not a whole number"),
        ("g: 0 1 2\n3 0 1".into(), "line 1: \"g:\" is not a whole number"),
        ("1 5 Stan\n2 6 Stan".into(), "line 1: \"Stan\" is not a whole number"),
        ("0 is lost\n1 is not lost".into(), "line 2: its words are not those of line 1"),
        ("Losing positions: [(0, 0), (1, 2), (3, 5), (4, 7)]".into(), "positions without entries"),
        ("Winning positions:\n1 2 3 5 6 7 9".into(), "positions without entries"),
        ("n,loser\n0,Alice\n1,Bob".into(), "--meaning wins"),
        (format!("40\n{}", values.iter().join(" ")), "line 1: 40 may be a count"),
        (format!("# n\n39\n{}", values.iter().join("\n")), "line 2: 39 may be a count"),
        (format!("5 6\n{matrix}"), "line 2: the rows can be read in several ways"),
        (lists.replace(':', ""), "--list"),
        ("1 2 : P\n3 : N\n1 2 : N".into(), "line 3: the position [1, 2] came before"),
        ("0: 0\n1: 1\n1: 2".into(), "line 3: the position [1] came before"),
        ("0 : 0\n1 1".into(), "line 2: expected a position, a colon and one entry"),
        ("0 : 0 1 2\n3 : 0 1 2".into(), "line 1: expected a position, a colon and one entry"),
        ("0 1 2\n3 : 0".into(), "line 2: the rows can be read"),
        ("10 : N\n011 : P".into(), "line 2: \"011\" may be a number or a string"),
        ("ab : N\nba : P\nbb : P".into(), "write a string or a board as numbers"),
        (r#"{"last_heap": 9, "values": [0, 1,"#.into(), "not JSON as `sg values` writes it"),
        ("NaN\n1\n2".into(), "line 1: \"NaN\" is not a whole number"),
        ("a\\b | 1 2\n1 | 0 1\n2 | 1".into(), "line 3: expected a row of 2 entries"),
    ] {
        guess("-", input).assert().code(1).stdout("").stderr(contains(cause));
    }
}

#[test]
#[ignore = "slow"]
fn only_a_run_of_heaps_may_pass_the_limit() {
    let run = "0 1 ".repeat(1 << 19);
    assert_eq!(report("-", format!("{run}0"))["values"]["rust"], "n % 2");
    let gaps = (0..=1 << 20).map(|n| format!("{} : 0\n", 2 * n)).join("");
    guess("-", gaps).assert().code(1).stderr(contains("at most 2^20 positions"));
}
