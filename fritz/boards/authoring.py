"""This module loads what each game adds to the tools for authors. None of it is in the page's first download."""

from collections.abc import Callable
from typing import cast

from fritz.boards.common.editing import SheetEditor
from fritz.boards.common.scene import AnyScene
from fritz.games.protocol import State
from fritz.games.registry import SpecView, load
from fritz.shell.graphics.drawing import Area, Canvas

SheetPicture = Callable[[Canvas, AnyScene, Area], None]

SHEET_PICTURES: SpecView[SheetPicture] = SpecView(
    lambda spec: cast(SheetPicture, load(spec.picture)) if spec.picture else None
)
"""This table gives the function that draws a game's sheet, for each game that has one."""
SHEET_EDITORS: SpecView[SheetEditor[State]] = SpecView(
    lambda spec: cast(Callable[[], SheetEditor[State]], load(spec.editor))() if spec.editor else None
)
