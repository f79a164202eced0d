"""A return starts Python from a snapshot of its memory, and does without one that is not sound."""

import pytest

from e2e.harness import open_game
from e2e.site.steps import play_and_roll

pytestmark = pytest.mark.context(service_workers="allow")

STORED = """async () => {
  const cache = await caches.open(`fritz-snapshot:${location.pathname}`);
  const [request] = await cache.keys();
  return { cache, request, response: request && (await cache.match(request)) };
}"""
DAMAGE = f"""async () => {{
  const {{ cache, request, response }} = await ({STORED})();
  await cache.put(request, new Response(new Uint8Array(await response.arrayBuffer()).fill(7, 1000), response));
}}"""
SEED = "JSON.parse(Object.entries(localStorage).find(([key]) => key.includes(':game:'))[1]).dice.seed"
# Pyodide sizes its memory by the snapshot, and then copies that in.
WATCH = """{
  const { set } = Object.getPrototypeOf(Int8Array.prototype);
  Int8Array.prototype.set = function (...given) {
    globalThis.restored ||= given[0].length > 10_000_000;
    return set.apply(this, given);
  };
}"""


def visit(page, url):
    """Return whether Python started from the snapshot, and the seed of a new game."""
    page.evaluate("localStorage.clear(), sessionStorage.clear()")
    page.goto("about:blank")
    play_and_roll(open_game(page, url))
    return page.evaluate("Boolean(globalThis.restored)"), page.evaluate(SEED)


def test_returns_start_from_it_with_dice_of_their_own_unless_it_is_damaged(page, site_url):
    page.add_init_script(WATCH)
    with page.expect_worker(timeout=60_000) as making:
        open_game(page, site_url)
    while making.value in page.workers:
        page.wait_for_timeout(100)
    (first, seed), (second, other_seed) = visit(page, site_url), visit(page, site_url)
    assert (first, second, seed != other_seed) == (True, True, True)
    page.evaluate(DAMAGE)
    assert visit(page, site_url)[0] is False
