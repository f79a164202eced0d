"""Firefox and WebKit, through WebDriver: start, play some turns, reload, Back and Forward, served and as one file."""

import os
import shutil
import subprocess
from contextlib import contextmanager
from pathlib import Path

import pytest
from selenium import webdriver
from selenium.common.exceptions import ElementClickInterceptedException, StaleElementReferenceException
from selenium.webdriver.support.wait import WebDriverWait

from e2e.harness import FAILURE, READY, serving
from e2e.site.steps import OFFLINE_NOTE

pytestmark = pytest.mark.full

TURNS = 3


def installed(*names):
    found = next(filter(None, map(shutil.which, names)), None)
    assert found, f"{names[0]} is not on PATH. ./check --full installs it."
    return found


@contextmanager
def firefox(home):
    options = webdriver.FirefoxOptions()
    options.add_argument("-headless")
    options.binary_location = installed("firefox-esr", "firefox")
    with webdriver.Firefox(options, webdriver.FirefoxService(installed("geckodriver"))) as driver:
        yield driver


@contextmanager
def webkit(home):
    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(next(Path("/usr/lib").glob("*/webkit*gtk-*/MiniBrowser")))
    options.add_argument("--automation")
    command = [installed("Xvfb"), "-displayfd", "1", "-screen", "0", "1280x1024x24", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as screen:
        try:
            environment = os.environ | {"DISPLAY": f":{screen.stdout.readline().strip()}", "HOME": str(home)}
            service = webdriver.WebKitGTKService(installed("WebKitWebDriver"), env=environment)
            with webdriver.WebKitGTK(options, service) as driver:
                yield driver
        finally:
            screen.terminate()


@pytest.fixture(params=[firefox, webkit])
def driver(request, tmp_path):
    with request.param(tmp_path) as driver:
        yield driver


def until(driver, condition):
    redrawn = [StaleElementReferenceException, ElementClickInterceptedException]
    return WebDriverWait(driver, 120, 0.1, redrawn).until(lambda _: condition())


def value(driver, expression):
    return driver.execute_script(f"return {expression}")


def wait_until_ready(driver):
    until(driver, lambda: value(driver, f"{READY} || {FAILURE}"))
    assert not value(driver, FAILURE)


def tap(driver, selector):
    usable = f"{selector}:not([disabled], [aria-disabled=true])"
    until(driver, lambda: driver.find_element("css selector", usable).click() is None)


def position(driver):
    return value(driver, "document.querySelector('[data-position]').dataset.position")


def tap_until_it_moves(driver, selector):
    """A tap counts for nothing while the dice are still settling."""
    before = position(driver)
    until(driver, lambda: position(driver) != before or tap(driver, selector))


def play_turns(driver):
    """Yatzy Duel, where any roll can be entered. Returns the position after one more toss."""
    tap(driver, "label:has([value=yatzy])")
    tap(driver, "label:has([value=friend])")
    tap(driver, "[data-do=play]")
    tap(driver, "[data-do=begin]")
    for _ in range(TURNS):
        tap_until_it_moves(driver, "[data-do=roll]")
        tap(driver, "[data-do^=field]")
        tap(driver, "[data-do=confirm]")
        until(driver, lambda: value(driver, "document.querySelector('.cover')") or tap(driver, "[data-do=confirm]"))
    tap_until_it_moves(driver, "[data-do=roll]")
    return position(driver)


def play_and_reload(driver):
    before = play_turns(driver)
    assert before.split()[1].count("-") == 13 - TURNS // 2
    address = driver.current_url
    driver.get("about:blank")  # Firefox's driver makes `refresh` a forced reload, which goes past a service worker.
    driver.get(address)
    wait_until_ready(driver)
    assert position(driver) == before


def shows(driver, words):
    until(driver, lambda: words in value(driver, "document.body.innerText"))


def go_back_and_forward(driver):
    before = position(driver)
    tap(driver, "[data-do=rules]")
    shows(driver, "How to play")
    until(driver, lambda: value(driver, "history.state.fritzTrail.length") == 3)  # The history follows a moment later.
    driver.back()
    until(driver, lambda: not value(driver, "document.querySelector('dialog[open], [role=dialog]')"))
    assert position(driver) == before
    driver.back()
    shows(driver, "Daily duel")
    driver.forward()
    until(driver, lambda: value(driver, "document.querySelector('[data-position]')"))
    assert position(driver) == before
    driver.forward()
    shows(driver, "How to play")


def test_served_and_then_offline(driver, site_files):
    with serving(site_files) as server:
        driver.get(server.url)
        wait_until_ready(driver)
        until(driver, lambda: OFFLINE_NOTE in value(driver, "document.body.textContent"))
    play_and_reload(driver)
    go_back_and_forward(driver)


def test_as_one_file(driver, site):
    driver.get((site / "fritz.html").as_uri())
    wait_until_ready(driver)
    play_and_reload(driver)
    go_back_and_forward(driver)


def test_the_element(driver, site_url):
    driver.get(f"{site_url}embed.html#dice=12223")
    until(driver, lambda: value(driver, READY))
    game = driver.find_element("css selector", "fritz-game")
    until(driver, lambda: game.shadow_root.find_element("css selector", "[data-do=roll]").click() is None)
    assert game.get_property("position").endswith(" 12223 1")
