"""Find all that is wrong with a <fritz-game>'s attributes, for `fritz check`, the editor and the element."""

import re
from collections.abc import Iterator, Mapping
from difflib import get_close_matches
from enum import Enum
from typing import NamedTuple

from fritz.authoring.attributes import NAMES, Attributes, BadAttributeError, HopelessError, read_attributes
from fritz.bots.work import Work, finish
from fritz.exercises.goals import WHOLE_GOALS
from fritz.exercises.search import FIRST_THROWS, MOST_TRIES, find_play, try_script
from fritz.games import GAMES

QUICK_TRIES = 500
FILLED_IN = "\ue000"
"""This character, one for private use, stands for whatever a template will put into a name or a value."""
_OF_HTML = re.compile(
    r"(data|aria)-.*|on[a-z-]{3,}|item(id|prop|ref|scope|type)|xml(ns|:lang)|accesskey|anchor|autocapitalize|autocorrect"
    r"|autofocus|class|contenteditable|dir|draggable|enterkeyhint|exportparts|hidden|id|inert|inputmode|is|lang|nonce"
    r"|part|popover|role|slot|spellcheck|style|tabindex|title|translate|virtualkeyboardpolicy|writingsuggestions"
    r"|markdown"
)
_READ_BY_GAME = ("goal", "script", "mistakes", "example", "solution")
_SETUP_ATTRIBUTES = ("game", "position", "dice", "turns", "script", "opponent")
_DEPENDENTS = {"goal": ("mistakes", "solution"), **dict.fromkeys(_SETUP_ATTRIBUTES, ("example", "solution"))}


class Severity(Enum):
    STOPS = "stops"
    """The element shows the finding in place of the game."""
    FAULT = "fault"
    """The element gives a warning, and the game can still be played."""
    UNKNOWN_NAME = "unknown name"
    """The attribute's name is like none of ours. In a live page it may well belong to a framework."""
    NOT_CHECKED = "not checked"


class Finding(NamedTuple):
    attribute: str
    message: str
    severity: Severity = Severity.FAULT

    @property
    def is_fault(self) -> bool:
        return self.severity != Severity.NOT_CHECKED


def findings(given: Mapping[str, str]) -> list[Finding]:
    """Return all findings, which can take a few seconds. A page steps through `search_for_faults` instead."""
    return finish(search_for_faults(given))


def search_for_faults(given: Mapping[str, str], *, quick: bool = False) -> Work[list[Finding]]:
    """Look for faults in small steps. With `quick`, search only a little beyond the first turn."""
    if any(FILLED_IN in name for name in given):
        return [Finding("attributes", "a template chooses them", Severity.NOT_CHECKED)]
    attributes, errors = _read(given)
    found = [*_unknown_names(given), *errors]
    scenario, most = attributes.scenario, QUICK_TRIES if quick else MOST_TRIES
    if attributes.readonly and (idle := "script" if scenario.script else "goal" if scenario.goal else ""):
        found.append(Finding("readonly", f"nothing ever moves, so the {idle} is never played"))
    if any(error.attribute in _SETUP_ATTRIBUTES for error in errors):
        return found
    start = attributes.new_match()
    if scenario.script:
        trial = yield from try_script(scenario.script, start, most)
        if trial.fault:
            return [*found, Finding("script", f"{trial.fault} {FIRST_THROWS}")]
        if not trial.is_certain:
            found.append(Finding("script", "it depends on too much that the reader may do", Severity.NOT_CHECKED))
    if scenario.goal and scenario.goal not in WHOLE_GOALS.values():
        play = yield from find_play(attributes.problem, start, with_luck=True, most=most)
        if not play.is_certain:
            found.append(Finding("goal", "it reaches too far beyond the first turn", Severity.NOT_CHECKED))
        elif not play.match:
            how = "without making one of the listed mistakes" if attributes.problem.mistakes else ""
            found.append(Finding("goal", f"it is impossible: no play can reach it with the dice given {how}".strip()))
    return found


def _unknown_names(given: Mapping[str, str]) -> Iterator[Finding]:
    for name in given:
        if name in NAMES or _OF_HTML.fullmatch(name):
            continue
        if near := get_close_matches(name, NAMES, n=1, cutoff=0.7):
            yield Finding(name, f"there is no such attribute; did you mean '{near[0]}'?")
        else:
            yield Finding(name, "there is no such attribute", Severity.UNKNOWN_NAME)


def _read(given: Mapping[str, str]) -> tuple[Attributes, list[Finding]]:
    """Read as many attributes as possible. Each of the others is reported and dropped, with those that depend on it."""
    left, is_as_meant = dict(given), True
    found: list[Finding] = []
    while True:
        if name := next((name for name in NAMES if FILLED_IN in left.get(name, "")), ""):
            found.append(Finding(name, "a template fills it in", Severity.NOT_CHECKED))
        else:
            try:
                return read_attributes(left), found
            except BadAttributeError as error:
                name = error.attribute
                if is_as_meant or not isinstance(error, HopelessError):
                    found.append(Finding(name, str(error), Severity.STOPS))
        text = left.pop(name)
        if name == "position" and (game := "".join(text.lower().split()[:1])) in GAMES:
            left["game"] = game
        is_as_meant = is_as_meant and name not in (*_SETUP_ATTRIBUTES, "solution")
        is_game_lost = name in ("game", "position") and not (left.get("game") or left.get("position"))
        for dependent in _READ_BY_GAME if is_game_lost else _DEPENDENTS.get(name, ()):
            left.pop(dependent, None)
