"""The time to open a code's page: with the synthetic gallery, and with its vectors repeated to a million."""

import dataclasses
import math
import time

import numpy as np

import mctit
from analysis.common import save_results
from mctit.explain.browser import GalleryIndex
from mctit.explain.gallery import Encoding, Gallery
from mctit.explain.indexing import DRAWN
from mctit.explain.inspector import Inspector

LARGE_VECTOR_COUNT = 1_000_000


def repeat_gallery(gallery: Gallery, count: int) -> Gallery:
    """Return `count` copies of `gallery`, with scaled residuals so that their distances differ."""
    encoding = Encoding.concatenate([gallery.encoding] * count)
    factors = np.random.default_rng(0).uniform(0.8, 1.2, len(encoding.scales)).astype(np.float32)
    return Gallery(gallery.samples * count, dataclasses.replace(encoding, scales=encoding.scales * factors))


def main() -> None:
    browser = Inspector(mctit.load(), DRAWN).browser
    synthetic, embeddings = browser.indexes[0].gallery, browser.indexes[0].vectors.embeddings
    large = repeat_gallery(synthetic, math.ceil(LARGE_VECTOR_COUNT / len(synthetic.encoding.codes)))
    results = {}
    for name, gallery in (("bundled", synthetic), ("large", large)):
        start_time = time.perf_counter()
        browser.indexes = [GalleryIndex(gallery, embeddings)]
        times = [time.perf_counter()]
        for code in range(len(embeddings)):
            browser.open(code)
            times.append(time.perf_counter())
        milliseconds = 1000 * np.diff(times)
        results[name] = {
            "vectors": len(gallery.encoding.codes),
            "building, s": times[0] - start_time,
            "median, ms": np.median(milliseconds),
            "slowest, ms": milliseconds.max(),
        }
    save_results(__file__, results)


if __name__ == "__main__":
    main()
