"""The initial embeddings: pinyin syllable ids, and vectors from a pretrained multilingual model."""

import json
from pathlib import Path

import huggingface_hub
import safetensors
import torch
from torch import Tensor, nn
from torch.nn import functional

from mctit.model.translation_models import TranslationModel
from mctit.text.tokenizer import SPECIAL_TOKEN_COUNT, Tokenizer


def assign_pinyin_ids(model: TranslationModel, tokenizer: Tokenizer) -> None:
    """Give each source character the id of its most common toneless syllable, or 0 if it has none."""
    ids_by_syllable: dict[str, int] = {}
    for token, syllable in enumerate(tokenizer.syllables):
        if syllable:
            pinyin_id = ids_by_syllable.setdefault(syllable, len(ids_by_syllable) + 1)
            model.text_encoder.pinyin_ids[token] = pinyin_id if pinyin_id < model.config.pinyin_vocabulary_size else 0


@torch.no_grad()
def load_pretrained_embeddings(model: TranslationModel, tokenizer: Tokenizer, repo_id: str) -> None:
    """Start each token at the mean of its subwords in `repo_id`, a BERT with a SentencePiece vocabulary."""
    pretrained = json.loads(Path(huggingface_hub.hf_hub_download(repo_id, "tokenizer.json")).read_bytes())["model"]
    ids_by_subword = {subword: index for index, (subword, _) in enumerate(pretrained["vocab"])}
    with safetensors.safe_open(huggingface_hub.hf_hub_download(repo_id, "model.safetensors"), "pt") as file:
        table = file.get_tensor("embeddings.word_embeddings.weight")

    def embed_text(text: str) -> Tensor:
        ids = []
        while text:  # longest known prefix first
            length = next((length for length in range(len(text), 0, -1) if text[:length] in ids_by_subword), 1)
            ids.append(ids_by_subword.get(text[:length], pretrained["unk_id"]))
            text = text[length:]
        return table[ids].mean(0)

    sides: list[tuple[nn.Embedding, Tensor]] = []
    for embedding, processor in (
        (model.text_encoder.token_embedding, tokenizer.source),
        (model.decoder.token_embedding, tokenizer.target),
    ):
        subwords = processor.id_to_piece(list(range(SPECIAL_TOKEN_COUNT, len(processor))))
        vectors = torch.stack(list(map(embed_text, subwords)))
        sides.append((embedding, vectors - vectors.mean(0)))
    # One projection for both languages keeps a character near its translation.
    axes = torch.linalg.svd(torch.cat([vectors for _, vectors in sides]), full_matrices=False).Vh
    axes = axes[: model.config.hidden_size]
    for embedding, vectors in sides:
        embedding.weight[SPECIAL_TOKEN_COUNT:, : len(axes)] = functional.normalize(vectors @ axes.T)
