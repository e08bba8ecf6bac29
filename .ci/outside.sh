#!/usr/bin/env bash
# Installs a problem, and depends on sg-core, as someone without the checkout would.
# The git URL serves the last commit. Usage: .ci/outside.sh SCRATCH_FOLDER
set -euo pipefail
checkout=$PWD
scratch=$1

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
