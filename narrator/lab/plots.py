"""Plots of the lab's figures. Only this module needs matplotlib."""

from collections.abc import Sequence
from io import BytesIO
from textwrap import fill

import matplotlib
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator

from narrator.lab.results import Figures, Measure, measures

ACROSS = 3
# Okabe and Ito's colours, which colour-blind readers can tell apart.
COLOURS = ("#D55E00", "#0072B2", "#009E73", "#CC79A7", "#E69F00", "#56B4E9", "#000000")
MARKERS = "osD^vPX"


def plot(game: str, rows: Sequence[Figures], file_format: str) -> bytes:
    """A panel for each measure: against the head count if that varies, or else row by row."""
    columns = list(zip(*(measures(game, row) for row in rows), strict=True))
    labels = list(dict.fromkeys(row.label for row in rows))
    by_players = len({row.players for row in rows}) > 1 and len(labels) <= len(COLOURS)
    with matplotlib.rc_context():
        matplotlib.rcParams["text.parse_math"] = False  # a rule set's name may hold a $
        matplotlib.rcParams["svg.hashsalt"] = "narrator"  # the same bytes for the same figures
        if by_players:
            figure = _against_players(rows, columns, labels)
        else:
            figure = _row_by_row(rows, columns)
        picture = BytesIO()
        undated = {"Date": None} if file_format == "svg" else None
        figure.savefig(picture, format=file_format, metadata=undated)
    return picture.getvalue()


def _against_players(
    rows: Sequence[Figures], columns: list[tuple[Measure, ...]], labels: list[str]
) -> Figure:
    figure = Figure((10.5, 6), layout="constrained")
    *panels, key = figure.subplots(len(columns) // ACROSS + 1, ACROSS).flat
    for axes, column in zip(panels, columns, strict=False):
        for label, colour, marker in zip(labels, COLOURS, MARKERS, strict=False):
            line = [place for place, row in enumerate(rows) if row.label == label]
            line.sort(key=lambda place: rows[place].players)
            values, errors = _with_errors([column[place] for place in line])
            players = [rows[place].players for place in line]
            axes.errorbar(players, values, errors, color=colour, marker=marker, markersize=5)
        axes.set(xlabel="Players", xticks=sorted({row.players for row in rows}))
        axes.set_ylim(*_limits(column))
        axes.grid(axis="y", color="0.9")
        _dress(axes, column[0])
    for axes in (*panels[len(columns) :], key):
        axes.set_axis_off()
    names = [fill(label, 34) for label in labels]
    key.legend(panels[0].containers, names, loc="center", frameon=False)
    return figure


def _row_by_row(rows: Sequence[Figures], columns: list[tuple[Measure, ...]]) -> Figure:
    figure = Figure((12, 1 + 0.42 * len(rows)), layout="constrained")
    panels = figure.subplots(1, len(columns), sharey=True)
    for axes, column in zip(panels, columns, strict=True):
        values, errors = _with_errors(column)
        axes.errorbar(values, range(len(rows)), xerr=errors, fmt="o", color=COLOURS[1])
        axes.set_xlim(*_limits(column))
        axes.xaxis.set_major_locator(MaxNLocator(4, steps=[1, 2, 2.5, 5, 10]))
        axes.grid(color="0.9")
        _dress(axes, column[0])
    if len({row.players for row in rows}) == 1:
        figure.supxlabel(f"{rows[0].players} players", fontsize=10)
        names = [fill(row.label, 60) for row in rows]
    else:
        names = [fill(f"{row.players} players, {row.label}", 60) for row in rows]
    panels[0].set_yticks(range(len(rows)), names, fontsize=9)
    panels[0].set_ylim(len(rows) - 0.5, -0.5)
    return figure


def _with_errors(column: Sequence[Measure]) -> tuple[list[float], list[list[float]]]:
    estimates = [measure.estimate for measure in column]
    below = [estimate.value - estimate.low for estimate in estimates]
    above = [estimate.high - estimate.value for estimate in estimates]
    return [estimate.value for estimate in estimates], [below, above]


def _limits(column: Sequence[Measure]) -> tuple[float, float]:
    """From zero, so that no difference looks larger than it is."""
    most = max(measure.estimate.high for measure in column)
    top = 100 if column[0].unit == "%" and most > 35 else max(1.1 * most, 10)
    return -0.03 * top, 1.03 * top


def _dress(axes: Axes, measure: Measure) -> None:
    axes.set_title(measure.heading, loc="left", fontsize=11, fontweight="bold")
    axes.spines[["top", "right"]].set_visible(False)
    axes.set_axisbelow(True)
