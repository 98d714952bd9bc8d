"""Memory while the command line streams a directory of 2,000 photos, a text of 100,000 lines and a million label rows.

Linux only. The photos are the street photos and the adverts, cropped to many sizes and shapes.
"""

import itertools
import random
import subprocess
import sys
import tempfile
from pathlib import Path

from PIL import Image
from tqdm import tqdm

from analysis.benchmarks.server import read_megabytes
from analysis.common import save_results, start_experiment
from analysis.experiments.labels.runs import read_split
from mctit.data.corpus import Corpus
from mctit.evaluation.datasets import read_labels

PHOTO_COUNT, LINE_COUNT, ROW_COUNT = 2000, 100_000, 1_000_000
PROGRESS_FRACTIONS = (0.1, 0.25, 0.5, 0.75, 0.9)


def sample_memory(arguments: list[str | Path], record_count: int) -> dict[str, int]:
    """Run mctit with `arguments`, and return its resident megabytes at each of PROGRESS_FRACTIONS of its output."""
    samples = {}
    fractions_by_count = {round(fraction * record_count): fraction for fraction in PROGRESS_FRACTIONS}
    with subprocess.Popen([sys.executable, "-m", "mctit", *arguments], stdout=subprocess.PIPE) as process:
        for output_count, _ in enumerate(tqdm(process.stdout, total=record_count, leave=False), 1):
            if output_count in fractions_by_count:
                samples[f"MB at {fractions_by_count[output_count]:.0%}"] = read_megabytes(process.pid)
    assert process.returncode == 0 and output_count == record_count
    return samples


def main() -> None:
    arguments, _ = start_experiment(__doc__, [])
    rng, data = random.Random(0), arguments.data
    originals = [path for name in ("street", "adverts") for path in read_labels(data / "photos" / name)]
    with tempfile.TemporaryDirectory() as name:
        directory, text, rows = Path(name), Path(name, "lines.txt"), Path(name, "rows.jsonl")
        for index in tqdm(range(PHOTO_COUNT), "cropping photos"):
            photo = Image.open(rng.choice(originals)).convert("RGB")
            width, height = (round(side * rng.uniform(0.4, 1)) for side in photo.size)
            photo.crop((0, 0, width, height)).save(directory / f"{index}.jpg")
        text.write_text("".join(f"{row.ocr}\n" for row in Corpus(data).raw_train[:LINE_COUNT]), encoding="utf-8")
        labeled_rows = [pair.model_dump_json(include={"source", "labels"}) + "\n" for pair in read_split(data, "train")]
        rows.write_text("".join(itertools.islice(itertools.cycle(labeled_rows), ROW_COUNT)), encoding="utf-8")
        results = {
            "photos": sample_memory(["translate", directory, "--format", "jsonl"], PHOTO_COUNT),
            "text": sample_memory(
                ["translate", "--text", text, "--format", "jsonl", "--system", "codebook"], LINE_COUNT
            ),
            "label rows": sample_memory(["labels", "augment", rows, "--prune", "tfidf:0.2"], ROW_COUNT),
        }
    save_results(__file__, results)


if __name__ == "__main__":
    main()
