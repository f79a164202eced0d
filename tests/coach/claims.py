"""Reads the coach's sentences as a player would, and checks what each one claims. An unknown sentence fails."""

import re
from functools import cache

from fritz.games.fritz.rules import Penalty
from tests.bots.thinking import solved
from tests.coach.counting import best_of_three_throws, ends, mean

TARGETS = ("the 4s", "the 5s", "the 6s", "Pair", "Trio", "Quads", "Rainbow", "House")
FIELDS = (*(f"the {face}s" for face in range(1, 7)), "Threes", "Fours", "Full house", "Small flush", "Big flush")
FIELDS += ("Yatzy", "Chance")
NAME, NUMBER, PERCENT = f"({'|'.join(dict.fromkeys(TARGETS + FIELDS))})", r"(\d+)", r"((?:under |over )?\d+%)"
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


def fritz_event(text):
    """What the text is about, and whether the mover wants it."""
    name = re.search(NAME, text)
    at = TARGETS.index(name[1]) if name else None

    def new(end):
        return crosses(end.my_after, at) - crosses(end.mine, at)

    def third(end, theirs_full):
        return new(end) and crosses(end.my_after, at) == 3 and (crosses(end.theirs, at) == 3) == theirs_full

    def dotted(end, box):
        return end.my_after.cells(at)[box] == "x" != end.mine.cells(at)[box]

    for words, event, wanted in [
        ("3-dot", lambda end: dotted(end, 2), True),
        ("2-dot", lambda end: dotted(end, 1), True),
        ("two crosses|second cross", lambda end: new(end) >= 2, True),
        ("close|open against", lambda end: third(end, True), True),
        ("open", lambda end: third(end, False), True),
        ("Unicorn", lambda end: any(one.target == 8 for one in getattr(end.move, "collects", ())), True),
        ("penalty", lambda end: isinstance(end.move, Penalty), False),
        ("extra roll", lambda end: end.my_after.extra_rolls < end.mine.extra_rolls, False),
        ("win", lambda end: end.won is True, True),
        ("lose", lambda end: end.won is False, False),
        ("mark|cross on", lambda end: new(end) > 0, True),
    ]:
        if re.search(words, text):
            return event, wanted
    raise AssertionError(f"unknown: {text}")


def yatzy_event(text):
    name = re.search(NAME, text)
    at = FIELDS.index(name[1]) if name else None
    for words, event, wanted in [
        ("reach", lambda end: in_reach(end.mine) and not in_reach(end.my_after), False),
        ("bonus", lambda end: upper(end.mine) < 63 <= upper(end.my_after), True),
        ("more than one joker", lambda end: end.mine.jokers - end.my_after.jokers > 1, False),
        ("joker", lambda end: end.my_after.jokers < end.mine.jokers, False),
        ("zero", lambda end: not entered(end), False),
        ("gives up", lambda end: end.my_after.entries[at] == 0, False),
        ("(uses up|fall back on) Chance", lambda end: end.move.field == 12, False),
        ("score|passes up", lambda end: bool(end.my_after.entries[at]), True),
    ]:
        if re.search(words, text):
            return event, wanted
    raise AssertionError(f"unknown: {text}")


def chance_of(view, move, text):
    event, _ = (fritz_event if view.game == "fritz" else yatzy_event)(text)
    return mean(view, move, event)


def gained(view, move):
    score = "points" if view.game == "fritz" else "total"
    return mean(view, move, lambda end: getattr(end.my_after, score) - getattr(end.mine, score))


def later(view, move):
    return solved(view).move_value(view, move) - view.mine.total - gained(view, move)


def holds_for_contrast(sentence, view, worse, better):
    is_merit = sentence.startswith("In return")
    for words, amount in [
        ("(collects|scores) \\d", lambda move: gained(view, move)),
        ("placed for the bonus", lambda move: mean(view, move, lambda end: pace(end.my_after))),
        ("in later rounds", lambda move: later(view, move)),
        ("pay them", lambda move: -mean(view, move, lambda end: end.their_after.points)),
    ]:
        if re.search(words, sentence):
            gap = (amount(better) - amount(worse)) * (-1 if is_merit else 1)
            number = re.search(NUMBER, sentence)
            if number and not re.search("average|about", sentence):
                return gap == int(number[1])
            return gap > 0 and (not number or is_about(int(number[1]), gap))
    if "helps them least" in sentence:
        values = [value for move, value in solved(view).choices(view) if isinstance(move, Penalty)]
        return isinstance(worse, Penalty) and solved(view).move_value(view, worse) < max(values)

    event, wanted = (fritz_event if view.game == "fritz" else yatzy_event)(sentence)
    own, other = mean(view, worse, event), mean(view, better, event)
    lead = (own - other) * (1 if wanted == is_merit else -1)
    percents = re.findall(PERCENT, sentence)
    if len(percents) == 2:
        return lead > 0 and is_percent(percents[0], own) and is_percent(percents[1], other)
    if percents:
        return own < CLOSE and is_percent(percents[0], other)
    if "lets go of a sure" in sentence:
        return own < 1 - CLOSE < other
    return lead > (0 if re.search("likelier|less risk", sentence) else 1 - CLOSE)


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


@cache
def fresh_chance(name):
    def makes(dice):
        runs = ("1234", "2345", "3456")
        return {
            "Yatzy": len(set(dice)) == 1,
            "Small flush": any(run in "".join(map(str, sorted(set(dice)))) for run in runs),
        }.get(name)

    if makes((1, 1, 1, 1, 1)) is not None:
        return best_of_three_throws(makes)
    target = TARGETS.index({"Fours": "Quads", "Full house": "House", "Big flush": "Rainbow"}.get(name, name))
    return best_of_three_throws(lambda dice: dice.count(target + 4) >= 3 if target < 3 else pips_on(target, dice) > 0)


def fritz_claims(view, move):
    mine, theirs, turn = view.mine, view.theirs, solved(view)
    end = next(iter(ends(view, move)))
    lead, lead_after = mine.points - theirs.points, end.my_after.points - end.their_after.points
    at = TARGETS.index

    def may(text):
        return chance_of(view, move, text) > 0

    def left(sheet, name):
        return 3 - crosses(sheet, at(name))

    def pays(name, n):
        return is_about(n, income(at(name)))

    def collects(name):
        return left(mine, name) == 0 < left(theirs, name) and gained(view, move) > 0

    def starts(name, fresh, text):
        return is_percent(fresh, fresh_chance(name)) and chance_of(view, move, text) > fresh_chance(name)

    def holds(verb, name):
        """The kept dice, among the lowest and among the highest others, can do it at once."""
        fills = [view._replace(dice=tuple(sorted((*move.keep, *[face] * 5)[:5])), rolls=3) for face in (1, 2, 3)]
        return any(any(chance_of(one, use, f"{verb} {name}") for use, _ in turn.other_choices(one)) for one in fills)

    def half_on(name):
        return end.their_after.half.target == at(name)

    return {
        "These dice cannot lead to a cross or to points": lambda: chance_of(view, move, "penalty") > 1 - CLOSE,
        "Go for the Unicorn: five alike would win the game": lambda: (
            may("Unicorn") and not mine.boxes_left and lead > -55
        ),
        "Go for the Unicorn: if that fails, you can still use the four dice that you keep": lambda: (
            len(move.keep) == 4 and may("Unicorn") and not may("penalty")
        ),
        "Go for the Unicorn: five alike pay 50 points and their pips": lambda: may("Unicorn"),
        "Go for NAME: that would finish your sheet and win the game": lambda x: (
            mine.boxes_left == left(mine, x) and lead > 0 and may("win")
        ),
        "Go for NAME or NAME, whichever the dice bring": lambda x, y: may(f"mark {x}") and may(f"mark {y}"),
        "Go for points on NAME: your sheet is finished, and N more points? wins?": lambda x, n: (
            collects(x) and not mine.boxes_left and lead + n == 1
        ),
        "Go for points: you are N behind, and you need the lead to win": lambda n: (
            lead == -n and gained(view, move) > 0
        ),
        "Go for points, wherever the dice bring them": lambda: gained(view, move) > 0,
        "Go for points on NAME: you are N behind, and you need the lead to win": lambda x, n: (
            collects(x) and lead == -n
        ),
        "Go for points on NAME while you can, to add to your lead of N": lambda x, n: collects(x) and lead == n,
        "Go for points on NAME: the scores are level, and you need the lead to win": lambda x: collects(x) and not lead,
        "Keep the dice that (close|open|mark) NAME, and try for more with the rest": holds,
        "Try to close NAME: until you do, they can collect about N a turn there": lambda x, n: (
            may(f"close {x}") and pays(x, n)
        ),
        "Work on closing NAME: until you do, they can collect about N a turn there": lambda x, n: (
            may(f"mark {x}") and not left(theirs, x) and pays(x, n)
        ),
        "Try to open NAME before they do: they need only one more cross there": lambda x: (
            may(f"open {x}") and left(theirs, x) == 1
        ),
        "Try to open NAME: you could then collect about N a turn there": lambda x, n: may(f"open {x}") and pays(x, n),
        "Go for the 3-dot box of NAME while you have a start: "
        "a fresh turn gets it only PERCENT of the time": lambda x, p: starts(x, p, f"3-dot {x}"),
        "Go for NAME while you have a start: a fresh turn gets it only PERCENT of the time": lambda x, p: starts(
            x, p, f"mark {x}"
        ),
        "Go for the 3-dot box of NAME, the hardest one there": lambda x: may(f"3-dot {x}"),
        "Go for NAME: a cross there is hard to come by, and you still need N": lambda x, n: (
            may(f"mark {x}") and fresh_chance(x) < 0.5 and left(mine, x) == n
        ),
        "Go for NAME: you are N cross(?:es)? short of opening that target": lambda x, n: (
            may(f"mark {x}") and left(mine, x) == n and left(theirs, x)
        ),
        "These dice take the penalty, and that loses the game": lambda: end.won is False,
        "Take the penalty, which pays them N points?": lambda n: end.their_after.points == theirs.points + n,
        "Take the penalty, which finishes their cross on NAME": lambda x: left(end.their_after, x) < left(theirs, x),
        "Give them the half cross on NAME, where it helps them least": lambda x: (
            half_on(x) and turn.move_value(view, move) >= max(value for _, value in turn.other_choices(view)) - CLOSE
        ),
        "Take the penalty, and give them half a cross on NAME": half_on,
        "Take the win": lambda: end.won,
        "Finish your sheet: after that, N more points? wins?": lambda n: (
            not end.my_after.boxes_left and lead_after + n == 1
        ),
        "Take the Unicorn, which pays N": lambda n: gained(view, move) == n == 50 + sum(view.dice),
        "Collect N, to lead by N": lambda n, by: gained(view, move) == n and lead_after == by,
        "Collect N, to trail by N: you need the lead to win": lambda n, by: (
            gained(view, move) == n and lead_after == -by
        ),
        "Collect N, to draw level": lambda n: gained(view, move) == n and not lead_after,
        "Close NAME, where they could collect about N a turn": lambda x, n: may(f"close {x}") and pays(x, n),
        "Open NAME before they do: they need only one more cross there": lambda x: (
            may(f"open {x}") and left(theirs, x) == 1
        ),
        "Open NAME, where you can then collect about N a turn": lambda x, n: may(f"open {x}") and pays(x, n),
        "Take the 3-dot box of NAME now: a fresh turn gets it only PERCENT of the time": lambda x, p: starts(
            x, p, f"3-dot {x}"
        ),
        "Take the cross on NAME now: a fresh turn gets one only PERCENT of the time": lambda x, p: starts(
            x, p, f"mark {x}"
        ),
        "Mark NAME: N more cross(?:es)? would (open|close) that target": lambda x, n, verb: (
            may(f"mark {x}") and left(end.my_after, x) == n and (verb == "open") == bool(left(theirs, x))
        ),
        "Take N crosses at once": lambda n: mine.boxes_left - end.my_after.boxes_left == n,
        "You collect N points? on average": lambda n: is_about(n, gained(view, move)),
        "You then have N points, and they have N": lambda n, m: (end.my_after.points, end.their_after.points) == (n, m),
        "You have N box(?:es)? left to mark, and they have N": lambda n, m: (
            (end.my_after.boxes_left, end.their_after.boxes_left) == (n, m)
        ),
    }


def yatzy_claims(view, move):
    mine, turn, end, at = view.mine, solved(view), next(iter(ends(view, move))), FIELDS.index
    after, keep = end.my_after, getattr(move, "keep", ())

    def may(name):
        return chance_of(view, move, f"score {name}") > 0

    def makes(n, name):
        return end.move.field == at(name) and entered(end) == n

    def with_dice(name, count):
        return mine._replace(
            entries=tuple(count * (i + 1) if i == at(name) else one for i, one in enumerate(mine.entries))
        )

    def least(name, count, test):
        return may(name) and test(with_dice(name, count)) and (count == 1 or not test(with_dice(name, count - 1)))

    def has(name):
        return all(mine.entered(at(name), (*keep, *[face] * 5)[:5]).entries[at(name)] for face in range(1, 7))

    def is_cheapest_zero():
        zeros = [
            one
            for one in turn.choices(view)
            if hasattr(one.move, "field") and not entered(next(iter(ends(view, one.move))))
        ]
        return turn.move_value(view, move) == max(one.value for one in zeros)

    def joker_worth():
        starts = [
            view._replace(sheets=(after._replace(jokers=after.jokers + more),) * 2, dice=(), rolls=0) for more in (1, 0)
        ]
        with_it, without = (solved(start).value(start) for start in starts)
        return with_it - without

    lost = in_reach(mine) and not in_reach(after)
    return {
        "These dice cannot lead to a score that is worth entering": lambda: not gained(view, move),
        "Go for Big flush: if that fails, the dice that you keep still make Small flush": lambda: (
            may("Big flush") and has("Small flush")
        ),
        "Go for a flush: Small flush and Big flush are both free": lambda: may("Big flush") and may("Small flush"),
        "Go for high dice, to enter in Chance": lambda: may("Chance"),
        "Keep the dice that make NAME, and try for more with the rest": has,
        "Go for NAME: if the dice come close, a joker can do the rest": lambda x: (
            mean(view, move, lambda one: one.move.field == at(x) and one.my_after.jokers < mine.jokers) > 0
        ),
        "Go for NAME, with NAME to fall back on": lambda x, y: may(x) and may(y),
        "Go for NAME, which pays N": lambda x, n: (
            {one.my_after.entries[at(x)] or n for one in ends(view, move)} == {n} and may(x)
        ),
        "Go for (Threes|Fours): the higher the face, the more it pays": may,
        "Keep NAME, which are enough to earn the bonus, and try for more": lambda x: (
            upper(with_dice(x, keep.count(at(x) + 1))) >= 63 > upper(mine)
        ),
        "Keep NAME, which are enough to be on course for the bonus, and try for more": lambda x: (
            pace(with_dice(x, keep.count(at(x) + 1))) >= 0
        ),
        "Go for NAME: N of them would earn the bonus of 35": lambda x, n: least(x, n, lambda sheet: upper(sheet) >= 63),
        "Go for NAME: with N of them you are on course for the bonus": lambda x, n: least(
            x, n, lambda sheet: pace(sheet) >= 0
        ),
        "Go for NAME, to make up ground for the bonus": lambda x: may(x) and in_reach(mine) and pace(mine) < 0,
        "Go for NAME, as many as you can get": may,
        "Enter N in NAME, and earn the bonus of 35": lambda n, x: makes(n, x) and after.total == mine.total + n + 35,
        "Enter N in NAME, your last field": lambda n, x: makes(n, x) and None not in after.entries,
        "Give up NAME, and the bonus with them": lambda x: makes(0, x) and lost,
        "Enter N in NAME, and let the bonus go": lambda n, x: makes(n, x) and lost,
        "Give up NAME: no other zero costs you less": lambda x: makes(0, x) and is_cheapest_zero(),
        "Give up NAME, and keep the other fields for better dice": lambda x: makes(0, x),
        "Enter N in NAME, to be N ahead of the pace for the bonus": lambda n, x, by: makes(n, x) and pace(after) == by,
        "Enter N in NAME, though you are then N behind the pace for the bonus": lambda n, x, by: (
            makes(n, x) and pace(after) == -by
        ),
        "Enter N in NAME, to be right on the pace for the bonus": lambda n, x: makes(n, x) and not pace(after),
        "Take N for NAME: without jokers, a fresh turn makes it PERCENT of the time": lambda n, x, p: (
            makes(n, x) and is_percent(p, fresh_chance(x))
        ),
        "Enter N in NAME, the most that can go there": lambda n, x: (
            makes(n, x) and n == (*range(5, 31, 5), 18, *[0] * 5, 30)[at(x)]
        ),
        "Enter N in NAME, and keep the other fields for better dice": makes,
        "Spend N jokers? to make N in NAME": lambda spent, n, x: makes(n, x) and mine.jokers - after.jokers == spent,
        "Spend N jokers? to make N in NAME, which earns the bonus": lambda spent, n, x: (
            makes(n, x) and mine.jokers - after.jokers == spent and upper(mine) < 63 <= upper(after)
        ),
        "A joker can wait until the last toss has fallen": lambda: view.rolls < 3,
        "This joker gains nothing": lambda: (
            entered(end) <= mine.entered(end.move.field, view.dice).entries[end.move.field]
        ),
        "This round brings N points? on average": lambda n: is_about(n, gained(view, move)),
        "Your total is then N": lambda n: after.total == n,
        "You then need N more in the fields 1 to 6 for the bonus": lambda n: upper(after) + n == 63,
        "Three of each face is the pace that just earns it": lambda: in_reach(after),
        "A joker that you save adds about N to your total later": lambda n: abs(n - joker_worth()) < 0.55,
    }


@cache
def _pattern(claim):
    return re.compile(
        re.sub(r"\bN\b", lambda _: NUMBER, claim).replace("NAME", NAME).replace("PERCENT", PERCENT) + r"\."
    )


def holds_for_move(sentence, view, move):
    """For a plan or a figure."""
    if figure := re.fullmatch(f"You (.*?) {PERCENT} of the time.", sentence):
        return is_percent(figure[2], chance_of(view, move, figure[1]))
    for claim, test in (fritz_claims if view.game == "fritz" else yatzy_claims)(view, move).items():
        if found := _pattern(claim).fullmatch(sentence):
            return test(*(int(one) if one.isdigit() else one for one in found.groups()))
    raise AssertionError(f"unknown: {sentence}")
