"""Why a model wrote a word: each source token and latent code, with its attention and its causal effect."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, Literal, NamedTuple

import numpy as np

from mctit.decoding.generation import Translation
from mctit.errors import MctitError
from mctit.explain.attribution import list_alternative_words, score_with_effects
from mctit.explain.corrections import Replacement, find_corrections, list_replacements
from mctit.explain.glosses import Token, annotate_labels
from mctit.explain.interventions import encode_english
from mctit.explain.tabular import Tabular, format_probability
from mctit.explain.trace import Trace, compute_trace, encode_sentence
from mctit.explain.words import Word, align_words, find_phrase, group_subwords, split_words
from mctit.results import Line
from mctit.text.normalization import remove_invisible
from mctit.text.segmentation import Segment
from mctit.text.tokenizer import EOS_ID, Tokenizer
from mctit.translator import Translator

type Measure = Literal["effect", "attention"]
type WordSelector = int | range | str | None  # an index of `split_words`, consecutive indices, a phrase, or all


class LocatedWord(NamedTuple):
    """A word of a line's translation, and the decoder steps that wrote it."""

    word_index: int
    text: str
    sentence_index: int
    tokens: range  # indices of that sentence's `Trace.target`


@dataclass(frozen=True)
class Contribution:
    """One column of the decoder's memory, and what it did for the explained word."""

    position: int  # in `Trace.source`, or in `Trace.codes`
    token: Token  # for a code, the token of the corrected text at its position
    code: int | None  # None for a source token
    title: str  # of the code
    attention: float  # the mean over the word's tokens
    effect: float  # in nats, summed over them
    is_end: bool

    def get_value(self, measure: Measure) -> float:
        return self.effect if measure == "effect" else self.attention

    def to_dict(self) -> dict[str, Any]:
        return {
            "kind": "source" if self.code is None else "code",
            "position": self.position,
            **self.token.to_dict(),
            "code": self.code,
            "title": self.title,
            "attention": self.attention,
            "effect": self.effect,
        }


@dataclass(frozen=True)
class Explanation(Tabular):
    """Created by `Inspector.explain`. It holds the layer and head, so what is derived from it shares them."""

    line: Line
    system: str
    sentence_index: int
    text: str | None  # the explained word or phrase; None for the whole sentence
    word_indices: range  # of `text` in the line's translation
    probability: float  # of `text`, given the words before it
    contrast: str | None  # if set, effects are on log p(text) − log p(contrast)
    contrast_probability: float | None
    layer: int | None
    head: int | None
    rank_by: Measure
    replacements: list[Replacement]
    alternatives: list[tuple[str, float]]  # the most probable words in place of the first
    columns: list[Contribution] = field(repr=False)  # in the order of the memory
    words: list[LocatedWord] = field(repr=False)  # those of this sentence
    trace: Trace = field(repr=False)
    effects: np.ndarray = field(repr=False)  # [target, columns]; never contrastive

    @property
    def sentence(self) -> Translation:
        return self.line.sentences[self.system][self.sentence_index]

    @property
    def codes(self) -> list[Contribution]:
        """The codes, ranked, without the end code."""
        return self._rank(self.columns[len(self.trace.source) :])

    @property
    def source_tokens(self) -> list[Contribution]:
        """The source tokens, ranked, without the end token."""
        return self._rank(self.columns[: len(self.trace.source)])

    @property
    def top_code(self) -> Contribution | None:
        """None for a system without a codebook."""
        return next(iter(self.codes), None)

    @property
    def code_attention_fraction(self) -> float:
        return self.trace.get_code_attention_fraction(self.layer, self.head)

    def get_word_matrix(self, measure: Measure) -> np.ndarray:
        """Return a heat map [words, columns]: effects summed over each word's tokens, or attention averaged."""
        if measure == "effect":
            return np.array([self.effects[word.tokens].sum(0) for word in self.words])
        weights = self.trace.weights(self.layer, self.head)
        return np.array([weights[word.tokens].mean(0) for word in self.words])

    def list_top_contributions(self) -> list[tuple[LocatedWord, float, Contribution, Contribution | None]]:
        """Return each word of the sentence with its probability, its top source token and its top code."""
        rows, source_count = [], len(self.trace.source)
        matrices = self.get_word_matrix("attention").tolist(), self.get_word_matrix("effect").tolist()
        for word, weights, effects in zip(self.words, *matrices, strict=True):
            columns = [
                replace(column, attention=weight, effect=effect)
                for column, weight, effect in zip(self.columns, weights, effects, strict=True)
            ]
            probability = math.prod(self.trace.probabilities[token] for token in word.tokens)
            top_code = next(iter(self._rank(columns[source_count:])), None)
            rows.append((word, probability, self._rank(columns[:source_count])[0], top_code))
        return rows

    def to_dict(self) -> dict[str, Any]:
        return {
            "text": self.line.text,
            "system": self.system,
            "word": self.text,
            "probability": self.probability,
            "contrast": self.contrast,
            "contrast_probability": self.contrast_probability,
            "contributions": self.to_rows(),
        }

    def get_caption(self) -> str:
        if self.text is None:
            return f"“{self.sentence.english}” has probability {format_probability(self.probability)}"
        caption = f"“{self.text}” has probability {format_probability(self.probability)}"
        if self.contrast_probability is not None:
            caption += f", and “{self.contrast}” {format_probability(self.contrast_probability)}"
        return caption

    def to_rows(self) -> list[dict[str, Any]]:
        return [contribution.to_dict() for contribution in self._rank(self.columns)]

    def _rank(self, columns: Sequence[Contribution]) -> list[Contribution]:
        ranked = sorted(columns, key=lambda column: -column.get_value(self.rank_by))
        return [column for column in ranked if not column.is_end]


def locate_words(tokenizer: Tokenizer, line: Line, system: str) -> list[LocatedWord]:
    """Return the words of `line.translations[system]` that the model wrote. The others were copied by a rule."""
    text, end = remove_invisible(line.text), 0
    # The words that the line should have, each with its sentence index and tokens. The text between the sentences
    # is included, so that a copied word is not mistaken for an equal one of the model's.
    expected: list[tuple[Word, int | None, range]] = []
    for sentence_index, sentence in enumerate(line.sentences[system]):
        spans = sentence.source.segment.spans
        copied_text = Segment.from_text(text[end : spans[0].start]).copy_to_english()
        expected += [(word, None, range(0)) for word in split_words(copied_text)]
        groups = group_subwords(tokenizer.decode_subwords(sentence.target, sentence.source))
        expected += [(word, sentence_index, tokens) for word, tokens in groups]
        end = spans[-1].end
    words, located = split_words(line.translations[system]), []
    for index, indices in enumerate(align_words(words, [word for word, _, _ in expected])):
        if len(indices) == 1:
            _, word_sentence_index, tokens = expected[indices[0]]
            if word_sentence_index is not None:
                located.append(LocatedWord(index, words[index].text, word_sentence_index, tokens))
    return located


def select_default_line(tokenizer: Tokenizer, lines: Sequence[Line], system: str) -> int:
    """Return the index of the first of `lines` with an OCR correction, or else of the first translated one."""
    indices = [index for index, line in enumerate(lines) if line.sentences[system]]
    if not indices:
        raise MctitError("no line has Chinese that the model translated, so there is nothing to explain")
    return max(
        indices,
        key=lambda index: any(find_corrections(tokenizer, sentence) for sentence in lines[index].sentences[system]),
    )


def explain_word(
    translator: Translator,
    get_code_title: Callable[[int], str],
    line: Line,
    word: WordSelector,
    *,
    system: str,
    sentence_index: int | None,
    contrast: str | None,
    layer: int | None,
    head: int | None,
    rank_by: Measure,
) -> Explanation:
    """The implementation of `Inspector.explain`, which describes the parameters."""
    model, tokenizer = translator.systems[system].model, translator.tokenizer
    _check_index("layer", layer, model.config.decoder_layers)
    _check_index("head", head, model.config.head_count)
    if rank_by not in ("effect", "attention"):
        raise MctitError(f'rank_by is {rank_by!r}; expected "effect" or "attention"')
    if contrast is not None and word is None:
        raise MctitError("a contrast needs a word to compare it with")
    located = locate_words(tokenizer, line, system)
    selected = _select_words(tokenizer, line, system, located, word, sentence_index)
    sentence = line.sentences[system][selected[0].sentence_index]
    tokens = range(selected[0].tokens.start, selected[-1].tokens.stop)

    trace, memory = compute_trace(model, tokenizer, sentence), encode_sentence(model, sentence).memory
    scores, effects = score_with_effects(model.decoder, memory, [*sentence.target.tokens, EOS_ID])
    column_effects, contrast_probability = effects[tokens].sum(0), None
    if contrast is not None:
        prefix = "".join(trace.target[: tokens.start]) + (" " if trace.target[tokens.start].startswith(" ") else "")
        target = sentence.target.tokens[: tokens.start] + encode_english(model, tokenizer, sentence, contrast, prefix)
        contrast_scores, contrast_effects = score_with_effects(model.decoder, memory, target)
        column_effects = column_effects - contrast_effects[tokens.start :].sum(0)
        contrast_probability = math.exp(contrast_scores[tokens.start :].sum())

    words, word_indices = split_words(line.translations[system]), range(0)
    text, alternatives = None, []
    if word is not None:
        word_indices = range(selected[0].word_index, selected[-1].word_index + 1)
        text = line.translations[system][words[word_indices[0]].start : words[word_indices[-1]].end]
        alternatives = list_alternative_words(model.decoder, tokenizer, memory, sentence, tokens.start)
    return Explanation(
        line=line,
        system=system,
        sentence_index=selected[0].sentence_index,
        text=text,
        word_indices=word_indices,
        probability=math.exp(scores[tokens].sum()),
        contrast=contrast,
        contrast_probability=contrast_probability,
        layer=layer,
        head=head,
        rank_by=rank_by,
        replacements=list_replacements(tokenizer, sentence),
        alternatives=alternatives,
        columns=_list_columns(trace, trace.weights(layer, head)[tokens].mean(0), column_effects, get_code_title),
        words=[other for other in located if other.sentence_index == selected[0].sentence_index],
        trace=trace,
        effects=effects,
    )


def _check_index(name: str, index: int | None, count: int) -> None:
    if index is not None and not 0 <= index < count:
        raise MctitError(f"there is no {name} with index {index}; expected 0 to {count - 1}")


def _select_words(
    tokenizer: Tokenizer,
    line: Line,
    system: str,
    located: list[LocatedWord],
    word: WordSelector,
    sentence_index: int | None,
) -> list[LocatedWord]:
    """Return the items of `located` that `word` selects. They all belong to one sentence."""
    english, sentences = line.translations[system], line.sentences[system]
    if not located:
        raise MctitError(f"{line.text}: the model did not translate this line, so there is nothing to explain")
    if word is None:
        _check_index("sentence", sentence_index, len(sentences))
        if sentence_index is None:
            indices = [other.sentence_index for other in located]
            sentence_index = max(indices, key=lambda index: bool(find_corrections(tokenizer, sentences[index])))
        selected = [other for other in located if other.sentence_index == sentence_index]
    else:
        word_indices = find_phrase(english, word) if isinstance(word, str) else word
        if word_indices is None:
            raise MctitError(f'"{word}" is not a word or phrase of the translation "{english}"')
        word_indices = word_indices if isinstance(word_indices, range) else range(word_indices, word_indices + 1)
        for index in (word_indices.start, word_indices.stop - 1):
            _check_index("word", index, len(split_words(english)))
        selected = [other for other in located if other.word_index in word_indices]
    if not selected:
        raise MctitError(f'the model did not write this part of "{english}"; it was copied or converted by a rule')
    if selected[0].sentence_index != selected[-1].sentence_index:
        raise MctitError("the phrase spans sentences that were translated separately; expected words of one sentence")
    return selected


def _list_columns(
    trace: Trace, attention: np.ndarray, effects: np.ndarray, get_code_title: Callable[[int], str]
) -> list[Contribution]:
    labels: list[tuple[int, Token, int | None, str]] = [
        (position, token, None, "") for position, token in enumerate(annotate_labels(trace.source))
    ]
    for position, (token, code) in enumerate(zip(annotate_labels(trace.corrected_source), trace.codes, strict=True)):
        labels.append((position, token, code, get_code_title(code)))
    values = zip(attention.tolist(), effects.tolist(), trace.is_end_column.tolist(), strict=True)
    return [Contribution(*label, *value) for label, value in zip(labels, values, strict=True)]
