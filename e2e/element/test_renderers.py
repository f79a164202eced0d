"""The pages on which the check's verdicts are tested, put through real Markdown programs and Chromium."""

import subprocess
from importlib import import_module

import pytest

from fritz.cli.elements import Page
from tests.pages import FAULTY, SOUND

pytestmark = [pytest.mark.full, pytest.mark.xdist_group("renderers")]

END = "\n\nThe end.\n"
GAMES = """(markup) => {
  const page = new DOMParser().parseFromString(markup, "text/html");
  return [...page.querySelectorAll("fritz-game")].map((game) => [
    Object.fromEntries([...game.attributes].map(({ name, value }) => [name, value.split(/\\s+/).join(" ")])),
    game.textContent.trim(),
  ]);
}"""


def python_markdown(text, _folder):
    return import_module("markdown").markdown(text, extensions=["fenced_code", "tables", "toc"])  # As MkDocs calls it.


def markdown_it(text, _folder):
    return import_module("markdown_it").MarkdownIt("commonmark").render(text)


def cmark_gfm(text, _folder):
    cmark = import_module("cmarkgfm")
    return cmark.markdown_to_html(text, options=cmark.Options.CMARK_OPT_UNSAFE)


def hugo(text, folder):
    files = {
        "hugo.toml": "markup.goldmark.renderer.unsafe = true",
        "layouts/home.html": "{{ .Content }}",
        "content/_index.md": f"---\n---\n{text}",
    }
    for name, content in files.items():
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).write_text(content, "utf-8")
    subprocess.run(["hugo", "--quiet"], cwd=folder, check=True)
    return (folder / "public" / "index.html").read_text("utf-8")


@pytest.fixture(scope="module")
def tab(browser):
    with browser.new_page() as tab:
        yield tab


@pytest.fixture
def breaking(tab, tmp_path):
    """Names the renderers after which a browser lacks the one game as it was written, or finds text inside it."""

    def breaking(text):
        *_, tag = (tag for tag in Page(text, ".html").tags() if tag.name == "fritz-game")
        written = tag.source.replace("\n> ", "\n") if text.startswith("> ") else tag.source
        [[meant, _]] = tab.evaluate(GAMES, written)
        renderers = (python_markdown, markdown_it, cmark_gfm, hugo)
        return [one.__name__ for one in renderers if tab.evaluate(GAMES, one(text + END, tmp_path)) != [[meant, ""]]]

    return breaking


@pytest.mark.parametrize("text", SOUND)
def test_every_renderer_keeps_a_page_that_passes(breaking, text):
    assert breaking(text) == []


@pytest.mark.parametrize("text", [text for text, _line, _remedy in FAULTY])
def test_some_renderer_breaks_a_page_with_a_fault(breaking, text):
    assert breaking(text)
