"""What the experts really do, and what things are worth to them.

python -m benchmarks.strategy [--games N]
"""

import argparse
from collections import Counter, defaultdict
from statistics import fmean, median, stdev

from benchmarks.games import BOT_CACHE, self_play
from benchmarks.measure import percentile, print_table
from fritz.bots.fritz.solver import spread_of
from fritz.bots.work import finish
from fritz.games.fritz.hits import spreads
from fritz.games.fritz.notation import box_text, target_text
from fritz.games.fritz.rules import Penalty, Position, Use, must_take_penalty
from fritz.games.fritz.sheet import ALL_BOXES, BOXED, FULL, Sheet, Target
from fritz.games.fritz.tables import with_crosses
from fritz.games.protocol import ROLLS_PER_TURN, Roll
from fritz.games.yatzy.notation import field_text
from fritz.games.yatzy.rules import Enter
from fritz.games.yatzy.sheet import FIELDS, score


def starter_wins(sheet):
    """The chance, in percent, of a player who starts with this sheet against an empty one."""
    position = Position((sheet, Sheet()))
    return 100 * finish(BOT_CACHE.solver(position)).value(position)


def print_head_starts():
    sheets = {f"A cross: {box_text(box)}": Sheet().crossed(box) for box in ALL_BOXES}
    for target in BOXED:
        sheets[f"Open: {target_text(target)}"] = Sheet(tuple(FULL * (other == target) for other in BOXED))
    sheets |= {f"{points} points": Sheet(points=points) for points in (10, 50)}
    sheets |= {f"{left} extra rolls": Sheet(extra_rolls=left) for left in (2, 1, 0)}
    level = starter_wins(Sheet())
    print(f"The starter's chance is {level:.1f}%.")
    print_table(
        ["Head start", "Changes it by"], [(name, f"{starter_wins(one) - level:+.1f}") for name, one in sheets.items()]
    )


def can_close(position, target):
    if position.theirs.marks[target] != FULL or position.mine.marks[target] == FULL:
        return False
    uses = spreads(position.mine.marks, position.theirs.marks, position.dice)
    return any(with_crosses(position.mine, use.marks).marks[target] == FULL for use in uses)


def note_fritz_game(steps, notes):
    """Add to `notes`, a list of observations for each question."""
    turn, opened, paid = 0, {}, Counter()
    for before, move, after in steps:
        if isinstance(move, Roll):
            if before.rolls >= ROLLS_PER_TURN:
                notes["extra"].append((turn // 2 + 1, must_take_penalty(before), move.keep))
            continue
        notes["penalty"].append(isinstance(move, Penalty))
        for action in spread_of(before, move).actions if isinstance(move, Use) else ():
            paid[action.target] += action.points
        for target in BOXED:
            was, now = ([sheet.marks[target] for sheet in one.sheets].count(FULL) for one in (before, after))
            if (was, now) == (0, 1):
                opened[target] = turn
                notes["opened", target].append(turn // 2 + 1)
            elif (was, now) == (1, 2):
                notes["stayed", target].append((turn - opened[target] + 1) // 2)
            if can_close(before, target):
                notes["closes", target, before.mine.points > before.theirs.points].append(now == 2)
        turn += 1
    notes["turns"].append(turn)
    notes["unspent"] += [sheet.extra_rolls for sheet in after.sheets]
    for target in Target:
        notes["paid", target].append(paid[target])


def shape(keep):
    counts = sorted(Counter(keep).values(), reverse=True)
    if counts == [1, 1, 1, 1]:
        return "four to a Rainbow"
    return "two pairs" if counts == [2, 2] else "three or four alike" if counts[:1] >= [3] else "less"


def print_fritz(games):
    notes = defaultdict(list)
    for steps in self_play("fritz", "expert", games):
        note_fritz_game(steps, notes)
    rows = [
        [target_text(target), median(notes["opened", target]), median(notes["stayed", target])]
        + [f"{fmean(notes['paid', target]):.0f}"]
        + [f"{fmean(notes['closes', target, ahead]):.0%}" for ahead in (True, False)]
        for target in BOXED
    ]
    print_table(["Target", "Opened in round", "Rounds open", "Pays", "Closed when ahead", "When not"], rows)
    rounds, rescues, keeps = zip(*notes["extra"], strict=True)
    print(f"Turns: {fmean(notes['turns']):.1f}, of which {fmean(notes['penalty']):.0%} end in the penalty.")
    print(f"Unicorns pay {fmean(notes['paid', Target.UNICORN]):.0f} in a game.")
    print(f"Extra rolls: {fmean(notes['unspent']):.2f} unspent; {fmean(rescues):.0%} are spent to escape a penalty;")
    print("  quartiles of the round:", *(percentile(rounds, share) for share in (0.25, 0.5, 0.75)))
    print("  kept:", *(f"{name} {count / len(keeps):.0%};" for name, count in Counter(map(shape, keeps)).most_common()))


def print_yatzy(games):
    entries, sheets = defaultdict(list), []
    for steps in self_play("yatzy", "expert", games):
        for before, move, after in steps:
            if isinstance(move, Enter) and before.mover == 0:
                entries[move.field].append((score(move.field, before.dice), before.round, before.jokers_spent))
            final = after
        sheets.append(final.sheets[0])
    rows = []
    for field in FIELDS:
        points, rounds, jokers = zip(*entries[field], strict=True)
        zeros, spent = f"{points.count(0) / games:.0%}", f"{fmean(jokers):.2f}"
        rows.append([field_text(field), f"{fmean(points):.1f}", zeros, percentile(rounds, 0.5), spent])
    print_table(["Field", "Mean", "Zero", "Median round", "Jokers spent"], rows)
    totals = [sheet.total for sheet in sheets]
    print(f"Total {fmean(totals):.1f}, deviation {stdev(totals):.0f}; bonus {fmean(s.bonus > 0 for s in sheets):.0%}.")


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--games", type=int, default=500, help="of Fritz; Yatzy Duel gets twice as many")
    games = parser.parse_args().games
    print_head_starts()
    print_fritz(games)
    print_yatzy(2 * games)


if __name__ == "__main__":
    main()
