"""Write down the moves that an author plays, as an example or as an exercise's solution."""

import re
from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache

from fritz.authoring.attributes import variant_at
from fritz.dice import Dice, new_seed, read_faces, write_faces
from fritz.exercises.example import REVEAL, ExampleLine, write_lines
from fritz.exercises.search import after_next
from fritz.features.editor.draft import LessonDraft, LessonKind
from fritz.games import format_position
from fritz.games.protocol import IllegalMoveError, NotationError, Order, Roll, Seat
from fritz.games.text import tidy
from fritz.match.chance import Seeded, Throw, named_throws
from fritz.match.events import PassOn, ends_turn, split_moves
from fritz.match.log import Log
from fritz.match.match import Match, replay
from fritz.match.scripts import choices
from fritz.match.seats import Here
from fritz.match.setup import Purpose, Setup


class _ChosenDice(Seeded):
    """The author chooses the faces of one throw, unless the round's other player has thrown it already."""

    chosen: Dice = ()
    number: int = 0

    def faces(self, throw: Throw) -> Dice:
        earlier = [step.move for name, step in named_throws(throw.game, throw.steps) if name == throw.name]
        known = max(
            [Seeded("").given_faces(throw), *(move.faces for move in earlier if isinstance(move, Roll))], key=len
        )
        chosen = self.chosen if throw.number == self.number else ()
        return known + (chosen + super().faces(throw)[len(chosen) :])[len(known) :]


def with_next_throw(match: Match, faces: Dice = ()) -> Match:
    """Set the next throw's faces. The seed is renewed too, so that a throw that is taken back falls otherwise."""
    assert isinstance(match.setup.dice, Seeded)
    return match.with_setup(dice=_ChosenDice(new_seed(), match.setup.dice.fixed, faces, match.throws))


def _reader(draft: LessonDraft) -> Seat:
    return 0 if draft.text("script").strip() or draft.text("opponent") else draft.position.mover


def is_all_played(draft: LessonDraft, match: Match) -> bool:
    if draft.kind == LessonKind.EXAMPLE:
        return sum(step.is_play for step in match.steps) >= len(_example_moves(draft))
    return len(choices(match, _reader(draft))) >= len(split_moves(draft.text("solution")))


def _example_moves(draft: LessonDraft) -> tuple[str, ...]:
    return tuple(line.move for line in draft.lines() if line.move not in ("", REVEAL))


def recorded(draft: LessonDraft) -> Match:
    """Play the recording as far as it fits the draft's position. Raise `NotationError` if the position is invalid."""
    variant, is_example = variant_at(draft.game, draft.position), draft.kind == LessonKind.EXAMPLE
    dice, moves = (draft.text("example-dice"), _example_moves(draft)) if is_example else (draft.text("dice"), ())
    match = _played(format_position(draft.position), variant, dice, moves)
    with suppress(NotationError):
        while not (is_example or is_all_played(draft, match)):
            if not (after := after_next(match, draft.text("solution" if match.mover == _reader(draft) else "script"))):
                break
            match = after
    return with_next_throw(match.with_log(match.log._replace(names=draft.names)))


@lru_cache(maxsize=2)
def _played(start: str, variant: str, dice: str, moves: tuple[str, ...]) -> Match:
    """Play the moves as far as they are legal. The result is cached, since each letter of a caption draws all steps."""
    fixed = tuple(read_faces(group) or () for group in re.findall(r";|[^;,\s]+", dice))
    setup = Setup(start, (Here(), Here()), _ChosenDice("", fixed), Purpose.PRACTICE, variant=variant)
    match = replay(Log("", "", setup, ("", "")))
    match = match._replace(first=match.game.with_order(match.first, Order.FIXED))
    with suppress(NotationError, IllegalMoveError):
        for move in moves:
            match = (match.play(PassOn()) if match.unconfirmed_turn_end else match).play(match.game.parse_move(move))
    return match


def taken_back(match: Match) -> Match:
    """Return the match without its last move, even if that was a throw."""
    return with_next_throw(match.until(max((at for at, step in enumerate(match.steps) if step.is_play), default=0)))


def moves_of(match: Match) -> Iterator[str]:
    """Yield the text of each step that an example of this match has."""
    for step in match.steps:
        if step.is_play:
            yield match.game.format_move(step.move)
        if match.hides_turns and ends_turn(match.game, step) and not match.game.is_mid_round(step.after):
            yield REVEAL


def with_recording(draft: LessonDraft, earlier: Match, match: Match) -> LessonDraft:
    """Record `match` in a draft that holds `earlier`. The steps that both have keep their captions."""
    if draft.kind != LessonKind.EXAMPLE:
        return _with_solution(draft, earlier, match)
    opening, *written = draft.lines() or [ExampleLine("")]
    lines, shared = [opening], len([*moves_of(earlier)])
    for at, move in enumerate(moves_of(match)):
        # A reveal need not have been written.
        is_written = at < shared and written and (written[0].move == REVEAL) == (move == REVEAL)
        lines.append(ExampleLine(move, written.pop(0).caption if is_written else ""))
    dice = draft.text("example-dice") and _dice(match)
    return draft.with_texts({"example": write_lines(lines), "example-dice": dice})


def _with_solution(draft: LessonDraft, earlier: Match, match: Match) -> LessonDraft:
    """Write the match as the solution. If both have played, the reader is first and a script plays the second."""
    made, script = choices(match, 1), [*map(tidy, split_moves(draft.text("script")))]
    follows_script = made == script[: len(made)] and len(made) >= len(choices(earlier, 1))
    if not follows_script and (script or choices(match, 0) or _reader(draft) == 0):
        draft = draft.with_texts({"script": "; ".join(made)})
    return draft.with_texts({"solution": "; ".join(choices(match, _reader(draft))), "dice": _dice(match)})


def _dice(match: Match) -> str:
    """Write the `dice` attribute: the author's own groups, in their form, with all that has fallen laid over them."""
    assert isinstance(match.setup.dice, Seeded)
    # With a `;`, the throws that the reader leaves out do not fall in the next turn.
    given = " ".join(write_faces(group) or ";" for group in match.setup.dice.fixed) or ";"
    rounds = [part.split() for part in given.split(";")]
    names = [*dict.fromkeys(name for name, _step in named_throws(match.game, match.steps))]
    turns = throws = 0
    for step in match.steps:
        if isinstance(step.move, Roll):
            number = turns // match.game.turns_per_round
            place = step.before.rolls - (0 if number else match.first.rolls)
            if ";" not in given:
                number, place = 0, names.index(match.game.throw_name(step.before, throws))
            rounds += [[] for _round in range(len(rounds), number + 1)]
            if place >= 0:
                faces, earlier = write_faces(step.move.faces), "".join(rounds[number][place : place + 1])
                rounds[number][place : place + 1] = [faces + earlier[len(faces) :]]
            throws += 1
        turns += ends_turn(match.game, step)
    return "; ".join(map(" ".join, rounds)).strip() if any(rounds) else ""
