"""The study's two small English-to-Hindi models: one trained with labels, and one without."""

import dataclasses
import math
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np

from mctit.decoding.generation import Translation, generate_hypotheses
from mctit.decoding.systems import System
from mctit.errors import MctitError
from mctit.explain.words import group_subwords
from mctit.labels.pruning import Rule, Statistics
from mctit.labels.rows import normalize_label
from mctit.labels.vocabulary import encode_labeled_source
from mctit.model.checkpoint import Checkpoint
from mctit.model.hub import get_bundled_directory
from mctit.text.tokenizer import EncodedSource

if TYPE_CHECKING:
    from mctit.explain.trace import Trace

PLAIN_SYSTEM, LABELED_SYSTEM = "plain", "labelled"  # file names and JSON keys
SYSTEMS = {PLAIN_SYSTEM: "Model trained without labels", LABELED_SYSTEM: "Model trained with labels"}


@dataclass(frozen=True)
class LabelComparison:
    """One sentence under three conditions. Only the last two differ by the labels alone."""

    label_states: dict[str, str]  # for each class: "kept", "pruned", or "unknown" to the model
    plain: Translation  # by the model trained without labels
    without_labels: Translation  # by the model trained with labels, given none
    with_labels: Translation  # by that same model, given the kept labels


class LabelTranslator:
    """Loads the study's output `checkpoint`, a directory or a repository id, or by default the shipped models."""

    def __init__(self, checkpoint: str | Path | None = None) -> None:
        files = Checkpoint.find(checkpoint or get_bundled_directory() / "labels")
        self.tokenizer = files.tokenizer
        self.systems = {name: System(files, name) for name in SYSTEMS}
        self.statistics = Statistics.load(files.directory / "statistics.json")

    def encode(self, sentence: str, labels: Sequence[str]) -> dict[str, EncodedSource]:
        """Return each system's source: `sentence` alone, and `sentence` with the normalized `labels`."""
        labeled_source = encode_labeled_source(self.tokenizer, sentence, labels)
        token_count, max_count = len(labeled_source.tokens), self.systems[LABELED_SYSTEM].config.max_positions
        if token_count > max_count:
            raise MctitError(f"the sentence and its labels have {token_count} tokens, expected at most {max_count}")
        return {PLAIN_SYSTEM: encode_labeled_source(self.tokenizer, sentence, []), LABELED_SYSTEM: labeled_source}

    def translate(self, batch: Sequence[dict[str, EncodedSource]]) -> list[dict[str, Translation]]:
        """Return each system's translation for each item of `batch`, which come from `encode`."""
        searches = {  # all start at once
            name: generate_hypotheses(system.runtime, [sources[name] for sources in batch], [None] * len(batch))
            for name, system in self.systems.items()
        }
        translations: list[dict[str, Translation]] = [{} for _ in batch]
        for name, search in searches.items():
            for index, (best, *_) in enumerate(search):
                source = batch[index][name]
                text = self.tokenizer.decode_target(best.target, source) if source.text else ""
                translations[index][name] = Translation(source, None, best.target, text, math.exp(best.score))
        return translations

    def compare(self, sentence: str, labels: Sequence[str], rule: Rule) -> LabelComparison:
        """Translate `sentence` without `labels`, and with those that `rule` keeps."""
        labels = list(map(normalize_label, labels))
        kept_labels = rule.filter_labels(labels, self.statistics)
        states = dict.fromkeys(labels, "pruned") | dict.fromkeys(kept_labels, "kept")
        states |= {label: "unknown" for label in labels if label not in self.statistics.ranks}
        unlabeled, labeled = self.translate([self.encode(sentence, []), self.encode(sentence, kept_labels)])
        return LabelComparison(states, unlabeled[PLAIN_SYSTEM], unlabeled[LABELED_SYSTEM], labeled[LABELED_SYSTEM])

    def compute_word_trace(self, system: str, translation: Translation) -> Trace:
        """Return the trace with a row for each word, since Devanagari cannot be shaped in subword tokens."""
        from mctit.explain.trace import compute_trace  # imports PyTorch

        trace = compute_trace(self.systems[system].model, self.tokenizer, translation)
        end_index = len(trace.target) - 1
        spans = [slice(indices.start, indices.stop) for _, indices in group_subwords(trace.target[:end_index])]
        spans.append(slice(end_index, end_index + 1))
        return dataclasses.replace(
            trace,
            source=[token.strip() for token in trace.source],
            target=["".join(trace.target[span]) for span in spans],
            attention=np.stack([trace.attention[:, :, span].mean(2) for span in spans], 2),
            probabilities=[math.prod(trace.probabilities[span]) for span in spans],
            alternatives=[trace.alternatives[span.start] for span in spans],
        )
