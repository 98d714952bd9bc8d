"""The heat map panel of Figure 5. Lengths are in points."""

import math
from collections.abc import Sequence

import matplotlib
import numpy as np
from PIL import Image

from mctit.explain.canvas import (
    LINE_SPACING,
    MARGIN,
    MARK_COLOR,
    NOTE_COLOR,
    SMALL_SIZE,
    TEXT_COLOR,
    Canvas,
    measure_text,
    truncate_text,
)
from mctit.explain.explanation import Contribution, Explanation

ROW_LABEL_WIDTH, CELL_HEIGHT, MIN_CELL_WIDTH, MAX_CELL_WIDTH = 116.0, 11.0, 10.0, 22.0
MAX_ROWS = 14
WORD_LABEL_ANGLE, MAX_WORD_LABEL_WIDTH = 50, 44.0


def draw_heat_map(canvas: Canvas, y: float, explanation: Explanation, column_count: int) -> float:
    """Draw a row per source token and code, and a column per word. A long sentence is cut to a window."""
    panel_width = (canvas.width - 2 * MARGIN) / column_count
    cells_width = panel_width - ROW_LABEL_WIDTH - MAX_WORD_LABEL_WIDTH / 2
    is_effect, matrix = explanation.rank_by == "effect", explanation.get_word_matrix(explanation.rank_by)
    selected = [index for index, word in enumerate(explanation.words) if word.word_index in explanation.word_indices]
    words = _select_window(len(matrix), selected[0] if selected else 0, int(cells_width // MIN_CELL_WIDTH))
    cell_width = min(cells_width / len(words), MAX_CELL_WIDTH)

    source_count, panels, is_cut = len(explanation.trace.source), [], len(words) < len(matrix)
    focus = (explanation.codes or explanation.source_tokens)[0].position
    for title, start, stop in (("Source tokens", 0, source_count), ("Latent codes", source_count, matrix.shape[1])):
        columns = [column for column in range(start, stop) if not explanation.columns[column].is_end]
        if columns:
            panels.append((title, [columns[i] for i in _select_window(len(columns), focus, MAX_ROWS)]))
            is_cut |= len(columns) > MAX_ROWS
    limit = max(float(np.abs(matrix[np.ix_(words, columns)]).max()) for _, columns in panels) or 1.0
    colormap = matplotlib.colormaps["RdBu_r" if is_effect else "Blues"]
    low = -limit if is_effect else 0.0

    labels = [truncate_text(explanation.words[word].text, SMALL_SIZE, MAX_WORD_LABEL_WIDTH) for word in words]
    label_height = max(measure_text(label, SMALL_SIZE) for label in labels) * math.sin(math.radians(WORD_LABEL_ANGLE))
    top = bottom = y + label_height + SMALL_SIZE
    for panel_index, (title, columns) in enumerate(panels):
        x = MARGIN + panel_index % column_count * panel_width
        cells_x = x + ROW_LABEL_WIDTH
        if panel_index < column_count:
            for index, (word, label) in enumerate(zip(words, labels, strict=True)):
                color = MARK_COLOR if word in selected else TEXT_COLOR
                label_x, options = cells_x + (index + 0.5) * cell_width, {"rotation_mode": "anchor"}
                canvas.draw_text(
                    label_x, top - SMALL_SIZE - 2, label, SMALL_SIZE, color, rotation=WORD_LABEL_ANGLE, **options
                )
        else:
            top = bottom + CELL_HEIGHT + 2
        canvas.draw_text(x, top - CELL_HEIGHT, title, SMALL_SIZE, NOTE_COLOR)
        for row, column in enumerate(columns):
            row_y, contribution = top + row * CELL_HEIGHT, explanation.columns[column]
            color = MARK_COLOR if contribution is explanation.top_code else TEXT_COLOR
            canvas.draw_text(x, row_y + 1, _label_row(contribution), SMALL_SIZE, color)
            for index, word in enumerate(words):
                fill = colormap((matrix[word, column] - low) / (limit - low))
                canvas.draw_rectangle(cells_x + index * cell_width, row_y, cell_width, CELL_HEIGHT, fill, "white")
        bottom = max(bottom, top + len(columns) * CELL_HEIGHT)

    caption = "Drop in log-probability when the row is removed, in nats" if is_effect else "Attention weight"
    y = _draw_color_bar(canvas, bottom + 5, colormap(np.linspace(0, 1, 128), bytes=True), low, limit)
    return canvas.draw_note(y, f"{caption}.{' Only part of the sentence is shown.' if is_cut else ''}")


def _select_window(length: int, center: int, size: int) -> Sequence[int]:
    start = max(min(center - size // 2, length - size), 0)
    return range(start, min(start + size, length))


def _label_row(contribution: Contribution) -> str:
    token = contribution.token
    gloss = f"({token.word.text} {token.word.first_sense})" if token.word else token.first_sense
    parts = ["" if contribution.code is None else f"{contribution.code}:", token.text, token.pinyin, gloss]
    return truncate_text(" ".join(filter(None, parts)), SMALL_SIZE, ROW_LABEL_WIDTH - 3)


def _draw_color_bar(canvas: Canvas, y: float, colors: np.ndarray, low: float, high: float) -> float:
    x, width, height = MARGIN + ROW_LABEL_WIDTH, 80, 5
    canvas.draw_image(x, y, Image.fromarray(colors[None, :, :3]), width, height)
    for fraction in (0, 0.5, 1):
        canvas.draw_text(
            x + fraction * width, y + height, f"{low + fraction * (high - low):.2g}", SMALL_SIZE, ha="center"
        )
    return y + height + LINE_SPACING * SMALL_SIZE
