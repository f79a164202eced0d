from fritz.boards.common.board import AnyBoard, Banner
from fritz.boards.common.scene import AnyScene, Draft, scene_of
from fritz.boards.registry import BOARDS
from fritz.gameplay import speech
from fritz.gameplay.actions import Hint, Redo, Undo
from fritz.gameplay.controller import GameController
from fritz.games import format_position
from fritz.games.protocol import Move, Roll, Seat
from fritz.language import _
from fritz.match.match import Match
from fritz.shell.graphics.art import icon
from fritz.shell.graphics.portraits import Mood, portrait
from fritz.shell.html import Content, Html, classes, html, tag
from fritz.shell.widgets import button, icon_button, player_name
from fritz.shell.wording import told_apart

STARS = 18


def scene_with_choice(match: Match, move: Move) -> AnyScene:
    """Return a scene in which a choice is shown but not made: its dice are held, or its marks pencilled in."""
    layout = match.log.layout.holding(move.keep if isinstance(move, Roll) else ())
    scene = scene_of(match.laid_out(layout), readonly=True)
    return scene._replace(draft=Draft(move)) if match.game.ends_turn(move) else scene


def game_view(
    board: AnyBoard, scene: AnyScene, below: Html, *, top: Content = None, side: Content = None, sheet: Content = None
) -> Html:
    return html(
        '<div class="{style}" data-position="{position}">{top}<div class="table">{paper}{below}{side}</div>{won}</div>',
        style=classes(
            "game",
            f"{scene.position.game}-game",
            "with-side" if side else "",
            "own-sheet" if sheet else "",
            watching=scene.is_watching,
            over=bool(scene.outcome),
        ),
        position=format_position(scene.position),
        top=top,
        paper=_paper(board, scene, sheet or board.sheet(scene)),
        below=below,
        side=tag("div", side, "side-column") if side else None,
        won=_triumph(scene) if scene.fresh else None,
    )


def _paper(board: AnyBoard, scene: AnyScene, sheet: Content) -> Html:
    banner = board.flourish(scene) if scene.fresh else None
    return html(
        '<div class="{style}"><div class="{scores}">{first}<span class="between">{between}</span>{second}</div>'
        "{sheet}{flourish}</div>",
        style=classes("paper", revealing=scene.shows_reveal and scene.fresh),
        scores=classes("scores", faced=bool(scene.level), alone=not scene.sides[1:]),
        first=_score(board, scene, scene.sides[0], None),
        between=board.between_scores(scene),
        second=(_score(board, scene, seat, _face(scene, banner)) for seat in scene.sides[1:]),
        sheet=sheet,
        flourish=_flourish(scene, banner) if banner and not scene.outcome else None,
    )


def _face(scene: AnyScene, banner: Banner | None) -> Html | None:
    """Draw the computer's portrait, glad or glum after a big moment."""
    gainer = scene.winner if scene.outcome or not banner else banner.seat
    mood: Mood = "calm" if gainer is None else "glum" if gainer == scene.sides[0] else "glad"
    return portrait(scene.level, mood) if scene.level else None


def _score(board: AnyBoard, scene: AnyScene, seat: Seat, face: Html | None) -> Html:
    stands_out = scene.outcome.winner == seat if scene.outcome else scene.mover == seat
    return html(
        '<div class="{style}">{face}{name}<b>{points}</b><small>{needs}</small></div>',
        style=classes("score", scene.ink(seat), active=stands_out),
        face=face,
        name=player_name(told_apart(scene.names)[seat]),
        points=board.score(scene, seat),
        needs=board.words.still_needed(scene.position, seat),
    )


def _triumph(scene: AnyScene) -> Html | None:
    if scene.winner is None or not scene.here[scene.winner] or scene.resigned is not None:
        return None
    content = [tag("div", [icon("joker")] * STARS, "stars"), tag("p", [icon("medal"), speech.headline(scene)])]
    return tag("div", content, f"triumph {scene.ink(scene.winner)}", id=f"win-{scene.events}", aria_hidden="true")


def _flourish(scene: AnyScene, banner: Banner) -> Html:
    content = [icon(banner.icon) if banner.icon else None, banner.words]
    return tag("p", content, f"flourish {scene.ink(banner.seat)}", id=f"flourish-{scene.events}", aria_hidden="true")


def dock(controller: GameController, scene: AnyScene, bar: Content = None) -> Html:
    """Draw the status line, dice and buttons under the paper. Each row keeps its place through a turn."""
    board, note = controller.game.board, controller.commentary.note
    tip = None if note else controller.commentary.tip
    hint = controller.coach.open_hint
    redo = button(_("Redo"), Redo(), "link-button") if note and controller.undoing.can_redo else None
    return html(
        '<div class="{style}">{hints}{status}{above}{dice}{bar}</div>',
        style=classes("dock", scene.ink(scene.mover), hinting=bool(hint)),
        hints=hint,
        status=tag("p", [icon("hint"), tag("span", tip.sentence)], "status teaches")
        if tip
        else tag("p", [tag("span", note or speech.status(board, scene)), redo], "status"),
        above=board.above_dice(scene),
        dice=board.dice(scene),
        bar=None if scene.readonly else tag("div", bar or board.bar(scene), "bar"),
    )


def result(scene: AnyScene, lines: Content = None, buttons: Content = None, report: Content = None) -> Html:
    """Draw the result of a finished game, in the place of the dock."""
    return html(
        '<div class="dock result {ink}"><div class="verdict"><h2>{verdict}</h2><p>{detail}</p>{lines}</div>'
        "{report}{bar}</div>",
        ink=scene.ink(scene.sides[0] if scene.winner is None else scene.winner),
        verdict=speech.headline(scene),
        detail=speech.result_reason(BOARDS[scene.position.game], scene),
        report=report,
        lines=lines,
        bar=tag("div", buttons, "bar") if buttons else None,
    )


def hint_button(controller: GameController, scene: AnyScene) -> Html | None:
    if not controller.game.allows_hints:
        return None
    return icon_button("hint", _("Hint"), Hint(), enabled=scene.takes_input and scene.dice_in_play)


def undo_button(*, enabled: bool) -> Html:
    return icon_button("undo", _("Undo"), Undo(), enabled=enabled)
