name: Release

on:
  push:
    tags: ["v*"]

permissions: {}

jobs:
  build:
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - name: Compare the tag with the version
        run: |
          grep -qxF "version = \"${GITHUB_REF_NAME#v}\"" pyproject.toml ||
            { echo "::error::The tag $GITHUB_REF_NAME is not the version in pyproject.toml."; exit 1; }
      - uses: ./.github/actions/set-up
      - name: Test
        run: |
          pytest --quiet --numprocesses auto -m "not full" tests e2e/element/test_package.py
          pytest --quiet e2e/site/test_smoke.py
      - name: Build the package, the wheel and the one file
        run: |
          fritz build --single-file dist/fritz.html
          python -m pip wheel --quiet --no-deps --wheel-dir dist .
          fritz build --npm build/npm
          cd build/npm
          if [ -n "$NPM_PACKAGE" ]; then npm pkg set name="$NPM_PACKAGE"; fi
          npm pack --pack-destination ../../dist
        env:
          NPM_PACKAGE: ${{ vars.NPM_PACKAGE }}
      - uses: actions/upload-artifact@v7
        with:
          name: release
          path: dist
          if-no-files-found: error

  release:
    needs: build
    runs-on: ubuntu-24.04
    timeout-minutes: 10
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          name: release
      - run: gh release create "$GITHUB_REF_NAME" ./* --verify-tag --notes "CHANGELOG.md says what is new, and how to upgrade."
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}

  # This job runs only once the owner has set the variable NPM_PACKAGE. It needs their secret NPM_TOKEN.
  npm:
    needs: release
    if: vars.NPM_PACKAGE != ''
    runs-on: ubuntu-24.04
    timeout-minutes: 10
    steps:
      - uses: actions/download-artifact@v7
        with:
          name: release
      - run: |
          registry=$(npm config get registry)
          npm config set "${registry#https:}:_authToken" "$NPM_TOKEN"
          npm publish ./*.tgz --access public
        env:
          NPM_TOKEN: ${{ secrets.NPM_TOKEN }}
