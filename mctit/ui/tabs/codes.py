"""The Codes tab: a page for each latent code, a search, the map and the table."""

from collections.abc import Generator, Iterator
from typing import Any, Literal, NamedTuple
from urllib.parse import urlencode

from mctit.errors import MctitError
from mctit.explain.browser import CodeDetails
from mctit.explain.glosses import Token, annotate_labels
from mctit.io.plotting import serialize_figure
from mctit.ui import code_map
from mctit.ui.code_usage import BYTES_PER_CODE, IncrementalCodeUsage, get_cached_code_usage, load_code_usage
from mctit.ui.evaluation import get_cached_test_set
from mctit.ui.files import MissingFilesError
from mctit.ui.rendering import format_error, select_page
from mctit.ui.state import CodeColor
from mctit.ui.state.fields import Cell, Index
from mctit.ui.tab import Context, Download, Progress, Update
from mctit.ui.views.attention_selection import explain_line, load_selection

PAGE_SIZE = 15
MAX_AUTOMATIC_TEST_SET_LINES = 200  # the codes of a larger test set are found only on request
COLUMN_TITLES = {
    "code": "Code",
    "title": "Title",
    "topic": "Topic",
    "uses": "Uses",
    "purity": "Purity",
    "photos": "Your photos",
    "lines": "Lines",
    "mean_effect": "Mean effect",
    "error_rate": "Error rate",
}
ASCENDING_COLUMNS = ("code", "title", "topic")  # the others sort in descending order first

type Row = dict[str, Any]


class CodeSelection(NamedTuple):
    details: CodeDetails | None
    matches: list[int]
    error: str | None


def render(context: Context) -> Iterator[Update]:
    """The tab is shown before the test set is scored, and again after it."""
    selection, line_codes = _resolve_selection(context), (yield from _load_line_codes(context))
    usage = get_cached_code_usage(context)
    is_scoring = usage is None and _needs_code_usage(context)
    yield _render_panel(context, selection, line_codes, usage, is_scoring=is_scoring)
    if is_scoring:
        try:
            usage = yield from load_code_usage(context)
        except MctitError as error:
            yield _render_panel(context, selection, line_codes, None, usage_error=format_error(error))
        else:
            yield _render_panel(context, selection, line_codes, usage)


def search_codes(context: Context, value: Cell) -> None:
    """Open the code with the number `value`, or the best match for Chinese, pinyin or English."""
    state, query = context.state.codes, value.strip()
    state.page_index = 0
    if _is_number(query):
        state.query = ""
        open_code(context, query)
    else:
        state.query, state.address = query, "" if query else state.address


def open_code(context: Context, value: Cell) -> None:
    """`value` is a code's number or address. The state keeps the address, which is valid for other weights too."""
    atlas = context.backend.inspector.atlas
    try:
        context.state.codes.address = atlas.get_address(atlas.resolve_address(value))
    except MctitError:
        context.state.codes.address = value  # the page shows the cause


def open_url(context: Context, code: Cell, search: Cell) -> None:
    """The parameters are those of the URL, and empty if it lacks them."""
    search_codes(context, search)
    if code or not search:
        open_code(context, code)


def select_view(context: Context, value: Literal["map", "table"]) -> None:
    context.state.codes.view = value


def select_color(context: Context, value: CodeColor) -> None:
    context.state.codes.color_by = value


def sort_table(context: Context, column: Cell) -> None:
    """Sort by `column`, or reverse the order if the table is sorted by it."""
    state = context.state.codes
    state.is_descending = not state.is_descending if column == state.sort_column else column not in ASCENDING_COLUMNS
    state.sort_column, state.page_index = column, 0


def open_page_number(context: Context, value: int) -> None:
    context.state.codes.page_index = max(value - 1, 0)


def score_test_set(context: Context) -> None:
    context.state.codes.test_set_id = context.state.errors.file.id


def download_figure(context: Context, code: Index) -> Iterator[Update]:
    inspector = context.backend.inspector
    yield Progress("Drawing the figure")
    with context.backend.image_scheduler.run_slice(context.job):
        content = serialize_figure(inspector.create_code_figure(inspector.browser.open(code)), "pdf")
    yield Download(f"code-{code}.pdf", content, "application/pdf")


def _is_number(query: str) -> bool:
    return query.removeprefix("-").isdecimal()


def _resolve_selection(context: Context) -> CodeSelection:
    state, browser = context.state.codes, context.backend.inspector.browser
    number = state.query if _is_number(state.query) else ""  # earlier releases stored the open code as the query
    matches = [] if number or not state.query else browser.search(state.query)
    try:
        if address := state.address or number:
            return CodeSelection(browser.open(address), matches, None)
    except MctitError as error:
        return CodeSelection(None, matches, format_error(error))
    if matches:
        return CodeSelection(browser.open(matches[0]), matches, None)
    return CodeSelection(None, [], f"No code was found for “{state.query}”." if state.query else None)


def _load_line_codes(context: Context) -> Generator[Progress, None, list[tuple[Token, int]]]:
    """Return each token of the Attention tab's sentence with its code, or nothing if that needs a missing input."""
    if context.state.attention.record_index is not None and get_cached_test_set(context) is None:
        return []
    try:
        selection = yield from load_selection(context)
        explanation, system = selection.explanation, context.backend.inspector.default_system
        trace = (explanation if explanation.system == system else explain_line(context, selection.source, system)).trace
    except MissingFilesError, MctitError:
        return []
    return list(zip(annotate_labels(trace.corrected_source[:-1]), trace.codes[:-1], strict=True))


def _needs_code_usage(context: Context) -> bool:
    state, test_set = context.state.codes, get_cached_test_set(context)
    is_small = test_set is not None and len(test_set.report.run.records) <= MAX_AUTOMATIC_TEST_SET_LINES
    return is_small or state.color_by == "error_rate" or state.test_set_id == context.state.errors.file.id


def _list_rows(context: Context, usage: IncrementalCodeUsage | None) -> list[Row]:
    """Return a row for each code. It has "photos" if the gallery has any, and the columns of `usage` if given."""
    cache, browser = context.backend.results, context.backend.inspector.browser
    rows: list[Row] | None = cache.get("code rows") if usage is None else usage.rows
    if rows is None:
        rows = cache.put("code rows", browser.atlas.to_rows(), BYTES_PER_CODE * len(browser.atlas.entries))
    if any(browser.photo_counts):
        return [row | {"photos": count} for row, count in zip(rows, browser.photo_counts, strict=True)]
    return rows


def _sort_rows(rows: list[Row], column: str, is_descending: bool) -> list[Row]:
    """Rows without a value come last in either order. Equal rates are ordered by their number of lines."""
    valued_rows = sorted((row for row in rows if row.get(column) is not None), key=lambda row: -row.get("lines", 0))
    valued_rows.sort(key=lambda row: row[column], reverse=is_descending)
    return valued_rows + [row for row in rows if row.get(column) is None]


def _render_panel(
    context: Context,
    selection: CodeSelection,
    line_codes: list[tuple[Token, int]],
    usage: IncrementalCodeUsage | None,
    is_scoring: bool = False,
    usage_error: str | None = None,
) -> str:
    state, browser = context.state.codes, context.backend.inspector.browser
    rows, details = _list_rows(context, usage), selection.details
    colors = {"topic": "Topic"} | {
        column: scale.title for column, scale in code_map.SCALES.items() if column != "photos" or column in rows[0]
    }
    color_by = state.color_by if state.color_by in colors else "topic"
    points_key, has_points = context.get_key("map-points")
    context.keys["map-points"] = points_key
    listed_rows = [rows[code] for code in selection.matches] or rows
    parameters = (
        {"code": details.address} if details else {"code": state.address} if state.address else {"tab": "codes"}
    )
    return context.render(
        "codes.html",
        **selection._asdict(),
        url_query=urlencode(parameters | ({"search": state.query} if state.query else {})),
        atlas=browser.atlas,
        warnings=browser.warnings,
        statistics=browser.get_usage_statistics(),
        rows=rows,
        line_codes=line_codes,
        points=None if has_points else code_map.list_points(browser.atlas),
        points_key=points_key,
        colors=colors,
        color_by=color_by,
        coloring=code_map.compute_coloring(rows, color_by),
        columns={column: title for column, title in COLUMN_TITLES.items() if column in rows[0]},
        table=select_page(_sort_rows(listed_rows, state.sort_column, state.is_descending), state.page_index, PAGE_SIZE),
        usage=usage,
        is_scoring=is_scoring,
        usage_error=usage_error,
        system=context.backend.inspector.default_system,
    )


ACTIONS = [
    search_codes,
    open_code,
    open_url,
    select_view,
    select_color,
    sort_table,
    open_page_number,
    score_test_set,
    download_figure,
]
