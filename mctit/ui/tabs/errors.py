"""The Errors tab: the report of `mctit evaluate`, to browse and annotate."""

import copy
from collections.abc import Container, Iterator
from typing import Annotated, Any, Literal, NamedTuple

from markupsafe import Markup
from pydantic import Field

from mctit.errors import MctitError
from mctit.evaluation import exports, reports
from mctit.evaluation.categories import ERROR_CATEGORIES
from mctit.evaluation.scoring import EvaluationReport
from mctit.explain.atlas import CodeEntry
from mctit.io.plotting import serialize_figure
from mctit.ui.code_usage import get_cached_code_usage, load_code_usage
from mctit.ui.evaluation import ScoredTestSet, get_test_set_key, load_test_set
from mctit.ui.files import FileReference
from mctit.ui.rendering import format_error, select_page
from mctit.ui.state import ErrorFilters
from mctit.ui.state.fields import Cell, Index
from mctit.ui.tab import Context, Download, Progress, Update

PAGE_SIZE = 20
BYTES_PER_COMPARISON = 20_000
# The weights of the chosen system's and the other system's chrF in the sort key.
ORDERS = {
    "as in the file": (0, 0),
    "worst first": (1, 0),
    "most ahead of the other": (-1, 1),
    "most behind the other": (1, -1),
}
ENCODINGS = {
    "utf-8": "UTF-8 or UTF-16",
    "gb18030": "GB18030 (Chinese Excel)",
    "big5": "Big5",
    "windows-1252": "Windows-1252",
}


class CodeFilter(NamedTuple):
    entry: CodeEntry | None = None
    line_indices: Container[int] | None = None  # None while they are being computed
    error: str | None = None


def render(context: Context) -> Iterator[Update]:
    """The scores are shown before the slower code filter and plots."""
    state = context.state.errors
    summary_key, has_summary = context.get_key("summary", get_test_set_key(context))
    if not has_summary:
        yield context.render("errors.html", report=None, encodings=ENCODINGS)
    test_set, code_filter = (yield from load_test_set(context)), None
    if state.filters.code and context.backend.has_codes:
        atlas = context.backend.inspector.atlas
        try:
            entry = atlas.entries[atlas.resolve_address(state.filters.code)]
            if get_cached_code_usage(context) is None:
                yield _render_panel(context, test_set, CodeFilter(entry))
                context.keys["summary"] = summary_key
            code_filter = CodeFilter(entry, set((yield from load_code_usage(context)).lines_by_code[entry.code]))
        except MctitError as error:
            code_filter = CodeFilter(None, (), format_error(error))
    yield _render_panel(context, test_set, code_filter)
    plots_key, has_plots = context.get_key("plots", get_test_set_key(context))
    if state.shows_plots and not has_plots:
        yield Progress("Drawing the plots")
        yield context.render("plots.html", key=plots_key, png=_draw_plots(context, test_set.report, "png"))


def select_lines(test_set: ScoredTestSet, filters: ErrorFilters) -> list[int]:
    """Return the indices of the records that pass `filters`, in its order."""
    report, tags, notes = test_set
    query, indices = filters.query.strip().casefold(), []
    for index, record in enumerate(report.run.records):
        texts = [record.ocr, record.source, record.en, *record.outputs.values()]
        texts += [*tags.get(index, ()), notes.get(index, "")]
        if filters.category in ("", report.categories[index][filters.system]) and query in "\n".join(texts).casefold():
            indices.append(index)
    weight, other_weight = ORDERS[filters.order]
    chrf = report.chrf
    return sorted(
        indices,
        key=lambda index: weight * chrf[index][filters.system] + other_weight * chrf[index][filters.other_system],
    )


def open_file(
    context: Context, files: Annotated[list[FileReference], Field(min_length=1, max_length=1)], is_confirmed: bool
) -> Iterator[Update]:
    """Open a table or a saved analysis. `is_confirmed` says that the user agreed to discard unsaved notes."""
    state = context.state.errors
    if state.has_unsaved_annotations and not is_confirmed:
        raise MctitError(
            "The open test set has notes that are not saved; download the analysis, or open the file again"
        )
    state.file, state.is_rendered, state.encoding = files[0], state.next_is_rendered, state.next_encoding
    state.tags, state.notes, state.has_unsaved_annotations = {}, {}, False
    state.filters, state.page_index = ErrorFilters(), 0
    yield from load_test_set(context)  # a refusal leaves the open test set in place


def set_rendered(context: Context, value: bool) -> None:
    context.state.errors.next_is_rendered = value


def set_encoding(context: Context, value: str) -> None:
    context.state.errors.next_encoding = value


def set_filter(
    context: Context, field: Literal["system", "other_system", "category", "order", "query", "code"], value: Cell
) -> None:
    state = context.state.errors
    state.filters, state.page_index = state.filters.model_copy(update={field: value}), 0


def filter_by_code(context: Context, value: Cell) -> None:
    """List all lines that have the code with the number or address `value`, the worst translation first."""
    state, system = context.state.errors, context.backend.inspector.default_system
    state.filters, state.page_index = ErrorFilters(system=system, order="worst first", code=value), 0


def toggle_plots(context: Context) -> None:
    context.state.errors.shows_plots = not context.state.errors.shows_plots


def open_page_number(context: Context, value: int) -> None:
    context.state.errors.page_index = max(value - 1, 0)


def set_tags(context: Context, index: Index, value: Cell) -> None:
    state = context.state.errors
    tags = tuple(tag.strip() for tag in value.replace("，", ",").split(",") if tag.strip())
    state.tags, state.has_unsaved_annotations = state.tags | {index: tags}, True


def set_note(context: Context, index: Index, value: Cell) -> None:
    state = context.state.errors
    state.notes, state.has_unsaved_annotations = state.notes | {index: value}, True


def download_results(
    context: Context, kind: Literal["analysis", "csv", "report", "latex", "plots"]
) -> Iterator[Update]:
    shared_report, tags, notes = yield from load_test_set(context)
    records = [
        record.model_copy(update={"tags": list(tags.get(index, ())), "note": notes.get(index, "")})
        for index, record in enumerate(shared_report.run.records)
    ]
    report = copy.copy(shared_report)
    report.run = shared_report.run.model_copy(update={"records": records})
    if kind == "analysis":
        yield Download("analysis.json", report.run.model_dump_json().encode(), "application/json")
        context.state.errors.has_unsaved_annotations = False
    elif kind == "csv":
        yield Download("lines.csv", exports.format_csv(report), "text/csv")
    elif kind == "latex":
        yield Download("scores.tex", report.to_latex().encode(), "application/x-tex")
    elif kind == "plots":
        yield Download("plots.pdf", _draw_plots(context, report, "pdf"), "application/pdf")
    else:
        yield Download("report.html", reports.render_page(report).encode(), "text/html")


def _render_panel(context: Context, test_set: ScoredTestSet, code_filter: CodeFilter | None) -> str:
    state, (report, tags, notes) = context.state.errors, test_set
    summary_key, has_summary = context.get_key("summary", get_test_set_key(context))
    plots_key, has_plots = context.get_key("plots", get_test_set_key(context))
    filters = _resolve_filters(state.filters, report.run.systems)
    indices = select_lines(test_set, filters)
    if code_filter is not None:
        indices = [index for index in indices if index in (code_filter.line_indices or ())]
    page = select_page(indices, state.page_index, PAGE_SIZE)

    def render_controls(index: int) -> Markup:
        annotation = {"tags": tags.get(index, ()), "note": notes.get(index, "")}
        return Markup(context.render("annotation.html", index=index, record=report.run.records[index], **annotation))

    return context.render(
        "errors.html",
        report=report,
        summary=None if has_summary else Markup(reports.render_summary(report.summary)),
        summary_key=summary_key,
        plots_key=plots_key if has_plots else "",
        comparison=_compare_systems(context, report, filters),
        lines=Markup(reports.render_lines(report, page.rows, render_controls)),
        line_count=len(indices),
        page=page,
        filters=filters,
        code_filter=code_filter,
        categories=ERROR_CATEGORIES,
        orders=ORDERS,
        encodings=ENCODINGS,
    )


def _compare_systems(context: Context, report: EvaluationReport, filters: ErrorFilters) -> dict[str, Any] | None:
    """Return the wins, ties and losses of the chosen system against the other, or None if they are one."""
    if filters.system == filters.other_system:
        return None
    cache, key = context.backend.results, (get_test_set_key(context), filters.system, filters.other_system)
    return cache.get(key) or cache.put(key, report.compare(filters.system, filters.other_system), BYTES_PER_COMPARISON)


def _draw_plots(context: Context, report: EvaluationReport, file_format: str) -> bytes:
    with context.backend.image_scheduler.run_slice(context.job):
        return serialize_figure(report.plot(), file_format)


def _resolve_filters(filters: ErrorFilters, systems: list[str]) -> ErrorFilters:
    """Return `filters` with a default in place of each choice that the test set does not offer."""
    return filters.model_copy(
        update={
            "system": filters.system if filters.system in systems else systems[0],
            "other_system": filters.other_system if filters.other_system in systems else systems[-1],
            "order": filters.order if filters.order in ORDERS else next(iter(ORDERS)),
        }
    )


ACTIONS = [
    open_file,
    set_rendered,
    set_encoding,
    set_filter,
    filter_by_code,
    toggle_plots,
    open_page_number,
    set_tags,
    set_note,
    download_results,
]
