import gzip
import io
import json
import os
import posixpath
import re
import shutil
import struct
import subprocess
import sys
import tomllib
import zipfile
from html import unescape
from urllib.parse import urljoin

import pytest

from e2e.harness import read_folder
from fritz.assets import source_root
from fritz.features.home.views import first_screen
from fritz.site import SiteError
from fritz.site.building.output import RECORD
from fritz.site.building.scripts import esbuild
from fritz.site.fetching import packages
from fritz.site.fetching.cache import cache_root


@pytest.fixture(scope="module")
def site(built):
    return built


def static_file(site, stem):
    [content] = (content for path, content in site.items() if path.startswith(f"static/{stem}."))
    return content


def modules_in(pack):
    return set(zipfile.ZipFile(io.BytesIO(pack)).namelist())


def png_size(content):
    return "{}x{}".format(*struct.unpack(">II", content[16:24]))


def test_the_start_screen_in_the_html_is_the_views_own(site):
    page = site["index.html"].decode()
    assert f'<div id="app">{first_screen()}</div>' in page
    assert "python3 -m fritz" not in page


def test_the_page_loads_only_files_of_the_site_by_relative_addresses(site):
    addresses = re.findall(r'(?:<link [^>]*href="|url\()([^")]+)', site["index.html"].decode())
    assert len(addresses) > 10
    assert [
        address for address in addresses if not address.startswith(("data:", "#", '"', "%23")) and address not in site
    ] == []


def test_every_link_of_every_page_leads_to_a_file(site):
    pages = {path: site[path].decode() for path in site if path.endswith(".html") and path != "fritz.html"}
    links = {
        urljoin(f"/{path}", link).partition("#")[0]
        for path, page in pages.items()
        for link in re.findall(r'<a [^>]*href="(?!https:)([^"]+)', page)
    }
    assert "/licences.html" in links
    targets = {posixpath.join(link, "index.html") if link.endswith("/") else link for link in links}
    assert {target for target in targets if target[1:] not in site} == set()


def test_the_worker_keeps_everything_that_a_player_can_open(site):
    kept = json.loads(re.search(r"const FILES = (\{.*?\});", site["sw.js"].decode(), re.DOTALL)[1])
    [mqtt] = (path for path in site if path.startswith("static/mqtt."))
    for_other_uses = {".nojekyll", "404.html", "fritz.html", "preview.png", "pyscript.toml", "sw.js"}
    assert site.keys() - kept.keys() == {mqtt, *for_other_uses}


def test_the_published_configuration_names_a_file_of_the_site(site):
    assert tomllib.loads(site["pyscript.toml"].decode())["interpreter"].removeprefix("./") in site


def test_the_packs_split_the_browsers_code_and_hold_no_other(site):
    first, later = modules_in(gzip.decompress(static_file(site, "first"))), modules_in(static_file(site, "later"))
    assert not first & later
    assert {"fritz/browser/tab.pyc", "traceback.pyc"} <= first
    assert {"fritz/bots/network.pyc", "fritz/coach/review.pyc"} <= later
    assert all(name.endswith(".pyc") for name in first | later)
    assert [name for name in first | later if name.startswith(("fritz/site", "fritz/cli", "fritz/training"))] == []


def test_the_icons_and_the_preview_have_the_sizes_that_are_claimed(site):
    icons = [icon for icon in json.loads(site["manifest.webmanifest"])["icons"] if icon["type"] == "image/png"]
    assert [png_size(site[icon["src"]]) for icon in icons] == [icon["sizes"] for icon in icons]
    assert {"192x192", "512x512"} <= {icon["sizes"] for icon in icons}
    assert png_size(site["preview.png"]) == "1200x630"


def test_every_package_and_every_kept_text_is_on_the_licences_page(site):
    page = unescape(site["licences.html"].decode())
    pinned = [value for value in vars(packages).values() if isinstance(value, packages.Package)]
    assert [package.name for package in pinned if package.version not in page] == []
    texts = sorted((source_root() / "assets" / "licences").glob("*.txt"))
    assert len(texts) > 10
    assert [path.name for path in texts if path.read_text("utf-8") not in page] == []


def test_a_script_that_esbuild_cannot_read_is_named_with_its_line(tmp_path):
    (tmp_path / "main.js").write_text('\nimport "./gone.js";')
    with pytest.raises(SiteError, match=r"(?s)could not bundle.*main\.js:2:.*gone\.js"):
        esbuild({"main.js": {"entryPoints": ["main.js"], "bundle": True}}, tmp_path)


@pytest.mark.full
def test_a_build_from_an_empty_bytecode_cache_gives_the_same_bytes(site, tmp_path):
    shutil.copytree(cache_root() / "npm", tmp_path / "cache" / "npm")
    for folder in cache_root().glob("babel-*"):
        shutil.copytree(folder, tmp_path / "cache" / folder.name)
    elsewhere = {"FRITZ_CACHE": str(tmp_path / "cache"), "TZ": "Pacific/Auckland", "PYTHONHASHSEED": "7", "LC_ALL": "C"}
    command = [sys.executable, "-m", "fritz", "build", tmp_path / "site"]
    subprocess.run(command, cwd=source_root(), env=os.environ | elsewhere, check=True)
    again = read_folder(tmp_path / "site")
    assert [path for path in sorted(site.keys() | again.keys()) if site.get(path) != again.get(path)] == [RECORD]
