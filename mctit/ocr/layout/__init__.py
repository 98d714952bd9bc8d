"""Layout analysis: boxes → rows → blocks → lines, in reading order. `LayoutConfig` has the parameters."""

from collections.abc import Sequence

import numpy as np

from mctit.ocr.layout.blocks import PageStructure, Stack, find_blocks
from mctit.ocr.layout.context import LayoutContext
from mctit.ocr.layout.ordering import order_blocks, order_cells
from mctit.ocr.layout.paragraphs import join_paragraphs
from mctit.ocr.layout.rows import join_rows
from mctit.ocr.phrase import Phrase


def analyze_layout(boxes: Sequence[Phrase], context: LayoutContext) -> list[list[Phrase]]:
    """Return the blocks that `boxes` form, each as a list of lines. Both are in reading order."""
    if not boxes:
        return []
    page = find_blocks(join_rows(boxes, context), context.config)
    groups = [[row for stack in block for row in stack] for block in page.blocks]
    has_several_rows = np.array([max(map(len, block)) > 1 for block in page.blocks])
    order = order_blocks(*_merge_boxes(page, groups), has_several_rows)
    return [_read_block(page.blocks[index], page, context) for index in order]


def _read_block(stacks: list[Stack], page: PageStructure, context: LayoutContext) -> list[Phrase]:
    lines = [line for stack in stacks for line in join_paragraphs(stack, page, context)]
    if len(stacks) > 1:
        lines = [lines[index] for index in order_cells(*_merge_boxes(page, [rows for _, rows in lines]))]
    return [phrase for phrase, _ in lines]


def _merge_boxes(page: PageStructure, groups: list[list[int]]) -> tuple[np.ndarray, np.ndarray]:
    """Return the bounding box [n, 4] of each group of rows, and the thickness [n] of its thinnest row."""
    members = [page.boxes[group] for group in groups]
    boxes = np.array([[*rows[:, :2].min(0), *rows[:, 2:].max(0)] for rows in members])
    return boxes, np.array([(rows[:, 2:] - rows[:, :2]).min() for rows in members])
