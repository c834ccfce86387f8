name: Release

on:
  push:
    tags: ["v*", "[0-9]*"]
  workflow_dispatch: # a trial: it builds all the files, and publishes none

permissions:
  contents: read

jobs:
  linux:
    runs-on: ubuntu-latest
    # Debian has the apt that the `source` route needs, and an older C library, so the app runs on more systems.
    container: python:3.13-bookworm
    timeout-minutes: 45
    env:
      LESENKA_RUNTIME: source
      SITE_URL: ${{ vars.SITE_URL }}
      TAG: ${{ github.ref_type == 'tag' && github.ref_name || '' }}
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-node@v7 # for npm, and to try the runtime before it is published
        with:
          node-version: "24"
      - uses: mamba-org/setup-micromamba@v3
        with:
          init-shell: none
      - run: python build/run.py release --tag "$TAG" --base-url "$SITE_URL" --notes dist/notes.md
      - uses: actions/upload-artifact@v7
        with:
          name: linux
          path: dist/release
          if-no-files-found: error
      - uses: actions/upload-artifact@v7
        with:
          name: notes
          path: dist/notes.md
          if-no-files-found: error

  apps:
    strategy:
      fail-fast: false
      matrix:
        system: [windows, macos]
    runs-on: ${{ matrix.system }}-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-python@v7
        with:
          python-version: "3.13"
      - run: python build/run.py release --only app
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.system }}
          path: dist/release
          if-no-files-found: error

  publish:
    if: github.event_name == 'push'
    needs: [linux, apps]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8 # each into a folder of its name
      - run: gh release create "$TAG" linux/* windows/* macos/* --verify-tag --title "Lesenka $TAG" --notes-file notes/notes.md
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
          TAG: ${{ github.ref_name }}
