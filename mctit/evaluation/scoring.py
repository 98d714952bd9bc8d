"""The scores and error categories of an evaluation run, and the ways to take them out."""

from collections import Counter
from collections.abc import Mapping
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal

from mctit.errors import MctitError
from mctit.evaluation import breakdowns, exports, plots, reports, tables
from mctit.evaluation.categories import ERROR_CATEGORIES, categorize_line
from mctit.evaluation.metrics import create_metrics, run_paired_bootstrap
from mctit.evaluation.records import EvaluationRun
from mctit.io.files import write_new_directory

if TYPE_CHECKING:
    import pandas
    from matplotlib.figure import Figure


class EvaluationReport:
    """The result of `evaluate` and `score`. A notebook displays it inline.

    Attributes:
        run: The translated lines.
        chrf: For each line, the sentence chrF by system.
        categories: For each line, one of ERROR_CATEGORIES by system.
    """

    def __init__(self, run: EvaluationRun) -> None:
        self.run = run
        self.chrf: list[dict[str, float]] = []
        self.categories: list[dict[str, str]] = []
        metric = create_metrics()["chrf"]
        for record in run.records:
            distinct_outputs = {*record.outputs.values(), *record.oracle_outputs.values()}
            scores = {output: metric.sentence_score(output, [record.en]).score for output in distinct_outputs}
            self.chrf.append(_map_values(record.outputs, scores))
            self.categories.append(categorize_line(record, self.chrf[-1], _map_values(record.oracle_outputs, scores)))

    @cached_property
    def summary(self) -> dict[str, Any]:
        """The output of `mctit evaluate --format json`. Tests and comparisons are against the first system."""
        run = self.run
        outputs = {system: [record.outputs[system] for record in run.records] for system in run.systems}
        bootstrap = run_paired_bootstrap(outputs, [record.en for record in run.records])
        systems = {}
        for system, scores in bootstrap.scores.items():
            counts = Counter(categories[system] for categories in self.categories)
            systems[system] = scores | {
                "length_ratio": breakdowns.compute_length_ratio(run, system),
                "blame": {category: counts[category] for category in ERROR_CATEGORIES},
            }
        first_system, *other_systems = run.systems
        return {
            "data": run.name,
            "setting": run.input_description,
            "lines": len(run.records),
            "labels": sum(record.label_count for record in run.records),
            "skipped_images": run.skipped_images,
            "unscored_columns": list(run.records[0].metadata),
            "systems": systems,
            "signatures": bootstrap.signatures,
            "bootstrap_signatures": bootstrap.bootstrap_signatures,
            "comparisons": {system: self.compare(first_system, system) for system in other_systems},
            "word_accuracy": breakdowns.compute_word_accuracy(run),
            "slices": breakdowns.compute_slices(run, self.chrf),
            "confusions": breakdowns.count_confusions(run),
        }

    def compare(self, system: str, other_system: str) -> dict[str, Any]:
        """Return the wins, ties and losses of `system` by sentence chrF, with the largest differences."""
        for name in (system, other_system):
            if name not in self.run.systems:
                raise MctitError(f"{name}: unknown system; expected one of {', '.join(self.run.systems)}")
        return breakdowns.compare_lines(self.run, self.chrf, system, other_system)

    def to_dataframe(self, rows: Literal["lines", "systems"] = "lines") -> pandas.DataFrame:
        """Return a row per line with the columns of lines.csv, or a row per system with its scores."""
        import pandas

        if rows == "lines":
            header, *values = exports.build_line_rows(self)
            return pandas.DataFrame(values, pandas.RangeIndex(1, len(values) + 1, name="line"), header)
        if rows != "systems":
            raise MctitError(f'expected rows to be "lines" or "systems", found {rows!r}')
        systems = {
            system: {key: value for key, value in scores.items() if key != "blame"} | scores["blame"]
            for system, scores in self.summary["systems"].items()
        }
        return pandas.DataFrame.from_dict(systems, orient="index").rename_axis("system")

    def to_latex(self) -> str:
        """Return the scores as a booktabs table."""
        return tables.format_latex(self.summary)

    def plot(self) -> Figure:
        """Return a figure of the scores, error categories, word accuracy and chrF by length."""
        return plots.plot_summary(self.summary)

    def save(self, directory: str | Path) -> None:
        """Write the files of `mctit evaluate --out` to the new or empty `directory`."""
        with write_new_directory(Path(directory)) as staging_directory:
            exports.write_files(self, staging_directory)

    def __repr__(self) -> str:
        return f"<EvaluationReport of {self.run.name}: {len(self.chrf):,} lines, {', '.join(self.run.systems)}>"

    def _repr_html_(self) -> str:
        return reports.render_notebook_view(self.summary)


def _map_values(outputs: Mapping[str, str], scores: Mapping[str, float]) -> dict[str, float]:
    return {system: scores[output] for system, output in outputs.items()}
