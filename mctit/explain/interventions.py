"""What a model would have written with other codes or another image, and how it scores other English."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

import numpy as np
import torch

from mctit.decoding.beam_search import beam_search
from mctit.decoding.eager import EagerDecoder
from mctit.decoding.forced import score_targets
from mctit.decoding.generation import Translation, rerank_hypotheses
from mctit.errors import MctitError
from mctit.explain.tabular import Tabular, format_probability
from mctit.explain.trace import SentenceMemory, compute_text_codes, encode_sentence
from mctit.explain.words import Word, compare_words, group_subwords
from mctit.model.padding import UNALIGNED, VisualFeatures, align_tokens, get_corrected_tokens
from mctit.model.sequences import MaskedSequence
from mctit.model.translation_models import CodebookModel, TranslationModel
from mctit.text.normalization import normalize_source
from mctit.text.tokenizer import EOS_ID, FIRST_PLACEHOLDER_ID, SPECIAL_TOKEN_COUNT, UNK_ID, Tokenizer

MIN_PROBABILITY_CHANGE = 0.01  # of a word; a smaller one counts as no change
MAX_CHARACTERS_PER_SUBWORD = 20


class WordChange(NamedTuple):
    """A word of the original output, and its probability given the words before it."""

    text: str
    probability_before: float
    probability_after: float


@dataclass(frozen=True)
class Intervention(Tabular):
    before: str
    after: str
    codes_before: list[int]
    codes_after: list[int | None]  # None for a removed code
    words: list[WordChange]

    @property
    def is_changed(self) -> bool:
        """Whether the words differ. Case does not count."""
        return self.before.casefold() != self.after.casefold()

    def compare_outputs(self) -> tuple[list[tuple[Word, bool]], list[tuple[Word, bool]]]:
        """Return the words of `before` and of `after`, each with whether it differs from the other output."""
        return compare_words(self.before, self.after), compare_words(self.after, self.before)

    def get_caption(self) -> str:
        """Return the outcome in words, with the largest change of probability."""
        outcome = f"“{self.before}” becomes “{self.after}”." if self.is_changed else "The words stay the same."
        text, before, after = max(
            self.words, key=lambda word: abs(word.probability_after - word.probability_before), default=("", 0, 0)
        )
        if abs(after - before) >= MIN_PROBABILITY_CHANGE:
            return (
                f"{outcome} “{text}” goes from probability {format_probability(before)} to {format_probability(after)}."
            )
        return outcome if self.is_changed else "Nothing changes: the words and their probabilities stay the same."

    def to_rows(self) -> list[dict[str, Any]]:
        return [{"word": text, "before": before, "after": after} for text, before, after in self.words]


class EnglishScore(NamedTuple):
    system: str
    english: str
    is_output: bool  # whether `english` is what the system itself wrote
    log_probability: float
    token_probability: float  # the geometric mean


@dataclass(frozen=True)
class Scores(Tabular):
    rows: list[EnglishScore]

    def to_rows(self) -> list[dict[str, Any]]:
        return [row._asdict() for row in self.rows]


def check_code(code: int, codebook_size: int) -> None:
    if not 0 <= code < codebook_size:
        raise MctitError(f"there is no code {code}; expected 0 to {codebook_size - 1}")


def intervene(
    model: TranslationModel,
    tokenizer: Tokenizer,
    sentence: Translation,
    features: VisualFeatures | None,
    codes: Sequence[int | None] | None = None,
    hide_text: bool = False,
) -> Intervention:
    """Compare `sentence` with its translation under the image `features`, and under `codes` and `hide_text`."""
    changed_sentence = replace(sentence, features=features)
    original, changed = encode_sentence(model, sentence), _encode_checked(model, changed_sentence, codes, hide_text)
    before, after = (_score_tokens(model, encoded.memory, sentence.target.tokens) for encoded in (original, changed))
    return Intervention(
        before=_search(model, tokenizer, sentence, original).english,
        after=_search(model, tokenizer, changed_sentence, changed).english,
        codes_before=original.codes,
        codes_after=list(changed.codes if codes is None else codes),
        words=[
            WordChange(word.text, math.exp(before[tokens].sum()), math.exp(after[tokens].sum()))
            for word, tokens in group_subwords(tokenizer.decode_subwords(sentence.target, sentence.source))
        ],
    )


def find_character_code(
    model: CodebookModel, tokenizer: Tokenizer, sentence: Translation, position: int, character: str
) -> int:
    """Return the code that `character` has when it is put at `position` of the corrected text of `sentence`."""
    if len(normalize_source(character)) != 1:
        raise MctitError(f"expected one character for position {position}, found {character[:20]!r}")
    tokens = list(get_corrected_tokens(sentence.features, sentence.source.tokens))
    tokens[position] = tokenizer.get_character_id(character)
    if tokens[position] == UNK_ID:
        raise MctitError(f"{character} is not in the model's vocabulary, so it has no code")
    return compute_text_codes(model, [tokens])[0][position]


def list_candidate_tokens(model: CodebookModel, sentence: Translation, position: int) -> dict[int, float | None]:
    """Return the tokens that the OCR considered at `position` of the corrected text, with their probabilities."""
    tokens = get_corrected_tokens(sentence.features, sentence.source.tokens)
    candidates: dict[int, float | None] = {}
    if sentence.features is not None and model.config.visual_source == "recogniser":
        character_index = sum(not FIRST_PLACEHOLDER_ID <= token < SPECIAL_TOKEN_COUNT for token in tokens[:position])
        rows = sentence.features.vectors[sentence.features.vectors[:, 2] == character_index]
        if tokens[position] in rows[:, 0]:  # if not, number normalization has moved the characters
            for token, probability, _ in rows.tolist():
                candidates.setdefault(int(token), probability)
    if (source_index := align_tokens(tokens, sentence.source.tokens)[position]) != UNALIGNED:
        candidates.setdefault(sentence.source.tokens[source_index], None)
    vocabulary = range(SPECIAL_TOKEN_COUNT, model.config.source_vocabulary_size)
    return {token: probability for token, probability in candidates.items() if token in vocabulary}


def encode_english(
    model: TranslationModel, tokenizer: Tokenizer, sentence: Translation, english: str, prefix: str = ""
) -> list[int]:
    """Return the target tokens of `english` where it follows `prefix` in a translation of `sentence`."""
    max_length = model.config.max_positions - 1
    text = prefix + english.strip()[: MAX_CHARACTERS_PER_SUBWORD * max_length]
    all_tokens = tokenizer.encode_target(text, sentence.source).tokens
    tokens = all_tokens[len(tokenizer.encode_target(prefix, sentence.source).tokens) :]
    if not tokens or len(all_tokens) > max_length:
        raise MctitError(f"expected English of 1 to {max_length} subword tokens, found {len(tokens)}")
    if UNK_ID in tokens:
        raise MctitError(f'"{english[:40]}" has a character that is not in the target vocabulary')
    return tokens


def score_english(model: TranslationModel, tokenizer: Tokenizer, sentence: Translation, english: str) -> list[float]:
    """Return the log-probability of each token of `english`, and of its end, as a translation of `sentence`."""
    tokens = encode_english(model, tokenizer, sentence, english)
    return _score_tokens(model, encode_sentence(model, sentence).memory, tokens).tolist()


def _score_tokens(model: TranslationModel, memory: MaskedSequence, tokens: list[int]) -> np.ndarray:
    [scores], _ = score_targets(model.decoder, memory, [tokens])
    return scores[range(len(scores)), [*tokens, EOS_ID]].cpu().numpy()


def _encode_checked(
    model: TranslationModel, sentence: Translation, codes: Sequence[int | None] | None, hide_text: bool
) -> SentenceMemory:
    if codes is not None:
        if len(codes) > model.config.max_positions:
            raise MctitError(f"expected at most {model.config.max_positions} codes, found {len(codes)}")
        for code in codes:
            check_code(code or 0, model.config.codebook_size)
    encoded = encode_sentence(model, sentence, codes, hide_text)
    if not encoded.memory.mask.any():
        raise MctitError("the text is hidden and every code is removed; expected at least one code")
    return encoded


@torch.inference_mode()
def _search(
    model: TranslationModel, tokenizer: Tokenizer, sentence: Translation, encoded: SentenceMemory
) -> Translation:
    [hypotheses] = beam_search(EagerDecoder(model.decoder, encoded.memory), np.array([sentence.source.tokens]))
    return rerank_hypotheses(hypotheses, sentence.source, sentence.features, tokenizer)
