"""`mctit labels augment`, `stats` and `translate`."""

import argparse
import json
import sys
from collections.abc import Iterable
from itertools import batched

from tqdm import tqdm

from mctit.errors import MctitError
from mctit.io.files import check_output_path
from mctit.io.plotting import check_figure_path, save_figure
from mctit.io.terminal import print_table
from mctit.labels.pruning import PAPER_RULES, Rule, Statistics, count_removed_labels
from mctit.labels.rows import append_labels, open_rows

BATCH_SIZE = 256  # rows


def _show_progress[Item](rows: Iterable[Item], description: str) -> Iterable[Item]:
    return tqdm(rows, description, unit=" rows", delay=2, leave=False, disable=None)


def augment_rows(arguments: argparse.Namespace) -> int:
    rule = Rule.parse(arguments.prune)
    saved_statistics = Statistics.load(arguments.statistics) if arguments.statistics else None
    with open_rows(arguments.file, arguments.encoding) as rows:
        # This pass runs with saved statistics too, so that a malformed row is refused before any output.
        statistics = Statistics.count(_show_progress(rows, "counting"))
        for row in _show_progress(rows, "writing"):
            labels = rule.filter_labels(row.labels, saved_statistics or statistics)
            sys.stdout.write(append_labels(row.source, labels) + "\n")
    return 0


def report_statistics(arguments: argparse.Namespace) -> int:
    rules = list(map(Rule.parse, arguments.prune)) if arguments.prune else PAPER_RULES
    check_figure_path(arguments.figure)
    for path in filter(None, (arguments.figure, arguments.save)):
        check_output_path(path)
    if arguments.save and arguments.save.exists():
        Statistics.load(arguments.save)  # refuses to overwrite any other file, such as the corpus
    with open_rows(arguments.file, arguments.encoding) as rows:
        statistics = Statistics.count(_show_progress(rows, "counting"))
        removed_counts = count_removed_labels(rules, _show_progress(rows, "pruning"), statistics)
    if arguments.save:
        statistics.save(arguments.save)
    if arguments.figure:
        from mctit.labels.figures import plot_statistics

        save_figure(plot_statistics(statistics), arguments.figure)
    if arguments.format == "json":
        summary = {
            "rows": statistics.row_count,
            "labels": statistics.label_count,
            **statistics.model_dump(),
            "idf": statistics.idf,
            "removed": {str(rule): count for rule, count in removed_counts.items()},
        }
        print(json.dumps(summary, ensure_ascii=False))
    else:
        _print_statistics(statistics, removed_counts)
    return 0


def _print_statistics(statistics: Statistics, removed_counts: dict[Rule, int]) -> None:
    label_count, idf = statistics.label_count, statistics.idf
    histogram_rows = [[str(size), f"{count:,}"] for size, count in statistics.class_count_histogram.items()]
    class_rows = [[label, f"{count:,}", f"{idf[label]:.2f}"] for label, count in statistics.document_frequency.items()]
    rule_rows = [
        [str(rule), f"{count:,}", f"{count / max(label_count, 1):.1%}"] for rule, count in removed_counts.items()
    ]
    print(f"{statistics.row_count:,} rows, with {label_count:,} labels when a class counts once per row\n")
    print_table(sys.stdout, "Rows by their number of classes", ["Classes", "Rows"], histogram_rows)
    print_table(sys.stdout, "Classes", ["Class", "Rows", "IDF"], class_rows)
    print_table(sys.stdout, "What each rule removes", ["Rule", "Labels", "Fraction"], rule_rows)


def translate_rows(arguments: argparse.Namespace) -> int:
    from mctit.labels.translator import LabelTranslator
    from mctit.model.device_selection import select_device

    select_device(arguments.device)
    rule = Rule.parse(arguments.prune)
    with open_rows(arguments.file, arguments.encoding) as rows:
        translator = LabelTranslator(arguments.checkpoint)
        for batch in batched(_show_progress(rows.enumerate_rows(), "translating"), BATCH_SIZE, strict=False):
            lines, sources = [], []
            for line_number, row in batch:
                labels = rule.filter_labels(row.labels, translator.statistics)
                lines.append(append_labels(row.source, labels))
                try:
                    sources.append(translator.encode(row.source, labels))
                except MctitError as error:
                    raise MctitError(f"{rows.name}, line {line_number}: {error}") from error
            for line, translations in zip(lines, translator.translate(sources), strict=True):
                texts = {system: translation.english for system, translation in translations.items()}
                print(json.dumps({"augmented": line, "translations": texts}, ensure_ascii=False))
    return 0
