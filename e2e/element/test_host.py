"""The element in somebody else's page, on a second origin."""

import re
from urllib.parse import urlencode

import pytest
from playwright.sync_api import expect

from e2e.element.steps import heard, live, tag
from e2e.harness import START_TIMEOUT_MS, serving, stock_pyscript
from e2e.playing import DESKTOP, violations
from fritz.assets import source_root
from fritz.site.paper.diagram import diagram, still_scene
from tests.support import FULL, fritz_text, sheet, yatzy_text

PAIRS = fritz_text("33455", sheet(four="xxx", five="xxx"))
MANUAL = (source_root() / "docs" / "element.md").read_text("utf-8")
HOSTILE = """<style>
  html { font-size: 62.5%; }
  body { font: italic 30px/3 serif; letter-spacing: 4px; text-transform: uppercase; direction: rtl; color: lime; }
  * { --ink: lime; --paper: lime; --row: 90px; --player: lime; }
  button, div, p, svg, .dock, .row { padding: 20px !important; background: lime !important; }
</style>"""
HOST_STATE = """async () => [location.href, document.title, scrollY, document.activeElement.id, history.length,
  document.styleSheets.length, document.adoptedStyleSheets.length,
  Object.keys({ ...localStorage, ...sessionStorage }),
  await indexedDB.databases(), await caches.keys(), (await navigator.serviceWorker.getRegistrations()).length]"""


@pytest.mark.context(reduced_motion="no-preference")
def test_an_exercise_with_its_events_property_and_reset(host):
    page = host(tag(position=PAIRS, goal="mark pair, collect 5", right="Both!", wrong="Use the 5s too."))
    player = live(page).tap("Mark Pair")
    player.confirm()
    player.sees("Use the 5s too.")
    player.tap("Try again", "Mark Pair", "Collect on 5 +10")
    player.confirm()
    player.sees("Both!")
    assert [name for name, _ in heard(page)] == ["ready", "move", "ready", "move", "solved"]
    assert heard(page)[-2][1]["position"] == player.root.evaluate("game => game.position") == player.position != PAIRS

    assert player.root.evaluate("game => (game.reset(), game.position)") == PAIRS
    last_box = fritz_text("44466", sheet(9, **FULL | {"house": "xx-"}))
    player.root.evaluate("(game, text) => { game.removeAttribute('goal'); game.position = text }", last_box)
    player.tap("Mark House").confirm()
    assert heard(page)[-1] == ("over", {"position": player.position, "winner": 1})


def test_a_mistake_stays_in_its_element_and_the_computer_plays_in_another(host):
    page = host(tag(id="bad", dice="66621 47") + tag(id="good", opponent="casual", dice="12223", storage_key="k"))
    live(page, "#bad").sees("mistake in its dice attribute: each throw is one to five faces from 1 to 6, not '47'")
    assert heard(page, "bad")[0][0] == "error"
    good = live(page, "#good").tap("Roll", "Mark Trio")
    good.confirm()
    good.tap("Skip ahead").sees("Your roll")
    assert good.position.split()[2] != sheet()
    assert page.evaluate("Object.keys(localStorage)") == ["fritz:element:k"]
    played = good.position
    page.reload()
    assert live(page, "#good").position == played


def test_one_runtime_loads_when_a_game_comes_near_and_the_page_does_not_move(page, host):
    asked = []
    page.on("request", lambda request: asked.append(request.url))
    picture = {"a.svg": diagram(still_scene({"position": PAIRS})).encode()}
    games = tag('<img src="a.svg" alt="A sheet">', position=PAIRS) + tag(game="yatzy") + tag(readonly="")
    host(f'<div style="height: 3000px"></div>{games}<p id="end">End</p>', files=picture)
    expect(page.get_by_role("img", name="A sheet")).to_be_visible()
    page.wait_for_timeout(500)
    assert not [url for url in asked if url.endswith((".wasm", ".pack"))]
    before = page.locator("#end").evaluate("end => end.offsetTop")
    page.evaluate("scrollTo(0, 2200)")
    expect(page.locator("[data-position]")).to_have_count(3, timeout=START_TIMEOUT_MS)
    expect(page.get_by_role("img", name="A sheet")).to_be_hidden()
    assert len([url for url in asked if url.endswith(".wasm")]) == 1
    assert page.locator("#end").evaluate("end => end.offsetTop") == before


@pytest.mark.context(**DESKTOP, service_workers="allow")
def test_the_hosts_keys_focus_scrolling_address_and_storage_are_left_alone(host):
    counting = "<script>keys = []; addEventListener('keydown', ({ key }) => keys.push(key))</script>"
    page = host(
        f'<button id="own" autofocus>Own</button>{tag(dice="12223")}<div style="height: 900px"></div>', counting
    )
    expect(page.locator("#own")).to_be_focused()
    before = page.evaluate(HOST_STATE)
    player = live(page)
    page.keyboard.press("r")
    assert (player.position, page.evaluate(HOST_STATE)) == (fritz_text(), before)
    player.button("Roll").focus()
    for key in ("r", "q", "n", "Enter"):
        page.keyboard.press(key)
    assert player.position.split()[1] == sheet(pair="x--")
    assert page.evaluate("keys") == ["r", "q", "Enter"], "only what the game did not take"
    page.locator("#own").focus()
    assert page.evaluate(HOST_STATE) == before


@pytest.mark.context(**DESKTOP)
def test_the_hosts_styles_do_not_get_in_but_its_custom_properties_do(host, axe_source):
    box = "<style>fritz-game { position: absolute; top: 0; left: 0; width: 300px; }</style>"
    page = host(tag(position=PAIRS, theme="light"), box)
    player = live(page)
    page.evaluate("document.fonts.ready")
    clean = player.root.screenshot()
    assert player.root.locator(".stage").evaluate("stage => stage.scrollWidth") == 300
    assert violations(page, axe_source) == []
    page.evaluate("styles => document.head.insertAdjacentHTML('beforeend', styles)", HOSTILE)
    assert player.root.screenshot() == clean

    page.add_style_tag(content="body { --fritz-paper: rgb(1 2 3); --fritz-font: monospace; }")
    expect(player.root.locator(".paper")).to_have_css("background-color", "rgb(1, 2, 3)")
    expect(player.root.locator(".status")).to_have_css("font-family", "monospace")
    player.root.evaluate("game => game.setAttribute('theme', 'dark')")
    expect(player.root.locator(".stage")).to_have_css("background-color", "rgb(23, 26, 31)")


@pytest.mark.context(**DESKTOP)
def test_it_fits_containers_of_every_kind(host):
    kinds = ("display: flex", "display: grid", "display: grid; place-items: center", "float: left", "display: table")
    page = host(
        "".join(f'<div style="width: 300px; {kind}">{tag()}</div>' for kind in kinds[:3])
        + "".join(f'<div style="{kind}">{tag()}</div>' for kind in kinds[2:])
    )
    live(page)
    widths = page.locator(".stage").evaluate_all("stages => stages.map((stage) => stage.offsetWidth)")
    assert widths == [300] * 3 + [420] * 3


@pytest.mark.context(reduced_motion="no-preference")
def test_a_removed_element_is_freed_even_in_the_computers_turn(host):
    page = host(tag(id="stays", readonly=""))
    live(page)
    page.evaluate(
        """async (position) => {
          globalThis.gone = [];
          for (let count = 0; count < 10; count++) {
            const game = document.createElement("fritz-game");
            game.setAttribute("opponent", "expert");
            game.position = position;
            await new Promise((ready) => (game.addEventListener("fritz-ready", ready), document.body.append(game)));
            gone.push(new WeakRef(game));
            game.remove();
          }
        }""",
        fritz_text().replace(" 1 ", " 2 "),
    )
    page.wait_for_timeout(1500)
    page.request_gc()
    assert page.evaluate("gone.filter((game) => game.deref()).length") == 0


def test_it_works_under_the_policy_in_the_manual(host, site_url):
    [policy] = re.findall(r"Content-Security-Policy: (.*?)```", MANUAL, re.DOTALL)
    policy = " ".join(policy.split()).replace("https://example.github.io/fritz/", site_url)
    assert policy.startswith("default-src 'none';")
    page = host(tag(position=PAIRS), f'<meta http-equiv="Content-Security-Policy" content="{policy}; img-src data:">')
    live(page).tap("Hint").sees("Your chance of winning")
    assert page.evaluate("""async () => (await document.fonts.load('1em "Fritz Sans"')).length""") > 0


def test_it_lives_beside_a_hosts_own_pyscript(host):
    own = """<script type="module" src="pyscript/core.js"></script><output></output>
      <script type="py" config='{"interpreter": "./pyodide/pyodide.mjs"}'>
        import sys, js
        js.document.querySelector("output").textContent = f"host {'fritz' in sys.modules}"
      </script>"""
    page = host(own + tag(dice="12223"), files=stock_pyscript())
    assert live(page).tap("Roll").position == fritz_text("12223", rolls=1)
    expect(page.locator("output")).to_have_text("host False", timeout=START_TIMEOUT_MS)


@pytest.mark.expect_errors("ERR_FAILED")
def test_a_runtime_that_does_not_arrive_is_named_and_can_be_retried(page, host):
    page.route("**/*.pack", lambda route: route.abort(), times=1)
    host(tag())
    expect(page.get_by_role("alert")).to_contain_text("The download of first.pack failed")
    page.get_by_role("button", name="Try again").click()
    assert live(page).position == fritz_text()
    assert [name for name, _ in heard(page)] == ["error", "ready"]


def test_the_iframe_form_plays_in_a_page_that_allows_no_scripts(page, site_url):
    address = f"{site_url}embed.html#{urlencode({'position': yatzy_text('22333'), 'goal': 'enter full house'})}"
    markup = f"""<meta http-equiv="Content-Security-Policy" content="script-src 'none'"><link rel="icon" href="data:,">
      <meta name="viewport" content="width=device-width"><iframe src="{address}" width="370" height="600"></iframe>"""
    with serving({"index.html": markup.encode()}, base="/") as server:
        page.goto(server.url)
        live(page.frame_locator("iframe")).tap("Enter 25 in Full house").sees("That’s it!")


@pytest.mark.full
def test_an_exercise_answers_a_mistake_plays_a_solution_and_asks_the_coach(host):
    teaching = {"mistakes": "mark pair: The 5s pay, too.", "solution": "mark pair, collect 5", "hide-choices": ""}
    player = live(host(tag(position=PAIRS, goal="mark pair, collect 5", **teaching)))
    expect(player.root.get_by_role("group", name="Ways to use the dice")).to_have_count(0)
    player.tap("Mark Pair").confirm()
    player.sees("The 5s pay, too.")
    player.tap("See a solution", "Show me").sees("That meets the goal.")
    player.root.evaluate("game => { game.removeAttribute('solution'); game.setAttribute('goal', 'best') }")
    player.tap("Extra roll").sees("It spends an extra roll.")


def test_one_that_is_out_of_sight_takes_its_new_height_when_the_window_turns(host):
    page = host(f'{tag(id="first")}<div style="height: 5000px"></div>')
    live(page, "#first")
    page.evaluate("scrollTo(0, 4500), new Promise((go) => requestAnimationFrame(() => requestAnimationFrame(go)))")
    page.set_viewport_size({"width": 800, "height": 390})
    expect(page.locator("#first")).to_have_js_property("offsetHeight", 692)
