"""A FAISS index over the visual vectors of a gallery."""

import threading
from collections.abc import Sequence
from typing import Any

import numpy as np

from mctit.explain.gallery import Encoding

PROBE_COUNT = 8  # inverted lists per query
ADD_BATCH_SIZE = 65_536


class VectorIndex:
    """An inverted file whose centroids are the `embeddings` [K, D], so list N holds exactly the rows of code N."""

    def __init__(self, embeddings: np.ndarray, encoding: Encoding) -> None:
        import faiss  # 45 MB that a user who only translates does not need
        from faiss.contrib import ivf_tools

        self.embeddings = np.ascontiguousarray(embeddings, np.float32)
        self._centroids = faiss.IndexFlatL2(embeddings.shape[1])
        self._centroids.add(self.embeddings)
        index = faiss.IndexIVFFlat(self._centroids, embeddings.shape[1], len(embeddings))
        for start in range(0, len(encoding.codes), ADD_BATCH_SIZE):
            rows = slice(start, start + ADD_BATCH_SIZE)
            vectors = self.embeddings[encoding.codes[rows]] + encoding.residuals[rows] * encoding.scales[rows, None]
            ivf_tools.add_preassigned(index, vectors, encoding.codes[rows].astype(np.int64))
        index.nprobe = PROBE_COUNT
        self._index: Any = faiss.index_cpu_to_gpus_list(index, gpus=[0]) if faiss.get_num_gpus() else index
        self._lock = threading.Lock()  # a GPU index is not thread-safe

    def find_members(self, code: int, probed_codes: Sequence[int], count: int) -> list[tuple[int, float]]:
        """Return (row, distance) for the `count` rows of `probed_codes` that are nearest to `code`."""
        lists = np.array([[*probed_codes, *[-1] * (PROBE_COUNT - len(probed_codes))]])
        with self._lock:
            [squares], [rows] = self._index.search_preassigned(
                self.embeddings[[code]], count, lists, np.zeros(lists.shape, np.float32)
            )
        return list(zip(rows[rows >= 0].tolist(), np.sqrt(squares[rows >= 0]).tolist(), strict=True))

    def search(self, vectors: np.ndarray, count: int) -> tuple[np.ndarray, np.ndarray]:
        """Return the distances and rows [M, count] nearest to `vectors` [M, D]. A missing result has row -1."""
        with self._lock:
            squares, rows = self._index.search(np.ascontiguousarray(vectors, np.float32), count)
        return np.sqrt(squares.clip(0)), rows
