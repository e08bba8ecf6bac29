# shellcheck shell=bash
# Installs what the checks need beyond stable Rust. Each `rustc_` function prints the path of its tool.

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

rustc_for_wasm() {
    if command -v micromamba >/dev/null; then
        local prefix=$tools/rust-wasm
        [[ -d $prefix/lib/rustlib/src/rust/library ]] ||
            micromamba create -y -q -p "$prefix" -c conda-forge rust=1.94.0 rust-src=1.94.0 >&2
        echo "$prefix/bin/rustc"
    else
        rustup component add rust-src >&2
        rustup which rustc
    fi
}

# Prints the folder that has the programs of some Python packages, each given as NAME==VERSION.
python_programs() {
    local prefix
    prefix=$tools/$(IFS=-; echo "${*//==/-}")
    if [[ ! -e $prefix/installed ]]; then
        python3 -c 'import ensurepip' 2>/dev/null || install_packages python3-venv >&2
        python3 -m venv "$prefix" >&2
        "$prefix/bin/pip" install --quiet "$@" >&2 || return
        touch "$prefix/installed"
    fi
    echo "$prefix/bin"
}

python_checkers() {
    python_programs ruff==0.17.8 mypy==2.5.0
}

# Without it, the tests of proofs would be skipped.
install_z3() {
    PATH=$(python_programs z3-solver==5.5.0.0):$PATH
    z3 --version
}

# The tests run rules files in Python and C++.
install_rules_languages() {
    command -v python3 >/dev/null || install_packages python3
    command -v c++ >/dev/null || install_packages g++
}

# Its arguments are the targets whose standard libraries it must have.
rustc_for_targets() {
    if command -v micromamba >/dev/null; then
        local prefix=$tools/rust-targets packages=("${@/#/rust-std-}")
        (cd "$prefix/lib/rustlib" && ls "$@") &>/dev/null ||
            micromamba create -y -q -p "$prefix" -c conda-forge rust=1.94.0 "${packages[@]/%/=1.94.0}" >&2
        echo "$prefix/bin/rustc"
    else
        rustup target add "$@" >&2
        rustup which rustc
    fi
}

install_c_compilers() {
    install_packages gcc-multilib g++-multilib clang tcc gcc-mingw-w64-i686-win32
}

# From Debian or Ubuntu, onto the PATH.
install_packages() {
    local as_root=()
    ((EUID == 0)) || as_root=(sudo)
    if ! dpkg --status "$@" &>/dev/null; then
        "${as_root[@]}" apt-get update -qq
        "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq "$@" >/dev/null
    fi
}
