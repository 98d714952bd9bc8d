"""Sets MIN_TRANSLATION_CONFIDENCE in mctit/results.py, so that the shipped model flags a fixed fraction of valid."""

import re
from pathlib import Path

import numpy as np

import mctit
from analysis.common import create_data_parser
from mctit import results
from mctit.data.corpus import Corpus

SYSTEM = "codebook"
FLAGGED_FRACTION = 0.08


def main() -> None:
    arguments = create_data_parser(__doc__).parse_args()
    lines = mctit.load(systems=[SYSTEM]).translate_text(pair.ocr for pair in Corpus(arguments.data).valid)
    confidences = [line.translation_confidence[SYSTEM] for line in lines if line.translation_confidence]
    assignment = f"MIN_TRANSLATION_CONFIDENCE = {np.quantile(confidences, FLAGGED_FRACTION):.2f}"
    path = Path(results.__file__)
    source, count = re.subn(r"(?m)^MIN_TRANSLATION_CONFIDENCE = [\d.]+", assignment, path.read_text(encoding="utf-8"))
    if count != 1:
        raise SystemExit(f"{path}: expected one assignment to MIN_TRANSLATION_CONFIDENCE, found {count}")
    path.write_text(source, encoding="utf-8")
    print(assignment)


if __name__ == "__main__":
    main()
