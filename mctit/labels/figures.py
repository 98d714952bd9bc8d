"""Figures 3 to 5 of the object-label paper."""

from collections.abc import Mapping
from typing import TYPE_CHECKING

import pylopdf_fonts_hi
from matplotlib.figure import Figure

from mctit.io.plotting import ACCENT_COLOR, get_text_style
from mctit.io.terminal import sanitize_terminal_text
from mctit.labels.pruning import Statistics

if TYPE_CHECKING:
    from mctit.explain.trace import Trace

MAX_CLASSES = 15
MAX_LABEL_CHARACTERS = 30


def plot_statistics(statistics: Statistics) -> Figure:
    """Plot the rows by their number of classes (Figure 3), and the most frequent classes (Figure 4)."""
    figure = Figure(figsize=(10, 3.8), layout="constrained")
    histogram_axes, class_axes = figure.subplots(1, 2)
    histogram = statistics.class_count_histogram
    histogram_axes.bar(list(histogram), list(histogram.values()), color=ACCENT_COLOR)
    histogram_axes.locator_params(integer=True)
    histogram_axes.set_title("Rows by their number of classes", **get_text_style(12))
    labels = list(statistics.ranks)[:MAX_CLASSES]
    class_axes.barh(range(len(labels)), [statistics.document_frequency[label] for label in labels], color=ACCENT_COLOR)
    tick_labels = [sanitize_terminal_text(label)[:MAX_LABEL_CHARACTERS] for label in labels]
    class_axes.set_yticks(range(len(labels)), tick_labels, **get_text_style(9))
    class_axes.invert_yaxis()
    class_axes.set_title("Rows with each of the most frequent classes", **get_text_style(12))
    return figure


def plot_attention(traces: Mapping[str, Trace]) -> Figure:
    """Plot a heat map for each of `traces`, side by side, with its key as the title (Figure 5)."""
    column_counts = [len(trace.source) for trace in traces.values()]
    row_count = max(len(trace.target) for trace in traces.values())
    figure = Figure(figsize=(2.5 + 0.36 * sum(column_counts), 2 + 0.32 * row_count), layout="constrained")
    hindi_style = get_text_style(11, pylopdf_fonts_hi.sans_path())
    [all_axes] = figure.subplots(1, len(traces), width_ratios=column_counts, squeeze=False)
    for axes, (title, trace) in zip(all_axes, traces.items(), strict=True):
        axes.imshow(trace.weights(), cmap="Blues", vmin=0, aspect="auto")
        axes.set_xticks(range(len(trace.source)), trace.source, rotation=90, **get_text_style(9))
        axes.set_yticks(range(len(trace.target)), [word.strip() for word in trace.target], **hindi_style)
        axes.set_title(title, **get_text_style(12))
    return figure
