from fritz.app.routes import Analyse, Review, SendGame, ShowSettings
from fritz.boards.common.scene import AnyScene
from fritz.features.play.actions import AskResign, GiveUp, Rematch, Rename, ToggleSound
from fritz.features.play.renaming import seats_to_rename
from fritz.gameplay.actions import ShowKeys, ShowRules, ShowTurns
from fritz.games import format_position
from fritz.language import _, sentences
from fritz.match.chance import Real
from fritz.match.log import Log
from fritz.match.match import Match
from fritz.match.setup import Purpose
from fritz.shell.actions import Close, CopyPosition
from fritz.shell.html import Content, Html, tag
from fritz.shell.screen import Dialog
from fritz.shell.widgets import button, button_row, icon_button, menu_item
from fritz.shell.wording import UNNAMED_FRIEND, name_in


def can_resign(match: Match) -> bool:
    setup = match.setup
    is_mine = setup.is_here(setup.me) and UNNAMED_FRIEND not in match.log.names
    return match.waiting_for is not None and not setup.is_alone and is_mine


def game_menu(match: Match, first: Content = None) -> Dialog:
    setup = match.setup
    items = [
        first,
        menu_item("rules", _("Rules"), ShowRules()),
        menu_item("log", _("All turns"), ShowTurns()),
        menu_item("lens", _("Analyse"), Analyse(format_position(match.seen))) if isinstance(setup.dice, Real) else None,
        menu_item("pencil", _("Change names"), Rename()) if seats_to_rename(match.log) else None,
        menu_item("send", _("Send this game as a link"), SendGame(match.log.id)),
        menu_item("copy", _("Copy position"), CopyPosition()),
        menu_item("settings", _("Settings"), ShowSettings()),
        tag("div", menu_item("keys", _("Keys"), ShowKeys()), "for-keyboards"),
        menu_item("flag", _("Resign"), AskResign()) if can_resign(match) else None,
    ]
    return Dialog(_("Menu"), items)


def sound_button(*, is_on: bool) -> Html:
    return icon_button("sound" if is_on else "silence", _("Sound off") if is_on else _("Sound on"), ToggleSound())


def resign_dialog(scene: AnyScene) -> Dialog:
    seats = (seat for seat in scene.sides if scene.here[seat])
    choices = button_row(button(_("{name} resigns", name=scene.called(seat)), GiveUp(seat)) for seat in seats)
    return Dialog(_("Resign this game?"), [choices, button_row(button(_("Play on"), Close(), "button primary"))])


def hints_line(log: Log) -> str:
    """Say that hints were used, and by whom unless all the people in the game sat at this screen."""
    if log.hinted and all(map(log.setup.is_here, log.hinted)):
        return _("Played with hints.")
    helped = (seat for seat in log.setup.sides if seat in log.hinted)
    return sentences(*(_("{name} played with hints.", name=name_in(log, seat)) for seat in helped))


def after_game_buttons(log: Log, first: Html | None) -> Content:
    words = _("Try again") if log.setup.purpose == Purpose.PRACTICE else _("Rematch")
    look = _("Review") if log.setup.has_coach else _("Look through")
    again_button = button(words, Rematch(), "button" if first else "button primary", main=not first)
    return [first, again_button, button(look, Review(log.id))]
