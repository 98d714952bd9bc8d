"""CTC decoding: from the recognizer's probabilities per time step to its text and the alternative candidates."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import groupby
from statistics import fmean

import numpy as np
import regex

from mctit.text.correction import Candidate

BLANK_ID = 0
MAX_CANDIDATES = 10
MIN_CANDIDATE_PROBABILITY = 0.0003  # low, because the language model can outweigh a factor of 1,000
MIN_SPACE_PROBABILITY = 0.02  # the recognizer seldom emits a space in Chinese, but gives it this much probability

_LETTER_SPACING = regex.compile(r"(?<=(?<!\p{Han})\p{Han}) (?=\p{Han})|(?<=\p{Han}) (?=\p{Han}(?!\p{Han}))")


@dataclass(frozen=True)
class RecognitionResult:
    """The text of one line. Stored results may lack `spaces` and `character_centers`."""

    text: str
    candidates: tuple[Candidate, ...]  # by position, then by decreasing probability
    spaces: tuple[int, ...] = ()  # the indices of the characters that follow a space, emitted or not
    character_centers: tuple[float, ...] = ()  # as fractions of the line's length; its rows count end to end

    def get_choices(self) -> list[list[Candidate]]:
        """Return the candidates of each character of the text, starting with the character itself."""
        by_position = groupby(self.candidates, key=lambda candidate: candidate.position)
        return [list(group) for position, group in by_position if position % 1 == 0]

    @cached_property
    def confidence(self) -> float:
        """The mean probability of the characters."""
        return fmean(choices[0].probability for choices in self.get_choices()) if self.text else 0.0

    @classmethod
    def from_text(cls, text: str, probability: float = 1.0) -> RecognitionResult:
        """Return a result whose characters are evenly spaced and have no alternatives."""
        candidates = tuple(Candidate(character, probability, index) for index, character in enumerate(text))
        return cls(text, candidates, (), tuple((index + 0.5) / len(text) for index in range(len(text))))

    @classmethod
    def concatenate(
        cls, results: Sequence[RecognitionResult], spans: Sequence[tuple[float, float]] | None = None
    ) -> RecognitionResult:
        """Concatenate `results`. `spans` are the fractions of the new line where each starts and ends.

        By default, each takes a share of the line in proportion to its number of characters.
        """
        total_length = max(sum(len(result.text) for result in results), 1)
        text = ""
        candidates: list[Candidate] = []
        spaces: list[int] = []
        centers: list[float] = []
        for index, result in enumerate(results):
            offset = len(text)
            text += result.text
            start, end = spans[index] if spans else (offset / total_length, len(text) / total_length)
            candidates += _shift_candidates(result.candidates, offset)
            spaces += [space + offset for space in result.spaces]
            centers += [start + center * (end - start) for center in result.character_centers]
        return cls(text, tuple(candidates), tuple(spaces), tuple(centers) if len(centers) == len(text) else ())

    def reversed(self) -> RecognitionResult:
        """Return the result read from right to left. Each character keeps its center."""
        last_index = len(self.text) - 1
        mirrored = [candidate._replace(position=last_index - candidate.position) for candidate in self.candidates]
        mirrored.sort(key=lambda candidate: candidate.position)
        return RecognitionResult(self.text[::-1], tuple(mirrored), (), self.character_centers[::-1])

    def get_boundary(self, index: int) -> float:
        """Return the fraction of the line's length between the characters `index - 1` and `index`."""
        if 0 < index < len(self.character_centers):
            return (self.character_centers[index - 1] + self.character_centers[index]) / 2
        return index / max(len(self.text), 1)

    def slice(self, start: int, end: int, span: tuple[float, float] | None = None) -> RecognitionResult:
        """Return the characters `start` to `end`, as a line that covers the fractions `span` of this one.

        By default, `span` reaches to the boundaries with the adjacent characters.
        """
        low, high = span or (self.get_boundary(start), self.get_boundary(end))
        centers = np.clip((np.array(self.character_centers[start:end]) - low) / ((high - low) or 1.0), 0, 1)
        within = [candidate for candidate in self.candidates if start - 1 < candidate.position < end]
        return RecognitionResult(
            self.text[start:end],
            _shift_candidates(within, -start),
            tuple(space - start for space in self.spaces if start < space < end),
            tuple(centers.tolist()),
        )

    def substitute(self, start: int, end: int, text: str) -> RecognitionResult:
        """Return a copy in which `text`, with no alternatives, replaces the characters `start` to `end`."""
        if start == end and not text:
            return self
        replaced = self.slice(start, end, (0, 1))
        inserted = RecognitionResult.from_text(text, replaced.confidence or self.confidence)
        centers = replaced.character_centers or (self.get_boundary(start),)
        inserted = replace(inserted, character_centers=tuple(np.linspace(centers[0], centers[-1], len(text)).tolist()))
        parts = [self.slice(0, start, (0, 1)), inserted, self.slice(end, len(self.text), (0, 1))]
        return RecognitionResult.concatenate(parts, [(0, 1)] * len(parts))

    def remove_letter_spacing(self) -> RecognitionResult:
        """Return a copy without the spaces that the recognizer emits between letter-spaced characters."""
        result = self
        for match in reversed(list(_LETTER_SPACING.finditer(self.text))):
            result = result.substitute(*match.span(), "")
        return result


def _shift_candidates(candidates: Sequence[Candidate], offset: int) -> tuple[Candidate, ...]:
    return tuple(
        Candidate(character, probability, position + offset) for character, probability, position in candidates
    )


def decode_ctc(probabilities: np.ndarray, characters: Sequence[str], line_fraction: float = 1.0) -> RecognitionResult:
    """Decode `probabilities` [time step, class] greedily. The line fills `line_fraction` of them; the rest is padding.

    A character gets the candidates of its most confident time step. A gap gets those of its least blank time step,
    which is the only trace of a character that the recognizer dropped.
    """
    labels = probabilities.argmax(1).tolist()
    runs = [(label, list(steps)) for label, steps in groupby(range(len(labels)), key=labels.__getitem__)]
    space_probabilities = probabilities[:, -1] if characters[-1].isspace() else np.zeros(len(labels))
    text = ""
    candidates: list[Candidate] = []
    spaces: list[int] = []
    centers: list[float] = []
    previous_step = 0  # of the latest character that is not a space
    for run_index, (label, steps) in enumerate(runs):
        if label == BLANK_ID:
            distribution = probabilities[steps[probabilities[steps, BLANK_ID].argmin()]]
            adjacent = {other for other, _ in runs[max(run_index - 1, 0) : run_index + 2]}  # they spill into the gap
            candidates += [
                Candidate(characters[other], float(distribution[other]), len(text) - 0.5)
                for other in _select_top_labels(distribution)
                if other not in adjacent and characters[other].strip()
            ]
        elif characters[label].strip() or text[-1:].strip():  # no leading or repeated space
            distribution = probabilities[steps[probabilities[steps, label].argmax()]]
            ranked = [label, *(other for other in _select_top_labels(distribution) if other != label)]
            candidates += [Candidate(characters[other], float(distribution[other]), len(text)) for other in ranked]
            if characters[label].strip():
                if text and space_probabilities[previous_step : steps[0] + 1].max() > MIN_SPACE_PROBABILITY:
                    spaces.append(len(text))
                previous_step = steps[-1]
            text += characters[label]
            centers.append(min((steps[0] + steps[-1] + 1) / 2 / len(labels) / line_fraction, 1.0))
    text = text.rstrip()
    candidates = [candidate for candidate in candidates if candidate.position < len(text)]
    return RecognitionResult(text, tuple(candidates), tuple(spaces), tuple(centers[: len(text)]))


def _select_top_labels(distribution: np.ndarray) -> list[int]:
    labels = [
        label for label in np.flatnonzero(distribution >= MIN_CANDIDATE_PROBABILITY).tolist() if label != BLANK_ID
    ]
    return sorted(labels, key=lambda label: -distribution[label])[:MAX_CANDIDATES]
