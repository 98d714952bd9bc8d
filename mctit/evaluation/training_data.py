"""What a training table says about a test set: which pairs were seen, and how frequent each word is."""

from collections import Counter
from dataclasses import dataclass
from pathlib import Path

from mctit.data.tables import read_example_table
from mctit.evaluation.categories import tokenize_words
from mctit.evaluation.records import EvaluationRun
from mctit.io.files import DEFAULT_ENCODING


@dataclass(frozen=True)
class TrainingData:
    pairs: set[tuple[str, str]]  # the source, and the lower-cased reference
    word_counts: Counter[str]  # over the references

    @classmethod
    def read(cls, path: Path, encoding: str = DEFAULT_ENCODING) -> TrainingData:
        """Read a table. A row's source is its `zh`, or its `ocr` if it has none."""
        rows = [row.cells for row in read_example_table(path, encoding=encoding)]
        return cls(
            {(row.get("zh") or row.get("ocr", ""), row["en"].lower()) for row in rows},
            Counter(word for row in rows for word in tokenize_words(row["en"])),
        )

    def has_pair(self, source: str, reference: str) -> bool:
        return (source, reference.lower()) in self.pairs

    def annotate_run(self, run: EvaluationRun) -> None:
        """Set `training_word_counts` of `run`, and `is_in_training_set` of its records."""
        words = set()
        for record in run.records:
            record.is_in_training_set = self.has_pair(record.source, record.en) or self.has_pair(record.ocr, record.en)
            words.update(tokenize_words(" ".join([record.en, *record.outputs.values()])))
        run.training_word_counts = {word: self.word_counts[word] for word in sorted(words) if word in self.word_counts}
