"""The status line, the flourish for big moments, and what the live region says."""

from fritz.games.fritz import rules as fritz
from fritz.games.fritz.hits import beats
from fritz.games.fritz.scorepad import ExtraRoll
from fritz.games.fritz.sheet import BOXED, Standing, Target
from fritz.games.protocol import ROLLS_PER_TURN, Roll
from fritz.games.yatzy import rules as yatzy
from fritz.games.yatzy.sheet import Field, score
from fritz.session.record import Mode
from fritz.ui import pencil, phrases
from fritz.ui.scene import Asking, Scene, Stage
from fritz.words import counted, listed, play


def status(scene: Scene) -> str:
    """What to do now, in one line."""
    name = phrases.called(scene.names[scene.mover])
    if scene.desk.note or scene.outcome:
        return scene.desk.note
    if scene.away_is_playing and not scene.readonly:
        return play.IS_PLAYING.format(name=name)
    if scene.mode == Mode.SCOREPAD:
        return _pad_status(scene, name)
    if scene.stage == Stage.ENTERED:
        return _entry_news(scene)
    if not scene.position.dice:
        return play.TO_ROLL[scene.game].format(name=name)
    if scene.readonly:
        return ""
    return _fritz_status(scene) if scene.game == "fritz" else _yatzy_status(scene)


def _entry_news(scene: Scene) -> str:
    if not isinstance(scene.last_move, yatzy.Enter):
        return ""
    field = scene.last_move.field
    deed = play.ENTERED.format(points=score(field, scene.position.dice), field=play.FIELD_NAMES[field])
    return play.NEWS.format(name=phrases.called(scene.names[scene.mover]), deed=deed)


def _fritz_status(scene: Scene) -> str:
    position = scene.position
    has_rolls = position.rolls < ROLLS_PER_TURN
    if fritz.must_take_penalty(position):
        if has_rolls:
            return play.NOTHING_FITS_ROLL
        return play.NOTHING_FITS_EXTRA if fritz.can_roll(position) else play.NOTHING_FITS
    if better := _better_use(position, scene.desk.use):
        offer = phrases.offer(position, better)
        return play.COULD_DO_MORE.format(better=offer[0].lower() + offer[1:])
    return play.HOLD_OR_USE if has_rolls else play.USE_NOW


def _better_use(position: fritz.Position, use: fritz.Use) -> fritz.Use | None:
    pencilled = fritz.find_spread(position, use) if use else None
    for whole in fritz.whole_uses(position) if pencilled else ():
        spread = fritz.find_spread(position, whole)
        if spread and pencilled and beats(spread, pencilled):
            return whole
    return None


def _yatzy_status(scene: Scene) -> str:
    position, desk = scene.position, scene.desk
    if desk.asking:
        return play.PICK_A_DIE if desk.asking == Asking.JOKER_DIE else play.PICK_A_FACE
    if isinstance(desk.pencil, yatzy.Enter) and not score(desk.pencil.field, position.dice):
        return play.ASK_ZERO
    if yatzy.can_roll(position):
        return play.KEEP_OR_ENTER
    return play.ENTER_OR_JOKER if position.mine.jokers else play.ENTER_NOW


def _pad_status(scene: Scene, name: str) -> str:
    desk = scene.desk
    if desk.asking == Asking.PAD_DICE:
        if desk.pad_target != Target.HOUSE:
            return play.WHICH_FACE if pencil.is_asked_by_face(desk.pad_target) else play.WHICH_DICE
        return play.WHICH_TWO if desk.pad_dice else play.WHICH_THREE
    if desk.asking == Asking.PAD_PENALTY and scene.position.theirs.finished:
        return play.HOW_MANY_PIPS
    if desk.asking == Asking.PAD_PENALTY and not scene.position.theirs.half:
        return play.PICK_THEIR_BOX.format(name=phrases.called(scene.names[1 - scene.mover]))
    return (play.PAD_NEXT_TURN if scene.readonly else play.PAD_TURN).format(name=name)


def latest_news(scene: Scene) -> str:
    """What the last Fritz turn did, or how the game begins."""
    if scene.turns:
        return phrases.news(scene.turns[0].end, scene.names)
    if scene.mode == Mode.SCOREPAD:
        starter, keeper = (phrases.called(scene.names[seat]) for seat in (scene.mover, 1 - scene.mover))
        return play.PAD_START.format(starter=starter, keeper=keeper)
    return play.FIRST_TURN


def big_moment(scene: Scene) -> str:
    """Words for the flourish, if the last move earned one."""
    move = scene.last_move
    if isinstance(move, yatzy.Enter):
        made_yatzy = (
            move.field == Field.YATZY and (scene.unrevealed[scene.mover] or scene.position.mine).entries[move.field]
        )
        return play.YATZY if made_yatzy else ""
    if scene.game != "fritz" or not scene.turns or scene.turns[0].end.move is not move:
        return ""
    if isinstance(move, fritz.Use) and any(target == Target.UNICORN for target, _ in move.collects):
        return play.UNICORN
    return " ".join(
        (play.CLOSES if closed else play.OPENS).format(target=play.TARGET_NAMES[target])
        for target, closed in phrases.standings_changed(scene.turns[0].end)
    )


def announcement(scene: Scene) -> str:
    """The last move and what follows from it, so that a game can be followed by ear alone."""
    move, name = scene.last_move, phrases.called(scene.names[scene.mover])
    if isinstance(move, Roll):
        kept = play.SPOKEN_KEPT.format(name=name, faces=phrases.faces(move.keep)) if move.keep else ""
        thrown = play.SPOKEN_THROW[scene.game].format(name=name, faces=phrases.faces(scene.table))
        return _sentences(kept if scene.away_is_playing else "", thrown, _spoken_options(scene))
    if isinstance(move, yatzy.Joker):
        turned = play.SPOKEN_JOKER.format(name=name, old=move.old, new=move.new, faces=phrases.faces(scene.table))
        return _sentences(turned, _spoken_options(scene))
    if isinstance(move, ExtraRoll):
        return play.PAD_EXTRA.format(name=phrases.called(scene.names[move.seat]))
    if scene.stage == Stage.HAND_OVER:
        return play.OVER_TO.format(name=name) + "."
    if scene.stage == Stage.ENTERED and not scene.outcome:
        return _entry_news(scene)
    if scene.resigned is not None:
        return _spoken_next(scene)
    told = scene.turns[:2] if scene.stage == Stage.REVEAL else [t for t in scene.turns[:1] if t.end.move is move]
    news = [phrases.news(turn.end, scene.names) for turn in reversed(told)]
    return _sentences(*news, _spoken_scores(scene) if news else "", _spoken_next(scene))


def spoken_state(scene: Scene) -> str:
    """The whole standing of the game, on request."""
    position = scene.position
    parts = [_spoken_scores(scene)]
    for seat in scene.seats:
        name = phrases.called(scene.names[seat])
        parts.append(f"{name}: {phrases.still_needed(position, seat)}.")
        if scene.game == "fritz":
            opened = [play.TARGET_NAMES[target] for target in BOXED if position.standing(target, seat) == Standing.MINE]
            parts.append(f"{listed(opened)} {play.OPEN_FOR.format(name=name)}." if opened else "")
    if not scene.dice_in_play:
        return _sentences(*parts, _spoken_next(scene))
    thrown = play.SPOKEN_THROW[scene.game].format(
        name=phrases.called(scene.names[scene.mover]), faces=phrases.faces(scene.table)
    )
    return _sentences(*parts, thrown, _spoken_options(scene))


def _spoken_scores(scene: Scene) -> str:
    return ", ".join(f"{phrases.called(scene.names[seat])} {scene.position.scores[seat]}" for seat in scene.seats) + "."


def _spoken_next(scene: Scene) -> str:
    if scene.outcome:
        return _sentences(f"{phrases.verdict(scene)}.", phrases.verdict_detail(scene))
    return status(scene).rstrip(".…") + "."


def _spoken_options(scene: Scene) -> str:
    position = scene.position
    if not scene.takes_input:
        return ""
    left = counted(max(ROLLS_PER_TURN - position.rolls, 0), play.SPOKEN_ROLLS_LEFT[scene.game])
    if scene.game == "fritz":
        offers = [phrases.offer(position, use) for use in fritz.whole_uses(position)]
    else:
        scored = ((play.FIELD_NAMES[field], score(field, position.dice)) for field in position.mine.free)
        offers = [f"{field} for {points}" for field, points in scored if points]
    return _sentences(left, play.SPOKEN_OFFERS.format(offers="; ".join(offers)) if offers else status(scene))


def _sentences(*sentences: str) -> str:
    return " ".join(filter(None, sentences))
