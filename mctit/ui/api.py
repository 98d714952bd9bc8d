"""The documented HTTP API, and the guards that keep Gradio from reading a path or a URL that a request names."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import gradio as gr
from gradio.events import api
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Receive, Scope, Send

from mctit.editing import SourceLine
from mctit.errors import MctitError
from mctit.ui import limits
from mctit.ui.backend import Backend
from mctit.ui.scheduler import Job

MAX_CONCURRENT_CALLS = 8  # of each endpoint; the schedulers interleave their slices
REFUSAL = "Upload the file: this server reads no path or URL."

# The first three fetch a URL or serve an upload back, and the last runs FFmpeg on one.
_UNUSED_ROUTES = re.compile(r"/gradio_api/(file=|file/|proxy=|process_recording)")


def add_api_endpoints(backend: Backend) -> None:
    """Add /translate and /translate_text to the Blocks that is being built."""

    def translate(picture: gr.FileData) -> dict[str, Any]:
        """Translate an uploaded image or PDF. Returns the record of `mctit translate --format jsonl`."""
        with _convert_errors():
            return translate_upload(backend, picture)

    def translate_text(text: str) -> list[dict[str, Any]]:
        """Translate each line of `text` that is not empty."""
        with _convert_errors():
            sources = [SourceLine(line) for line in limits.split_text(str(text))]
            slices = backend.translate_sources(Job(), backend.translator, sources, None)
            return [line.to_dict() for lines in slices for line in lines]

    for endpoint in (translate, translate_text):
        api(endpoint, api_name=endpoint.__name__, concurrency_limit=MAX_CONCURRENT_CALLS)


def translate_upload(backend: Backend, upload: Any) -> dict[str, Any]:
    """Return the record of the first page of `upload`. If there are more, its "pages" holds every page's."""
    if not isinstance(upload, dict) or "path" not in upload:
        raise MctitError(REFUSAL)
    path = Path(upload["path"])
    name = str(upload.get("orig_name") or path.name)
    results = backend.translate_file(Job(), backend.translator, path, name, limits.MAX_BATCH_PAGES)
    records = [result.to_dict() for result in results]
    return records[0] if len(records) == 1 else records[0] | {"pages": records}


class UploadOnlyBlocks(gr.Blocks):
    """Gradio would download a URL that a request names as a file, and pass on a bare path unchecked."""

    async def preprocess_data(self, block_fn: Any, inputs: list[Any], *arguments: Any, **options: Any) -> Any:
        upload_directory = Path(gr.utils.get_upload_folder()).resolve()
        for path in _find_paths(inputs):
            is_absolute = isinstance(path, str) and Path(path).is_absolute()
            if not is_absolute or not Path(path).resolve().is_relative_to(upload_directory):
                raise gr.Error(REFUSAL, print_exception=False)
        return await super().preprocess_data(block_fn, inputs, *arguments, **options)


class UnusedRouteBlocker:
    """ASGI middleware that refuses the routes of Gradio that this app does not use and that could leak."""

    def __init__(self, app: ASGIApp) -> None:
        self.app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        is_blocked = scope["type"] == "http" and _UNUSED_ROUTES.search(scope["path"])
        await (PlainTextResponse(REFUSAL, 403) if is_blocked else self.app)(scope, receive, send)


@contextmanager
def _convert_errors() -> Iterator[None]:
    try:
        yield
    except MctitError as error:
        raise gr.Error(str(error), print_exception=False) from error


def _find_paths(value: Any) -> Iterator[Any]:
    """Yield the "path" of each object in the JSON `value` that Gradio could take for a file."""
    if isinstance(value, dict):
        if "path" in value or "url" in value:
            yield value.get("path")
        value = list(value.values())
    if isinstance(value, list):
        for item in value:
            yield from _find_paths(item)
