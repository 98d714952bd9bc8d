"""Computing the atlas of a model from lines of text, and finding the one that belongs to a checkpoint."""

import contextlib
import math
import warnings
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import platformdirs
import torch
from tqdm import tqdm

from mctit.data.corpus import read_generated_pairs
from mctit.decoding.forced import score_targets
from mctit.errors import MctitError
from mctit.explain.atlas import Atlas, CodeEntry
from mctit.explain.glosses import GENERAL_TOPIC, join_labels, load_dictionary
from mctit.explain.trace import compute_text_codes
from mctit.model.checkpoint import Checkpoint
from mctit.model.codebook import TOP_TOKEN_COUNT
from mctit.model.devices import get_worker_pool
from mctit.model.padding import batch_by_length
from mctit.model.sequences import MaskedSequence
from mctit.model.translation_models import CodebookModel
from mctit.text.normalization import HAN, has_chinese
from mctit.text.tokenizer import (
    FIRST_PLACEHOLDER_ID,
    PLACEHOLDER_LABEL,
    SPECIAL_TOKEN_COUNT,
    UNK_ID,
    Tokenizer,
    get_pinyin,
)

MAX_BATCH_TOKENS = 1500
CODE_BATCH_SIZE = 256
TOP_WORD_COUNT = 8
PROMOTED_COUNT = 5
MIN_PROMOTED_PROBABILITY = 0.02
MIN_NAME_PROBABILITY = 0.6
GRID_CELLS_PER_CODE = 2.5
CHINESE_NUMERALS = frozenset("〇零一二三四五六七八九十百千万两")


@dataclass(frozen=True)
class CodeCounts:
    """Each list is indexed by code."""

    tokens: list[Counter[int]]  # by token id; all placeholders count as the first, all pinyin fallbacks as UNK_ID
    words: list[Counter[str]]


def get_atlas_path(checkpoint: Checkpoint, system: str) -> Path:
    return checkpoint.directory / f"{system}.atlas.json"


def open_atlas(checkpoint: Checkpoint, system: str, model: CodebookModel, model_hash: str) -> Atlas:
    """Return the atlas beside the weights if it has their `model_hash`. Otherwise compute one, and cache it.

    The computed one has the statistics stored in `model`, and what they lack comes from the model-written pairs.
    """
    cache_path = platformdirs.user_cache_path("mctit") / f"{model_hash[:16]}.atlas.json"
    for path in (get_atlas_path(checkpoint, system), cache_path):
        with contextlib.suppress(MctitError):
            if (atlas := Atlas.load(path)).model_hash == model_hash:
                return atlas
    tokenizer = checkpoint.tokenizer
    lines = [chinese for chinese, _ in read_generated_pairs() if UNK_ID not in map(tokenizer.get_character_id, chinese)]
    atlas = build_atlas(model, tokenizer, model_hash, lines, use_statistics=bool(model.statistics.usage_counts.any()))
    with contextlib.suppress(OSError):  # a Space may have nowhere to write
        atlas.save(cache_path)
    return atlas


def build_atlas(
    model: CodebookModel, tokenizer: Tokenizer, model_hash: str, lines: Sequence[str], use_statistics: bool = False
) -> Atlas:
    """Count the codes of `lines`. With `use_statistics`, the tokens, uses and map are those of `model.statistics`."""
    counts, codes = count_codes(model, tokenizer, lines), range(model.config.codebook_size)
    words = [counter.most_common(TOP_WORD_COUNT) for counter in counts.words]
    if use_statistics:
        uses = model.statistics.usage_counts.tolist()
        tokens = [model.statistics.get_top_tokens(code, tokenizer) for code in codes]
        # The words were counted in other text, so their counts are scaled to `uses`.
        words = [
            [(word, max(count * uses[code] // counts.tokens[code].total(), 1)) for word, count in words[code]]
            if uses[code]
            else []
            for code in codes
        ]
    else:
        uses = [counter.total() for counter in counts.tokens]
        tokens = [
            [(tokenizer.get_source_labels([token])[0], count) for token, count in counter.most_common(TOP_TOKEN_COUNT)]
            for counter in counts.tokens
        ]
    promotes = find_promoted_english(model, tokenizer)
    topics = list(map(_choose_topic, tokens, words, promotes, strict=True))
    coordinates = model.statistics.umap_coordinates.cpu().numpy() if use_statistics else project_codes(model, topics)
    points = coordinates.astype(float).round(5).tolist()
    entries = [
        CodeEntry(code, uses[code], tokens[code], words[code], promotes[code], topics[code], *points[code])
        for code in codes
    ]
    return Atlas(model_hash, entries)


def assign_codes(model: CodebookModel, sources: Sequence[list[int]]) -> list[list[int]]:
    """Return the text codes of each of `sources`, computed in batches on all cores."""
    batches = list(batch_by_length([(len(source), 0) for source in sources], MAX_BATCH_TOKENS))
    outputs = get_worker_pool().map(lambda batch: compute_text_codes(model, [sources[i] for i in batch]), batches)
    codes: dict[int, list[int]] = {}
    for batch, rows in zip(batches, tqdm(outputs, "counting codes", len(batches), delay=2, leave=False), strict=True):
        codes.update(zip(batch, rows, strict=True))
    return [codes[index] for index in range(len(sources))]


def count_codes(model: CodebookModel, tokenizer: Tokenizer, lines: Sequence[str]) -> CodeCounts:
    """Count the tokens and the dictionary words of `lines` under each code."""
    sources = [tokenizer.encode_source(line).tokens[: model.config.max_positions] for line in lines]
    dictionary, vocabulary_size, size = load_dictionary(), len(tokenizer.source), model.config.codebook_size
    characters = join_labels(tokenizer.get_source_labels(list(range(vocabulary_size))))
    counts = CodeCounts([Counter() for _ in range(size)], [Counter() for _ in range(size)])
    for source, codes in zip(sources, assign_codes(model, sources), strict=True):
        tokens = [_merge_special_token(token, vocabulary_size) for token in source]
        for token, code in zip(tokens, codes, strict=True):
            counts.tokens[code][token] += 1
        start = 0
        for word in dictionary.split_words("".join(characters[token] for token in tokens)):
            if len(word) > 1 and HAN.match(word):
                for code in codes[start : start + len(word)]:
                    counts.words[code][word] += 1
            start += len(word)
    return counts


@torch.inference_mode()
def find_promoted_english(model: CodebookModel, tokenizer: Tokenizer) -> list[list[tuple[str, float]]]:
    """Return for each code the first subwords that the decoder writes when its memory is that code alone.

    A subword is left out unless the code makes it at least twice as probable as the average code does.
    """
    vectors = model.codebook.embeddings + model.code_position_embedding.weight[0]
    memories = (MaskedSequence.from_unpadded(batch[:, None]) for batch in vectors.split(CODE_BATCH_SIZE))
    probabilities = torch.cat(
        [score_targets(model.decoder, memory, [[]] * len(memory.mask))[0][:, 0].exp() for memory in memories]
    )
    probabilities[:, :SPECIAL_TOKEN_COUNT] = 0
    top = probabilities.where(probabilities > 2 * probabilities.mean(0), 0).topk(2 * PROMOTED_COUNT)
    promoted = []
    for tokens, values in zip(top.indices.tolist(), top.values.tolist(), strict=True):
        totals: defaultdict[str, float] = defaultdict(float)
        for subword, value in zip(tokenizer.target.id_to_piece(tokens), values, strict=True):
            totals[subword.lstrip("▁")] += value
        best = sorted(totals.items(), key=lambda item: -item[1])[:PROMOTED_COUNT]
        promoted.append([(text, round(value, 3)) for text, value in best if text and value >= MIN_PROMOTED_PROBABILITY])
    return promoted


def project_codes(model: CodebookModel, topics: Sequence[str] | None = None) -> np.ndarray:
    """Return a UMAP of the codebook, [codes, 2] from 0 to 1. With `topics`, it keeps the codes of a topic together."""
    with warnings.catch_warnings(action="ignore"):  # that a seed turns off its threads
        import umap

        labels = None if topics is None else np.unique(topics, return_inverse=True)[1]
        embeddings = model.codebook.embeddings.cpu().numpy()
        points = umap.UMAP(min_dist=0.9, random_state=0).fit_transform(embeddings, labels)
    return spread_on_grid(points)


def spread_on_grid(points: np.ndarray) -> np.ndarray:
    """Give each of `points` [n, 2] its own cell of a grid over the unit square, so that none hides another."""
    from scipy.optimize import linear_sum_assignment
    from scipy.spatial.distance import cdist

    # Outliers would leave most of the map empty, so each radius is first replaced by its rank, which fills a disk.
    points = points - np.median(points, axis=0)
    angles, ranks = np.arctan2(points[:, 1], points[:, 0]), np.hypot(*points.T).argsort().argsort()
    radii = np.sqrt((ranks + 1) / len(points)) / 2
    points = 0.5 + radii[:, None] * np.column_stack([np.cos(angles), np.sin(angles)])
    axis = np.linspace(0, 1, math.ceil(math.sqrt(GRID_CELLS_PER_CODE * len(points))))
    cells = np.dstack(np.meshgrid(axis, axis)).reshape(-1, 2)
    return np.asarray(cells[linear_sum_assignment(cdist(points, cells, "sqeuclidean"))[1]])


def _merge_special_token(token: int, vocabulary_size: int) -> int:
    if token >= vocabulary_size:
        return UNK_ID
    return FIRST_PLACEHOLDER_ID if FIRST_PLACEHOLDER_ID <= token < SPECIAL_TOKEN_COUNT else token


def _choose_topic(
    tokens: list[tuple[str, int]], words: list[tuple[str, int]], promotes: list[tuple[str, float]]
) -> str:
    """Vote among the dictionary's topics. A code that is mostly translated as its pinyin is part of a name."""
    votes: Counter[str] = Counter()
    for text, count in tokens + words:
        votes[_get_topic(text)] += count * min(len(text), 2) if has_chinese(text) else count  # words are more specific
    if not votes:
        return GENERAL_TOPIC
    [(topic, _)] = votes.most_common(1)
    is_name = dict(promotes).get(get_pinyin(tokens[0][0]), 0) >= MIN_NAME_PROBABILITY
    return "names" if is_name and topic not in ("places", "numbers") else topic


def _get_topic(text: str) -> str:
    if text.isdigit() or text in CHINESE_NUMERALS or text == PLACEHOLDER_LABEL:
        return "numbers"
    if has_chinese(text):
        entry = load_dictionary().entries.get(text)
        return GENERAL_TOPIC if entry is None else entry.topic
    return "Latin letters" if text.isalpha() else "punctuation"
