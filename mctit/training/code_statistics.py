"""The statistics that are stored with a trained codebook: each code's tokens, its usage and its map coordinates."""

import random
from collections.abc import Sequence

import torch

from mctit.explain.atlas_builder import count_codes, project_codes
from mctit.model.codebook import TOP_TOKEN_COUNT
from mctit.model.translation_models import CodebookModel
from mctit.text.tokenizer import Tokenizer


def compute_code_statistics(
    model: CodebookModel, tokenizer: Tokenizer, lines: Sequence[str], max_line_count: int
) -> None:
    """Fill `model.statistics` from a seeded sample of at most `max_line_count` of `lines`."""
    sample = random.Random(0).sample(lines, min(len(lines), max_line_count))
    counters, statistics = count_codes(model, tokenizer, sample).tokens, model.statistics
    padding = [(0, 0)] * TOP_TOKEN_COUNT
    top = torch.tensor([(counter.most_common(TOP_TOKEN_COUNT) + padding)[:TOP_TOKEN_COUNT] for counter in counters])
    statistics.top_token_ids[:] = top[..., 0]
    statistics.top_token_counts[:] = top[..., 1]
    statistics.usage_counts[:] = torch.tensor([counter.total() for counter in counters])
    statistics.umap_coordinates[:] = torch.from_numpy(project_codes(model))
