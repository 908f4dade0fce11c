# For a tag, runs every check, builds a gem for each platform, tries it with no compiler at hand, and publishes them.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  version:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
      - uses: ruby/setup-ruby@v1
        with:
          ruby-version: "3.4"
      - run: rake "release:check[$GITHUB_REF_NAME]"

  ci:
    needs: version
    uses: ./.github/workflows/ci.yml

  slow-checks:
    needs: version
    runs-on: ubuntu-latest
    container: rust:1-bookworm
    steps:
      - uses: actions/checkout@v6
      - uses: mamba-org/setup-micromamba@v3
        with:
          init-shell: none
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - run: .ci/release

  gems:
    needs: version
    strategy:
      matrix:
        os: [ubuntu-24.04, ubuntu-24.04-arm, macos-15, windows-2025]
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v6
      - if: runner.os == 'Windows'
        run: rustup target add x86_64-pc-windows-gnu
      - if: runner.os == 'Linux'
        run: |
          sudo apt-get update && sudo apt-get install -y libclang-19-dev
          echo "LIBCLANG_PATH=/usr/lib/llvm-19/lib" >> "$GITHUB_ENV"
      - if: runner.os == 'Linux'
        uses: mamba-org/setup-micromamba@v3
        with:
          init-shell: none
      - uses: ruby/setup-ruby@v1
        with:
          ruby-version: "3.2"
      - run: ruby -rrbconfig -e 'puts RbConfig.ruby' >> rubies.txt
      - uses: ruby/setup-ruby@v1
        with:
          ruby-version: "3.3"
      - run: ruby -rrbconfig -e 'puts RbConfig.ruby' >> rubies.txt
      - uses: ruby/setup-ruby@v1
        with:
          ruby-version: "3.4"
      - run: ruby -rrbconfig -e 'puts RbConfig.ruby' >> rubies.txt
      - uses: ruby/setup-ruby@v1
        with:
          ruby-version: "4.0"
      - run: ruby -rrbconfig -e 'puts RbConfig.ruby' >> rubies.txt
      - name: Build the gem, and try it with each Ruby
        run: |
          RUBIES=$(ruby -e 'print File.readlines("rubies.txt", chomp: true).join(File::PATH_SEPARATOR)')
          export RUBIES
          if [ "$RUNNER_OS" = Linux ]; then .ci/linux-gem; else rake gem:native; fi
          rake gem:try
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.os }}
          path: pkg/*.gem

  release:
    needs: [ci, slow-checks, gems]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v6
      - uses: ruby/setup-ruby@v1
        with:
          ruby-version: "3.4"
      - uses: actions/download-artifact@v7
        with:
          path: pkg
          merge-multiple: true
      - run: rake gem && rake release:notes > notes.md
      - run: gh release create "$GITHUB_REF_NAME" pkg/*.gem --verify-tag --notes-file notes.md
        env:
          GH_TOKEN: ${{ github.token }}
