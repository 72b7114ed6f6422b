name: Executable

on:
  push:
    branches: [main]
    tags: ["v*"]
  workflow_dispatch:

permissions: {}

defaults:
  run:
    shell: bash

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          # In Debian 12, since the result needs a glibc as new as the builder's.
          - { os: ubuntu-24.04, container: "python:3.11-bookworm", program: dist/saga }
          - { os: windows-2025, program: dist/saga.exe }
          - { os: macos-26, program: dist/Two Sagas.app/Contents/MacOS/saga }
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    timeout-minutes: 30
    permissions:
      contents: read
    env:
      SAGA_REQUIRE_COMPILED: "1"
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-python@v7
        if: runner.os != 'Linux'
        with:
          python-version: "3.11"
      - name: The tag is the game's version
        if: github.ref_type == 'tag'
        run: test "$GITHUB_REF_NAME" = "v$(python -c 'import game; print(game.__version__, end="")')"
      - run: pip install -c constraints.txt -e ".[dev]"
      - run: python -m game.package
      - name: Self-test, from another folder
        env:
          PROGRAM: ${{ matrix.program }}
          SDL_VIDEODRIVER: dummy
          SDL_AUDIODRIVER: dummy
        run: |
          cd "$RUNNER_TEMP"
          "$GITHUB_WORKSPACE/$PROGRAM" self-test | tee self-test.log
          grep -q "The self-test passed" self-test.log
      - name: Pack it, keeping its permissions and links
        run: |
          mkdir release
          case $RUNNER_OS in
            Linux) tar -czf release/two-sagas-linux-x86_64.tar.gz -C dist saga ;;
            Windows) cp dist/saga.exe release ;;
            macOS)
              codesign --verify --deep --strict "dist/Two Sagas.app"
              ditto -c -k --keepParent "dist/Two Sagas.app" release/two-sagas-macos-arm64.zip ;;
          esac
      - uses: actions/upload-artifact@v7
        with:
          name: two-sagas-${{ runner.os }}
          path: release/*
          if-no-files-found: error

  release:
    if: github.ref_type == 'tag'
    needs: build
    runs-on: ubuntu-24.04
    timeout-minutes: 10
    permissions:
      contents: write
    env:
      GH_TOKEN: ${{ github.token }}
      GH_REPO: ${{ github.repository }}
    steps:
      - uses: actions/download-artifact@v8
        with:
          path: release
          merge-multiple: true
      - name: Attach the files and their checksums
        working-directory: release
        run: |
          sha256sum -- * >../SHA256SUMS
          files=(./* ../SHA256SUMS)
          if gh release view "$GITHUB_REF_NAME" >/dev/null 2>&1; then
            gh release upload "$GITHUB_REF_NAME" "${files[@]}" --clobber
          else
            gh release create "$GITHUB_REF_NAME" "${files[@]}" --verify-tag --title "Two Sagas $GITHUB_REF_NAME" --generate-notes
          fi
