"""The selection, the interventions and the figure options of the Attention tab."""

from typing import Annotated, Literal

from pydantic import BaseModel, Field

from mctit.ui.state.fields import Cell, Index

type WordCount = Annotated[int, Field(ge=1)]
type CodeReplacement = int | Cell | None  # a code, a character whose code is taken, or None to remove the code


class CodeEdits(BaseModel, frozen=True):
    """An intervention. It applies only while the sentence that it was made for is explained."""

    system: str = ""
    sentence_index: Index = 0
    replacements: dict[Index, CodeReplacement] = {}  # by position
    hides_text: bool = False
    image_line_id: int | Literal["none"] | None = None  # the line whose image is used; None for the line's own
    open_position: Index | None = None  # of the code whose candidates are shown


class FigureOptions(BaseModel, frozen=True):
    column_count: Literal[1, 2] = 2
    has_heat_map: bool = True
    has_preview: bool = False


class AttentionState(BaseModel):
    line_id: int | None = None  # in the Translate tab's document
    line_text: str = ""  # the selection holds only while the line has this text
    record_index: Index | None = None  # in the Errors tab's test set, in place of a line
    record_file_id: str = ""
    system: str | None = None  # None for the first with a codebook
    word_index: Index | None = None  # None for the whole sentence
    word_count: WordCount = 1  # more for a phrase
    sentence_index: Index | None = None  # used if no word is selected; None for the first with an OCR correction
    contrast: Cell = ""
    layer: Index | None = None  # None for the mean
    head: Index | None = None
    rank_by: Literal["effect", "attention"] | None = None  # None for attention if a layer or head is set, else effect
    edits: CodeEdits = CodeEdits()
    scored_english: Cell = ""
    true_text: Cell | None = None  # for the figure; None for the test set's
    reference: Cell | None = None
    figure: FigureOptions = FigureOptions()

    def select_line(self, **line_fields: object) -> None:
        """Set `line_fields`. If they identify another line, reset every field that depends on the line."""
        if all(getattr(self, name) == value for name, value in line_fields.items()):
            return
        retained = {name: getattr(self, name) for name in ("layer", "head", "rank_by", "figure")}
        for name, value in AttentionState.model_validate(retained | line_fields):
            setattr(self, name, value)
