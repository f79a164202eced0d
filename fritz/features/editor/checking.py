"""Show what is wrong with a draft, using the same check as `fritz check`."""

from collections.abc import Sequence

from fritz.authoring.findings import Finding, search_for_faults
from fritz.features.editor.draft import LessonDraft, LessonKind
from fritz.language import _, ngettext
from fritz.shell.graphics.art import icon
from fritz.shell.host import Host
from fritz.shell.html import Html, classes, tag
from fritz.shell.jobs import between_frames
from fritz.shell.widgets import in_english, with_bold


class DraftCheck:
    def __init__(self, host: Host) -> None:
        self._host = host
        self._found: Sequence[Finding] = ()
        self._checked: dict[str, str] | None = None

    async def check(self, draft: LessonDraft) -> None:
        if (attributes := draft.attributes()) == self._checked:
            return
        earlier = [found.message for found in self._found]
        self._found, self._checked = await between_frames(self._host, search_for_faults(attributes)), attributes
        faults = sum(found.is_fault for found in self._found)
        if faults and earlier != [found.message for found in self._found]:
            self._host.announce(ngettext("The check finds {n} fault.", "The check finds {n} faults.", faults))

    def view(self, draft: LessonDraft) -> Html:
        """Draw the findings. The last ones stay while the next are sought, so that nothing jumps at each letter."""
        attributes = draft.attributes()
        is_stale = attributes != self._checked
        lines = [*map(_line, self._found)]
        if draft.kind == LessonKind.EXERCISE and "goal" not in attributes:
            lines.insert(0, tag("p", _("There is no goal yet. Play the solution, or type a goal."), "finding"))
        if draft.kind == LessonKind.EXAMPLE and "example" not in attributes:
            lines.insert(0, tag("p", _("There are no moves yet. Play the example."), "finding"))
        verdict = tag("p", _("Checking…") if is_stale else [icon("tick"), _("The check finds no fault.")], "sound")
        return tag("div", lines or verdict, classes("findings", stale=is_stale))


def _line(found: Finding) -> Html:
    if found.is_fault:
        named = _("There is a mistake in **{attribute}**:", attribute=found.attribute)
    else:
        named = _("The check could not settle **{attribute}**:", attribute=found.attribute)
    return tag("p", [with_bold(named), " ", in_english(found.message)], classes("finding", fault=found.is_fault))
