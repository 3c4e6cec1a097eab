"""Pass rate and score against a budget: a pair of charts for each measure of effort."""

from collections.abc import Callable, Sequence
from functools import partial

from matplotlib.axes import Axes
from matplotlib.ticker import FuncFormatter, LogLocator, NullLocator

from stageclaw.report import wording
from stageclaw.report.database import Connection, Row, grouped, rows
from stageclaw.report.html.charts import dollars, svg

# Mid tones that stay apart for colour-blind readers. After six agents the lines are dashed, then dotted.
_COLOURS = ("#1a9386", "#e8663d", "#4a86e0", "#d9a520", "#b06fc4", "#8c6d4f")
_DASHES = ("solid", "dashed", "dotted")
_YARDSTICK = {"colour": "#8a93a0", "dashes": "dashed"}
_MEASURES: dict[str, tuple[str, Callable[[float], str]]] = {
    "steps": ("Steps (tool calls)", wording.tokens),
    "tokens_read": ("Tokens read from tools", wording.tokens),
    "tokens": ("Tokens billed", wording.tokens),
    "usd": ("Dollars", dollars),
}
_RESULTS = {"pass_rate": ("Pass rate (%)", 100), "score": ("Score", 1)}


def _lines(board: Sequence[Row]) -> list[Row]:
    """The agents that are drawn. Of the scripts only the reference is: the others are quick because they are wrong."""
    models = [row for row in board if row["kind"] != "script" and row["scored"]]
    drawn = [
        row | {"colour": _COLOURS[n % len(_COLOURS)], "dashes": _DASHES[n // len(_COLOURS) % len(_DASHES)]}
        for n, row in enumerate(models)
    ]
    return drawn and [*drawn, *(row | _YARDSTICK for row in board if row["settings"].get("script") == "reference")]


def _draw(axes: Axes, curves: Sequence[tuple[Row, list[Row]]], measure: str, result: str) -> None:
    (across, shown), (up, scale) = _MEASURES[measure], _RESULTS[result]
    budgets = [point["budget"] for _, points in curves for point in points if point["budget"]]
    low, high = min(budgets) / 1.5, max(budgets) * 1.5
    axes.set(xscale="log", xlim=(low, high), ylim=(-3, 103), yticks=range(0, 101, 25), xlabel=across, ylabel=up)
    axes.xaxis.set_major_locator(LogLocator(subs=(1, 3) if high / low < 300 else (1,), numticks=8))
    axes.xaxis.set_minor_locator(NullLocator())
    axes.xaxis.set_major_formatter(FuncFormatter(lambda budget, _: shown(budget)))
    for line, points in curves:
        heights = [scale * point[result] for point in points]
        places = [low, *(max(low, point["budget"]) for point in points), high]
        look = {"color": line["colour"], "linestyle": line["dashes"], "linewidth": 1.7}
        axes.step(places, [0, *heights, heights[-1]], where="post", **look)


def budget_charts(db: Connection, board: Sequence[Row]) -> Row:
    """`lines` is the legend, and `charts` has each result's SVGs."""
    lines, charts = _lines(board), {result: list[str]() for result in _RESULTS}
    for measure in _MEASURES:
        points = grouped(rows(db, "FROM budget_curves WHERE measure = ? ORDER BY budget", measure), "agent")
        curves = [(line, points[line["agent"]]) for line in lines if any(p["budget"] for p in points[line["agent"]])]
        for result in _RESULTS if any(line["kind"] != "script" for line, _ in curves) else ():
            draw = partial(_draw, curves=curves, measure=measure, result=result)
            charts[result].append(svg(draw, 290, 215, f"{measure} {result}"))
    return {"lines": lines, "charts": charts}
