"""Finding blocks. Aligned rows under each other form a *stack*; stacks whose rows pair up form a table."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from statistics import fmean

import numpy as np
import regex

from mctit.ocr.geometry import get_quad_size, get_quarter_turns, pad_quad, stack_quads
from mctit.ocr.layout import patterns
from mctit.ocr.layout.config import LayoutConfig
from mctit.ocr.layout.context import Pairs, find_pairs
from mctit.ocr.layout.rows import follow_chains
from mctit.ocr.layout.skew import compute_page_boxes
from mctit.ocr.phrase import Phrase
from mctit.text.normalization import has_chinese

type Stack = list[int]  # indices of rows, from the top


@dataclass(frozen=True)
class PageStructure:
    rows: Sequence[Phrase]
    boxes: np.ndarray  # [row, 4]: left, top, right and bottom in page coordinates
    blocks: list[list[Stack]]  # a table has one stack per column, or more; any other block has one
    left_cells: dict[int, int]  # for a row of a table: the row that is its left neighbor
    right_cells: dict[int, int]
    ruby_heights: np.ndarray  # [row]: how far its pinyin annotation reaches above it, in pixels


def find_blocks(rows: Sequence[Phrase], config: LayoutConfig) -> PageStructure:
    quads = stack_quads([row.quad for row in rows])
    boxes = compute_page_boxes(quads)
    below = find_pairs(quads, pad_quad(quads, above=-0.5, below=2 * config.max_stack_gap), quads)
    below = below.select(
        (below.offset > 0.4) & (below.gap_ahead < -0.3) & (below.end > 0.3 - _get_aspects(quads, below))
    )
    is_ruby, ruby_heights = _find_ruby(rows, quads, below, config)
    is_stackable = ~is_ruby & np.array([len(row.rows) == 1 for row in rows])
    below = below.select(is_stackable[below.first] & is_stackable[below.second])
    stacks = follow_chains(len(rows), _link_stacked_rows(rows, below, config))
    neighbors = _find_right_neighbors(quads, boxes, is_stackable, config)
    columns = _Columns(rows, stacks, neighbors, config)
    right_cells = {left: right for left, right in neighbors.items() if columns.are_paired(left, right)}
    left_cells = {right: left for left, right in right_cells.items()}
    return PageStructure(rows, boxes, columns.group_into_blocks(), left_cells, right_cells, ruby_heights)


def _get_aspects(quads: np.ndarray, pairs: Pairs) -> np.ndarray:
    return np.asarray(np.divide(*get_quad_size(quads))[pairs.first])


def _find_ruby(
    rows: Sequence[Phrase], quads: np.ndarray, below: Pairs, config: LayoutConfig
) -> tuple[np.ndarray, np.ndarray]:
    """Return which rows are small pinyin directly above Chinese, and how far such pinyin reaches above each row."""
    is_pinyin = np.array([not has_chinese(row.text) and patterns.is_pinyin(row.text) for row in rows])
    is_chinese = np.array([has_chinese(row.text) for row in rows])
    is_small = -below.size_difference < np.log(config.max_ruby_size)
    ruby = below.select(is_pinyin[below.first] & is_chinese[below.second] & is_small & (below.gap_below < 0.8))
    heights = np.zeros(len(rows))
    np.maximum.at(heights, ruby.second, (1 + ruby.gap_below) * get_quad_size(quads)[1][ruby.first])
    return np.isin(np.arange(len(rows)), ruby.first), heights


def _link_stacked_rows(rows: Sequence[Phrase], below: Pairs, config: LayoutConfig) -> dict[int, int]:
    """Link a row to the aligned row directly under it. A row over or under several columns is linked to none."""
    gaps = below.gap_below
    is_nearest = np.ones(len(gaps), bool)
    is_unique = np.ones(len(gaps), bool)
    for key in (below.first, below.second):
        min_gaps = np.full(len(rows), np.inf)
        np.minimum.at(min_gaps, key, gaps)
        is_near = gaps < min_gaps[key] + 0.5
        is_nearest &= is_near
        is_unique &= np.bincount(key[is_near], minlength=len(rows))[key] == 1
    is_short = np.array([len(row.text) <= 2 for row in rows])  # its box has no reliable direction
    min_cosine = np.where(is_short[below.first] | is_short[below.second], 0.9, config.min_parallel_cosine)
    is_single = np.array([len(row.text) == 1 for row in rows])
    error = config.max_alignment_error
    is_aligned = (abs(below.start) < config.max_indent) | (abs(below.end) < error)
    is_aligned |= abs(below.start + below.end) < 2 * error
    linked = below.select(
        is_nearest
        & is_unique
        & is_aligned
        & (is_single[below.second] | (below.cosine > min_cosine))
        & (gaps < config.max_stack_gap)
        & (abs(below.size_difference) < config.max_size_difference_in_stack)
    )
    return dict(zip(linked.first.tolist(), linked.second.tolist(), strict=True))


def _find_right_neighbors(
    quads: np.ndarray, boxes: np.ndarray, is_eligible: np.ndarray, config: LayoutConfig
) -> dict[int, int]:
    """Pair the rows that are each other's nearest neighbor on one baseline of the page."""
    rectangles = boxes[:, [0, 1, 2, 1, 2, 3, 0, 3]].reshape(-1, 4, 2)
    pairs = find_pairs(rectangles, pad_quad(rectangles, 0, config.max_cell_distance, 0.3, 0.3), rectangles)
    tolerance = config.max_cell_offset + config.cell_offset_per_distance * pairs.gap_ahead
    turns = get_quarter_turns(quads)
    is_square = np.divide(*get_quad_size(quads)) < 1.5
    pairs = pairs.select(
        (is_eligible[pairs.first] & is_eligible[pairs.second])
        & ((turns[pairs.first] == turns[pairs.second]) | is_square[pairs.first] | is_square[pairs.second])
        & (pairs.gap_ahead > -config.max_overlap_in_row)
        & (pairs.end > 0)
        & (abs(pairs.offset) < tolerance)
        & (abs(pairs.size_difference) < config.max_size_difference_in_stack)
    )
    pairs = pairs.select_nearest(pairs.first, pairs.gap_ahead + 3 * abs(pairs.offset))
    pairs = pairs.select_nearest(pairs.second, pairs.gap_ahead + 3 * abs(pairs.offset))
    return dict(zip(pairs.first.tolist(), pairs.second.tolist(), strict=True))


class _Columns:
    """Decides which adjacent stacks are columns of one table, and which are separate columns of the page."""

    def __init__(
        self, rows: Sequence[Phrase], stacks: list[Stack], neighbors: dict[int, int], config: LayoutConfig
    ) -> None:
        self._stacks, self._config = stacks, config
        self._texts = [[rows[index].text for index in stack] for stack in stacks]
        self._stack_by_row = {row: index for index, stack in enumerate(stacks) for row in stack}
        counts = Counter((self._stack_by_row[left], self._stack_by_row[right]) for left, right in neighbors.items())
        adjacent = [
            (left, right)
            for (left, right), count in counts.most_common()
            if count >= config.min_paired_fraction * min(len(stacks[left]), len(stacks[right]))
        ]
        self._left_stacks = {right: left for left, right in reversed(adjacent)}
        self._right_stacks = dict(reversed(adjacent))
        self._is_prose = [is_prose(texts, config) for texts in self._texts]
        self._has_values = [_is_majority(texts, patterns.VALUE.fullmatch) for texts in self._texts]
        self._is_list = [
            _is_majority(texts, patterns.LIST_MARKER.match) or _is_majority(texts, _has_name_and_price)
            for texts in self._texts
        ]
        self._links = {(left, right) for left, right in adjacent if self._are_one_table(left, right)}

    def are_paired(self, left_row: int, right_row: int) -> bool:
        return (self._stack_by_row[left_row], self._stack_by_row[right_row]) in self._links

    def group_into_blocks(self) -> list[list[Stack]]:
        """Return the connected components of the linked stacks."""
        groups = [[index] for index in range(len(self._stacks))]
        for left, right in sorted(self._links):
            smaller, larger = sorted((groups[left], groups[right]), key=len)
            if smaller is not larger:
                larger += smaller
                for index in smaller:
                    groups[index] = larger
        return [[self._stacks[member] for member in group] for index, group in enumerate(groups) if group[0] == index]

    def _are_one_table(self, left: int, right: int) -> bool:
        if self._has_values[right]:
            return True
        if self._has_values[left]:
            return not self._starts_price_list(right, left)
        return not (self._is_prose[left] or self._is_list[left])

    def _starts_price_list(self, names: int, previous_prices: int) -> bool:
        """Recognize the second half of a menu: names, prices, names, and prices of the same format again."""
        prices = self._right_stacks.get(names)
        if prices is None or previous_prices not in self._left_stacks or not self._has_values[prices]:
            return False
        formats = [
            Counter(regex.sub(r"[\d.]+|/.*| ", "", text) for text in self._texts[stack]).most_common(1)[0][0]
            for stack in (previous_prices, prices)
        ]
        return formats[0] == formats[1] and fmean(map(len, self._texts[names])) >= 2


def is_prose(texts: Sequence[str], config: LayoutConfig) -> bool:
    """Return whether the rows `texts` are running text: long, or punctuated like sentences."""
    longest = max(map(len, texts))
    punctuated = fmean(patterns.CLAUSE_PUNCTUATION.search(text) is not None for text in texts)
    is_long = fmean(map(len, texts)) >= config.long_row_characters
    return is_long or (longest >= config.min_prose_row_characters and punctuated >= 0.25)


def _has_name_and_price(text: str) -> bool:
    return patterns.PRICE_AT_END.search(text) is not None and patterns.VALUE.fullmatch(text) is None


def _is_majority(texts: Sequence[str], predicate: Callable[[str], object]) -> bool:
    return fmean(bool(predicate(text)) for text in texts) >= 0.5
