from fritz.boards.common import parts
from fritz.boards.common.board import Banner, Board
from fritz.boards.common.scene import Draft
from fritz.boards.fritz import actions, pencil, teaching
from fritz.boards.fritz.actions import FritzQuestion, FritzScene, WhichPenalty
from fritz.boards.fritz.sheet import fritz_sheet
from fritz.boards.fritz.words import FritzWords, standings_changed, target_name, turn_news, use_offer
from fritz.dice import DICE_COUNT, ascending
from fritz.games.fritz import rules
from fritz.games.fritz.hits import beats
from fritz.games.fritz.rules import Penalty, Position, Use
from fritz.games.fritz.sheet import BOXED, Standing, Target
from fritz.games.protocol import ROLLS_PER_TURN, Move, Roll, Seat
from fritz.games.refusals import Reason
from fritz.language import _, conventions, ngettext, sentences
from fritz.match.layout import Layout
from fritz.shell.actions import Action
from fritz.shell.graphics.art import icon, pen_box
from fritz.shell.html import Content, Html, tag
from fritz.shell.widgets import button
from fritz.shell.wording import faces

Reply = Draft[FritzQuestion] | Move | Reason | None


class FritzBoard(Board[Position, FritzQuestion]):
    words = FritzWords()
    ready_move = staticmethod(pencil.ready_move)
    explanation = staticmethod(teaching.explanation)
    tips = staticmethod(teaching.tips)
    misfit_reason = Reason.DICE_DO_NOT_FIT

    # Input

    def interpret(self, scene: FritzScene, action: Action) -> Reply:
        position, use = scene.position, pencil.use_in(scene)
        match action:
            case actions.TapBox(target, place) if place in pencil.pencilled_places(position, use, target):
                return Draft(pencil.without_mark(position, use, pencil.box_at(target, place)) or None)
            case actions.TapBox(target, place):
                return self.if_it_fits(scene, pencil.with_mark(position, use, target, place))
            case actions.TapTarget(target):
                return self.collect(scene, target)
            case actions.Choose(chosen):
                return Draft(None if chosen == use else chosen)
            case actions.TapTheirBox(box):
                return Draft(None if Penalty(box) == scene.draft.pencil else Penalty(box), scene.draft.question)
            case actions.AskForPenalty():
                return Draft() if pencil.penalties_on_offer(scene) else Draft(None, WhichPenalty())
            case actions.RollExtra() if position.rolls >= ROLLS_PER_TURN:
                return Roll(ascending(scene.layout.held_faces))
        return None

    def collect(self, scene: FritzScene, target: Target) -> Reply:
        use = pencil.use_in(scene)
        if pencil.collect_on(use, target):
            return Draft(pencil.without_collect(use, target) or None)
        return self.if_it_fits(scene, pencil.with_collect(use, target))

    def if_it_fits(self, scene: FritzScene, use: Use) -> Reply:
        return Draft(use) if pencil.fits(scene.position, use) else self.misfit_reason

    def action_for_key(self, scene: FritzScene, key: str) -> Action | None:
        return actions.RollExtra() if key == "x" else None

    def ready_moves(self, scene: FritzScene) -> list[Move]:
        position = scene.position
        return [*(rules.whole_uses(position) or rules.penalties(position.theirs))]

    # Drawing

    def picture(self, variant: str) -> Content:
        boxes = ((1, 2), (2, 0)) if variant else ((1, 2), (2, 2), (3, 0))
        return [tag("span", pen_box(strokes, dots, dots), "box") for dots, strokes in boxes]

    def sheet(self, scene: FritzScene) -> Content:
        return fritz_sheet(scene, is_usable=scene.dice_in_play)

    def above_dice(self, scene: FritzScene) -> Content:
        position = scene.position
        uses = rules.whole_uses(position) if self.can_choose(scene) else []
        if self.can_choose(scene) and not uses and position.rolls < ROLLS_PER_TURN:
            is_asked = bool(pencil.penalties_on_offer(scene))
            chip = button(_("Take the penalty"), actions.AskForPenalty(), "chip plain", pressed=is_asked)
            return tag("div", chip, "strip")
        if not uses or scene.hides_choices:
            return tag("p", self._instead_of_choices(scene), "strip news")
        chosen = pencil.use_in(scene)
        chips = (
            button(use_offer(position, use, on_two_lines=True), actions.Choose(use), "chip", pressed=use == chosen)
            for use in uses
        )
        return parts.strip_of_choices([*chips], _("Ways to use the dice"), scene.throws)

    def _instead_of_choices(self, scene: FritzScene) -> str:
        if self.can_choose(scene):
            return self.pick_their_box(scene) if len(pencil.penalties_on_offer(scene)) > 1 else ""
        if scene.draft.pencil:
            return self.words.move(scene.position, scene.draft.pencil)
        if not scene.position.dice:
            return self.last_turn(scene) or _("Mark all your boxes and lead on points to win.")
        return _("Holding {faces}.", faces=faces(scene.layout.held_faces)) if scene.layout.held else ""

    def dice(self, scene: FritzScene) -> Content:
        uses = _uses_of_dice(scene)
        dice = (parts.die_slot(scene, place, caption=uses.get(place, "")) for place in range(DICE_COUNT))
        return parts.dice_row(scene, "fritz-felt", dice, _extra_roll(scene))

    def bar(self, scene: FritzScene) -> Content:
        position = scene.position
        runs = position.standing(Target.RAINBOW, position.mover) != Standing.CLOSED
        keep = parts.obvious_keep(scene, runs=runs)
        not_ready = _("Pick a box") if pencil.penalties_on_offer(scene) else _("Use the dice")
        ready, is_last = self.ready_words(scene), position.rolls >= ROLLS_PER_TURN and self.can_choose(scene)
        if is_last and not (ready or scene.hides_choices) and (ways := len(rules.whole_uses(position))):
            return parts.buttons_to_choose(_("Roll"), ways)
        return parts.two_buttons(scene, _("Roll"), ready, not_ready, keep, _("Keep these and roll"))

    def ready_words(self, scene: FritzScene) -> str:
        move = self.ready_move(scene)
        return self.words.move(scene.position, move) if move else ""

    def flourish(self, scene: FritzScene) -> Banner | None:
        if not scene.turns or (end := scene.turns[0].end).move is not scene.last_move:
            return None
        if rules.scores_unicorn(scene.before(end), end.move):
            return Banner(_("Unicorn!"), end.before.mover, "unicorn")
        words = [
            _("{target} is closed!", target=target_name(target))
            if opener is None
            else _("{target} is open!", target=target_name(target))
            for target, opener in standings_changed(scene.before(end), scene.after(end))
        ]
        gainer, _points = self.words.points(scene.before(end), end.move, scene.after(end))
        return Banner(sentences(*words), gainer) if words else None

    # Sentences

    def prompt(self, scene: FritzScene) -> str:
        position = scene.position
        has_rolls = position.rolls < ROLLS_PER_TURN
        if not self.can_choose(scene):
            return ""
        if rules.must_take_penalty(position):
            if has_rolls and len(pencil.penalties_on_offer(scene)) > 1:
                return self.pick_their_box(scene)
            if has_rolls:
                return _("Nothing fits yet. Hold any dice, and roll again.")
            if rules.can_roll(position):
                return _("Nothing fits. Spend an extra roll, or take the penalty.")
            return _("Nothing fits, so you take the penalty.")
        if not scene.hides_choices and (better := _better_use(position, pencil.use_in(scene))):
            return _("These dice can do more: “{better}”.", better=use_offer(position, better))
        if has_rolls:
            return _("Tap dice to hold them, or use them on the sheet.")
        if scene.hides_choices:
            return _("Tap what is lit on the sheet.")
        return _("Tap what is lit on the sheet, or a choice below.")

    def pick_their_box(self, scene: FritzScene) -> str:
        return _("For the penalty, tap one of {name}’s boxes.", name=scene.called(1 - scene.mover))

    def last_turn(self, scene: FritzScene) -> str:
        if not scene.turns:
            return ""
        end = scene.turns[0].end
        return turn_news(scene.before(end), end.move, scene.after(end), scene.names)

    def news(self, scene: FritzScene) -> str:
        return self.last_turn(scene) if scene.turns and scene.turns[0].end.move is scene.last_move else ""

    def spoken_dice(self, scene: FritzScene) -> str:
        rolled = _("{name} rolled {faces}.", name=scene.called(scene.mover), faces=faces(scene.layout.faces))
        if not scene.takes_input:
            return rolled
        offers = "; ".join(use_offer(scene.position, use) for use in rules.whole_uses(scene.position))
        left = ngettext("{n} roll left.", "{n} rolls left.", parts.rolls_left(scene))
        is_told = offers and not scene.hides_choices
        return sentences(rolled, left, _("Possible: {offers}.", offers=offers) if is_told else self.prompt(scene))

    def spoken_sheet(self, scene: FritzScene, seat: Seat) -> str:
        opened = [target_name(one) for one in BOXED if scene.position.standing(one, seat) == Standing.MINE]
        if not opened:
            return ""
        return _("Open for {name}: {targets}.", name=scene.called(seat), targets=conventions().listed(opened))


def _uses_of_dice(scene: FritzScene) -> dict[int, str]:
    """Map the place of each die that the pencilled move takes to the name of the target that it goes to."""
    use = pencil.use_in(scene)
    spread = rules.find_spread(scene.position, use) if use else None
    uses: dict[int, str] = {}
    for action in spread.actions if spread else ():
        spare = Layout(tuple(0 if place in uses else face for place, face in enumerate(scene.layout.faces)))
        uses |= dict.fromkeys(spare.places_of(action.dice), target_name(action.target))
    return uses


def _extra_roll(scene: FritzScene) -> Html:
    position = scene.position
    enabled = position.rolls >= ROLLS_PER_TURN and scene.takes_input and rules.can_roll(position)
    return button([icon("again"), tag("span", _("Extra roll"))], actions.RollExtra(), "special", enabled=enabled)


def _better_use(position: Position, use: Use) -> Use | None:
    pencilled = rules.find_spread(position, use) if use else None
    for whole in rules.whole_uses(position) if pencilled else ():
        spread = rules.find_spread(position, whole)
        if spread and pencilled and beats(spread, pencilled):
            return whole
    return None
