"""The Attention tab: why one word of one line was chosen, and what changes with other codes or another image."""

import random
from collections.abc import Iterator
from typing import Any, Literal

from mctit.errors import MctitError
from mctit.explain.explanation import Measure
from mctit.ui.state.attention import CodeEdits, CodeReplacement, FigureOptions, WordCount
from mctit.ui.state.fields import Cell, Index
from mctit.ui.tab import Context, Download, Progress, Update
from mctit.ui.views.attention import AttentionView, render_error
from mctit.ui.views.attention_figure import FigureFormat, FigureView
from mctit.ui.views.attention_selection import Selection, load_selection, run_intervention, select_document_line

MEDIA_TYPES = {"png": "image/png", "svg": "image/svg+xml", "pdf": "application/pdf"}


def render(context: Context) -> Iterator[Update]:
    yield Progress("Explaining")
    try:
        view = AttentionView(context, (yield from load_selection(context)))
    except MctitError as error:
        yield render_error(context, error)
        return
    yield view.render_panel()
    if view.figure.options.has_preview and not view.figure.is_preview_current:
        yield Progress("Drawing the figure")
        yield view.figure.render_preview()


def open_line(context: Context, line_id: int) -> None:
    select_document_line(context, line_id)


def open_word(context: Context, line_id: int, system: str, word_index: Index) -> None:
    select_document_line(context, line_id)
    select_word(context, system, word_index)


def open_record(context: Context, record_index: Index) -> None:
    context.state.attention.select_line(record_index=record_index, record_file_id=context.state.errors.file.id)


def select_line(context: Context, value: int) -> None:
    select_document_line(context, value)


def select_word(context: Context, system: str, word_index: Index, word_count: WordCount = 1) -> None:
    state = context.state.attention
    state.system, state.word_index, state.word_count, state.contrast = system, word_index, word_count, ""


def select_sentence(context: Context, system: str, sentence_index: Index) -> None:
    state = context.state.attention
    state.system, state.sentence_index, state.word_index, state.contrast = system, sentence_index, None, ""


def set_contrast(context: Context, value: Cell) -> None:
    context.state.attention.contrast = value.strip()


def set_ranking(context: Context, rank_by: Measure) -> None:
    context.state.attention.rank_by = rank_by


def select_view(context: Context, axis: Literal["layer", "head"], value: Index | Literal["mean"]) -> None:
    """Effects do not depend on the layer or the head, so selecting either ranks by its attention."""
    setattr(context.state.attention, axis, None if value == "mean" else value)
    context.state.attention.rank_by = None


def open_candidates(context: Context, position: Index | None = None) -> Iterator[Update]:
    """Show the replacements for the code at `position`. None hides them."""
    selection = yield from load_selection(context)
    context.state.attention.edits = selection.edits.model_copy(update={"open_position": position})


def replace_code(context: Context, position: Index, replacement: CodeReplacement) -> Iterator[Update]:
    selection = yield from load_selection(context)
    _update_edits(context, selection, replacements=selection.edits.replacements | {position: replacement})


def type_character(context: Context, position: Index, value: Cell) -> Iterator[Update]:
    """Use the code of the character `value` at `position`. An empty `value` restores the original code."""
    character = value.strip()
    yield from replace_code(context, position, character) if character else restore_code(context, position)


def restore_code(context: Context, position: Index) -> Iterator[Update]:
    selection = yield from load_selection(context)
    replacements = {other: value for other, value in selection.edits.replacements.items() if other != position}
    _update_edits(context, selection, replacements=replacements)


def remove_top_code(context: Context) -> Iterator[Update]:
    """The position is resolved on the server, since an action queued before this one may have changed the ranking."""
    explanation = (yield from load_selection(context)).explanation
    if explanation.top_code is None:
        raise MctitError(f"{explanation.system} has no latent codes; expected a codebook system")
    yield from replace_code(context, explanation.top_code.position, None)


def randomize_codes(context: Context) -> Iterator[Update]:
    selection = yield from load_selection(context)
    codebook_size = context.backend.translator.systems[selection.explanation.system].config.codebook_size
    replacements = {code.position: random.randrange(codebook_size) for code in selection.explanation.codes}
    _update_edits(context, selection, replacements=replacements)


def set_text_hidden(context: Context, value: bool) -> Iterator[Update]:
    """If `value` is true, the decoder reads the codes alone."""
    _update_edits(context, (yield from load_selection(context)), hides_text=value)


def select_image(context: Context, value: int | Literal["none", "own"]) -> Iterator[Update]:
    """`value` is the id of the line whose image is used. The image determines the codes, so their edits are reset."""
    selection = yield from load_selection(context)
    image_line_id = None if value == "own" else value
    _update_edits(context, selection, image_line_id=image_line_id, replacements={}, hides_text=False)


def reset_edits(context: Context) -> None:
    context.state.attention.edits = CodeEdits()


def score_english(context: Context, value: Cell) -> None:
    context.state.attention.scored_english = value.strip()


def set_figure_text(context: Context, field: Literal["true_text", "reference"], value: Cell) -> None:
    setattr(context.state.attention, field, value.strip())


def set_figure_option(
    context: Context, option: Literal["column_count", "has_heat_map", "has_preview"], value: bool | int
) -> None:
    state = context.state.attention
    state.figure = FigureOptions.model_validate(dict(state.figure) | {option: value})


def download_figure(context: Context, kind: FigureFormat) -> Iterator[Update]:
    yield Progress("Drawing the figure")
    figure = FigureView(context, (yield from load_selection(context)))
    yield Download(f"figure.{kind}", figure.serialize(kind), MEDIA_TYPES[kind])


def _update_edits(context: Context, selection: Selection, **changes: Any) -> None:
    """Store the edits of `selection` with `changes`, or raise MctitError if the model cannot apply them."""
    edits = selection.edits.model_copy(update={"image_line_id": None} | changes)
    run_intervention(context, selection, edits)
    context.state.attention.edits = edits


ACTIONS = [
    open_line,
    open_word,
    open_record,
    select_line,
    select_word,
    select_sentence,
    set_contrast,
    set_ranking,
    select_view,
    open_candidates,
    replace_code,
    type_character,
    restore_code,
    remove_top_code,
    randomize_codes,
    set_text_hidden,
    select_image,
    reset_edits,
    score_english,
    set_figure_text,
    set_figure_option,
    download_figure,
]
