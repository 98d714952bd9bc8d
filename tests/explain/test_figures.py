import dataclasses
import itertools
import re

import pypdfium2
import pytest
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.patches import Polygon

from mctit.explain.canvas import MARK_COLOR
from mctit.io.images import load_image
from mctit.io.plotting import override_settings, serialize_figure


def list_texts(figure):
    return [text for text in figure.axes[0].texts if text.get_text()]


def join_texts(figure):
    return " ".join(text.get_text() for text in list_texts(figure))


@pytest.mark.parametrize(("column_count", "inches"), [(1, 3.03), (2, 6.3)])
def test_text_stays_legible_and_apart_for_a_long_line(inspector, column_count, inches):
    [line] = inspector.translator.translate_text("青山书店东方医院红星超市和平银行" * 3)
    figure = inspector.create_figure(
        inspector.explain(line),
        true_text="白云饭店" * 12,
        reference="A long reference, " * 20,
        column_count=column_count,
    )
    figure.set_dpi(100)
    renderer = FigureCanvasAgg(figure).get_renderer()
    assert figure.get_figwidth() == pytest.approx(inches)
    assert min(text.get_fontsize() for text in list_texts(figure)) >= 7
    with override_settings({"text.hinting": "none"}):
        boxes = [(text, text.get_window_extent(renderer)) for text in list_texts(figure)]
    for text, box in boxes:
        assert figure.bbox.padded(1).contains(*box.min) and figure.bbox.padded(1).contains(*box.max), text
    level_boxes = [(text, box.shrunk(0.9, 0.5).anchored("C", box)) for text, box in boxes if not text.get_rotation()]
    for (text, box), (other_text, other_box) in itertools.combinations(level_boxes, 2):
        assert not box.overlaps(other_box), (text, other_text)
    assert "Typed text" in join_texts(figure) and "OCR" not in join_texts(figure)


def test_the_figure_has_each_part_of_figure_5(inspector, corrected_line, photo_path):
    box, translations = [[40, 60], [270, 60], [270, 130], [40, 130]], {"gated-fusion": "Sunshine Bank"}
    photo = load_image(photo_path)
    line = dataclasses.replace(
        corrected_line, box=box, crop=photo, translations=corrected_line.translations | translations
    )
    explanation = inspector.explain(line, "Bookstore", layer=0, head=1)
    figure = inspector.create_figure(explanation, photo, true_text="阳光书店", reference="Sunny Books")
    text = join_texts(figure)
    for expected in ("OCR text", "yín", "silver", "Sunny Books", "layer 1, head 2", "synthetic", "Attention weight"):
        assert expected in text
    assert f"Latent code {explanation.top_code.code}:" in text
    marked = {text.get_text() for text in list_texts(figure) if text.get_color() == MARK_COLOR}
    assert {"银", "书", "Bookstore", "Bank"} <= marked and "Sunshine" not in marked
    assert len(figure.axes[0].images) == 1 + 1 + 5 + 1  # the photo, the crop, the signs and the color bar
    photo_box, (left, right, _, top) = figure.findobj(Polygon)[0], figure.axes[0].images[0].get_extent()
    corners = (photo_box.get_xy()[:4] - (left, top)) * photo.width / (right - left)
    assert corners.round().tolist() == box
    assert "Attention weight" not in join_texts(inspector.create_figure(explanation, heat_map=False))
    edited_line = dataclasses.replace(inspector.translator.translate_text("阳光书店")[0], box=box, crop=photo)
    assert "Edited text" in join_texts(inspector.create_figure(inspector.explain(edited_line), photo))


def test_a_pdf_has_truetype_fonts_and_keeps_text_as_text(inspector, line, recwarn):
    figure = inspector.create_figure(inspector.explain(line, "red star"), reference="$a^$", heat_map=False)
    content = serialize_figure(figure, "pdf")
    assert set(re.findall(rb"/Subtype /(\w*Type\w+)", content)) == {b"Type0", b"CIDFontType2"}
    with pypdfium2.PdfDocument(content) as document:
        page = document[0]
        text = page.get_textpage().get_text_bounded()
        fonts = [item.get_font() for item in page.get_objects([pypdfium2.raw.FPDF_PAGEOBJ_TEXT])]
        header, length = (pypdfium2.raw.c_ubyte * 10**6)(), pypdfium2.raw.c_size_t()
        pypdfium2.raw.FPDFFont_GetFontData(fonts[0], header, len(header), length)
    assert bytes(header[:4]) == b"\x00\x01\x00\x00"  # CFF outlines would start with OTTO
    assert all(expected in text for expected in ("医院", "yī yuàn", "$a^$", '"Red Star"'))
    assert figure._repr_png_().startswith(b"\x89PNG")  # the PDF's temporary font is no longer in use
    assert not [warning for warning in recwarn if "Glyph" in str(warning.message)]
