"""The OCR candidates of a line, with the choice that language-model rescoring made among them."""

from dataclasses import dataclass
from typing import NamedTuple


class Candidate(NamedTuple):
    character: str
    probability: float
    position: float  # i for character i of the text; i - 0.5 for the gap before it


class Choice(NamedTuple):
    """One position of the OCR text, or one gap in it."""

    character: str  # in the corrected text; empty for a gap that stays empty
    candidates: tuple[Candidate, ...]  # all of one position in the OCR text


@dataclass(frozen=True)
class Correction:
    choices: tuple[Choice, ...]

    @property
    def text(self) -> str:
        """The corrected text."""
        return "".join(choice.character for choice in self.choices)

    def get_candidates(self) -> list[Candidate]:
        """Return all candidates, with their positions in the corrected text."""
        candidates: list[Candidate] = []
        length = 0
        for choice in self.choices:
            position = length if choice.character else length - 0.5
            candidates += [
                Candidate(character, probability, position) for character, probability, _ in choice.candidates
            ]
            length += len(choice.character)
        return candidates

    def slice(self, start: int, end: int) -> Correction:
        """Return the part for the characters `start` to `end` of the OCR text.

        A gap between two adjacent slices belongs to the second, so that an inserted character is not doubled.
        """
        last_position = max((choice.candidates[0].position for choice in self.choices), default=0)
        stop = end if end >= last_position else end - 0.5
        return Correction(tuple(choice for choice in self.choices if start - 1 < choice.candidates[0].position < stop))
