"""This module reads and writes the parts of the notation that all games share."""

import re
from typing import NamedTuple

from fritz.dice import DICE_COUNT, Dice, ascending, read_faces, write_faces
from fritz.games.protocol import NotationError, Roll, Seat, State

MAX_LINE = 1000


class PositionParts(NamedTuple):
    """These are the parts of a written position. The sheets are still text, for each game to read in its own way."""

    sheets: tuple[str, str]
    mover: Seat
    dice: Dice
    rolls: int


def tidy(text: str) -> str:
    """Return the text in lower case, without a byte-order mark or spare white space."""
    if len(text) > MAX_LINE:
        raise NotationError(f"the line is longer than {MAX_LINE:,} characters")
    return re.sub(r" ?([,:+]) ?", r"\1", " ".join(text.replace("\ufeff", "").lower().split()))


def quoted(text: str) -> str:
    """Quote a piece of bad input for an error message, and shorten it if it is long."""
    return repr(text if len(text) <= 40 else text[:40] + "...")


def read_number(text: str, part: str, most: int, least: int = 0) -> int:
    """Read a whole number within limits. `part` names it in the `NotationError` that is raised otherwise."""
    if not (text.isascii() and text.isdigit() and least <= int(text) <= most):
        raise NotationError(f"{part} must be a whole number from {least} to {most:,}, not {quoted(text)}")
    return int(text)


def read_dice(text: str) -> Dice:
    """Read the one to five faces that a move names, and sort them."""
    faces = read_faces(text.replace(" ", ""))
    if not faces:
        raise NotationError(f"dice are one to five faces from 1 to 6, not {quoted(text)}")
    return ascending(faces)


def read_parts(text: str, game: str, most_rolls: int) -> PositionParts:
    """Split a written position into its parts, and check all of them but the sheets."""
    parts = tidy(text).split()
    if len(parts) != 6:
        raise NotationError(f"a position has six parts, GAME SHEET1 SHEET2 TO_MOVE DICE ROLLS; this has {len(parts)}")
    name, first, second, mover, faces, made = parts
    if name != game:
        raise NotationError(f"GAME must be {game}, not {quoted(name)}")
    seat = read_number(mover, "TO_MOVE", 2, least=1) - 1
    dice = () if faces == "-" else read_faces(faces)
    if dice is None or len(dice) not in (0, DICE_COUNT):
        raise NotationError(f"DICE must be five faces from 1 to 6, or -, not {quoted(faces)}")
    rolls = read_number(made, "ROLLS", most_rolls)
    if bool(dice) != bool(rolls):
        raise NotationError("ROLLS must be at least 1 when there are DICE" if dice else "ROLLS must be 0 without DICE")
    return PositionParts((first, second), seat, ascending(dice), rolls)


def write_position(state: State, sheets: str) -> str:
    return f"{state.game} {sheets} {state.mover + 1} {write_faces(state.dice) or '-'} {state.rolls}"


def read_roll(text: str) -> Roll | None:
    """Read `roll`, `keep 446` or `446+12` from text that `tidy` returned. Return None for any other move."""
    if text in ("roll", "toss", "keep none"):
        return Roll()
    if text.startswith("keep "):
        return Roll(read_dice(text.removeprefix("keep ")))
    if "+" not in text:
        return None
    keep, faces = map(read_faces, text.split("+", 1))
    if keep is None or not faces:
        raise NotationError(f"a throw is the kept faces, +, and the faces that fell, not {quoted(text)}")
    return Roll(ascending(keep), faces)


def write_roll(roll: Roll) -> str:
    if roll.faces:
        return f"{write_faces(roll.keep)}+{write_faces(roll.faces)}"
    return f"keep {write_faces(roll.keep)}" if roll.keep else "roll"
