"""The Batch tab: every page of several files as tables, with CSV and JSON to download."""

import io
import json
from collections.abc import Generator, Iterator
from typing import Literal

from mctit.errors import MctitError
from mctit.results import Result
from mctit.ui import limits
from mctit.ui.backend import estimate_bytes
from mctit.ui.files import FileReference
from mctit.ui.tab import Context, Download, Progress, Update
from mctit.writers import CsvWriter

UPLOAD_AHEAD_COUNT = 9  # files that the browser is asked for beyond the one that is needed


def render(context: Context) -> Iterator[Update]:
    glossary, files = context.state.translate.document.glossary, context.state.batch.files
    keys = {file.id: context.get_key(f"file-{file.id}", glossary, files[:index]) for index, file in enumerate(files)}
    systems = list(context.translator.systems)
    term_count = len(context.translator.glossary.terms)
    yield context.render("batch.html", keys=keys, term_count=term_count)
    if all(is_current for _, is_current in keys.values()):
        return
    for item in _translate_files(context):
        if isinstance(item, Progress):
            yield item
            continue
        file, results = item
        key, is_current = keys[file.id]
        if not is_current:
            yield context.render("batch_file.html", file=file, key=key, results=results, systems=systems)


def add_files(context: Context, files: list[FileReference]) -> None:
    state = context.state.batch
    if (file_count := len(state.files) + len(files)) > limits.MAX_BATCH_FILES:
        raise MctitError(f"that makes {file_count:,} files; a batch takes at most {limits.MAX_BATCH_FILES}")
    state.files = (*state.files, *files)


def clear_files(context: Context) -> None:
    context.state.batch.files = ()


def download_results(context: Context, kind: Literal["csv", "json"]) -> Iterator[Update]:
    results: list[Result] = []
    for item in _translate_files(context):
        if isinstance(item, Progress):
            yield item
        else:
            results += item[1]
    if kind == "json":
        text = json.dumps([result.to_dict() for result in results], ensure_ascii=False, indent=1)
        yield Download("translations.json", text.encode(), "application/json")
    else:
        table = io.StringIO()
        CsvWriter(table, list(context.translator.systems)).write(results)
        # Without the byte-order mark, Excel misreads Chinese.
        yield Download("translations.csv", table.getvalue().encode("utf-8-sig"), "text/csv")


def _translate_files(context: Context) -> Iterator[Progress | tuple[FileReference, list[Result]]]:
    """Yield each file with its pages' results, and a Progress before each page that is not cached."""
    cache, page_count = context.backend.results, 0
    for index, file in enumerate(context.state.batch.files):
        max_pages = limits.MAX_BATCH_PAGES - page_count
        key = ("batch", file, context.state.translate.document.glossary, max_pages)
        if (results := cache.get(key)) is None:
            results = yield from _translate_file(context, index, max_pages)
            cache.put(key, results, estimate_bytes([line for result in results for line in result.lines]) + 1000)
        page_count += sum(result.error is None for result in results)
        yield file, results


def _translate_file(context: Context, index: int, max_pages: int) -> Generator[Progress, None, list[Result]]:
    backend, files = context.backend, context.state.batch.files
    file, results = files[index], []
    try:
        path = backend.files.get_path(file, files[index + 1 : index + 1 + UPLOAD_AHEAD_COUNT])
    except MctitError as error:
        return [Result(file.name, [], str(error).removeprefix(f"{file.name}: "))]
    yield Progress(f"Translating {file.name}", index, len(files))
    for result in backend.translate_file(context.job, context.translator, path, file.name, max_pages):
        results.append(result)
        if result.page is not None:
            yield Progress(f"Translated page {result.page} of {file.name}", index, len(files))
    return results


ACTIONS = [add_files, clear_files, download_results]
