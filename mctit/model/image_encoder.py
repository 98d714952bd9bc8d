"""From a line's visual features to vectors of the hidden size, and on to one vector per token."""

import torch
from torch import Tensor, nn

from mctit.model.batching import VisualBatch
from mctit.model.config import ModelConfig
from mctit.model.sequences import MaskedSequence, count_preceding, get_positions, list_segments
from mctit.model.transformer import Attention, EncoderLayer, FeedForward, TextEncoder, create_embedding
from mctit.text.tokenizer import FIRST_PLACEHOLDER_ID, SPECIAL_TOKEN_COUNT

CONFIDENCE_LEVELS = 16
LOGIT_SCALE = 8  # lets a classifier that starts at zero become confident in a few hundred steps


def get_character_positions(tokens: Tensor, segments: Tensor | None) -> Tensor:
    """Return the index of each of `tokens` [B, M] among its example's characters, which exclude placeholders."""
    return count_preceding((tokens < FIRST_PLACEHOLDER_ID) | (tokens >= SPECIAL_TOKEN_COUNT), segments)


def find_chosen_candidates(visual: VisualBatch) -> Tensor:
    """Return [B, N]: whether each OCR candidate is the corrected text's character at its position."""
    tokens, _, positions = visual.features.states[:, None].unbind(-1)
    corrected, segments = visual.corrected_tokens, visual.corrected_segments
    is_match = (tokens == corrected[..., None]) & (positions == get_character_positions(corrected, segments)[..., None])
    return (is_match & visual.features.build_attention_mask(segments)[:, 0]).any(1)


class CharacterEncoder(nn.Module):
    """Encodes features that stand for characters: it embeds them as text is embedded, then in each other's context."""

    def __init__(self, config: ModelConfig) -> None:
        super().__init__()
        self.layers = nn.ModuleList(EncoderLayer(config) for _ in range(config.candidate_encoder_layers))
        self.norm = nn.LayerNorm(config.hidden_size)

    def embed_features(self, visual: VisualBatch, text_encoder: TextEncoder) -> Tensor:
        """Return [B, N, D]. No gradient reaches `text_encoder`: the alignment losses train the image encoder alone."""
        raise NotImplementedError

    def forward(self, visual: VisualBatch, text_encoder: TextEncoder) -> Tensor:
        states = self.embed_features(visual, text_encoder)
        mask = visual.features.unmask_empty_rows().build_attention_mask(visual.features.segments)
        for layer in self.layers:
            states = layer(states, mask)
        return self.norm(states)


class CandidateEncoder(CharacterEncoder):
    """Encodes the OCR candidates, which are rows of (token, probability, position).

    Position i - 0.5 is the gap before character i, where the OCR may have dropped a character.
    """

    def __init__(self, config: ModelConfig) -> None:
        super().__init__(config)
        self.confidence_embedding = create_embedding(2 * CONFIDENCE_LEVELS, config.hidden_size, 0.3)
        self.choice_embedding = create_embedding(2, config.hidden_size, 0.5) if config.mark_chosen_candidates else None

    def embed_features(self, visual: VisualBatch, text_encoder: TextEncoder) -> Tensor:
        tokens, probabilities, positions = visual.features.states.unbind(-1)
        levels = (probabilities.logit(1e-4) + CONFIDENCE_LEVELS / 2).long().clamp(0, CONFIDENCE_LEVELS - 1)
        is_gap = positions != positions.ceil()
        positions = positions.ceil().long().clamp(0, text_encoder.position_embedding.num_embeddings - 1)
        states = text_encoder.embed_tokens(tokens.long(), positions).detach()
        if self.choice_embedding is not None:
            states = states + text_encoder.scale * self.choice_embedding(find_chosen_candidates(visual).long())
        return states + text_encoder.scale * self.confidence_embedding(levels + CONFIDENCE_LEVELS * is_gap)


class HiddenStateEncoder(CharacterEncoder):
    """Encodes the recognizer's hidden states. Each is embedded as a learned mixture of the source embeddings."""

    def __init__(self, config: ModelConfig) -> None:
        super().__init__(config)
        self.input_norm = nn.LayerNorm(config.visual_feature_size)
        self.classifier = nn.Linear(config.visual_feature_size, config.source_vocabulary_size)
        nn.init.zeros_(self.classifier.weight)
        nn.init.zeros_(self.classifier.bias)

    def compute_logits(self, features: Tensor) -> Tensor:
        """Return [.., source vocabulary]: the mixture's weights, before the softmax."""
        return LOGIT_SCALE * self.classifier(self.input_norm(features))

    def embed_features(self, visual: VisualBatch, text_encoder: TextEncoder) -> Tensor:
        features = visual.features.states
        with torch.no_grad():
            table = text_encoder.token_embedding.weight + text_encoder.pinyin_embedding(text_encoder.pinyin_ids)
            positions = text_encoder.position_embedding(get_positions(features, None))
        return text_encoder.scale * (self.compute_logits(features).softmax(-1) @ table + positions)


class PatchProjection(nn.Module):
    """W_v of Eq. 3, over the patches of the frozen ViT."""

    def __init__(self, config: ModelConfig) -> None:
        super().__init__()
        self.projection = nn.Linear(config.vit_hidden_size, config.hidden_size)
        self.norm = nn.LayerNorm(config.hidden_size)

    def forward(self, visual: VisualBatch, text_encoder: TextEncoder) -> Tensor:
        return self.norm(self.projection(visual.features.states))


class VisualProjection(nn.Module):
    """Computes V: a learned null embedding for each example, then its visual features at the hidden size.

    For an example without an image, the null embedding is all of V.
    """

    def __init__(self, config: ModelConfig) -> None:
        super().__init__()
        encoder_classes = {"recogniser": CandidateEncoder, "hidden": HiddenStateEncoder}
        self.encoder = encoder_classes.get(config.visual_source, PatchProjection)(config)
        self.null_embedding = nn.Parameter(torch.randn(config.hidden_size))

    def initialize_from(self, text_encoder: TextEncoder) -> None:
        """Copy the first layers of `text_encoder` into an encoder of characters."""
        if isinstance(self.encoder, CharacterEncoder):
            for layer, trained_layer in zip(self.encoder.layers, text_encoder.layers, strict=False):
                layer.load_state_dict(trained_layer.state_dict())

    def forward(self, text: MaskedSequence, visual: VisualBatch | None, text_encoder: TextEncoder) -> MaskedSequence:
        """Return V for the examples of `text`. `visual` is None if none of them has an image."""
        segments = list_segments(text.segments)
        null_count = 1 if segments is None else segments.size(1)
        null = MaskedSequence.from_unpadded(self.null_embedding.expand(text.mask.size(0), null_count, -1), segments)
        if visual is None:
            return null
        return null.concatenate(visual.features.with_states(self.encoder(visual, text_encoder)))


class ImageEncoder(nn.Module):
    """Eq. 3: text states query V, which gives one visual vector per token.

    With the residual path, the encoder has only to learn where the image disagrees with the query.
    """

    def __init__(self, config: ModelConfig) -> None:
        super().__init__()
        hidden_size = config.hidden_size
        self.position_embedding = create_embedding(config.max_positions, hidden_size, 0.5 * hidden_size**0.5)
        self.attention = Attention(config)
        self.feed_forward = FeedForward(config)
        nn.init.zeros_(self.attention.output.weight)
        nn.init.zeros_(self.feed_forward.down_projection.weight)

    def forward(self, tokens: Tensor, query: MaskedSequence, visual: MaskedSequence) -> Tensor:
        """Return H_v [B, M, D] for `tokens` [B, M], whose text states are `query`."""
        states = query.states.detach()  # Eq. 13 and 14 train the image encoder alone
        positions = self.position_embedding(get_character_positions(tokens, query.segments))
        states = states + self.attention.attend(states + positions, query.segments, visual)
        return states + self.feed_forward(states)
