"""The image and the translated lines of the page that is open in the Translate tab, through the backend's caches."""

from collections.abc import Hashable, Iterator, Sequence

import numpy as np
from PIL import Image

from mctit.document import DocumentLine
from mctit.editing import SourceLine
from mctit.errors import MctitError
from mctit.io.images import load_image
from mctit.results import Line
from mctit.ui.backend import estimate_bytes, estimate_image_bytes, rename_image_errors
from mctit.ui.rendering import scale_image
from mctit.ui.state import PageReference
from mctit.ui.tab import Context

MIN_PREVIEW_SIDE = 900  # a smaller photo is enlarged, so that its English can be read
MAX_PREVIEW_SIDE = 30_000
MAX_PREVIEW_PIXELS = 2_000_000
MAX_LONG_PREVIEW_PIXELS = 8_000_000  # for a screenshot that scrolls
LONG_ASPECT_RATIO = 2.5
BYTES_PER_CANDIDATE = 200


def get_page_key(page: PageReference) -> tuple[str | None, int]:
    return (None if page.file is None else page.file.id), page.number


def load_page_image(context: Context, page: PageReference) -> Image.Image:
    assert page.file is not None
    backend, key = context.backend, ("image", get_page_key(page))
    if (image := backend.images.get(key)) is None:
        path = backend.files.get_path(page.file)
        with backend.image_scheduler.run_slice(context.job), rename_image_errors(page.file.name):
            image = load_image(path, page.number)
        backend.images.put(key, image, estimate_image_bytes(image))
    return image


def create_preview(context: Context, page: PageReference, image: Image.Image) -> Image.Image:
    """Return `image`, the one of `page`, at the size in which the browser gets it."""
    key = ("preview", get_page_key(page))
    if (preview := context.backend.images.get(key)) is None:
        max_pixels = MAX_LONG_PREVIEW_PIXELS if image.height > LONG_ASPECT_RATIO * image.width else MAX_PREVIEW_PIXELS
        scale = min(
            max(1, MIN_PREVIEW_SIDE / max(image.size)),
            (max_pixels / image.width / image.height) ** 0.5,
            MAX_PREVIEW_SIDE / max(image.size),
        )
        preview = scale_image(image, scale)
        context.backend.images.put(key, preview, estimate_image_bytes(preview))
    return preview


def recognize_page(context: Context, page: PageReference, image: Image.Image) -> tuple[list[SourceLine], int]:
    """Return the OCR's lines of `page`, and its count of discarded boxes."""
    assert page.file is not None
    backend, key = context.backend, ("ocr", get_page_key(page))
    if backend.results.get(key) is None:
        with backend.run_ocr_slice(context.job), rename_image_errors(page.file.name):
            # A request that the browser has replaced by this one may have finished the OCR in the meantime.
            if backend.results.get(key) is None:
                ocr_lines, discarded_box_count = backend.translator.run_page_ocr(image)
                size_bytes = BYTES_PER_CANDIDATE * sum(len(line.recognition.candidates) for line in ocr_lines)
                sources = [SourceLine.from_line(line) for line in ocr_lines]
                return backend.results.put(key, (sources, discarded_box_count), size_bytes + BYTES_PER_CANDIDATE)
    return backend.results.get(key) or recognize_page(context, page, image)


def get_translation_key(context: Context, line: DocumentLine) -> Hashable:
    """Return all that the translation of `line` depends on."""
    state, source = context.state.translate, line.source
    terms = tuple(context.translator.glossary.find_terms(source.text).items())
    return get_page_key(state.page), source, terms, source.text in context.japanese_texts


def translate_lines(
    context: Context, lines: Sequence[DocumentLine], image: Image.Image | None
) -> Iterator[dict[int, Line]]:
    """Yield the translations of `lines` by id, a slice at a time. The cached ones come with the first slice."""
    if image is not None:
        _check_bounds(lines, image)
    cache, keys = context.backend.results, {line.id: get_translation_key(context, line) for line in lines}
    translations = {line_id: cached for line_id, key in keys.items() if (cached := cache.get(key)) is not None}
    missing = [line for line in lines if line.id not in translations]
    if not missing:
        yield translations
    sources, missing_ids = [line.source for line in missing], (line.id for line in missing)
    for batch in context.backend.translate_sources(
        context.job, context.translator, sources, image, context.japanese_texts
    ):
        for translation, line_id in zip(batch, missing_ids, strict=False):
            translations[line_id] = cache.put(keys[line_id], translation, estimate_bytes([translation]))
        yield translations
        translations = {}


def translate_line(context: Context, line: DocumentLine) -> Line:
    page = context.state.translate.page
    image = None if page.file is None else load_page_image(context, page)
    return next(translate_lines(context, [line], image))[line.id]


def _check_bounds(lines: Sequence[DocumentLine], image: Image.Image) -> None:
    """Boxes come from the browser, and the memory that a crop takes grows with its box."""
    corners = np.array([row.quad for line in lines for row in line.source.rows]).reshape(-1, 2)
    margin = min(image.size)
    if not ((corners >= -margin) & (corners <= np.add(image.size, margin))).all():
        raise MctitError(f"a saved box lies outside the image of {image.width} × {image.height} pixels")
