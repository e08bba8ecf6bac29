# shellcheck shell=bash
# Installs what the checks need beyond stable Rust. Each function prints the path of its tool.

tools=${XDG_CACHE_HOME:-$HOME/.cache}/sg-ci

rustc_1_75() {
    if command -v micromamba >/dev/null; then
        local prefix=$tools/rust-1.75
        [[ -x $prefix/bin/rustc ]] || micromamba create -y -q -p "$prefix" -c conda-forge rust=1.75.0 >&2
        echo "$prefix/bin/rustc"
    else
        rustup toolchain install 1.75.0 --profile minimal >&2
        rustup which --toolchain 1.75.0 rustc
    fi
}
