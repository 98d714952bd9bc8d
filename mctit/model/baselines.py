"""The baselines of §5.3. H is the text encoder's output, and V the projected visual features."""

import dataclasses
from dataclasses import dataclass, field

import torch
from torch import Tensor, nn
from torch.nn import functional

from mctit.model.batching import VisualBatch
from mctit.model.config import ModelConfig
from mctit.model.image_encoder import HiddenStateEncoder
from mctit.model.sequences import MaskedSequence
from mctit.model.transformer import Attention, DecoderLayer, LayerCache, TextDecoder, create_embedding
from mctit.model.translation_models import MultimodalModel

VISUAL_TOKEN_COUNT, VISUAL_VOCABULARY_SIZE = 8, 256  # of VALHALLA
RESAMPLED_LENGTH = 26  # of E2E-TIT: enough for the longest synthetic sign


class GatedFusion(MultimodalModel):
    """Wu et al. (2021): memory = H + λ · v, where v is the pooled V and λ = sigmoid(W v + U H)."""

    def __init__(self, config: ModelConfig) -> None:
        super().__init__(config)
        self.image_projection = nn.Linear(config.hidden_size, config.hidden_size, bias=False)
        self.gate_image = nn.Linear(config.hidden_size, config.hidden_size, bias=False)
        self.gate_text = nn.Linear(config.hidden_size, config.hidden_size)
        nn.init.zeros_(self.image_projection.weight)  # so that it starts as the stage-1 model

    def encode(self, tokens: Tensor, visual: VisualBatch | None, segments: Tensor | None = None) -> MaskedSequence:
        return self.encode_with_gate(tokens, visual, segments)[0]

    def encode_with_gate(
        self, tokens: Tensor, visual: VisualBatch | None, segments: Tensor | None = None
    ) -> tuple[MaskedSequence, Tensor]:
        """Return the memory, and λ [B, N, D]."""
        text = self.text_encoder(tokens, segments)
        image = self.image_projection(self.encode_image(text, visual).compute_mean(segments))
        gate = torch.sigmoid(self.gate_image(image) + self.gate_text(text.states))
        return text.with_states(text.states + gate * image), gate


class SelectiveAttention(MultimodalModel):
    """Li et al. (2022a): A is one head's attention from H over V, λ = sigmoid(W A + U H), memory = (1 − λ) H + λ A."""

    def __init__(self, config: ModelConfig) -> None:
        super().__init__(config)
        self.attention = Attention(dataclasses.replace(config, head_count=1))
        self.gate = nn.Linear(2 * config.hidden_size, config.hidden_size)
        nn.init.constant_(self.gate.bias, -3)  # so that it starts near the stage-1 model

    def encode(self, tokens: Tensor, visual: VisualBatch | None, segments: Tensor | None = None) -> MaskedSequence:
        text = self.text_encoder(tokens, segments)
        selected = self.attention.attend(text.states, segments, self.encode_image(text, visual))
        gate = torch.sigmoid(self.gate(torch.cat([selected, text.states], -1)))
        return text.with_states((1 - gate) * text.states + gate * selected)


@dataclass(frozen=True)
class DualMemory(MaskedSequence):
    visual: MaskedSequence = field(kw_only=True)


class DualCache(LayerCache):
    def __init__(self, text: LayerCache, visual: LayerCache) -> None:
        super().__init__(text.memory, text.memory_mask)
        self.visual = visual

    def select_batch(self, row_indices: Tensor) -> None:
        super().select_batch(row_indices)
        self.visual.select_batch(row_indices)


class DoublyAttentiveLayer(DecoderLayer):
    def __init__(self, config: ModelConfig) -> None:
        super().__init__(config)
        self.visual_attention = Attention(config)
        nn.init.zeros_(self.visual_attention.output.weight)

    def create_cache(self, memory: MaskedSequence, memory_mask: Tensor) -> LayerCache:
        assert isinstance(memory, DualMemory)
        visual = self.visual_attention.create_cache(memory.visual, memory.visual.build_attention_mask(None))
        return DualCache(super().create_cache(memory, memory_mask), visual)

    def attend_memory(self, states: Tensor, cache: LayerCache) -> Tensor:
        assert isinstance(cache, DualCache)
        return super().attend_memory(states, cache) + self.visual_attention.attend_cached(states, cache.visual)


class DoublyAttentive(MultimodalModel):
    """Calixto et al. (2017): each decoder layer has a second cross-attention, over V."""

    supports_packing = False

    def __init__(self, config: ModelConfig) -> None:
        super().__init__(config)
        self.decoder.layers = nn.ModuleList(DoublyAttentiveLayer(config) for _ in self.decoder.layers)

    def encode(self, tokens: Tensor, visual: VisualBatch | None, segments: Tensor | None = None) -> MaskedSequence:
        text = self.text_encoder(tokens)
        return DualMemory(text.states, text.mask, visual=self.encode_image(text, visual))


class Imagination(MultimodalModel):
    """Elliott and Kádár (2017): in training, the pooled H also predicts the pooled V."""

    uses_image = False
    supports_packing = False

    def __init__(self, config: ModelConfig) -> None:
        super().__init__(config)
        self.image_predictor = nn.Sequential(nn.Linear(config.hidden_size, config.hidden_size), nn.Tanh())


class Valhalla(MultimodalModel):
    """Li et al. (2022b): memory = [H; visual tokens], which a small decoder hallucinates from H."""

    uses_image = False
    supports_packing = False
    directions: Tensor  # [VISUAL_VOCABULARY_SIZE, D]

    def __init__(self, config: ModelConfig) -> None:
        super().__init__(config)
        hallucinator = dataclasses.replace(config, target_vocabulary_size=VISUAL_VOCABULARY_SIZE, decoder_layers=1)
        self.hallucinator = TextDecoder(hallucinator)
        self.visual_token_embedding = create_embedding(VISUAL_VOCABULARY_SIZE, config.hidden_size)
        directions = functional.normalize(torch.randn(VISUAL_VOCABULARY_SIZE, config.hidden_size))
        self.register_buffer("directions", directions)

    def encode(self, tokens: Tensor, visual: VisualBatch | None, segments: Tensor | None = None) -> MaskedSequence:
        text, prefix = self.text_encoder(tokens), tokens[:, :0]
        with torch.no_grad():
            for _ in range(VISUAL_TOKEN_COUNT):
                prefix = torch.cat([prefix, self.predict_visual_tokens(text, prefix)[:, -1:].argmax(-1)], 1)
        return self.build_memory(text, functional.one_hot(prefix, VISUAL_VOCABULARY_SIZE))

    @torch.no_grad()
    def tokenize_image(self, text: MaskedSequence, visual: VisualBatch) -> Tensor:
        """Return [B, VISUAL_TOKEN_COUNT]. In place of a VQGAN, each slice of V takes the nearest of `directions`."""
        image = self.encode_image(text, visual)
        slices = (image.mask.cumsum(1) - 1) * VISUAL_TOKEN_COUNT // image.mask.sum(1, keepdim=True)
        membership = functional.one_hot(slices, VISUAL_TOKEN_COUNT) * image.mask[..., None]
        pooled = membership.mT.to(image.states.dtype) @ (image.states - image.compute_mean())
        return (pooled @ self.directions.T).argmax(-1)

    def predict_visual_tokens(self, text: MaskedSequence, prefix: Tensor) -> Tensor:
        """Return the logits [B, T + 1, VISUAL_VOCABULARY_SIZE] of each visual token along `prefix` [B, T]."""
        states = self.hallucinator(functional.pad(prefix, (1, 0)), self.hallucinator.create_caches(text))
        return self.hallucinator.compute_logits(states)

    def build_memory(self, text: MaskedSequence, one_hot_tokens: Tensor) -> MaskedSequence:
        embeddings = one_hot_tokens.to(text.states.dtype) @ self.visual_token_embedding.weight
        return text.concatenate(MaskedSequence.from_unpadded(embeddings))


class EndToEnd(MultimodalModel):
    """Ma et al. (2022): V passes through the text encoder's layers in place of the OCR text.

    Text with no image takes the path of the auxiliary translation task.
    """

    supports_packing = False

    def __init__(self, config: ModelConfig) -> None:
        super().__init__(config)
        self.resampler = Attention(config)

    def encode(self, tokens: Tensor, visual: VisualBatch | None, segments: Tensor | None = None) -> MaskedSequence:
        text = self.text_encoder(tokens)
        if visual is None:
            return text
        image, has_image = self.encode_without_text(visual), visual.features.mask.any(1, keepdim=True)
        return text.with_mask(text.mask & ~has_image).concatenate(image.with_mask(image.mask & has_image))

    def encode_without_text(self, visual: VisualBatch) -> MaskedSequence:
        """Return one state for each character. A ViT's patches are resampled to RESAMPLED_LENGTH positions."""
        if isinstance(self.visual.encoder, HiddenStateEncoder):
            states = self.visual.encoder.embed_features(visual, self.text_encoder)
            return self.text_encoder.run_layers(visual.features.unmask_empty_rows().with_states(states))
        image = self.encode_image(visual.features, visual)
        queries = self.text_encoder.scale * self.text_encoder.position_embedding.weight[:RESAMPLED_LENGTH]
        queries = queries.expand(len(image.mask), -1, -1)
        resampled = queries + self.resampler.attend(queries, None, image)
        return self.text_encoder.run_layers(MaskedSequence.from_unpadded(resampled))
