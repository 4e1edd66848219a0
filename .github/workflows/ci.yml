name: CI

on:
  push:
    branches: [main]
  pull_request:
  workflow_call:

permissions:
  contents: read

jobs:
  check:
    strategy:
      fail-fast: false
      matrix:
        part: [rust, python, page]
    runs-on: ubuntu-latest
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
      - uses: ./.github/actions/rust
      - uses: actions/cache@v5
        with:
          path: |
            ~/.cache/pip
            ~/.cargo/registry
            ~/.npm
            target
          key: ${{ matrix.part }}-${{ hashFiles('**/Cargo.*', '.github/actions/rust/*', 'python/requirements.txt', 'web/package-lock.json') }}
      - if: matrix.part == 'rust'
        uses: mamba-org/setup-micromamba@v3
        with:
          init-shell: none
      - if: matrix.part == 'page'
        uses: actions/setup-node@v5
        with:
          node-version: 22
          package-manager-cache: false
      - run: .ci/run ${{ matrix.part }}
