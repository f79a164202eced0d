"""On this pad, a game and an opponent are chosen. It works as a plain form until Python starts."""

import json
from collections.abc import Mapping

from fritz.boards.registry import BOARDS, labels_for
from fritz.features.home.actions import ChoosePlayers, Play
from fritz.features.home.new_game import NewGame
from fritz.games.registry import game_choices, spec_for
from fritz.language import _, pgettext
from fritz.shell.graphics.art import icon
from fritz.shell.html import Content, Html, classes, flag, html, tag
from fritz.shell.widgets import button, radios
from fritz.shell.wording import LEVEL_NAMES, called, shown_name


def new_game_pad(game: NewGame, tally: str, *, is_main: bool) -> Html:
    chosen = game.chosen
    kinds = (
        ("computer", [icon("computer"), tag("span", _("The computer"), "words")]),
        ("friend", [icon("people"), tag("span", _("A friend, here"), "words")]),
        ("elsewhere", [icon("send"), tag("span", _("A friend, elsewhere"), "words")]),
    )
    opponents = [kind for kind in kinds if kind[0] in game.opponents]
    blurbs = {choice: labels_for(choice).blurb for choice in game_choices()}
    verbs = {"computer": _("Play"), "friend": _("Play"), "elsewhere": _("Invite a friend")}
    style, verb = classes("button play", primary=is_main), _switchable_words(verbs, game.opponent)
    against = pgettext("heads a choice", "Opponent")
    return html(
        '<form id="start" class="paper" data-opponent="{opponent}" data-level="{level}" autocomplete="off">{games}'
        '<p class="remark">{remark}</p>{opponents}<div class="go">{players}{play}</div></form>',
        opponent=game.opponent,
        level=chosen.level,
        games=radios("game", _("Game"), map(_game_card, game_choices()), chosen.game, "cards games"),
        remark=tally or _switchable_words(blurbs, chosen.game),
        opponents=radios("opponent", against, opponents, game.opponent, "segments opponents"),
        players=None if game.opponent == "elsewhere" else _players_button(game),
        play=tag("button", verb, style, data_do=Play().code(), data_main=flag(is_main)),
    )


def _switchable_words(words: Mapping[str, str], value: str) -> Html:
    """Draw words that depend on a choice. All variants are included, so that a script can switch them at start-up."""
    return tag("span", words[value], data_words=json.dumps(words))


def _game_card(choice: str) -> tuple[str, Content]:
    game = spec_for(choice).name
    picture = BOARDS[game].picture(variant="" if choice == game else choice)
    return choice, [tag("span", picture, "picture"), tag("b", labels_for(choice).game)]


def _players_button(game: NewGame) -> Html:
    first, second = (called(shown_name(name)) for name in game.names)
    # Translators: Under "Names", on the button that leads to them.
    pair = _("Add them") if game.needs_names else _("{first} and {second}", first=first, second=second)
    what = _switchable_words({"computer": _("Level"), "friend": _("Names")}, game.opponent)
    who = {"friend": pair} | {level: _(name) for level, name in LEVEL_NAMES.items()}
    value = _switchable_words(who, game.level if game.is_against_computer else game.opponent)
    return button([tag("small", what), " ", tag("b", value, "name"), icon("down")], ChoosePlayers(), "players")
