from fritz.boards.registry import labels_for
from fritz.features.common.labels import game_name
from fritz.language import _, ngettext, sentences
from fritz.shell.graphics import charts
from fritz.shell.html import Content, Html, tag
from fritz.shell.widgets import card, player_name, table, unseen
from fritz.shell.wording import name_in, shown_name
from fritz.store.statistics import Rivalry

CHARTED_GAMES = 50


def rivalry_card(rivalry: Rivalry) -> Html:
    log, tally, sides = rivalry.seating, rivalry.tally(), rivalry.seating.setup.sides
    rows: list[list[Content]] = [
        [_("Wins"), *(tally.wins[seat] for seat in sides)],
        *([[_("Draws"), tally.draws, tally.draws]] if tally.draws else ()),
        [_("Best score"), *map(rivalry.best_score, sides)],
    ]
    if fives := labels_for(log.setup.game_name).fives:
        rows.append([fives, *map(rivalry.fives, sides)])
    if rivalry.accuracies(0):
        rows.append([_("Accuracy"), *(round(sum(line) / len(line)) for line in map(rivalry.accuracies, sides))])
    names = [tag("span", player_name(shown_name(log.names[seat])), f"ink-{side}") for side, seat in enumerate(sides)]
    heading = ngettext("{game}: {n} game", "{game}: {n} games", tally.games, game=game_name(log))
    # Translators: Heads the column that says what each row counts. For screen readers.
    return card(heading, [table([unseen(_("Measure")), *names], rows, "figures"), _accuracy(rivalry)])


def _accuracy(rivalry: Rivalry) -> Content:
    log = rivalry.seating
    series = [rivalry.accuracies(seat)[-CHARTED_GAMES:] for seat in log.setup.sides]
    if len(series[0]) < 2:
        return None
    said = (
        _("{name}: from {first} to {last}.", name=name_in(log, seat), first=round(line[0]), last=round(line[-1]))
        for seat, line in zip(log.setup.sides, series, strict=True)
    )
    return [tag("h3", _("Accuracy, game by game")), charts.line_chart(series, len(series[0]) - 1, sentences(*said))]
