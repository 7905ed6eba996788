"""Odds as a picture: narrow, in large type, and on its own ground, which suits either theme."""

import io
import textwrap
import warnings

from matplotlib import rc_context
from matplotlib.figure import Figure

from bot.game.errand import Chart
from bot.game.reply import File

_GROUND, _INK, _TRACK = "#23272f", "#f4f5f7", "#3a404c"
_COLOURS = ("#6cb6ff", "#ffb454")
_WIDTH, _ROW, _DOTS = 5.0, 0.36, 160
_TITLE_LETTERS, _LABEL_LETTERS, _LONGEST_ALT = 36, 30, 1024
_BAR_FROM, _BAR_LENGTH = 0.04, 0.92


def describe(chart: Chart) -> str:
    panels = (
        f"{panel.title}. {', '.join(f'{label} {said}' for label, _, said in panel.bars)}."
        for panel in chart.panels
    )
    return textwrap.shorten(f"Bar chart. {' '.join(panels)}", _LONGEST_ALT, placeholder="…")


def draw(chart: Chart) -> File:
    image = io.BytesIO()
    with rc_context({"text.parse_math": False, "text.color": _INK}), warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph")  # A name may have letters that the font lacks.
        _figure(chart).savefig(image, format="png", dpi=_DOTS, facecolor=_GROUND)
    return File("odds.png", describe(chart), image.getvalue())


def _figure(chart: Chart) -> Figure:
    """Each label is above its bar, so that long ones cost a phone no width."""
    figure = Figure()
    axes, y = figure.add_axes((0, 0, 1, 1)), 0.3
    for at, panel in enumerate(chart.panels):
        for line in textwrap.wrap(panel.title, _TITLE_LETTERS, max_lines=3, placeholder="…"):
            y += 0.8
            axes.text(_BAR_FROM, y, line, size=14, weight="bold")
        y += 0.2
        for label, chance, said in panel.bars:
            y += 0.9
            axes.text(
                _BAR_FROM, y, textwrap.shorten(label, _LABEL_LETTERS, placeholder="…"), size=14
            )
            axes.text(_BAR_FROM + _BAR_LENGTH, y, said, size=14, weight="bold", ha="right")
            y += 0.4
            for share, colour in ((1, _TRACK), (chance, _COLOURS[at % len(_COLOURS)])):
                axes.barh(y, share * _BAR_LENGTH, 0.4, _BAR_FROM, color=colour)
        y += 0.8
    axes.set(xlim=(0, 1), ylim=(y, 0))
    axes.set_axis_off()
    figure.set_size_inches(_WIDTH, y * _ROW)
    return figure
