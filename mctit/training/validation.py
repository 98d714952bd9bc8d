"""The metrics that a stage logs on valid."""

from collections.abc import Sequence
from itertools import batched

import sacrebleu
import torch

from mctit.data.augmentation import create_oracle_features
from mctit.data.corpus import ParallelExample
from mctit.decoding.eager import EagerRuntime
from mctit.decoding.generation import translate_sentences
from mctit.model.batching import pad_sequences
from mctit.model.codebook import compute_usage
from mctit.model.padding import VisualFeatures
from mctit.model.translation_models import CodebookModel, TranslationModel
from mctit.text.tokenizer import Tokenizer

BATCH_SIZE = 64


@torch.inference_mode()
def validate_model(model: TranslationModel, tokenizer: Tokenizer, pairs: Sequence[ParallelExample]) -> dict[str, float]:
    """Return greedy BLEU from the `ocr` text of `pairs`.

    For a codebook model, also return its usage of codes, and BLEU with the true text's codes.
    """
    tokens = {text: tokenizer.encode_source(text).tokens for pair in pairs for text in (pair.ocr, pair.zh)}
    pairs = [pair for pair in pairs if max(len(tokens[pair.ocr]), len(tokens[pair.zh])) <= model.config.max_positions]

    def compute_bleu(features: Sequence[VisualFeatures] | None) -> float:
        translations = translate_sentences(
            EagerRuntime(model), tokenizer, [pair.ocr for pair in pairs], features, beams=1
        )
        hypotheses = [translation.english for translation in translations]
        return sacrebleu.corpus_bleu(hypotheses, [[pair.en for pair in pairs]], lowercase=True).score

    metrics = {"valid_bleu": compute_bleu(None)}
    if isinstance(model, CodebookModel):
        if model.config.visual_source == "recogniser":
            metrics["valid_bleu_true_codes"] = compute_bleu([create_oracle_features(tokens[pair.zh]) for pair in pairs])
        counts = torch.zeros(model.config.codebook_size, device=model.device)
        for batch in batched(sorted((tokens[pair.ocr] for pair in pairs), key=len), BATCH_SIZE, strict=False):
            codes = model.compute_image_codes(pad_sequences(batch, model.device), None)
            counts += torch.bincount(codes.indices[codes.mask], minlength=len(counts))
        metrics |= compute_usage(counts)
    return metrics
