"""A character trigram model of Chinese, which rescores OCR candidates and decides which boxes form a phrase."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import numpy as np

from mctit.text.tokenizer import BOS_ID, EOS_ID, Tokenizer

TOKEN_BITS = 16  # per token in an n-gram's key; no token is 0, so keys of different orders differ
TOKEN_MASK = (1 << TOKEN_BITS) - 1
DISCOUNT = 0.9


@dataclass(frozen=True)
class NgramModel:
    """Interpolated absolute discounting. The mass of pruned n-grams goes to the lower order."""

    keys: np.ndarray  # sorted
    log_probabilities: np.ndarray  # of each n-gram given its context, after discounting
    backoff_weights: np.ndarray  # the log of the mass that each n-gram, as a context, leaves to the lower order

    @classmethod
    def train(cls, lines: Iterable[Sequence[int]], vocabulary_size: int, min_count: int) -> NgramModel:
        """Count `lines`, which end with EOS_ID, and prune the bigrams and trigrams rarer than `min_count`."""
        tokens = np.fromiter((token for line in lines for token in (BOS_ID, BOS_ID, *line)), np.int64)
        indices = np.flatnonzero(tokens != BOS_ID)
        bigrams = tokens[indices - 1] << TOKEN_BITS | tokens[indices]
        counts = np.bincount(tokens[indices], minlength=vocabulary_size)[1:] + 1
        probability_tables = [(np.arange(1, vocabulary_size), counts / counts.sum())]
        backoff_tables = []
        for ngrams in (bigrams, tokens[indices - 2] << 2 * TOKEN_BITS | bigrams):
            keys, counts = np.unique(ngrams, return_counts=True)
            context_keys, contexts = np.unique(keys >> TOKEN_BITS, return_inverse=True)
            probabilities = (counts - DISCOUNT) / np.bincount(contexts, counts)[contexts] * (counts >= min_count)
            backoffs = 1 - np.bincount(contexts, probabilities)
            probability_tables.append((keys[probabilities > 0], probabilities[probabilities > 0]))
            backoff_tables.append((context_keys[backoffs < 1], backoffs[backoffs < 1]))
        keys = np.unique(np.concatenate([table_keys for table_keys, _ in probability_tables + backoff_tables]))
        columns = np.full(len(keys), -np.inf, np.float16), np.zeros(len(keys), np.float16)
        for column, tables in zip(columns, (probability_tables, backoff_tables), strict=True):
            for table_keys, values in tables:
                column[keys.searchsorted(table_keys)] = np.log(values)
        return cls(keys, *columns)

    def score_tokens(self, contexts: np.ndarray, tokens: np.ndarray) -> np.ndarray:
        """Return the log-probability of `tokens` after `contexts`, the keys of two tokens. The arrays broadcast."""
        total = self._look_up(self.log_probabilities, tokens, -np.inf)
        for context in (contexts & TOKEN_MASK, contexts):
            discounted = self._look_up(self.log_probabilities, context << TOKEN_BITS | tokens, -np.inf)
            total = np.logaddexp(discounted, self._look_up(self.backoff_weights, context, 0) + total)
        return total

    def score_line(self, tokens: Sequence[int]) -> float:
        """Return the log-probability of a line that is exactly `tokens`."""
        line = np.array([BOS_ID, BOS_ID, *tokens, EOS_ID])
        return float(self.score_tokens(line[:-2] << TOKEN_BITS | line[1:-1], line[2:]).sum())

    def _look_up(self, column: np.ndarray, keys: np.ndarray, default: float) -> np.ndarray:
        indices = self.keys.searchsorted(keys).clip(max=len(self.keys) - 1)
        return np.where(self.keys[indices] == keys, column[indices], np.float32(default))


@dataclass(frozen=True)
class CharacterLanguageModel:
    """An n-gram model with the tokenizer whose ids it counts."""

    ngrams: NgramModel
    tokenizer: Tokenizer

    def score_text(self, text: str) -> float:
        """Return the log-probability of `text` as a whole line."""
        return self.ngrams.score_line([self.tokenizer.get_character_id(character) for character in text])
