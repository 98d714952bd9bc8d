"""Joining the boxes of one row: letter-spaced characters, a phrase cut in two, a mark and its text."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

import numpy as np
import regex

from mctit.ocr.ctc import RecognitionResult
from mctit.ocr.geometry import get_enclosing_quad, get_quad_axes, get_quad_size, pad_quad, stack_quads
from mctit.ocr.layout import patterns
from mctit.ocr.layout.cells import HeaderIndex
from mctit.ocr.layout.context import LayoutContext, Pairs, find_pairs
from mctit.ocr.phrase import Phrase
from mctit.text.normalization import HAN, has_chinese

_REVERSIBLE = regex.compile(r"\p{Han}{3,}")
_WHOLE_PRICE = regex.compile(r"[¥￥$]? ?\d+\.?")
_CENTS = regex.compile(r"\.?\d\d?( ?[元/].{0,3})?")


class Link(NamedTuple):
    score: float
    first: int
    second: int
    turns: int  # 1 if single characters follow each other downward


def join_rows(phrases: Sequence[Phrase], context: LayoutContext) -> list[Phrase]:
    """Return the rows that the boxes `phrases` form."""
    headers = HeaderIndex(phrases, context)
    links = [link for turns in (0, 1) for link in _find_links(phrases, turns, headers, context)]
    rows = [_join_chain([phrases[index] for index in chain]) for chain in _build_chains(len(phrases), links)]
    return [_correct_direction(row, context) for row in rows]


def _find_links(phrases: Sequence[Phrase], turns: int, headers: HeaderIndex, context: LayoutContext) -> Iterator[Link]:
    """Link each box to the nearest one ahead of it, if they read as one phrase and are not cells of a table."""
    config = context.config
    quads = stack_quads([phrase.quad for phrase in phrases])
    origins = np.roll(quads, -turns, axis=1)
    is_single = np.array([len(phrase.text) == 1 for phrase in phrases])
    is_straight = np.array([len(phrase.rows) == 1 for phrase in phrases])
    pairs = find_pairs(origins, pad_quad(origins, after=config.max_letter_spacing), quads)
    pairs = pairs.select(
        (is_single[pairs.first] | (turns == 0))
        & (is_straight[pairs.first] & is_straight[pairs.second])
        & (is_single[pairs.second] | (pairs.cosine > config.min_parallel_cosine))
        & (pairs.gap_ahead > -config.max_overlap_in_row)
        & (pairs.end > 0)
        & (abs(pairs.offset) < np.maximum(0.5 * abs(np.expm1(pairs.size_difference)), 0) + config.max_baseline_offset)
    )
    pairs = pairs.select_nearest(pairs.first, pairs.gap_ahead)
    for pair in map(Pairs._make, zip(*pairs, strict=True)):
        first, second = phrases[int(pair.first)], phrases[int(pair.second)]
        score = _score_link(first.text, second.text, pair, turns, context)
        if score is None:
            continue
        left = origins[pair.first]
        right = get_enclosing_quad([second.quad], left[1] - left[0])
        is_spaced = is_single[pair.first] and is_single[pair.second]
        if is_spaced or pair.gap_ahead > 0.1:
            inset = -0.15  # the boxes of adjacent cells can overlap
            cores = pad_quad(left, inset, inset), pad_quad(right, inset, inset)
            if headers.count_aligned_pairs(*cores) >= (1 if is_spaced or pair.gap_ahead > config.min_gutter else 2):
                continue
            if context.has_rule_between(np.roll(left, 1, axis=0), np.roll(right, 1, axis=0)):
                continue
        is_doubtful = not is_spaced and config.min_word_gain < score < config.color_penalty
        if not is_doubtful or context.compute_color_distance(first.quad, second.quad) < config.max_color_distance:
            yield Link(score - float(pair.gap_ahead), int(pair.first), int(pair.second), turns)


def _score_link(first: str, second: str, pair: Pairs, turns: int, context: LayoutContext) -> float | None:
    """Return how strongly the text `second` continues `first`, or None if it does not. `pair` holds scalars."""
    config, gap = context.config, pair.gap_ahead
    if HAN.match(first[-1]) and HAN.match(second):
        if abs(pair.size_difference) > config.max_size_difference_in_row:
            return None
        gain = context.compute_gain(first, second)
        if len(first) == len(second) == 1:
            return gain if gain > config.min_letter_spacing_gain else None
        if patterns.OPEN_ENDING.search(first) and not patterns.NEW_STATEMENT.match(second):
            gain += config.open_ending_bonus
        return gain if gap < config.max_word_gap and gain > config.min_word_gain else None
    if turns:
        return None
    is_marker = patterns.LIST_MARKER.fullmatch(first) and has_chinese(second) and len(second) > 1
    is_clause = (
        first[-1] in "，、" and HAN.match(second) and abs(pair.size_difference) < config.max_size_difference_in_row
    )
    is_affix = (
        (first[-1].isdigit() and patterns.UNIT.match(second) and len(second) <= 3)
        or (patterns.CURRENCY_SIGN.fullmatch(first) and second[0].isdigit())
        or (
            _WHOLE_PRICE.fullmatch(first)
            and _CENTS.fullmatch(second)
            and pair.size_difference < -config.min_cents_size_difference
        )
    )
    if (is_marker and gap < config.max_mark_gap) or ((is_affix or is_clause) and gap < config.max_affix_gap):
        return config.min_word_gain
    return None


def _build_chains(count: int, links: list[Link]) -> list[list[int]]:
    """Accept the best links first. A box gets one successor and one predecessor, and a chain one direction."""
    successors: dict[int, int] = {}
    predecessors: dict[int, int] = {}
    turns_by_box: dict[int, int] = {}
    for _, first, second, turns in sorted(links, reverse=True):
        is_straight = turns_by_box.get(first, turns) == turns == turns_by_box.get(second, turns)
        if is_straight and first not in successors and second not in predecessors:
            successors[first], predecessors[second] = second, first
            turns_by_box[first] = turns_by_box[second] = turns
    return follow_chains(count, successors)


def follow_chains(count: int, successors: dict[int, int]) -> list[list[int]]:
    """Partition the indices below `count` into the chains that `successors` links. A cycle is cut open."""
    chains, visited = [], set[int]()
    for start in (*sorted(set(range(count)) - set(successors.values())), *range(count)):
        chain: list[int] = []
        index: int | None = start
        while index is not None and index not in visited:
            chain.append(index)
            visited.add(index)
            index = successors.get(index)
        if chain:
            chains.append(chain)
    return chains


def _join_chain(chain: list[Phrase]) -> Phrase:
    if len(chain) == 1:
        return chain[0]
    longest = max(chain, key=lambda phrase: len(phrase.text)).quad
    is_letter_spaced = all(len(phrase.text) == 1 and HAN.match(phrase.text) for phrase in chain)
    direction = chain[-1].quad.mean(0) - chain[0].quad.mean(0) if is_letter_spaced else longest[1] - longest[0]
    quad = get_enclosing_quad([phrase.quad for phrase in chain], direction)
    results = [phrase.recognition for phrase in chain]
    for index, (first, second) in enumerate(pairwise(chain), 1):
        if first.text[-1].isdigit() and second.text[0].isdigit():  # a price and its cents
            results[index] = results[index].substitute(0, 0, ".")
    positions = [(phrase.quad - quad[0]) @ get_quad_axes(quad)[0] / get_quad_size(quad)[0] for phrase in chain]
    spans = [(float(position.min()), float(position.max())) for position in positions]
    return Phrase.from_quad(quad, RecognitionResult.concatenate(results, spans))


def _correct_direction(row: Phrase, context: LayoutContext) -> Phrase:
    """Reverse a row that is far more probable from right to left, as on a traditional name board."""
    if _REVERSIBLE.fullmatch(row.text):
        gain = context.score_text(row.text[::-1]) - context.score_text(row.text)
        if gain > context.config.min_reversal_gain * len(row.text):
            return Phrase(row.quad, row.recognition.reversed(), row.rows)
    return row
