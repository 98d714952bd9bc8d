"""OCR correction: the path through the recognizer's candidates that is best under a language model too."""

from collections.abc import Iterable
from itertools import groupby

import numpy as np

from mctit.text.correction import Candidate, Choice, Correction
from mctit.text.ngram import TOKEN_BITS, TOKEN_MASK, CharacterLanguageModel
from mctit.text.normalization import HAN
from mctit.text.tokenizer import BOS_ID, EOS_ID, UNK_ID, Tokenizer

LANGUAGE_MODEL_WEIGHT = 0.55  # relative to the recognizer's log-probability
INSERTION_BONUS = 2.2  # the language model alone would always prefer the shorter line
BEAM_SIZE = 16

type Option = tuple[str, float]  # a character, or "" for none, and its score


def rescore_candidates(
    candidates: Iterable[tuple[str, float, float]], language_model: CharacterLanguageModel
) -> Correction:
    """Choose among `candidates`, which are sorted by position, with the OCR's own character first in each."""
    by_position = groupby(map(Candidate._make, candidates), key=lambda candidate: candidate.position)
    groups = [tuple(group) for _, group in by_position]
    lattice = [_list_options(group, language_model.tokenizer) for group in groups]
    if any(len(options) > 1 for options in lattice):
        path = _find_best_path(lattice, language_model)
    else:
        path = [0] * len(groups)
    chosen = (options[index][0] for options, index in zip(lattice, path, strict=True))
    return Correction(tuple(map(Choice, chosen, groups, strict=True)))


def _list_options(candidates: tuple[Candidate, ...], tokenizer: Tokenizer) -> list[Option]:
    """Only Chinese characters are substituted or inserted, and never for a digit or a letter."""
    is_gap = candidates[0].position % 1 != 0
    recognized = "" if is_gap else candidates[0].character
    options = [(recognized, 0.0 if is_gap else np.log(candidates[0].probability))]
    if not recognized.isalnum() or HAN.match(recognized):
        options += [
            (character, np.log(probability) + INSERTION_BONUS * is_gap)
            for character, probability, _ in candidates
            if character != recognized and HAN.match(character) and tokenizer.get_character_id(character) != UNK_ID
        ]
    return options


def _find_best_path(lattice: list[list[Option]], language_model: CharacterLanguageModel) -> list[int]:
    """Return the index of the best option at each position, by beam search."""
    ngrams, tokenizer = language_model.ngrams, language_model.tokenizer
    contexts, scores, paths = np.array([BOS_ID << TOKEN_BITS | BOS_ID]), np.zeros(1), np.zeros((1, 0), int)
    for options in lattice:
        is_character = np.array([bool(character) for character, _ in options])
        tokens = np.array([tokenizer.get_character_id(character) for character, _ in options])
        previous = contexts[:, None]
        language_scores = LANGUAGE_MODEL_WEIGHT * ngrams.score_tokens(previous, tokens) * is_character
        totals = (scores[:, None] + [score for _, score in options] + language_scores).ravel()
        best = np.argsort(-totals, kind="stable")[:BEAM_SIZE]
        contexts = np.where(is_character, (previous & TOKEN_MASK) << TOKEN_BITS | tokens, previous).ravel()[best]
        scores, paths = totals[best], np.column_stack([paths[best // len(options)], best % len(options)])
    scores = scores + LANGUAGE_MODEL_WEIGHT * ngrams.score_tokens(contexts, np.array([EOS_ID]))
    return list(paths[scores.argmax()])
