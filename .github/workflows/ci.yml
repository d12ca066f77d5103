name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    strategy:
      fail-fast: false
      matrix:
        node: [20, 22, 24]
    container:
      # Debian, because Ubuntu's chromium package is a snap.
      image: node:${{ matrix.node }}-bookworm
      # An init reaps the processes that the tests kill.
      options: --init
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      # The container's user does not own the checkout, and turbo asks git which files changed.
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      # .ci/run gets Gymnasium with it.
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      - run: .ci/run
