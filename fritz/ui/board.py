"""A game on the screen: the paper, the dock under it, and the column beside them."""

from fritz.games import GAMES, format_position
from fritz.games.fritz.scorepad import SCOREPAD
from fritz.games.protocol import Seat
from fritz.games.yatzy.rules import ROUNDS
from fritz.session.record import AWAY_SEAT, Mode
from fritz.ui import covers, phrases
from fritz.ui.art import icon, pen_box
from fritz.ui.dock import dock
from fritz.ui.fritz_sheet import fritz_sheet
from fritz.ui.html import Content, Html, classes, html, tag
from fritz.ui.log import log
from fritz.ui.scene import RECENT_TURNS, Scene, Stage
from fritz.ui.status import big_moment
from fritz.ui.widgets import button, player_name
from fritz.ui.yatzy_sheet import yatzy_sheet
from fritz.words import menus, play

CONFETTI = 12


def board(scene: Scene, *, top: Content = None, below: Content = None, side: Content = None) -> Html:
    """The root element of a game. `below` takes the place of the dock."""
    return html(
        '<div class="{style}" data-position="{position}">{top}<div class="table">{paper}{below}{side}</div></div>',
        style=classes("game", f"{scene.game}-game", "with-side" if side else "", watching=scene.away_is_playing),
        position=format_position(scene.position),
        top=top,
        paper=paper(scene),
        below=below or (result(scene) if scene.outcome else dock(scene)),
        side=tag("div", side, "side-column") if side else None,
    )


def paper(scene: Scene) -> Html:
    return html(
        '<div class="paper"><div class="scores">{first}<span class="between">{between}</span>{second}</div>'
        "{sheet}{flourish}</div>",
        first=_score(scene, 0),
        between=play.ROUND.format(n=min(_round(scene), ROUNDS)) if scene.game == "yatzy" else None,
        second=_score(scene, 1) if len(scene.seats) > 1 else None,
        sheet=_sheet(scene),
        flourish=_flourish(scene) if scene.desk.fresh else None,
    )


def _shows_reveal(scene: Scene) -> bool:
    """A finished game that is opened again shows its whole sheet."""
    return scene.stage == Stage.REVEAL and not scene.desk.reveal_closed and (scene.desk.fresh or not scene.outcome)


def _round(scene: Scene) -> int:
    number: int = scene.position.round - _shows_reveal(scene)
    return number


def _sheet(scene: Scene) -> Html:
    if scene.game == "fritz":
        return fritz_sheet(scene)
    if scene.stage == Stage.HAND_OVER:
        return covers.hand_over(scene)
    return covers.reveal(scene) if _shows_reveal(scene) else yatzy_sheet(scene)


def _score(scene: Scene, seat: Seat) -> Html:
    stands_out = scene.outcome.winner == seat if scene.outcome else scene.mover == seat
    unrevealed = scene.unrevealed[seat]
    return html(
        '<div class="{style}">{name}<b>{points}</b><small>{needs}</small></div>',
        style=classes("score", f"seat-{seat}", active=stands_out),
        name=player_name(scene.names[seat]),
        points=unrevealed.total if unrevealed else scene.position.scores[seat],
        needs=phrases.still_needed(scene.position, seat),
    )


def _flourish(scene: Scene) -> Html | None:
    if scene.outcome and scene.resigned is None:
        if scene.has_opponent_away and scene.outcome.winner == AWAY_SEAT:
            return None
        bits = (pen_box(2, hand=bit) for bit in range(CONFETTI))
        return tag("div", bits, "confetti", id=f"confetti-{scene.events}", aria_hidden="true")
    if words := big_moment(scene):
        content = [icon("unicorn") if words == play.UNICORN else None, words]
        seat = scene.mover if scene.game == "yatzy" else 1 - scene.mover
        return tag("p", content, f"flourish seat-{seat}", id=f"flourish-{scene.events}", aria_hidden="true")
    return None


def result(scene: Scene, lines: Content = None, buttons: Content = None) -> Html:
    """The dock of a finished game."""
    winner = scene.outcome.winner if scene.outcome else None
    return html(
        '<div class="dock result {ink}"><div class="verdict"><h2>{verdict}</h2><p>{detail}</p>{lines}</div>{bar}</div>',
        ink=f"seat-{winner or 0}",
        verdict=phrases.verdict(scene),
        detail=phrases.verdict_detail(scene),
        lines=lines,
        bar=tag("div", buttons, "bar") if buttons else None,
    )


def recent_log(scene: Scene, *, more: bool = True) -> Html:
    """The last few turns, so that a tap costs as little on the last turn as on the first."""
    return html(
        '<section class="card recent" aria-labelledby="recent"><h2 id="recent">{title}</h2>{log}{more}</section>',
        title=play.LOG,
        log=log(scene.turns, scene.names, SCOREPAD if scene.mode == Mode.SCOREPAD else GAMES[scene.game]),
        more=button(play.LOG_ALL, "log", "link-button") if more and len(scene.turns) == RECENT_TURNS else None,
    )


def title(game: str, mode: Mode) -> str:
    return menus.MODE_NAMES.get(mode, play.GAME_NAMES[game])
