# The cross build is too slow for .ci/run, so it runs beside that, on a machine of its own.
name: Windows

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-latest
    container: debian:12
    steps:
      - run: apt-get update && apt-get install --yes --no-install-recommends ca-certificates bzip2 git
      - uses: actions/checkout@v6
      # For Emscripten, since the zip holds the playground.
      - uses: mamba-org/setup-micromamba@v3
        with:
          micromamba-binary-path: /usr/local/bin/micromamba
          init-shell: none
      - run: ./dev check windows
