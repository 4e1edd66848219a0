# The logic is in release/, where it can be run without GitHub.
name: Release

on:
  push:
    tags: ["v[0-9]*"]

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  checks:
    uses: ./.github/workflows/ci.yml

  notes:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - run: release/notes "$GITHUB_REF_NAME"

  command-and-wheel:
    needs: notes
    strategy:
      matrix:
        os: [ubuntu-24.04, ubuntu-24.04-arm, macos-latest, macos-15-intel, windows-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v5
      - uses: ./.github/actions/rust
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - run: release/command
      - run: release/wheel
      - uses: actions/upload-artifact@v7
        with:
          name: release-${{ matrix.os }}
          path: dist/

  page:
    needs: notes
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - uses: ./.github/actions/rust
      - uses: actions/setup-node@v5
        with:
          node-version: 22
          package-manager-cache: false
      - run: release/page
      - uses: actions/upload-artifact@v7
        with:
          name: release-page
          path: dist/halfturn.html
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist/site

  publish:
    needs: [checks, command-and-wheel, page]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v5
      - uses: ./.github/actions/rust
      - uses: actions/download-artifact@v7
        with:
          pattern: release-*
          merge-multiple: true
          path: dist
      - run: release/licences > dist/third-party-licences.txt
      - run: release/notes "$GITHUB_REF_NAME" | gh release create "$GITHUB_REF_NAME" dist/* --verify-tag --notes-file -
        env:
          GH_TOKEN: ${{ github.token }}

  pages:
    needs: publish
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v5
