"""The npm package, as `npm pack` makes it: on a CDN, in the author's own site, and in the manual's recipes."""

import json
import os
import re
import shlex
import shutil
import socket
import subprocess
import sys
import tarfile
import tomllib
from pathlib import Path

import pytest
from playwright.sync_api import expect

from e2e.element.steps import live, tag
from e2e.harness import read_folder, serving
from fritz.assets import source_root
from fritz.authoring.attributes import NAMES
from fritz.cli import main
from fritz.site.fetching.node import find_node
from tests.support import fritz_text

pytestmark = pytest.mark.xdist_group("package")

MANUAL = (source_root() / "docs" / "element.md").read_text("utf-8")
REACT = Path(__file__).with_name("react")
SHORT = "fritz ---,---,---,---,---,xxx,xxx,---:0:3 ---,---,---,---,---,xxx,xxx,---:0:3 1 12223 1"


def run(*command, cwd):
    done = subprocess.run(command, cwd=cwd, capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stdout + done.stderr


@pytest.fixture(scope="module")
def archive(tmp_path_factory):
    folder = tmp_path_factory.mktemp("package")
    assert main(["build", "--npm", str(folder)]) == 0
    run(*find_node().npm, "pack", "--dry-run=false", f"--pack-destination={folder}", cwd=folder)
    return next(folder.glob("*.tgz"))


@pytest.fixture(scope="module")
def package(archive):
    with tarfile.open(archive) as tar:
        return {member.name.removeprefix("package/"): tar.extractfile(member).read() for member in tar}


def page_with(script, body):
    head = '<!doctype html><meta charset="utf-8"><link rel="icon" href="data:,">'
    return f'{head}<script type="module" src="{script}"></script>{body}'.encode()


def test_it_is_small_and_has_its_types_licences_and_version(archive, package):
    assert archive.stat().st_size < 12_000_000
    assert {"embed.js", "embed.d.ts", "react.d.ts", "LICENSE", "licences.html", "README.md"} < {*package}
    assert b"Mozilla Public License" in package["licences.html"]
    assert {*re.findall(r'(?m)^  "?([\w-]+)"?\?:', package["embed.d.ts"].decode())} == {*NAMES}
    project = tomllib.loads((source_root() / "pyproject.toml").read_text("utf-8"))["project"]
    assert json.loads(package["package.json"])["version"] == project["version"]


def test_from_another_origin_under_a_versioned_path_it_has_the_computer_and_the_languages(page, package):
    games = tag(id="de", lang="de") + tag(id="sv", lang="sv") + tag(id="en", position=fritz_text("12223"))
    games += tag(id="duel", position="yatzy" + " -,-,-,-,-,-,-,-,-,-,-,-,-:3" * 2 + " 1 12346 1", goal="best")
    with (
        serving(package, base="/npm/@someone/fritz-game@1.0.0/") as cdn,
        serving({"index.html": page_with(f"{cdn.url}embed.js", games)}, base="/") as own,
    ):
        page.goto(own.url)
        live(page, "#de").sees("Würfeln")
        live(page, "#sv").sees("Spelare 1")
        live(page, "#en").tap("Hint").sees("Your chance of winning")
        live(page, "#duel").tap("Toss").sees("Not quite")


def play_the_recipes_game(page, url):
    """The recipes show Yatzy Duel against the computer, whose turn needs its data."""
    page.goto(url)
    page.locator("fritz-game").first.scroll_into_view_if_needed()
    player = live(page).tap("Toss")
    player.root.locator("[data-do='field chance']").click()
    player.confirm()
    expect(player.root.locator("[data-position]")).to_have_attribute("data-position", re.compile(r"\d.*:\d .*\d.*:\d "))
    return player


@pytest.mark.full
def test_copied_into_the_authors_own_site(page, package):
    files = {f"assets/fritz/{path}": content for path, content in package.items()}
    files["index.html"] = page_with("assets/fritz/embed.js", tag(game="yatzy", opponent="casual"))
    with serving(files, base="/blog/") as server:
        play_the_recipes_game(page, server.url)


def follow(recipe, site, files):
    """Writes a bare site of `files`, runs the recipe's commands, and adds each block to the file that it names."""
    for name, text in files.items():
        (site / name).parent.mkdir(parents=True, exist_ok=True)
        (site / name).write_text(text, "utf-8")
    programs = {"fritz": [sys.executable, "-m", "fritz"], "npm": find_node().npm}
    section = MANUAL.partition(f"\n### {recipe}\n")[2].partition("\n##")[0]
    blocks = re.findall(r"(?:`([^`\n]+)`:\n\n)?```\w+\n(.*?)```", section, re.DOTALL)
    assert len(blocks) > 1
    for name, text in blocks:
        if name:
            (site / name).parent.mkdir(parents=True, exist_ok=True)
            with (site / name).open("a", encoding="utf-8") as file:
                file.write(text)
        for program, *arguments in map(shlex.split, [] if name else text.splitlines()):
            run(*programs[program], *arguments, cwd=site)
    assert main(["check", str(site / name)]) == 0


@pytest.mark.full
def test_the_recipe_for_mkdocs_and_the_keys_and_the_switch_of_material(page, tmp_path):
    palette = "[{scheme: default, toggle: {icon: material/eye, name: Dark}}, {scheme: slate, toggle: {icon: material/eye, name: Light}}]"  # noqa: E501
    settings = f"site_name: Rules\ntheme: {{name: material, font: false, palette: {palette}}}\n"
    follow("MkDocs", tmp_path, {"mkdocs.yml": settings, "docs/index.md": "# Rules\n\n", "docs/more.md": "# More"})
    run(sys.executable, "-m", "mkdocs", "build", "--strict", cwd=tmp_path)
    with serving(read_folder(tmp_path / "site"), base="/rules/") as server:
        player = play_the_recipes_game(page, server.url).tap("Rules")
        page.keyboard.press("n")
        page.keyboard.press("Escape")
        page.get_by_title("Dark").click()
        expect(player.root.locator(".stage")).to_have_css("background-color", "rgb(23, 26, 31)")
        assert page.url == server.url
        page.locator("h1").click()
        page.keyboard.press("n")
        expect(page).to_have_url(f"{server.url}more/")


@pytest.mark.full
def test_the_recipe_for_sphinx(page, tmp_path):
    follow("Sphinx", tmp_path, {"conf.py": "project = 'Rules'\n", "index.rst": "Rules\n=====\n\n"})
    run(sys.executable, "-m", "sphinx", "--fail-on-warning", ".", "_build", cwd=tmp_path)
    with serving(read_folder(tmp_path / "_build"), base="/rules/") as server:
        play_the_recipes_game(page, server.url)


@pytest.mark.full
def test_the_recipe_for_hugo(page, tmp_path):
    theme = '<!doctype html><meta charset="utf-8"><link rel="icon" href="data:,">{{ .Content }}'
    bare = {"hugo.toml": "baseURL = '/rules/'", "layouts/home.html": theme, "content/_index.md": "# Rules\n\n"}
    follow("Hugo", tmp_path, bare)
    run("hugo", cwd=tmp_path)
    with serving(read_folder(tmp_path / "public"), base="/rules/") as server:
        play_the_recipes_game(page, server.url)


@pytest.fixture(scope="module")
def react_app(tmp_path_factory):
    app = shutil.copytree(REACT, tmp_path_factory.mktemp("react") / "app")
    run(*find_node().npm, "ci", "--ignore-scripts", cwd=app)
    follow("React and Vite", app, {})
    return app


def play_in_react(page, url):
    player = play_the_recipes_game(page, url)
    expect(page.locator("output")).to_have_text(player.position)
    short = live(page, "#short")
    short.sees("Short Fritz")
    assert short.position == SHORT
    short.tap("Roll")
    expect(page.locator("#moves")).to_have_text("1")
    assert short.button("Undo").count() == 1
    assert short.root.get_attribute("position") == SHORT, "React has set the position that it had already"


@pytest.mark.full
def test_the_recipe_for_react_has_sound_types_and_vite_builds_it(page, react_app):
    run(*find_node().npm, "run", "build", cwd=react_app)
    with serving(read_folder(react_app / "dist"), base="/app/") as server:
        play_in_react(page, server.url)


@pytest.mark.full
def test_it_also_plays_under_vites_own_server_once_installed_from_the_archive(page, react_app, archive):
    run(*find_node().npm, "install", "--ignore-scripts", archive, cwd=react_app)
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    command = [*find_node().node, "node_modules/vite/bin/vite.js", "--host=127.0.0.1", f"--port={port}", "--strictPort"]
    plain = os.environ | {"NO_COLOR": "1"}
    with subprocess.Popen(command, cwd=react_app, env=plain, stdout=subprocess.PIPE, text=True) as vite:
        try:
            assert any("Local:" in line for line in vite.stdout)
            play_in_react(page, f"http://127.0.0.1:{port}/")
        finally:
            vite.terminate()
