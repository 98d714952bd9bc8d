"""Decoding images and pages."""

import struct

import numpy as np
import pytest
from hypothesis import given, reject, settings
from hypothesis import strategies as st
from PIL import ExifTags, Image

from mctit.io import images
from mctit.io.images import ImageError, count_pages, load_image, read_pages
from tests.helpers import render_lines

TEXT = render_lines("出口", size=(200, 160))


def compute_difference(image, expected):
    assert (image.mode, image.size) == ("RGB", expected.size)
    return np.abs(np.asarray(image, int) - np.asarray(expected)).mean()


@pytest.mark.parametrize(("name", "mode"), [
    ("a.JPG", "RGB"), ("a.jpg", "CMYK"), ("招牌 1.png", "P"), ("a.png", "L"), ("a.webp", "RGB"), ("a.heic", "RGB"),
    ("a.avif", "RGB"), ("a.tiff", "RGB"), ("a.bmp", "1"), ("a.gif", "P"),
])  # fmt: skip
def test_every_format_and_mode_gives_the_same_pixels(tmp_path, name, mode):
    TEXT.convert(mode).save(tmp_path / name)
    [page] = read_pages(tmp_path / name)
    assert page.number is None and compute_difference(page.image, TEXT) < 2


def test_16_bit_gray_levels_are_not_clipped(tmp_path):
    Image.fromarray(np.asarray(TEXT.convert("L"), np.uint16).clip(40) * 257).save(tmp_path / "a.png")
    assert load_image(tmp_path / "a.png").getextrema()[0] == pytest.approx((40, 255), abs=1)


@pytest.mark.parametrize("level", [0, 255])
def test_text_on_transparency_gets_a_contrasting_background(level):
    image = render_lines("出口", foreground=(level,) * 3 + (255,), background=(level,) * 3 + (0,), mode="RGBA")
    assert load_image(image).getpixel((0, 0)) == (255 - level,) * 3


def test_orientation_is_applied_once_even_if_another_exif_tag_has_the_wrong_type(tmp_path):
    orientation = struct.pack("<HHIHH", ExifTags.Base.Orientation, 3, 1, 6, 0)
    ascii_resolution = struct.pack("<HHI4s", ExifTags.Base.XResolution, 2, 3, b"72")
    exif = b"Exif\0\0II*\0" + struct.pack("<IH", 8, 2) + orientation + ascii_resolution + bytes(4)
    TEXT.rotate(90, expand=True).save(tmp_path / "a.jpg", exif=exif)
    assert compute_difference(load_image(load_image(tmp_path / "a.jpg")), TEXT) < 2


@pytest.mark.parametrize("suffix", ["tiff", "pdf"])
def test_every_page_is_read_and_none_is_dropped_silently(tmp_path, suffix, monkeypatch):
    path, levels = tmp_path / f"a.{suffix}", [0, 100, 200]
    first, *others = (Image.new("RGB", (60, 40), (level,) * 3) for level in levels)
    first.save(path, save_all=True, append_images=others)
    pages = list(read_pages(path))
    assert [page.number for page in pages] == [1, 2, 3] and count_pages(path) == 3
    assert [page.image.getpixel((20, 20))[0] for page in pages] == pytest.approx(levels, abs=2)
    assert load_image(path, page=2).tobytes() == pages[1].image.tobytes()
    with pytest.raises(ImageError, match="the file has 3 pages"):
        load_image(path)
    with pytest.raises(ImageError, match="there is no page 4"):
        load_image(path, page=4)
    monkeypatch.setattr(images, "MAX_PAGES", 2)
    with pytest.raises(ImageError, match="more than 2 pages"):
        count_pages(path)


def test_a_pdf_page_of_any_size_has_a_bounded_resolution(tmp_path):
    for resolution in (1, 2000):
        TEXT.save(tmp_path / "a.pdf", resolution=resolution)
        width, height = load_image(tmp_path / "a.pdf").size
        assert 0.99e6 < width * height < 16.1e6


@settings(max_examples=30)
@given(
    st.sampled_from(["jpg", "png", "webp", "heic", "avif", "tiff", "bmp", "gif", "pdf"]),
    st.sampled_from(["1", "L", "LA", "P", "RGB", "RGBA", "CMYK", "I;16", "F"]),
    st.tuples(st.integers(1, 120), st.integers(1, 120)),
    st.sampled_from([1, 1, 0.9, 0.3]),
)
def test_any_file_gives_rgb_pixels_or_a_clear_error(tmp_path_factory, suffix, mode, size, kept_fraction):
    path = tmp_path_factory.mktemp("any") / f"a.{suffix}"
    try:
        TEXT.convert("L").resize(size).convert(mode).save(path)
    except OSError, ValueError, TypeError:
        reject()  # the format has no such mode
    path.write_bytes(path.read_bytes()[: int(kept_fraction * path.stat().st_size)])
    try:
        assert load_image(path).mode == "RGB"
    except ImageError as error:
        assert kept_fraction < 1
        assert error.cause in ("the image is truncated or damaged", "the file is not an image", "the PDF is damaged")
