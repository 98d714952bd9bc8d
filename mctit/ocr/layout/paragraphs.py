"""Joining the rows of a stack into the sentences and phrases that are wrapped over them."""

from collections.abc import Sequence
from itertools import accumulate, pairwise

import numpy as np

from mctit.ocr.ctc import RecognitionResult
from mctit.ocr.geometry import get_enclosing_quad, get_quad_axes, get_quad_size
from mctit.ocr.layout import patterns
from mctit.ocr.layout.blocks import PageStructure, Stack
from mctit.ocr.layout.context import LayoutContext
from mctit.ocr.phrase import Phrase
from mctit.text.normalization import has_chinese

MARGIN_WINDOW = 2  # a stack's margin is that of the rows within this distance
MAX_SENTENCE_ROWS = 8
LATIN_CHARACTER_WIDTH = 0.4  # in thicknesses


def join_paragraphs(stack: Stack, page: PageStructure, context: LayoutContext) -> list[tuple[Phrase, list[int]]]:
    """Return the lines of `stack`, each with the indices of its rows."""
    if len(stack) == 1:
        return [(page.rows[stack[0]], stack)]
    analysis = _StackAnalysis(stack, page, context)
    groups, separators = [[0]], [[""]]
    is_in_list = False
    for index in range(len(stack) - 1):
        is_wrapped = analysis.is_wrapped(index)
        if is_in_list and analysis.is_list_item(index + 1):
            separator = "" if analysis.get_shortfall(index) < 0.5 and is_wrapped else "、"
        elif is_wrapped:
            separator = _get_separator(analysis.texts[index], analysis.texts[index + 1], analysis.is_sentence(index))
            is_in_list = patterns.PROHIBITION_AT_END.search(analysis.texts[index]) is not None
            is_in_list = is_in_list and analysis.is_list_item(index + 1)
        else:
            groups.append([])
            separators.append([])
            separator, is_in_list = "", False
        groups[-1].append(index + 1)
        separators[-1].append(separator)
    return [
        (_join_rows([analysis.rows[index] for index in group], prefixes), [stack[index] for index in group])
        for group, prefixes in zip(groups, separators, strict=True)
    ]


def _get_separator(first: str, second: str, is_sentence: bool) -> str:
    """Chinese wraps anywhere, even inside a number. Outside running text, two numbers must not merge."""
    boundary = first[-1] + second[0]
    return " " if boundary.isascii() and boundary.isalnum() and not (is_sentence and boundary.isdigit()) else ""


def _join_rows(rows: Sequence[Phrase], prefixes: Sequence[str]) -> Phrase:
    if len(rows) == 1:
        return rows[0]
    quads = tuple(row.quad for row in rows)
    lengths = get_quad_size(np.array(quads))[0]
    spans = list(pairwise(accumulate((lengths / lengths.sum()).tolist(), initial=0.0)))
    results = [row.recognition.substitute(0, 0, prefix) for row, prefix in zip(rows, prefixes, strict=True)]
    return Phrase(get_enclosing_quad(quads), RecognitionResult.concatenate(results, spans), quads)


class _StackAnalysis:
    """The evidence for and against a line wrap after each row of one stack. An `index` counts within the stack."""

    def __init__(self, stack: Stack, page: PageStructure, context: LayoutContext) -> None:
        self._stack, self._page, self._context, self._config = stack, page, context, context.config
        self._rules: dict[int, bool] = {}
        self.rows = [page.rows[index] for index in stack]
        self.texts = [row.text for row in self.rows]
        quads = np.array([row.quad for row in self.rows])
        lengths, self._thicknesses = get_quad_size(quads)
        points = quads @ get_quad_axes(quads[lengths.argmax()]).T
        self._starts, self._ends = points[..., 0].min(1), points[..., 0].max(1)
        self._size_differences = abs(np.diff(np.log(self._thicknesses)))
        # Each gap is measured in the axes of the longer of its two rows, since rows converge in perspective.
        longer = np.where((lengths[:-1] >= lengths[1:])[:, None, None], quads[:-1], quads[1:])
        steps = (np.diff(quads.mean(1), axis=0) * get_quad_axes(longer)[:, 1]).sum(1) - page.ruby_heights[stack[1:]]
        self._gaps = (steps - (self._thicknesses[:-1] + self._thicknesses[1:]) / 2) / self._thicknesses[:-1]

    def is_wrapped(self, index: int) -> bool:
        """Return whether row `index + 1` continues the text of row `index`."""
        config, (first, second) = self._config, self.texts[index : index + 2]
        is_sentence = self.is_sentence(index)
        is_open = patterns.OPEN_ENDING.search(first) is not None and not patterns.NEW_STATEMENT.match(second)
        if not self._may_continue(index, is_sentence) or not self._fits_paragraph(index, is_sentence, is_open):
            return False
        score = self._context.compute_gain(first, second) - config.min_wrap_gain
        if is_open:
            score += config.open_ending_bonus
        if is_sentence:
            score += config.sentence_bonus
        elif self.is_full(index) and len(first) >= config.long_row_characters:
            score += config.long_row_bonus
        if self._are_table_rows(index):
            if self.is_full(index) and self._is_ruled_cell(index):
                score += config.ruled_cell_bonus
            elif not is_sentence:
                score -= config.table_row_penalty
        elif self._stack[index] in self._page.left_cells and self.is_full(index) and self._is_ruled_cell(index):
            score += config.ruled_cell_bonus
        # The pixels are examined last, because few pairs of rows get this far.
        if score <= 0 or self._has_rule_under(index):
            return False
        quads = self.rows[index].quad, self.rows[index + 1].quad
        return score > config.color_penalty or self._context.compute_color_distance(*quads) < config.max_color_distance

    def get_shortfall(self, index: int) -> float:
        """Return the distance from the end of row `index` to the margin, in thicknesses."""
        window = slice(max(index - MARGIN_WINDOW, 0), index + MARGIN_WINDOW + 1)
        size_differences = abs(np.log(self._thicknesses[window] / self._thicknesses[index]))
        margin = self._ends[window][size_differences < self._config.max_size_difference_in_paragraph].max()
        return float((margin - self._ends[index]) / self._thicknesses[index])

    def is_full(self, index: int) -> bool:
        """Return whether the first character, number or Latin word of the next row would not have fitted on this."""
        word = patterns.LATIN_WORD.match(self.texts[index + 1])
        allowance = LATIN_CHARACTER_WIDTH * len(word[0]) if word else 0.0
        return self.get_shortfall(index) < self._config.max_margin_shortfall + allowance

    def is_sentence(self, index: int) -> bool:
        """Return whether row `index` is a full row of punctuated text."""
        if not self.is_full(index) or len(self.texts[index]) < self._config.min_prose_row_characters:
            return False
        # Rows that all end a sentence, or start an item, do not lend their punctuation to this one.
        start = index
        while start > max(index - MAX_SENTENCE_ROWS, 0) and self._is_open_and_full(start - 1):
            start -= 1
        end = index + 1
        while end < min(index + MAX_SENTENCE_ROWS, len(self.texts) - 1) and self._is_open_and_full(end):
            end += 1
        text = "".join(self.texts[start : end + 1])
        return patterns.CLAUSE_PUNCTUATION.search(text.rstrip("!！")) is not None

    def is_list_item(self, index: int) -> bool:
        """Return whether row `index` can be one of the bare items under a heading such as 园内禁止."""
        text = self.texts[index]
        return (
            len(text) <= self._config.max_list_item_characters
            and has_chinese(text)
            and text.isalnum()
            and not patterns.NEW_STATEMENT.search(text)
            and self._gaps[index - 1] < self._config.max_sentence_wrap_gap
            and not self._has_rule_under(index - 1)
        )

    def _is_open_and_full(self, index: int) -> bool:
        return (
            self.is_full(index)
            and self._gaps[index] < self._config.max_sentence_wrap_gap
            and self._size_differences[index] < self._config.max_size_difference_in_paragraph
            and not patterns.SENTENCE_END.search(self.texts[index])
            and not patterns.ITEM_START.match(self.texts[index + 1])
        )

    def _may_continue(self, index: int, is_sentence: bool) -> bool:
        """Apply the rules on the two texts, which no score overrides."""
        first, second = self.texts[index : index + 2]
        if patterns.SENTENCE_END.search(first) or patterns.HEADING_END.search(first):
            return False
        if patterns.ITEM_START.match(second) or not has_chinese(first):
            return False
        if not has_chinese(second) and not (is_sentence and patterns.CLAUSE_PUNCTUATION.search(second)):
            return False
        if patterns.PRICE_AT_END.search(first) and (not is_sentence or patterns.PRICE_AT_END.search(second)):
            return False
        # Rows that each have a value beside them, such as dishes with prices, are separate entries.
        for cells in (self._page.left_cells, self._page.right_cells):
            neighbors = [cells.get(row) for row in self._stack[index : index + 2]]
            if all(row is not None and patterns.VALUE.fullmatch(self._page.rows[row].text) for row in neighbors):
                return False
        return True

    def _fits_paragraph(self, index: int, is_sentence: bool, is_open: bool) -> bool:
        """Apply the limits on spacing and size. A row that cannot end a phrase may head rows of another size."""
        config = self._config
        max_gap = config.max_sentence_wrap_gap if is_sentence or is_open else config.max_wrap_gap
        if self._gaps[index] > max_gap:
            return False
        overhang = (self._ends[index + 1] - self._ends[index]) / self._thicknesses[index]
        # The detector's margin grows with the length of a box, so a short last row is thinner.
        tolerance = 0.15 if is_sentence else 0.0
        is_same_size = self._size_differences[index] < config.max_size_difference_in_paragraph + tolerance
        return is_open or (is_same_size and overhang < config.max_margin_shortfall and len(self.texts[index]) > 1)

    def _are_table_rows(self, index: int) -> bool:
        return any(
            all(row in cells for row in self._stack[index : index + 2])
            for cells in (self._page.left_cells, self._page.right_cells)
        )

    def _is_ruled_cell(self, index: int) -> bool:
        """Return whether ruled lines separate nearby rows of the stack, so that their absence here is evidence."""
        nearby = range(max(index - MARGIN_WINDOW, 0), min(index + MARGIN_WINDOW + 1, len(self.rows) - 1))
        return any(self._has_rule_under(other) for other in nearby if other != index)

    def _has_rule_under(self, index: int) -> bool:
        if index not in self._rules:
            self._rules[index] = self._context.has_rule_between(self.rows[index].quad, self.rows[index + 1].quad)
        return self._rules[index]
