"""Each game has a card with my rating, and the results of each pair of players."""

from fritz.boards.registry import labels_for
from fritz.features.common.ratings import rating_figure
from fritz.games.registry import spec_for
from fritz.language import _, ngettext
from fritz.record.totals import Rated, Record, Rivalry
from fritz.shell.graphics import charts
from fritz.shell.graphics.art import icon
from fritz.shell.graphics.portraits import portrait
from fritz.shell.html import Content, Html, tag
from fritz.shell.widgets import card, player_name, table, unseen
from fritz.shell.wording import shown_name, your_name


def game_card(game: str, record: Record, most_pairs: int) -> Html | None:
    pairs = [one for one in reversed([*record.rivalries.values()]) if spec_for(one.choice).name == game]
    rating = _rating(game, record.ratings[game]) if game in record.ratings else None
    return card(labels_for(game).game, [rating, map(_rivalry, pairs[:most_pairs])]) if pairs or rating else None


def _rating(game: str, rated: tuple[Rated, ...]) -> Content:
    line = [one.errors.rating(game) for one in rated]
    said = _("Your rating went from {first} to {last}.", first=line[0], last=line[-1])
    about = tag("p", _("Only your choices count, and recent games most. The expert has 2000."), "quiet")
    chart = charts.line_chart([line], len(line) - 1, said) if line[1:] else None
    return [tag("div", [rating_figure(game, rated[-1].errors, _("Your rating")), about], "rated"), chart]


def _rivalry(rivalry: Rivalry) -> Html:
    (me, other), labels = rivalry.sides, labels_for(rivalry.choice)
    names = your_name(me.name) if rivalry.has_one_person else shown_name(me.name), shown_name(other.name)
    heads = [tag("span", player_name(name), f"ink-{side}") for side, name in enumerate(names)]
    rows: list[list[Content]] = [
        [_("Wins"), me.wins, other.wins],
        *([[_("Draws"), rivalry.draws, rivalry.draws]] if rivalry.draws else ()),
        [_("Best score"), me.best_score, other.best_score],
    ]
    if labels.fives:
        rows.append([labels.fives, me.fives, other.fives])
    if me.graded and other.graded:
        rows.append([_("Accuracy"), round(me.accuracy / me.graded), round(other.accuracy / other.graded)])
    count = ngettext("{game}: {n} game", "{game}: {n} games", me.wins + other.wins + rivalry.draws, game=labels.game)
    score = tag("span", [heads[0], " ", tag("b", f"{me.wins}–{other.wins}"), " ", heads[1]], "pair")
    face = portrait(rivalry.level) if rivalry.level else icon("people")
    summary = tag("summary", [face, tag("span", [score, " ", tag("small", count)], "words"), icon("down")])
    # Translators: Heads the column that says what each row counts. For screen readers.
    return tag("details", [summary, table([unseen(_("Measure")), *heads], rows, "figures")], "rivalry")
