"""Running the Transformer layers through torch.compile."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

import torch
from torch import nn

from mctit.model.transformer import DecoderLayer, EncoderLayer

RECOMPILE_LIMIT = 64  # each model size, row length and dropout setting is a graph of its own


@contextmanager
def compile_layers(models: Sequence[nn.Module], backend: str = "inductor") -> Iterator[None]:
    """Compile the layers of `models` for static shapes while the block runs. Layers of one size share their graph."""
    layers = [layer for model in models for layer in model.modules() if isinstance(layer, EncoderLayer | DecoderLayer)]
    for layer in layers:
        vars(layer)["forward"] = torch.compile(layer.forward, dynamic=False, fullgraph=True, backend=backend)
    try:
        with torch._dynamo.config.patch(recompile_limit=RECOMPILE_LIMIT):
            yield
    finally:
        for layer in layers:
            del vars(layer)["forward"]
