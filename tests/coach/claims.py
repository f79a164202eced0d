"""Reads the coach's sentences as a player would, and checks what each one claims. An unknown sentence fails.

A claim must be true, and must speak for the best move: `Pair.favours` checks that the other move does less of it.
"""

import re
from functools import cache
from typing import NamedTuple

from fritz.games.fritz.rules import Penalty
from fritz.games.yatzy.rules import Enter, Joker, apply
from fritz.games.yatzy.sheet import Field, Sheet, score
from tests.bots.thinking import solved
from tests.coach.counting import best_of_three_throws, ends, mean

TARGETS = ("the 4s", "the 5s", "the 6s", "Pair", "Trio", "Quads", "Rainbow", "House")
FIELDS = (*(f"the {face}s" for face in range(1, 7)), "Threes", "Fours", "Full house", "Small flush", "Big flush")
FIELDS += ("Yatzy", "Chance")
_NAMES = "|".join(dict.fromkeys(TARGETS + FIELDS))
SLOTS = {
    "NAME": f"({_NAMES})",
    "BOX": f"((?:a cross on|a second cross on|the \\d-dot box of) (?:{_NAMES}))",
    "PERCENT": r"((?:under |over )?\d+%)",
    "N": r"(\d+)",
}
FIGURE = r"((?:under |over )?\d+%|[+−]?\d+(?:\.\d on average)?)"
CLOSE = 1e-7


def split(text):
    assert re.fullmatch(r"([A-Z][^{}]*\.)?", text), text
    return re.findall(r"[A-Z].*?\.(?= |$)", text)


def is_percent(text, chance):
    if text in ("under 1%", "over 99%"):
        return 0 < (chance if text[0] == "u" else 1 - chance) < 0.01 + CLOSE
    number = int(text[:-1])
    return abs(100 * chance - number) < (CLOSE if number in (0, 100) else 0.5 + CLOSE)


def is_about(number, amount):
    return abs(number - amount) <= 0.5 + CLOSE


def crosses(sheet, target):
    return sheet.cells(target).count("x")


def upper(sheet):
    return sum(entry or 0 for entry in sheet.entries[:6])


def in_reach(sheet):
    return upper(sheet) + sum(5 * (at + 1) for at in range(6) if sheet.entries[at] is None) >= 63


def pace(sheet):
    return sum(entry - 3 * (at + 1) for at, entry in enumerate(sheet.entries[:6]) if entry is not None)


def entered(end):
    return end.my_after.entries[end.move.field]


def pips_on(target, dice):
    """The most that five dice collect on one open target."""
    counts = {face: dice.count(face) for face in dice}
    if target < 3:
        return (target + 4) * dice.count(target + 4)
    if target < 6:
        alike = target - 1
        return sum(face * alike * (count // alike) for face, count in counts.items())
    is_hit = dice in ((1, 2, 3, 4, 5), (2, 3, 4, 5, 6)) if target == 6 else sorted(counts.values()) == [2, 3]
    return sum(dice) * is_hit


@cache
def income(target):
    return best_of_three_throws(lambda dice: pips_on(target, dice))


def box_in(words):
    """The target and the dots of a box."""
    dots = re.search(r"(\d)-dot", words)
    return TARGETS.index(re.search(_NAMES, words)[0]), int(dots[1]) if dots else 0


@cache
def fresh_box(words):
    at, dots = box_in(words)
    return best_of_three_throws(lambda dice: dice.count(at + 4) >= dots if dots else pips_on(at, dice) > 0)


@cache
def fresh_field(name, measure=int):
    at = FIELDS.index(name)
    return best_of_three_throws(lambda dice: measure(Sheet().entered(at, dice).entries[at]))


def gets(words):
    (at, dots), least = box_in(words), 2 if "second" in words else 1
    if dots:
        return lambda end: end.my_after.cells(at)[dots - 1] == "x" != end.mine.cells(at)[dots - 1]
    return lambda end: crosses(end.my_after, at) - crosses(end.mine, at) >= least


def completes(name, closes):
    at = TARGETS.index(name)
    return lambda end: (
        crosses(end.mine, at) < 3 == crosses(end.my_after, at) and (crosses(end.theirs, at) == 3) == closes
    )


def fills(name, least=0):
    return lambda end: end.move.field == FIELDS.index(name) and entered(end) >= least


def unicorn(end):
    return any(one.target == 8 for one in getattr(end.move, "collects", ()))


def collected(end):
    return end.my_after.points - end.mine.points


def scored(end):
    return end.my_after.total - end.mine.total


def jokers(end):
    return end.mine.jokers - end.my_after.jokers


def is_penalty(end):
    return isinstance(end.move, Penalty)


def half_way(words):
    return lambda end: is_penalty(end) and tuple(end.their_after.half) == box_in(words)


WANTED = {
    "(?:You get|It passes up) BOX": gets,
    "(?:You get|It passes up) the Unicorn": lambda: unicorn,
    "(?:You open|It passes up opening) NAME": lambda name: completes(name, closes=False),
    "(?:You close|It passes up closing) NAME": lambda name: completes(name, closes=True),
    "(?:You|It passes up a) win in this turn": lambda: lambda end: end.won is True,
    "You collect": lambda: collected,
    "(?:You score in|It passes up) NAME": lambda name: fills(name, 1),
    "(?:You enter|It passes up) three or more dice in NAME": lambda name: fills(name, 3 * (FIELDS.index(name) + 1)),
    "You earn the bonus in this round|It passes up earning the bonus now": lambda: (
        lambda end: upper(end.mine) < 63 <= upper(end.my_after)
    ),
    "You are then at on the pace for the bonus": lambda: lambda end: pace(end.my_after),
    "This round brings": lambda: scored,
}
UNWANTED = {
    "You lose in this turn|It loses on the spot": lambda: lambda end: end.won is False,
    "(?:You take|It takes) the penalty": lambda: is_penalty,
    "It takes them half way to BOX": half_way,
    "Your penalty pays them": lambda: lambda end: end.their_after.points - end.theirs.points,
    "(?:You spend|It spends) an extra roll": lambda: lambda end: end.my_after.extra_rolls < end.mine.extra_rolls,
    "(?:You use|It uses) up NAME": fills,
    "You have to enter a zero|It enters a zero": lambda: lambda end: not entered(end),
    "(?:You spend|It spends) a joker": lambda: lambda end: jokers(end) > 0,
    "You spend more than one joker|It takes a second joker to pay off": lambda: lambda end: jokers(end) > 1,
    "(?:You put|It puts) the bonus out of reach": lambda: lambda end: in_reach(end.mine) and not in_reach(end.my_after),
}


@cache
def _pattern(claim):
    return re.compile(re.sub(r"\b(NAME|BOX|PERCENT|N)\b", lambda slot: SLOTS[slot[1]], claim))


def looked_up(table, words):
    for claim, meaning in table.items():
        if found := _pattern(claim).fullmatch(words):
            return [meaning(*(int(one) if one.isdigit() else one for one in found.groups()))]
    return []


def measure_of(words):
    """What a clause is about, and 1 if more of it is better, or else -1."""
    found = [(one, sign) for table, sign in ((WANTED, 1), (UNWANTED, -1)) for one in looked_up(table, words)]
    assert len(found) == 1, f"unknown: {words}"
    return found[0]


def shows(figure, amount):
    if figure.endswith("%"):
        return is_percent(figure, amount)
    number, _, average = figure.replace("−", "-").partition(" ")
    return abs(float(number) - amount) <= CLOSE + (0.05 if average else 0)


def holds_for_figure(sentence, view, move):
    found = re.fullmatch(f"(.*?) {FIGURE}( on the pace for the bonus)?(?: of the time)?\\.", sentence)
    assert found, f"unknown: {sentence}"
    return shows(found[2], mean(view, move, measure_of(found[1] + (found[3] or ""))[0]))


def is_enough(view, move, words):
    """Whether a move keeps the dice for the box or the field that these words name."""
    keep, name = getattr(move, "keep", ()), re.search(_NAMES, words)[0]
    if view.game == "yatzy":
        at = FIELDS.index(name)
        return score(Field(at), keep) >= (3 * (at + 1) if at < 6 else 1)
    at, dots = box_in(words)
    if at >= 3:
        return pips_on(at, keep) > 0
    return keep.count(at + 4) >= (dots or 1 + re.search("[^x]", view.mine.cells(at)).start())


def subject_of(contrast):
    """The measure in the first clause of a reason."""
    return measure_of(re.sub(f" {FIGURE}( of the time)?(?= on the pace|$)", "", re.split(r",|\.(?!\d)", contrast)[0]))[
        0
    ]


def to_come(view, sheet):
    start = view._replace(sheets=(sheet, sheet), dice=(), rolls=0)
    return solved(start).value(start) - sheet.total if None in sheet.entries else 0


class Pair(NamedTuple):
    view: object
    best: object
    worse: object
    subject: object = None
    """The measure that the first sentence of the reason is about."""

    def means(self, measure):
        return mean(self.view, self.best, measure), mean(self.view, self.worse, measure)

    def favours(self, measure, sign=1):
        best, worse = self.means(measure)
        return sign * (best - worse) > CLOSE

    def holds_for_contrast(self, sentence):
        if sentence == "That leaves out the times when those dice go into another field.":
            return self.means(fills("Threes", 1))[0] > 0
        if sentence == "That counts extra rolls that may follow.":
            shown = self.view.rolls >= 3
            return max(self.means(lambda end: end.mine.extra_rolls - end.my_after.extra_rolls > shown)) > 0
        if found := re.fullmatch(
            r"That (?:counts on (?:up to )?(\d) jokers?(?: if needed)?|is without a joker.*)\.", sentence
        ):
            aimed = [end for move in (self.best, self.worse) for end in ends(self.view, move) if self.subject(end)]
            return self.view.mine.jokers > 0 and max(map(jokers, aimed)) == int(found[1] or 0)
        if found := re.fullmatch(r"(.*), though the dice for that are already there\.", sentence):
            return self.favours(*measure_of(found[1])) and is_enough(self.view, self.best, found[1]) > is_enough(
                self.view, self.worse, found[1]
            )
        if found := re.fullmatch(f"(.*), against {FIGURE} with the (best move|move that was tried)\\.", sentence):
            own, other = (self.worse, self.best) if found[3] == "best move" else (self.best, self.worse)
            figure = re.search(f" {FIGURE}(?= of the time| on the pace|$)", found[1])
            measure, sign = measure_of(found[1].replace(figure[0], "").removesuffix(" of the time"))
            is_true = holds_for_figure(f"{found[1]}.", self.view, own) and shows(
                found[2], mean(self.view, other, measure)
            )
            return is_true and self.favours(measure, sign) and figure[1] != found[2]
        found = re.fullmatch(f"(.*?)(?:, which the best move (?:gets|avoids) {FIGURE} of the time)?\\.", sentence)
        measure, sign = measure_of(found[1])
        best, worse = self.means(measure)
        is_true = abs(worse - (sign < 0)) < CLOSE and is_percent(found[2] or "100%", best if sign > 0 else 1 - best)
        return is_true and self.favours(measure, sign)

    def holds_for_aim(self, aim, but):
        """What the worse move aims for must be likelier after it, and what is said against that must be true."""
        claim = re.sub("^to (open|close)", r"You \1", aim).replace(
            "for the bonus", "It passes up earning the bonus now"
        )
        view, (measure, _sign) = self.view, measure_of(re.sub("^for", "It passes up", claim))
        name, now = (re.search(_NAMES, aim) or [""])[0], lambda: self.means(scored)[0] - self.means(scored)[1]

        def is_joker_worth(n):
            after = max((end.move.field, entered(end)) for end in ends(view, self.worse) if measure(end))
            after = view.mine.with_entry(*after)
            return abs(to_come(view, after) - to_come(view, after._replace(jokers=after.jokers - 1)) - n) < 0.55

        def value(move):
            return mean(view, move, lambda end: to_come(view, end.my_after))

        table = {
            "": lambda: True,
            "gets that only PERCENT of the time": lambda p: is_percent(p, self.means(measure)[1]),
            "that can wait: a fresh turn gets BOX PERCENT of the time": lambda box, p: (
                name in box and is_percent(p, fresh_box(box))
            ),
            "only about N a turn is at stake there": lambda n: is_about(n, income(TARGETS.index(name))),
            "the best move has a second aim: BOX": lambda box: fritz_lessons(self)["goes for"](box),
            "without a joker gets that PERCENT of the time, and a joker is worth about N": lambda p, n: (
                is_percent(p, self.means(lambda end: measure(end) and not jokers(end))[1]) and is_joker_worth(n)
            ),
            "scores about N less in this round": lambda n: is_about(n, now()),
            "scores about N less in later rounds": lambda n: abs(value(self.best) - value(self.worse) - n) < 0.55,
        }
        [is_true] = looked_up(table, but)
        return is_true and self.favours(measure, -1)

    def holds_for_lesson(self, sentence):
        if found := re.fullmatch(r"This move aims (?!for points)(.*?)(?:, but (.*))?\.", sentence):
            return self.holds_for_aim(found[1], found[2] or "")
        table = (fritz_lessons if self.view.game == "fritz" else yatzy_lessons)(self)
        found = looked_up(table, sentence.removesuffix("."))
        assert found, f"unknown: {sentence}"
        return found[0]

    def keeps_a_sure_thing(self):
        names = (
            FIELDS[:-1]
            if self.view.game == "yatzy"
            else [*TARGETS[3:], *(f"{n}-dot {x}" for n in "123" for x in TARGETS[:3])]
        )
        return any(is_enough(self.view, self.best, x) > is_enough(self.view, self.worse, x) for x in names)

    def holds_more_dice(self):
        return len(self.worse.keep) > len(self.best.keep) and all(
            self.worse.keep.count(face) >= self.best.keep.count(face) for face in self.best.keep
        )


def fritz_lessons(pair):
    view, favours, at = pair.view, pair.favours, TARGETS.index
    mine, theirs, lead = view.mine, view.theirs, view.mine.points - view.theirs.points

    def pays(name, n):
        return is_about(n, income(at(name)))

    def on(name):
        """Whether the best move does more for some box of this target."""
        boxes = [f"{dots}-dot {name}" for dots in (1, 2, 3)] if at(name) < 3 else [name, f"second {name}"]
        return any(favours(gets(box)) for box in boxes) or favours(completes(name, crosses(theirs, at(name)) == 3))

    def goes_for(box):
        return on(TARGETS[box_in(box)[0]])

    def is_harder(hard, p, easy, q):
        return is_percent(p, fresh_box(hard)) and is_percent(q, fresh_box(easy)) and fresh_box(hard) < fresh_box(easy)

    def is_likelier_now(box):
        return is_enough(view, pair.best, box) or pair.means(gets(box))[0] > fresh_box(box)

    def helps(name):
        return pair.worse.box.target == at(name) != pair.best.box.target

    return {
        "goes for": goes_for,
        "Take the harder box now: a fresh turn gets BOX only PERCENT of the time": lambda box, p: (
            is_percent(p, fresh_box(box)) and goes_for(box) and is_likelier_now(box)
        ),
        "For Rainbow keep no face twice, and prefer 2, 3, 4 and 5, which fit both of its runs": lambda: on("Rainbow"),
        "Take a hard box when you can: a fresh turn gets BOX only PERCENT of the time": lambda box, p: (
            is_percent(p, fresh_box(box)) and goes_for(box) and is_likelier_now(box)
        ),
        "You must mark every box to win, so use any start on a hard one": lambda: any(map(on, TARGETS)),
        "Split the dice so that they make more crosses, since you must mark every box to win": lambda: favours(
            lambda end: end.mine.boxes_left - end.my_after.boxes_left
        ),
        "Until you close NAME, they can collect about N a turn there": lambda x, n: (
            on(x) and pays(x, n) and crosses(theirs, at(x)) == 3
        ),
        "Race them for NAME: "
        "they have N of the 3 crosses, and the first to 3 collects about N a turn": lambda x, has, n: (
            on(x) and pays(x, n) and 0 < crosses(theirs, at(x)) == has < 3
        ),
        "Once you open NAME, you can collect about N a turn there until they catch up": lambda x, n: (
            on(x) and pays(x, n) and crosses(theirs, at(x)) < 3
        ),
        "This move aims for points, but to win you must mark every box too": lambda: (
            mine.boxes_left and favours(collected, -1)
        ),
        "With four alike, throw the fifth die: you keep the four, and five alike pay 50 and their pips": lambda: (
            pair.best.keep == pair.best.keep[:1] * 4 and favours(unicorn)
        ),
        "Five alike pay 50 and their pips, far more than any other target": lambda: favours(unicorn),
        "You are N behind, and cannot win without the lead": lambda n: lead == -n,
        "End the game when you can: every further turn is a chance for them": lambda: favours(
            lambda end: end.won is True
        ),
        "A penalty here can hand them the game, so play for dice that you can use": lambda: favours(
            lambda end: is_penalty(end) and end.won is False, -1
        ),
        "Extra rolls must last the whole game, and one that you save gains more later than here": lambda: favours(
            lambda end: end.my_after.extra_rolls < end.mine.extra_rolls, -1
        ),
        "That is worth an extra roll": lambda: (
            view.rolls >= 3 and hasattr(pair.best, "keep") != hasattr(pair.worse, "keep")
        ),
        r"Play for points on what you have open \((.*)\), before they close it": lambda names: (
            favours(collected)
            and names.split(", ") == [x for x in TARGETS if crosses(mine, at(x)) == 3 > crosses(theirs, at(x))]
        ),
        "A target pays as soon as you open it, even in the same turn": lambda: favours(collected),
        "Here you can try for BOX": goes_for,
        "Their sheet is full, so a penalty pays them the pips of your dice": lambda: not theirs.boxes_left,
        "A penalty finishes their half cross on NAME, so play for dice that you can use": lambda x: (
            theirs.half.target == at(x) and favours(is_penalty, -1)
        ),
        "A penalty wastes your turn and gives them half a cross, so play for dice that you can use": lambda: (
            not theirs.half and theirs.boxes_left and favours(is_penalty, -1)
        ),
        "Give them a box that they would get anyway: "
        "a fresh turn gets BOX PERCENT of the time, but BOX PERCENT": lambda easy, q, hard, p: (
            is_harder(hard, p, easy, q) and (box_in(easy), box_in(hard)) == (pair.best.box, pair.worse.box)
        ),
        "Do not help them to (close|open) NAME, "
        "where (?:you can|they could then) collect about N a turn": lambda verb, x, n: (
            helps(x) and pays(x, n) and (crosses(mine, at(x)) == 3) == (verb == "close")
        ),
        "Keep what is sure, and throw the other dice for more": pair.keeps_a_sure_thing,
        "Every other die that you hold is one chance fewer for that": pair.holds_more_dice,
    }


def yatzy_lessons(pair):
    view, favours, mine, at = pair.view, pair.favours, pair.view.mine, FIELDS.index
    free, most = mine.entries.count(None), (5, 10, 15, 20, 25, 30, 18, 24, 25, 30, 40, 50, 30)

    dice_shown = apply(view, pair.worse).dice if isinstance(pair.worse, Joker) else view.dice

    def trades(name, fewer, n):
        """The other way is to fill this field, after the worse move if that is a joker."""
        rich = apply(view, pair.worse) if isinstance(pair.worse, Joker) else view
        taken, modest = rich.mine.entered(at(name), rich.dice), mine.entered(pair.best.field, view.dice)
        return taken.total - modest.total == fewer <= n and abs(to_come(view, modest) - to_come(view, taken) - n) < 0.55

    def joker_worth(n):
        """Each entry that the worse move may make leaves the first joker, and any further one, a worth of its own."""
        sheets = {end.my_after for end in ends(view, pair.worse) if jokers(end)}
        if len(sheets) > 1:
            return n > 0 and favours(jokers, -1)
        [after] = sheets
        kept, first, last = (
            to_come(view, after._replace(jokers=left)) for left in (mine.jokers, mine.jokers - 1, after.jokers)
        )
        further = (first - last) / max(1, mine.jokers - 1 - after.jokers)
        return any(abs(worth - n) < 0.55 for worth in (kept - first, further) if worth)

    def goes_for(name):
        return favours(fills(name, 3 * (at(name) + 1) if at(name) < 6 else 1))

    def risks_nothing(name):
        now = mine.entered(at(name), view.dice).entries[at(name)]
        fallen = ((*pair.best.keep, *[face] * 5)[:5] for face in range(1, 7))
        return pair.worse == Enter(at(name)) and all(
            mine.entered(at(name), one).entries[at(name)] >= now for one in fallen
        )

    def beats(move, name, n):
        return is_about(n, mean(view, move, lambda end: fills(name)(end) * entered(end)) - fresh_field(name))

    def needs(n):
        return upper(mine) + n == 63 and in_reach(mine)

    return {
        "Toss first: tosses are free, and a joker works just as well after the last one": lambda: (
            isinstance(pair.worse, Joker) and hasattr(pair.best, "keep")
        ),
        "A joker that you save adds about N to later rounds, more than it gains here": joker_worth,
        "Spend it when one die is missing from a big score, like NAME": lambda x: (
            mine.entries[at(x)] is None and score(Field(at(x)), dice_shown) <= score(Field(at(x)), view.dice)
        ),
        "Save it: a later round can bring the same score": lambda: free > 1 and isinstance(pair.worse, Joker),
        "Tosses are free, so use them before you settle": lambda: isinstance(pair.worse, Enter) and view.rolls < 3,
        "That is worth a joker": lambda: isinstance(pair.best, Joker) and not pair.means(jokers)[1],
        "Play for NAME alone, since no other field is free": lambda x: free == 1 and goes_for(x),
        "Go for NAME: three of each face earn the bonus of 35, and you still need N": lambda x, n: (
            goes_for(x) and needs(n)
        ),
        "Keep the dice that lead to NAME, which can bring up to N": lambda x, n: goes_for(x) and most[at(x)] == n,
        "Go for NAME now: a fresh turn brings only about N there": lambda x, n: (
            goes_for(x) and is_about(n, fresh_field(x))
        ),
        "Go for NAME now: it pays N, and a fresh turn without jokers makes it PERCENT of the time": lambda x, n, p: (
            goes_for(x)
            and most[at(x)] == n
            and is_percent(p, fresh := fresh_field(x, bool))
            and pair.means(fills(x, 1))[0] > fresh
        ),
        "Four in a row score 30 already, and one more die can make Big flush": lambda: (
            is_enough(view, pair.best, "Small flush") and mine.entries[9:11] == (None, None)
        ),
        "This move keeps dice for NAME, which you have filled already": lambda x: (
            {*pair.worse.keep} == {at(x) + 1} and mine.entries[at(x)] is not None
        ),
        "Compare with a fresh turn's average: these dice beat it by N in NAME, but by N in NAME": lambda n, x, m, y: (
            n > m and beats(pair.best, x, n) and beats(pair.worse, y, m)
        ),
        "The toss risks nothing: the dice that you keep still score as much in NAME": risks_nothing,
        "Save Chance: it takes any dice, so it can rescue a bad turn later": lambda: favours(fills("Chance"), -1),
        "Give up the cheaper field: a fresh turn brings about N in NAME, but only N in NAME": lambda n, x, less, y: (
            is_about(n, fresh_field(x))
            and is_about(less, fresh_field(y))
            and less < n
            and favours(fills(x), -1)
            and favours(fills(y))
        ),
        "Save NAME for better dice, which can bring up to N there": lambda x, n: (
            favours(fills(x), -1) and most[at(x)] == n and not pair.means(fills(x, n))[1] > 1 - CLOSE
        ),
        "With NAME left free, you give up N now to gain about N later": trades,
        "The pace for the bonus of 35 is three of each face": lambda: in_reach(mine) and upper(mine) < 63,
        "So put four or five alike in their own field, to make up for a poor one": lambda: (
            pair.means(lambda end: pace(end.my_after))[0] > pace(mine)
        ),
        "Each die too few must be made up later, and a high one costs most": lambda: (
            pair.means(lambda end: pace(end.my_after) < pace(mine))[1] > 0
        ),
        "The bonus pays 35, and you need N more in the fields 1 to 6 for it": needs,
        "A zero wastes a field, so play for dice that fit one of those that are still free": lambda: favours(
            lambda end: entered(end) > 0
        ),
        "Take the points: nothing that the other move saves for later makes up for them": lambda: favours(scored),
        "Keep what is sure, and throw the other dice for more": pair.keeps_a_sure_thing,
        "Every other die that you hold is one chance fewer for that": pair.holds_more_dice,
    }
