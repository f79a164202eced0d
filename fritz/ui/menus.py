"""The page's menus."""

from fritz.session.record import Mode
from fritz.session.settings import CHOICES, Settings
from fritz.ui import phrases
from fritz.ui.html import Content, html, tag
from fritz.ui.scene import Scene
from fritz.ui.start import Form, players
from fritz.ui.widgets import Dialog, button, button_row, menu_item, menu_link, radios
from fritz.words import menus, play


def _sheet_links() -> Content:
    return [menu_link("print", words, f"sheets/{game}.html") for game, words in menus.SHEETS.items()]


def main_menu(single_file: bool) -> Dialog:
    items = [
        menu_item("chart", menus.RECORD, "archive.show"),
        menu_item("settings", menus.SETTINGS, "settings"),
        menu_item("keys", menus.KEYS, "keys"),
        _sheet_links(),
        None if single_file else menu_link("download", menus.ONE_FILE, "fritz.html", download=True),
    ]
    return Dialog(menus.MENU, items)


def more_ways() -> Dialog:
    ways = (
        ("calendar", menus.DAILY, "daily"),
        ("send", menus.CHALLENGE, "sharing.new"),
        ("copy", menus.PASTE, "sharing.paste"),
        ("pencil", menus.SCOREPAD, "scorepad"),
    )
    return Dialog(
        menus.MORE_WAYS, [[menu_item(icon, title, do, more) for icon, (title, more), do in ways], _sheet_links()]
    )


def game_menu(scene: Scene) -> Dialog:
    daily_is_over = scene.mode == Mode.DAILY and scene.outcome
    can_resign = not (scene.outcome or scene.readonly or scene.mode == Mode.SOLO)
    items = [
        menu_item("again", menus.DAILY_AGAIN[0], "daily_again", menus.DAILY_AGAIN[1]) if daily_is_over else None,
        menu_item("log", play.LOG_ALL, "log"),
        menu_item("copy", menus.COPY_POSITION, "copy_position"),
        menu_item("send", menus.SEND_GAME, "sharing.game"),
        menu_item("settings", menus.SETTINGS, "settings"),
        menu_item("keys", menus.KEYS, "keys"),
        _sheet_links(),
        menu_item("flag", menus.RESIGN, "ask_resign") if can_resign else None,
    ]
    return Dialog(menus.MENU, items)


def resign_dialog(scene: Scene) -> Dialog:
    seats = scene.seats[:1] if scene.has_opponent_away else scene.seats
    choices = [button(menus.RESIGNS.format(name=phrases.called(scene.names[s])), f"resign {s}") for s in seats]
    return Dialog(
        menus.RESIGN_QUESTION, [button_row(choices), button_row(button(menus.PLAY_ON, "close", "button primary"))]
    )


def settings_dialog(settings: Settings) -> Dialog:
    groups = (
        radios(
            name,
            legend,
            ((value, menus.VALUE_NAMES[value]) for value in CHOICES[name]),
            getattr(settings, name),
            "segments",
        )
        for name, legend in menus.SETTING_NAMES.items()
    )
    return Dialog(menus.SETTINGS, tag("div", groups, "settings"))


def scorepad_dialog(form: Form) -> Dialog:
    body = html(
        '<form class="stack" autocomplete="off"><p>{help}</p>{players}'
        '<button class="button primary" data-do="start_scorepad">{start}</button></form>',
        help=menus.SCOREPAD_HELP,
        players=players(form),
        start=menus.SCOREPAD_START,
    )
    return Dialog(menus.SCOREPAD[0], body)
