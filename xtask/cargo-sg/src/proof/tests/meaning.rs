//! Terms are held to what Python and Rust really compute, at the edges of the types too.

use super::parse;
use crate::proof::game::Enumerator;
use crate::proof::samples::moves;
use fastrand::Rng;
use itertools::Itertools;
use sg_study::pattern::Language::{self, Python, Rust};
use std::collections::BTreeSet;
use std::process::Command;

/// Templates of a number, in which `#` is another number and `?` a condition.
const PYTHON: &str = "# + #; # - #; # * 3; # // #; # % #; -#; # & #; # | #; # ^ #; # << 2; # >> 1; \
    min(#, #); max(#, #, #); abs(#); # if ? else #; # if # else #; # and #; # or #; int(?); ? + ?; \
    divmod(#, #)[1]; [4, 7, 9][#]; sorted((#, #, #))[1]; sum([#, #]); 2 ** (# % 5)";
const PYTHON_CONDITIONS: &str = "# < #; # == #; # <= # < #; # != # > #; ? and ?; ? or ?; not #; ? ^ ?; \
    # in (1, #); # not in range(#, #, 2); # in range(#, #, -3); any(k > # for k in (#, 3)); (#, #) == (#, 1)";
const RUST: &str = "# + #; # - #; # * 3; # / #; # % #; # & #; # | #; # ^ #; # << 2; # >> 1; #.min(#); \
    #.saturating_sub(#); #.saturating_add(#); #.checked_sub(#).unwrap_or(#); #.checked_add(#).unwrap(); \
    #.rem_euclid(#); #.div_euclid(#); #.abs_diff(#) as T; # as u8 as T; # as i16 as T; ? as T; \
    if ? { # } else { # }; [4, 7, 9][# as usize] as T; match # { 0 | 3 => #, k if k > 7 => k, _ => # }";
const RUST_CONDITIONS: &str = "# < #; # == #; # == 4294967297; ? && ?; ? || ?; ? ^ ?; !?; ? & ?; \
    (#..#).contains(&#); matches!((#, #), (1..=4, _) | (_, 0)); [#, #].iter().any(|&k| k > #)";
const NUMBERS: [i128; 8] = [0, 1, 2, 5, 12, 200, (1 << 31) - 2, (1 << 31) - 1];

fn expression(rng: &mut Rng, templates: [&str; 2], is_condition: bool, depth: u32) -> String {
    if depth == 0 && !is_condition {
        return ["a", "b", "a", "b", "ONE", "SEVEN"][rng.usize(..6)].to_owned();
    }
    let choices = templates[usize::from(is_condition)].split("; ").collect_vec();
    let template = if depth == 0 { choices[0] } else { choices[rng.usize(..choices.len())] };
    let mut pieces = template.chars().map(|letter| match letter {
        '#' | '?' => expression(rng, templates, letter == '?', depth.saturating_sub(1)),
        _ => letter.to_string(),
    });
    format!("({})", pieces.join(""))
}

/// The lines that a whole program prints.
fn run(program: &str, language: Language) -> Vec<String> {
    let folder = tempfile::tempdir().unwrap();
    fs_err::write(folder.path().join("source"), program).unwrap();
    let mut command = Command::new("python3");
    if language == Rust {
        let flags = ["source", "--edition=2021", "--cap-lints=allow", "-o", "program"];
        assert!(Command::new("rustc").args(flags).current_dir(&folder).status().unwrap().success());
        command = Command::new(folder.path().join("program"));
    }
    let output = command.arg("source").current_dir(&folder).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap().lines().map(str::to_owned).collect()
}

/// Where no hazard holds, the term has the value that was printed, and so the code has not failed.
fn check_values(code: &str, language: Language, bodies: &[String], printed: Vec<String>) {
    let (source, mut printed) = (parse(code, language), printed.into_iter());
    let (mut agreed, mut failed) = (0, 0);
    for (index, body) in bodies.iter().enumerate() {
        let formula = source.formula(&format!("f{index}"), 2).expect(body);
        for point in NUMBERS.into_iter().cartesian_product(NUMBERS).map(<[i128; 2]>::from) {
            let value = printed.next().unwrap().parse().ok();
            if formula.hazards.iter().any(|hazard| hazard.when.holds_at(&point)) {
                failed += usize::from(value.is_none());
            } else {
                assert_eq!(formula.term.at(&point), value, "{body} at {point:?}");
                agreed += 1;
            }
        }
    }
    assert!(agreed > 20 * bodies.len() && failed > bodies.len(), "{agreed}, {failed}");
}

#[test]
fn random_python_expressions_keep_their_meaning() {
    let mut rng = Rng::with_seed(1);
    let body = |index| expression(&mut rng, [PYTHON, PYTHON_CONDITIONS], index % 2 == 0, 3);
    let bodies = (0..200).map(body).collect_vec();
    let function = |(index, body)| format!("def f{index}(a, b):\n    return {body}\n");
    let code = "ONE, SEVEN = 1, 7\n".to_owned() + &bodies.iter().enumerate().map(function).join("");
    let main = format!(
        "for i in range({}):\n for a in {NUMBERS:?}:\n  for b in {NUMBERS:?}:\n   \
         try: print(int(globals()[f'f{{i}}'](a, b)))\n   except Exception: print('error')\n",
        bodies.len()
    );
    check_values(&code, Python, &bodies, run(&(code.clone() + &main), Python));
}

#[test]
fn random_rust_expressions_keep_their_meaning() {
    let (mut rng, mut code, mut bodies) = (Rng::with_seed(1), String::new(), Vec::new());
    for (index, ty) in ["u32", "i32", "u64"].iter().cycle().take(120).enumerate() {
        let body =
            expression(&mut rng, [RUST, RUST_CONDITIONS], index % 2 == 0, 2 + index as u32 / 60);
        let body = body.replace("as T", &format!("as {ty}")).replace("ONE", &format!("1{ty}"));
        let body =
            body.replace("SEVEN", &format!("({}7{ty})", if *ty == "i32" { "-" } else { "" }));
        code += &format!("fn f{index}(a: {ty}, b: {ty}) -> i128 {{ {body} as i128 }}\n");
        bodies.push(body);
    }
    let calls =
        (0..bodies.len()).map(|index| format!("|a, b| f{index}(a as _, b as _)")).join(", ");
    let main = format!(
        "fn main() {{ std::panic::set_hook(Box::new(|_| ()));
        let functions: Vec<fn(i64, i64) -> i128> = vec![{calls}];
        for f in functions {{ for a in {NUMBERS:?} {{ for b in {NUMBERS:?} {{
            let value = std::panic::catch_unwind(|| f(a, b).to_string());
            println!(\"{{}}\", value.unwrap_or_default());
        }} }} }} }}"
    );
    check_values(&code, Rust, &bodies, run(&(code.clone() + &main), Rust));
}

/// `printed` has a line for each position below (7, 7), with the numbers that its moves leave.
fn check_moves(code: &str, language: Language, printed: Vec<String>) {
    let mut printed = printed.into_iter();
    let game = parse(code, language).game(2, false).expect(code);
    let enumerators = game.moves.iter().map(Enumerator::new).collect_vec();
    for (a, b) in (0..7).cartesian_product(0..7) {
        let line = printed.next().unwrap();
        let numbers = line.split(|it| !"-0123456789".contains(it)).filter_map(|it| it.parse().ok());
        let left = numbers.tuples().filter(|&(a, b): &(i128, i128)| a >= 0 && b >= 0);
        let run = BTreeSet::from_iter(left.map(|(a, b)| vec![vec![a, b]]));
        let read = moves(&game, &enumerators, &game.point([a, b]), &mut 10_000);
        assert_eq!(read, Some(run), "{code}\nat ({a}, {b})");
    }
}

#[test]
fn python_statements_list_the_same_moves() {
    let code = "
STEPS = (1, 4)
def less(n):
    if n == 3:
        return
    yield from (n - k for k in STEPS)
def moves(a, b):
    if a == b == 5:
        return []
    if a > b:
        a, b = b, a
    elif a == 2:
        b += 1
    left = [(x, y) for x in less(a) for y in range(x, b) if y % 2]
    for k in range(b, 0, -2):
        rest = b - k
        if rest == a:
            continue
        if k > 3:
            rest //= 2
        for j in {1, a}:
            left.append((rest, j))
    left += [(k, k) for k in range(a) for k in range(k)]
    return left + [(0, 9)] if b > 4 else left
";
    let main = "for a in range(7):\n for b in range(7): print(moves(a, b))\n";
    check_moves(code, Python, run(&format!("{code}{main}"), Python));
}

#[test]
fn rust_statements_list_the_same_moves() {
    let code = "
use std::cmp::min;
type Position = (u32, u32);
const STEPS: [u32; 2] = [1, 4];
fn less(n: u32) -> impl Iterator<Item = u32> {
    STEPS.iter().filter_map(move |&k| n.checked_sub(k))
}
fn moves(&(mut a, b): &Position) -> Vec<Position> {
    if (a, b) == (5, 5) { return vec![]; }
    if a == 2 { a += 1; }
    let mut left = Vec::new();
    for k in (1..=min(a, b)).step_by(2) {
        let a = a - k;
        if a == 1 { continue; }
        if let Some(rest) = b.checked_sub(2 * k) { left.push((a, rest)); } else { left.push((a, 9)); }
    }
    left.extend(less(a).flat_map(|x| (x..b).rev().filter(|y| y % 3 != 0).map(move |y| (x, y))));
    left.extend((b > 4).then(|| (b - 5, 8)).into_iter().chain((a < b).then_some((7, 7))));
    left
}";
    let main =
        r#"fn main() { for a in 0..7 { for b in 0..7 { println!("{:?}", moves(&(a, b))) } } }"#;
    check_moves(code, Rust, run(&format!("{code}{main}"), Rust));
}
