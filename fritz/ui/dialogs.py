"""The dialogs that any game may open: rules, keys, the position, and the message after a crash."""

import re

from fritz.ui.html import Html, html, tag
from fritz.ui.widgets import Dialog, button, button_row, table, text_to_copy
from fritz.words import menus, play, rules


def rules_dialog(game: str) -> Dialog:
    sections = (
        html(
            "<h3>{heading}</h3>{table}{points}",
            heading=section.heading,
            table=table(section.table[0], section.table[1:]) if section.table else None,
            points=map(_point, section.points),
        )
        for section in rules.RULES[game]
    )
    body = tag("div", [sections, tag("p", rules.RULINGS_NOTE, "quiet")], "prose")
    return Dialog(rules.TITLE.format(game=play.GAME_NAMES[game]), body)


def _point(text: str) -> Html:
    ruling = re.match(r"([FY]\d) ", text)
    parts = text[ruling.end() if ruling else 0 :].split("**")
    badge = tag("span", rules.RULING.format(code=ruling[1]), "badge") if ruling else None
    return tag("p", [badge, " ", (tag("b", part) if index % 2 else part for index, part in enumerate(parts))])


def keys_dialog() -> Dialog:
    rows = (html("<dt><kbd>{key}</kbd></dt><dd>{does}</dd>", key=key, does=does) for key, does in menus.KEY_LIST)
    return Dialog(menus.KEYS, tag("dl", rows, "keys"))


def position_dialog(position: str) -> Dialog:
    """For browsers that will not let the page write to the clipboard."""
    return Dialog(menus.POSITION, [tag("p", menus.COPY_BY_HAND), text_to_copy(position, menus.POSITION)])


def crash_dialog(report: str) -> Dialog:
    body = [
        tag("p", menus.CRASH_TEXT),
        tag("p", menus.CRASH_QUOTE),
        tag("pre", report, "to-copy"),
        button_row(button(menus.CARRY_ON, "close", "button primary")),
    ]
    return Dialog(menus.CRASH_TITLE, body)
