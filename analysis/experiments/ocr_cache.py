"""A cache of OCR results, so that an experiment can score another checkpoint without reading the images again."""

import argparse
import hashlib
import pickle
from collections.abc import Callable, Sequence
from importlib.metadata import version
from pathlib import Path

import safetensors

import mctit
from analysis.common import create_data_parser, start_experiment
from mctit.evaluation.degradations import Degradation
from mctit.io.files import write_atomically
from mctit.io.images import load_image
from mctit.model.checkpoint import NGRAM_FILE
from mctit.ocr.reader import OcrLine
from mctit.translator import Translator

# The source files, under mctit/, that determine what the OCR reads.
SOURCE_PATTERNS = (
    "ocr/**/*.py",
    "ocr/**/*.bin",
    "io/images.py",
    "text/correction.py",
    "text/ngram.py",
    "text/normalization.py",
    "data/rendering.py",
    "data/synthetic.py",
    "evaluation/degradations.py",
)


class OcrCache:
    """Pickles in `directory`, or no caching if it is None.

    An entry's key covers the OCR's source code and the checkpoint's n-gram model, which the layout analysis and the
    correction use. It does not cover the translation weights.
    """

    def __init__(self, translator: Translator, directory: Path | None) -> None:
        self.translator, self.directory = translator, directory
        package = Path(mctit.__file__).parent
        sources = [path.read_bytes() for pattern in SOURCE_PATTERNS for path in sorted(package.glob(pattern))]
        with safetensors.safe_open(translator.checkpoint.directory / NGRAM_FILE, "numpy") as file:
            ngram_hashes = file.metadata()["sha256"], file.metadata()["vocabulary"]
        self._version = hashlib.sha256(repr((sources, ngram_hashes, version("rapidocr"))).encode()).hexdigest()

    def get_or_compute[Value](self, key: object, compute: Callable[[], Value]) -> Value:
        """Return the entry for the `repr` of `key`, and store the result of `compute` first if there is none."""
        if self.directory is None:
            return compute()
        path = self.directory / f"{hashlib.sha256(repr((self._version, key)).encode()).hexdigest()[:32]}.pickle"
        if not path.exists():
            content = pickle.dumps(compute())
            with write_atomically(path) as temporary_path:
                temporary_path.write_bytes(content)
        return pickle.loads(path.read_bytes())

    def run_ocr(self, path: Path, degradation: Degradation | None = None) -> list[OcrLine]:
        """Return the lines of the image `path`. `degradation` is a named function or a partial of one."""

        def read_lines() -> list[OcrLine]:
            image = load_image(path)
            return self.translator.run_ocr(degradation(image) if degradation else image)

        if self.directory is None:
            return read_lines()
        key = hashlib.sha256(path.read_bytes()).hexdigest(), pickle.dumps(degradation)
        return self.get_or_compute(key, read_lines)


def start_cached_experiment(
    description: str | None, default_systems: Sequence[str]
) -> tuple[argparse.Namespace, OcrCache]:
    """Like `start_experiment`, with the option --ocr-cache. The translator is the cache's."""
    parser = create_data_parser(description)
    parser.add_argument("--ocr-cache", metavar="DIR", type=Path, help="keep the OCR's results here for the next run")
    arguments, translator = start_experiment(description, default_systems, parser)
    return arguments, OcrCache(translator, arguments.ocr_cache)
