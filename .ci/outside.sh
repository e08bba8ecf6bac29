#!/usr/bin/env bash
# Installs a problem and `cargo sg`, and depends on sg-core, as someone without the checkout would.
# The git URL serves the last commit. Usage: .ci/outside.sh SCRATCH_FOLDER
set -euo pipefail
checkout=$PWD
scratch=$1
target=$(realpath "${CARGO_TARGET_DIR:-target}")

cargo package --quiet --allow-dirty -p sg-core --target-dir "$scratch/packaged"
cd "$scratch"

cargo install --quiet --git "file://$checkout" --root installed zoj-3084
installed/bin/zoj-3084 <"$checkout/testdata/zoj-3084/basic.in" | diff - "$checkout/testdata/zoj-3084/basic.ans"

tar -xzf packaged/package/sg-core-*.crate
cargo new --quiet --vcs none user
cp "$checkout/problems/hdu-1846/src/main.rs" user/src/
solve_with_sg_core_from() {
    (cd user && cargo add --quiet sg-core "$@" && cargo run --quiet) <"$checkout/testdata/hdu-1846/basic.in" |
        diff - "$checkout/testdata/hdu-1846/basic.ans"
}
solve_with_sg_core_from --git "file://$checkout"
solve_with_sg_core_from --path "$scratch"/sg-core-*/

# Unoptimised and beside the checkout's own build, whose dependencies it can use again.
cargo install --quiet --locked --git "file://$checkout" --root installed cargo-sg \
    --debug --target-dir "$target" --config profile.dev.debug=false \
    --config=profile.dev.package.sg-{core,study,bundler,wasm-to-c}.opt-level=0
export PATH=$scratch/installed/bin:$PATH
unset CARGO_TARGET_DIR
# The cases are tiny, and optimising sg-core once more would take longer than all that follows.
export CARGO_PROFILE_RELEASE_OPT_LEVEL=0

save() { mkdir -p "$(dirname "$1")" && cat >"$1"; }
expect() { diff <(echo "$1") -; }
fails_with() { ! "${@:2}" >"$scratch/failure" 2>&1 && grep -- "$1" "$scratch/failure"; }

# The OEIS has these as A002186.
cargo sg values kayles -n 11 --format bfile | awk '!/^#/ { print $2 }' | xargs | expect "0 1 2 3 1 4 3 2 1 4 2 6"

echo "A package as cargo-compete lays it out"
mkdir "$scratch/contest" && cd "$scratch/contest"
save Cargo.toml <<'END'
[package]
name = "abc000"
version = "0.1.0"
edition = "2021"

[package.metadata.cargo-compete.bin]
abc000-a = { alias = "a", problem = "https://atcoder.jp/contests/abc000/tasks/abc000_a" }

[package.metadata.sg]
judge = "atcoder"
provided = ["proconio"]

[[bin]]
name = "abc000-a"
path = "src/bin/a.rs"

[dependencies]
proconio = { version = "=0.5.0", features = ["derive"] }
END
save src/bin/a.rs <<'END'
#[proconio::fastout]
fn main() {
    proconio::input!(heap: u64);
    println!("{}", if heap % 3 == 0 { "second" } else { "first" });
}
END
save src/bin/slow.rs <<'END'
fn main() {
    proconio::input!(heap: usize);
    let mut wins = vec![false, true];
    for n in 2..=heap {
        wins.push(!wins[n - 1] || !wins[n - 2]);
    }
    println!("{}", if wins[heap] { "first" } else { "second" });
}
END
save generate.sh <<<'RANDOM=${1:0:9}; echo $(( RANDOM % (100 * $2) ))'
save test/sample-1.in <<<3
save test/sample-1.out <<<second

cargo sg test a --cases test --judge codeforces
stress=(cargo sg stress src/bin/a.rs --brute slow --gen "bash generate.sh" --time-limit 2)
"${stress[@]}"
cargo sg bundle src/bin/a.rs --judge atcoder -o main.rs
grep -q 'proconio::fastout' main.rs
sed -i 's/heap % 3/heap % 4/' src/bin/a.rs
fails_with WA cargo sg test a --cases test
fails_with WA "${stress[@]}"
cargo sg new b
fails_with "write the solution" cargo sg test b --cases test

echo "A workspace of a library and many solution crates"
mkdir "$scratch/practice" && cd "$scratch/practice"
save Cargo.toml <<'END'
[workspace]
members = ["algo", "tasks/*"]
resolver = "2"
metadata.sg.judge = "cses"
END
save algo/Cargo.toml <<<'package = { name = "algo", edition = "2021" }'
save algo/src/lib.rs <<'END'
pub fn winner(first_wins: bool) -> &'static str { if first_wins { "first" } else { "second" } }
pub fn unused() {}
END
for task in tasks/task-{1..20}; do
    save "$task/src/main.rs" <<<'fn main() {}'
    save "$task/Cargo.toml" <<END
package = { name = "${task#*/}", edition = "2021" }
dependencies = { algo.path = "../../algo", sg-core.git = "file://$checkout" }
END
done

cargo sg new stones
grep -q 'use sg_core::io' tasks/stones/src/main.rs
save testdata/stones/four.in <<<4
save testdata/stones/four.ans <<<first
fails_with "write the solution" cargo sg test stones
save tasks/stones/src/main.rs <<'END'
fn main() {
    let mut game = sg_core::rules(|&n: &u64| (n.saturating_sub(2)..n).collect());
    sg_core::io::run(|input, output| Ok(output.line(algo::winner(game.wins(&input.read()?)))));
}
END
save formula.sh <<<'read -r n; (( n % 3 )) && echo first || echo second'
cargo sg test stones
cargo sg stress stones --brute "bash formula.sh" --gen "bash ../contest/generate.sh" --time-limit 2
cargo sg bundle stones -o main.rs
grep -oE 'fn (winner|unused)' main.rs | expect "fn winner"
rustc --edition 2021 main.rs
./main <<<6 | expect second
