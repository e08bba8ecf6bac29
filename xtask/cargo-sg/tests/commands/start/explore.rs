use super::Scratch;
use predicates::str::contains;

#[test]
fn the_program_gets_its_input_and_arguments_and_checks_only_overflow() {
    let scratch = Scratch::new();
    scratch.cargo_sg(&["new", "echo"]).assert().success();
    scratch.write("problems/echo/src/main.rs", "a solution that does not compile");
    scratch.write(
        "problems/echo/examples/explore-echo.rs",
        r#"fn main() {
            let number: u8 = std::io::read_to_string(std::io::stdin()).unwrap().parse().unwrap();
            let arguments: Vec<String> = std::env::args().skip(1).collect();
            println!("{} {arguments:?} {}", 2 * number, cfg!(debug_assertions));
        }"#,
    );
    let mut explore = scratch.cargo_sg(&["explore", "echo", "-n", "a b", "--help"]);
    let run = explore.write_stdin("4").assert().success();
    run.stdout("8 [\"-n\", \"a b\", \"--help\"] false\n");

    let overflow = explore.write_stdin("200").assert().code(1).stdout("");
    overflow.stderr(contains("with overflow")).stderr(contains("explore-echo ended with"));

    // The last build must not stand in for this one.
    scratch.write("problems/echo/examples/explore-echo.rs", "fn main() { let () = 1; }");
    explore.assert().code(1).stdout("").stderr(contains("explore-echo does not compile"));
}

#[test]
fn splitting_rules_serve_the_exploring_and_the_brute_force() {
    let scratch = Scratch::new();
    scratch.cargo_sg(&["new", "split"]).assert().success();
    let explore = || scratch.cargo_sg(&["explore", "split"]).assert();
    explore().code(1).stderr(contains("write the rules"));

    // A move splits a heap in two, so a heap of n lasts n - 1 moves.
    scratch.write(
        "problems/split/src/rules.rs",
        "pub fn moves(&n: &u64) -> Vec<[u64; 2]> { (1..n).map(|a| [a, n - a]).collect() }",
    );
    let edit = |file, from, to| scratch.write(file, &scratch.read(file).replace(from, to));
    edit("problems/split/examples/explore-split.rs", "::rules(", "::splitting_rules(");
    explore().success().stdout(contains(" 0 |  *0  *0   1  *0   1  *0   1"));

    let judge = "problems/split/tests/judge.rs";
    scratch.fill_in(judge);
    edit(judge, "new(rules::moves)", "new(sg_harness::splitting_sum_of(rules::moves))");
    edit(judge, "wins(heap)", "wins(vec![heap, 3])");
    edit(judge, "..=3 * size", "1..=size");
    let solution = "problems/split/src/main.rs";
    scratch.fill_in(solution);
    let test = || scratch.cargo("test -p xtask -p split --test judge").assert();
    test().failure().stdout(contains("0 passed; 1 failed"));
    edit(solution, "heap % 3 == 0", "heap % 2 == 1");
    test().success().stdout(contains("1 passed; 0 failed; 0 ignored"));

    scratch.cargo("run -q -p split").write_stdin("4").assert().success().stdout("first\n");
    scratch.cargo_sg(&["bundle", "split"]).assert().success().stdout(contains("heap % 2 == 1"));
    scratch.cargo_sg(&["list"]).assert().success().stdout(contains("split"));
}

#[test]
fn a_scratch_pad_is_made_only_when_it_is_asked_for() {
    let scratch = Scratch::new();
    scratch.cargo_sg(&["new", "take"]).assert().success();
    assert_eq!(scratch.names_in("problems/take"), ["Cargo.toml", "src", "tests"]);
    assert!(!scratch.read("problems/take/Cargo.toml").contains("sg-study"));

    scratch.fill_in("problems/take/src/rules.rs");
    let explore = || scratch.cargo_sg(&["explore", "take"]).assert().success();
    explore().stdout(contains("    n % 3\n")).stderr(contains("made problems/take/examples/"));
    assert!(scratch.read("problems/take/Cargo.toml").contains("sg-study.workspace = true"));
    explore().stderr("");

    let refusal = scratch.cargo_sg(&["explore", "old_one"]).assert().code(1);
    refusal.stderr(contains("cargo add sg-core"));
    assert_eq!(scratch.names_in("problems/old_one"), ["Cargo.toml", "src"]);
    let misspelled = scratch.cargo_sg(&["explore", "old"]).assert().code(1);
    misspelled.stderr(contains("did you mean `old_one`"));
}
