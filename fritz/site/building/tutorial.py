"""This module makes learn/: the pages of assets/learn/ in their shared frame, with a diagram in each element."""

from html import escape
from pathlib import Path
from string import Template

from fritz.authoring.picture import HEIGHT, WIDTH
from fritz.boards.registry import BOARDS
from fritz.gameplay.speech import spoken_state
from fritz.language import current_language
from fritz.site.building.element import embed_address
from fritz.site.building.static import Static
from fritz.site.fonts import font_faces
from fritz.site.html_tree import Element, parse_html
from fritz.site.identity import identity
from fritz.site.marked_html import translated
from fritz.site.paper.diagram import diagram, still_scene
from fritz.site.styles import lowered

PAGES = ("index", "fritz", "yatzy", "strategy")


def tutorial_files(root: Path, static: Static) -> dict[str, bytes]:
    """Return the files of learn/ in the current language."""
    folder = root / "assets" / "learn"
    frame = Template(translated((folder / "frame.html").read_text("utf-8"), current_language()))
    fonts = font_faces(lambda name: f"../{static.path(name)}")
    # A page holds its styles and its script, so that no cache can mix two versions of them.
    shared = {
        "site": escape(identity().signature),
        "styles": f"{fonts}\n{lowered((folder / 'learn.css').read_text('utf-8'))}",
        "script": (folder / "learn.js").read_text("utf-8").replace("./offline.js", f"../{static.path('offline.js')}"),
        "embed": embed_address(static),
    }
    files: dict[str, str] = {}
    for name in PAGES:
        page = parse_html(translated((folder / f"{name}.html").read_text("utf-8"), current_language()))
        files |= _add_pictures(name, page)
        files[f"{name}.html"] = frame.safe_substitute(shared, name=name, title=page.find("h1").inner_html, content=page)
    return {f"learn/{path}": text.encode() for path, text in files.items()}


def games_by_section(page: Element) -> dict[str, Element]:
    """Return the <fritz-game> of each section that has one, by the section's id."""
    sections = page.find_all("section")
    return {section.attributes["id"]: game for section in sections for game in section.find_all("fritz-game")}


def _add_pictures(name: str, page: Element) -> dict[str, str]:
    """Give each game a picture to show until Python has started, and return the pictures by path."""
    pictures = {}
    for section, game in games_by_section(page).items():
        path = f"pictures/{current_language().code}/{name}-{section}.svg"
        scene = still_scene(game.attributes)
        pictures[path] = diagram(scene, with_typeface=False)
        size, words = f'width="{WIDTH}" height="{HEIGHT}"', escape(spoken_state(BOARDS[scene.position.game], scene))
        game.children.insert(0, f'\n    <img src="{path}" {size} loading="lazy" alt="{words}">')
        page.find("section", id=section).set("class", "lesson" if "goal" in game.attributes else "example")
    return pictures
