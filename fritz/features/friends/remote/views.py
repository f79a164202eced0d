"""These views say who must do what while the player here cannot move."""

from fritz.app.routes import Invite, KeepGames, PasteCode
from fritz.boards.common.board import AnyBoard
from fritz.boards.common.scene import AnyScene
from fritz.features.common.labels import game_name
from fritz.features.friends.remote.actions import (
    CancelInvitation,
    InviteAgain,
    React,
    SendLink,
    ShowLink,
    ShowReactions,
)
from fritz.gameplay import speech
from fritz.language import _, gettext_noop, sentences
from fritz.match.chance import Need
from fritz.remote.games import RemoteGame
from fritz.shell.html import Content, Html, classes, tag
from fritz.shell.screen import Dialog
from fritz.shell.widgets import button
from fritz.shell.wording import name_in, names_in

REACTIONS = (
    gettext_noop("Good luck!"),
    gettext_noop("Well played!"),
    gettext_noop("What luck!"),
    gettext_noop("Ouch!"),
    gettext_noop("Thanks!"),
    gettext_noop("Good game!"),
)


def reactions_dialog() -> Dialog:
    choices = (button(_(words), React(number)) for number, words in enumerate(REACTIONS))
    return Dialog(_("React"), tag("div", choices, "reactions"))


def react_button() -> Html:
    return button(_("React"), ShowReactions())


def covering_line(board: AnyBoard, scene: AnyScene, game: RemoteGame) -> str:
    """Return the line of words that goes with my link. It tells nothing of a hidden turn."""
    match, seated = game.match.for_others(), game.seated
    scene, name = scene._replace(names=names_in(match.log)), name_in(match.log, match.setup.me)
    if game.invited or not seated:
        return _("{name} invites you to {game}.", name=name, game=game_name(match.log))
    if scene.outcome:
        return sentences(speech.result_sentence(scene), speech.result_detail(scene))
    if not seated.seat.theirs.size:
        return _("{name} wants a rematch.", name=name)
    if not seated.choices:
        return _("{name} is ready to play.", name=name)
    if seated.awaited_throw:
        return _("{name} waits for a throw. Open this, and send your link back.", name=name)
    played = _("{name} has played round {n}.", name=name, n=match.turns // 2 + 1)
    return sentences(played if match.hides_turns else board.news(scene), _("Your move."))


def _heading_and_button(game: RemoteGame) -> tuple[str, str]:
    match, seated = game.match, game.seated
    name = name_in(match.log, 1 - match.setup.me)
    if game.invited or not seated:
        begins = _("The game goes on when {name} answers.", name=name) if match.steps else ""
        return begins or _("The game begins when your friend answers."), _("Send the invitation")
    if seated.seat.answer_key:
        return _("The game goes on when {name} has your answer.", name=name), _("Send your answer")
    if seated.awaited_throw:
        return _("Your throw waits for {name}’s device.", name=name), _("Send your link")
    if (match.mover == seated.me or not seated.choices) and not seated.is_confirmed:
        return _("The game goes on when {name} has your link.", name=name), _("Send your link")
    if match.hides_turns and seated.has_friend_finished:
        return _("You have both finished. The reveal waits for {name}’s device.", name=name), _("Send your turn")
    choosing = (
        _("{name} is still choosing.", name=name)
        if match.hides_turns and seated.seat.relay and seated.is_confirmed
        else ""
    )
    return choosing or _("It is {name}’s move.", name=name), _("Send your turn")


def waiting_dock(game: RemoteGame, about: str, link: str, *, is_live: bool) -> Html:
    """Draw the dock that waits for the friend. `link` is offered if there is one, and leads unless `is_live`."""
    heading, send = _heading_and_button(game)
    if link and game.need == Need.SEND and not game.invited:
        heading = _("Now send {name} your link.", name=name_in(game.match.log, 1 - game.match.setup.me))
    is_beginning = game.invited or (game.seated and game.seated.seat.answer_key)
    more = [
        button(_("Link or QR code"), ShowLink(), "link-button") if link else None,
        button(_("Cancel"), CancelInvitation(), "link-button") if game.invited and game.seated else None,
        button(_("Keep your games"), KeepGames(), "link-button") if is_beginning and not game.match.steps else None,
    ]
    if is_beginning and not (about or game.match.steps):
        about = _("Your seat is stored in this browser alone, and is lost if that is cleared.")
    leads = bool(link) and (not is_live or game.need == Need.SEND or bool(game.invited))
    paste = button(_("Paste their link"), PasteCode(), main=not link and game.need != Need.SEND)
    buttons = [
        react_button() if is_live and not is_beginning else paste,
        button(send, SendLink(), classes("button", primary=leads), main=True) if link else None,
    ]
    return _dock(heading, [tag("p", about), tag("div", more, "more")], buttons, link)


def unseated_dock(game: RemoteGame, *, is_taken: bool) -> Html:
    name = name_in(game.match.log, 1 - game.match.setup.me)
    if is_taken and not game.match.steps:
        own = button(_("Make a new invitation"), Invite(game.match.setup.choice), "button primary", main=True)
        taken = _("Somebody answered first. If that was you, ask {name} to invite you again.", name=name)
        return _dock(_("The seat is taken"), tag("p", taken), own)
    about = tag("p", _("Invite {name} again, and the game goes on from here.", name=name))
    buttons = [
        button(_("Paste their link"), PasteCode()),
        button(_("Invite again"), InviteAgain(), "button primary", main=True),
    ]
    return _dock(_("Your seat is not in this browser"), about, buttons)


def _dock(heading: str, about: Content, buttons: Content, link: str = "") -> Html:
    content = [tag("div", [tag("h2", heading), about], "post"), tag("div", buttons, "bar")]
    return tag("div", content, "dock waiting ink-0", data_link=link or None)


def send_ending(link: str, *, leads: bool) -> Html:
    send = button(_("Send the result"), SendLink(), classes("button", primary=leads), main=leads)
    return tag("div", send, "send-ending", data_link=link)


def friends_state(game: RemoteGame, *, is_connected: bool, is_here: bool) -> Html:
    """Say in a few words how the friend is, in a live game."""
    name, seated = name_in(game.match.log, 1 - game.match.setup.me), game.seated
    if not is_connected:
        return tag("small", _("Not connected"), "presence connecting")
    if not seated:
        return tag("small", _("Connected"), "presence")
    words = _("{name} is here", name=name) if is_here else _("{name} is away", name=name)
    if game.match.hides_turns and not game.match.outcome and (is_here or seated.has_friend_finished):
        words = (
            _("{name} has finished", name=name) if seated.has_friend_finished else _("{name} is choosing", name=name)
        )
    return tag("small", words, classes("presence", together=is_here))
