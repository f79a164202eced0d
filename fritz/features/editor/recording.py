"""Write down the moves that an author plays, as an example or as an exercise's solution."""

import re
from collections.abc import Iterator
from functools import lru_cache

from fritz.dice import Dice, new_seed, read_faces, write_faces
from fritz.exercises.example import REVEAL, ExampleLine, write_lines
from fritz.exercises.goals import parse_goal
from fritz.exercises.judging import Verdict, judge, reader_of
from fritz.features.editor.draft import LessonDraft, LessonKind
from fritz.games import format_position
from fritz.games.protocol import IllegalMoveError, NotationError, Order, Roll
from fritz.match.chance import Seeded, Throw, named_throws
from fritz.match.events import PassOn, ends_turn
from fritz.match.log import Log
from fritz.match.match import Match, replay
from fritz.match.scripts import choices
from fritz.match.seats import Here, Recorded
from fritz.match.setup import Purpose, Setup


class _ChosenDice(Seeded):
    """The author chooses the faces of one throw, unless the round's other player has thrown it already."""

    chosen: Dice = ()
    number: int = 0

    def faces(self, throw: Throw) -> Dice:
        earlier = [step.move for name, step in named_throws(throw.game, throw.steps) if name == throw.name]
        known = max([self.given_faces(throw), *(move.faces for move in earlier if isinstance(move, Roll))], key=len)
        chosen = self.chosen if throw.number == self.number else ()
        return known + (chosen + super().faces(throw))[len(known) :]


def with_next_throw(match: Match, faces: Dice = ()) -> Match:
    """Set the next throw's faces. The seed is renewed too, so that a throw that is taken back falls otherwise."""
    assert isinstance(match.setup.dice, Seeded)
    return match.with_setup(dice=_ChosenDice(new_seed(), match.setup.dice.fixed, faces, match.throws))


def _field(draft: LessonDraft) -> str:
    return "example" if draft.kind == LessonKind.EXAMPLE else "played"


def written_moves(draft: LessonDraft) -> tuple[str, ...]:
    return tuple(line.move for line in draft.lines(_field(draft)) if line.move not in ("", REVEAL))


def recorded(draft: LessonDraft) -> Match:
    """Play the recording as far as it fits the draft's position. Raise `NotationError` if the position is invalid."""
    variant = "" if draft.game == draft.position.game else draft.game
    dice = draft.text("example-dice") if draft.kind == LessonKind.EXAMPLE else ""
    match = _played(format_position(draft.position), variant, dice, written_moves(draft))
    return with_next_throw(match.with_log(match.log._replace(names=draft.names)))


@lru_cache(maxsize=2)
def _played(start: str, variant: str, dice: str, moves: tuple[str, ...]) -> Match:
    """Play the moves as far as they are legal. The result is cached, since each letter of a caption draws all steps."""
    fixed = tuple(read_faces(group) or () for group in re.findall(r";|[^;,\s]+", dice))
    setup = Setup(start, (Here(), Here()), _ChosenDice("", fixed), Purpose.PRACTICE, variant=variant)
    match = replay(Log("", "", setup, ("", "")))
    match = match._replace(first=match.game.with_order(match.first, Order.FIXED))
    for move in moves:
        try:
            match = _handed_over(match).play(match.game.parse_move(move))
        except (NotationError, IllegalMoveError):
            break
    return match


def _handed_over(match: Match) -> Match:
    return match.play(PassOn()) if match.unconfirmed_turn_end else match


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
    opening, *written = draft.lines(_field(draft)) or [ExampleLine("")]
    lines, shared = [opening], len([*moves_of(earlier)])
    for at, move in enumerate(moves_of(match)):
        # A reveal need not have been written.
        is_written = at < shared and written and (written[0].move == REVEAL) == (move == REVEAL)
        lines.append(ExampleLine(move, written.pop(0).caption if is_written else ""))
    draft = draft.with_texts({_field(draft): write_lines(lines)})
    return draft if draft.kind == LessonKind.EXAMPLE else _with_solution(draft, match)


def _with_solution(draft: LessonDraft, match: Match) -> LessonDraft:
    """Write the match as the solution. If both have played, the reader is first and a script plays the second."""
    script = "; ".join(choices(match, 1)) if choices(match, 0) else ""
    if script:
        match = match.with_setup(players=(Here(), Recorded(script)))
    goal = _goal(_handed_over(match))
    is_own_goal = draft.text("goal").strip() not in ("", draft.text("offered-goal"))
    texts = {"solution": "; ".join(choices(match, reader_of(match))), "script": script, "dice": _dice(match)}
    return draft.with_texts(texts | ({} if is_own_goal else {"goal": goal, "offered-goal": goal}))


def _goal(match: Match) -> str:
    """Write a goal from the ends of the reader's turns, or from all their choices if the ends do not tell it all."""
    chosen = choices(match, reader_of(match))
    ends = "; ".join(move for move in chosen if match.game.ends_turn(match.game.parse_move(move)))
    if ends and ends.endswith(chosen[-1]) and judge(parse_goal(ends, match.game), 0, match) == Verdict.RIGHT:
        return ends
    return "; ".join(f"{move} now" for move in chosen)


def _dice(match: Match) -> str:
    """Write the `dice` attribute round by round, with as many faces of each throw as were seen."""
    seen: dict[tuple[int, int], Dice] = {}
    turns = 0
    for step in match.steps:
        place = turns // match.game.turns_per_round, step.before.rolls
        if isinstance(step.move, Roll) and place >= (0, match.first.rolls):
            seen[place] = max(seen.get(place, ()), step.move.faces, key=len)
        turns += ends_turn(match.game, step)
    if not seen:
        return ""
    rounds = range(max(seen)[0] + 1)
    written = [" ".join(write_faces(seen[place]) for place in sorted(seen) if place[0] == at) for at in rounds]
    # Without a `;`, the throws that the reader leaves out would fall in the next turn.
    return "; ".join(written) + ";" * (len(written) == 1)
