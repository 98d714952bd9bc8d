"""Statistics below the corpus scores: slices, pairwise comparisons, word accuracy and OCR confusions."""

from bisect import bisect_right
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from itertools import pairwise
from statistics import fmean
from typing import Any

from rapidfuzz.distance import Levenshtein

from mctit.data.matching import normalize_for_matching
from mctit.evaluation.categories import classify_ocr_error, tokenize_words
from mctit.evaluation.records import EvaluationRun, Record

CONFIDENCE_BUCKETS = (0, 0.8, 0.95)  # each is a lower bound
LENGTH_BUCKETS = (0, 4, 8, 16)
FREQUENCY_BUCKETS = (0, 1, 2, 5, 10, 100, 1000)
MAX_EXAMPLES = 5  # of the largest wins, and of the largest losses
MAX_DIFFERING_WORDS = 10
MAX_CONFUSIONS = 15

type LineScores = Sequence[Mapping[str, float]]  # for each line, the chrF by system


def compute_slices(run: EvaluationRun, chrf: LineScores) -> dict[str, Any]:
    """Return the line count and each system's mean chrF, by slice and then by group."""
    indices: defaultdict[str, defaultdict[tuple[int, str], list[int]]] = defaultdict(lambda: defaultdict(list))
    for index, record in enumerate(run.records):
        for name, group in _get_groups(record).items():
            indices[name][group].append(index)
    return {
        name: {
            title: {
                "lines": len(members),
                "mean_chrf": {system: fmean(chrf[index][system] for index in members) for system in run.systems},
            }
            for (_, title), members in sorted(groups.items())
        }
        for name, groups in indices.items()
    }


def _get_groups(record: Record) -> dict[str, tuple[int, str]]:
    """Return the sort key and title of the record's group, in each slice that applies to it."""
    groups = {}
    if ocr_error := classify_ocr_error(record):
        groups["OCR error"] = (0, ocr_error)
    if record.confidence is not None:
        groups["OCR confidence"] = _find_bucket(record.confidence, CONFIDENCE_BUCKETS)
    groups["characters"] = _find_bucket(len(record.source), LENGTH_BUCKETS)
    if record.is_in_training_set is not None:
        groups["training"] = (0, "seen" if record.is_in_training_set else "unseen")
    return groups


def _find_bucket(value: float, lower_bounds: Sequence[float]) -> tuple[int, str]:
    index = max(bisect_right(lower_bounds, value) - 1, 0)
    if index == len(lower_bounds) - 1:
        return index, f"{lower_bounds[index]} or more"
    return index, f"{lower_bounds[index]} to under {lower_bounds[index + 1]}"


def compare_lines(run: EvaluationRun, chrf: LineScores, system: str, other_system: str) -> dict[str, Any]:
    """Return the lines and the reference words on which `system` beats `other_system`, and those where it loses."""
    differences = [scores[system] - scores[other_system] for scores in chrf]
    order = sorted(range(len(differences)), key=lambda index: -abs(differences[index]))
    wins = [index for index in order if differences[index] > 0]
    losses = [index for index in order if differences[index] < 0]

    def list_examples(indices: list[int]) -> list[dict[str, Any]]:
        examples: dict[tuple[str, ...], dict[str, Any]] = {}  # a sign that recurs is listed once
        for index in indices:
            if len(examples) == MAX_EXAMPLES:
                break
            record = run.records[index]
            outputs = {name: record.outputs[name] for name in (system, other_system)}
            example = {"line": index + 1, "ocr": record.ocr, "en": record.en, "outputs": outputs}
            examples.setdefault((record.ocr, *outputs.values()), example | {"chrf_difference": differences[index]})
        return list(examples.values())

    matches, other_matches = (_count_matched_words(run.records, name) for name in (system, other_system))
    return {
        "wins": len(wins),
        "ties": len(differences) - len(wins) - len(losses),
        "losses": len(losses),
        "largest_wins": list_examples(wins),
        "largest_losses": list_examples(losses),
        "words_won": dict((matches - other_matches).most_common(MAX_DIFFERING_WORDS)),
        "words_lost": dict((other_matches - matches).most_common(MAX_DIFFERING_WORDS)),
    }


def _count_matched_words(records: Sequence[Record], system: str) -> Counter[str]:
    """Count the words that an output shares with its reference, clipped per line as in BLEU."""
    matches: Counter[str] = Counter()
    for record in records:
        matches.update(Counter(tokenize_words(record.outputs[system])) & Counter(tokenize_words(record.en)))
    return matches


def compute_word_accuracy(run: EvaluationRun) -> dict[str, Any]:
    """Return each system's word precision, recall and F1 in percent, by how frequent the word is.

    Frequencies are those of the training references if the run has them, and else of the test references.
    """
    reference_counts = Counter(word for record in run.records for word in tokenize_words(record.en))
    frequencies = reference_counts if run.training_word_counts is None else run.training_word_counts

    def sum_by_bucket(word_counts: Mapping[str, int]) -> Counter[int]:
        totals: Counter[int] = Counter()
        for word, count in word_counts.items():
            totals[bisect_right(FREQUENCY_BUCKETS, frequencies.get(word, 0)) - 1] += count
        return totals

    titles = [str(low) if high == low + 1 else f"{low}-{high - 1}" for low, high in pairwise(FREQUENCY_BUCKETS)]
    titles.append(f"{FREQUENCY_BUCKETS[-1]}+")
    reference_totals = sum_by_bucket(reference_counts)
    buckets: dict[int, dict[str, Any]] = {
        index: {"words": count, "systems": {}} for index, count in sorted(reference_totals.items())
    }
    for system in run.systems:
        matched = sum_by_bucket(_count_matched_words(run.records, system))
        produced = sum_by_bucket(
            Counter(word for record in run.records for word in tokenize_words(record.outputs[system]))
        )
        for index, bucket in buckets.items():
            bucket["systems"][system] = {
                "precision": 100 * matched[index] / max(produced[index], 1),
                "recall": 100 * matched[index] / reference_totals[index],
                "f1": 200 * matched[index] / (produced[index] + reference_totals[index]),
            }
    return {
        "frequency_source": "test" if run.training_word_counts is None else "training",
        "buckets": {titles[index]: bucket for index, bucket in buckets.items()},
    }


def compute_length_ratio(run: EvaluationRun, system: str) -> float:
    """Return the number of words in the outputs of `system` over that in the references."""
    output_count = sum(len(tokenize_words(record.outputs[system])) for record in run.records)
    return output_count / max(sum(len(tokenize_words(record.en)) for record in run.records), 1)


def count_confusions(run: EvaluationRun) -> list[dict[str, Any]]:
    """Return the OCR's most frequent character substitutions."""
    counts: Counter[tuple[str, str]] = Counter()
    for record in run.records:
        ground_truth, recognized = normalize_for_matching(record.source), normalize_for_matching(record.ocr)
        for edit in Levenshtein.editops(ground_truth, recognized):
            if edit.tag == "replace":
                counts[ground_truth[edit.src_pos], recognized[edit.dest_pos]] += 1
    return [{"true": true, "read": read, "count": count} for (true, read), count in counts.most_common(MAX_CONFUSIONS)]
