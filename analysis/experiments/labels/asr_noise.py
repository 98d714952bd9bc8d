"""Simulated speech recognition errors, with the edits counted in a real recognizer's output on How2."""

import random
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence

from rapidfuzz import process
from rapidfuzz.distance import Levenshtein

SIMILAR_WORD_COUNT = 5


def tokenize_transcript(text: str) -> list[str]:
    return re.findall(r"[\w']+", text.lower())


def compute_word_error_rate(references: Sequence[str], hypotheses: Sequence[str]) -> float:
    pairs = list(zip(map(tokenize_transcript, references), map(tokenize_transcript, hypotheses), strict=True))
    return sum(Levenshtein.distance(*pair) for pair in pairs) / sum(len(words) for words, _ in pairs)


class AsrNoiseModel:
    """Substitutes, deletes and inserts words at the rates of a real recognizer.

    Args:
        transcript_pairs: Each reference transcript with the recognizer's hypothesis.
        sentences: The vocabulary. A word that the recognizer never got wrong is replaced by a similar one of it.
    """

    def __init__(self, transcript_pairs: Iterable[tuple[str, str]], sentences: Iterable[str]) -> None:
        self.substitutions: defaultdict[str, list[str]] = defaultdict(list)
        self.insertions: list[str] = []
        edit_counts: Counter[str] = Counter()
        word_count = 0
        for pair in transcript_pairs:
            reference, hypothesis = map(tokenize_transcript, pair)
            word_count += len(reference)
            for edit in Levenshtein.editops(reference, hypothesis):
                edit_counts[edit.tag] += 1
                if edit.tag == "replace":
                    self.substitutions[reference[edit.src_pos]].append(hypothesis[edit.dest_pos])
                elif edit.tag == "insert":
                    self.insertions.append(hypothesis[edit.dest_pos])
        self.rates = {tag: edit_counts[tag] / word_count for tag in ("replace", "delete", "insert")}
        self.vocabulary = sorted({word for sentence in sentences for word in tokenize_transcript(sentence)})

    def corrupt_sentence(self, sentence: str, severity: float, rng: random.Random) -> str:
        """Return `sentence` with errors at `severity` times the recognizer's rates."""
        words = []
        for word in tokenize_transcript(sentence):
            sample = rng.random() / severity
            if sample < self.rates["replace"]:
                words.append(rng.choice(self._get_substitutions(word)))
            elif sample >= self.rates["replace"] + self.rates["delete"]:
                words.append(word)
            if rng.random() / severity < self.rates["insert"]:
                words.append(rng.choice(self.insertions))
        return " ".join(words)

    def _get_substitutions(self, word: str) -> list[str]:
        if word not in self.substitutions:
            matches = process.extract(word, self.vocabulary, scorer=Levenshtein.distance, limit=SIMILAR_WORD_COUNT + 1)
            self.substitutions[word] = [match for match, _, _ in matches if match != word]
        return self.substitutions[word]
