"""A worked example lists both players' moves, each with a caption. docs/element.md has the grammar."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from fritz.dice import DICE_COUNT, Dice, without, write_faces
from fritz.games.protocol import IllegalMoveError, Move, NotationError, Order, Roll
from fritz.games.text import quoted, tidy
from fritz.match.chance import Seeded, Throw
from fritz.match.events import PassOn
from fritz.match.match import Match

MAX_STEPS = 2000
REVEAL = "reveal"
_PIECE = re.compile(r"\{(?P<caption>(?:\\.|[^\\}])*)\}|(?P<move>[^;{}]+)|;|(?P<stray>.)", re.DOTALL)


class ExampleLine(NamedTuple):
    """A line is one step as the author wrote it. A first line without a move holds the caption of the start."""

    move: str
    caption: str = ""


class ExampleFrame(NamedTuple):
    """A frame is one step as the reader sees it, with the match after that step's move."""

    match: Match
    caption: str = ""


Example = tuple[ExampleFrame, ...]
"""An example has a frame for the start, and then one for each step."""
_Place = tuple[int, int]
"""A throw's place is its round, and the number of earlier throws in its turn."""


def read_lines(text: str) -> list[ExampleLine]:
    lines = [ExampleLine("")]
    for piece in _PIECE.finditer(text):
        if piece["stray"]:
            rest = quoted(text[piece.start() :])
            raise NotationError(f"a caption stands between {{ and }}, and one of them is missing at {rest}")
        if piece["caption"] is not None:
            caption = re.sub(r"\\([\\{}])", r"\1", piece["caption"])
            lines[-1] = ExampleLine(lines[-1].move, " ".join(f"{lines[-1].caption} {caption}".split()))
        elif move := tidy(piece["move"] or ""):
            lines.append(ExampleLine(move))
        if len(lines) > MAX_STEPS + 1:
            raise NotationError(f"it has more than {MAX_STEPS:,} steps")
    return lines


def write_lines(lines: Iterable[ExampleLine], between: str = "; ") -> str:
    def written(line: ExampleLine) -> str:
        caption = re.sub(r"[\\{}]", r"\\\g<0>", line.caption)
        return f"{line.move} {{{caption}}}".strip() if caption else line.move

    return between.join(filter(None, map(written, lines)))


def frames_of(match: Match) -> Example:
    """Turn a played match into an example without captions."""
    frames = [ExampleFrame(match.until(0))]
    played = frames[0].match
    for step in match.steps:
        played = played.play(step.move)
        if step.is_play or _is_reveal(played):
            frames.append(ExampleFrame(played))
    return tuple(frames)


def play_example(text: str, start: Match) -> Example:
    """Play an example's text from `start`. Raise `NotationError`, which names the step at fault."""
    opening, *lines = read_lines(text)
    if not lines:
        raise NotationError("it has no move")
    # At one screen the players take turns to start a round, which would only puzzle an author.
    start = start._replace(first=start.game.with_order(start.first, Order.FIXED))
    frames = [ExampleFrame(start, opening.caption)]
    shown: dict[_Place, Dice] = {}
    for number, line in enumerate(lines, start=1):
        match = frames[-1].match
        try:
            if line.move != REVEAL:
                frames += _played(match, match.game.parse_move(line.move), line.caption, shown)
            elif _is_reveal(match):
                frames[-1] = ExampleFrame(match, line.caption)
            else:
                raise NotationError("only a round of Yatzy Duel that both have played is revealed")
        except IllegalMoveError as refusal:
            dice = f" with the dice {write_faces(match.position.dice)}" if match.position.dice else ""
            fault = f"step {number}, {quoted(line.move)}, cannot be played{dice}. {refusal.reason.value}"
            raise NotationError(fault) from None
        except NotationError as error:
            raise NotationError(f"step {number}, {quoted(line.move)}: {error}") from None
    assert isinstance(start.setup.dice, Seeded)
    as_shown = _AsShown(start.setup.dice.seed, start.setup.dice.fixed, tuple(shown.items()))
    return tuple(ExampleFrame(match.with_setup(dice=as_shown), caption) for match, caption in frames)


def _is_reveal(match: Match) -> bool:
    return isinstance(match.last_move, PassOn) and not match.game.is_mid_round(match.position)


def _played(match: Match, move: Move, caption: str, shown: dict[_Place, Dice]) -> Iterator[ExampleFrame]:
    """Play a move and yield its frames. A hand-over gets no frame, and a reveal gets one even if it is not written."""
    if match.unconfirmed_turn_end:
        match = match.play(PassOn())
    if isinstance(move, Roll):
        match.play(Roll(move.keep))  # A throw that the rules refuse is refused for that, whatever falls.
        move = _with_faces(match, move, shown)
    yield ExampleFrame(match := match.play(move), caption)
    if match.unconfirmed_turn_end and not match.game.is_mid_round(match.position):
        yield ExampleFrame(match.play(PassOn()))


def _with_faces(match: Match, roll: Roll, shown: dict[_Place, Dice]) -> Roll:
    """Give a throw its faces, from the move itself, from the round's other turn or from the `dice` attribute."""
    assert isinstance(match.setup.dice, Seeded)
    throw, count = match.next_throw, DICE_COUNT - len(roll.keep)
    place = throw.round, throw.position.rolls
    known = shown.get(place) or match.setup.dice.given_faces(throw)
    if not roll.faces and len(known) < count:
        like = f"{write_faces(roll.keep)}+{'12345'[:count]}"
        raise NotationError(f"say what falls, like '{like}', or give it in the dice attribute")
    if roll.faces and len(roll.faces) != count:
        raise NotationError(
            f"the dice that are kept and those that fall must be five, not {len(roll.keep + roll.faces)}"
        )
    faces = roll.faces or known[:count]
    more = without(faces, known[:count])
    if more is None:
        raise NotationError(f"this throw is fixed already, and starts with {write_faces(known[:count])}")
    shown[place] = known + more
    return Roll(roll.keep, faces)


class _AsShown(Seeded):
    """A reader who takes over gets the example's dice, and so sees what another choice would have brought."""

    shown: tuple[tuple[_Place, Dice], ...] = ()

    def faces(self, throw: Throw) -> Dice:
        return dict(self.shown).get((throw.round, throw.position.rolls), ()) + super().faces(throw)
