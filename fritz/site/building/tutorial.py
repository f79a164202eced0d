"""learn/: the pages of assets/learn/ in their shared frame, with a diagram in each element."""

import re
from html import escape, unescape
from pathlib import Path
from string import Template

from fritz.authoring.picture import HEIGHT, WIDTH
from fritz.features.embed.views import spoken_picture
from fritz.language import current_language
from fritz.site.building.element import embed_address
from fritz.site.building.static import FOLDER, Static
from fritz.site.css.lowering import lowered
from fritz.site.fonts import font_faces
from fritz.site.identity import identity
from fritz.site.marked_html import translated
from fritz.site.paper.diagram import diagram, still_scene

PAGES = ("index", "fritz", "yatzy", "strategy")
LESSON = re.compile(r'<section id="(?P<id>[\w-]+)">(?:(?!</section>).)*?<fritz-game(?P<attributes>[^>]*)>', re.DOTALL)


def tutorial_files(root: Path, static: Static) -> dict[str, bytes]:
    """In the language that is being spoken."""
    folder = root / "assets" / "learn"
    frame = Template(translated((folder / "frame.html").read_text("utf-8"), current_language()))
    fonts = font_faces(lambda name: f"../{static.path(name)}")
    # A page holds its styles and its script, so that no cache can mix two versions of them.
    shared = {
        "site": escape(identity().signature),
        "styles": f"{fonts}\n{lowered((folder / 'learn.css').read_text('utf-8'))}",
        "script": static.link((folder / "learn.js").read_text("utf-8"), f"../{FOLDER}"),
        "embed": embed_address(root, static),
    }
    files: dict[str, str] = {}
    for name in PAGES:
        source = translated((folder / f"{name}.html").read_text("utf-8"), current_language())
        content, pictures = _illustrated(name, source)
        [title] = re.findall("<h1>(.*)</h1>", content)
        files |= pictures | {f"{name}.html": frame.safe_substitute(shared, name=name, title=title, content=content)}
    return {f"learn/{path}": text.encode() for path, text in files.items()}


def attributes_of(lesson: re.Match[str]) -> dict[str, str]:
    return {name: unescape(value) for name, value in re.findall(r'([\w-]+)(?:="([^"]*)")?', lesson["attributes"])}


def _illustrated(page: str, content: str) -> tuple[str, dict[str, str]]:
    pictures = {}

    def with_picture(lesson: re.Match[str]) -> str:
        path = f"pictures/{current_language().code}/{page}-{lesson['id']}.svg"
        scene = still_scene(attributes_of(lesson))
        pictures[path] = diagram(scene, with_typeface=False)
        size, words = f'width="{WIDTH}" height="{HEIGHT}"', escape(spoken_picture(scene))
        kind = "lesson" if "goal" in attributes_of(lesson) else "example"
        opening = lesson[0].replace("<section ", f'<section class="{kind}" ', 1)
        return f'{opening}\n    <img src="{path}" {size} loading="lazy" alt="{words}">'

    return LESSON.sub(with_picture, content), pictures
