"""A user's state, which all tabs share. The browser stores it, and sends it with each request.

A tab may read all of it, and assigns only to the fields of its own part. The values are immutable, so the server finds
what to send back by comparing identities. Browsers keep this format: a new field needs a default.
"""

from typing import Literal

from pydantic import BaseModel, Field

from mctit.document import Document
from mctit.labels import EXAMPLE_LABELS, EXAMPLE_SENTENCE
from mctit.ui import limits
from mctit.ui.files import EXAMPLES, FileReference
from mctit.ui.state.attention import AttentionState
from mctit.ui.state.fields import Cell, Index

EXAMPLE_PHOTOS = tuple(map(FileReference.from_example, sorted(EXAMPLES.glob("*.jpg"))))
EXAMPLE_TEST_SET = FileReference.from_example(EXAMPLES / "sample.tsv")


class PageReference(BaseModel, frozen=True):
    """One page of a file, or the typed text if `file` is None."""

    file: FileReference | None = None
    number: int = 1
    page_count: int = 1
    thumbnail: str = ""  # a data URL
    discarded_box_count: int = 0


class RecentPage(BaseModel, frozen=True):
    """A page that was open before. If it has edits, its Document is in a file, which keeps requests small."""

    page: PageReference
    document_file: FileReference | None = None
    corrections: tuple[tuple[str, str], ...] = ()  # (zh, en)


class TranslateState(BaseModel):
    page: PageReference = PageReference(file=EXAMPLE_PHOTOS[0])
    document: Document = Document()
    needs_ocr: bool = True
    recent_pages: tuple[RecentPage, ...] = ()  # the latest first
    systems: tuple[str, ...] = ()  # the two that are compared; the first is drawn on the photo
    editing_id: int | None = None
    rejected_glossary: str | None = None  # stays in its box until it is fixed
    rejected_text: str | None = None


type CodeColor = Literal["topic", "uses", "error_rate", "photos"]


class CodesState(BaseModel):
    query: Cell = ""
    address: Cell = ""  # of the open code; empty for the best match of `query`
    view: Literal["map", "table"] = "map"
    color_by: CodeColor = "topic"
    sort_column: Cell = "uses"
    is_descending: bool = True
    page_index: Index = 0
    test_set_id: str = ""  # the file whose errors the user asked for


class ErrorFilters(BaseModel, frozen=True):
    system: str = ""
    other_system: str = ""
    category: str = ""
    order: str = ""
    query: Cell = ""
    code: Cell = ""  # a code's number or address


class ErrorsState(BaseModel):
    file: FileReference = EXAMPLE_TEST_SET
    is_rendered: bool = True  # whether `file` is read as signs drawn from its zh column
    encoding: str = "utf-8"  # of `file`
    next_is_rendered: bool = False  # the same two, for the next file that is opened
    next_encoding: str = "utf-8"
    tags: dict[int, tuple[str, ...]] = {}  # by record index; they replace those in `file`
    notes: dict[int, str] = {}
    has_unsaved_annotations: bool = False
    shows_plots: bool = False
    filters: ErrorFilters = ErrorFilters()
    page_index: Index = 0


class BatchState(BaseModel):
    files: tuple[FileReference, ...] = Field(default=(), max_length=limits.MAX_BATCH_FILES)


class LabelsState(BaseModel):
    file: FileReference | None = None
    sentence: Cell = EXAMPLE_SENTENCE
    objects: Cell | None = ", ".join(EXAMPLE_LABELS)  # None until the detector has seen `file`
    rule: Literal["drop", "idf", "tfidf"] = "drop"
    threshold: float = Field(default=0, ge=0, le=100)


class State(BaseModel):
    format_version: Literal[1] = 1
    translate: TranslateState = TranslateState()
    attention: AttentionState = AttentionState()
    codes: CodesState = CodesState()
    errors: ErrorsState = ErrorsState()
    batch: BatchState = BatchState()
    labels: LabelsState = LabelsState()
