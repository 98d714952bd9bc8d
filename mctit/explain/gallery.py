"""A gallery: crops of lines, and their latent codes under one model. docs/inspecting.md describes the file."""

import io
import json
import zipfile
import zlib
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from itertools import accumulate, pairwise
from pathlib import Path
from typing import Any

import numpy as np
from PIL import Image

from mctit.errors import MctitError
from mctit.io.files import write_atomically
from mctit.text.correction import Candidate

FORMAT_VERSION = 2
CROP_HEIGHT = 40  # pixels
MAX_CROP_WIDTH = 2400
JPEG_QUALITY = 70
ARRAY_NAMES = ("samples", "codes", "spans", "offsets", "scales")


@dataclass(frozen=True)
class Sample:
    text: str  # as the OCR read it
    ground_truth: str  # the rendered text of a synthetic sign; for a photo, `text`
    filename: str  # of the photo; empty for a synthetic sign
    candidates: list[Candidate]
    jpeg: bytes = field(repr=False)
    reference: str = ""  # the English that was written with `ground_truth`, if any
    character_centers: list[float] = field(default_factory=list)  # as fractions of the width; none for spaces

    @property
    def is_synthetic(self) -> bool:
        return not self.filename

    @staticmethod
    def compress(crop: np.ndarray, max_height: int = CROP_HEIGHT, quality: int = JPEG_QUALITY) -> bytes:
        """Return the horizontal RGB `crop` as a small JPEG."""
        image, file = Image.fromarray(crop), io.BytesIO()
        image.thumbnail((MAX_CROP_WIDTH, max_height))
        image.save(file, "JPEG", quality=quality, optimize=True)
        return file.getvalue()

    def open_image(self) -> Image.Image:
        return Image.open(io.BytesIO(self.jpeg), formats=["JPEG"])


@dataclass(frozen=True)
class Encoding:
    """The samples under one model. The arrays have a row for each token of each sample's corrected text."""

    model: str  # its hash
    translations: list[str]  # for each sample: its reference, or else the model's English
    agreement: float  # the fraction of rows whose image code equals the code of the ground truth
    samples: np.ndarray  # [n]: the index of the sample
    codes: np.ndarray  # [n]
    spans: np.ndarray  # [n, 2]: the token's left and right edge, as fractions of the crop's width
    residuals: np.ndarray  # [n, D], int8: the visual vector minus its code, divided by its scale
    scales: np.ndarray  # [n]

    @classmethod
    def concatenate(cls, parts: Sequence[Encoding]) -> Encoding:
        """Join encodings by the same model, in the order of their samples."""
        offsets = accumulate((len(part.translations) for part in parts), initial=0)
        shifted = [replace(part, samples=part.samples + offset) for part, offset in zip(parts, offsets, strict=False)]
        return cls(
            parts[0].model,
            [translation for part in parts for translation in part.translations],
            float(np.average([part.agreement for part in parts], weights=[len(part.codes) for part in parts])),
            *map(np.concatenate, zip(*(part.get_arrays() for part in shifted), strict=True)),
        )

    def get_arrays(self) -> tuple[np.ndarray, ...]:
        """Return the arrays in the order of ARRAY_NAMES."""
        return self.samples, self.codes, self.spans, self.residuals, self.scales


@dataclass(frozen=True)
class Gallery:
    samples: list[Sample]
    encoding: Encoding

    def save(self, path: Path) -> None:
        encoding = self.encoding
        description = {
            "format_version": FORMAT_VERSION,
            "samples": [
                [
                    sample.text,
                    sample.ground_truth,
                    sample.filename,
                    sample.candidates,
                    len(sample.jpeg),
                    sample.reference,
                    sample.character_centers,
                ]
                for sample in self.samples
            ],
            "encoding": {"model": encoding.model, "english": encoding.translations, "agreement": encoding.agreement},
        }
        arrays: dict[str, Any] = dict(zip(ARRAY_NAMES, encoding.get_arrays(), strict=True))
        arrays["description"] = np.frombuffer(json.dumps(description, ensure_ascii=False).encode(), np.uint8)
        arrays["jpegs"] = np.frombuffer(b"".join(sample.jpeg for sample in self.samples), np.uint8)
        with write_atomically(path) as temporary_path, temporary_path.open("wb") as file:
            np.savez_compressed(file, **arrays)

    @classmethod
    def load(cls, path: Path) -> Gallery:
        with _report_read_errors(path), path.open("rb") as file, np.lib.npyio.NpzFile(file) as archive:
            description, jpegs = json.loads(archive["description"].tobytes()), archive["jpegs"].tobytes()
            if (version := description["format_version"]) > FORMAT_VERSION:
                raise MctitError(f"{path}: gallery format {version} needs a newer mctit; this reads {FORMAT_VERSION}")
            header, rows = description["encoding"], description["samples"]
            arrays = [archive[name] for name in ARRAY_NAMES]
            extents = pairwise(accumulate((row[4] for row in rows), initial=0))
            samples = [  # format 1 has no fields after the JPEG's length
                Sample(row[0], row[1], row[2], list(map(Candidate._make, row[3])), jpegs[start:end], *row[5:])
                for row, (start, end) in zip(rows, extents, strict=True)
            ]
            return cls(samples, Encoding(header["model"], header["english"], header["agreement"], *arrays))


@contextmanager
def _report_read_errors(path: Path) -> Iterator[None]:
    try:
        yield
    except (FileNotFoundError, PermissionError, IsADirectoryError) as error:
        raise MctitError(f"{path}: cannot read this gallery ({error.strerror})") from error
    except (
        OSError,
        ValueError,
        LookupError,
        TypeError,
        EOFError,
        RuntimeError,
        zipfile.BadZipFile,
        zlib.error,
    ) as error:
        raise MctitError(
            f"{path}: the gallery is damaged, or this is no gallery; `mctit index --replace` writes a new one"
        ) from error
