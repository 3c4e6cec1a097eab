"""Score against cost, drawn by matplotlib as SVG whose text stays text."""

import io
import math
import re
import warnings
from collections.abc import Callable, Sequence
from typing import Any

from matplotlib import style
from matplotlib.axes import Axes
from matplotlib.backends.backend_svg import FigureCanvasSVG
from matplotlib.figure import Figure
from matplotlib.ticker import FuncFormatter, LogLocator, NullLocator
from matplotlib.transforms import Bbox

from stageclaw.report import wording
from stageclaw.report.database import Row
from stageclaw.report.html.links import link

# Mid tones, which read on both a light and a dark page. The page's style sheet colours the text.
_BEST, _REST = "#1a9386", "#8a93a0"
_LABEL_CHARACTERS = 34
_NO_METADATA = dict.fromkeys(("Date", "Creator", "Format", "Type"))
_STYLE: dict[str, Any] = {
    "svg.fonttype": "none",
    "text.parse_math": False,
    "font.size": 11.5,
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.spines.left": False,
    "axes.edgecolor": _REST,
    "axes.grid": True,
    "axes.axisbelow": True,
    "grid.color": _REST,
    "grid.alpha": 0.18,
    "xtick.major.size": 0,
    "ytick.major.size": 0,
    "xtick.major.pad": 7,
}
# Where a label may go, best first: its offset in points, and which of its corners lies there.
_SPOTS = [
    (side * across, up, "left" if side > 0 else "right")
    for across, up in ((9, 0), (7, 11), (7, -11), (14, 24), (14, -24), (18, 38), (18, -38))
    for side in (1, -1)
]


def _overlap(one: Bbox, other: Bbox) -> float:
    shared = Bbox.intersection(one, other)
    return 0 if shared is None else float(shared.width * shared.height)


def _label(axes: Axes, points: Sequence[Row], labels: Sequence[str]) -> None:
    """Give each label the first spot where it covers no point and no other label, or else the least."""
    places = [(row["cost_per_task"], row["score"]) for row in points]
    # The margin keeps a label from seeming to belong to its neighbour.
    dots = [Bbox.from_bounds(x - 12, y - 9, 24, 18) for x, y in axes.transData.transform(places)]
    taken: list[Bbox] = []
    for row, label, place, own in zip(points, labels, places, dots, strict=True):
        others = [*taken, *(dot for dot in dots if dot is not own)]
        text = axes.annotate(label, place, (0, 0), textcoords="offset points", va="center")
        text.set(url=link("agent", row["agent"]), fontweight="bold" if row["frontier"] else "normal")
        size, (x, y) = text.get_window_extent(), axes.transData.transform(place)
        options = []
        for order, (across, up, align) in enumerate(_SPOTS):
            left = x + across - (size.width if align == "right" else 0)
            box = Bbox.from_bounds(left, y + up - size.height / 2 - 1, size.width, size.height + 2)
            outside = box.width * box.height - _overlap(box, axes.bbox)
            options.append((round(sum(_overlap(box, other) for other in others) + 2 * outside), order, box))
        _, order, box = min(options, key=lambda option: option[:2])
        across, up, align = _SPOTS[order]
        text.set(position=(across, up), ha=align)
        if abs(up) > 12:
            x_end, y_end = axes.transData.inverted().transform((x + across, y + up))
            axes.plot([place[0], x_end], [place[1], y_end], color=_REST, linewidth=0.7)
        taken.append(box)


def _short(row: Row) -> str:
    name = " ".join(wording.printable(row["agent"]).split())
    name = name if len(name) <= _LABEL_CHARACTERS else f"{name[:16]}…{name[-16:]}"
    return wording.marked(row | {"agent": name})


def dollars(usd: float) -> str:
    return f"${usd:.2f}" if 0.1 <= usd < 1 else f"${usd:.12f}".rstrip("0").rstrip(".")


def _draw(axes: Axes, points: Sequence[Row], narrow: bool) -> None:
    costs = [row["cost_per_task"] for row in points]
    low, high = min(costs) / 2, max(costs) * (2 if narrow else 3)
    floor = max(0, 20 * math.floor(min(row["score_low"] for row in points) / 20))
    axes.set(xscale="log", xlim=(low, high), ylim=(floor - 3 * (not floor), 103), yticks=range(floor, 101, 20))
    axes.set(xlabel="Cost per task (log scale)", ylabel="Score")
    crowded = math.log10(high / low) > (1.6 if narrow else 4)
    axes.xaxis.set_major_locator(LogLocator(subs=(1,) if crowded else (1, 2, 5), numticks=6 if narrow else 20))
    axes.xaxis.set_minor_locator(NullLocator())
    axes.xaxis.set_major_formatter(FuncFormatter(lambda usd, _: dollars(usd)))
    best = sorted((row["cost_per_task"], row["score"]) for row in points if row["frontier"])
    if best and len(points) > 1:
        steps = zip(*best, (high, best[-1][1]), strict=True)
        axes.step(*steps, where="post", color=_BEST, linewidth=1.3, linestyle=(0, (4, 3)), alpha=0.55)
    for row in points:
        colour, cost = _BEST if row["frontier"] else _REST, row["cost_per_task"]
        axes.plot([cost, cost], [row["score_low"], row["score_high"]], color=colour, alpha=0.22, linewidth=2.5)
        fill = "none" if row["frontier"] is None else colour
        axes.plot(cost, row["score"], "o", color=colour, markerfacecolor=fill, markersize=9, clip_on=False)


def cost_chart(points: Sequence[Row], *, narrow: bool) -> str:
    """Rows of the leaderboard with a cost above 0. A narrow chart has no room for names, so it shows `rank`."""

    def draw(axes: Axes) -> None:
        _draw(axes, points, narrow)
        _label(axes, points, [str(row["rank"]) if narrow else _short(row) for row in points])

    return svg(draw, 340 if narrow else 1080, min(400, 190 + 30 * len(points)), f"narrow={narrow}")


def svg(draw: Callable[[Axes], None], width: int, height: int, name: str) -> str:
    """One chart. Its name keeps its ids the same from run to run, and apart from those of the page's other charts."""
    with style.context(["default", _STYLE | {"svg.hashsalt": name}]), warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph .* missing")  # the browser's fonts draw the text, not these
        figure = Figure((width / 72, height / 72), dpi=72)
        FigureCanvasSVG(figure)
        draw(figure.add_axes((48 / width, 46 / height, 1 - 60 / width, 1 - 52 / height)))
        out = io.StringIO()
        figure.savefig(out, format="svg", transparent=True, metadata=_NO_METADATA)
    text = out.getvalue()
    # Matplotlib's links open a new tab, and these lead within the page.
    return re.sub(r'(<a [^>]*) target="_blank"', r"\1", text[text.index("<svg") :])
