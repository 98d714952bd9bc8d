"""The backbone that every model shares: a pre-norm Transformer.

Shapes: B rows, N source or memory positions, T target positions, D hidden size, H heads.
An attention mask is boolean, True where attention is allowed, and broadcasts to [B, H, T, N].
"""

from typing import cast

import torch
from torch import Tensor, nn
from torch.nn import functional

from mctit.model.config import ModelConfig
from mctit.model.lexicon import LexiconEmbedding
from mctit.model.sequences import MaskedSequence, get_positions
from mctit.text.tokenizer import CASE_COUNT, PAD_ID, UNK_ID

type KeysValues = tuple[Tensor, Tensor]  # each [B, H, N, D / H]


def create_embedding(row_count: int, hidden_size: int, initial_norm: float = 1.0) -> nn.Embedding:
    embedding = nn.Embedding(row_count, hidden_size)
    nn.init.normal_(embedding.weight, std=initial_norm * hidden_size**-0.5)
    return embedding


class Dropout(nn.Dropout):
    """Draws one random byte per value on a CPU, where PyTorch's Bernoulli sampling is ten times slower."""

    def __init__(self) -> None:
        super().__init__(0.0)

    def forward(self, input: Tensor) -> Tensor:
        if not self.training or not self.p:
            return input
        if input.is_cuda:
            return super().forward(input)
        bits = torch.empty(-(-input.numel() // 8), dtype=torch.int64, device=input.device).random_(-(2**63), None)
        threshold = round(256 * self.p)
        is_kept = bits.view(torch.uint8)[: input.numel()].view_as(input).ge_(threshold)
        return input * is_kept.to(input.dtype).mul_(256 / (256 - threshold))


class LayerDropout(Dropout):
    """Dropout after a sublayer. A recipe sets its probability separately from that of the embeddings."""


class LayerCache:
    """One decoder layer's keys and values: the memory's for each row, and the prefix's for each beam."""

    def __init__(self, memory: KeysValues, memory_mask: Tensor) -> None:
        self.memory, self.memory_mask = memory, memory_mask
        self.past: KeysValues | None = None
        self.output_attentions = False
        self.attention = torch.empty(0)  # [B, H, T, N] of the latest pass, if `output_attentions` is set

    def append(self, keys: Tensor, values: Tensor) -> KeysValues:
        """Add the keys and values of new target positions, and return those of the whole prefix."""
        if self.past is not None:
            keys, values = torch.cat([self.past[0], keys], 2), torch.cat([self.past[1], values], 2)
        self.past = keys, values
        return self.past

    def reorder_beams(self, beam_indices: Tensor) -> None:
        if self.past is not None:
            self.past = self.past[0].index_select(0, beam_indices), self.past[1].index_select(0, beam_indices)

    def select_batch(self, row_indices: Tensor) -> None:
        self.memory = self.memory[0][row_indices], self.memory[1][row_indices]
        self.memory_mask = self.memory_mask[row_indices]


class Attention(nn.Module):
    """Multi-head attention, with a fused path and an explicit path that exposes the weights."""

    def __init__(self, config: ModelConfig) -> None:
        super().__init__()
        self.head_count = config.head_count
        self.query = nn.Linear(config.hidden_size, config.hidden_size, bias=False)
        self.key_value = nn.Linear(config.hidden_size, 2 * config.hidden_size, bias=False)
        self.output = nn.Linear(config.hidden_size, config.hidden_size, bias=False)

    def forward(self, states: Tensor, keys_values: KeysValues, mask: Tensor | None) -> Tensor:
        """Attend from `states` [B, T, D] over `keys_values`, and return [B, T, D]."""
        if self.training and not states.is_cuda:  # on short sequences, the explicit backward pass is faster on a CPU
            return self.apply_weights(self.compute_weights(states, keys_values[0], mask), keys_values[1])
        queries = self._split_heads(self.query(states))
        return self._merge_heads(functional.scaled_dot_product_attention(queries, *keys_values, mask))

    def attend(self, states: Tensor, segments: Tensor | None, memory: MaskedSequence) -> Tensor:
        """Attend from `states` [B, T, D], with their `segments`, over a `memory` that is not cached."""
        return self(states, self.project_keys_values(memory.states), memory.build_attention_mask(segments))

    def attend_cached(self, states: Tensor, cache: LayerCache) -> Tensor:
        """Attend over a cached memory. A row's beams query it together, so it is never copied per beam."""
        queries = states.reshape(cache.memory_mask.size(0), -1, states.size(-1))
        if not cache.output_attentions:
            return self(queries, cache.memory, cache.memory_mask).view_as(states)
        cache.attention = self.compute_weights(queries, cache.memory[0], cache.memory_mask)
        return self.apply_weights(cache.attention, cache.memory[1]).view_as(states)

    def create_cache(self, memory: MaskedSequence, memory_mask: Tensor) -> LayerCache:
        keys, values = self.project_keys_values(memory.states)
        return LayerCache((keys.contiguous(), values.contiguous()), memory_mask)

    def project_keys_values(self, states: Tensor) -> KeysValues:
        projected = self.key_value(states).view(*states.shape[:2], 2, self.head_count, -1)
        keys, values = projected.permute(2, 0, 3, 1, 4).unbind()
        return keys, values

    def compute_weights(self, states: Tensor, keys: Tensor, mask: Tensor | None) -> Tensor:
        """Return the attention probabilities [B, H, T, N] of `states` [B, T, D]."""
        scores = self._split_heads(self.query(states) * keys.size(-1) ** -0.5) @ keys.mT
        if mask is not None:
            scores = scores.masked_fill(~mask, -torch.inf)
        return scores.softmax(-1)

    def apply_weights(self, weights: Tensor, values: Tensor) -> Tensor:
        return self._merge_heads(weights @ values)

    def _split_heads(self, states: Tensor) -> Tensor:
        return states.view(*states.shape[:2], self.head_count, -1).transpose(1, 2)

    def _merge_heads(self, context: Tensor) -> Tensor:
        return self.output(context.transpose(1, 2).flatten(2))


class FeedForward(nn.Module):
    def __init__(self, config: ModelConfig) -> None:
        super().__init__()
        self.norm = nn.LayerNorm(config.hidden_size)
        self.up_projection = nn.Linear(config.hidden_size, config.feed_forward_size, bias=False)
        self.down_projection = nn.Linear(config.feed_forward_size, config.hidden_size, bias=False)

    def forward(self, states: Tensor) -> Tensor:
        return self.down_projection(self.up_projection(self.norm(states)).relu_())


class EncoderLayer(nn.Module):
    """Eq. 2."""

    def __init__(self, config: ModelConfig) -> None:
        super().__init__()
        self.norm = nn.LayerNorm(config.hidden_size)
        self.attention = Attention(config)
        self.feed_forward = FeedForward(config)
        self.dropout = LayerDropout()

    def forward(self, states: Tensor, mask: Tensor) -> Tensor:
        normalized = self.norm(states)
        states = states + self.dropout(self.attention(normalized, self.attention.project_keys_values(normalized), mask))
        return states + self.dropout(self.feed_forward(states))


class TextEncoder(nn.Module):
    pinyin_ids: Tensor  # [source vocabulary]: each token's row in `pinyin_embedding`

    def __init__(self, config: ModelConfig) -> None:
        super().__init__()
        self.token_embedding = create_embedding(config.source_vocabulary_size, config.hidden_size)
        # Names are translated as pinyin, which a rare character learns from its homophones.
        self.pinyin_embedding = create_embedding(config.pinyin_vocabulary_size, config.hidden_size, 0.4)
        self.register_buffer("pinyin_ids", torch.zeros(config.source_vocabulary_size, dtype=torch.int32))
        self.position_embedding = create_embedding(config.max_positions, config.hidden_size, 0.3)
        self.lexicon_embedding: LexiconEmbedding | None = None
        self.dropout = Dropout()
        self.layers = nn.ModuleList(EncoderLayer(config) for _ in range(config.encoder_layers))
        self.norm = nn.LayerNorm(config.hidden_size)
        self.scale = config.hidden_size**0.5

    def forward(self, tokens: Tensor, segments: Tensor | None = None) -> MaskedSequence:
        """Return H_e [B, N, D] for `tokens` [B, N]."""
        return self.run_layers(self.embed_sequence(tokens, segments))

    def embed_tokens(self, tokens: Tensor, positions: Tensor) -> Tensor:
        """Embed without context. An id past the vocabulary is a pinyin fallback, which has only its syllable."""
        vocabulary_size = len(self.pinyin_ids)
        characters = self.token_embedding(tokens.where(tokens < vocabulary_size, UNK_ID))
        syllables = self.pinyin_embedding(self.pinyin_ids[tokens % vocabulary_size])
        return self.scale * (characters + syllables + self.position_embedding(positions))

    def embed_sequence(self, tokens: Tensor, segments: Tensor | None = None) -> MaskedSequence:
        """Return the input of the first layer, with the lexicon features, for `tokens` [B, N]."""
        states = self.embed_tokens(tokens, get_positions(tokens, segments))
        if self.lexicon_embedding is not None:
            states = states + self.scale * self.lexicon_embedding(tokens)
        return MaskedSequence(states, tokens != PAD_ID, segments)

    def run_layers(self, inputs: MaskedSequence) -> MaskedSequence:
        states, mask = self.dropout(inputs.states), inputs.build_attention_mask(inputs.segments)
        for layer in self.layers:
            states = layer(states, mask)
        return inputs.with_states(self.norm(states))


class DecoderLayer(nn.Module):
    """Eq. 6 and 8."""

    def __init__(self, config: ModelConfig) -> None:
        super().__init__()
        self.self_norm = nn.LayerNorm(config.hidden_size)
        self.self_attention = Attention(config)
        self.cross_norm = nn.LayerNorm(config.hidden_size)
        self.cross_attention = Attention(config)
        self.feed_forward = FeedForward(config)
        self.dropout = LayerDropout()

    def create_cache(self, memory: MaskedSequence, memory_mask: Tensor) -> LayerCache:
        return self.cross_attention.create_cache(memory, memory_mask)

    def attend_memory(self, states: Tensor, cache: LayerCache) -> Tensor:
        return self.cross_attention.attend_cached(states, cache)

    def forward(self, states: Tensor, cache: LayerCache, causal_mask: Tensor | None) -> Tensor:
        normalized = self.self_norm(states)
        prefix = cache.append(*self.self_attention.project_keys_values(normalized))
        states = states + self.dropout(self.self_attention(normalized, prefix, causal_mask))
        states = states + self.dropout(self.attend_memory(self.cross_norm(states), cache))
        return states + self.dropout(self.feed_forward(states))


class TextDecoder(nn.Module):
    def __init__(self, config: ModelConfig) -> None:
        super().__init__()
        self.token_embedding = create_embedding(config.target_vocabulary_size, config.hidden_size)
        self.position_embedding = create_embedding(config.max_positions, config.hidden_size, 0.3)
        self.dropout = Dropout()
        self.layers = nn.ModuleList(DecoderLayer(config) for _ in range(config.decoder_layers))
        self.norm = nn.LayerNorm(config.hidden_size)
        self.output_bias = nn.Parameter(torch.zeros(config.target_vocabulary_size))
        self.case_head = nn.Linear(config.hidden_size, CASE_COUNT)  # predicts the case of the input token
        self.scale = config.hidden_size**0.5

    def create_caches(self, memory: MaskedSequence, target_segments: Tensor | None = None) -> list[LayerCache]:
        memory_mask = memory.build_attention_mask(target_segments)
        return [cast(DecoderLayer, layer).create_cache(memory, memory_mask) for layer in self.layers]

    def forward(self, tokens: Tensor, caches: list[LayerCache], segments: Tensor | None = None) -> Tensor:
        """Return the states [.., T, D] for a whole prefix [B, T] in new `caches`, or one more token [B * beams, 1]."""
        past_length = 0 if caches[0].past is None else caches[0].past[0].size(2)
        positions = self.position_embedding(get_positions(tokens, segments) + past_length)
        states = self.dropout(self.scale * (self.token_embedding(tokens) + positions))
        causal_mask = _build_causal_mask(tokens, segments)
        for layer, cache in zip(self.layers, caches, strict=True):
            states = layer(states, cache, causal_mask)
        return self.norm(states)

    def compute_logits(self, states: Tensor) -> Tensor:
        """Eq. 9, before the softmax. W_o is tied to the token embedding."""
        return functional.linear(states, self.token_embedding.weight, self.output_bias)


def _build_causal_mask(tokens: Tensor, segments: Tensor | None) -> Tensor | None:
    length = tokens.size(1)
    if segments is not None:
        return (segments[:, None, :, None] == segments[:, None, None]).tril()
    if length == 1:
        return None
    return tokens.new_ones(length, length, dtype=torch.bool).tril()
