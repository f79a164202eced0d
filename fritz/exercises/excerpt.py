"""Write a played game, or a part of one, as a <fritz-game> with an example."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from html import escape

from fritz.dice import write_faces
from fritz.games import format_position
from fritz.games.fritz import rules as fritz
from fritz.games.fritz.scorepad import PipsPenalty, dice_for
from fritz.games.protocol import ROLLS_PER_TURN, State
from fritz.language import _
from fritz.match.chance import Real
from fritz.match.match import Match
from fritz.match.turns import Turn, latest_turns

Round = Sequence[Turn]
"""A round holds the turns that share their dice. In Fritz that is a single turn."""
_ACTIVE = re.compile(r"[`\\[]|\{(?=[{%#])|(?<=[$=])\{")
"""Markdown programs and templates act on these signs, even within a tag."""


def rounds_of(match: Match) -> list[Round]:
    """Return the finished rounds that both players may know."""
    turns = latest_turns(match)[::-1]
    size = 1 if match.setup.is_alone else match.game.turns_per_round
    return [turns[at : at + size] for at in range(0, len(turns), size)]


def excerpt(match: Match, rounds: Sequence[Round]) -> dict[str, str]:
    """Return the attributes of an element that shows these consecutive rounds."""
    first = rounds[0][0].steps[0].before
    if isinstance(match.setup.dice, Real):
        note = _("This game was played with real dice. The ones shown here are made up to fit.")
        turns = [f"{{{note}}}", *_with_dice_made_up(match, first, rounds)]
    else:
        turns = [
            "; ".join(match.game.format_move(step.move) for step in turn.steps)
            for played in rounds
            # A game at a table has one turn a round, which its second sheet copies.
            for turn in sorted([*played] * (1 + match.setup.is_alone), key=lambda turn: turn.seat != first.mover)
        ]
    return {**set_up_at(match, first), "example": ";\n    ".join(turns)}


def set_up_at(match: Match, position: State) -> dict[str, str]:
    """Return the attributes of an element that starts at a position of this match."""
    variant = {"game": match.setup.choice} if match.setup.variant else {}
    return {**variant, "position": format_position(position), "names": join_names(match.log.names)}


def _with_dice_made_up(match: Match, first: State, rounds: Sequence[Round]) -> Iterator[str]:
    assert isinstance(first, fritz.Position)
    extra_rolls = [sheet.extra_rolls for sheet in first.sheets]
    for [turn] in rounds:
        before, move, _after = turn.end
        assert isinstance(before, fritz.Position)
        assert isinstance(move, fritz.Use | fritz.Penalty | PipsPenalty)
        spent = max(extra_rolls[turn.seat] - before.mine.extra_rolls, 0)
        extra_rolls[turn.seat] -= spent
        throws = [f"+{write_faces(dice_for(before, move))}"] * (ROLLS_PER_TURN + spent if spent else 1)
        yield "; ".join([*throws, match.game.format_move(fritz.Penalty() if isinstance(move, PipsPenalty) else move)])


def join_names(names: Iterable[str]) -> str:
    escaped = (name.replace(",", r"\,") + " " * name.endswith("\\") for name in names)
    return ", ".join(escaped).strip()


def split_names(text: str) -> list[str]:
    """Split the `names` attribute into at least two names."""
    names = [name.strip().replace(r"\,", ",") for name in re.split(r"(?<!\\),", text)]
    return names + [""] * (2 - len(names))


def inert(markup: str) -> str:
    """Write a tag so that it means the same in HTML, in Markdown and in a template."""
    return _ACTIVE.sub(lambda sign: f"&#{ord(sign[0])};", markup)


def as_element(attributes: Mapping[str, str], site: str) -> str:
    """Write the element, after the script that it needs if the site has an address."""
    script = f'<script type="module" src="{escape(site)}embed.js"></script>\n' if site else ""
    written = "".join(f'\n  {name}="{inert(escape(value))}"' for name, value in attributes.items())
    return f"{script}<fritz-game{written}>\n</fritz-game>"
