"""The Jinja environment, and the encoding of images. Autoescape is on, so users' text stays text."""

import base64
import io
import json
from collections.abc import Sequence
from typing import Any, NamedTuple

import jinja2
from markupsafe import Markup
from PIL import Image

from mctit.explain.glosses import annotate_text, annotate_token
from mctit.explain.words import compare_words
from mctit.results import WARNING_DESCRIPTIONS
from mctit.ui import limits
from mctit.writers import get_system_title

MAX_CROP_SIZE = (640, 160)


class TablePage[Row](NamedTuple):
    rows: Sequence[Row]
    number: int  # from 1
    page_count: int


def select_page[Row](rows: Sequence[Row], page_index: int, page_size: int) -> TablePage[Row]:
    """Return the page `page_index` of `rows`, or the last page if there are fewer."""
    page_count = max(-(-len(rows) // page_size), 1)
    number = min(page_index + 1, page_count)
    return TablePage(rows[(number - 1) * page_size : number * page_size], number, page_count)


def render_template(name: str, **variables: Any) -> str:
    return _ENVIRONMENT.get_template(name).render(variables)


def format_error(error: Exception) -> str:
    """Return the message of `error` with a full stop. It may start with a file name, so its case stays."""
    return f"{str(error).removesuffix('.')}."


def shrink_image(image: Image.Image, max_size: tuple[float, float]) -> Image.Image:
    return scale_image(image, min(1, max_size[0] / image.width, max_size[1] / image.height))


def scale_image(image: Image.Image, scale: float) -> Image.Image:
    size = max(round(image.width * scale), 1), max(round(image.height * scale), 1)
    return image.resize(size, Image.Resampling.BILINEAR, reducing_gap=1)


def encode_jpeg(image: Image.Image, quality: int = 85) -> bytes:
    """Return `image` as a JPEG without its metadata."""
    buffer = io.BytesIO()
    image.save(buffer, "JPEG", quality=quality, comment=b"", xmp=b"")
    return buffer.getvalue()


def encode_data_url(content: bytes, media_type: str) -> str:
    """Results travel inside the answer, so no URL exists that another user or a proxy's log could have."""
    return f"data:{media_type};base64,{base64.b64encode(content).decode()}"


def encode_image_url(image: Image.Image) -> str:
    return encode_data_url(encode_jpeg(image), "image/jpeg")


def format_action(name: str, **arguments: Any) -> Markup:
    """Return the attributes that make a button or field run the action `name`, or TAB.NAME of another tab."""
    return Markup('data-action="{}" data-arguments="{}"').format(name, json.dumps(arguments, ensure_ascii=False))


def format_count(count: int, singular: str, plural: str | None = None) -> str:
    return f"{count:,} {singular if count == 1 else plural or singular + 's'}"


_ENVIRONMENT = jinja2.Environment(
    loader=jinja2.PackageLoader("mctit.ui"),
    autoescape=True,
    undefined=jinja2.StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    auto_reload=False,
)
_ENVIRONMENT.globals.update(
    action=format_action,
    annotate_text=annotate_text,
    annotate_token=annotate_token,
    compare_words=compare_words,
    limits=limits,
    WARNING_DESCRIPTIONS=WARNING_DESCRIPTIONS,
    zip=zip,
)
_ENVIRONMENT.filters.update(
    counted=format_count,
    data_url=encode_data_url,
    image_url=encode_image_url,
    percent=lambda fraction, digits=0: f"{fraction:.{digits}%}",
    system_title=get_system_title,
    thousands=lambda number: f"{number:,.0f}",
)
