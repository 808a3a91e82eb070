name: CI
on:
  push: { branches: [main] }
  pull_request:
permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    # .ci/run installs Debian's packages, such as its chromium.
    container: node:20-bookworm
    steps:
      - uses: actions/checkout@v5
      - uses: mamba-org/setup-micromamba@v2
        with: { init-shell: none }
      - run: bash .ci/run

  action:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - id: demo
        uses: ./
        with:
          paths: fixtures/demo-cluster
          fail-on: never
      - env:
          VERDICT: ${{ steps.demo.outputs.verdict }}
        run: test "$VERDICT" = not-ready
