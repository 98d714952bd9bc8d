"""What a model attended to while it wrote a sentence, found by forcing the decoder along that output."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np
import torch

from mctit.decoding.forced import score_targets
from mctit.decoding.generation import Translation
from mctit.explain.corrections import get_corrected_labels
from mctit.model.baselines import GatedFusion
from mctit.model.batching import pad_sequences, pad_visual_features
from mctit.model.sequences import MaskedSequence
from mctit.model.translation_models import CodebookModel, TranslationModel
from mctit.text.tokenizer import EOS_ID, EOS_LABEL, Tokenizer

ALTERNATIVE_COUNT = 5
VISUAL_LABEL = "[picture]"


@dataclass(frozen=True)
class Trace:
    """One sentence under one model. A column is a position of the decoder's memory: `source`, then `codes`."""

    source: list[str]
    codes: list[int]  # empty for a model without a codebook
    corrected_source: list[str]  # for each code, the token of the corrected text that queried the image
    target: list[str]  # subwords, then EOS_LABEL; the first subword of a word starts with a space
    attention: np.ndarray  # [layers, heads, target, columns]
    probabilities: list[float]  # of each target token
    alternatives: list[list[tuple[str, float]]]  # for each target token, the most probable tokens at its position
    gates: list[float] | None  # Gated Fusion's mean λ for each source token

    @property
    def is_end_column(self) -> np.ndarray:
        """[columns]. The end tokens are attention sinks, so rankings and fractions leave them out."""
        return np.array([label == EOS_LABEL for label in self.source + self.corrected_source])

    def weights(self, layer: int | None = None, head: int | None = None) -> np.ndarray:
        """Return the attention [target, columns] of `layer` and `head`. None takes the mean over them."""
        layers = self.attention if layer is None else self.attention[[layer]]
        return np.asarray((layers if head is None else layers[:, [head]]).mean((0, 1)))

    def get_code_attention_fraction(self, layer: int | None = None, head: int | None = None) -> float:
        """Return the fraction of the attention that goes to codes, without the end tokens of either side."""
        weights = self.weights(layer, head)[:-1] * ~self.is_end_column
        return float(weights[:, len(self.source) :].sum() / max(weights.sum(), 1e-12))

    def top_codes(
        self, token: int | None = None, layer: int | None = None, head: int | None = None
    ) -> list[tuple[int, float]]:
        """Return (code, attention) for the target index `token`, or for the whole sentence, most attended first."""
        weights = self.weights(layer, head)[:, len(self.source) : -1]
        row = weights[:-1].mean(0) if token is None else weights[token]
        totals: defaultdict[int, float] = defaultdict(float)
        for code, weight in zip(self.codes, row.tolist(), strict=False):
            totals[code] += weight
        return sorted(totals.items(), key=lambda item: -item[1])


@dataclass(frozen=True)
class SentenceMemory:
    memory: MaskedSequence  # [1, columns, D]
    codes: list[int]
    gates: list[float] | None


@torch.inference_mode()
def encode_sentence(
    model: TranslationModel, sentence: Translation, codes: Sequence[int | None] | None = None, hide_text: bool = False
) -> SentenceMemory:
    """Return the decoder's memory for `sentence`.

    For a codebook model, `codes` replace the image's codes, with None for a masked position, and `hide_text` masks
    the text states.
    """
    tokens = pad_sequences([sentence.source.tokens], model.device)
    visual = pad_visual_features([sentence.features], [sentence.source.tokens], model.device)
    if isinstance(model, GatedFusion):
        memory, gate = model.encode_with_gate(tokens, visual)
        return SentenceMemory(memory, [], gate[0].mean(1).tolist())
    if not isinstance(model, CodebookModel):
        return SentenceMemory(model.encode(tokens, visual), [], None)
    image = model.compute_image_codes(tokens, visual)
    if codes is not None:
        indices = torch.tensor([[code or 0 for code in codes]], dtype=torch.long, device=model.device)
        mask = torch.tensor([[code is not None for code in codes]], dtype=torch.bool, device=model.device)
        image = image.with_codes(indices, model.codebook.embeddings[indices], mask)
    if hide_text:
        image = replace(image, text=image.text.with_mask(torch.zeros_like(image.text.mask)))
    return SentenceMemory(model.build_memory(image), image.indices[0].tolist(), None)


@torch.inference_mode()
def compute_text_codes(model: CodebookModel, sources: Sequence[list[int]]) -> list[list[int]]:
    """Eq. 4: return the code of each token of `sources`, from the text encoder alone."""
    states = model.text_encoder(pad_sequences(sources, model.device)).states
    rows = model.codebook.find_nearest_codes(states).tolist()
    return [codes[: len(source)] for codes, source in zip(rows, sources, strict=True)]


def compute_trace(model: TranslationModel, tokenizer: Tokenizer, sentence: Translation) -> Trace:
    encoded, source = encode_sentence(model, sentence), sentence.source
    [scores], [attention] = score_targets(model.decoder, encoded.memory, [sentence.target.tokens])
    top = scores.exp().topk(ALTERNATIVE_COUNT)
    visual_count = attention.size(-1) - len(source.tokens) - len(encoded.codes)  # of VALHALLA and E2E-TIT
    source_labels = tokenizer.get_source_labels(source.tokens, source.characters)
    return Trace(
        source=source_labels + [VISUAL_LABEL] * visual_count,
        codes=encoded.codes,
        corrected_source=get_corrected_labels(tokenizer, sentence) if encoded.codes else [],
        target=[*tokenizer.decode_subwords(sentence.target, source), EOS_LABEL],
        attention=attention.cpu().numpy(),
        probabilities=scores[range(len(scores)), [*sentence.target.tokens, EOS_ID]].exp().tolist(),
        alternatives=[
            [(tokenizer.get_target_label(token, source), value) for token, value in zip(tokens, values, strict=True)]
            for tokens, values in zip(top.indices.tolist(), top.values.tolist(), strict=True)
        ],
        gates=encoded.gates,
    )
