"""Word the status line, the result and the announcements, so that a game can be followed by ear alone."""

from fritz.boards.common.board import AnyBoard
from fritz.boards.common.scene import AnyScene, Phase
from fritz.games.protocol import Roll
from fritz.language import _, conventions, ngettext, sentences
from fritz.match.events import Resign
from fritz.shell.second_person import You
from fritz.shell.wording import faces


def status(board: AnyBoard, scene: AnyScene) -> str:
    name = scene.called(scene.mover)
    if scene.outcome:
        return ""
    if scene.is_throwing:
        return _("The dice are rolling…")
    if scene.is_watching and not scene.readonly:
        return _("{name} is playing…", name=name)
    return board.prompt(scene) or ("" if scene.position.dice else board.words.to_throw(name))


def is_my_loss(scene: AnyScene) -> bool:
    return isinstance(scene.names[scene.sides[0]], You) and scene.winner not in (None, scene.sides[0])


def headline(scene: AnyScene) -> str:
    """Return the heading for a finished game, such as "Ann wins"."""
    if len(scene.sides) == 1:
        return ngettext("{n} point to beat", "{n} points to beat", scene.position.scores[0])
    if is_my_loss(scene):
        return _("You lose")
    return _("A draw") if scene.winner is None else _("{name} wins", name=scene.called(scene.winner))


def result_sentence(scene: AnyScene) -> str:
    """Say how a finished game ended, as a whole sentence."""
    if len(scene.sides) == 1:
        return ngettext("That is {n} point to beat.", "That is {n} points to beat.", scene.position.scores[0])
    if is_my_loss(scene):
        return _("You lose.")
    return _("A draw.") if scene.winner is None else _("{name} wins.", name=scene.called(scene.winner))


def result_detail(scene: AnyScene) -> str:
    if scene.resigned is not None:
        return _("{name} resigned.", name=scene.called(scene.resigned))
    low, high = sorted(scene.position.scores)
    # Translators: The final score.
    return _("{high} to {low}.", high=high, low=low) if len(scene.sides) > 1 else ""


def result_reason(board: AnyBoard, scene: AnyScene) -> str:
    """Say what decided a finished game."""
    if (winner := scene.winner) is None or scene.resigned is not None or len(scene.sides) == 1:
        return result_detail(scene)
    return board.words.why_won(scene.position, winner, scene.called(winner), scene.called(1 - winner))


def announcement(board: AnyBoard, scene: AnyScene, tip: str) -> str:
    """Announce the last move, then the tip, and last what comes next."""
    move, name = scene.last_move, scene.called(scene.mover)
    if scene.phase == Phase.HAND_OVER:
        return _("Over to {name}.", name=name)
    if isinstance(move, Roll) and move.keep and scene.is_watching:
        return sentences(_("{name} kept {faces}.", name=name, faces=faces(move.keep)), tip, board.spoken_dice(scene))
    if isinstance(move, Resign) or scene.phase == Phase.ENDED:
        return _what_next(board, scene) if scene.outcome else board.prompt(scene)
    news = board.news(scene)
    return sentences(news, _scores(scene) if news and not scene.dice_in_play else "", tip, _what_next(board, scene))


def spoken_state(board: AnyBoard, scene: AnyScene) -> str:
    """Describe the whole state of the game, for a player who asks to hear it."""
    sheets = (
        sentences(
            _("{name}: {needs}.", name=scene.called(seat), needs=board.words.still_needed(scene.position, seat)),
            board.spoken_sheet(scene, seat),
        )
        for seat in scene.sides
    )
    return sentences(_scores(scene), *sheets, _what_next(board, scene))


def _scores(scene: AnyScene) -> str:
    # Translators: A player and their points. For screen readers.
    each = (_("{name} {n}", name=scene.called(seat), n=scene.position.scores[seat]) for seat in scene.sides)
    return _("{scores}.", scores=conventions().listed(each))


def _what_next(board: AnyBoard, scene: AnyScene) -> str:
    if scene.outcome:
        return sentences(result_sentence(scene), result_detail(scene))
    return board.spoken_dice(scene) if scene.dice_in_play else status(board, scene)
