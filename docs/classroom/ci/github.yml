# Copy to .github/workflows/kata.yml in a repository that holds a workspace at its top.
name: kata
on: [push, pull_request]
permissions:
  contents: read
jobs:
  check:
    runs-on: ubuntu-latest
    timeout-minutes: 10
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: 17
      - run: sh kata check --junit target/kata-check.xml
      - uses: actions/upload-artifact@v6
        if: always()
        with:
          name: junit
          path: target/kata-check.xml
