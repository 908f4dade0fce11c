name: CI

on: [push, pull_request, workflow_call]

permissions:
  contents: read

jobs:
  linux:
    runs-on: ubuntu-latest
    # The checks install Debian's packages.
    container: rust:1-bookworm
    steps:
      - uses: actions/checkout@v6
      # For Ruby 4.0, Firefox and the oldest Rust. Without it, the checks fail.
      - uses: mamba-org/setup-micromamba@v3
        with:
          init-shell: none
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - run: .ci/run

  other-systems:
    strategy:
      fail-fast: false
      matrix:
        os: [macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v6
      - uses: ruby/setup-ruby@v1
        with:
          ruby-version: "3.4"
      - if: runner.os == 'Windows'
        run: rustup target add x86_64-pc-windows-gnu
      - run: bin/test
