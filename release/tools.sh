# Makes a scratch Python environment for the tools that build a release, and puts it first on PATH. It is sourced.
# shellcheck shell=bash disable=SC2034

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
"$(command -v python || command -v python3)" -m venv "$scratch/env"
PATH=$scratch/env/bin:$scratch/env/Scripts:$PATH

# A Linux program needs at least the glibc that it was linked with. Zig can link with an older one
# than this machine has. This is the version in RHEL 8.
GLIBC=2.28
ZIG=ziglang==0.17.1

pip_install() {
    python -m pip install --quiet --disable-pip-version-check "$@"
}
