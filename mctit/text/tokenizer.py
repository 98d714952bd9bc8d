"""Text to token ids and back.

The source is encoded by character. The target is lower-cased BPE, with each subword's case as a separate label.
A placeholder token precedes each copied span of the source, and in the target it stands for that span. A character
outside the vocabulary gets a pinyin fallback id: the id of a homophone plus the vocabulary size.
"""

import hashlib
import io
import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from pathlib import Path
from typing import Any

import sentencepiece

from mctit.io.files import write_atomically
from mctit.text.normalization import normalize_source, normalize_text
from mctit.text.segmentation import Segment
from mctit.text.spans import MAX_PLACEHOLDERS, SpanKind

PAD_ID, UNK_ID, BOS_ID, EOS_ID = range(4)
PLACEHOLDERS = "".join(chr(0xE000 + index) for index in range(MAX_PLACEHOLDERS))  # private-use characters
FIRST_PLACEHOLDER_ID = EOS_ID + 1
SPECIAL_TOKEN_COUNT = FIRST_PLACEHOLDER_ID + len(PLACEHOLDERS)

EOS_LABEL, PLACEHOLDER_LABEL, UNKNOWN_LABEL = "[end]", "[copy]", "[?]"

LOWER, TITLE, UPPER = range(3)
CASE_COUNT = 3
NO_CASE = -100  # the label that cross-entropy ignores

SYLLABLE_SEPARATOR = "\uf8ff"  # private-use, so in no subword and in no normalized text
MAX_NAME_SYLLABLES = 6

TOKENIZER_FILES = ("source.model", "target.model")


def get_pinyin(text: str) -> str:
    """Return the pinyin of the Han characters of `text`, without tones."""
    import pypinyin  # slow to import, and most lines do not need it

    return "".join(pypinyin.lazy_pinyin(text, errors="ignore"))


@lru_cache(maxsize=2**15)
def _get_source_piece(character: str) -> str:
    return normalize_source(character).lower() or "▁"


@dataclass(frozen=True)
class EncodedSource:
    text: str  # normalized
    characters: Sequence[str]  # the character of each token but EOS; for a glossary term's placeholder, the term
    tokens: list[int]
    placeholder_values: dict[str, str]  # from a placeholder's character to the text that it writes
    segment: Segment = field(default=Segment(()), repr=False, compare=False)


@dataclass(frozen=True)
class EncodedTarget:
    tokens: list[int]  # without BOS_ID and EOS_ID
    cases: list[int]


class Tokenizer:
    def __init__(self, source_model: bytes, target_model: bytes) -> None:
        self._models = (source_model, target_model)
        self.source = sentencepiece.SentencePieceProcessor(model_proto=source_model)
        self.target = sentencepiece.SentencePieceProcessor(model_proto=target_model)
        self.fingerprint = hashlib.sha256(source_model + target_model).hexdigest()

    @classmethod
    def learn(cls, chinese: Iterable[str], english: Iterable[str], source_size: int, target_size: int) -> Tokenizer:
        """Train both vocabularies, with at most `source_size` characters and `target_size` subwords."""
        return cls(
            train_sentencepiece(
                map(normalize_source, chinese),
                model_type="char",
                vocab_size=source_size,
                add_dummy_prefix=False,
                character_coverage=1.0,
            ),
            train_sentencepiece(
                map(normalize_text, english),
                model_type="bpe",
                vocab_size=target_size,
                split_digits=True,
                character_coverage=0.99995,
            ),
        )

    @staticmethod
    def check(model: bytes) -> None:
        """Raise ValueError unless `model` is a serialized SentencePiece model."""
        try:
            sentencepiece.SentencePieceProcessor().load_from_serialized_proto(model)
        except (RuntimeError, OSError) as error:
            raise ValueError("it is not a SentencePiece model") from error

    def save(self, directory: Path) -> None:
        for name, model in zip(TOKENIZER_FILES, self._models, strict=True):
            with write_atomically(directory / name) as temporary_path:
                temporary_path.write_bytes(model)

    def get_character_id(self, character: str) -> int:
        return int(self.source.piece_to_id(_get_source_piece(character)))

    @cached_property
    def syllables(self) -> list[str]:
        """The pinyin of each source token."""
        pieces = self.source.id_to_piece(list(range(len(self.source))))
        return [get_pinyin(piece) for piece in pieces]

    def get_pinyin_fallback_id(self, token: int) -> int:
        return token + len(self.source)

    def _encode_unknown(self, character: str) -> int:
        syllable = "" if character.isascii() else get_pinyin(character)
        if syllable and syllable in self.syllables:
            return self.get_pinyin_fallback_id(self.syllables.index(syllable))
        return UNK_ID

    def encode_source(self, text: str, first_placeholder: int = 0) -> EncodedSource:
        """Encode all of `text` as one segment. See `encode_segment`."""
        return self.encode_segment(Segment.from_text(text), first_placeholder)

    def encode_segment(self, segment: Segment, first_placeholder: int = 0) -> EncodedSource:
        """Encode `segment`. Training varies `first_placeholder`, so that the model learns all placeholders alike."""
        placeholder_values: dict[str, str] = {}
        terms: dict[str, str] = {}
        source = ""
        for span in segment.spans:
            if source[-1:].isdigit() and span.source[:1].isdigit():
                source += " "
            if span.is_copied and len(placeholder_values) < MAX_PLACEHOLDERS:
                placeholder = PLACEHOLDERS[(first_placeholder + len(placeholder_values)) % MAX_PLACEHOLDERS]
                placeholder_values[placeholder] = span.target
                if span.kind is SpanKind.TERM:
                    terms[placeholder] = span.text
                source += placeholder
            source += span.source + span.unit
        source = " ".join(source.lower().split())
        tokens = self.source.piece_to_id(list(source.replace(" ", "▁")))
        if UNK_ID in tokens:
            pairs = zip(tokens, source, strict=True)
            tokens = [self._encode_unknown(character) if token == UNK_ID else token for token, character in pairs]
        labels = [terms.get(character, character) for character in source] if terms else source
        return EncodedSource(segment.text, labels, [*tokens, EOS_ID], placeholder_values, segment)

    def encode_target(self, text: str, source: EncodedSource) -> EncodedTarget:
        """Encode the English `text`, with a placeholder wherever it has a copied span of `source`."""
        text = normalize_text(text)
        for placeholder, value in sorted(source.placeholder_values.items(), key=lambda item: -len(item[1])):
            value = normalize_text(value)
            text = _replace_last_word(text, value if value in text else value.replace(",", ""), placeholder)
        separated = self._separate_syllables(text.lower(), source)
        subwords = [piece for piece in self.target.encode(separated, out_type=str) if piece != SYLLABLE_SEPARATOR]
        cases, offset, spaced_text = [], 0, " " + text
        for subword in subwords:
            cases.append(_get_case(spaced_text[offset : offset + len(subword)].strip()))
            offset += len(subword)
        return EncodedTarget(self.target.piece_to_id(subwords), cases)

    def _separate_syllables(self, english: str, source: EncodedSource) -> str:
        """Mark the syllables of each pinyin name. BPE alone would cut across them, differently in every name."""
        syllables = [self.syllables[token % len(self.source)] or "-" for token in source.tokens]
        pinyin = "".join(syllables)

        def separate_word(word: re.Match[str]) -> str:
            if word[0] in pinyin and self.target.piece_to_id("▁" + word[0]) == UNK_ID:
                for start in range(len(syllables)):
                    for end in range(start + 2, start + MAX_NAME_SYLLABLES + 1):
                        if "".join(syllables[start:end]) == word[0]:
                            return SYLLABLE_SEPARATOR.join(syllables[start:end])
            return word[0]

        return re.sub("[a-z]{4,}", separate_word, english)

    def decode_target(self, target: EncodedTarget, source: EncodedSource) -> str:
        return "".join(self.decode_subwords(target, source)).strip()

    def decode_subwords(self, target: EncodedTarget, source: EncodedSource) -> list[str]:
        """Return the text of each token of `target`, in its case and with the placeholders filled in."""
        subwords: list[str] = []
        is_first_word, follows_placeholder = True, False
        for piece, case in zip(self.target.id_to_piece(target.tokens), target.cases, strict=True):
            value = source.placeholder_values.get(piece)
            subword = _apply_case(piece.replace("▁", " "), case) if value is None else value
            if is_first_word and subword.strip():
                is_first_word = False
                # The references start a line in either case, and a reader expects a capital.
                if value is None or source.segment.has_generated_text(value):
                    subword = re.sub(r"\S", lambda first: first[0].upper(), subword, count=1)
            elif (value or follows_placeholder) and _needs_space(subwords[-1], subword, value is not None):
                subword = " " + subword
            elif follows_placeholder and subword == "." and subwords[-1].endswith("."):
                subword = ""  # the period of "p.m." also ends the sentence
            subwords.append(subword)
            follows_placeholder = value is not None
        return subwords

    def get_target_label(self, token: int, source: EncodedSource) -> str:
        piece = self.target.id_to_piece(token)
        if piece in source.placeholder_values:
            return source.placeholder_values[piece]
        return _get_special_label(token) if token < SPECIAL_TOKEN_COUNT else str(piece.replace("▁", " "))

    def get_source_labels(self, tokens: list[int], characters: Sequence[str] | None = None) -> list[str]:
        """Return a label for each of `tokens`.

        `characters` is their `EncodedSource.characters`. Without it, a glossary term and a character outside the
        vocabulary get generic labels.
        """
        labels = []
        for index, token in enumerate(tokens):
            if SPECIAL_TOKEN_COUNT <= token < len(self.source):
                labels.append(self.source.id_to_piece(token).replace("▁", " "))
            elif characters and index < len(characters) and characters[index] not in PLACEHOLDERS:
                labels.append(characters[index])
            else:
                labels.append(_get_special_label(token))
        return labels


def _get_special_label(token: int) -> str:
    if token == EOS_ID:
        return EOS_LABEL
    return PLACEHOLDER_LABEL if FIRST_PLACEHOLDER_ID <= token < SPECIAL_TOKEN_COUNT else UNKNOWN_LABEL


def _needs_space(left: str, right: str, is_right_copied: bool) -> bool:
    """Return whether a copied span would merge with its neighbor: into another number, or with another span."""
    if not (left[-1:].isalnum() and right[:1].isalnum()):
        return False
    return right[0].isnumeric() or is_right_copied


def train_sentencepiece(lines: Iterable[str], symbols: Iterable[str] = (), **options: Any) -> bytes:
    """Return a serialized model of `lines`, in which the placeholders and `symbols` are single tokens."""
    model = io.BytesIO()
    sentencepiece.SentencePieceTrainer.train(
        sentence_iterator=(line.lower() for line in lines),
        model_writer=model,
        pad_id=PAD_ID,
        unk_id=UNK_ID,
        bos_id=BOS_ID,
        eos_id=EOS_ID,
        user_defined_symbols=[*PLACEHOLDERS, *symbols],
        normalization_rule_name="identity",
        hard_vocab_limit=False,
        minloglevel=2,
        **options,
    )
    return model.getvalue()


def _replace_last_word(text: str, word: str, replacement: str) -> str:
    """Replace the last occurrence, because a sign's English follows the translation: 出口 EXIT is "Exit EXIT"."""
    lower_text, word = text.lower(), word.lower()
    search_end = len(lower_text)
    while word and (start := lower_text.rfind(word, 0, search_end)) >= 0:
        end = start + len(word)
        if not lower_text[:start][-1:].isalnum() and not lower_text[end : end + 1].isalnum():
            return text[:start] + replacement + text[end:]
        search_end = end - 1
    return text


def _get_case(subword: str) -> int:
    if subword.lower() == subword.upper():
        return NO_CASE
    if len(subword) > 1 and subword.isupper():
        return UPPER
    return TITLE if subword[0].isupper() else LOWER


def _apply_case(subword: str, case: int) -> str:
    if case == UPPER:
        return subword.upper()
    return subword.title() if case == TITLE else subword
