"""The dialogs that send and receive links."""

from typing import NamedTuple

from fritz.session import statistics
from fritz.session.match import Match
from fritz.session.turns import latest_turns
from fritz.ui import phrases
from fritz.ui.html import Content, Html, html, tag
from fritz.ui.start import name_field
from fritz.ui.widgets import Dialog, button, button_row, text_to_copy
from fritz.words import menus, sharing

QUIET_ZONE = 3
QR_MOST_LETTERS = 1500
"""A denser code is more than a phone's camera can read from another's screen."""


class Parcel(NamedTuple):
    """Something to send."""

    title: str
    help: str
    label: str
    text: str
    qr: Html | None = None


def _form(content: Content, submit: str, do: str) -> Html:
    go = tag("button", submit, "button primary", data_do=do)
    return tag("form", [content, go], "stack", autocomplete="off")


def _own_name(name: str, otherwise: str) -> Html:
    return tag("label", [tag("small", sharing.YOUR_NAME), name_field(0, name, sharing.YOUR_NAME, otherwise)])


def new_challenge_dialog(name: str) -> Dialog:
    content = [tag("p", sharing.SET_HELP), _own_name(name, menus.DEFAULT_NAMES[0]), tag("p", sharing.TRUST, "quiet")]
    return Dialog(sharing.SET_TITLE, _form(content, sharing.START, "sharing.start"))


def invitation_dialog(challenge: Match, name: str) -> Dialog:
    sender = phrases.called(challenge.record.names[0])
    remarks = [sharing.INVITED_HINTS.format(name=sender)] * challenge.record.hints + [sharing.TRUST]
    content = [
        tag("p", sharing.INVITED_HELP.format(name=sender)),
        _own_name(name, menus.DEFAULT_NAMES[1]),
        tag("p", " ".join(remarks), "quiet"),
    ]
    return Dialog(sharing.INVITED.format(name=sender), _form(content, sharing.ACCEPT, "sharing.accept"))


def paste_dialog(text: str, problem: str) -> Dialog:
    field = tag("textarea", text, "to-copy", name="code", rows=5, spellcheck="false", autocapitalize="off")
    content = [
        tag("label", [tag("small", sharing.PASTE_LABEL), field]),
        tag("p", problem, "problem") if problem else None,
    ]
    return Dialog(sharing.PASTE_TITLE, _form(content, sharing.OPEN, "sharing.open_pasted"))


def parcel_dialog(parcel: Parcel, can_share: bool) -> Dialog:
    offers_qr = parcel.label != sharing.RESULT and len(parcel.text) <= QR_MOST_LETTERS and not parcel.qr
    buttons = button_row(
        button(sharing.SHARE, "sharing.share", "button primary") if can_share else None,
        button(sharing.COPY, "sharing.copy", "button" if can_share else "button primary"),
        button(sharing.SHOW_QR, "sharing.qr") if offers_qr else None,
    )
    shown = (
        tag("p", parcel.text, "postcard") if parcel.label == sharing.RESULT else text_to_copy(parcel.text, parcel.label)
    )
    return Dialog(parcel.title, [parcel.qr or [tag("p", parcel.help), shown], buttons])


def qr_code(modules: list[list[bool]]) -> Html:
    dark = (f"M{x} {y}h1v1h-1z" for y, row in enumerate(modules) for x, is_dark in enumerate(row) if is_dark)
    return html(
        '<svg class="qr" viewBox="-{edge} -{edge} {size} {size}" role="img" aria-label="{label}"><path d="{d}"/></svg>',
        edge=QUIET_ZONE,
        size=len(modules) + 2 * QUIET_ZONE,
        label=sharing.QR,
        d="".join(dark),
    )


def daily_result(match: Match) -> str:
    """The totals, and who made more in each round."""
    record, turns = match.record, latest_turns(match)[::-1]
    made = [[phrases.points_made(turn.end) for turn in turns if turn.seat == seat] for seat in (0, 1)]
    notes = {"hints": record.hints, "again": not statistics.counts(record), "resigned": match.resigned is not None}
    return sharing.DAILY_RESULT.format(
        day=phrases.day(record.date),
        notes="".join(sharing.DAILY_NOTES[note] for note, holds in notes.items() if holds),
        mine=match.seen.scores[0],
        theirs=match.seen.scores[1],
        rounds="".join(
            sharing.ROUND_SIGNS[(mine > theirs) - (mine < theirs)] for mine, theirs in zip(*made, strict=True)
        ),
    )
