"""Decoding image files and the pages of TIFF and PDF files. No other module opens an image."""

import os
import struct
import warnings
from collections.abc import Callable, Collection, Iterable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import NamedTuple

import numpy as np
import pillow_heif
from PIL import ExifTags, Image, TiffImagePlugin, UnidentifiedImageError

from mctit.errors import MctitError
from mctit.io import pdf

pillow_heif.register_heif_opener()

IMAGE_SUFFIXES = {".jpg", ".jpeg", ".jfif", ".png", ".webp", ".heic", ".heif", ".avif", ".tif", ".tiff", ".bmp", ".gif"}
PAGE_SUFFIXES = IMAGE_SUFFIXES | {".pdf"}
PILLOW_FORMATS = ["JPEG", "PNG", "WEBP", "AVIF", "HEIF", "TIFF", "BMP", "GIF"]
MAX_PIXELS = 120_000_000
MAX_PAGES = 1000
TIFF_THUMBNAIL_OR_MASK = 0b101  # bits of the NewSubfileType tag
TRANSPOSE_BY_ORIENTATION = {
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    4: Image.Transpose.FLIP_TOP_BOTTOM,
    5: Image.Transpose.TRANSPOSE,
    6: Image.Transpose.ROTATE_270,
    7: Image.Transpose.TRANSVERSE,
    8: Image.Transpose.ROTATE_90,
}

ImageLike = str | Path | Image.Image
type PageDecoder = Callable[[], Image.Image]


class ImageError(MctitError):
    """An image that cannot be read. `cause` is the message without the file name."""

    def __init__(self, name: object, cause: str, page: int | None = None) -> None:
        super().__init__(f"{format_page_name(name, page)}: {cause}")
        self.cause, self.page = cause, page


class Page(NamedTuple):
    number: int | None  # from 1, for a PDF or a TIFF of several pages; None for a single image
    image: Image.Image  # upright, opaque, 8-bit RGB


def format_page_name(name: object, page: int | None) -> str:
    return str(name) if page is None else f"{name}, page {page}"


def load_image(picture: ImageLike, page: int | None = None) -> Image.Image:
    """Return one image or page as upright, opaque, 8-bit RGB. `page` counts from 1.

    A file of several pages is refused if `page` is None, so that the other pages are not dropped silently.
    """
    with _open_pages(picture) as decoders:
        if page is None and len(decoders) > 1:
            raise ImageError(picture, f"the file has {len(decoders):,} pages; expected a single image")
        if page is not None and not 1 <= page <= len(decoders):
            raise ImageError(_get_name(picture), f"there is no page {page}; expected 1 to {len(decoders):,}")
        number, decode = decoders[0 if page is None else page - 1]
        with _convert_errors(picture, number):
            return decode()


def read_pages(picture: ImageLike) -> Iterator[Page]:
    """Decode and yield the pages of `picture` one at a time. A photo has one page, whose number is None.

    Raises ImageError if the file cannot be opened, or on reaching a page that cannot be decoded.
    """
    with _open_pages(picture) as decoders:
        for number, decode in decoders:
            with _convert_errors(picture, number):
                image = decode()
            yield Page(number, image)


def count_pages(picture: ImageLike) -> int:
    """Return the number of pages that `read_pages` yields, without decoding them."""
    with _open_pages(picture) as decoders:
        return len(decoders)


def find_images(paths: Iterable[str], suffixes: Collection[str] = IMAGE_SUFFIXES) -> list[str]:
    """Replace each directory in `paths` by its files with `suffixes`. One without any stays, and fails to load."""
    files = []
    for path in paths:
        contents = list_images(Path(path), suffixes) if os.path.isdir(path) else []
        files += [str(file) for file in contents] or [path]
    return files


def list_images(directory: Path, suffixes: Collection[str]) -> list[Path]:
    """Return the sorted files under `directory`, without hidden ones such as the ._ files of macOS."""
    return [
        path
        for path in sorted(directory.rglob("*"))
        if path.suffix.lower() in suffixes
        and not path.is_dir()
        and not any(part.startswith(".") for part in path.relative_to(directory).parts)
    ]


def _get_name(picture: ImageLike) -> object:
    return "image" if isinstance(picture, Image.Image) else picture


@contextmanager
def _open_pages(picture: ImageLike) -> Iterator[list[tuple[int | None, PageDecoder]]]:
    """Yield each page's number and the function that decodes it, which is valid inside the context."""
    if isinstance(picture, Image.Image):
        yield [(None, partial(_convert_to_rgb, picture))]
        return
    with _convert_errors(picture):
        is_pdf = pdf.is_pdf(Path(picture))
        file = pdf.PdfFile(Path(picture)) if is_pdf else Image.open(picture, formats=PILLOW_FORMATS)
    with file:
        with _convert_errors(picture):
            if isinstance(file, pdf.PdfFile):
                decoders = [partial(file.render_page, index) for index in range(min(file.page_count, MAX_PAGES + 1))]
            else:
                decoders = [partial(_decode_frame, file, index) for index in _list_page_frames(file)]
        if len(decoders) > MAX_PAGES:
            raise ImageError(picture, f"the file has more than {MAX_PAGES:,} pages; split it")
        is_numbered = is_pdf or len(decoders) > 1
        yield [(number if is_numbered else None, decode) for number, decode in enumerate(decoders, 1)]


def _list_page_frames(file: Image.Image) -> list[int]:
    """Return the frames that are pages. The later frames of other formats are animations, previews or depth maps."""
    if not isinstance(file, TiffImagePlugin.TiffImageFile):
        return [file.tell()]
    indices = []
    for index in range(file.n_frames):
        file.seek(index)
        if not file.tag_v2.get(ExifTags.Base.NewSubfileType, 0) & TIFF_THUMBNAIL_OR_MASK:
            indices.append(index)
        if len(indices) > MAX_PAGES:
            break
    return indices or [0]


def _decode_frame(file: Image.Image, index: int) -> Image.Image:
    file.seek(index)
    if file.width * file.height > MAX_PIXELS:
        raise Image.DecompressionBombError
    image = _convert_to_rgb(file)
    return image.copy() if image is file and file.format == "TIFF" else image  # the next seek would overwrite it


@contextmanager
def _convert_errors(picture: ImageLike, page: int | None = None) -> Iterator[None]:
    """Turn the decoders' exceptions into an ImageError, and silence Pillow's warnings on size and damaged EXIF."""
    try:
        with warnings.catch_warnings(action="ignore"):
            yield
    except (
        pdf.PdfError,
        Image.DecompressionBombError,
        OSError,
        ValueError,
        TypeError,
        SyntaxError,
        EOFError,
        RuntimeError,
        struct.error,
    ) as error:
        name = _get_name(picture)
        raise ImageError(name, _describe_error(error, Path(str(name))), page) from error


def _describe_error(error: Exception, path: Path) -> str:
    match error:
        case pdf.PdfError():
            return str(error)
        case Image.DecompressionBombError():
            return f"the image has more than {MAX_PIXELS // 1_000_000} megapixels"
        case IsADirectoryError():
            return "this is a directory" if list_images(path, IMAGE_SUFFIXES) else "the directory has no images"
        case UnidentifiedImageError():
            return "the file is not an image" if path.stat().st_size else "the file is empty"
        case OSError(strerror=str(message)):
            return message.lower()
    return "the image is truncated or damaged"


def _convert_to_rgb(image: Image.Image) -> Image.Image:
    image.load()
    # ImageOps.exif_transpose also writes the EXIF back, which fails on any tag of an unexpected type.
    transpose = TRANSPOSE_BY_ORIENTATION.get(image.getexif().get(ExifTags.Base.Orientation, 1))
    if transpose is not None:
        image = image.transpose(transpose)
        image.info = {key: image.info[key] for key in ("transparency", "icc_profile") if key in image.info}
    if image.mode.startswith(("I", "F")):  # Pillow would clip 16-bit gray levels to white
        levels = np.asarray(image, np.float32)
        image = Image.fromarray((levels * (255 / max(float(levels.max()), 1e-6))).clip(0).astype(np.uint8))
    if image.has_transparency_data:
        image = image.convert("RGBA")
        gray, alpha = np.moveaxis(np.asarray(image.convert("LA")), -1, 0)
        is_light = alpha.any() and np.average(gray, weights=alpha) > 127  # light text needs a dark background
        image = Image.alpha_composite(Image.new("RGBA", image.size, "black" if is_light else "white"), image)
    return image if image.mode == "RGB" else image.convert("RGB")
