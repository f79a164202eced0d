name: Check and deploy

on:
  push:
  pull_request:
  workflow_dispatch:

permissions: {}

# A branch's runs go one at a time from check to deploy, so an older push cannot overtake a newer.
concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: false

jobs:
  check:
    runs-on: ubuntu-24.04
    timeout-minutes: 45
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: ./check --full

  build:
    needs: check
    if: github.event_name != 'pull_request' && github.ref == format('refs/heads/{0}', github.event.repository.default_branch)
    runs-on: ubuntu-24.04
    timeout-minutes: 10
    permissions:
      contents: read
      pages: read # configure-pages asks for the site's address.
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - id: pages
        uses: actions/configure-pages@v6
      # With the runner's Chrome, this draws the icons, the link preview and the PDFs of a copy that sets site.toml.
      - run: python -m pip install --quiet "$(grep -o 'playwright==[0-9.]*' pyproject.toml)"
      - run: python -m fritz build _site --base-url "$BASE_URL" --relay "$RELAY"
        env:
          BASE_URL: ${{ steps.pages.outputs.base_url }}
          RELAY: ${{ vars.FRITZ_RELAY }}
      - uses: actions/upload-pages-artifact@v5
        with:
          path: _site

  deploy:
    needs: build
    runs-on: ubuntu-24.04
    timeout-minutes: 15
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5
