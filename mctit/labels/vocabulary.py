"""Subword tokens for both languages, and one token for each label."""

from collections.abc import Iterable, Sequence
from typing import Any

from mctit.text.normalization import normalize_text
from mctit.text.tokenizer import EOS_ID, UNK_ID, EncodedSource, Tokenizer, train_sentencepiece


def train_tokenizer(sources: Iterable[str], targets: Iterable[str], labels: Sequence[str], size: int) -> Tokenizer:
    """Train a unigram model of `size` tokens for each language, as in §4.2."""
    options: dict[str, Any] = {"model_type": "unigram", "vocab_size": size, "character_coverage": 1.0, "num_threads": 1}
    return Tokenizer(
        train_sentencepiece(map(normalize_text, sources), labels, **options),
        train_sentencepiece(map(normalize_text, targets), **options),
    )


def encode_labeled_source(tokenizer: Tokenizer, sentence: str, labels: Sequence[str]) -> EncodedSource:
    """Encode `sentence` in lower case, so that no word of it is a label token, followed by the known `labels`."""
    text = normalize_text(sentence)
    label_ids = [token for token in map(tokenizer.source.piece_to_id, labels) if token != UNK_ID]
    return EncodedSource(text, "", [*tokenizer.source.encode(text.lower()), *label_ids, EOS_ID], {})
