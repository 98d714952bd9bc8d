"""Resolves the Attention tab's state to a translated line, its Explanation and its Intervention.

The page, the interventions and the figure all derive from one Selection, so they share its word, layer and head.
"""

import dataclasses
import io
from collections.abc import Generator, Hashable
from typing import NamedTuple

from PIL import Image

from mctit.errors import MctitError
from mctit.evaluation.records import Record
from mctit.explain.explanation import Explanation
from mctit.explain.interventions import Intervention
from mctit.results import Line
from mctit.ui import pages
from mctit.ui.backend import estimate_bytes
from mctit.ui.evaluation import load_test_set
from mctit.ui.rendering import format_error
from mctit.ui.state.attention import CodeEdits
from mctit.ui.tab import Context, Progress

MAX_DEFAULT_LINE_CANDIDATES = 30


class SelectedLine(NamedTuple):
    line: Line
    key: Hashable  # all that `line` depends on
    record: Record | None  # set for a line of the test set


class Selection(NamedTuple):
    source: SelectedLine
    explanation: Explanation
    error: str | None  # why `explanation` lacks the requested word or contrast
    edits: CodeEdits  # those of the explained sentence


def load_selection(context: Context) -> Generator[Progress, None, Selection]:
    """Explain the selected word. If that fails, fall back to the word without its contrast, then to a sentence."""
    state, inspector = context.state.attention, context.backend.inspector
    source = yield from _load_line(context)
    system = state.system if state.system in source.line.sentences else inspector.default_system
    assert system is not None
    sentence_index = state.sentence_index if (state.sentence_index or 0) < len(source.line.sentences[system]) else None
    explanation, error = None, None
    if state.word_index is not None:
        word_indices = range(state.word_index, state.word_index + state.word_count)
        for contrast in dict.fromkeys([state.contrast or None, None]):
            try:
                explanation = explain_line(context, source, system, word_indices, contrast=contrast)
                break
            except MctitError as refusal:
                error = format_error(refusal)
    explanation = explanation or explain_line(context, source, system, sentence_index=sentence_index)
    edits = state.edits
    if (edits.system, edits.sentence_index) != (system, explanation.sentence_index):
        edits = CodeEdits(system=system, sentence_index=explanation.sentence_index)
    return Selection(source, explanation, error, edits)


def explain_line(
    context: Context,
    source: SelectedLine,
    system: str,
    word_indices: range | None = None,
    *,
    sentence_index: int | None = None,
    contrast: str | None = None,
) -> Explanation:
    """Call `Inspector.explain` through the cache. A layer or head that `system` lacks is replaced by the mean."""
    state, backend = context.state.attention, context.backend
    config = backend.translator.systems[system].config
    layer = state.layer if (state.layer or 0) < config.decoder_layers else None
    head = state.head if (state.head or 0) < config.head_count else None
    key = ("explanation", source.key, system, word_indices, sentence_index, contrast, layer, head, state.rank_by)
    explanation: Explanation | None = backend.results.get(key)
    if explanation is None:
        with backend.model_scheduler.run_slice(context.job):
            explanation = backend.inspector.explain(
                source.line,
                word_indices,
                system=system,
                sentence_index=sentence_index,
                contrast=contrast,
                layer=layer,
                head=head,
                rank_by=state.rank_by,
            )
        backend.results.put(key, explanation, explanation.trace.attention.nbytes + estimate_bytes([source.line]))
    return explanation


def run_intervention(context: Context, selection: Selection, edits: CodeEdits) -> Intervention | None:
    """Translate the selected sentence under `edits`, through the cache. Return None if they change no input."""
    if edits.image_line_id is None and not edits.replacements and not edits.hides_text:
        return None
    backend, other_line, other_key = context.backend, None, None
    if isinstance(edits.image_line_id, int):
        document_line = context.state.translate.document.get_line(edits.image_line_id)
        other_line = pages.translate_line(context, document_line)
        other_key = pages.get_translation_key(context, document_line)
    key = ("intervention", selection.source.key, other_key, edits.model_dump_json(exclude={"open_position"}))
    intervention: Intervention | None = backend.results.get(key)
    if intervention is None:
        with backend.model_scheduler.run_slice(context.job):
            if edits.image_line_id is None:
                intervention = backend.inspector.replace_codes(
                    selection.explanation, edits.replacements, edits.hides_text
                )
            else:
                intervention = backend.inspector.replace_image(selection.explanation, other_line)
        backend.results.put(key, intervention, estimate_bytes([selection.source.line]))
    return intervention


def select_document_line(context: Context, line_id: int) -> None:
    line_text = context.state.translate.document.get_line(line_id).source.text
    context.state.attention.select_line(line_id=line_id, line_text=line_text)


def _load_line(context: Context) -> Generator[Progress, None, SelectedLine]:
    """Return the selected line. If it was deleted or edited, select the default line of the Translate tab."""
    state, lines = context.state.attention, context.state.translate.document.lines
    if state.record_index is not None and state.record_file_id == context.state.errors.file.id:
        return (yield from _load_record(context, state.record_index))
    if not lines:
        raise MctitError("Translate a photo or some text first, then click one of its English words")
    line = next((line for line in lines if (line.id, line.source.text) == (state.line_id, state.line_text)), None)
    if line is None:
        translations = [pages.translate_line(context, line) for line in lines[:MAX_DEFAULT_LINE_CANDIDATES]]
        line = lines[context.backend.inspector.select_default_line(translations)]
        select_document_line(context, line.id)
    return SelectedLine(pages.translate_line(context, line), pages.get_translation_key(context, line), None)


def _load_record(context: Context, record_index: int) -> Generator[Progress, None, SelectedLine]:
    backend, records = context.backend, (yield from load_test_set(context)).report.run.records
    if record_index >= len(records):
        raise MctitError(f"the test set has no line {record_index + 1}; expected 1 to {len(records)}")
    record = records[record_index]
    key = ("record translation", record.ocr, record.jpeg, tuple(record.candidates))
    if (line := backend.results.get(key)) is None:
        try:
            crop = Image.open(io.BytesIO(record.jpeg), formats=["JPEG"]).convert("RGB") if record.jpeg else None
        except OSError as error:
            raise MctitError(f"the image of line {record_index + 1} is damaged") from error
        with backend.model_scheduler.run_slice(context.job):
            inputs = None if crop is None else [backend.translator.create_visual_input(crop, crop, record.candidates)]
            line = dataclasses.replace(backend.translator.translate_lines([record.ocr], inputs)[0], crop=crop)
        backend.results.put(key, line, estimate_bytes([line]))
    return SelectedLine(line, key, record)
