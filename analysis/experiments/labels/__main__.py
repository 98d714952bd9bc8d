"""Tables 4 to 7 of the object-label paper, and the models of the Labels tab. It resumes if stopped."""

from bisect import bisect
from itertools import chain
from pathlib import Path
from statistics import fmean, stdev
from typing import Any

import sacrebleu

from analysis.common import BLEU, create_data_parser, save_results
from analysis.experiments.labels.asr_noise import compute_word_error_rate
from analysis.experiments.labels.runs import ASR_SEVERITIES, SCORED_SPLITS, Condition, Runs
from mctit.evaluation.metrics import create_metrics, run_paired_bootstrap
from mctit.labels.pruning import Rule, count_removed_labels
from mctit.labels.translator import LABELED_SYSTEM, PLAIN_SYSTEM
from mctit.model.checkpoint import Checkpoint

CANDIDATE_THRESHOLDS = {"drop": (1, 3, 5), "idf": (3, 4, 5), "tfidf": (0.1, 0.2, 0.3)}
SEEDS = (1, 2, 3)
REPORTED_SPLITS = ("test", "challenge")
LENGTH_BINS = (1, 5, 7, 9)  # lower bounds in words, for Table 5; these sentences are far shorter than How2's

type TableRows = dict[str, list[Condition]]  # for each row of a table, a condition per seed


def collect_outputs(runs: Runs, rows: TableRows, split: str) -> dict[str, list[list[str]]]:
    """Return each row's translations of `split`, as [seeds, lines]."""
    return {name: [runs.get_outputs(condition)[split] for condition in conditions] for name, conditions in rows.items()}


def compare_rows(runs: Runs, rows: TableRows) -> dict[str, Any]:
    """Return each row's mean scores over seeds. `p` tests BLEU against the first row, on all seeds' outputs."""
    table: dict[str, Any] = {name: {} for name in rows}
    seed_count = len(next(iter(rows.values())))
    for split in REPORTED_SPLITS:
        references, outputs = runs.get_references(split), collect_outputs(runs, rows, split)
        concatenated_outputs = {name: list(chain.from_iterable(seeds)) for name, seeds in outputs.items()}
        bootstrap = run_paired_bootstrap(concatenated_outputs, references * seed_count, ["bleu"])
        for name, seeds in outputs.items():
            scores = {
                metric_name: [metric.corpus_score(lines, [references]).score for lines in seeds]
                for metric_name, metric in create_metrics().items()
            }
            table[name][split] = {metric_name: fmean(values) for metric_name, values in scores.items()} | {
                "bleu sd": stdev(scores["bleu"]) if seed_count > 1 else None,
                "p": bootstrap.scores[name]["bleu_p"],
            }
    return table


def score_by_length(runs: Runs, rows: TableRows) -> dict[str, Any]:
    """Return the mean sentence BLEU on test. The reference's length selects the bin, so rows share their lines."""
    metric = sacrebleu.BLEU(lowercase=True, effective_order=True)
    references, outputs = runs.get_references("test"), collect_outputs(runs, rows, "test")
    bin_indices = [bisect(LENGTH_BINS[1:], len(reference.split())) for reference in references]
    table = {}
    for bin_index, min_length in enumerate(LENGTH_BINS):
        indices = [index for index, line_bin in enumerate(bin_indices) if line_bin == bin_index]
        table[f"from {min_length} words"] = {"lines": len(indices)} | {
            name: fmean(
                metric.sentence_score(lines[index], [references[index]]).score for lines in seeds for index in indices
            )
            for name, seeds in outputs.items()
        }
    return table


def run_study(runs: Runs) -> dict[str, Any]:
    rules = [Rule(kind, threshold) for kind, thresholds in CANDIDATE_THRESHOLDS.items() for threshold in thresholds]
    removed_counts = count_removed_labels(rules, runs.splits["train"], runs.statistics)
    dev_bleu = {
        labels: BLEU.corpus_score(runs.get_outputs(Condition(labels))["dev"], [runs.get_references("dev")]).score
        for labels in ("none", "all", *map(str, rules))
    }
    selected_rules = [
        max((str(rule) for rule in rules if rule.kind == kind), key=dev_bleu.__getitem__)
        for kind in CANDIDATE_THRESHOLDS
    ]
    best_rule = max(selected_rules, key=dev_bleu.__getitem__)
    pruning_rows = {
        labels: [Condition(labels, seed) for seed in SEEDS] for labels in ("none", "all", *selected_rules, "shuffled")
    }
    recurrent_rows = {labels: [Condition(labels, recurrent=True)] for labels in ("none", "vector", best_rule)}
    speech_tables = {}
    for speech in ASR_SEVERITIES:
        speech_rows = {labels: [Condition(labels, speech=speech)] for labels in ("none", best_rule)}
        word_error_rate = compute_word_error_rate(runs.get_sentences("test", None), runs.get_sentences("test", speech))
        speech_tables[speech] = compare_rows(runs, speech_rows) | {"word error rate": word_error_rate}
    return {
        "lines": {split: len(runs.splits[split]) for split in ("train", *SCORED_SPLITS)},
        "labels in train": runs.statistics.label_count,
        "removed from train": {str(rule): count for rule, count in removed_counts.items()},
        "bleu on dev": dev_bleu,
        "table 4": compare_rows(runs, pruning_rows),
        "table 5": score_by_length(runs, pruning_rows),
        "table 6": compare_rows(runs, recurrent_rows),
        "table 7": speech_tables,
        "signature": str(BLEU.get_signature()),
    }


def main() -> None:
    parser = create_data_parser(__doc__)
    parser.add_argument("--out", type=Path, default=Path("runs/labels"), help="for the runs, and the tab's models")
    arguments = parser.parse_args()
    runs = Runs(arguments.data, arguments.out)
    for name, labels in ((PLAIN_SYSTEM, "none"), (LABELED_SYSTEM, "all")):
        model = runs.train_model(Condition(labels))  # trains the tokenizer, which Checkpoint needs
        Checkpoint(arguments.out).save_model(model, name)
    runs.statistics.save(arguments.out / "statistics.json")
    save_results("labels", run_study(runs))


if __name__ == "__main__":
    main()
