"""The text-only model and the codebook model. Models differ in the memory that they give the decoder."""

from dataclasses import dataclass, replace
from typing import cast

import numpy as np
import torch
from torch import Tensor, nn

from mctit.model.batching import VisualBatch
from mctit.model.codebook import Codebook, CodeStatistics, hash_codes
from mctit.model.config import ModelConfig
from mctit.model.image_encoder import ImageEncoder, VisualProjection
from mctit.model.lexicon import LexiconEmbedding
from mctit.model.sequences import MaskedSequence, get_positions
from mctit.model.transformer import TextDecoder, TextEncoder, create_embedding
from mctit.text.tokenizer import PAD_ID


class TranslationModel(nn.Module):
    """The text-only Transformer, and the backbone of the other models."""

    uses_image = False  # at inference
    supports_packing = True

    def __init__(self, config: ModelConfig) -> None:
        super().__init__()
        self.config = config
        self.text_encoder = TextEncoder(config)
        self.decoder = TextDecoder(config)
        if config.use_lexicon:
            self.text_encoder.lexicon_embedding = LexiconEmbedding(self.decoder.token_embedding)

    @property
    def device(self) -> torch.device:
        return self.decoder.output_bias.device

    def get_arrays(self) -> dict[str, np.ndarray]:
        """Return the state dict in NumPy."""
        return {key: tensor.numpy(force=True) for key, tensor in self.state_dict().items()}

    def initialize_from(self, backbone: TranslationModel) -> None:
        """Copy the weights of `backbone`, a model of the same sizes whose modules this one also has."""
        self.load_state_dict(self.state_dict() | backbone.state_dict())

    def encode(self, tokens: Tensor, visual: VisualBatch | None, segments: Tensor | None = None) -> MaskedSequence:
        """Return the decoder's memory for `tokens` [B, N]. `visual` is None if no example has an image."""
        return self.text_encoder(tokens, segments)


class MultimodalModel(TranslationModel):
    uses_image = True

    def __init__(self, config: ModelConfig) -> None:
        super().__init__(config)
        self.visual = VisualProjection(config)

    def initialize_from(self, backbone: TranslationModel) -> None:
        super().initialize_from(backbone)
        if not isinstance(backbone, MultimodalModel):
            self.visual.initialize_from(self.text_encoder)

    def encode_image(self, text: MaskedSequence, visual: VisualBatch | None) -> MaskedSequence:
        """Return V, the projected visual features, for the examples of `text`."""
        return self.visual(text, visual, self.text_encoder)


@dataclass(frozen=True)
class ImageCodes:
    """The two parts of the codebook model's memory. There is one code for each token of the corrected text."""

    text: MaskedSequence  # H_e, [B, N, D]
    vectors: Tensor  # H_v, [B, M, D]
    quantized: Tensor  # z_q(H_v), [B, M, D]
    indices: Tensor  # [B, M]
    mask: Tensor  # [B, M]
    query: MaskedSequence  # the states of the corrected text, [B, M, D]

    def with_codes(self, indices: Tensor, embeddings: Tensor, mask: Tensor) -> ImageCodes:
        return replace(self, vectors=embeddings, quantized=embeddings, indices=indices, mask=mask)


class CodebookModel(MultimodalModel):
    """Lan et al. (2023): the decoder attends over the text states and the image's latent codes."""

    def __init__(self, config: ModelConfig) -> None:
        super().__init__(config)
        self.image_encoder = ImageEncoder(config)
        self.codebook = Codebook(config.codebook_size, config.hidden_size)
        self.statistics = CodeStatistics(config.codebook_size)
        # Quantization loses a vector's position. This embedding also tells a code from a text state.
        self.code_position_embedding = create_embedding(config.max_positions, config.hidden_size)

    def encode(self, tokens: Tensor, visual: VisualBatch | None, segments: Tensor | None = None) -> MaskedSequence:
        return self.build_memory(self.compute_image_codes(tokens, visual, segments))

    def compute_image_codes(
        self, tokens: Tensor, visual: VisualBatch | None, segments: Tensor | None = None
    ) -> ImageCodes:
        """Encode the OCR text `tokens` [B, N], and query the image with the corrected text (Eq. 3 and 5).

        The tokens that the correction replaced or deleted are masked. Their replacements reach the decoder as codes.
        """
        if visual is None:
            query_tokens = tokens
            query = text = self.text_encoder(tokens, segments)
        else:
            query_tokens = visual.corrected_tokens
            if self.text_encoder.training or segments is not None:
                text = self.text_encoder(tokens, segments)
                query = self._encode_query(query_tokens, visual.corrected_segments)
            else:
                text, query = self._encode_text_and_query(tokens, query_tokens)
            text = text.with_mask(visual.source_mask)
        vectors = self.image_encoder(query_tokens, query, self.encode_image(query, visual))
        return ImageCodes(text, vectors, *self.codebook.quantize(vectors), query.mask, query)

    def build_memory(self, codes: ImageCodes) -> MaskedSequence:
        """Eq. 7: the text states, then the codes."""
        segments = codes.query.segments
        positions = self.code_position_embedding(get_positions(codes.indices, segments))
        return codes.text.concatenate(MaskedSequence(codes.quantized + positions, codes.mask, segments))

    @torch.no_grad()
    def _encode_query(self, tokens: Tensor, segments: Tensor | None) -> MaskedSequence:
        """Run the text encoder without dropout, which would change the codes."""
        if not self.text_encoder.training:
            return self.text_encoder(tokens, segments)
        query = self.text_encoder.eval()(tokens, segments)
        self.text_encoder.train()
        return query

    def _encode_text_and_query(self, tokens: Tensor, query_tokens: Tensor) -> tuple[MaskedSequence, MaskedSequence]:
        """Encode `tokens` [B, N] and `query_tokens` [B, M] in one batch, which has a row only once if they share it."""
        (row_count, text_length), query_length = tokens.shape, query_tokens.size(1)
        length = cast(int, torch.sym_max(text_length, query_length))
        text_rows, query_rows = (
            nn.functional.pad(rows, (0, length - rows.size(1)), value=PAD_ID) for rows in (tokens, query_tokens)
        )
        is_changed = (text_rows != query_rows).any(1)
        states = self.text_encoder(torch.cat([text_rows, query_rows[is_changed.nonzero()[:, 0]]])).states
        text_indices = torch.arange(row_count, device=tokens.device)
        query_indices = torch.where(is_changed, row_count - 1 + is_changed.long().cumsum(0), text_indices)
        return (
            MaskedSequence(states[text_indices, :text_length], tokens != PAD_ID),
            MaskedSequence(states[query_indices, :query_length].detach(), query_tokens != PAD_ID),
        )


class UnquantizedModel(CodebookModel):
    """The ablation of Table 4 without the codebook: the decoder gets the visual vectors themselves."""

    def build_memory(self, codes: ImageCodes) -> MaskedSequence:
        return super().build_memory(replace(codes, quantized=codes.vectors))


class RandomCodesModel(CodebookModel):
    """The ablation of Table 4 with randomly sampled latent codes.

    At inference they are a hash, so that a translation is repeatable. In training the decoder could learn to invert it.
    """

    def build_memory(self, codes: ImageCodes) -> MaskedSequence:
        sample_codes = torch.randint_like if self.training else hash_codes
        indices = sample_codes(codes.indices, self.config.codebook_size)
        return super().build_memory(replace(codes, quantized=self.codebook.embeddings[indices]))
