"""A report as HTML. The templates escape all user text."""

import base64
from collections.abc import Callable, Iterable, Iterator
from difflib import SequenceMatcher
from pathlib import Path
from typing import TYPE_CHECKING

import jinja2
from markupsafe import Markup

from mctit.evaluation import plots, tables
from mctit.evaluation.tables import Summary
from mctit.io.plotting import serialize_figure
from mctit.writers import get_system_title

if TYPE_CHECKING:
    from mctit.evaluation.scoring import EvaluationReport

TEMPLATE_DIRECTORY = Path(__file__).with_name("templates")
STYLESHEET_PATH = TEMPLATE_DIRECTORY / "report.css"


def _encode_base64(content: bytes) -> str:
    return base64.b64encode(content).decode()


def _diff_characters(recognized: str, ground_truth: str) -> Iterator[tuple[str, str]]:
    """Yield pairs of spans of `recognized` and `ground_truth`, which are equal where the OCR was right."""
    for _, start, end, true_start, true_end in SequenceMatcher(None, recognized, ground_truth).get_opcodes():
        yield recognized[start:end], ground_truth[true_start:true_end]


_ENVIRONMENT = jinja2.Environment(
    loader=jinja2.FileSystemLoader(TEMPLATE_DIRECTORY),
    autoescape=True,
    undefined=jinja2.StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
_ENVIRONMENT.filters.update(base64=_encode_base64, system_title=get_system_title)
_ENVIRONMENT.globals.update(tables=tables, category_colors=plots.CATEGORY_COLORS, diff_characters=_diff_characters)


def render_summary(summary: Summary, with_plots: bool = False) -> str:
    """Return the scores, with the breakdowns collapsed below them. It needs the stylesheet at STYLESHEET_PATH."""
    plot_png = _render_plots(summary) if with_plots else None
    return _ENVIRONMENT.get_template("summary.html").render(summary=summary, plot_png=plot_png, is_expanded=False)


def render_lines(
    report: EvaluationReport, indices: Iterable[int], render_actions: Callable[[int], Markup] | None = None
) -> str:
    """Return a card for each of the lines `indices`. `render_actions` gives the controls for a line's index."""
    return _ENVIRONMENT.get_template("lines.html").render(report=report, indices=indices, render_actions=render_actions)


def render_page(report: EvaluationReport) -> str:
    """Return report.html, one page that fetches nothing."""
    return _ENVIRONMENT.get_template("page.html").render(
        report=report,
        summary=report.summary,
        plot_png=_render_plots(report.summary),
        is_expanded=True,
        indices=range(len(report.chrf)),
        render_actions=None,
    )


def render_notebook_view(summary: Summary) -> str:
    template = _ENVIRONMENT.get_template("notebook.html")
    return template.render(summary=summary, plot_png=_render_plots(summary), is_expanded=False)


def _render_plots(summary: Summary) -> bytes:
    return serialize_figure(plots.plot_summary(summary), "png")
