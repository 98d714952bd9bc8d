"""The data that static/map.js draws: a point for each code, and its color."""

from bisect import bisect_right
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from mctit.explain.atlas import Atlas
from mctit.explain.glosses import GENERAL_TOPIC, annotate_token

TOPIC_COLOR_COUNT = 11  # the variables --topic-N of codes.css
SCALE_COLOR_COUNT = 5  # likewise --scale-N


class Scale(NamedTuple):
    """`bins` maps each bin's lowest value to its label. A value that is None or below them all has `empty_label`."""

    title: str
    empty_label: str
    bins: dict[float, str]


class Coloring(NamedTuple):
    legend: list[tuple[str, str]]  # a label and the name of its CSS variable
    legend_indices: list[int]  # by code


# By the column of the codes' rows.
SCALES = {
    "uses": Scale("Usage", "unused", {1: "1+ uses", 30: "30+", 100: "100+", 300: "300+", 1000: "1,000+"}),
    "error_rate": Scale(
        "Error rate", "on no line", {0: "under 20%", 0.2: "20%+", 0.4: "40%+", 0.6: "60%+", 0.8: "80%+ errors"}
    ),
    "photos": Scale("Your photos", "in none", {1: "1 crop", 2: "2+", 5: "5+", 20: "20+", 100: "100+"}),
}


def list_points(atlas: Atlas) -> list[tuple[float, float, str, str, str]]:
    """Return for each code its x, y and title, and its most frequent character with that character's gloss."""
    points = []
    for entry in atlas.entries:
        character = entry.tokens[0][0] if entry.tokens and len(entry.tokens[0][0]) == 1 else ""
        points.append((entry.x, entry.y, entry.title, character, annotate_token(character).first_sense))
    return points


def compute_coloring(rows: Sequence[Mapping[str, Any]], column: str) -> Coloring:
    """Color the codes by `column` of their `rows`: "topic" or one of SCALES."""
    if column == "topic":
        topics = [GENERAL_TOPIC, *sorted({row["topic"] for row in rows} - {GENERAL_TOPIC}, key=str.casefold)]
        colors = [f"topic-{index % TOPIC_COLOR_COUNT}" for index in range(len(topics) - 1)]
        legend = list(zip(topics, ["empty", *colors], strict=True))
        return Coloring(legend, [topics.index(row["topic"]) for row in rows])
    scale = SCALES[column]
    colors, bounds = [f"scale-{index}" for index in range(SCALE_COLOR_COUNT)], list(scale.bins)
    legend = [(scale.empty_label, "empty"), *zip(scale.bins.values(), colors, strict=True)]
    return Coloring(legend, [0 if row.get(column) is None else bisect_right(bounds, row[column]) for row in rows])
