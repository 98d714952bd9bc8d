"""A page for figures, laid out in points from the top left, so that text has the size that it will be printed at."""

import io
from collections.abc import Iterable, Sequence
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import pylopdf_fonts_zh_cn
import regex
from matplotlib.backend_bases import RendererBase
from matplotlib.figure import Figure
from matplotlib.patches import Polygon, Rectangle
from PIL import Image, ImageFont

from mctit.io.plotting import get_text_style, override_settings, save_figure
from mctit.io.terminal import sanitize_terminal_text

POINTS_PER_INCH = 72
PRINT_DPI, SCREEN_DPI = 300, 130
MARGIN = 2.0
SMALL_SIZE = 7.0  # the smallest font size
LINE_SPACING = 1.3
MEASURED_FONT_SIZE = 200
TEXT_COLOR, NOTE_COLOR, MARK_COLOR = "#111827", "#4b5563", "#c81e3a"
ELLIPSIS = "..."  # the font's own ellipsis is the Chinese one

_BREAKABLE_UNIT = regex.compile(r"\s*(?:\p{Script=Han}|[^\s\p{Script=Han}]{1,16})")


class PaperFigure(Figure):
    """A Matplotlib figure that displays in a notebook without pyplot."""

    def save(self, path: str | Path) -> None:
        """Write a .png, .svg or .pdf file. Unlike `savefig`, this embeds TrueType fonts in a PDF."""
        save_figure(self, path)

    def draw(self, renderer: RendererBase) -> None:
        with override_settings({"text.hinting": "none"}):  # hinting would change the widths that the layout measured
            super().draw(renderer)

    def _repr_png_(self) -> bytes:
        file = io.BytesIO()
        self.savefig(file, format="png", dpi=SCREEN_DPI)
        return file.getvalue()


class Run(NamedTuple):
    """Text of one style. Leading whitespace separates it from the run before."""

    text: str
    color: str = TEXT_COLOR
    is_underlined: bool = False


def measure_text(text: str, size: float) -> float:
    """Return the width of `text` in points."""
    return _load_font().getlength(sanitize_terminal_text(text)) * size / MEASURED_FONT_SIZE


def truncate_text(text: str, size: float, max_width: float) -> str:
    if measure_text(text, size) <= max_width:
        return text
    text = text[: int(max_width)]  # no character is narrower than a point
    while text and measure_text(text + ELLIPSIS, size) > max_width:
        text = text[:-1]
    return text.rstrip() + ELLIPSIS


class Canvas:
    """Drawing methods take the top left corner, and those that flow return the bottom edge."""

    def __init__(self, width: float) -> None:
        self.width, self.figure = width, PaperFigure(dpi=PRINT_DPI)
        self.axes = self.figure.add_axes((0, 0, 1, 1))
        self.axes.set_axis_off()

    def finish(self, height: float) -> PaperFigure:
        self.figure.set_size_inches(self.width / POINTS_PER_INCH, height / POINTS_PER_INCH)
        self.axes.set(xlim=(0, self.width), ylim=(height, 0))
        return self.figure

    def draw_text(self, x: float, y: float, text: str, size: float, color: str = TEXT_COLOR, **options: Any) -> float:
        """Draw one line of text. `options` go to Matplotlib."""
        style = get_text_style(size)
        self.axes.text(x, y + size, sanitize_terminal_text(text), color=color, **style, **options)
        return y + LINE_SPACING * size

    def draw_paragraph(
        self, x: float, y: float, runs: str | Iterable[Run], size: float, width: float, max_lines: int = 8
    ) -> float:
        """Draw `runs` wrapped to `width`, and end with an ellipsis if they need more than `max_lines`."""
        for line in _wrap_runs([Run(runs)] if isinstance(runs, str) else runs, size, width, max_lines):
            left = x
            for run in line:
                right, text = left + measure_text(run.text, size), run.text.lstrip()
                left = right - measure_text(text, size)
                self.draw_text(left, y, text, size, run.color)
                if run.is_underlined:
                    self.draw_rectangle(left, y + 1.17 * size, right - left, 0.7, fill=run.color)
                left = right
            y += LINE_SPACING * size
        return y

    def draw_note(self, y: float, text: str) -> float:
        """Draw small gray text across the page."""
        return self.draw_paragraph(MARGIN, y, [Run(text, NOTE_COLOR)], SMALL_SIZE, self.width - 2 * MARGIN) + 2

    def draw_image(self, x: float, y: float, image: Image.Image, width: float, height: float) -> None:
        extent = (x, x + width, y + height, y)
        self.axes.imshow(np.asarray(image), extent=extent, aspect="auto", interpolation="lanczos")

    def draw_rectangle(
        self, x: float, y: float, width: float, height: float, fill: Any = "none", outline: str = "none"
    ) -> None:
        self.axes.add_patch(Rectangle((x, y), width, height, facecolor=fill, edgecolor=outline, linewidth=0.9))

    def draw_polygon(self, corners: np.ndarray, color: str) -> None:
        """Outline `corners` [n, 2], over a white outline that shows on any photo."""
        for edge_color, line_width in (("white", 2.2), (color, 1.1)):
            self.axes.add_patch(Polygon(corners, fill=False, edgecolor=edge_color, linewidth=line_width))


@cache
def _load_font() -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(pylopdf_fonts_zh_cn.sans_path(), MEASURED_FONT_SIZE)


def _wrap_runs(runs: Iterable[Run], size: float, width: float, max_lines: int) -> Sequence[list[Run]]:
    lines: list[list[Run]] = [[]]
    used_width = 0.0
    for run in runs:
        for unit in _BREAKABLE_UNIT.findall(run.text):
            is_last_line = len(lines) == max_lines
            reserved_width = measure_text(ELLIPSIS, size) if is_last_line else 0
            if lines[-1] and used_width + measure_text(unit, size) + reserved_width > width:
                if is_last_line:
                    return [*lines[:-1], [*lines[-1], Run(ELLIPSIS, run.color)]]
                lines.append([])
                used_width = 0
            line, text = lines[-1], unit if lines[-1] else truncate_text(unit.lstrip(), size, width)
            if line and line[-1][1:] == run[1:]:
                line[-1] = run._replace(text=line[-1].text + text)
            else:
                line.append(run._replace(text=text))
            used_width += measure_text(text, size)
    return lines
