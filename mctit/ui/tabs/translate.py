"""The Translate tab: one page or typed text, its lines as cards, and the edits to them."""

import csv
import io
from collections.abc import Iterator, Sequence
from pathlib import PurePath
from typing import Annotated

from pydantic import Field, TypeAdapter

from mctit.document import Document, DocumentLine
from mctit.editing import SourceLine, map_offsets
from mctit.errors import MctitError
from mctit.io.images import count_pages
from mctit.ocr.rescoring import rescore_candidates
from mctit.results import Line
from mctit.ui import limits, pages
from mctit.ui.backend import rename_image_errors
from mctit.ui.external_systems import add_external_translations
from mctit.ui.files import EXAMPLES as EXAMPLES
from mctit.ui.files import FileReference, MissingFilesError
from mctit.ui.rendering import encode_image_url, encode_jpeg, shrink_image
from mctit.ui.state import PageReference, RecentPage
from mctit.ui.state.fields import Cell, Index
from mctit.ui.tab import Context, Download, Progress, Update
from mctit.ui.views.translate import TranslateView
from mctit.writers import escape_csv_formula

DENSE_LINE_COUNT = 15  # above it, the lines are shown before any of them is translated
MAX_UNEDITED_RECENT_PAGES = 3
THUMBNAIL_SIZE = (128, 128)
MAX_JPEG_SIDE = 65_500
DOWNLOAD_QUALITY = 92

_DOCUMENT_ADAPTER = TypeAdapter(Document)

type Fraction = Annotated[float, Field(ge=0, le=1)]


def render(context: Context) -> Iterator[Update]:
    state, image = context.state.translate, None
    if state.page.file is not None:
        try:
            image = pages.load_page_image(context, state.page)
        except MissingFilesError, MctitError:
            yield TranslateView(context, None).render_panel({})  # so that the user can open something else
            raise
        if state.needs_ocr:
            yield TranslateView(context, image).render_panel({})
            yield Progress("Reading the text")
            sources, discarded_box_count = pages.recognize_page(context, state.page, image)
            thumbnail = encode_image_url(shrink_image(pages.create_preview(context, state.page, image), THUMBNAIL_SIZE))
            state.page = state.page.model_copy(
                update={"thumbnail": thumbnail, "discarded_box_count": discarded_box_count}
            )
            state.document, state.needs_ocr = Document.from_sources(sources, state.document.glossary), False
            if len(sources) > DENSE_LINE_COUNT:
                yield TranslateView(context, image).render_panel({})
    view = TranslateView(context, image)
    lines = view.list_stale_lines()
    translations: dict[int, Line] = {}
    for batch in _translate_lines(view, lines):
        yield view.render_cards(batch) if translations else view.render_panel(batch)
        translations |= batch
        yield Progress("Translating", len(translations), len(lines))
    if view.is_overlay_stale:
        yield view.render_overlay(translations)


def open_file(context: Context, files: Annotated[list[FileReference], Field(min_length=1)]) -> None:
    """Open the first page of an upload or an example, or the page of it that was open last."""
    state, file = context.state.translate, files[0]
    if len(files) > 1:
        raise MctitError(f"{len(files)} files were given; this tab takes one, and the Batch tab takes several")
    known_pages = [page for page in (state.page, *(recent.page for recent in state.recent_pages)) if page.file == file]
    if known_pages:
        _open_page(context, known_pages[0])
        return
    with rename_image_errors(file.name):
        page_count = count_pages(context.backend.files.get_path(file))
    page = PageReference(file=file, page_count=page_count)
    pages.load_page_image(context, page)  # a file that cannot be decoded does not replace the open one
    _open_page(context, page)


def open_typed_text(context: Context) -> None:
    _open_page(context, PageReference())


def open_page_number(context: Context, value: int) -> None:
    page = context.state.translate.page
    number = min(max(value, 1), page.page_count)
    _open_page(context, PageReference(file=page.file, number=number, page_count=page.page_count))


def discard_file(context: Context) -> None:
    """Forget the open file or typed text with the edits of all its pages, and open the typed text."""
    state = context.state.translate
    state.recent_pages = tuple(recent for recent in state.recent_pages if recent.page.file != state.page.file)
    state.rejected_text = state.rejected_text if state.page.file else None
    _load_page(context, PageReference())


def set_typed_text(context: Context, value: str) -> None:
    state = context.state.translate
    open_typed_text(context)
    try:
        state.document, state.rejected_text = state.document.replace_text(limits.split_text(value)), None
    except MctitError:
        state.rejected_text = value


def set_glossary(context: Context, value: str) -> None:
    state = context.state.translate
    try:
        context.backend.get_translator(value)
        state.document, state.rejected_glossary = state.document.set_glossary(value), None
    except MctitError:
        state.rejected_glossary = value


def select_system(context: Context, column: Annotated[int, Field(ge=0, le=1)], value: str) -> None:
    systems = TranslateView(context, None).systems
    other = systems[1 - column] if systems[1 - column] != value else systems[column]
    context.state.translate.systems = (value, other) if column == 0 else (other, value)


def open_editor(context: Context, line_id: int | None = None) -> None:
    context.state.translate.editing_id = line_id


def correct_text(context: Context, line_id: int, value: Cell) -> None:
    state = context.state.translate
    state.document = state.document.correct_text(line_id, value)


def pick_character(context: Context, line_id: int, index: Index, character: str) -> None:
    state = context.state.translate
    state.document = state.document.pick_character(line_id, index, character)


def set_english(context: Context, line_id: int, value: Cell) -> None:
    state = context.state.translate
    state.document = state.document.set_english(line_id, value)


def join_with_next(context: Context, line_id: int, is_confirmed: bool = False) -> None:
    state = context.state.translate
    index, joined = state.document.find_index(line_id), state.document.join_with_next(line_id)
    if joined.lines[index].english is None:
        _check_english_is_expendable(state.document.lines[index : index + 2], is_confirmed)
    state.document = joined


def split_line(context: Context, line_id: int, value: str, cursor: Index, is_confirmed: bool = False) -> None:
    """Split at `cursor` in `value`, the editor's text, which has the OCR correction applied."""
    state = context.state.translate
    _check_english_is_expendable([state.document.get_line(line_id)], is_confirmed)
    [offset] = map_offsets(value, state.document.get_line(line_id).source.text, [cursor])
    state.document, state.editing_id = state.document.split_line(line_id, offset), None


def delete_line(context: Context, line_id: int) -> None:
    state = context.state.translate
    state.document, state.editing_id = state.document.delete_line(line_id), None


def add_region(context: Context, region: tuple[Fraction, Fraction, Fraction, Fraction]) -> None:
    """Read `region`: left, top, right and bottom as fractions of the image."""
    state = context.state.translate
    if state.page.file is None or state.needs_ocr:
        raise MctitError("a region can be marked once a photo has been read")
    image = pages.load_page_image(context, state.page)
    left, top, right, bottom = (fraction * side for fraction, side in zip(region, 2 * image.size, strict=True))
    with context.backend.run_ocr_slice(context.job):
        lines = context.translator.translate_region(image, (left, top, right, bottom))
    document = state.document.add_region([SourceLine.from_line(line) for line in lines])
    if document is state.document:
        raise MctitError("That region's text is already listed" if lines else "No text was found in that region")
    state.document = document


def undo(context: Context) -> None:
    state = context.state.translate
    state.document = state.document.undo()


def redo(context: Context) -> None:
    state = context.state.translate
    state.document = state.document.redo()


def download_image(context: Context) -> Iterator[Update]:
    """Download the open page with its English, at the resolution of the upload."""
    state = context.state.translate
    if state.page.file is None:
        raise MctitError("typed text has no image")
    image = pages.load_page_image(context, state.page)
    yield Progress("Drawing the English")
    translations: dict[int, Line] = {}
    view = TranslateView(context, image)
    for batch in _translate_lines(view, state.document.lines):
        translations |= batch
    overlay = view.draw_english(image, translations)
    name = PurePath(state.page.file.name).stem + (f"-{state.page.number}" if state.page.page_count > 1 else "")
    if max(overlay.size) <= MAX_JPEG_SIDE:
        yield Download(f"{name}.en.jpg", encode_jpeg(overlay, DOWNLOAD_QUALITY), "image/jpeg")
    else:
        overlay.save(buffer := io.BytesIO(), "PNG")
        yield Download(f"{name}.en.png", buffer.getvalue(), "image/png")


def download_corrections(context: Context) -> Iterator[Update]:
    """Download every line whose English the user wrote or picked, as the table that `mctit finetune` reads."""
    recent_pages = context.state.translate.recent_pages
    pairs = [*(pair for recent in reversed(recent_pages) for pair in recent.corrections), *_list_corrections(context)]
    table = io.StringIO()
    csv.writer(table).writerows([("zh", "en"), *(map(escape_csv_formula, pair) for pair in dict.fromkeys(pairs))])
    yield Download("corrections.csv", table.getvalue().encode("utf-8-sig"), "text/csv")


def _translate_lines(view: TranslateView, lines: Sequence[DocumentLine]) -> Iterator[dict[int, Line]]:
    for batch in pages.translate_lines(view.context, lines, view.image):
        yield add_external_translations(view.context, batch, view.systems)


def _check_english_is_expendable(lines: Sequence[DocumentLine], is_confirmed: bool) -> None:
    """The button asks for confirmation, unless the English was typed after it was rendered."""
    if not is_confirmed and any(line.english is not None for line in lines):
        raise MctitError("That would remove the English that you just wrote; press the button again to confirm")


def _list_corrections(context: Context) -> tuple[tuple[str, str], ...]:
    language_model = context.backend.translator.checkpoint.language_model
    return tuple(
        (rescore_candidates(line.source.recognition.candidates, language_model).text, line.english)
        for line in context.state.translate.document.lines
        if line.english is not None
    )


def _open_page(context: Context, page: PageReference) -> None:
    """Move the open page to the recent ones, where any edits are kept, and open `page`."""
    state = context.state.translate
    if pages.get_page_key(page) == pages.get_page_key(state.page):
        return
    previous = RecentPage(page=state.page)
    if state.document.has_edits:
        name = state.page.file.name if state.page.file else "the typed text"
        file = context.store_text(f"the edits to {name}", _DOCUMENT_ADAPTER.dump_json(state.document).decode())
        previous = RecentPage(page=state.page, document_file=file, corrections=_list_corrections(context))
    _load_page(context, page)
    recent_pages = [previous, *state.recent_pages]
    unedited_uploads = [
        recent
        for recent in recent_pages
        if recent.document_file is None and recent.page.file is not None and not recent.page.file.is_example
    ]
    state.recent_pages = tuple(
        recent
        for recent in recent_pages
        if recent.document_file is not None or recent in unedited_uploads[:MAX_UNEDITED_RECENT_PAGES]
    )


def _load_page(context: Context, page: PageReference) -> None:
    """Make `page` the open one, with its edits if it is among the recent pages."""
    state, key = context.state.translate, pages.get_page_key(page)
    recent = next((recent for recent in state.recent_pages if pages.get_page_key(recent.page) == key), None)
    document = Document()
    if recent is not None and recent.document_file is not None:
        page, path = recent.page, context.backend.files.get_path(recent.document_file)
        document = _DOCUMENT_ADAPTER.validate_json(path.read_bytes())
    state.page, state.editing_id = page, None
    state.needs_ocr = page.file is not None and not document.has_edits
    state.document = document.inherit_glossary(state.document.glossary)
    state.recent_pages = tuple(other for other in state.recent_pages if other is not recent)


ACTIONS = [
    open_file,
    open_typed_text,
    open_page_number,
    discard_file,
    set_typed_text,
    set_glossary,
    select_system,
    open_editor,
    correct_text,
    pick_character,
    set_english,
    join_with_next,
    split_line,
    delete_line,
    add_region,
    undo,
    redo,
    download_image,
    download_corrections,
]
