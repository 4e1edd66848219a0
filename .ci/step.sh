# shellcheck shell=bash

# Runs a command, and prints how long it took. Under `set -e`, a command that fails ends the script.
step() {
    local start=$SECONDS
    "$@"
    echo "== $((SECONDS - start)) s: $*"
}
