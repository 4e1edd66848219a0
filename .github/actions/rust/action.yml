name: Rust
description: Installs the one version of Rust that all workflows use, so that a new lint cannot stop a release.

runs:
  using: composite
  steps:
    - shell: bash
      env:
        VERSION: 1.95.0
      run: |
        rustup toolchain install "$VERSION" --profile minimal --component clippy,rustfmt --no-self-update
        rustup default "$VERSION"
