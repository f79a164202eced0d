"""The record: each pair's results, the finished games, the dice's fairness, and the backup."""

from collections.abc import Sequence

from fritz.dice import FACES
from fritz.games.protocol import SEATS
from fritz.session.saves import Save
from fritz.session.statistics import Fairness, Rivalry
from fritz.ui import charts, phrases
from fritz.ui.art import die
from fritz.ui.html import Content, Html, html, tag
from fritz.ui.start import game_row
from fritz.ui.widgets import button, button_row, card, player_name, progress, table, top_bar, unseen
from fritz.words import archive, counted, play

ENOUGH_DICE = 60
UNUSUAL, LUMPY = 0.01, 0.1
CHARTED_GAMES = 50


def archive_screen(
    rivalries: Sequence[Rivalry], games: Sequence[Save], shown: int, dice: Sequence[Fairness], checked: float | None
) -> Html:
    more = button(archive.SHOW_MORE, "show_more", "link-button") if max(len(games), len(rivalries)) > shown else None
    rows = (game_row(save, f"reviewing.open {save.record.id}", archive.OPEN) for save in games[:shown])
    return html(
        '<main class="archive">{top}<div class="columns"><div>{rivalries}'
        '<section class="stored"><h2>{title}</h2>{games}{more}</section></div>'
        "<div>{fairness}{backup}</div></div></main>",
        top=top_bar(archive.TITLE, back="home"),
        rivalries=map(_rivalry, rivalries[:shown]),
        title=archive.FINISHED,
        games=tag("ul", rows, "game-list") if games else tag("p", archive.EMPTY, "card"),
        more=more,
        fairness=card(archive.FAIR, [tag("p", archive.FAIR_HELP, "quiet"), map(_fairness, archive.THROWERS, dice)]),
        backup=_backup(checked),
    )


def _rivalry(rivalry: Rivalry) -> Html:
    record, tally = rivalry.seating, rivalry.tally()
    rows: list[list[Content]] = [
        [archive.WINS, *tally.wins],
        *([[archive.DRAWS, tally.draws, tally.draws]] if tally.draws else ()),
        [archive.BEST_SCORE, *map(rivalry.best_score, SEATS)],
        [archive.FIVES[record.game], *map(rivalry.fives, SEATS)],
    ]
    if rivalry.accuracies(0):
        rows.append([archive.MEAN_ACCURACY, *(round(sum(line) / len(line)) for line in map(rivalry.accuracies, SEATS))])
    names = [tag("span", player_name(record.names[seat]), f"seat-{seat}") for seat in SEATS]
    heading = archive.RIVALRY.format(game=play.GAME_NAMES[record.game], games=counted(tally.games, archive.GAMES))
    return card(heading, [table([unseen(archive.MEASURE), *names], rows, "figures"), _accuracy(rivalry)])


def _accuracy(rivalry: Rivalry) -> Content:
    series = [rivalry.accuracies(seat)[-CHARTED_GAMES:] for seat in SEATS]
    if len(series[0]) < 2:
        return None
    label = " ".join(
        archive.ACCURACY_SAYS.format(name=phrases.called(name), first=round(line[0]), last=round(line[-1]))
        for name, line in zip(rivalry.seating.names, series, strict=True)
    )
    return [tag("h3", archive.ACCURACY), charts.line_chart(series, len(series[0]) - 1, label)]


def _fairness(who: str, dice: Fairness) -> Content:
    if dice.total < ENOUGH_DICE:
        verdict = archive.TOO_FEW
    else:
        words = archive.UNEVEN if dice.chance < UNUSUAL else archive.LUMPY if dice.chance < LUMPY else archive.EVEN
        verdict = words.format(chance=f"{dice.chance:.0%}")
    top = max(*dice.faces, 1)
    bars = (
        html(
            '<li aria-label="{label}"><b>{count}</b><svg viewBox="0 0 10 100" preserveAspectRatio="none" '
            'aria-hidden="true"><path class="column" d="M1 100V{height}H9V100z"/>'
            '<path class="rule" d="M0 {expected}H10"/></svg>{die}</li>',
            label=archive.FACE_COUNT.format(face=face, n=count),
            count=f"{count:,}",
            height=round(100 - 100 * count / top, 1),
            expected=round(100 - 100 * dice.expected / top, 1),
            die=die(face),
        )
        for face, count in zip(FACES, dice.faces, strict=True)
    )
    heading = archive.THROWN.format(who=who, total=f"{dice.total:,}", expected=f"{dice.expected:,.0f}")
    return [
        tag("h3", heading if dice.total else who),
        tag("ul", bars, "faces") if dice.total else None,
        tag("p", verdict),
    ]


def _backup(checked: float | None) -> Html:
    picker = html(
        '<label class="button file">{words}<input type="file" name="file" accept=".json,.txt"></label>',
        words=archive.IMPORT,
    )
    buttons = button_row(button(archive.EXPORT, "archive.export", "button primary"), picker)
    checking = None if checked is None else progress(archive.CHECKING, checked)
    return card(archive.BACKUP, [tag("p", archive.BACKUP_HELP, "quiet"), buttons, checking])
