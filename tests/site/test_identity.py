"""site.toml: a fork's name, colours and icon."""

import json
import re
from concurrent.futures import ThreadPoolExecutor
from html import unescape

import pytest

from e2e.harness import read_folder
from fritz.assets import source_root
from fritz.cli import main
from fritz.site import SiteError, own_site
from fritz.site.identity import COLOURS, Identity, identity
from fritz.site.styles import in_own_colours, page_styles

NAME = 'Åsa’s <b> "$Club" \\1 & Co'
LOGO = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 2"><circle cx="1" cy="1" r="1" fill="green"/></svg>'
CLUB = f"""name = '{NAME}'
description = "Dice on Thursdays."
icon = "logo.svg"
[colours]
table = ["#d5e3cf", "#131b15"]
"""


@pytest.fixture
def settings(tmp_path, monkeypatch):
    """Call it with the text of site.toml."""
    (tmp_path / "logo.svg").write_text(LOGO)
    monkeypatch.setenv("FRITZ_SITE", str(tmp_path / "site.toml"))
    return lambda text: (tmp_path / "site.toml").write_bytes(text.encode())


def test_untidy_settings_read_like_tidy_ones(settings):
    settings('\ufeffName = " Oak \\n field "\r\nshort_name="Oak"\r\n[Colors]\r\nPlayer_1 = [" #ABC", "#001122 "]\r\n')
    assert identity() == Identity("Oak field", "Oak", colours={"player-1": ("#abc", "#001122")})


def test_settings_with_a_byte_order_mark_are_read_and_a_code_page_is_refused(settings, tmp_path):
    (tmp_path / "site.toml").write_bytes('\nname = "Åsa"'.encode("utf-16"))
    assert identity().name == "Åsa"
    (tmp_path / "site.toml").write_bytes('\nname = "Åsa"'.encode("cp1252"))
    with pytest.raises(SiteError, match=r"site\.toml: line 2: the file is not UTF-8\. Save it as UTF-8"):
        identity()


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("name = Oak", "line 1"),
        ('nmae = "Oak"', "Did you mean name?"),
        ("name = 7", "name must be text"),
        (f'name = "{"x" * 41}"', "40 characters"),
        ('table = ["#fff", "#000"]', "belongs under [colours]"),
        ('[colours]\nname = "Oak"', "belongs above [colours]"),
        ('colours = "green"', "must be a table"),
        ('[colours]\ntable = "#fff"', "a light and a dark"),
        ('[colours]\ntable = ["#fff", "red}"]', "a light and a dark"),
        ('icon = "gone.svg"', "there is no icon"),
        ('icon = "site.toml"', "SVG, PNG or JPEG"),
    ],
)
def test_a_mistake_is_refused_with_the_file_and_the_cause(settings, text, cause):
    settings(text)
    with pytest.raises(SiteError, match=rf"site\.toml: .*{re.escape(cause)}"):
        identity()


def test_each_colour_replaces_a_default_of_the_theme(settings):
    settings("[colours]\n" + "".join(f'{name} = ["#00{n}", "#11{n}"]\n' for n, name in enumerate(COLOURS)))
    styles = in_own_colours(page_styles(source_root() / "assets"))
    wanted = [f"var(--fritz-{name}, light-dark(#00{n}, #11{n}))" for n, name in enumerate(COLOURS)]
    assert [text for text in wanted if text not in styles] == []
    assert re.findall(rf"--fritz-(?:{'|'.join(COLOURS)}), (?!light-dark\(#00\d,).*", styles) == []


@pytest.mark.full
def test_the_whole_site_follows_and_the_credit_and_the_licences_stay(settings, tmp_path, built):
    settings(CLUB)
    with ThreadPoolExecutor() as threads:  # This one may hold another Playwright's loop.
        assert threads.submit(main, ["build", str(tmp_path / "site")]).result() == 0
    site = read_folder(tmp_path / "site")
    texts = {path: data.decode() for path, data in site.items() if path.endswith((".html", ".css", "embed.js"))}
    for path in (path for path in texts if path.endswith(".html")):
        assert NAME in unescape(re.search("<title[^>]*>([^<]*)</title>", texts[path])[1]), path
    assert [path for path, text in texts.items() if "#e9dcc3" in text or "<b> " + '"$Club' in text] == []
    assert sorted(path for path, text in texts.items() if "#d5e3cf" not in text) == ["404.html", "embed.html"]

    assert unescape(re.search("<h1.*?<bdi[^>]*>([^<]*)", texts["index.html"])[1]) == NAME

    app = json.loads(site["manifest.webmanifest"])
    assert (app["name"], app["short_name"], app["description"]) == (NAME, NAME, "Dice on Thursdays.")
    assert app["theme_color"] == "#d5e3cf"
    drawn = [path for path in built if path.endswith((".png", ".pdf", "icon.svg"))]
    assert [path for path in drawn if site[path] == built[path]] == []
    assert {site[path].count(b"/MediaBox") for path in drawn if path.endswith(".pdf")} == {1}

    credited = [path for path in built if path.endswith(".html") and b"designed by Jonas" in built[path]]
    assert "index.html" in credited
    assert [path for path in credited if "designed by Jonas" not in texts[path]] == []
    ours, own = (re.findall("(?s)<main>.*?</main>", page["licences.html"].decode()) for page in (built, site))
    assert own == ours != []


@pytest.mark.full
def test_without_a_browser_the_build_says_what_does_not_follow(settings, monkeypatch, capsys, built):
    settings('name = "No browser here"')
    monkeypatch.setattr(own_site, "find_spec", lambda name: None)
    site = own_site.own_site()
    assert "pip install playwright" in capsys.readouterr().err
    assert site["preview.png"] == built["preview.png"]
    assert b"<title>No browser here</title>" in site["index.html"]
