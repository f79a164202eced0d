"""Find the game that a review's address names, by a stored game's id or by a link's code."""

from fritz.app.session import Session
from fritz.language import _
from fritz.match.match import Match
from fritz.store.fields import UnreadableError
from fritz.store.links.codes import read_code
from fritz.store.links.games import linked_match
from fritz.store.saves import is_id


def match_at(session: Session, source: str) -> Match:
    match = session.library.match(source) if is_id(source) else linked_match(read_code(source))
    if match is None:
        raise UnreadableError(_("That game is not stored in this browser."))
    return match if is_id(source) else match.for_others()
