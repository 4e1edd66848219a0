# Finds or installs what building and testing need. It is sourced, in this folder.

missing() {
    echo "web: $1" >&2
    exit 1
}

TARGET=wasm32-unknown-unknown
CONDA_RUST=1.94.0
# The main crate's folder, so that the two share the macros and tools that both compile.
export CARGO_TARGET_DIR=${CARGO_TARGET_DIR:-$(dirname "$PWD")/target}

has_target() {
    [ -d "$(rustc --print target-libdir --target $TARGET 2>/dev/null)" ]
}

# rustup's target if it is there or can be added, else conda-forge's Rust, kept in the user's cache.
need_rust() {
    has_target && return
    local prefix=${XDG_CACHE_HOME:-$HOME/.cache}/halfturn/rust-$CONDA_RUST
    if [ ! -d "$prefix/lib/rustlib/$TARGET" ]; then
        rustup target add $TARGET >/dev/null 2>&1 && has_target && return
        micromamba create --quiet --yes --prefix "$prefix" --channel conda-forge \
            rust=$CONDA_RUST rust-std-$TARGET=$CONDA_RUST >/dev/null 2>&1 ||
            missing "Rust's target $TARGET is missing, and neither rustup nor micromamba could install it"
    fi
    export PATH=$prefix/bin:$PATH
}

need_packages() {
    command -v npm >/dev/null || missing "npm is missing: install Node.js 20 or later"
    if ! cmp -s package-lock.json node_modules/.installed; then
        npm ci --ignore-scripts --no-audit --no-fund --loglevel=error
        cp package-lock.json node_modules/.installed
    fi
}

# Sets the variable $1, unless it is set, to the first of the programs $3…, installing Debian's packages $2 if none is there.
need_browser() {
    local path=${!1:-$(command -v "${@:3}" | head -n 1 || true)}
    if [ -z "$path" ]; then
        # shellcheck disable=SC2086
        { apt-get update && apt-get install --yes $2; } >/dev/null 2>&1 ||
            missing "$3 is missing: install it, or set $1 to its path"
        path=$(command -v "$3")
    fi
    export "$1=$path"
}

need_chromium() {
    need_browser CHROMIUM "chromium fonts-noto-cjk" chromium chromium-browser google-chrome
}

need_firefox() {
    need_browser FIREFOX firefox-esr firefox-esr firefox
}
