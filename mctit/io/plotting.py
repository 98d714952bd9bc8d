"""What every figure shares: its font, and how it is saved."""

from __future__ import annotations  # or inspect.signature fails on names imported only for type checking

import io
import tempfile
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Any

import pylopdf_fonts_zh_cn

from mctit.errors import MctitError
from mctit.io.files import check_output_path, write_atomically

if TYPE_CHECKING:
    from matplotlib.figure import Figure

FIGURE_SUFFIXES = (".png", ".svg", ".pdf")
ACCENT_COLOR = "#0f766e"
DEFAULT_DPI = 150

_RC_LOCK = threading.RLock()  # Matplotlib's settings are global


def get_text_style(size: float, font: Path | None = None) -> dict[str, Any]:
    """Return the keyword arguments for text of `size` points that is never parsed as mathematics."""
    from matplotlib.font_manager import FontProperties

    return {
        "fontproperties": FontProperties(fname=font or pylopdf_fonts_zh_cn.sans_path(), size=size),
        "parse_math": False,
    }


@contextmanager
def override_settings(settings: dict[Any, Any]) -> Iterator[None]:
    """Set Matplotlib's rcParams for a block, in one thread at a time."""
    import matplotlib

    with _RC_LOCK, matplotlib.rc_context(settings):
        yield


def serialize_figure(figure: Figure, file_format: str) -> bytes:
    """Return `figure` as "png", "svg" or "pdf". A PDF embeds TrueType fonts, since publishers reject Type 3."""
    file, dpi = io.BytesIO(), max(figure.dpi, DEFAULT_DPI)
    if file_format.lower() == "pdf":
        with override_settings({"pdf.fonttype": 42}), _use_truetype_fonts(figure):
            figure.savefig(file, format="pdf", dpi=dpi)
    else:
        figure.savefig(file, format=file_format.lower(), dpi=dpi)
    return file.getvalue()


def check_figure_path(path: Path | None, image_path: Path | None = None) -> None:
    """Raise MctitError if `path` cannot take a figure of `image_path`. Call it before the work."""
    if path is None:
        return
    if path.suffix.lower() not in FIGURE_SUFFIXES:
        raise MctitError(f"{path}: expected a figure name that ends in {', '.join(FIGURE_SUFFIXES)}")
    check_output_path(path)
    if image_path and path.exists() and image_path.exists() and path.samefile(image_path):
        raise MctitError(f"{path}: the figure would overwrite its input image")


def save_figure(figure: Figure, path: str | Path) -> None:
    """Write `figure` in the format that the suffix of `path` names."""
    path = Path(path)
    check_figure_path(path)
    with write_atomically(path) as temporary_path:
        temporary_path.write_bytes(serialize_figure(figure, path.suffix[1:]))


@contextmanager
def _use_truetype_fonts(figure: Figure) -> Iterator[None]:
    """Replace the Chinese font in `figure` by a TrueType subset of it.

    The font has CFF outlines. Matplotlib would declare them as TrueType, which makes the PDF invalid.
    """
    from matplotlib.text import Text

    font_path = pylopdf_fonts_zh_cn.sans_path()
    texts = [text for text in figure.findobj(Text) if text.get_fontproperties().get_file() == str(font_path)]
    with tempfile.TemporaryDirectory() as directory:
        subset_path = Path(directory) / "subset.ttf"
        _write_truetype_subset(font_path, "".join(text.get_text() for text in texts), subset_path)
        try:
            for text in texts:
                text.get_fontproperties().set_file(subset_path)
            yield
        finally:
            for text in texts:
                text.get_fontproperties().set_file(font_path)


def _write_truetype_subset(font_path: Path, characters: str, output_path: Path) -> None:
    from fontTools.fontBuilder import FontBuilder
    from fontTools.pens.cu2quPen import Cu2QuPen
    from fontTools.pens.ttGlyphPen import TTGlyphPen
    from fontTools.ttLib import TTFont

    with TTFont(font_path) as font:
        all_names, outlines = font.getBestCmap(), font.getGlyphSet()
        # Matplotlib measures "lp" for the height of a line.
        names = {code: all_names[code] for code in sorted(set(map(ord, characters + "lp"))) if code in all_names}
        glyphs = {}
        for name in dict.fromkeys([".notdef", *names.values()]):
            pen = TTGlyphPen(None)
            outlines[name].draw(Cu2QuPen(pen, max_err=1.0, reverse_direction=True))
            glyphs[name] = pen.glyph()
        builder = FontBuilder(font["head"].unitsPerEm)
        builder.setupGlyphOrder(list(glyphs))
        builder.setupCharacterMap(names)
        builder.setupGlyf(glyphs)
        builder.setupHorizontalMetrics({name: font["hmtx"][name] for name in glyphs})
        builder.setupHorizontalHeader(ascent=font["hhea"].ascent, descent=font["hhea"].descent)
        builder.setupPost()
        builder.font["name"], builder.font["OS/2"] = font["name"], font["OS/2"]
        builder.save(output_path)
