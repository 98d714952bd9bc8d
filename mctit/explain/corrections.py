"""Where the corrected text of a sentence differs from the OCR text."""

from dataclasses import dataclass
from typing import Any

from rapidfuzz.distance import Levenshtein

from mctit.decoding.generation import Translation
from mctit.explain.glosses import Token, annotate_token
from mctit.model.padding import UNALIGNED, align_equal_tokens, get_corrected_tokens
from mctit.text.tokenizer import SPECIAL_TOKEN_COUNT, Tokenizer


@dataclass(frozen=True)
class Replacement:
    read: Token  # with empty text if the OCR dropped the character
    corrected: Token

    def __str__(self) -> str:
        return f"read {self.read}, corrected to {self.corrected}" if self.read.text else f"inserted {self.corrected}"

    def to_dict(self) -> dict[str, Any]:
        return {"read": self.read.to_dict(), "corrected": self.corrected.to_dict()}


def get_corrected_labels(tokenizer: Tokenizer, sentence: Translation) -> list[str]:
    """Return a label for each token of the corrected text. An unchanged token keeps that of the OCR text."""
    source = sentence.source
    tokens = get_corrected_tokens(sentence.features, source.tokens)
    source_labels = tokenizer.get_source_labels(source.tokens, source.characters)
    pairs = zip(tokenizer.get_source_labels(tokens), align_equal_tokens(tokens, source.tokens), strict=True)
    return [label if index == UNALIGNED else source_labels[index] for label, index in pairs]


def find_corrections(tokenizer: Tokenizer, sentence: Translation) -> list[tuple[str, str]]:
    """Return (OCR text, corrected text) for each run of characters that the correction replaced or inserted."""
    tokens = sentence.source.tokens
    corrected_tokens = get_corrected_tokens(sentence.features, tokens)
    labels = tokenizer.get_source_labels(tokens, sentence.source.characters)
    corrections = []
    for edit in Levenshtein.opcodes(tokens, corrected_tokens):
        inserted = [
            token for token in corrected_tokens[edit.dest_start : edit.dest_end] if token >= SPECIAL_TOKEN_COUNT
        ]
        if edit.tag != "equal" and inserted:
            read = "".join(labels[edit.src_start : edit.src_end])
            corrections.append((read, "".join(tokenizer.get_source_labels(inserted))))
    return corrections


def list_replacements(tokenizer: Tokenizer, sentence: Translation) -> list[Replacement]:
    """Return the corrections of `sentence`, with pinyin and glosses."""
    return [Replacement(*map(annotate_token, pair)) for pair in find_corrections(tokenizer, sentence)]


def describe_corrections(tokenizer: Tokenizer, sentence: Translation) -> list[str]:
    """Return the corrections of `sentence` as short phrases, without glosses."""
    return [
        f"read {read}, the picture suggests {corrected}" if read else f"the picture suggests a missing {corrected}"
        for read, corrected in find_corrections(tokenizer, sentence)
    ]
