"""Label frequencies, and the rules of §4.3 that prune the most frequent labels."""

import math
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Annotated, Literal

import pydantic

from mctit.errors import MctitError
from mctit.io.files import EncodingError, read_text, write_atomically
from mctit.labels.rows import Row

RULE_ARGUMENTS = {"drop": "N, an integer from 0", "idf": "T, from 0", "tfidf": "T, from 0 to 1"}
MAX_THRESHOLD = 1e9


class Statistics(pydantic.BaseModel, validate_by_name=True, serialize_by_alias=True):
    """The label counts of a corpus. Its JSON is the statistics file; aliases are file keys."""

    format_version: Literal[1] = 1
    # Table 1: the number of rows, by how many classes a row has.
    class_count_histogram: Annotated[dict[int, pydantic.PositiveInt], pydantic.Field(alias="rows_by_classes")]
    # Table 2: the number of rows that have each class.
    document_frequency: Annotated[dict[str, pydantic.PositiveInt], pydantic.Field(alias="rows_with")]

    @classmethod
    def count(cls, rows: Iterable[Row]) -> Statistics:
        histogram: Counter[int] = Counter()
        frequencies: Counter[str] = Counter()
        for row in rows:
            classes = set(row.labels)
            histogram[len(classes)] += 1
            frequencies.update(classes)
        return cls(
            class_count_histogram=dict(sorted(histogram.items())),
            document_frequency={label: frequencies[label] for label in _sort_by_frequency(frequencies)},
        )

    @classmethod
    def load(cls, path: Path) -> Statistics:
        try:
            return cls.model_validate_json(read_text(path))
        except (pydantic.ValidationError, EncodingError) as error:
            raise MctitError(f"{path}: expected statistics of format 1, from `mctit labels stats --save`") from error

    def save(self, path: Path) -> None:
        with write_atomically(path) as temporary_path:
            temporary_path.write_text(self.model_dump_json(indent=1) + "\n", encoding="utf-8")

    @cached_property
    def row_count(self) -> int:
        return sum(self.class_count_histogram.values())

    @cached_property
    def label_count(self) -> int:
        """The number of labels, with each class counted once per row."""
        return sum(self.document_frequency.values())

    @cached_property
    def ranks(self) -> dict[str, int]:
        """0 for the most frequent class. Ties are ordered by name."""
        return {label: rank for rank, label in enumerate(_sort_by_frequency(self.document_frequency))}

    @cached_property
    def idf(self) -> dict[str, float]:
        """Eq. 1."""
        return {label: math.log2(max(self.row_count / count, 1)) for label, count in self.document_frequency.items()}

    @cached_property
    def normalized_idf(self) -> dict[str, float]:
        """1 for the rarest class."""
        max_idf = max(self.idf.values(), default=0) or 1
        return {label: idf / max_idf for label, idf in self.idf.items()}


def _sort_by_frequency(frequencies: Mapping[str, int]) -> list[str]:
    return sorted(frequencies, key=lambda label: (-frequencies[label], label))


@dataclass(frozen=True)
class Rule:
    """Keeps a label if its score reaches `threshold`. A class that the statistics lack counts as the rarest."""

    kind: str = "drop"  # a key of RULE_ARGUMENTS
    threshold: float = 0

    @classmethod
    def parse(cls, text: str) -> Rule:
        """Parse KIND:THRESHOLD."""
        kind, _, number = text.lower().partition(":")
        try:
            threshold = int(number) if kind == "drop" else float(number)
        except ValueError:
            threshold = math.nan
        if kind not in RULE_ARGUMENTS or not 0 <= threshold <= (1 if kind == "tfidf" else MAX_THRESHOLD):
            expected = "; ".join(f"{name}:{argument}" for name, argument in RULE_ARGUMENTS.items())
            raise MctitError(f"{text}: no such pruning rule; expected one of {expected}")
        return cls(kind, threshold)

    def __str__(self) -> str:
        return f"{self.kind}:{self.threshold:g}"

    def score_labels(self, labels: Sequence[str], statistics: Statistics) -> dict[str, float]:
        """Return the score of each class in one row's `labels`, in the order of first occurrence."""
        if self.kind == "tfidf":
            slice_counts = Counter(labels)
            max_count = max(slice_counts.values(), default=1)
            idf = statistics.normalized_idf
            return {label: count / max_count * idf.get(label, 1) for label, count in slice_counts.items()}
        scores = statistics.ranks if self.kind == "drop" else statistics.idf
        return {label: scores.get(label, math.inf) for label in labels}

    def filter_labels(self, labels: Sequence[str], statistics: Statistics) -> list[str]:
        """Return the classes that this rule keeps, each once."""
        return [label for label, score in self.score_labels(labels, statistics).items() if score >= self.threshold]


PAPER_RULES = [
    *(Rule("drop", count) for count in range(1, 6)),
    *(Rule("idf", threshold) for threshold in range(3, 7)),
    *(Rule("tfidf", threshold) for threshold in (0.1, 0.2, 0.3)),
]


def count_removed_labels(rules: Sequence[Rule], rows: Iterable[Row], statistics: Statistics) -> dict[Rule, int]:
    """Return how many labels each rule removes from `rows`, with each class counted once per row."""
    counts = dict.fromkeys(rules, 0)
    for row in rows:
        scores = {kind: Rule(kind).score_labels(row.labels, statistics).values() for kind in RULE_ARGUMENTS}
        for rule in counts:
            counts[rule] += sum(score < rule.threshold for score in scores[rule.kind])
    return counts
