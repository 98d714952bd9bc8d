"""The multimodal codebook: K latent codes of size D that text and images share."""

from functools import cache

import torch
from torch import Tensor, nn

from mctit.text.tokenizer import Tokenizer

LAPLACE_SMOOTHING = 1e-5
DEAD_CODE_FRACTION = 0.005  # of the mean running count
RESET_COUNT_FRACTION = 0.25  # likewise; the running count of a code that has been reset
SEARCH_BATCH_SIZE = 8192
TOP_TOKEN_COUNT = 10
HASH_TABLE_SIZE = 1_000_003


class Codebook(nn.Module):
    """No gradient reaches the codes: they follow the text encoder by an exponential moving average."""

    embeddings: Tensor  # e_k, [K, D]
    ema_counts: Tensor  # n_k, [K]
    ema_sums: Tensor  # [K, D]

    def __init__(self, codebook_size: int, hidden_size: int) -> None:
        super().__init__()
        self.register_buffer("embeddings", torch.randn(codebook_size, hidden_size))
        self.register_buffer("ema_counts", torch.zeros(codebook_size))
        self.register_buffer("ema_sums", torch.zeros(codebook_size, hidden_size))

    def compute_similarity(self, vectors: Tensor) -> Tensor:
        """Return [.., K] for `vectors` [.., D]: minus half the squared distance, up to a constant per vector."""
        with torch.autocast(vectors.device.type, enabled=False):  # bf16 cannot tell neighboring codes apart
            return vectors.float() @ self.embeddings.T - self.embeddings.square().sum(1) / 2

    @torch.no_grad()
    def find_nearest_codes(self, vectors: Tensor) -> Tensor:
        """Eq. 4 and 5: the index of the code nearest to each of `vectors` [.., D]."""
        return self.compute_similarity(vectors).argmax(-1)

    def quantize(self, vectors: Tensor) -> tuple[Tensor, Tensor]:
        """Return z_q(`vectors`), with the straight-through gradient, and the codes' indices."""
        indices = self.find_nearest_codes(vectors)
        return self.embeddings[indices] + (vectors - vectors.detach()), indices

    @torch.no_grad()
    def sum_assignments(self, vectors: Tensor, indices: Tensor) -> tuple[Tensor, Tensor]:
        """Return how many of `vectors` [M, D] each code is given by `indices` [M], and their sum."""
        counts = torch.bincount(indices, minlength=len(self.embeddings)).float()
        return counts, torch.zeros_like(self.ema_sums).index_add_(0, indices, vectors.float())

    @torch.no_grad()
    def update_ema(self, counts: Tensor, sums: Tensor, decay: float) -> None:
        """Eq. 11, from the `counts` [K] and `sums` [K, D] of one step.

        As printed, the equation averages a code with a sum of vectors. Here counts and sums each have a moving
        average, and the code is their ratio.
        """
        self.ema_counts.lerp_(counts, 1 - decay)
        self.ema_sums.lerp_(sums, 1 - decay)
        total = self.ema_counts.sum()
        smoothed = (self.ema_counts + LAPLACE_SMOOTHING) / (total + LAPLACE_SMOOTHING * len(counts)) * total
        self.embeddings = torch.where(self.ema_counts[:, None] > 0, self.ema_sums / smoothed[:, None], self.embeddings)

    @torch.no_grad()
    def initialize_from(self, vectors: Tensor, tokens: Tensor, vectors_per_step: int) -> None:
        """Start a code at the mean of the `vectors` [M, D] of each frequent token in `tokens` [M], the rest at random.

        Gaussian codes collapse to a few in a short run. k-means spends dozens of codes on 店 and merges the rarer
        characters, and such a code cannot say which of them the image shows.
        """
        codebook_size = len(self.embeddings)
        sample = torch.randperm(max(len(vectors), codebook_size))[:codebook_size] % len(vectors)
        self.embeddings = vectors[sample].float()
        token_counts = tokens.bincount()
        for code, token in enumerate(token_counts.topk(min(codebook_size, int(token_counts.count_nonzero()))).indices):
            self.embeddings[code] = vectors[tokens == token].float().mean(0)
        indices = torch.cat([self.find_nearest_codes(batch) for batch in vectors.split(SEARCH_BATCH_SIZE)])
        self.update_ema(*self.sum_assignments(vectors, indices), decay=0.0)
        self.ema_counts *= vectors_per_step / len(vectors)
        self.ema_sums *= vectors_per_step / len(vectors)

    @torch.no_grad()
    def reset_dead_codes(self, vectors: Tensor) -> None:
        """Move the codes that have fallen out of use onto a random sample of `vectors` [M, D]."""
        dead_codes = (self.ema_counts < DEAD_CODE_FRACTION * self.ema_counts.mean()).nonzero()[: len(vectors), 0]
        replacements = vectors[torch.randperm(len(vectors))[: len(dead_codes)]].float()
        self.ema_counts[dead_codes] = RESET_COUNT_FRACTION * self.ema_counts.mean()
        self.ema_sums[dead_codes] = replacements * self.ema_counts[dead_codes, None]
        self.embeddings = self.embeddings.index_copy(0, dead_codes, replacements)


class CodeStatistics(nn.Module):
    """Statistics of the trained codes. They are stored with the weights, so they never describe other codes."""

    top_token_ids: Tensor  # [K, TOP_TOKEN_COUNT]: each code's most frequent source tokens in the training text
    top_token_counts: Tensor  # [K, TOP_TOKEN_COUNT]
    usage_counts: Tensor  # [K], over all tokens
    umap_coordinates: Tensor  # [K, 2], from 0 to 1

    def __init__(self, codebook_size: int) -> None:
        super().__init__()
        self.register_buffer("top_token_ids", torch.zeros(codebook_size, TOP_TOKEN_COUNT, dtype=torch.int32))
        self.register_buffer("top_token_counts", torch.zeros(codebook_size, TOP_TOKEN_COUNT, dtype=torch.int32))
        self.register_buffer("usage_counts", torch.zeros(codebook_size, dtype=torch.int32))
        self.register_buffer("umap_coordinates", torch.zeros(codebook_size, 2))

    def get_top_tokens(self, code: int, tokenizer: Tokenizer) -> list[tuple[str, int]]:
        """Return the labels and counts of the most frequent tokens of `code`."""
        labels = tokenizer.get_source_labels(self.top_token_ids[code].tolist())
        counts = self.top_token_counts[code].tolist()
        return [(label, count) for label, count in zip(labels, counts, strict=True) if count]


def compute_usage(counts: Tensor) -> dict[str, float]:
    """Return the fraction of codes that occur in `counts` [K], and the perplexity of their distribution."""
    entropy = torch.special.entr(counts / counts.sum()).sum()
    return {"usage": float((counts > 0).float().mean()), "perplexity": float(entropy.exp())}


def hash_codes(indices: Tensor, codebook_size: int) -> Tensor:
    """Return a pseudo-random code for each of `indices` [B, M], which does not depend on the batch or the thread.

    It is a hash of the row's codes up to that position.
    """
    hashes = ((indices + 1).cumsum(1) * codebook_size + indices) % HASH_TABLE_SIZE
    return _create_hash_table(codebook_size).to(indices.device)[hashes]


@cache
def _create_hash_table(codebook_size: int) -> Tensor:
    return torch.randint(codebook_size, (HASH_TABLE_SIZE,), generator=torch.Generator().manual_seed(0))
