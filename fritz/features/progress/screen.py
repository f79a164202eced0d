"""The progress screen shows the days played, the results against each level, accuracy, and what to practise."""

from datetime import date, timedelta

from fritz.app.routes import Home, Progress, Puzzles
from fritz.app.screen import PageScreen, back_button
from fritz.app.session import Session
from fritz.boards.registry import labels_for
from fritz.coach.themes import Theme, theme_name
from fritz.dice import new_seed
from fritz.features.common.new_games import begin_game, names_against, new_log
from fritz.features.progress import results
from fritz.features.progress.results import LevelResults
from fritz.features.progress.streak import Days, days_played, streak
from fritz.games.registry import spec_for
from fritz.language import _, conventions, ngettext, pgettext
from fritz.match.chance import Seeded
from fritz.match.seats import Computer, Here
from fritz.match.setup import Setup, start_of
from fritz.shell.actions import Action
from fritz.shell.graphics import charts
from fritz.shell.html import Content, Html, classes, html, tag
from fritz.shell.widgets import button, button_row, card, table, top_bar, unseen
from fritz.shell.wording import LEVEL_NAMES, day, day_of_year
from fritz.store.statistics import standings_of

WEEKS = 5
CHARTED_GAMES = 50


class MoveUp(Action):
    choice: str
    level: str


class ProgressScreen(PageScreen):
    name = "progress"
    made_from = ("",)

    def __init__(self, session: Session, _route: Progress) -> None:
        self._session = session

    def view(self) -> Html:
        session = self._session
        games = results.my_games(standings_of(session.library).finished)
        today = date.fromisoformat(session.calendar.today)
        to_come = _("Finish a game against the computer or a friend elsewhere, and your results appear here.")
        return html(
            '<main class="history">{top}<div class="columns"><div>{days}{theme}</div><div>{games}</div></div></main>',
            top=top_bar(_("Your progress"), back_button(Home())),
            days=_calendar(days_played(session.library), today, session.host.zone()),
            theme=_theme(results.weakest_theme(games)),
            games=[map(_levels_card, results.level_results(games)), _accuracy(results.accuracies(games))]
            if games
            else tag("p", to_come, "card"),
        )

    def action_for_key(self, key: str) -> Action | None:
        return Home() if key == "Escape" else None

    def handle(self, action: Action) -> bool:
        if not isinstance(action, MoveUp):
            return False
        session = self._session
        session.preferences.change(game=action.choice, opponent="computer", level=action.level)
        setup = Setup(**start_of(action.choice), players=(Here(), Computer(action.level)), dice=Seeded(new_seed()))
        begin_game(session, new_log(session, setup, names_against(session.settings, action.level)))
        return True


def _calendar(days: Days, today: date, zone: int) -> Html:
    first = today - timedelta(days=today.weekday() + 7 * (WEEKS - 1))
    weekdays = map(conventions().weekday, range(7))
    cells = []
    for one in (first + timedelta(days=ahead) for ahead in range(7 * WEEKS)):
        played = unseen(_("{day}: played", day=day(one.isoformat()))) if one in days else None
        style = classes(played=one in days, today=one == today, ahead=one > today and one not in days)
        cells.append(tag("li", [tag("span", one.day, aria_hidden="true"), played], style))
    run = streak(days, today, zone)
    heading = ngettext("{n} day in a row", "{n} days in a row", run) if run > 1 else _("Days played")
    heads = tag("p", (tag("span", name) for name in weekdays), "weekdays", aria_hidden="true")
    since = tag("p", _("{first} to today", first=day_of_year(first.isoformat())), "quiet")
    return card(heading, [since, heads, tag("ol", cells, "calendar")])


def _levels_card(levels_played: LevelResults) -> Html:
    has_draws = any(0 in games for games in levels_played.results.values())
    won, drawn, lost = _("Won"), pgettext("heads a count of games", "Drawn"), _("Lost")
    kinds = {1: won, 0: drawn, -1: lost} if has_draws else {1: won, -1: lost}
    levels = (level for level in spec_for(levels_played.choice).levels if level in levels_played.results)
    rows: list[list[Content]] = [[_(LEVEL_NAMES[one]), *map(levels_played.results[one].count, kinds)] for one in levels]
    offer = None
    if levels_played.next_level:
        words = _("Play the next level: {level}", level=_(LEVEL_NAMES[levels_played.next_level]))
        offer = button_row(button(words, MoveUp(levels_played.choice, levels_played.next_level)))
    return card(labels_for(levels_played.choice).game, [table([_("Against"), *kinds.values()], rows, "figures"), offer])


def _accuracy(line: list[float]) -> Html | None:
    line = line[-CHARTED_GAMES:]
    if len(line) < 2:
        return None
    said = _("Your accuracy went from {first} to {last}.", first=round(line[0]), last=round(line[-1]))
    about = tag("p", _("Game by game. An accuracy of 100 is the expert’s play."), "quiet")
    return card(_("Accuracy"), [charts.line_chart([line], len(line) - 1, said), about])


def _theme(name: str) -> Html | None:
    if name not in [*Theme]:
        return None
    about = tag("p", _("In your latest games, your choices lost most here."), "quiet")
    return card(theme_name(Theme(name)), [about, button_row(button(_("Practise with puzzles"), Puzzles(name)))])
