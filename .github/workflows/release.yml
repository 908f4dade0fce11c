# For a tag, builds a gem for each platform, installs it with no compiler at hand, and attaches it to a release.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  gems:
    strategy:
      matrix:
        # A library needs a C library as new as its builder's, so these are the oldest runners.
        os: [ubuntu-22.04, ubuntu-22.04-arm, macos-14, windows-2022]
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - if: runner.os == 'Windows'
        run: rustup target add x86_64-pc-windows-gnu
      - if: runner.os == 'Linux'
        run: |
          sudo apt-get update && sudo apt-get install -y libclang-15-dev
          echo "LIBCLANG_PATH=/usr/lib/llvm-15/lib" >> "$GITHUB_ENV"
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
          rake gem:native gem:try
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.os }}
          path: pkg/*.gem

  release:
    needs: gems
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v4
      - uses: ruby/setup-ruby@v1
        with:
          ruby-version: "3.4"
      - uses: actions/download-artifact@v4
        with:
          path: pkg
          merge-multiple: true
      - run: rake gem && gh release create "$GITHUB_REF_NAME" pkg/*.gem --notes-file CHANGELOG.md
        env:
          GH_TOKEN: ${{ github.token }}
