"""Building the lexicon: how likely each English subword token is in a line that has a given Chinese word."""

from collections import Counter
from collections.abc import Sequence
from itertools import chain

import numpy as np
import torch
from scipy import sparse

from mctit.data.corpus import Corpus, ParallelExample
from mctit.data.settings import LexiconSettings
from mctit.errors import MctitError
from mctit.model.lexicon import MAX_SCORE, MAX_WORD_CHARACTERS, Lexicon, compute_word_key, compute_word_keys, find_keys
from mctit.text.normalization import HAN, normalize_source, normalize_text
from mctit.text.tokenizer import EOS_ID, SPECIAL_TOKEN_COUNT, Tokenizer

TOKENS_PER_WORD = 6
MIN_SCORE = 0.08
PRIOR_LINE_COUNT = 3  # the dictionaries together count as this many lines
MAX_LINE_CHARACTERS = 60  # a longer line says little about any one word
COMMON_TOKEN_FRACTION = 0.02  # a token that occurs in this fraction of all lines has its score halved


def build_lexicon(corpus: Corpus, tokenizer: Tokenizer, settings: LexiconSettings) -> Lexicon:
    """The dictionaries give the words and a prior, and co-occurrence in parallel lines shows the senses in use."""
    generated = corpus.generated if settings.generated_weight else []
    pairs = chain(corpus.train, *map(corpus.load_pairs, settings.corpora), generated)
    lines = list(dict.fromkeys((pair.zh, pair.en) for pair in pairs if len(pair.zh) <= MAX_LINE_CHARACTERS))
    dictionaries = [(corpus.load_pairs(filename), weight) for filename, weight in settings.dictionaries.items()]
    entries = _list_entries([*dictionaries, (generated, settings.generated_weight)], tokenizer)
    if not entries:
        raise MctitError(f"lexicon.dictionaries have no word of 2 to {MAX_WORD_CHARACTERS} characters")
    entry_keys, glosses, weights = zip(*entries, strict=True)
    keys, entry_words = np.unique(entry_keys, return_inverse=True)
    entry_weights = sparse.csr_array((weights, (entry_words, np.arange(len(entries)))), dtype=np.float32)
    prior = entry_weights @ _build_token_matrix(glosses, tokenizer) / entry_weights.sum(1)[:, None]

    words = _build_word_matrix([zh for zh, _ in lines], keys, tokenizer)
    tokens = _build_token_matrix([en for _, en in lines], tokenizer)
    cooccurrences, word_counts = words.T @ tokens, words.sum(0)
    # Leave one out, or a rare word's features would leak the very line that the model trains on.
    cooccurrences.data -= 1
    scores = (PRIOR_LINE_COUNT * prior + cooccurrences) / (PRIOR_LINE_COUNT + (word_counts - 1).clip(0))[:, None]
    scores = sparse.csr_array(scores / (1 + tokens.mean(0) / COMMON_TOKEN_FRACTION))
    is_supported = (word_counts > 0) | (entry_weights.sum(1) >= 1)
    return Lexicon(torch.from_numpy(keys[is_supported]), *_select_top_tokens(scores[is_supported]))


def _list_entries(
    dictionaries: list[tuple[list[ParallelExample], float]], tokenizer: Tokenizer
) -> list[tuple[int, str, float]]:
    """Return each sense's word key, gloss and weight. First senses weigh most, and long descriptions little."""
    entries = []
    for pairs, dictionary_weight in dictionaries:
        sense_counts: Counter[str] = Counter()
        for pair in pairs:
            if 2 <= len(pair.zh) <= MAX_WORD_CHARACTERS and all(map(HAN.match, pair.zh)):
                tokens = list(map(tokenizer.get_character_id, pair.zh))
                if min(tokens) >= SPECIAL_TOKEN_COUNT:
                    sense_counts[pair.zh] += 1
                    length_ratio = max(1, len(pair.en.split()) / len(pair.zh))
                    weight = dictionary_weight / sense_counts[pair.zh] ** 0.5 / length_ratio**2
                    entries.append((compute_word_key(tokens), pair.en, weight))
    return entries


def _build_word_matrix(lines: Sequence[str], keys: np.ndarray, tokenizer: Tokenizer) -> sparse.csr_array:
    """Return the binary matrix [lines, keys] of the words that occur in each Chinese line."""
    encoded = tokenizer.source.encode(list(map(normalize_source, lines)))
    line_indices, tokens = _flatten_rows([[*line, EOS_ID] for line in encoded])
    is_word, word_indices = find_keys(torch.from_numpy(keys), compute_word_keys(torch.from_numpy(tokens)))
    rows = line_indices[is_word.nonzero()[:, 0].numpy()]
    return _build_binary_matrix(rows, word_indices[is_word].numpy(), (len(lines), len(keys)))


def _build_token_matrix(lines: Sequence[str], tokenizer: Tokenizer) -> sparse.csr_array:
    """Return the binary matrix [lines, target vocabulary] of the tokens that occur in each English line."""
    line_indices, tokens = _flatten_rows(tokenizer.target.encode([normalize_text(line).lower() for line in lines]))
    is_known = tokens >= SPECIAL_TOKEN_COUNT
    return _build_binary_matrix(line_indices[is_known], tokens[is_known], (len(lines), len(tokenizer.target)))


def _flatten_rows(rows: list[list[int]]) -> tuple[np.ndarray, np.ndarray]:
    """Return each value's row index, and the values."""
    return np.arange(len(rows)).repeat(list(map(len, rows))), np.fromiter(chain.from_iterable(rows), np.int64)


def _build_binary_matrix(rows: np.ndarray, columns: np.ndarray, shape: tuple[int, int]) -> sparse.csr_array:
    return sparse.csr_array((np.ones(len(rows), bool), (rows, columns)), shape).astype(np.float32)


def _select_top_tokens(scores: sparse.csr_array) -> tuple[torch.Tensor, torch.Tensor]:
    """Return the ids and quantized scores, each [words, TOKENS_PER_WORD], of each row's best tokens."""
    cells = scores.tocoo()
    order = np.flatnonzero(cells.data >= MIN_SCORE)
    order = order[np.lexsort((-cells.data[order], cells.row[order]))]
    ranks = np.arange(len(order)) - cells.row[order].searchsorted(cells.row[order])
    order, ranks = order[ranks < TOKENS_PER_WORD], ranks[ranks < TOKENS_PER_WORD]
    shape = scores.shape[0], TOKENS_PER_WORD
    token_ids, top_scores = np.zeros(shape, np.int16), np.zeros(shape, np.uint8)
    token_ids[cells.row[order], ranks] = cells.col[order]
    top_scores[cells.row[order], ranks] = (MAX_SCORE * cells.data[order]).round()
    return torch.from_numpy(token_ids), torch.from_numpy(top_scores)
