# Copy this file to .github/workflows at the top of your repository.
name: amcl check

on: [push, pull_request]

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    defaults:
      run:
        working-directory: . # the adapter's folder, from the top of the repository
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - run: python -m pip install amcl-crypto
$steps      # To pass the differences that you have accepted, commit an earlier report of --json as
      # known.json, and add --baseline known.json. Anything new still fails.
      - run: >-
          amcl check --curve bls12_381
          --junit "$$RUNNER_TEMP/amcl-check.xml" --json "$$RUNNER_TEMP/amcl-check.json"
          -- $command
      - uses: actions/upload-artifact@v6
        if: always()
        with:
          name: amcl-check
          path: $${{ runner.temp }}/amcl-check.*
