"""The scored test set that is open in the Errors tab, through the backend's cache."""

from collections.abc import Generator, Hashable
from typing import NamedTuple

from mctit.errors import MctitError
from mctit.evaluation.datasets import read_table
from mctit.evaluation.prediction import predict_table
from mctit.evaluation.records import EvaluationRun, Record
from mctit.evaluation.scoring import EvaluationReport
from mctit.io.files import EncodingError
from mctit.ui import limits
from mctit.ui.backend import split_by_length
from mctit.ui.external_systems import add_external_outputs
from mctit.ui.scheduler import split_slices
from mctit.ui.tab import Context, Progress

RENDERED_SLICE_LINES = 32
BYTES_PER_RECORD = 3000  # without its crop


class ScoredTestSet(NamedTuple):
    report: EvaluationReport  # shared between requests, so its records have no tags or notes
    tags: dict[int, tuple[str, ...]]  # by record index
    notes: dict[int, str]


def get_test_set_key(context: Context) -> Hashable:
    """Return all that the scores of the open test set depend on."""
    state = context.state.errors
    return "test set", state.file.id, state.is_rendered, state.encoding


def get_cached_test_set(context: Context) -> ScoredTestSet | None:
    test_set: ScoredTestSet | None = context.backend.results.get(get_test_set_key(context))
    return test_set


def load_test_set(context: Context) -> Generator[Progress, None, ScoredTestSet]:
    """Return the open test set with the user's tags and notes, after translating and scoring it unless it is cached."""
    cache, state, key = context.backend.results, context.state.errors, get_test_set_key(context)
    if (test_set := get_cached_test_set(context)) is None:
        test_set = yield from _score_file(context)
        records = test_set.report.run.records
        cache.put(key, test_set, sum(BYTES_PER_RECORD + len(record.jpeg or b"") for record in records))
    return ScoredTestSet(test_set.report, test_set.tags | state.tags, test_set.notes | state.notes)


def _score_file(context: Context) -> Generator[Progress, None, ScoredTestSet]:
    backend, state = context.backend, context.state.errors
    yield Progress(f"Reading {state.file.name}")
    if state.file.name.lower().endswith(".json"):
        run = EvaluationRun.load(backend.files.get_path(state.file), state.file.name)
        limits.check_test_set(run.records)
    else:
        run = yield from _translate_table(context)
    yield from add_external_outputs(context, run)
    tags = {index: tuple(record.tags) for index, record in enumerate(run.records) if record.tags}
    notes = {index: record.note for index, record in enumerate(run.records) if record.note}
    for record in run.records:
        record.tags, record.note = [], ""
    yield Progress("Scoring")
    return ScoredTestSet(EvaluationReport(run), tags, notes)


def _translate_table(context: Context) -> Generator[Progress, None, EvaluationRun]:
    backend, state = context.backend, context.state.errors
    name = state.file.name
    try:
        examples = read_table(backend.files.get_path(state.file), name, state.encoding)
    except EncodingError as error:
        raise MctitError(
            f"{name} is not {state.encoding.upper()} text; choose its encoding and open it again"
        ) from error
    limits.check_test_set(examples)
    records: list[Record] = []
    if state.is_rendered:
        slices, run_slice = split_slices(examples, lambda _: 1, RENDERED_SLICE_LINES), backend.run_ocr_slice
    else:
        slices = split_by_length(examples, lambda example: (example.ocr or "") + (example.zh or ""))
        run_slice = backend.model_scheduler.run_slice
    for batch in slices:
        yield Progress("Translating", len(records), len(examples))
        with run_slice(context.job):
            run = predict_table(backend.translator, name, batch, state.is_rendered, progress=iter)
        records += run.records
    return run.model_copy(update={"records": records})
