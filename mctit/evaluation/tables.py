"""A report's summary as tables of text, for the terminal, HTML and LaTeX."""

from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from mctit.evaluation.categories import ERROR_CATEGORIES
from mctit.evaluation.metrics import METRIC_TITLES

SIGNIFICANCE_LEVEL = 0.05

_LATEX_ESCAPES = str.maketrans(
    {character: f"\\{character}" for character in "&%$#_{}"}
    | {"~": r"\textasciitilde{}", "^": r"\textasciicircum{}", "\\": r"\textbackslash{}"}
    | {"<": r"\textless{}", ">": r"\textgreater{}", "|": r"\textbar{}", "[": "{[}", "*": "{*}"}
)

type Summary = Mapping[str, Any]  # EvaluationReport.summary


class Table(NamedTuple):
    title: str
    header: list[str]
    rows: list[list[str]]


def format_heading(summary: Summary) -> str:
    """Return one line that says what was scored, and what was not."""
    parts = [f"{summary['data']}: {summary['lines']:,} lines", summary["setting"]]
    if summary["labels"] != summary["lines"]:
        parts.append(f"{summary['labels']:,} labels, of which the OCR joined some")
    if summary["skipped_images"]:
        parts.append(f"unreadable images left out: {len(summary['skipped_images']):,}")
    if summary["unscored_columns"]:
        parts.append(f"columns not scored: {', '.join(summary['unscored_columns'])}")
    return "; ".join(parts)


def build_score_table(summary: Summary) -> Table:
    def format_score(scores: Mapping[str, Any], metric: str) -> str:
        text = f"{scores[metric]:.2f} ± {scores[f'{metric}_ci']:.2f}"
        p_value = scores[f"{metric}_p"]
        return text if p_value is None else f"{text} (p = {p_value:.3f})"

    return Table(
        "Scores, with 95 % intervals and p against the first system",
        ["system", *METRIC_TITLES.values(), "length ratio"],
        [
            [system, *(format_score(scores, metric) for metric in METRIC_TITLES), f"{scores['length_ratio']:.2f}"]
            for system, scores in summary["systems"].items()
        ],
    )


def build_breakdown_tables(summary: Summary) -> Iterator[Table]:
    systems = summary["systems"]
    yield Table(
        "Lines by blame",
        ["", *systems],
        [[category, *(str(scores["blame"][category]) for scores in systems.values())] for category in ERROR_CATEGORIES],
    )
    if summary["comparisons"]:
        yield Table(
            f"Lines that {next(iter(systems))} wins, ties and loses by chrF",
            ["against", "wins", "ties", "losses"],
            [
                [system, *(str(comparison[key]) for key in ("wins", "ties", "losses"))]
                for system, comparison in summary["comparisons"].items()
            ],
        )
    yield Table(
        f"Word F1, by frequency in the {summary['word_accuracy']['frequency_source']} references",
        ["frequency", "words", *systems],
        [
            [title, str(bucket["words"]), *(f"{scores['f1']:.1f}" for scores in bucket["systems"].values())]
            for title, bucket in summary["word_accuracy"]["buckets"].items()
        ],
    )
    for name, groups in summary["slices"].items():
        yield Table(
            f"Mean chrF of a line, by {name}",
            ["", "lines", *systems],
            [
                [title, str(group["lines"]), *(f"{score:.1f}" for score in group["mean_chrf"].values())]
                for title, group in groups.items()
            ],
        )
    if summary["confusions"]:
        rows = [list(map(str, confusion.values())) for confusion in summary["confusions"]]
        yield Table("Most frequent OCR confusions", ["true", "read", "count"], rows)


def build_difference_tables(summary: Summary) -> Iterator[Table]:
    """Yield the lines and the words on which the first system differs most from each other one."""
    first_system = next(iter(summary["systems"]))
    for system, comparison in summary["comparisons"].items():
        if examples := [*comparison["largest_wins"], *reversed(comparison["largest_losses"])]:
            rows = [
                [str(row["line"]), f"{row['chrf_difference']:+.0f}", row["ocr"], row["en"], *row["outputs"].values()]
                for row in examples
            ]
            header = ["line", "chrF", "OCR text", "reference", first_system, system]
            yield Table(f"Largest differences: {first_system} minus {system}", header, rows)
        if comparison["words_won"] or comparison["words_lost"]:
            rows = [
                [name, ", ".join(f"{word} +{count}" for word, count in comparison[key].items())]
                for name, key in ((first_system, "words_won"), (system, "words_lost"))
            ]
            yield Table(f"Reference words matched more often: {first_system} and {system}", ["by", "words"], rows)


def format_latex(summary: Summary) -> str:
    """Return a booktabs table, with the best score of each metric in bold and a dagger on significant differences."""
    systems = summary["systems"]

    def format_score(scores: Mapping[str, Any], metric: str) -> str:
        select_best = min if metric == "ter" else max
        text = f"{scores[metric]:.2f}"
        if len(systems) > 1 and text == f"{select_best(other[metric] for other in systems.values()):.2f}":
            text = rf"\textbf{{{text}}}"
        if (p_value := scores[f"{metric}_p"]) is not None and p_value < SIGNIFICANCE_LEVEL:
            text += r"$^\dagger$"
        return rf"{text} {{\scriptsize $\pm$ {scores[f'{metric}_ci']:.2f}}}"

    caption = rf"{_escape_latex(format_heading(summary))}. $\pm$: 95\% bootstrap interval."
    if len(systems) > 1:
        caption += rf" $\dagger$: $p < {SIGNIFICANCE_LEVEL}$ against the first row, by paired bootstrap."
    lines = [
        r"% Needs \usepackage{booktabs}",
        *(f"% {METRIC_TITLES[metric]}: {signature}" for metric, signature in summary["bootstrap_signatures"].items()),
        r"\begin{table}",
        r"\centering",
        r"\begin{tabular}{llll}",
        r"\toprule",
        r"System & BLEU $\uparrow$ & chrF $\uparrow$ & TER $\downarrow$ \\",
        r"\midrule",
        *(
            " & ".join([_escape_latex(system), *(format_score(scores, metric) for metric in METRIC_TITLES)]) + r" \\"
            for system, scores in systems.items()
        ),
        r"\bottomrule",
        r"\end{tabular}",
        rf"\caption{{{caption}}}",
        r"\end{table}",
    ]
    return "\n".join(lines) + "\n"


def _escape_latex(text: str) -> str:
    return " ".join("".join(filter(str.isprintable, text)).split()).translate(_LATEX_ESCAPES)
