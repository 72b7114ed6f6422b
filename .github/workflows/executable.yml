name: Executable

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          # The oldest runner, since the result needs a glibc as new as the builder's.
          - { os: ubuntu-22.04, built: saga, program: dist/saga }
          - { os: windows-latest, built: saga.exe, program: dist/saga.exe }
          - { os: macos-latest, built: Two Sagas.app, program: dist/Two Sagas.app/Contents/MacOS/saga }
    runs-on: ${{ matrix.os }}
    timeout-minutes: 20
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - run: pip install -c constraints.txt -e ".[dev]"
      - run: python -m game.package
      - name: Self-test, from another folder
        working-directory: ${{ runner.temp }}
        run: '"$GITHUB_WORKSPACE/${{ matrix.program }}" self-test'
      - name: Archive it, to keep its permissions and links
        run: tar -czf two-sagas.tar.gz -C dist "${{ matrix.built }}"
      - uses: actions/upload-artifact@v4
        with:
          name: two-sagas-${{ runner.os }}
          path: two-sagas.tar.gz
