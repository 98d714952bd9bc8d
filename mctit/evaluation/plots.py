"""A report's summary as one figure of four plots."""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any

import numpy as np

from mctit.evaluation.categories import ERROR_CATEGORIES
from mctit.evaluation.metrics import METRIC_TITLES
from mctit.evaluation.tables import Summary
from mctit.io.plotting import get_text_style
from mctit.io.terminal import sanitize_terminal_text

if TYPE_CHECKING:
    from matplotlib.axes import Axes
    from matplotlib.figure import Figure

# Two palettes for color-blind readers: Okabe and Ito's, and Paul Tol's muted one.
CATEGORY_COLORS = dict(zip(ERROR_CATEGORIES, ["#d55e00", "#009e73", "#e69f00", "#999999", "#56b4e9"], strict=True))
SYSTEM_COLORS = ["#332288", "#cc6677", "#ddcc77", "#882255", "#44aa99", "#aa4499", "#999933", "#88ccee"]
MAX_NAME_CHARACTERS = 24
FONT_SIZE = 9


def plot_summary(summary: Summary) -> Figure:
    from matplotlib.figure import Figure

    figure = Figure(figsize=(10, 6.5), layout="constrained")
    score_axes, category_axes, word_axes, length_axes = figure.subplots(2, 2).flat
    systems = summary["systems"]
    _plot_grouped_bars(
        score_axes,
        "Corpus scores with 95 % intervals (a lower TER is better)",
        {title: [scores[metric] for scores in systems.values()] for metric, title in METRIC_TITLES.items()},
        errors=[[scores[f"{metric}_ci"] for scores in systems.values()] for metric in METRIC_TITLES],
    )
    _plot_categories(category_axes, systems)
    word_accuracy = summary["word_accuracy"]
    _plot_grouped_bars(
        word_axes,
        f"Word F1, by frequency in the {word_accuracy['frequency_source']} references",
        {
            f"{title}\nn = {bucket['words']}": [scores["f1"] for scores in bucket["systems"].values()]
            for title, bucket in word_accuracy["buckets"].items()
        },
    )
    _plot_grouped_bars(
        length_axes,
        "Mean chrF of a line, by Chinese characters",
        {
            f"{title}\nn = {group['lines']}": list(group["mean_chrf"].values())
            for title, group in summary["slices"]["characters"].items()
        },
    )
    names = list(map(_shorten_name, systems))
    legend_options: dict[str, Any] = {"frameon": False, "prop": get_text_style(FONT_SIZE)["fontproperties"]}
    handles = [container[0] for container in length_axes.containers]
    legend = figure.legend(handles, names, loc="outside lower center", ncols=min(len(names), 5), **legend_options)
    for text in legend.get_texts():
        text.set_parse_math(False)
    category_axes.legend(loc="upper center", bbox_to_anchor=(0.4, -0.1), ncols=3, columnspacing=1, **legend_options)
    for axes in figure.axes:
        axes.spines[["top", "right"]].set_visible(False)
    return figure


def _shorten_name(system: str) -> str:
    name = sanitize_terminal_text(system)
    return name if len(name) <= MAX_NAME_CHARACTERS else f"…{name[1 - MAX_NAME_CHARACTERS :]}"


def _plot_grouped_bars(
    axes: Axes, title: str, values: Mapping[str, Sequence[float]], errors: Sequence[Sequence[float]] | None = None
) -> None:
    """Draw a group for each item of `values`, with a bar for each system. `errors` is [groups, systems]."""
    heights_by_system = np.array(list(values.values())).T
    width = 0.8 / max(len(heights_by_system), 1)
    for index, heights in enumerate(heights_by_system):
        axes.bar(
            np.arange(len(values)) - 0.4 + (index + 0.5) * width,
            heights,
            width,
            yerr=None if errors is None else [group[index] for group in errors],
            color=SYSTEM_COLORS[index % len(SYSTEM_COLORS)],
            error_kw={"linewidth": 1},
        )
    axes.set_xticks(range(len(values)), list(values), **get_text_style(FONT_SIZE))
    axes.set_ylim(bottom=0)
    axes.set_title(title, **get_text_style(FONT_SIZE + 2))
    axes.grid(axis="y", color="#e4e4e7")
    axes.set_axisbelow(True)


def _plot_categories(axes: Axes, systems: Mapping[str, Any]) -> None:
    offsets = np.zeros(len(systems))
    for category, color in CATEGORY_COLORS.items():
        counts = [scores["blame"][category] for scores in systems.values()]
        axes.barh(range(len(systems)), counts, left=offsets, color=color, label=category)
        offsets = offsets + counts
    axes.set_yticks(range(len(systems)), list(map(_shorten_name, systems)), **get_text_style(FONT_SIZE))
    axes.locator_params(axis="x", integer=True)
    axes.invert_yaxis()
    axes.set_title("Lines by blame", **get_text_style(FONT_SIZE + 2))
