"""What lies under the thumb: the choices, the dice and the two buttons. Each keeps its place through a turn."""

from fritz.dice import DICE_COUNT, FACES, write_faces
from fritz.games.fritz import rules as fritz
from fritz.games.fritz import scorepad
from fritz.games.fritz.notation import format_move
from fritz.games.fritz.sheet import Target
from fritz.games.protocol import ROLLS_PER_TURN, Roll
from fritz.session.layout import places_of
from fritz.session.record import Mode
from fritz.ui import pencil, phrases
from fritz.ui.art import die, icon, small_dice
from fritz.ui.html import NOTHING, Content, Html, classes, html, tag
from fritz.ui.scene import Asking, Scene, Stage
from fritz.ui.status import latest_news, status
from fritz.ui.widgets import button
from fritz.words import play


def dock(scene: Scene, bar: Content = None) -> Html:
    """`bar` takes the place of the two buttons."""
    if scene.mode == Mode.SCOREPAD:
        middle = [_pad_question(scene)]
    else:
        middle = [_choices(scene) if scene.game == "fritz" else NOTHING, dice_row(scene)]
    buttons = bar if bar is not None or scene.readonly else _buttons(scene)
    return html(
        '<div class="dock seat-{seat}"><p class="status">{status}</p>{middle}{bar}</div>',
        seat=scene.mover,
        status=status(scene),
        middle=middle,
        bar=tag("div", buttons, "bar") if buttons else None,
    )


def _choices(scene: Scene) -> Html:
    position = scene.position
    if not scene.dice_in_play or not scene.takes_input:
        pencilled = phrases.offer(position, scene.desk.pencil) if scene.desk.pencil else ""
        held = play.HOLDS.format(faces=phrases.faces(scene.table[place] for place in scene.held)) if scene.held else ""
        return tag("p", pencilled or (held if position.dice else latest_news(scene)), "strip news")
    uses = fritz.whole_uses(position)
    if not uses:
        has_choice = len(pencil.penalties_on_offer(scene)) > 1
        name = phrases.called(scene.names[1 - scene.mover])
        return tag("p", play.PICK_THEIR_BOX.format(name=name) if has_choice else "", "strip news")
    chips = (
        button(
            _on_two_lines(phrases.offer(position, use)),
            f"choose {format_move(use)}",
            "chip",
            pressed=use == scene.desk.use,
        )
        for use in uses
    )
    return tag("div", chips, "strip", role="group", aria_label=play.CHOICES, id=f"choices-{scene.throws}")


def _on_two_lines(offer: str) -> str:
    """Broken between its marks and its points, or else before its last mark, so that more choices fit the strip."""
    return offer.replace(", ", ",\n") if ", " in offer else "\n+ ".join(offer.rsplit(" + ", 1))


def dice_row(scene: Scene) -> Html:
    uses = _uses_of_dice(scene)
    return html(
        '<div class="{style}"><div class="dice" role="group" aria-label="{label}">{tray}{dice}</div>{special}</div>',
        style=classes("felt", f"{scene.game}-felt", resting=not scene.position.dice),
        label=play.DICE,
        tray=tag("span", play.TRAY, "tray", aria_hidden="true") if scene.game == "yatzy" else None,
        dice=(_die(scene, place, uses.get(place, "")) for place in range(DICE_COUNT)),
        special=None if scene.readonly else _extra_roll(scene) if scene.game == "fritz" else _joker(scene),
    )


def _uses_of_dice(scene: Scene) -> dict[int, str]:
    """For each die that the pencilled move takes, the target that it goes to."""
    spread = fritz.find_spread(scene.position, scene.desk.use) if scene.desk.use else None
    uses: dict[int, str] = {}
    for action in spread.actions if spread else ():
        spare = tuple(0 if place in uses else face for place, face in enumerate(scene.table))
        uses |= dict.fromkeys(places_of(action.dice, spare), play.TARGET_NAMES[action.target])
    return uses


def _die(scene: Scene, place: int, use: str) -> Html:
    desk = scene.desk
    face, held = scene.table[place] if scene.table else 0, place in scene.held
    tumbling = desk.fresh and isinstance(scene.last_move, Roll) and not held and desk.settling
    content = [
        # A new id for each throw makes a new element, which tumbles afresh.
        tag("span", die(face), classes("cube", tumbling=tumbling), id=f"die-{place}-{scene.throws}"),
        tag("span", use, "use", aria_hidden="true") if use else None,
    ]
    picked = desk.asking == Asking.JOKER_FACE and place == desk.joker_place
    style = classes("slot", held=held, picked=picked, pickable=desk.asking == Asking.JOKER_DIE)
    label = play.DIE.format(place=place + 1, face=face)
    if scene.takes_input and scene.dice_in_play:
        return button(content, f"die {place}", style, label=label, pressed=held)
    return tag("span", content, style, role="img" if face else None, aria_label=label if face else None)


def _has_dice_to_throw(scene: Scene) -> bool:
    return scene.takes_input and scene.stage != Stage.ENTERED and len(scene.held) < DICE_COUNT


def can_roll(scene: Scene) -> bool:
    return _has_dice_to_throw(scene) and scene.position.rolls < ROLLS_PER_TURN and scene.mode != Mode.SCOREPAD


def can_roll_extra(scene: Scene) -> bool:
    after_third = scene.game == "fritz" and scene.position.rolls >= ROLLS_PER_TURN
    return after_third and _has_dice_to_throw(scene) and fritz.can_roll(scene.position)


def can_use_joker(scene: Scene) -> bool:
    return scene.game == "yatzy" and scene.takes_input and scene.dice_in_play and scene.position.mine.jokers > 0


def _extra_roll(scene: Scene) -> Html:
    content = [icon("again"), tag("span", play.EXTRA_ROLL)]
    return button(content, "extra", "special", enabled=can_roll_extra(scene), settling=scene.desk.settling)


def _joker(scene: Scene) -> Html:
    content = [icon("joker"), tag("span", play.JOKER)]
    return button(content, "joker", "special", enabled=can_use_joker(scene), pressed=scene.desk.asking is not None)


def _buttons(scene: Scene) -> Content:
    if scene.desk.asking == Asking.JOKER_FACE:
        old = scene.table[scene.desk.joker_place]
        return [
            button(die(face), f"face {face}", "face", label=play.TURN_TO.format(face=face), enabled=face != old)
            for face in FACES
        ]
    text, do, ready = _second_button(scene)
    leads = ready and (bool(scene.desk.pencil) or not can_roll(scene)) and do != "skip"
    second = button(text, do, classes("button", primary=leads), enabled=ready, settling=scene.desk.settling, main=leads)
    return [_penalty_button(scene) if scene.mode == Mode.SCOREPAD else _roll_button(scene, not leads), second]


def _roll_button(scene: Scene, leads: bool) -> Html:
    left = play.ROLLS_LEFT.format(n=max(ROLLS_PER_TURN - scene.position.rolls, 0))
    content = [play.ROLL[scene.game], " ", tag("small", left) if scene.dice_in_play else None]
    style = classes("button roll", primary=leads and can_roll(scene))
    return button(content, "roll", style, enabled=can_roll(scene), settling=scene.desk.settling, main=leads)


def _second_button(scene: Scene) -> tuple[str, str, bool]:
    """Its words, its action, and whether it can be pressed."""
    if scene.away_is_playing:
        return play.SKIP, "skip", True
    if scene.stage == Stage.ENTERED:
        words = play.REVEAL if scene.ends_round else play.WATCH if scene.has_opponent_away else play.HAND_OVER
        return words.format(name=phrases.called(scene.names[1 - scene.mover])), "confirm", True
    if move := pencil.ready_move(scene):
        return phrases.offer(scene.position, move), "confirm", True
    if scene.mode == Mode.SCOREPAD:
        return play.TAP_THE_SHEET, "confirm", False
    return play.USE_THE_DICE if scene.game == "fritz" else play.PICK_A_FIELD, "confirm", False


def _penalty_button(scene: Scene) -> Html:
    return button(play.PENALTY, "pad_penalty", pressed=scene.desk.asking == Asking.PAD_PENALTY, main=True)


def _pad_question(scene: Scene) -> Html:
    position, desk = scene.position, scene.desk
    if desk.asking == Asking.PAD_DICE:
        options = pencil.pad_answers(position, desk.use, desk.pad_target, desk.pad_dice)
        shown = slice(-1, None) if pencil.is_asked_by_face(desk.pad_target) else slice(None)
        answers = [button(small_dice(dice[shown]), f"dice {write_faces(dice)}", "chip") for dice in options]
        if desk.pad_target == Target.PAIR and desk.pad_dice:
            answers.append(button(play.RUB_OUT, "dice", "chip"))
    elif desk.asking == Asking.PAD_PENALTY and position.theirs.finished:
        answers = [
            button(pips, f"pips {pips}", "chip", pressed=desk.pencil == scorepad.PipsPenalty(pips))
            for pips in scorepad.penalty_pips(position)
        ]
    else:
        return tag("p", latest_news(scene), "answers news")
    return tag("div", answers, "answers", role="group", aria_label=status(scene))
