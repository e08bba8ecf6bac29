#!/usr/bin/env bash
# Checks that the program compiles for Windows and macOS. Nothing is linked or run.
set -euo pipefail
source .ci/tools.sh

targets=(x86_64-pc-windows-msvc aarch64-apple-darwin)
RUSTC=$(rustc_for_targets "${targets[@]}")
export RUSTC RUSTFLAGS="-D warnings"
# conda-forge's compiler is older than a dependency asks for, and the macros need no optimising to run once.
cargo check --locked --ignore-rust-version -p cargo-sg "${targets[@]/#/--target=}" \
    --target-dir "${CARGO_TARGET_DIR:-target}/systems" \
    --config=profile.dev.package.{proc-macro2,quote,\"syn@2\"}.opt-level=0
