"""Removing the channels that a convolution can do without."""

from typing import Any

import numpy as np

from analysis.compression.graph import Samples, add_bias, get_constant, set_constant

CHANNEL_MULTIPLE = 16  # one AVX-512 register


def select_channels(weights: np.ndarray, covariance: np.ndarray, max_error: float) -> tuple[np.ndarray, np.ndarray]:
    """Return the input channels to keep, and the least-squares weights for them (Hassibi and Stork, 1993).

    `weights` is [output, input]. `max_error` is the fraction of the output's variance that may be lost.
    """
    budget = max_error * np.einsum("oi,ij,oj->", weights, covariance, weights, optimize=True)
    inverse = np.linalg.inv(covariance + 1e-4 * np.diag(np.diag(covariance) + np.diag(covariance).mean()))
    best = channels, weights = np.arange(weights.shape[1]), weights.astype(np.float64)
    while len(channels) > CHANNEL_MULTIPLE:
        errors = np.square(weights).sum(0) / np.diag(inverse)
        index = errors.argmin()
        if (budget := budget - errors[index]) < 0:
            break
        direction, is_kept = inverse[index] / inverse[index, index], np.arange(len(channels)) != index
        weights = (weights - np.outer(weights[:, index], direction))[:, is_kept]
        inverse = (inverse - np.outer(inverse[index], direction))[np.ix_(is_kept, is_kept)]
        channels = channels[is_kept]
        if len(channels) % CHANNEL_MULTIPLE == 0:
            best = channels, weights
    return best


def prune_hidden_channels(convolution: Any, samples: Samples, max_error: float) -> None:
    """Remove hidden channels of a feed-forward block, whose second `convolution` has the inputs `samples`."""
    inputs, weights = samples.patches[..., 0], get_constant(convolution)[..., 0, 0]
    channels, kept_weights = select_channels(weights, np.cov(inputs.T), max_error)
    if len(channels) == weights.shape[1]:
        return
    means = inputs.mean(0)
    set_constant(convolution, kept_weights[..., None, None])
    add_bias(convolution, weights @ means - kept_weights @ means[channels])
    biased = convolution.input_value(0).get_node().input_value(0).get_node()
    producer = biased.input_value(0).get_node()
    set_constant(biased, get_constant(biased)[:, channels])
    set_constant(producer, get_constant(producer)[channels])
