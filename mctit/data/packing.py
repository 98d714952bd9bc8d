"""Grouping examples into batches: by length for padding, or into rows of fixed length for packing."""

import random
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import batched

from mctit.data.batches import CollatedBatch, Example, Step, collate_padded, collate_rows
from mctit.data.settings import SamplingSettings
from mctit.model.padding import batch_by_length
from mctit.model.sequences import MAX_SEGMENTS

ROW_LENGTHS = {
    "source": 128,
    "target": 112,
    "corrected": 128,
    "clean_source": 128,
    "teacher_source": 128,
    "features": 192,
}
OPEN_ROW_COUNT = 12


@dataclass
class _OpenRow:
    free_lengths: list[int]  # in the order of ROW_LENGTHS
    examples: list[Example]


def pack_examples(examples: Iterable[Example], is_multimodal: bool) -> list[list[Example]]:
    """Assign `examples` to rows by first fit over a few open rows. An example longer than a row is left out."""
    capacities = list(ROW_LENGTHS.values())
    open_rows: list[_OpenRow] = []
    rows = []
    for example in examples:
        streams = example.get_streams(is_multimodal) | {
            "features": example.features.vectors if example.features else ()
        }
        lengths = [len(streams.get(name, ())) for name in ROW_LENGTHS]
        if not _fits(lengths, capacities):
            continue
        row = next((row for row in open_rows if _fits(lengths, row.free_lengths)), None)
        if row is None:
            if len(open_rows) == OPEN_ROW_COUNT:
                open_rows.remove(min(open_rows, key=lambda row: min(row.free_lengths)))
            row = _OpenRow(capacities, [])
            open_rows.append(row)
            rows.append(row.examples)
        row.examples.append(example)
        row.free_lengths = [free - length for free, length in zip(row.free_lengths, lengths, strict=True)]
        if len(row.examples) == MAX_SEGMENTS:
            row.free_lengths = [0] * len(capacities)
    return rows


def build_steps(
    groups: Sequence[Sequence[Example]], settings: SamplingSettings, is_multimodal: bool, rng: random.Random
) -> list[Step]:
    """Return the shuffled steps of one epoch. No padded batch and no packed row mixes two of `groups`."""
    max_tokens = settings.batch_tokens // settings.gradient_accumulation_steps
    batches: list[CollatedBatch] = []
    if settings.packed:
        rows = [row for examples in groups for row in pack_examples(examples, is_multimodal)]
        rng.shuffle(rows)
        row_count = max(max_tokens // (ROW_LENGTHS["source"] + ROW_LENGTHS["target"]), 1)
        for batch_rows in batched(rows, row_count, strict=False):
            if len(batch_rows) == row_count or not batches:  # a remainder would have another shape
                batches.append(collate_rows(batch_rows, is_multimodal, ROW_LENGTHS))
    else:
        for examples in groups:
            lengths = [(len(example.source), len(example.target.tokens) + 1) for example in examples]
            for indices in batch_by_length(lengths, max_tokens):
                batches.append(collate_padded([examples[index] for index in indices], is_multimodal))
    return shuffle_into_steps(batches, settings, rng)


def shuffle_into_steps(batches: list[CollatedBatch], settings: SamplingSettings, rng: random.Random) -> list[Step]:
    rng.shuffle(batches)
    return [list(step) for step in batched(batches, settings.gradient_accumulation_steps, strict=False)]


def _fits(lengths: list[int], free_lengths: list[int]) -> bool:
    return all(map(int.__le__, lengths, free_lengths, strict=True))
