"""Decoding with the PyTorch modules: on a GPU, in training, and for architectures that have no exported graphs."""

from collections.abc import Sequence
from concurrent.futures import Future

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from mctit.decoding.beam_search import BEAM_SIZE, Hypothesis, StepOutput, beam_search
from mctit.model.batching import pad_sequences, pad_visual_features
from mctit.model.devices import get_worker_pool
from mctit.model.padding import VisualFeatures, pad_rows
from mctit.model.sequences import MaskedSequence
from mctit.model.transformer import LayerCache, TextDecoder
from mctit.model.translation_models import TranslationModel
from mctit.text.tokenizer import SPECIAL_TOKEN_COUNT

BATCH_TOKENS = {"cpu": 1200, "cuda": 24_000}
BLOCK_SIZE = 64  # tokens


def run_decoder_step(
    decoder: TextDecoder, tokens: Tensor, parent_rows: Tensor, caches: list[LayerCache]
) -> tuple[Tensor, Tensor, Tensor, Tensor]:
    """Implement `IncrementalDecoder.run_step` on tensors, and return the fields of `StepOutput`."""
    for cache in caches:
        cache.reorder_beams(parent_rows)
    states = decoder(tokens, caches)[:, 0]
    scores = decoder.compute_logits(states).log_softmax(-1, dtype=torch.float32)
    return decoder.case_head(states).argmax(-1), scores[:, :SPECIAL_TOKEN_COUNT], *select_top_tokens(scores)


def select_top_tokens(scores: Tensor) -> tuple[Tensor, Tensor]:
    """Return the BEAM_SIZE best of each row of `scores` [R, V], and their tokens, without the special tokens.

    They lie in the blocks with the best maxima, which are several times faster to find than `topk` over whole rows.
    One more block is searched, because the maximum of the first may be a special token.
    """
    if padding := -scores.size(1) % BLOCK_SIZE:
        scores = functional.pad(scores, (0, padding), value=-torch.inf)
    blocks = scores.unflatten(1, (-1, BLOCK_SIZE))
    block_indices = blocks.amax(-1).topk(min(BEAM_SIZE + 1, blocks.size(1))).indices
    tokens = (BLOCK_SIZE * block_indices[..., None] + torch.arange(BLOCK_SIZE, device=scores.device)).flatten(1)
    top = scores.gather(1, tokens).masked_fill(tokens < SPECIAL_TOKEN_COUNT, -torch.inf).topk(BEAM_SIZE)
    return top.values, tokens.gather(1, top.indices)


class EagerDecoder:
    """An `IncrementalDecoder` over any `memory`, which an intervention may have changed."""

    def __init__(self, decoder: TextDecoder, memory: MaskedSequence) -> None:
        self.max_positions = decoder.position_embedding.num_embeddings
        self._decoder, self._caches, self._device = decoder, decoder.create_caches(memory), memory.states.device

    def run_step(self, tokens: np.ndarray, parent_rows: np.ndarray) -> StepOutput:
        outputs = run_decoder_step(self._decoder, self._to_device(tokens), self._to_device(parent_rows), self._caches)
        return StepOutput(*(output.numpy(force=True) for output in outputs))

    def select_lines(self, lines: np.ndarray) -> None:
        for cache in self._caches:
            cache.select_batch(self._to_device(lines))

    def _to_device(self, array: np.ndarray) -> Tensor:
        return torch.from_numpy(array).to(self._device)


class EagerRuntime:
    def __init__(self, model: TranslationModel) -> None:
        self.model, self.uses_image, self.batch_tokens = model, model.uses_image, BATCH_TOKENS[model.device.type]

    def start_search(
        self, sources: Sequence[list[int]], features: Sequence[VisualFeatures | None], beams: int, is_retry: bool
    ) -> Future[list[list[Hypothesis]]]:
        @torch.inference_mode()
        def search() -> list[list[Hypothesis]]:
            device = self.model.device
            memory = self.model.encode(pad_sequences(sources, device), pad_visual_features(features, sources, device))
            return beam_search(EagerDecoder(self.model.decoder, memory), pad_rows(sources), beams, is_retry)

        return get_worker_pool().submit(search)
