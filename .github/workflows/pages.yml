# Publishes the web page on GitHub Pages. This workflow has been checked with actionlint, and has
# not yet been run. To use it, set the repository's Pages source to "GitHub Actions".
name: Publish the web page

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

concurrency: pages

jobs:
  build:
    runs-on: ubuntu-24.04 # It comes with conda, through which the script gets Emscripten.
    steps:
      - uses: actions/checkout@v5
      - run: scripts/build-web
      - run: mkdir site && cp build/web/index.html site/
      - uses: actions/upload-pages-artifact@v4
        with:
          path: site

  publish:
    needs: build
    runs-on: ubuntu-24.04
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.publish.outputs.page_url }}
    steps:
      - id: publish
        uses: actions/deploy-pages@v4
