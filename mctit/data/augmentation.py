"""Simulated OCR errors, and the simulated recognizer output with which a correction would undo them."""

import random
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np
from rapidfuzz.distance import Levenshtein

from mctit.model.padding import VisualFeatures
from mctit.text.normalization import HAN
from mctit.text.tokenizer import FIRST_PLACEHOLDER_ID, SPECIAL_TOKEN_COUNT

MIN_INSERT_DELETE_CHARACTERS = 6  # a shorter line that loses a character says something else
CORRUPTION_PROBABILITY = 0.7  # that a line with a simulated image has an error
DELETION_FRACTION, CONFUSION_FRACTION = 0.15, 0.55  # of its errors; the rest substitute any character
DOUBT_PROBABILITY = 0.1  # that a correct character has an alternative candidate
MAX_ALTERNATIVE_TOKEN = 3000  # the vocabulary is sorted by frequency


@dataclass(frozen=True)
class OcrNoise:
    """An OCR error model: `confusions` by true character, `inserted_characters`, and `lines` to draw others from."""

    confusions: Mapping[str, Sequence[str]]
    inserted_characters: Sequence[str]
    lines: Sequence[str]

    def substitute_character(self, text: str, rng: random.Random) -> str:
        """Replace one character of `text` by one of its confusions, if it has any."""
        index = rng.randrange(len(text))
        return text[:index] + rng.choice(self.confusions.get(text[index], [text[index]])) + text[index + 1 :]

    def insert_or_delete_character(self, text: str, rng: random.Random) -> str:
        """Add or remove one character, mostly at an end of `text`, as the OCR does."""
        if len(text) < MIN_INSERT_DELETE_CHARACTERS:
            return text
        index, inserted = rng.randrange(len(text)), rng.choice(self.inserted_characters or [""])
        return rng.choice([text[1:], text[:-1], text[:index] + text[index + 1 :], inserted + text, text + inserted])

    def corrupt_chinese(self, text: str, extra_error_probability: float, rng: random.Random) -> str:
        """Substitute or delete Chinese characters of `text`: the errors that the OCR correction can undo."""
        characters = list(text)
        indices = [index for index, character in enumerate(characters) if HAN.match(character)]
        if not indices or rng.random() >= CORRUPTION_PROBABILITY:
            return text
        error_count = 1 + sum(rng.random() < extra_error_probability for _ in indices[1:])
        for index in rng.sample(indices, error_count):
            kind, confusions = rng.random(), self.confusions.get(characters[index])
            if kind < DELETION_FRACTION and len(indices) > error_count + 1:
                characters[index] = ""
                continue
            use_confusion = confusions and kind < DELETION_FRACTION + CONFUSION_FRACTION
            replacement = rng.choice((confusions if use_confusion else rng.choice(self.lines)) or text)
            if HAN.match(replacement):
                characters[index] = replacement
        return "".join(characters)


def simulate_features(
    source: list[int], clean_source: list[int], vocabulary_size: int, rng: random.Random
) -> VisualFeatures:
    """Return OCR candidates in which the true character is the runner-up wherever `source` is wrong.

    Both token lists end with an end token, and `clean_source` becomes the corrected text.
    """
    recognized, true = _get_character_tokens(source), _get_character_tokens(clean_source)
    candidates: list[tuple[int, float, int]] = []
    for edit in Levenshtein.opcodes(recognized, true):
        for offset, position in enumerate(range(edit.dest_start, edit.dest_end)):
            if edit.tag != "equal":
                probability = rng.uniform(0.4, 0.9)
                if edit.tag == "replace":
                    candidates.append((recognized[edit.src_start + offset], probability, position))
                candidates.append((true[position], (1 - probability) * rng.uniform(0.2, 1), position))
            elif rng.random() < DOUBT_PROBABILITY:
                probability = rng.uniform(0.5, 0.97)
                alternative = rng.randrange(SPECIAL_TOKEN_COUNT, min(MAX_ALTERNATIVE_TOKEN, vocabulary_size))
                candidates += [(true[position], probability, position), (alternative, 1 - probability, position)]
            else:
                candidates.append((true[position], 1 - 10 ** rng.uniform(-4, -1.5), position))
    return VisualFeatures(np.array(candidates, np.float32).reshape(-1, 3), clean_source)


def create_oracle_features(clean_source: list[int]) -> VisualFeatures:
    """Return the features of an image in which the recognizer is certain of the tokens `clean_source`."""
    candidates = [(token, 0.999, position) for position, token in enumerate(_get_character_tokens(clean_source))]
    return VisualFeatures(np.array(candidates, np.float32).reshape(-1, 3), clean_source)


def _get_character_tokens(tokens: list[int]) -> list[int]:
    return [token for token in tokens[:-1] if not FIRST_PLACEHOLDER_ID <= token < SPECIAL_TOKEN_COUNT]
