from collections.abc import Sequence
from typing import NamedTuple

from fritz.shell.html import Content, Html, html, tag

WIDTH, HEIGHT = 600, 200


class Axes(NamedTuple):
    steps: int
    low: float
    high: float

    def x(self, step: int) -> float:
        return round(WIDTH * step / self.steps if self.steps else WIDTH / 2, 1)

    def y(self, value: float) -> float:
        return round(HEIGHT * (self.high - value) / (self.high - self.low), 1)

    def path(self, values: Sequence[float]) -> str:
        return "M" + "L".join(f"{self.x(step)} {self.y(value)}" for step, value in enumerate(values))


class Mark(NamedTuple):
    """A mark is a dot on a player's line at one step. Its size is 1, 2 or 3."""

    step: int
    player: int
    size: int

    def drawn(self, axes: Axes, line: Sequence[float]) -> Html | None:
        if self.step >= len(line):
            return None
        place = f"M{axes.x(self.step)} {axes.y(line[self.step])}h.01"
        return tag("path", None, f"line points ink-{self.player} size-{self.size}", d=place)


def _chart(style: str, label: str, marks: Content, top: Content, bottom: Content) -> Html:
    return html(
        '<div class="{style}" role="img" aria-label="{label}"><svg viewBox="0 0 {width} {height}" '
        'preserveAspectRatio="none">{marks}</svg><span>{top}</span><span>{bottom}</span></div>',
        style=style,
        label=label,
        width=WIDTH,
        height=HEIGHT,
        marks=marks,
        top=top,
        bottom=bottom,
    )


def _cursor(axes: Axes, step: int | None) -> Html | None:
    return None if step is None else tag("path", None, "cursor", d=f"M{axes.x(step)} 0V{HEIGHT}")


def balance_chart(
    chances: Sequence[float], steps: int, at: int, names: Sequence[Content], label: str, marked: Sequence[Mark] = ()
) -> Html:
    """Chart the first player's winning chance, filled with the colour of whoever is ahead."""
    axes = Axes(steps, 0, 1)
    close = f"V{axes.y(0.5)}H0Z"
    marks = [
        tag("path", None, "area ink-0", d=axes.path([max(chance, 0.5) for chance in chances]) + close),
        tag("path", None, "area ink-1", d=axes.path([min(chance, 0.5) for chance in chances]) + close),
        tag("path", None, "rule", d=f"M0 {axes.y(0.5)}H{WIDTH}"),
        tag("path", None, "line", d=axes.path(chances)),
        _cursor(axes, at),
        *(mark.drawn(axes, chances) for mark in marked),
    ]
    return _chart("chart", label, marks, tag("b", names[0], "ink-0"), tag("b", names[1], "ink-1"))


def line_chart(
    series: Sequence[Sequence[float]], steps: int, label: str, at: int | None = None, marked: Sequence[Mark] = ()
) -> Html:
    """Draw one line for each seat. Without a cursor `at`, each value also gets a dot."""
    values = [value for line in series for value in line]
    axes = Axes(steps, min(values) // 10 * 10, -(-max(values) // 10) * 10)
    axes = axes._replace(low=min(axes.low, axes.high - 10))
    marks: list[Content] = [_cursor(axes, at)]
    for seat, line in enumerate(series):
        dots = "".join(f"M{axes.x(step)} {axes.y(value)}h.01" for step, value in enumerate(line) if at is None)
        marks += [tag("path", None, f"line ink-{seat}", d=axes.path(line)) if line else None]
        marks += [tag("path", None, f"line points ink-{seat}", d=dots) if dots else None]
    marks += [mark.drawn(axes, series[mark.player]) for mark in marked]
    return _chart("chart with-scale", label, marks, int(axes.high), int(axes.low))


def legend(names: Sequence[Content]) -> Html:
    keys = (tag("span", name, f"ink-{seat}") for seat, name in enumerate(names))
    return tag("p", keys, "legend", aria_hidden="true")
