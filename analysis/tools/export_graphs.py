"""Exports the graphs that `mctit.decoding.compiled` runs, for each architecture among the shipped models.

Run it after a change to a module's forward pass, or to the sizes of the shipped models.
"""

import argparse
from collections.abc import Callable, Sequence
from functools import partial
from itertools import accumulate
from pathlib import Path
from typing import Any

import onnx
import torch
from torch import Tensor, nn
from torch.export import Dim
from torch.nn import functional
from torch.overrides import TorchFunctionMode

from mctit.decoding import compiled
from mctit.decoding.eager import run_decoder_step
from mctit.model.batching import VisualBatch
from mctit.model.checkpoint import Checkpoint
from mctit.model.hub import get_bundled_directory
from mctit.model.lexicon import Lexicon
from mctit.model.padding import VisualArrays
from mctit.model.sequences import MaskedSequence
from mctit.model.tensor_files import Tensors
from mctit.model.transformer import LayerCache
from mctit.model.translation_models import TranslationModel

OPSET_VERSION = 21

type Forward = Callable[..., Sequence[Tensor]]
type ExampleInput = tuple[Tensor, Sequence[int]]  # with the axes that vary


def encode(model: TranslationModel, tokens: Tensor, *visual: Tensor) -> list[Tensor]:
    """Return the memory's mask, then each decoder layer's keys and values. `visual` is a `VisualArrays`, if any."""
    memory = model.encode(tokens, VisualBatch(MaskedSequence(*visual[:2]), *visual[2:]) if visual else None)
    caches = model.decoder.create_caches(memory)
    return [caches[0].memory_mask, *(tensor for cache in caches for tensor in cache.memory)]


def decode(model: TranslationModel, tokens: Tensor, parent_rows: Tensor, mask: Tensor, *state: Tensor) -> list[Tensor]:
    """Return a `StepOutput` and the new past. `state` is the keys and values of the memory, then those of the past."""
    pairs = list(zip(state[::2], state[1::2], strict=True))
    caches = [LayerCache(memory, mask) for memory in pairs[: len(pairs) // 2]]
    for cache, past in zip(caches, pairs[len(pairs) // 2 :], strict=True):
        cache.past = past
    outputs = run_decoder_step(model.decoder, tokens, parent_rows, caches)
    return [*outputs, *(tensor for cache in caches for tensor in cache.past or ())]


def _attend(queries: Tensor, keys: Tensor, values: Tensor, mask: Tensor | None) -> Tensor:
    scores = queries @ keys.mT * keys.size(-1) ** -0.5
    return (scores if mask is None else scores.where(mask, -torch.inf)).softmax(-1) @ values


def _sum_embeddings(indices: Tensor, table: Tensor, per_sample_weights: Tensor, **_: Any) -> Tensor:
    return (per_sample_weights[:, None] @ functional.embedding(indices, table))[:, 0]


def _search_sorted(keys: Tensor, queries: Tensor) -> Tensor:
    """An unrolled binary search. For a query above all `keys`, the result is past their end."""
    indices = torch.zeros_like(queries)
    for bit in reversed(range(len(keys).bit_length())):
        probes = (indices + (1 << bit) - 1).clamp(max=len(keys) - 1)
        indices = torch.where(keys.index_select(0, probes) < queries, probes + 1, indices)
    return indices


class OnnxFunctions(TorchFunctionMode):
    """Replaces the functions that ONNX lacks, or whose standard translation is slow."""

    def __torch_function__(self, func: Any, types: Any, args: Any = (), kwargs: Any = None) -> Any:
        replacements: dict[Any, Callable[..., Tensor]] = {
            functional.scaled_dot_product_attention: _attend,
            functional.embedding_bag: _sum_embeddings,
            torch.searchsorted: _search_sorted,
        }
        return replacements.get(func, func)(*args, **(kwargs or {}))


class WeightlessModule(nn.Module):
    """Computes `function` of `model` with weights that are inputs, so that the exporter folds none into a constant."""

    def __init__(self, model: TranslationModel, function: Forward) -> None:
        super().__init__()
        vars(model)["forward"] = partial(function, model)  # `functional_call` calls only this method
        self._model = (model,)  # in a tuple, so that its own weights are not exported

    def forward(self, weights: dict[str, Tensor], inputs: list[Tensor]) -> Sequence[Tensor]:
        [model], state = self._model, dict(weights)
        if (embedding := model.text_encoder.lexicon_embedding) is not None:
            embedding.lexicon = Lexicon(*(state.pop(compiled.LEXICON_PREFIX + key) for key in vars(embedding.lexicon)))
        with OnnxFunctions():
            return torch.func.functional_call(model, state, tuple(inputs))


def export_graph(module: WeightlessModule, weights: Tensors, inputs: dict[str, ExampleInput], path: Path) -> None:
    program = torch.onnx.export(
        module.eval(),
        ({key: torch.from_numpy(array) for key, array in weights.items()}, [example for example, _ in inputs.values()]),
        dynamic_shapes=(dict.fromkeys(weights), [dict.fromkeys(axes, Dim.DYNAMIC) for _, axes in inputs.values()]),
        input_names=[*weights, *inputs],
        opset_version=OPSET_VERSION,
        verbose=False,
    )
    assert program is not None
    model = program.model_proto
    graph, used_names = model.graph, {name for node in model.graph.node for name in node.input}
    offsets = dict(zip(weights, accumulate((array.nbytes for array in weights.values()), initial=0), strict=False))
    for item in list(graph.input):
        if item.name in weights and item.name in used_names:
            tensor = graph.initializer.add(
                name=item.name, data_type=item.type.tensor_type.elem_type, dims=weights[item.name].shape
            )
            tensor.data_location = onnx.TensorProto.EXTERNAL
            location = {
                "location": compiled.WEIGHTS_LOCATION,
                "offset": offsets[item.name],
                "length": weights[item.name].nbytes,
            }
            for key, value in location.items():
                tensor.external_data.add(key=key, value=str(value))
        if item.name in weights or item.name not in used_names:
            graph.input.remove(item)
    parts: list[Any] = [model, graph, *graph.node, *graph.input, *graph.output, *graph.value_info, *graph.initializer]
    for part in parts:
        part.ClearField("metadata_props")  # stack traces
    path.write_bytes(model.SerializeToString())


def export_graphs(checkpoint: Checkpoint, name: str) -> None:
    """Write the encoder and the decoder step of the architecture of the model `name`."""
    stored = checkpoint.read_model(name)
    config, (encoder_path, decoder_path) = stored.config, compiled.get_graph_paths(stored)
    model, weights = checkpoint.restore_model(stored, "cpu"), compiled.get_graph_weights(stored)

    def create_indices(*shape: int) -> Tensor:
        return torch.zeros(shape, dtype=torch.long)

    def create_heads(row_count: int, length: int) -> ExampleInput:
        return torch.zeros(row_count, config.head_count, length, config.hidden_size // config.head_count), (0, 2)

    # Each axis that varies has its own size, so that the exporter takes no two for equal.
    examples = {"tokens": create_indices(3, 7)}
    if model.uses_image:
        visual = (
            torch.zeros(3, 11, config.visual_feature_size),
            create_indices(3, 11).bool(),
            create_indices(3, 9),
            create_indices(3, 7).bool(),
        )
        examples |= dict(zip(VisualArrays._fields, visual, strict=True))
    export_graph(
        WeightlessModule(model, encode),
        weights,
        {key: (example, (0, 1)) for key, example in examples.items()},
        encoder_path,
    )

    indices = range(2 * config.decoder_layers)
    inputs = {
        "tokens": (create_indices(15, 1), (0,)),
        "parent_rows": (create_indices(15), (0,)),
        "mask": (create_indices(3, 1, 1, 7).bool(), (0, 3)),
        **{f"memory{index}": create_heads(3, 7) for index in indices},
        **{f"past{index}": create_heads(20, 6) for index in indices},
    }
    export_graph(WeightlessModule(model, decode), weights, inputs, decoder_path)


def main() -> None:
    argparse.ArgumentParser(description=__doc__).parse_args()
    for path in compiled.GRAPH_DIRECTORY.iterdir():
        path.unlink()
    for checkpoint in map(Checkpoint, (get_bundled_directory(), get_bundled_directory() / "labels")):
        for name in checkpoint.list_models():
            if not compiled.get_graph_paths(checkpoint.read_model(name))[0].exists():
                print(f"exporting {name}", flush=True)
                export_graphs(checkpoint, name)


if __name__ == "__main__":
    main()
