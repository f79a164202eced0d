"""Any game can open these dialogs, which show its rules, the keys, its turns and its choices."""

import re

from fritz.boards.common.board import AnyBoard
from fritz.boards.common.scene import scene_of
from fritz.boards.common.words import Heading, RulesPart, Ruling
from fritz.dice import write_faces
from fritz.gameplay.turn_list import turn_list
from fritz.games import AnyGame
from fritz.games.protocol import Move, Roll
from fritz.language import _
from fritz.match.match import Match
from fritz.match.turns import latest_turns
from fritz.shell.html import Content, Html, html, markup, tag
from fritz.shell.screen import Dialog
from fritz.shell.widgets import table, text_to_copy, with_bold


def rules_dialog(board: AnyBoard, variant: str) -> Dialog:
    rules = board.words.variant_rules(variant) if variant else board.words.rules()
    note = tag("p", _("A ruling settles a point that the published rules leave open."), "quiet")
    return Dialog(board.words.labels().rules, tag("div", [map(_rules_part, rules), note], "prose"))


def _rules_part(part: RulesPart) -> Html:
    match part:
        case Heading(text):
            return tag("h3", text)
        case Ruling(code, text):
            return tag("p", [tag("span", _("Ruling {code}", code=code), "badge"), " ", with_bold(text)])
        case str():
            return tag("p", with_bold(part))
    return table(part[0], part[1:])


def turns_dialog(match: Match) -> Dialog:
    turns = latest_turns(match)
    written = "\n".join(" · ".join(_written(match.game, step.move) for step in turn.steps) for turn in turns[::-1])
    notation = tag("details", [tag("summary", _("As text, to copy")), text_to_copy(written, _("Turns"))], "further")
    listed = turn_list(match.game, scene_of(match), turns, with_steps=True)
    return Dialog(_("Turns"), [listed, notation if turns else None])


def _written(game: AnyGame, move: Move) -> str:
    if not isinstance(move, Roll):
        return game.format_move(move)
    return f"{game.format_move(Roll(move.keep))} → {write_faces(move.faces)}" if move.keep else write_faces(move.faces)


def keys_dialog() -> Dialog:
    keys = (
        (_("1 to 5"), _("Hold a die, or let it go")),
        ("R", _("Roll or toss")),
        ("X", _("Spend an extra roll")),
        ("J", _("Use a joker: then 1 to 5 picks the die, and 1 to 6 its face")),
        ("N", _("Pencil in the next way to use the dice, or the next field")),
        # Translators: The key.
        (_("Enter"), _("Confirm")),
        (_("Tab, Space"), _("Move between controls, and press one")),
        ("U", _("Undo")),
        ("H", _("Hint")),
        ("S", _("Say the state of the game, for a screen reader")),
        (_("Esc"), _("Close or cancel")),
        ("?", _("This list")),
    )
    rows = (html("<dt><kbd>{key}</kbd></dt><dd>{does}</dd>", key=key, does=does) for key, does in keys)
    return Dialog(_("Keys"), tag("dl", rows, "keys"))


def choices_dialog(choices: Content) -> Dialog:
    # The strip is still behind the dialog, and keeps its id.
    return Dialog(_("Ways to use the dice"), Html(re.sub(r' id="[^"]*"', "", markup(choices))))
