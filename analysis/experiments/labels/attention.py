"""The paper's Figure 5 on a sentence of ours, and the fraction of attention that the labels get on test."""

from pathlib import Path
from statistics import fmean

from analysis.common import create_data_parser, save_results
from analysis.experiments.labels.runs import read_split
from mctit.io.plotting import save_figure
from mctit.labels.figures import plot_attention
from mctit.labels.translator import LABELED_SYSTEM, SYSTEMS, LabelTranslator

FIGURE_EXAMPLE = "a player holding a bat", ["PERSON", "BASEBALL_BAT", "BASEBALL_GLOVE"]
FIGURE_PATH = Path(__file__).parents[3] / "docs/label-attention.png"


def main() -> None:
    arguments, translator = create_data_parser(__doc__).parse_args(), LabelTranslator()
    [example] = translator.translate([translator.encode(*FIGURE_EXAMPLE)])
    traces = {title: translator.compute_word_trace(system, example[system]) for system, title in SYSTEMS.items()}
    save_figure(plot_attention(traces), FIGURE_PATH)

    rows = read_split(arguments.data, "test")
    sources = [translator.encode(row.source, list(dict.fromkeys(row.labels))) for row in rows]
    attention_fractions, token_fractions = [], []
    for translations in translator.translate(sources):
        trace = translator.compute_word_trace(LABELED_SYSTEM, translations[LABELED_SYSTEM])
        is_label = [token in translator.statistics.ranks for token in trace.source]
        attention_fractions.append(float(trace.weights()[:-1, is_label].sum(1).mean()))
        token_fractions.append(fmean(is_label))
    save_results(
        "label_attention",
        {
            "fraction of the attention on labels": fmean(attention_fractions),
            "fraction of the tokens": fmean(token_fractions),
        },
    )


if __name__ == "__main__":
    main()
