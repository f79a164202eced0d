"""Whatever stops the start is named, and can be retried."""

import pytest
from playwright.sync_api import expect

from e2e.harness import open_game, wait_until_ready
from e2e.site.steps import PATIENCE, as_text, cut_off, login_page, play_and_roll, position, unavailable

BLOCK_STORAGE = """for (const name of ["indexedDB", "localStorage", "sessionStorage", "caches"]) {
  Object.defineProperty(window, name, { get() { throw new DOMException("Blocked", "SecurityError"); } });
}"""


def expect_cause(page, cause):
    expect(page.locator("#boot-failure")).to_contain_text(cause, **PATIENCE)
    expect(page.get_by_role("button", name="Try again")).to_be_visible()


@pytest.mark.expect_errors
@pytest.mark.parametrize(
    ("file", "fault", "cause"),
    [
        (".wasm", cut_off, "pyodide.wasm was cut off"),
        (".pack", unavailable, "first.pack failed: the server answered 503"),
        ("/pyscript.", unavailable, "failed: the server answered 503"),
    ],
)
def test_a_bad_download_is_named(page, server, faults, file, fault, cause):
    faults.by_text[file] = fault
    page.goto(server.url)
    expect_cause(page, cause)


@pytest.mark.expect_errors
@pytest.mark.parametrize(
    ("file", "fault", "cause"),
    [
        (".wasm", login_page, "pyodide.wasm is damaged: 15 bytes of text/html"),
        (".js", as_text, "wrong content type (text/plain)"),
    ],
)
def test_a_cached_fault_is_named_and_a_retry_gets_past_it_with_the_choices(page, server, faults, file, fault, cause):
    faults.by_text[file] = fault
    page.goto(server.url)
    expect_cause(page, "could not start")
    expect_cause(page, cause)
    page.get_by_role("radio", name="Yatzy Duel").press("Space")
    page.keyboard.press("Enter")
    faults.by_text.clear()
    with page.expect_navigation():
        page.get_by_role("button", name="Try again").click()
    page.wait_for_function("globalThis.fritzShell?.earlyTaps.length && document.querySelector('#boot-failure')?.hidden")
    wait_until_ready(page)
    assert position(page).startswith("yatzy ")


def test_no_webassembly_is_named(page, site_url):
    page.add_init_script("delete globalThis.WebAssembly")
    page.goto(site_url)
    expect_cause(page, "needs WebAssembly")


@pytest.mark.expect_errors("StartError")
def test_webassembly_that_the_browser_cannot_compile_is_named(page, server, site_files):
    server.files = {path: bytes(len(data)) if path.endswith(".wasm") else data for path, data in site_files.items()}
    page.goto(server.url)
    expect_cause(page, "cannot run the game’s WebAssembly")


@pytest.mark.expect_errors("ModuleNotFoundError")
def test_a_python_error_at_the_start_is_named(page, server, site_files):
    broken = site_files["index.html"].replace(b"from fritz.browser.tab", b"from fritz.nowhere")
    server.files = site_files | {"index.html": broken}
    page.goto(server.url)
    expect_cause(page, "No module named 'fritz.nowhere'")


@pytest.mark.expect_errors("file://|ERR_FAILED")
def test_the_hosted_page_opened_as_a_file_points_to_the_one_file(page, site):
    page.goto((site / "index.html").as_uri())
    expect_cause(page, "open fritz.html")


@pytest.mark.context(java_script_enabled=False)
def test_no_javascript_is_named(page, site_url):
    page.goto(site_url)
    expect(page.locator("#boot-noscript")).to_be_visible()


@pytest.mark.parametrize("script", [BLOCK_STORAGE, "indexedDB.open = () => ({})"], ids=["blocked", "hanging"])
def test_the_game_starts_without_the_storage_that_pyscript_needs(page, site_url, script):
    page.add_init_script(script)
    assert play_and_roll(open_game(page, site_url)).endswith(" 1")


@pytest.mark.expect_errors("503")
def test_webassembly_of_the_wrong_type_works_and_a_failed_late_file_can_be_asked_for_again(page, server, faults):
    attempt = """async () => (await Promise.allSettled([fritzShell.script("qr"), fritzShell.load("later.zip")]))
      .map(({ status }) => status)"""
    faults.by_text.update({".wasm": as_text, "/qr.": unavailable, "/later.": unavailable})
    assert open_game(page, server.url).evaluate(attempt) == ["rejected", "rejected"]
    faults.by_text.clear()
    assert page.evaluate(attempt) == ["fulfilled", "fulfilled"]
    assert play_and_roll(page).endswith(" 1")
