"""From segments to translations: beam search, and then reranking by the constraint checks."""

import hashlib
import math
from collections.abc import Hashable, Iterator, Sequence
from concurrent.futures import Future
from dataclasses import dataclass, field
from typing import Protocol

from mctit.decoding.beam_search import BEAM_SIZE, Hypothesis
from mctit.decoding.constraints import PENALTIES, Constraints
from mctit.model.padding import VisualFeatures, batch_by_length
from mctit.text.segmentation import Segment
from mctit.text.tokenizer import SPECIAL_TOKEN_COUNT, EncodedSource, EncodedTarget, Tokenizer

_OMISSIONS = {"missing_number", "missing_text"}


class Runtime(Protocol):
    """What runs one model's searches."""

    uses_image: bool
    batch_tokens: int  # the most source tokens in one search, padding included

    def start_search(
        self, sources: Sequence[list[int]], features: Sequence[VisualFeatures | None], beams: int, is_retry: bool
    ) -> Future[list[list[Hypothesis]]]:
        """Encode a batch and run `beam_search` on it, in a worker thread."""


@dataclass(frozen=True)
class Translation:
    """One segment under one system, with all that is needed to explain it."""

    source: EncodedSource
    features: VisualFeatures | None
    target: EncodedTarget
    english: str
    confidence: float  # the geometric mean of the token probabilities, lowered by the penalty of each violation
    violations: tuple[str, ...] = ()  # keys of PENALTIES
    hypotheses: Sequence[Hypothesis] = field(default=(), repr=False, compare=False)  # the whole beam, best first
    tokenizer: Tokenizer | None = field(default=None, repr=False, compare=False)  # decodes `hypotheses`

    @property
    def penalty(self) -> float:
        return sum(PENALTIES[kind] for kind in self.violations)

    def list_alternatives(self) -> list[Translation]:
        """Return the other hypotheses that pass the checks, without those that differ only in case or punctuation."""
        if self.tokenizer is None:
            return []
        constraints = _create_constraints(self.source, self.features)
        by_letters = {_get_letters(self.english): self}
        for hypothesis in self.hypotheses:
            english = self.tokenizer.decode_target(hypothesis.target, self.source)
            if not constraints.find_violations(english):
                other = Translation(self.source, self.features, hypothesis.target, english, math.exp(hypothesis.score))
                by_letters.setdefault(_get_letters(english), other)
        return list(by_letters.values())[1:]


def _get_letters(english: str) -> str:
    return "".join(filter(str.isalnum, english.lower()))


def _create_constraints(source: EncodedSource, features: VisualFeatures | None) -> Constraints:
    """A system that has the image is checked against the corrected text."""
    return Constraints(source.segment if features is None else source.segment.reparse_correction())


def rerank_hypotheses(
    hypotheses: Sequence[Hypothesis], source: EncodedSource, features: VisualFeatures | None, tokenizer: Tokenizer
) -> Translation:
    """Return the best of `hypotheses`, which are sorted by score, after the penalties for their violations.

    One that has lost a copied span loses to any that has not, and the search provides one with every placeholder.
    """
    constraints = _create_constraints(source, features)
    best: Translation | None = None
    best_rank = (False, -math.inf)
    for hypothesis in hypotheses:
        if best_rank >= (True, hypothesis.score):
            break
        english = tokenizer.decode_target(hypothesis.target, source)
        violations = constraints.find_violations(english)
        score = hypothesis.score - sum(PENALTIES[kind] for kind in violations)
        placeholder_count = sum(token < SPECIAL_TOKEN_COUNT for token in hypothesis.target.tokens)
        is_complete = placeholder_count == len(source.placeholder_values) or _OMISSIONS.isdisjoint(violations)
        rank = (is_complete, score)
        if best is None or rank > best_rank:
            confidence = math.exp(score)
            best = Translation(
                source, features, hypothesis.target, english, confidence, violations, hypotheses, tokenizer
            )
            best_rank = rank
    assert best is not None
    return best


def generate_hypotheses(
    runtime: Runtime,
    sources: Sequence[EncodedSource],
    features: Sequence[VisualFeatures | None],
    beams: int = BEAM_SIZE,
    is_retry: bool = False,
) -> Iterator[list[Hypothesis]]:
    """Return each source's hypotheses, best first. The search starts at once, so several models can run in parallel."""

    # Equal inputs are searched once.
    keys = [
        (*source.tokens, item and (hashlib.sha256(item.vectors.tobytes()).digest(), *(item.corrected_tokens or ())))
        for source, item in zip(sources, features, strict=True)
    ]
    indices = list({key: index for index, key in enumerate(keys)}.values())
    lengths = [(len(sources[index].tokens), 0) for index in indices]
    locations: dict[Hashable, tuple[Future[list[list[Hypothesis]]], int]] = {}
    for positions in reversed(list(batch_by_length(lengths, runtime.batch_tokens))):
        batch = [indices[position] for position in positions]
        future = runtime.start_search(
            [sources[index].tokens for index in batch], [features[index] for index in batch], beams, is_retry
        )
        locations |= {keys[index]: (future, row) for row, index in enumerate(batch)}
    return (future.result()[row] for future, row in map(locations.__getitem__, keys))


def translate_segments(
    runtime: Runtime,
    tokenizer: Tokenizer,
    segments: Sequence[Segment],
    features: Sequence[VisualFeatures | None] | None = None,
    beams: int = BEAM_SIZE,
    is_retry: bool = False,
) -> Iterator[Translation]:
    """Translate each of `segments` with its item of `features`, or with no image. The search starts at once."""
    sources = [tokenizer.encode_segment(segment) for segment in segments]
    features = features or [None] * len(segments)
    hypotheses = generate_hypotheses(runtime, sources, features, beams, is_retry)
    return (rerank_hypotheses(*item, tokenizer) for item in zip(hypotheses, sources, features, strict=True))


def translate_sentences(
    runtime: Runtime,
    tokenizer: Tokenizer,
    texts: Sequence[str],
    features: Sequence[VisualFeatures | None] | None = None,
    beams: int = BEAM_SIZE,
) -> Iterator[Translation]:
    """Like `translate_segments`, for `texts` that each fit the model's positions as one segment."""
    return translate_segments(runtime, tokenizer, [Segment.from_text(text) for text in texts], features, beams)
