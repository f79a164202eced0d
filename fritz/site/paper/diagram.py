"""This module draws a position as an SVG file, in the site's own colours and typeface."""

from collections.abc import Mapping

from fritz.authoring.attributes import read_attributes
from fritz.authoring.picture import picture
from fritz.boards.common.scene import AnyScene, scene_of
from fritz.site.fonts import SUBSETS, font_faces, inlined
from fritz.site.identity import identity


def still_scene(attributes: Mapping[str, str]) -> AnyScene:
    """Return the scene with which a <fritz-game> with these attributes begins, or raise `BadAttributeError`."""
    return scene_of(read_attributes(attributes).new_match(), readonly=True)


def diagram(scene: AnyScene, theme: str = "auto", *, with_typeface: bool = True) -> str:
    is_plain_latin = all(letter <= "\xff" for letter in picture(scene) if letter.isalpha())
    subsets = SUBSETS[-1:] if is_plain_latin and max("".join(scene.names)) <= "\xff" else SUBSETS
    return picture(scene, theme, identity().colours, font_faces(inlined, subsets) if with_typeface else "")
