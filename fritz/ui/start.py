"""The start screen. The build draws it into index.html, so it must work as a plain form until Python starts."""

from collections.abc import Sequence
from typing import NamedTuple

from fritz.games.protocol import SEATS, Seat
from fritz.session.library import Damaged
from fritz.session.record import MAX_NAME, Mode
from fritz.session.saves import Save
from fritz.session.settings import Settings
from fritz.ui import phrases
from fritz.ui.art import die, icon, pen_box
from fritz.ui.frame import frame
from fritz.ui.html import Content, Html, html, tag
from fritz.ui.widgets import button, icon_button, player_name, radios
from fritz.words import menus, play


class Form(NamedTuple):
    settings: Settings = Settings()
    starter: Seat = 0
    remark: str = ""
    """Under the names: the pair's tally, or what is wrong."""

    @property
    def names(self) -> tuple[str, str]:
        chosen = self.settings
        second = menus.LEVEL_NAMES[chosen.level] if chosen.opponent == "computer" else chosen.name2
        return chosen.name1 or menus.DEFAULT_NAMES[0], second or menus.DEFAULT_NAMES[1]


def first_screen() -> str:
    return frame("start", start_screen(Form()))


def start_screen(
    form: Form, games: Sequence[Save] = (), damaged: Sequence[Damaged] = (), news: Content = None, learn: bool = True
) -> Html:
    return html(
        '<div class="start"><header class="masthead">{mark}<div><h1 tabindex="-1">{title}</h1><p>{tagline}</p></div>'
        '{rules}{menu}</header>{form}<nav class="more">{learn}{more}</nav>{games}'
        '<footer>{news}<p>{credit} <a href="licences.html">{licences}</a></p></footer></div>',
        mark=tag("span", die(5), "logo"),
        title=menus.TITLE,
        tagline=menus.TAGLINE,
        rules=icon_button("rules", menus.RULES, "rules"),
        menu=icon_button("menu", menus.MENU, "menu"),
        form=_form(form),
        learn=tag("a", menus.LEARN, "link-button", href="learn/") if learn else None,
        more=button(menus.MORE_WAYS, "more", "link-button"),
        games=_stored_games(games, damaged) if games or damaged else None,
        news=news,
        credit=menus.CREDIT,
        licences=menus.LICENCES,
    )


def _form(form: Form) -> Html:
    chosen = form.settings
    return html(
        '<form id="start" class="paper" autocomplete="off">{game}{opponent}{players}'
        '<button class="button primary play" data-do="play" data-main>{play}</button></form>',
        game=radios("game", menus.GAME, ((game, _game_card(game)) for game in play.GAME_NAMES), chosen.game, "games"),
        opponent=radios("opponent", menus.OPPONENT, menus.OPPONENTS.items(), chosen.opponent, "segments"),
        players=players(form, with_level=True),
        play=menus.PLAY,
    )


def _game_card(game: str) -> Html:
    if game == "fritz":
        picture = [tag("span", pen_box(strokes, dots, dots), "box") for dots, strokes in ((1, 2), (2, 2), (3, 0))]
    else:
        picture = [tag("span", die(face), "box") for face in (6, 6, 6)]
    return html(
        '<span class="picture">{picture}</span><b>{name}</b> <small>{blurb}</small>',
        picture=picture,
        name=play.GAME_NAMES[game],
        blurb=menus.GAME_BLURBS[game],
    )


def name_field(seat: Seat, value: str, label: str, otherwise: str = "") -> Html:
    return tag(
        "input",
        classes=f"name-field seat-{seat}",
        name=f"name{seat + 1}",
        value=value,
        placeholder=otherwise or menus.DEFAULT_NAMES[seat],
        aria_label=label,
        maxlength=MAX_NAME,
        dir="auto",
        autocapitalize="words",
        spellcheck="false",
    )


def players(form: Form, *, with_level: bool = False) -> Html:
    """The names, and who starts."""
    chosen = form.settings
    levels = (
        tag("option", name, value=level, selected="" if level == chosen.level else None)
        for level, name in menus.LEVEL_NAMES.items()
    )
    starters = ((str(seat), menus.STARTS.format(name=phrases.called(form.names[seat]))) for seat in SEATS)
    return html(
        '<div class="players">{first}{second}{level}</div>{starter}<p class="remark">{remark}</p>',
        first=name_field(0, chosen.name1, menus.NAME_LABELS[0]),
        second=name_field(1, chosen.name2, menus.NAME_LABELS[1]),
        level=tag("select", levels, "name-field seat-1", name="level", aria_label=menus.LEVEL) if with_level else None,
        starter=radios("starter", menus.WHO_STARTS, starters, str(form.starter), "starters"),
        remark=form.remark,
    )


def _stored_games(games: Sequence[Save], damaged: Sequence[Damaged]) -> Html:
    return html(
        '<section class="stored"><h2>{title}</h2><ul class="game-list">{games}{damaged}</ul></section>',
        title=menus.IN_PROGRESS,
        games=(game_row(save, f"open {save.record.id}", menus.RESUME) for save in games),
        damaged=map(_damaged_row, damaged),
    )


def game_row(save: Save, do: str, label: str) -> Html:
    record, scores = save.record, save.summary.scores
    seats = SEATS[:1] if record.mode == Mode.SOLO else SEATS
    kind = " · ".join(filter(None, (play.GAME_NAMES[record.game], menus.MODE_NAMES.get(record.mode))))
    detail = " · ".join([kind, phrases.day(record.date), *[menus.HINTS_USED] * record.hints])
    lines = (
        tag(
            "span",
            [
                player_name(record.names[seat]),
                icon("tick") if save.summary.winner == seat else " ",
                tag("b", scores[seat]),
            ],
            f"seat-{seat}",
        )
        for seat in seats
    )
    game = f"{kind}, {', '.join(phrases.called(record.names[seat]) for seat in seats)}"
    content = [tag("span", label, "unseen"), " ", tag("span", lines, "line"), " ", tag("small", detail)]
    delete = icon_button("bin", menus.DELETE.format(game=game), f"delete {record.id}")
    return tag("li", [button(content, do, "game-row"), delete])


def _damaged_row(damaged: Damaged) -> Html:
    return html(
        '<li><p class="game-row damaged"><b>{title}</b> <small>{why}</small></p>{delete}</li>',
        title=menus.UNREADABLE,
        why=menus.UNREADABLE_WHY.format(why=damaged.why),
        delete=icon_button("bin", menus.DELETE_UNREADABLE, f"delete {damaged.id}"),
    )


def site_news(news: str) -> Html | None:
    if news == "update":
        return tag("p", [menus.UPDATE_READY, " ", button(menus.UPDATE, "update", "link-button")], "site-news")
    return tag("p", [icon("tick"), menus.OFFLINE_READY], "site-news") if news else None
