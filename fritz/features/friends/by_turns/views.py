"""What stands under the sheet while it is not my move."""

from fritz.app.routes import PasteCode
from fritz.boards.common.board import AnyBoard
from fritz.boards.common.scene import AnyScene
from fritz.features.common.labels import game_name
from fritz.features.friends.by_turns.actions import AskForSeat, ChangeSides, CopyTheirLink, SendLink, ShowLink
from fritz.features.friends.by_turns.messages import actor, dice_of
from fritz.gameplay import speech
from fritz.language import _, sentences
from fritz.match.match import Match
from fritz.shell.host import Presence
from fritz.shell.html import Content, Html, html, tag
from fritz.shell.widgets import button
from fritz.shell.wording import name_in


def covering_line(board: AnyBoard, scene: AnyScene, match: Match) -> str:
    """The line that goes with my link."""
    log, dice, me = match.log, dice_of(match.log), match.setup.me
    if dice.asking:
        return _("{name} asks for their seat again.", name=name_in(log, me))
    if not dice.is_agreed:
        return _("{name} invites you to {game}.", name=name_in(log, me), game=game_name(log))
    if scene.outcome:
        return sentences(board.news(scene), speech.result_sentence(scene), speech.result_detail(scene))
    has_moved = bool(match.steps) and actor(match, len(match.steps) - 1) == me
    news = board.news(scene) if has_moved else _("{name} is ready to play.", name=name_in(log, me))
    return sentences(news, _("Your move.") if match.mover != me else "")


def _send_words(match: Match) -> tuple[str, str]:
    """What is going on, and the button for it."""
    dice, name = dice_of(match.log), name_in(match.log, 1 - match.setup.me)
    if dice.asking:
        return _("{name} must agree to that.", name=name), _("Send the request")
    if not dice.is_agreed:
        return _("The game begins when your friend answers."), _("Send the invitation")
    if not match.steps or actor(match, len(match.steps) - 1) != match.setup.me:
        return _("The game goes on when {name} has your link.", name=name), _("Send your answer")
    return _("It is {name}’s move.", name=name), _("Send your turn")


def waiting_dock(board: AnyBoard, scene: AnyScene, match: Match, link: str) -> Html:
    heading, send = _send_words(match)
    more = button(_("Show the link or a QR code"), ShowLink(), "link-button")
    buttons = [button(_("Paste their link"), PasteCode()), button(send, SendLink(), "button primary", main=True)]
    about = _who_am_i(match) if dice_of(match.log).asking else tag("p", board.news(scene))
    return _dock(heading, [about, more], buttons, link)


def _who_am_i(match: Match) -> Html:
    me, other = (name_in(match.log, seat) for seat in match.setup.sides)
    return button(_("I am {other}, not {me}", me=me, other=other), ChangeSides(), "link-button")


def unseated_dock(match: Match) -> Html:
    about = _(
        "The secret for your dice is in the browser or app where you began. Copy the link, and choose "
        "“Paste their link” in the game there."
    )
    buttons = [
        button(_("Ask for my seat again"), AskForSeat()),
        button(_("Copy"), CopyTheirLink(), "button primary", main=True),
    ]
    return _dock(_("You cannot move in this browser."), [tag("p", about), _who_am_i(match)], buttons)


def _dock(heading: str, about: Content, buttons: Content, link: str | None = None) -> Html:
    content = html(
        '<div class="post"><h2>{heading}</h2>{about}</div><div class="bar">{buttons}</div>',
        heading=heading,
        about=about,
        buttons=buttons,
    )
    return tag("div", content, "dock waiting ink-0", data_link=link)


def send_ending(link: str) -> Html:
    return tag(
        "div", button(_("Send the result"), SendLink(), "button primary", main=True), "send-ending", data_link=link
    )


def presence_words(presence: Presence, name: str) -> str:
    if presence == Presence.CONNECTING:
        return _("Not connected")
    return _("{name} is here", name=name) if presence == Presence.TOGETHER else _("{name} is away", name=name)


def seat_remarks(scene: AnyScene, match: Match) -> list[str]:
    asked = sorted(match.setup.dice.seats_asked_again().items())
    return [
        _("{name} got their seat again, with new dice from turn {n}.", name=scene.called(seat), n=turn + 1)
        for turn, seats in asked
        for seat in seats
    ]
