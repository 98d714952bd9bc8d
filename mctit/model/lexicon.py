"""Lexicon features: for each Chinese word in a line, the English subword tokens that tend to occur with it.

A model this small cannot hold a dictionary in its weights, but it can learn to use one.
"""

from dataclasses import dataclass

import torch
from torch import Tensor, nn
from torch.nn import functional

from mctit.text.ngram import TOKEN_BITS

MAX_WORD_CHARACTERS = 4  # as many as a 64-bit key holds
MAX_SCORE = 255


@dataclass(frozen=True)
class Lexicon:
    keys: Tensor  # [W], sorted
    token_ids: Tensor  # [W, K], int16
    scores: Tensor  # [W, K], uint8; 0 where a word has fewer than K tokens

    def to(self, device: torch.device) -> Lexicon:
        return Lexicon(self.keys.to(device), self.token_ids.to(device), self.scores.to(device))


def compute_word_key(tokens: list[int]) -> int:
    return sum(token << TOKEN_BITS * index for index, token in enumerate(tokens))


def compute_word_keys(tokens: Tensor) -> Tensor:
    """Return [.., N, 3] for `tokens` [.., N]: the keys of the 2, 3 and 4 tokens that start at each position."""
    windows = functional.pad(tokens, (0, MAX_WORD_CHARACTERS - 1)).unfold(-1, MAX_WORD_CHARACTERS, 1)
    shifts = TOKEN_BITS * torch.arange(MAX_WORD_CHARACTERS, device=tokens.device)
    return (windows * 2**shifts).cumsum(-1)[..., 1:].contiguous()


def find_keys(sorted_keys: Tensor, queries: Tensor) -> tuple[Tensor, Tensor]:
    """Return whether each of `queries` is in `sorted_keys`, and its index there, which is arbitrary if it is not."""
    indices = torch.searchsorted(sorted_keys, queries).clamp(max=len(sorted_keys) - 1)
    return sorted_keys[indices] == queries, indices


class LexiconEmbedding(nn.Module):
    """Embeds every word that matches, without word segmentation, and leaves the choice to the encoder.

    No key contains an end token, so in a packed row no word spans two examples.
    """

    lexicon: Lexicon  # shared by all models of a checkpoint, and so not in the state dict

    def __init__(self, target_embedding: nn.Embedding) -> None:
        super().__init__()
        self._target_embedding = (target_embedding,)  # in a tuple, so that it is not registered a second time
        self.projection = nn.Linear(3 * target_embedding.embedding_dim, target_embedding.embedding_dim, bias=False)
        nn.init.zeros_(self.projection.weight)

    def forward(self, tokens: Tensor) -> Tensor:
        """Return the features [B, N, D] of `tokens` [B, N]."""
        self.lexicon = lexicon = self.lexicon.to(tokens.device)
        is_word, indices = find_keys(lexicon.keys, compute_word_keys(tokens).flatten())
        table = self._target_embedding[0].weight.detach()
        weights = lexicon.scores[indices].to(table.dtype) / MAX_SCORE * is_word[:, None]
        words = functional.embedding_bag(
            lexicon.token_ids[indices].long(), table, mode="sum", per_sample_weights=weights
        )
        bigrams, trigrams, fourgrams = words.view(*tokens.shape, MAX_WORD_CHARACTERS - 1, -1).unbind(2)
        longer = trigrams + fourgrams
        longer = longer + _shift_right(longer, 1) + _shift_right(longer, 2) + _shift_right(fourgrams, 3)
        # A character can begin one bigram and end another, of which only one is meant, so the two are not summed.
        return self.projection(torch.cat([bigrams, _shift_right(bigrams, 1), longer], -1))


def _shift_right(states: Tensor, offset: int) -> Tensor:
    return functional.pad(states, (0, 0, offset, 0))[:, : states.size(1)]
