"""Causal effects: how far the log-probability of a target token drops when one column of the memory is masked.

Source tokens and codes are ablated in the same way, so their effects are comparable. The encoder is not run again,
so a masked token can still reach the decoder through the states of its neighbors.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence

import numpy as np
import torch
from torch import Tensor
from tqdm import tqdm

from mctit.decoding.forced import score_ablations, score_targets
from mctit.decoding.generation import Translation
from mctit.explain.trace import encode_sentence
from mctit.model.batching import pad_sequences, pad_visual_features
from mctit.model.devices import get_worker_pool
from mctit.model.padding import get_corrected_tokens
from mctit.model.sequences import MaskedSequence
from mctit.model.transformer import TextDecoder
from mctit.model.translation_models import CodebookModel, TranslationModel
from mctit.text.tokenizer import EOS_ID, SPECIAL_TOKEN_COUNT, Tokenizer

MAX_BATCH_POSITIONS = 800  # sentences × variants × target tokens
MAX_WORD_SUBWORDS = 5
ALTERNATIVE_WORD_COUNT = 5


def create_ablation_masks(memory: MaskedSequence, first_column: int = 0) -> Tensor:
    """Return [B, A, N]: a mask that keeps everything, then one without each column from `first_column` on."""
    row_count, column_count = memory.mask.shape
    masks = ~torch.eye(column_count, dtype=torch.bool, device=memory.mask.device)[first_column:]
    return torch.cat([masks.new_ones(1, column_count), masks]).expand(row_count, -1, -1)


def score_with_effects(
    decoder: TextDecoder, memory: MaskedSequence, target: list[int]
) -> tuple[np.ndarray, np.ndarray]:
    """Return the log-probabilities [T] of `target` under `memory` [1, N, D], and the effects [T, N] on them."""
    scores = score_ablations(decoder, memory, [target], create_ablation_masks(memory))[0].cpu().numpy()
    return scores[0], (scores[0] - scores[1:]).T


def compute_effects(model: TranslationModel, sentence: Translation) -> np.ndarray:
    """Return the effects in nats, [target, columns] like `Trace.weights`, from one batched decoder pass."""
    memory = encode_sentence(model, sentence).memory
    return score_with_effects(model.decoder, memory, [*sentence.target.tokens, EOS_ID])[1]


def compute_code_effects(model: CodebookModel, sentences: Sequence[Translation]) -> list[list[tuple[int, float]]]:
    """Return for each of `sentences` its codes, each with its effect on the log-probability of the whole output."""

    @torch.inference_mode()
    def run_batch(indices: list[int]) -> list[list[tuple[int, float]]]:
        batch = [sentences[index] for index in indices]
        sources = [sentence.source.tokens for sentence in batch]
        visual = pad_visual_features([sentence.features for sentence in batch], sources, model.device)
        image = model.compute_image_codes(pad_sequences(sources, model.device), visual)
        memory, targets = model.build_memory(image), [[*sentence.target.tokens, EOS_ID] for sentence in batch]
        scores = score_ablations(model.decoder, memory, targets, create_ablation_masks(memory, len(sources[0]))).sum(2)
        rows = zip(image.indices.tolist(), (scores[:, :1] - scores[:, 1:]).tolist(), strict=True)
        return [list(zip(codes, effects, strict=True)) for codes, effects in rows]

    batches = list(_batch_by_shape(sentences))
    results: dict[int, list[tuple[int, float]]] = {}
    outputs = tqdm(get_worker_pool().map(run_batch, batches), "ablating", len(batches), delay=2, leave=False)
    for indices, rows in zip(batches, outputs, strict=True):
        results.update(zip(indices, rows, strict=True))
    return [results[index] for index in range(len(sentences))]


def _batch_by_shape(sentences: Sequence[Translation]) -> Iterator[list[int]]:
    """Group the indices of `sentences` whose memories have the same columns, so that no padding is ablated."""
    groups: defaultdict[tuple[int, int], list[int]] = defaultdict(list)
    for index in sorted(range(len(sentences)), key=lambda index: -len(sentences[index].target.tokens)):
        tokens = sentences[index].source.tokens
        groups[len(tokens), len(get_corrected_tokens(sentences[index].features, tokens))].append(index)
    for (_, code_count), indices in groups.items():
        while indices:
            position_count = (code_count + 1) * (len(sentences[indices[0]].target.tokens) + 1)
            batch_size = max(MAX_BATCH_POSITIONS // position_count, 1)
            yield indices[:batch_size]
            indices = indices[batch_size:]


def list_alternative_words(
    decoder: TextDecoder, tokenizer: Tokenizer, memory: MaskedSequence, sentence: Translation, token_index: int
) -> list[tuple[str, float]]:
    """Return the most probable words at `token_index` of the output, in lower case, with their probabilities.

    Each of the most probable subwords is completed greedily, so that "oper" is shown as "operate".
    """
    prefix = sentence.target.tokens[:token_index]
    top = score_targets(decoder, memory, [prefix])[0][0, -1].topk(ALTERNATIVE_WORD_COUNT)
    words, scores = [[token] for token in top.indices.tolist()], top.values.tolist()
    unfinished = [index for index, [token] in enumerate(words) if token >= SPECIAL_TOKEN_COUNT]
    for _ in range(min(MAX_WORD_SUBWORDS, decoder.position_embedding.num_embeddings - 1 - len(prefix)) - 1):
        if not unfinished:
            break
        best = score_targets(decoder, memory, [prefix + words[index] for index in unfinished])[0][:, -1].max(-1)
        steps, unfinished = zip(unfinished, best.indices.tolist(), best.values.tolist(), strict=True), []
        for index, token, score in steps:
            subwords = tokenizer.target.id_to_piece([words[index][-1], token])
            if token >= SPECIAL_TOKEN_COUNT and (subwords[0][-1].replace("▁", "a") + subwords[1][0]).isalnum():
                words[index].append(token)
                scores[index] += score
                unfinished.append(index)
    texts = ["".join(tokenizer.get_target_label(token, sentence.source) for token in word).strip() for word in words]
    return sorted(zip(texts, np.exp(scores).tolist(), strict=True), key=lambda item: -item[1])
