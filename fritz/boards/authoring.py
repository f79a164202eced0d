"""What each game adds to the tools for authors. Players never load it."""

from collections.abc import Callable
from typing import cast

from fritz.boards.common.editing import SheetEditor
from fritz.boards.common.scene import AnyScene
from fritz.boards.fritz import picture as fritz_picture
from fritz.boards.fritz.editing import FritzEditor
from fritz.boards.yatzy import picture as yatzy_picture
from fritz.boards.yatzy.editing import YatzyEditor
from fritz.games.protocol import State
from fritz.shell.drawing import Area, Canvas

SheetPicture = Callable[[Canvas, AnyScene, Area], None]

SHEET_PICTURES = {
    "fritz": cast(SheetPicture, fritz_picture.draw_sheet),
    "yatzy": cast(SheetPicture, yatzy_picture.draw_sheet),
}
SHEET_EDITORS = {"fritz": cast(SheetEditor[State], FritzEditor()), "yatzy": cast(SheetEditor[State], YatzyEditor())}
