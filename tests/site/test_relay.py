"""How a relay's address gets into the site."""

import json
import re
from html import unescape

import pytest

from e2e.friends.broker import with_relay
from fritz.cli import main
from fritz.remote.relay_address import relay_address
from fritz.site import SiteError, own_site
from fritz.site.building.build import build_site

RELAY = "wss://example.org/mqtt?a=1&b=2"


def relay_in(page):
    return json.loads(unescape(re.search(r'data-options="([^"]*)"', page.decode())[1]))["relay"]


@pytest.fixture
def asked(monkeypatch):
    """The arguments of each build, which is not made."""
    builds = []
    monkeypatch.setattr(own_site, "build_site", lambda *given: builds.append(given) or {"fritz.html": b""})
    return builds


@pytest.mark.parametrize(
    ("text", "address"),
    [
        (" \r\n", ""),
        ("\ufeff WSS://Example.ORG:8884\r\n", "wss://example.org:8884/"),
        ("ws://[::1]:9001/Mqtt", "ws://[::1]:9001/Mqtt"),
    ],
)
def test_an_address_is_tidied(text, address):
    assert relay_address(text) == address


@pytest.mark.parametrize("command", [["build", "site"], ["serve"], []])
@pytest.mark.parametrize(
    ("text", "cause"),
    [
        *((text, "like wss://") for text in ("example.org", "https://example.org", "mqtt://example.org", "wss://")),
        *((f"wss://example.org{end}", "like wss://") for end in (":0", ":65536", ":x", "/#a", "/a b", "/a\nb", ",b")),
        ("wss://[/", "like wss://"),
        ("wss://ann:hunter2@example.org", "name or password"),
        ("wss://example.org/" + "x" * 200, "200 characters"),
    ],
)
def test_a_bad_address_is_refused(command, text, cause, capsys):
    with pytest.raises(SystemExit, match="2"):
        main([*command, "--relay", text])
    complaint = capsys.readouterr().err
    assert cause in complaint
    assert "hunter2" not in complaint


def test_the_option_comes_before_site_toml_and_neither_redraws_the_artwork(asked, tmp_path, monkeypatch):
    monkeypatch.setenv("FRITZ_SITE", str(tmp_path / "site.toml"))
    (tmp_path / "site.toml").write_text('Relay = " WSS://club.example "')
    for option in ("", RELAY):
        assert main(["build", "--single-file", str(tmp_path / "fritz.html"), "--relay", option]) == 0
    assert asked == [("", None, "wss://club.example/"), ("", None, RELAY)]
    (tmp_path / "site.toml").write_text('relay = "club.example"')
    with pytest.raises(SiteError, match=r"site\.toml: .*like wss://"):
        own_site.own_site()


def test_plain_ws_is_refused_for_https_and_warned_of_elsewhere_unless_on_loopback(asked, capsys):
    with pytest.raises(SiteError, match="needs a wss://"):
        own_site.own_site("https://example.org/", "ws://example.org/")
    own_site.own_site("https://example.org/", "ws://127.0.0.1:9001/")
    assert capsys.readouterr().err == ""
    own_site.own_site("", "ws://example.org/")
    assert "needs wss://" in capsys.readouterr().err
    assert len(asked) == 2


def test_there_is_no_relay_by_default_and_the_one_file_can_use_a_chosen_one(built):
    assert [relay_in(built[path]) for path in ("index.html", "fritz.html")] == ["", ""]
    assert b'data-path="static/mqtt.' in built["fritz.html"]
    assert b"static/mqtt." not in built["index.html"]


def test_a_relay_reaches_both_pages_and_the_browser_tests_patch_it_in_alike(built):
    site, patched = build_site(relay=RELAY), with_relay(built, RELAY)
    assert [relay_in(site[path]) for path in ("index.html", "fritz.html")] == [RELAY, RELAY]
    assert [path for path in site if site[path] != patched[path]] == ["fritz.html"]
