"""A position as an SVG picture, drawn by the same views and styles as a live game."""

from collections.abc import Mapping

from fritz.boards.common.scene import AnyScene, scene_of
from fritz.features.embed.attributes import read_attributes
from fritz.features.embed.views import spoken_picture, still_game
from fritz.shell.html import Html, html
from fritz.site.css.calls import without_comments
from fritz.site.css.colours import in_own_colours
from fritz.site.css.lowering import lowered
from fritz.site.fonts import SUBSETS, font_faces, inlined
from fritz.site.styles import element_styles

WIDTH, HEIGHT = 390, 490


def still_scene(attributes: Mapping[str, str]) -> AnyScene:
    """How a <fritz-game> with these attributes begins. A mistake raises `BadAttributeError`."""
    return scene_of(read_attributes(attributes).new_match(), readonly=True)


def diagram(scene: AnyScene, theme: str = "auto", *, with_typeface: bool = True, lower: bool = True) -> str:
    """`lower` makes it fit for every supported browser, with a tool that may first have to be fetched."""
    # The views' own pictures stand in HTML, where SVG needs no namespace. Here they do.
    game = still_game(scene).replace("<svg ", '<svg xmlns="http://www.w3.org/2000/svg" ')
    styles = element_styles()
    styles = lowered(styles) if lower else " ".join(in_own_colours(without_comments(styles)).split())
    subsets = SUBSETS if max("".join(scene.names)) > "\xff" else SUBSETS[-1:]
    return html(
        '<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" role="img">'
        '<title>{title}</title><style>{styles}</style><foreignObject width="100%" height="100%">'
        '<div xmlns="http://www.w3.org/1999/xhtml" class="surface picture" data-theme="{theme}">'
        '<div class="stage"><div class="fritz">{game}</div></div></div></foreignObject></svg>\n',
        width=WIDTH,
        height=HEIGHT,
        title=spoken_picture(scene),
        styles=[font_faces(inlined, subsets) if with_typeface else None, styles],
        theme=theme,
        game=Html(game),
    )
