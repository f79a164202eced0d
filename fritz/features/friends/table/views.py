"""These views draw a table's players: in one round, and in the standings."""

from collections.abc import Sequence

from fritz.boards.yatzy.between_turns import later_steps, opening_toss, outcome_words
from fritz.games.registry import LEVELS
from fritz.language import _, sentences
from fritz.shell.actions import Action
from fritz.shell.graphics.art import icon, small_dice
from fritz.shell.html import Content, Html, classes, tag
from fritz.shell.widgets import button, player_name, unseen
from fritz.shell.wording import DEFAULT_NAMES, LEVEL_NAMES, called, shown_name
from fritz.tables.standings import Standing, deciding_round, medals, ranked, standings
from fritz.tables.table import Table


class ShowGame(Action):
    player: int
    """This is the player's index in the order of joining."""


class ShowRound(Action):
    number: int


def players_at(table: Table) -> list[Standing]:
    return standings(table, lambda row: shown_name(row.name or DEFAULT_NAMES[0]))


def round_view(players: Sequence[Standing], number: int, me: str) -> Content:
    """Draw what each player did with one round's dice, in the order of the standings after it."""
    places = ranked(players, number)
    toss = small_dice(opening_toss(places[0][1].turns[number - 1]))
    lines = (_round_line(place, one, number, me) for place, one in places)
    return [
        tag("p", [tag("small", _("The same first toss")), toss], "same-toss"),
        tag("ol", lines, "round-list", tabindex=0, aria_label=_("Round {n}", n=number)),
    ]


def _round_line(place: int, player: Standing, number: int, me: str) -> Html:
    turn = player.turns[number - 1]
    parts = [
        tag("span", place, "place"),
        player_name(player.name),
        tag("ol", later_steps(turn)),
        tag("p", outcome_words(turn), "made"),
        tag("b", [unseen(_("Total")), " ", player.total(number)], "total"),
    ]
    return tag("li", parts, classes(me=player.row.id == me))


def standings_list(players: Sequence[Standing], me: str, *, leads_to_games: bool) -> Html:
    """List those who have finished, best first, and then the others. Of those it tells only how far they are."""
    lines = []
    for place, one in [*ranked(players), *((0, one) for one in players if not one.is_finished)]:
        note = sentences(_progress(one), _("(with hints)") if one.row.is_hinted else "")
        total = tag("b", one.total() if one.is_finished else None, "total")
        parts = [tag("span", place or None, "place"), " ", player_name(one.name), " ", tag("small", note), " ", total]
        if leads_to_games and one.turns:
            line = button([parts, icon("forward")], ShowGame(players.index(one)), "placed")
        else:
            line = tag("div", parts, "placed")
        lines.append(tag("li", line, classes(me=bool(me) and one.row.id == me, first=place == 1)))
    return tag("ol", lines, "standings-list", tabindex=0, aria_label=_("Standings"))


def _progress(player: Standing) -> str:
    if player.is_over:
        return _("Resigned") if player.has_resigned else ""
    return _("Round {n}", n=len(player.turns) + 1) if player.turns else _("Yet to play")


def headline(players: Sequence[Standing]) -> str:
    places = ranked(players)
    leaders = [one for place, one in places if place == 1]
    if len(leaders) != 1:
        return _("Level at the top") if leaders else _("Nobody has finished yet")
    name, total = called(leaders[0].name), leaders[0].total()
    return _("{name} leads", name=name) if places[1:] else _("{name} has set {total}", name=name, total=total)


def medals_view(players: Sequence[Standing], player: Standing) -> Html:
    won = medals(players, player.row)
    drawn = (
        tag(
            "li",
            [icon("medal"), _(LEVEL_NAMES[level]), " ", unseen(_("beaten") if level in won else _("not beaten"))],
            classes(level, won=level in won),
        )
        for level in LEVELS
    )
    return tag("ul", drawn, "medals", aria_label=_("Medals"))


def deciding_button(players: Sequence[Standing]) -> Html | None:
    if not (number := deciding_round(players)):
        return None
    first, second = (one for _place, one in ranked(players)[:2])
    names, gain = {"name": called(first.name), "other": called(second.name)}, first.gain(number) - second.gain(number)
    words = _("Round {n} decided it: {name} gained {points} on {other}.", n=number, points=gain, **names)
    return button([tag("span", words), icon("forward")], ShowRound(number), "decided")
