"""The shallow RNN of the paper's Table 6: GRU layers in the backbone's encoder and decoder."""

import torch
from torch import Tensor, nn
from torch.nn.utils.rnn import pack_padded_sequence, pad_packed_sequence

from mctit.model.batching import VisualBatch
from mctit.model.config import ModelConfig
from mctit.model.sequences import MaskedSequence
from mctit.model.transformer import Attention, LayerCache
from mctit.model.translation_models import TranslationModel


class BidirectionalLayer(nn.Module):
    def __init__(self, config: ModelConfig) -> None:
        super().__init__()
        self.gru = nn.GRU(config.hidden_size, config.hidden_size // 2, batch_first=True, bidirectional=True)

    def forward(self, states: Tensor, mask: Tensor) -> Tensor:
        packed = pack_padded_sequence(states, mask.flatten(1).sum(1).cpu(), batch_first=True, enforce_sorted=False)
        return pad_packed_sequence(self.gru(packed)[0], batch_first=True)[0]


class ConditionalLayer(nn.Module):
    """A GRU, attention, and a second GRU over the context. Their states are cached as the keys and values."""

    def __init__(self, config: ModelConfig) -> None:
        super().__init__()
        self.first, self.second = (nn.GRU(config.hidden_size, config.hidden_size, batch_first=True) for _ in range(2))
        self.attention = Attention(config)

    def create_cache(self, memory: MaskedSequence, memory_mask: Tensor) -> LayerCache:
        return self.attention.create_cache(memory, memory_mask)

    def forward(self, states: Tensor, cache: LayerCache, causal_mask: Tensor | None) -> Tensor:
        initial_states = [tensor[None, :, 0, -1].contiguous() for tensor in cache.past] if cache.past else [None, None]
        first_states = self.first(states, initial_states[0])[0]
        context = self.attention.attend_cached(first_states, cache)
        second_states = self.second(context.float(), initial_states[1])[0]
        cache.append(first_states[:, None], second_states[:, None])
        return first_states + context + second_states


class Recurrent(TranslationModel):
    """A global visual vector, if there is one, shifts every source embedding."""

    def __init__(self, config: ModelConfig, visual_size: int) -> None:
        super().__init__(config)
        self.text_encoder.layers = nn.ModuleList(BidirectionalLayer(config) for _ in range(config.encoder_layers))
        self.decoder.layers = nn.ModuleList([ConditionalLayer(config)])
        self.shift = nn.Linear(visual_size, config.hidden_size)

    def encode(self, tokens: Tensor, visual: VisualBatch | None, segments: Tensor | None = None) -> MaskedSequence:
        inputs = self.text_encoder.embed_sequence(tokens)
        shift = torch.zeros(()) if visual is None else self.shift(visual.features.states)
        return self.text_encoder.run_layers(MaskedSequence(inputs.states + shift, inputs.mask))
