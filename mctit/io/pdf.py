"""Rendering the pages of a PDF with PDFium."""

import math
import threading
from pathlib import Path
from typing import Self

from PIL import Image

DOTS_PER_INCH = 200
POINTS_PER_INCH = 72
# A scanner or a phone may declare any page size, so the resolution gives way to these bounds.
MIN_PAGE_PIXELS = 1_000_000
MAX_PAGE_PIXELS = 16_000_000
MAX_PAGE_SIDE = 30_000

_LOCK = threading.RLock()  # PDFium is not thread-safe, even across documents


class PdfError(Exception):
    """A PDF that PDFium cannot read. The message names the cause."""


def is_pdf(path: Path) -> bool:
    with path.open("rb") as file:
        header = file.read(1024)
    return header.startswith(b"%PDF-") or (path.suffix.lower() == ".pdf" and b"%PDF-" in header)


class PdfFile:
    """An open PDF, as a context manager."""

    def __init__(self, path: Path) -> None:
        import pypdfium2

        with _LOCK:
            try:
                self._document = pypdfium2.PdfDocument(path.open("rb"), autoclose=True)
            except pypdfium2.PdfiumError as error:
                is_encrypted = error.err_code == pypdfium2.raw.FPDF_ERR_PASSWORD
                raise PdfError("the PDF needs a password" if is_encrypted else "the PDF is damaged") from error
            self._document.init_forms()  # otherwise filled-in form fields are not drawn
            self.page_count = len(self._document)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        with _LOCK:
            self._document.close()

    def render_page(self, index: int) -> Image.Image:
        with _LOCK:
            page = self._document[index]
            try:
                bitmap = page.render(_compute_scale(*page.get_size()))
                image: Image.Image = bitmap.to_pil().convert("RGB")
                bitmap.close()
                return image
            finally:
                page.close()


def _compute_scale(width: float, height: float) -> float:
    """Return the pixels per point for a page of `width` by `height` points."""
    area = max(width * height, 1.0)
    scale = max(DOTS_PER_INCH / POINTS_PER_INCH, math.sqrt(MIN_PAGE_PIXELS / area))
    return min(scale, math.sqrt(MAX_PAGE_PIXELS / area), MAX_PAGE_SIDE / max(width, height, 1.0))
