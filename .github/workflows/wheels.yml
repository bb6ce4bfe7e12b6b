# Builds and tests the wheels and the site, and builds the sdist. Publishes nothing.
name: Wheels

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  wheels:
    name: Wheels on ${{ matrix.runner }}
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 60
    strategy:
      fail-fast: false
      matrix:
        # A runner for each processor, so that every wheel is tested without emulation.
        runner: [ubuntu-24.04, ubuntu-24.04-arm, macos-15-intel, macos-15, windows-2025]
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - run: python -m pip install cibuildwheel==4.4.0
      - run: python -m cibuildwheel --archs native --output-dir dist
      - uses: actions/upload-artifact@v6
        with:
          name: wheels-${{ matrix.runner }}
          path: dist/*.whl
          if-no-files-found: error

  msvc:
    name: A build from source with MSVC
    runs-on: windows-2025
    timeout-minutes: 60
    env:
      AMCL_COMPILER: msvc
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - run: python -m pip install . pytest hypothesis
      # Or else the tests would import the checkout.
      - run: git rm -rq amcl
      # MSVC has no 64-bit words to trace.
      - run: >-
          python -m pytest -q "@tests/wheel.args"
          "--deselect=tests/toolkit/test_tracer.py::test_bounds_do_not_depend_on_data_and_hold_it[64]"

  browser:
    name: The Pyodide wheel and the site
    runs-on: ubuntu-24.04
    # Ubuntu has Chromium only as a snap.
    container: debian:bookworm
    timeout-minutes: 60
    steps:
      - run: apt-get update && apt-get install -y bzip2 ca-certificates git make
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: mamba-org/setup-micromamba@v2
        with:
          micromamba-binary-path: /usr/local/bin/micromamba
          init-shell: none
      - run: git config --global --add safe.directory "$PWD"
      - run: .ci/platforms/browser site
      - uses: actions/upload-artifact@v6
        with:
          name: wheels-pyodide
          path: site/lite/wheels/amcl_crypto-*.whl
          if-no-files-found: error
      - uses: actions/upload-artifact@v6
        with:
          name: site
          path: site
          if-no-files-found: error

  sdist:
    name: The sdist
    runs-on: ubuntu-24.04
    timeout-minutes: 10
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - run: python -m pip install build
      - run: python -m build --sdist
      - uses: actions/upload-artifact@v6
        with:
          name: sdist
          path: dist/*.tar.gz
          if-no-files-found: error
