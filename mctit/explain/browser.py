"""A code's page: its atlas entry, with the gallery images that contain it. Also the search for similar signs."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field, fields
from functools import cached_property
from pathlib import Path
from typing import Any

import numpy as np
import torch

from mctit.errors import MctitError
from mctit.explain.atlas import Atlas, CodeEntry
from mctit.explain.gallery import Gallery, Sample
from mctit.explain.glosses import annotate_token
from mctit.explain.indexing import get_codebook_model, open_gallery
from mctit.explain.tabular import Tabular
from mctit.explain.vector_index import PROBE_COUNT, VectorIndex
from mctit.model.codebook import compute_usage
from mctit.translator import Translator

IMAGE_COUNT = 12
ROWS_PER_IMAGE = 16  # a sample can hold a code several times
ROWS_PER_QUERY_VECTOR = 256
SYNTHETIC_NOTE = "synthetic signs with model-written or dictionary English"


@dataclass(frozen=True)
class GalleryMatch:
    sample: Sample
    english: str
    code: int
    span: tuple[float, float]  # of the code in the crop, as fractions of its width
    distance: float

    def to_dict(self) -> dict[str, Any]:
        return {
            "text": self.sample.text,
            "pinyin": annotate_token(self.sample.text).pinyin,
            "distance": round(self.distance, 3),
            "code": self.code,
            "english": self.english,
            "span": [round(edge, 3) for edge in self.span],
            "photo": self.sample.filename or None,
        }


@dataclass(frozen=True)
class SimilarSigns(Tabular):
    matches: list[GalleryMatch]

    def to_rows(self) -> list[dict[str, Any]]:
        return [match.to_dict() for match in self.matches]


@dataclass(frozen=True)
class CodeDetails(CodeEntry, Tabular):
    """The attributes are named like the keys of `to_dict`."""

    address: str
    share: float  # of all uses
    members: int  # rows with this code in the first gallery
    images: list[GalleryMatch] = field(repr=False)
    nearby: list[GalleryMatch] = field(repr=False)  # of the neighboring codes
    neighbours: list[int]
    warnings: list[str]  # about galleries that could not be opened

    @property
    def drawn(self) -> bool:
        """Whether all `images` are synthetic."""
        return all(match.sample.is_synthetic for match in self.images)

    @property
    def image_note(self) -> str:
        """Where `images` come from."""
        if self.drawn:
            return SYNTHETIC_NOTE
        note = "your photos with the translation model's English"
        return f"{note}, then {SYNTHETIC_NOTE}" if self.images[-1].sample.is_synthetic else note

    @property
    def remark(self) -> str | None:
        """Why there are no images."""
        if self.images:
            return None
        return f"no gallery image has code {self.code}" if self.uses else f"code {self.code} is unused"

    def to_dict(self) -> dict[str, Any]:
        return {
            "code": self.code,
            "title": self.title,
            "address": self.address,
            "topic": self.topic,
            "uses": self.uses,
            "share": self.share,
            "purity": self.purity,
            "tokens": _serialize_counts(self.tokens),
            "words": _serialize_counts(self.words),
            "promotes": [{"english": english, "probability": probability} for english, probability in self.promotes],
            "members": self.members,
            "images": [match.to_dict() for match in self.images],
            "nearby": [match.to_dict() for match in self.nearby],
            "neighbours": self.neighbours,
            "drawn": self.drawn,
        }

    def get_caption(self) -> str:
        return f"Code {self.code}: {self.title}"

    def to_rows(self) -> list[dict[str, Any]]:
        return _serialize_counts(self.tokens + self.words)


class GalleryIndex:
    """One gallery with its FAISS index over the code `embeddings` [K, D]."""

    def __init__(self, gallery: Gallery, embeddings: np.ndarray) -> None:
        self.gallery, self.vectors = gallery, VectorIndex(embeddings, gallery.encoding)
        self.row_counts = np.bincount(gallery.encoding.codes, minlength=len(embeddings))

    def find_images(self, code: int, probed_codes: Sequence[int], count: int) -> list[GalleryMatch]:
        """Return the `count` samples nearest to `code` among those that have one of `probed_codes`.

        A sample that repeats the text of a nearer one comes after the others.
        """
        rows_by_sample: dict[int, tuple[int, float]] = {}
        for row, distance in self.vectors.find_members(code, probed_codes, ROWS_PER_IMAGE * count):
            rows_by_sample.setdefault(int(self.gallery.encoding.samples[row]), (row, distance))
        first_matches: dict[str, GalleryMatch] = {}
        repeats = []
        for row, distance in rows_by_sample.values():
            match = self._create_match(row, distance)
            if first_matches.setdefault(match.sample.text, match) is not match:
                repeats.append(match)
        return [*first_matches.values(), *repeats][:count]

    def find_similar(self, vectors: np.ndarray, count: int) -> list[GalleryMatch]:
        """Rank samples by the mean distance from each of `vectors` [M, D] to the sample's nearest vector.

        A distance is capped at the query vector's norm, which also stands for a sample that FAISS did not return.
        """
        distances, rows = self.vectors.search(vectors, ROWS_PER_QUERY_VECTOR)
        queries = np.nonzero(rows >= 0)[0]
        distances, rows = distances[rows >= 0], rows[rows >= 0]
        samples, sample_indices = np.unique(self.gallery.encoding.samples[rows], return_inverse=True)
        table = np.tile(np.linalg.norm(vectors, axis=1), (len(samples), 1))
        np.minimum.at(table, (sample_indices, queries), distances)
        matches = []
        for index in table.mean(1).argsort(kind="stable")[:count]:
            nearest_row = rows[np.where(sample_indices == index, distances, np.inf).argmin()]
            matches.append(self._create_match(int(nearest_row), float(table[index].mean())))
        return matches

    def _create_match(self, row: int, distance: float) -> GalleryMatch:
        encoding = self.gallery.encoding
        index, (left, right) = int(encoding.samples[row]), encoding.spans[row].tolist()
        sample, english = self.gallery.samples[index], encoding.translations[index]
        return GalleryMatch(sample, english, int(encoding.codes[row]), (left, right), distance)


class CodeBrowser:
    """Images come from the first of `gallery_paths`, and the next one fills up what it lacks.

    A gallery that cannot be opened is skipped, with a message in `warnings`.
    """

    def __init__(self, translator: Translator, atlas: Atlas, gallery_paths: Sequence[Path]) -> None:
        model = get_codebook_model(translator)[1]
        self.atlas, self._embeddings = atlas, model.codebook.embeddings.cpu().numpy()
        self.indexes: list[GalleryIndex] = []
        self.warnings: list[str] = []
        for path in gallery_paths:
            try:
                self.indexes.append(GalleryIndex(open_gallery(translator, path, atlas.model_hash), self._embeddings))
            except MctitError as error:
                self.warnings.append(str(error))

    def open(self, address: int | str) -> CodeDetails:
        """Return the page of a code, given its number or its address."""
        entry = self.atlas.entries[self.atlas.resolve_address(address)]
        neighbors = self.find_neighbors(entry.code)
        return CodeDetails(
            **{item.name: getattr(entry, item.name) for item in fields(CodeEntry)},
            address=self.atlas.get_address(entry.code),
            share=entry.uses / max(self.atlas.total_uses, 1),
            members=int(self.indexes[0].row_counts[entry.code]) if self.indexes else 0,
            images=self._find_images(entry.code, [entry.code], IMAGE_COUNT),
            nearby=self._find_images(entry.code, neighbors, IMAGE_COUNT // 2),
            neighbours=neighbors,
            warnings=self.warnings,
        )

    def search(self, query: str) -> list[int]:
        return self.atlas.search(query)

    def find_neighbors(self, code: int) -> list[int]:
        """Return the codes nearest to `code`, nearest first."""
        distances = self._square_norms - 2 * np.einsum("kd,d->k", self._embeddings, self._embeddings[code])
        return [other for other in distances.argsort()[: PROBE_COUNT + 1].tolist() if other != code][:PROBE_COUNT]

    def find_similar(self, vectors: np.ndarray, count: int = IMAGE_COUNT) -> SimilarSigns:
        """Return the samples of all galleries that are nearest to the visual `vectors` [M, D] of one line."""
        matches = (match for index in self.indexes for match in index.find_similar(vectors, count))
        return SimilarSigns(sorted(matches, key=lambda match: match.distance)[:count])

    @cached_property
    def photo_counts(self) -> list[int]:
        """For each code, the number of crops from the user's photos that contain it."""
        pairs = {
            (id(index), sample, code)
            for index in self.indexes
            for sample, code in zip(*(array.tolist() for array in index.gallery.encoding.get_arrays()[:2]), strict=True)
            if not index.gallery.samples[sample].is_synthetic
        }
        return np.bincount(np.array([code for _, _, code in pairs], int), minlength=len(self._embeddings)).tolist()

    def get_usage_statistics(self) -> dict[str, float]:
        """Return `usage`, `perplexity` and `dead` in the counted text, and the first gallery's `agreement`."""
        uses = torch.tensor([entry.uses for entry in self.atlas.entries])
        statistics = compute_usage(uses) | {"dead": int((uses == 0).sum())}
        return statistics | {"agreement": self.indexes[0].gallery.encoding.agreement if self.indexes else math.nan}

    @cached_property
    def _square_norms(self) -> np.ndarray:
        return np.asarray(np.square(self._embeddings).sum(1))

    def _find_images(self, code: int, probed_codes: Sequence[int], count: int) -> list[GalleryMatch]:
        return [match for index in self.indexes for match in index.find_images(code, probed_codes, count)][:count]


def _serialize_counts(counts: Sequence[tuple[str, int]]) -> list[dict[str, Any]]:
    return [annotate_token(text).to_dict() | {"count": count} for text, count in counts]
