name: Deploy

on:
  push:
    branches: ["**"]
  workflow_dispatch:

permissions: {}

# A branch's runs go one at a time from test to deploy, so an older push cannot overtake a newer.
concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: false

jobs:
  build:
    if: github.ref == format('refs/heads/{0}', github.event.repository.default_branch)
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    permissions:
      contents: read
      pages: read # configure-pages asks for the site's address.
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - id: pages
        uses: actions/configure-pages@v6
      - uses: ./.github/actions/set-up
      - name: Test on CPython
        run: pytest --quiet --numprocesses auto -m "not full" tests
      # Pages reports http:// for a custom domain while "Enforce HTTPS" is off, but offline play and relays need HTTPS.
      - name: Build the site
        run: fritz build _site --base-url "${BASE_URL/#http:/https:}" --relay "$RELAY"
        env:
          BASE_URL: ${{ steps.pages.outputs.base_url }}
          RELAY: ${{ vars.FRITZ_RELAY }}
      - name: Play the built site
        run: pytest --quiet e2e/site/test_smoke.py
        env:
          FRITZ_BUILT_SITE: _site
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
