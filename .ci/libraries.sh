#!/usr/bin/env bash
# The slow tests that share no build with the workspace's. They have a target folder of their own, so that
# .ci/run can go on beside them.
set -euo pipefail
export CARGO_TARGET_DIR=${CARGO_TARGET_DIR:-target}/libraries

cargo test -p sg-core -p sg-study -p sg-properties --lib --test theory \
    --config=profile.dev.package.sg-{core,study}.overflow-checks=true \
    --config=profile.dev.package.sg-{core,study}.debug-assertions=true \
    -- --include-ignored --skip every_proof_of_up_to_three_digits
cargo test -p sg-wasm-to-c --features differential --test differential
