"""Opening a friend's link: what is stored, shown and said for each way in which it can arrive."""

from fritz.app.routes import Invite, OpenCode, OpenGame
from fritz.app.session import Session
from fritz.features.friends.by_turns import joining
from fritz.features.friends.by_turns.actions import ShowLink, Watch
from fritz.features.friends.by_turns.dialogs import AnswerDialog, Question
from fritz.features.friends.by_turns.merging import ASKS_FIRST, MergeKind, MergeResult, merge_message, shared_events
from fritz.features.friends.by_turns.messages import TurnMessage
from fritz.language import _
from fritz.match.match import Match
from fritz.shell.overlay import Notice
from fritz.shell.screen import Dialog
from fritz.shell.wording import name_in
from fritz.store.fields import UnreadableError


def stored_game(session: Session, message: TurnMessage) -> Match | None:
    match = session.library.match(message.log.id)
    if session.library.game(message.log.id) and (not match or match.fault):
        raise UnreadableError(_("This link is for a game whose save here is damaged. Delete that, and open it again."))
    return match


def open_message(session: Session, message: TurnMessage, link: OpenCode) -> None:
    """Raises `UnreadableError`, with the game as it was."""
    ours = stored_game(session, message)
    came = merge_message(message, ours)
    if came.kind == MergeKind.INVITATION:
        session.overlay.show(AnswerDialog(session, message), link)
        return
    if came.match and came.kind not in ASKS_FIRST:
        _take(session, came.match, ours)
    else:
        session.router.go(OpenGame(message.log.id))
    if dialog := question(session, message, came):
        session.overlay.show(dialog, link)
    elif words := remark(message, came):
        session.overlay.tell(Notice(words))


def _take(session: Session, match: Match, ours: Match | None) -> None:
    session.library.save(match)
    session.router.go(OpenGame(match.log.id))
    session.router.dispatch(Watch(shared_events(match, ours) if ours else 0))


def remark(message: TurnMessage, came: MergeResult) -> str:
    name = name_in(message.log, message.sender)
    return {
        MergeKind.OLD: _("That link has nothing new. The game stays as it is."),
        MergeKind.OWN: _("That is your own link, so nothing has changed. It is for your friend to open."),
        MergeKind.SEAT_LOST: _("{name} took another answer first. Ask them for a new invitation.", name=name),
        MergeKind.SEAT_REFUSED: _("{name} has refused to give you the seat again.", name=name),
        MergeKind.OTHER_VERSION: _(
            "That link has another version of a turn. The one that you have stands: send {name} your latest link.",
            name=name,
        ),
    }.get(came.kind, "")


def question(session: Session, message: TurnMessage, came: MergeResult) -> Dialog | None:
    name, leave_it = name_in(message.log, message.sender), lambda: session.overlay.close()

    def again() -> Match | None:
        """The game, if the question still stands. It may have been open for a while."""
        session.overlay.close()
        ours = session.library.match(message.log.id)
        return ours if ours and merge_message(message, ours).kind == came.kind else None

    def follow() -> None:
        if (ours := again()) and (theirs := merge_message(message, ours).match):
            _take(session, theirs, ours)

    def answer(*, accept: bool) -> None:
        if ours := again():
            request, caught_up = message.dice.asking, merge_message(message, ours).match or ours
            answered = joining.accepting(caught_up, request) if accept else joining.refusing(ours, request)
            _take(session, answered, answered)
            if not accept:
                session.router.dispatch(ShowLink())

    match came.kind:
        case MergeKind.LATE_ANSWER:
            about = _("{name} has answered too, but the first answer has the seat.", name=name)
            invite = _("Make a new invitation"), lambda: session.router.go(Invite())
            return Question(_("The seat is taken"), about, invite, (_("Not now"), leave_it))
        case MergeKind.MY_OTHER_DEVICE:
            about = _(
                "{name} has answered what you did on another device, so that stands. "
                "Following it gives up whatever is different here.",
                name=name,
            )
            return Question(_("You played on elsewhere"), about, (_("Follow it"), follow), (_("Not now"), leave_it))
        case MergeKind.OTHER_DICE:
            about = _(
                "{name} plays on with dice that were agreed with another browser. If that was you, open the link "
                "there. If you follow it here, you will have to ask for your seat again.",
                name=name,
            )
            return Question(_("Your seat has moved"), about, (_("Follow it"), follow), (_("Not now"), leave_it))
        case MergeKind.SEAT_ASKED:
            about = _(
                "{name} has lost the secret behind their dice. If you accept, their next turn gets new dice in place "
                "of those that they may have seen, and the game will say so. Accept only if you know that it is them.",
                name=name,
            )
            yes, no = (_("Accept"), lambda: answer(accept=True)), (_("Refuse"), lambda: answer(accept=False))
            return Question(_("{name} asks for their seat again", name=name), about, yes, no)
    return None
