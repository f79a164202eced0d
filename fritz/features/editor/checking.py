"""Show what is wrong with a draft, by the same check as `fritz check`, and which plays of an exercise are right."""

from collections.abc import Mapping

from fritz.authoring.attributes import read_attributes
from fritz.authoring.fields import help_text
from fritz.authoring.findings import Finding, search_for_faults
from fritz.boards.registry import BOARDS
from fritz.bots.work import Work, finish
from fritz.exercises.goals import BEST
from fritz.exercises.solutions import right_choices
from fritz.features.editor.draft import LessonDraft, LessonKind
from fritz.games import GAMES
from fritz.games.protocol import Move, Roll, State
from fritz.language import _, ngettext
from fritz.shell.graphics.art import icon, small_dice
from fritz.shell.host import Host
from fritz.shell.html import Content, Html, classes, tag
from fritz.shell.jobs import between_frames
from fritz.shell.widgets import in_english, with_bold


class DraftCheck:
    def __init__(self, host: Host) -> None:
        self._host = host
        self._found: list[Finding] = []
        self._right: dict[State, list[Move]] = {}
        self._checked: Mapping[str, str] | None = None

    async def check(self, draft: LessonDraft) -> None:
        earlier = self._found
        await between_frames(self._host, self._search(draft.attributes()))
        faults = sum(found.is_fault for found in self._found)
        if faults and earlier != self._found:
            self._host.announce(ngettext("The check finds {n} fault.", "The check finds {n} faults.", faults))

    def _search(self, attributes: Mapping[str, str]) -> Work[None]:
        if attributes == self._checked:
            return
        found, right = (yield from search_for_faults(attributes)), dict[State, list[Move]]()
        if "goal" in attributes and not any(one.is_fault for one in found):
            read = read_attributes(attributes)
            right = {} if read.problem.goal == BEST else (yield from right_choices(read.problem, read.new_match()))
        self._found, self._right, self._checked = found, right, attributes

    def obstacles(self, draft: LessonDraft) -> list[Html]:
        """Draw the reasons not to copy the draft. A copy cannot wait, so a check that is due is done at once."""
        finish(self._search(draft.attributes()))
        return [*_missing(draft), *(_line(found) for found in self._found if found.is_fault)]

    def view(self, draft: LessonDraft) -> Html:
        """Draw the findings. The last ones stay while the next are sought, so that nothing jumps at each letter."""
        is_stale = draft.attributes() != self._checked
        lines = [*_missing(draft), *map(_line, self._found)]
        verdict = tag("p", _("Checking…") if is_stale else [icon("tick"), _("The check finds no fault.")], "sound")
        return tag("div", [lines or verdict, _right_plays(self._right)], classes("findings", stale=is_stale))


def _missing(draft: LessonDraft) -> list[Html]:
    wanted = {
        LessonKind.EXERCISE: ("goal", _("There is no goal yet. Play the solution, or type a goal.")),
        LessonKind.EXAMPLE: ("example", _("There are no moves yet. Play the example.")),
    }.get(draft.kind)
    return [tag("p", wanted[1], "finding")] if wanted and wanted[0] not in draft.attributes() else []


def _line(found: Finding) -> Html:
    if found.is_fault:
        named = _("There is a mistake in **{attribute}**:", attribute=found.attribute)
    else:
        named = _("The check could not settle **{attribute}**:", attribute=found.attribute)
    return tag("p", [with_bold(named), " ", in_english(found.message)], classes("finding", fault=found.is_fault))


def _right_plays(right: Mapping[State, list[Move]]) -> Content:
    rows = []
    for position, moves in right.items():
        throws = [move for move in GAMES[position.game].legal_moves(position) if isinstance(move, Roll)]
        is_any_throw = bool(throws) and {*throws} <= {*moves}
        others = (move for move in moves if not (is_any_throw and move in throws))
        named = [BOARDS[position.game].words.move(position, move) for move in others]
        items = (tag("li", words) for words in dict.fromkeys([*named, *[_("Any throw")] * is_any_throw]))
        rows.append(tag("li", [small_dice(position.dice), tag("ul", items)]))
    note = help_text(_("With these dice, any other choice is wrong at once."))
    listed = tag("ol", rows, tabindex=0, aria_label=_("What counts as right"))
    return tag("div", [tag("h3", _("What counts as right")), listed, note], "right-plays") if rows else None
