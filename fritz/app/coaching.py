"""Hints and the tutor. Both see only the mover's view, and both mark the game as played with hints."""

from fritz.app.table import Table
from fritz.app.thinker import Thinker
from fritz.bots.turn import Move
from fritz.coach import hints
from fritz.ui import coach


def _mark_as_helped(table: Table) -> bool:
    return table.commit(table.match.with_record(hints=True))


async def give_hint(table: Table, thinker: Thinker) -> None:
    view = table.match.view
    paid = hints.paid_to_opponent(table.match.steps, view.mover)
    options = await thinker.about(view, hints.options(view, thinker.knowledge, paid=paid))
    if _mark_as_helped(table):
        table.advice = coach.hint_card(view, options)
        table.app.host.announce(coach.spoken_hints(view, options))


async def check_with_tutor(table: Table, thinker: Thinker, move: object) -> None:
    view, held, desk = table.match.view, table.match.record.held, table.desk
    if not isinstance(move, Move):
        table.play(move)
        return
    judgement = await thinker.about(view, hints.judge(view, move, thinker.knowledge))
    if (held, desk) != (table.match.record.held, table.desk):
        return  # The player has had second thoughts meanwhile.
    if judgement.grade != "blunder":
        table.play(move)
    elif _mark_as_helped(table):
        table.app.show(coach.tutor_dialog(view, judgement))
