"""Eq. 4 and 11, on values computed independently."""

import pytest
import torch
from torch.testing import assert_close

from mctit.model.codebook import Codebook, compute_usage


def create_codebook(embeddings, counts=None):
    codebook = Codebook(len(embeddings), 2)
    codebook.embeddings = torch.tensor(embeddings, dtype=torch.float)
    if counts:
        codebook.ema_counts = torch.tensor(counts, dtype=torch.float)
        codebook.ema_sums = codebook.embeddings * codebook.ema_counts[:, None]
    return codebook


def test_eq_4_takes_the_nearest_code_and_passes_the_gradient_straight_through():
    vectors = torch.tensor([[[1.0, 1], [3, 0]]], requires_grad=True)
    quantized, indices = create_codebook([[0, 0], [4, 0], [40, 40]]).quantize(vectors)
    assert indices.tolist() == [[0, 1]]
    assert quantized.tolist() == [[[0, 0], [4, 0]]]
    quantized.backward(torch.tensor([[[1.0, 2], [3, 4]]]))
    assert vectors.grad.tolist() == [[[1, 2], [3, 4]]]


def test_eq_11_is_the_ratio_of_two_moving_averages():
    codebook = create_codebook([[0, 0], [4, 0]], counts=[2, 2])
    counts, sums = codebook.sum_assignments(torch.tensor([[1.0, 1], [1, 3], [1, 2]]), torch.tensor([0, 0, 0]))
    codebook.update_ema(counts, sums, decay=0.75)
    # n = 0.75 * 2 + 0.25 * 3 and 0.75 * 2; the first code's sum is 0.25 * (3, 6).
    assert_close(codebook.ema_counts, torch.tensor([2.25, 1.5]))
    assert_close(codebook.embeddings, torch.tensor([[1 / 3, 2 / 3], [4, 0]]), atol=1e-4, rtol=0)
    assert not list(codebook.parameters())


def test_codes_start_at_the_most_frequent_tokens():
    torch.manual_seed(0)
    codebook = Codebook(2, 2)
    vectors = torch.tensor([[0.0, 0], [1, 0], [10, 0], [13, 0], [16, 0]])
    codebook.initialize_from(vectors, torch.tensor([7, 7, 5, 5, 9]), vectors_per_step=5)
    assert_close(codebook.embeddings[:, 0].sort().values, torch.tensor([0.5, 13]), atol=1e-3, rtol=0)


def test_a_dead_code_is_reset_to_a_vector():
    codebook = create_codebook([[0, 0], [9, 9]], counts=[5, 0.001])
    codebook.reset_dead_codes(torch.tensor([[2.0, 3]]))
    assert codebook.embeddings.tolist() == [[0, 0], [2, 3]]


def test_usage_and_perplexity():
    assert compute_usage(torch.tensor([3, 3, 0, 0])) == pytest.approx({"usage": 0.5, "perplexity": 2})
