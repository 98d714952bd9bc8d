"""Matching labels, which have no boxes, to the lines that the OCR found."""

import heapq
from collections.abc import Collection, Sequence
from typing import NamedTuple

from rapidfuzz import fuzz, process

from mctit.text.normalization import normalize_source

MIN_SIMILARITY = 30  # of 100; a label that shares less with every line counts as missed
MIN_JOINED_SIMILARITY = 60  # of 100: between a joined line and its labels, and between each label and its span


class LabelMatch(NamedTuple):
    label_indices: tuple[int, ...]  # several, in the line's order, if the OCR joined them
    line_index: int | None  # None if the OCR missed the label


def normalize_for_matching(text: str) -> str:
    """Remove what does not count as an OCR error: spaces, punctuation, case, width and script variants."""
    return "".join(filter(str.isalnum, normalize_source(text).lower()))


def find_most_similar(label: str, texts: Sequence[str], min_similarity: float = MIN_SIMILARITY) -> int | None:
    """Return the index of the first of `texts` that is most similar to `label`, or None if none is similar enough."""
    match = process.extractOne(label, texts, scorer=fuzz.ratio, processor=normalize_source, score_cutoff=min_similarity)
    return None if match is None else match[2]


def match_labels(
    labels: Sequence[str], lines: Sequence[str], min_similarity: float = MIN_SIMILARITY
) -> list[LabelMatch]:
    """Assign each of one image's `labels` to at most one of its `lines`, most similar pair first.

    Labels share a line only if their concatenation is more similar to it than any one of them is.
    Every label is in exactly one match, and the matches are in the order of their labels.
    """
    labels, lines = list(map(normalize_for_matching, labels)), list(map(normalize_for_matching, lines))
    unmatched = set(range(len(labels)))

    def propose_match(line_index: int) -> tuple[float, int, int, tuple[int, ...]]:
        similarity, label_indices = _find_best_labels(lines[line_index], labels, unmatched)
        return -similarity, len(label_indices), line_index, label_indices

    queue = sorted(propose_match(index) for index, line in enumerate(lines) if line)
    matches = []
    while queue and unmatched and -queue[0][0] >= min_similarity:
        *_, line_index, label_indices = heapq.heappop(queue)
        if unmatched.issuperset(label_indices):
            unmatched.difference_update(label_indices)
            matches.append(LabelMatch(label_indices, line_index))
        else:
            heapq.heappush(queue, propose_match(line_index))
    matches += [LabelMatch((index,), None) for index in unmatched]
    return sorted(matches, key=lambda match: min(match.label_indices))


def _find_best_labels(line: str, labels: Sequence[str], indices: Collection[int]) -> tuple[float, tuple[int, ...]]:
    """Return the highest similarity to `line` of one of the labels `indices`, or of several joined, and those."""
    if not indices:
        return 0, ()
    best_index = max(sorted(indices), key=lambda index: fuzz.ratio(labels[index], line))
    best_similarity = fuzz.ratio(labels[best_index], line)
    offsets = {}
    for index in sorted(indices, key=lambda index: (-len(labels[index]), index)):
        if 0 < len(labels[index]) < len(line):
            alignment = fuzz.partial_ratio_alignment(labels[index], line, score_cutoff=MIN_JOINED_SIMILARITY)
            if alignment is not None:
                offsets[index] = alignment.dest_start
    group: list[int] = []
    group_similarity = 0.0
    for index in offsets:
        extended_group = sorted([*group, index], key=offsets.__getitem__)
        similarity = fuzz.ratio("".join(labels[member] for member in extended_group), line)
        if similarity > group_similarity:
            group, group_similarity = extended_group, similarity
    if group_similarity > best_similarity and group_similarity >= MIN_JOINED_SIMILARITY:
        return group_similarity, tuple(group)
    return best_similarity, (best_index,)
