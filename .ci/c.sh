#!/usr/bin/env bash
# Checks C output, with the tools that .ci/run installs. Usage: .ci/c.sh SCRATCH_FOLDER
set -euo pipefail
sources=$1/c

# Builds these problems with a compiler, into a new folder whose name it prints.
build() {
    local compiler=$1 folder
    shift
    folder=$(mktemp -d "$sources-XXXX")
    # shellcheck disable=SC2086 # The compiler comes with its flags.
    printf '%s\n' "$@" | xargs -P "$(nproc)" -I ID $compiler -w "$sources/ID.c" -o "$folder/ID" || return
    echo "$folder"
}

# Runs the problems' own tests on what a compiler makes of their C.
judge() {
    local compiler=$1 selection=$2 folder
    shift 2
    echo "-- $compiler"
    folder=$(build "$compiler" "$@")
    # Naming xtask keeps the features, and so the test binaries, of the workspace's build.
    SG_SUBSTITUTES=$folder cargo test --quiet --test judge -p xtask "${@/#/--package=}" -- "$selection"
}

# The slow tests of the other commands run here too.
cargo test --workspace --test commands -- --ignored
# They leave Rust's libraries in the cache, where rustc picks those of its own version.
libraries=("${XDG_CACHE_HOME:-$HOME/.cache}"/sg/wasm64-*)
RUSTC_BOOTSTRAP=1 "$(dirname "$SG_WASM_RUSTC")/clippy-driver" -D warnings -D clippy::todo --edition 2024 \
    "${libraries[@]/#/-L}" -Cpanic=abort \
    --target wasm64-unknown-unknown --crate-type lib --emit metadata --out-dir "$1" xtask/small-std/src/lib.rs

cargo xtask bundle --all --lang c --no-check -o "$sources"
mapfile -t all < <(ls problems)
mapfile -t without_rust < <(printf '%s\n' "${all[@]}" | grep -E '^(hdu|poj|zoj)-')

judge "gcc -O2" --include-ignored "${all[@]}"
for compiler in \
    "gcc -std=gnu89 -m32 -O2" \
    "g++ -std=c++98 -O2 -x c++" \
    "clang -O2" \
    "tcc" \
    "gcc -O1 -fsanitize=undefined -fno-sanitize-recover=all"; do
    judge "$compiler" --skip=largest "${without_rust[@]}"
done
build "i686-w64-mingw32-gcc -std=gnu89 -O2" "${without_rust[@]}" >/dev/null

# `-w` would silence what these flags find.
for source in "$sources"/*.c; do
    gcc -std=c89 -pedantic-errors -Wno-long-long -fsyntax-only "$source"
done
