name: Set up
description: Installs Python, Node.js, the tools of the tests, and the Chromium that our version of Playwright pins.

runs:
  using: composite
  steps:
    - uses: actions/setup-python@v6
      with:
        python-version: "3.11"
    - uses: actions/setup-node@v6
      with:
        node-version: "22"
    - shell: bash
      run: |
        python -m pip install --quiet --editable ".[dev,train]"
        playwright install --with-deps chromium
        python - >> "$GITHUB_ENV" <<'END'
        from playwright.sync_api import sync_playwright

        with sync_playwright() as playwright:
            print(f"CHROMIUM={playwright.chromium.executable_path}")
        END
