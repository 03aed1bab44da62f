# A tag such as v2.0.0 publishes the packages and the playground. All the work is in ./dev.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  build:
    runs-on: ubuntu-latest
    container: debian:12
    steps:
      - run: apt-get update && apt-get install --yes --no-install-recommends ca-certificates bzip2 git
      - uses: actions/checkout@v6
      # For Emscripten, which builds the playground.
      - uses: mamba-org/setup-micromamba@v3
        with:
          micromamba-binary-path: /usr/local/bin/micromamba
          init-shell: none
      # The build that is packaged next.
      - run: ACTORLIFE_TEST_PRESET=shipped ./dev test
      - run: ./dev package
      # Builds the zip and the playground, and tests the zip under Wine.
      - run: ./dev check windows
      - uses: actions/upload-artifact@v7
        with:
          name: packages
          path: |
            build-package/*.deb
            build-package/*.tar.gz
            build-windows/*.zip
      - run: install -D build-site/actorlife.html pages/index.html
      - uses: actions/upload-pages-artifact@v5
        with:
          path: pages

  release:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          name: packages
      - run: gh release create "$GITHUB_REF_NAME" --generate-notes build-package/* build-windows/*
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}

  pages:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment: github-pages
    steps:
      - uses: actions/deploy-pages@v5
