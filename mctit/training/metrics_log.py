"""A stage's metrics as JSON lines and as learning curves."""

import json
from pathlib import Path

from mctit.io.files import write_atomically

type History = list[dict[str, float]]  # each record has "step", "seconds" and some metrics


def write_metrics(history: History, path: Path) -> None:
    with write_atomically(path) as temporary_path:
        temporary_path.write_text("".join(json.dumps(record) + "\n" for record in history))


def plot_learning_curves(history: History, path: Path) -> None:
    from matplotlib.figure import Figure

    names = [name for name in history[-1] if name not in ("step", "seconds")]
    figure = Figure(figsize=(6, 1.5 * len(names) + 0.5))
    for name, axes in zip(names, figure.subplots(len(names), sharex=True, squeeze=False)[:, 0], strict=True):
        records = [record for record in history if name in record]
        axes.plot([record["step"] for record in records], [record[name] for record in records], marker=".")
        axes.set_ylabel(name)
    axes.set_xlabel("step")
    with write_atomically(path) as temporary_path:
        figure.savefig(temporary_path)
