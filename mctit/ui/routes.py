"""The page's HTTP routes.

The tabs do not use Gradio's events: those wait in a polled queue, and a dropped connection reloads the page.
"""

import json
from collections.abc import AsyncIterator, Sequence
from pathlib import Path
from typing import Annotated

import fastapi
import pylopdf_fonts_hi
import pylopdf_fonts_zh_cn
from fastapi.concurrency import run_in_threadpool
from fastapi.responses import FileResponse, StreamingResponse
from pydantic import ValidationError
from starlette.requests import ClientDisconnect

from mctit.io.files import write_atomically
from mctit.ui import limits
from mctit.ui.backend import Backend
from mctit.ui.files import EXAMPLES, UPLOAD_ID_PATTERN
from mctit.ui.tab import Tab, TabRequest, answer_request, describe_validation_error

STATIC_DIRECTORY = Path(__file__).with_name("static")
SCRIPTS = sorted(STATIC_DIRECTORY.glob("*.js"))
ASSETS = {
    "chinese.otf": pylopdf_fonts_zh_cn.sans_path(),
    "hindi.ttf": pylopdf_fonts_hi.sans_path(),
    **{path.name: path for path in EXAMPLES.glob("*.jpg")},
}


def create_router(backend: Backend, tabs: Sequence[Tab]) -> fastapi.APIRouter:
    router = fastapi.APIRouter(prefix="/app", include_in_schema=False)
    tabs_by_name = {tab.name: tab for tab in tabs}

    @router.get("/static/{name}")
    def get_static_file(name: str) -> FileResponse:
        if name in ASSETS:
            return FileResponse(ASSETS[name], headers={"Cache-Control": "max-age=604800"})
        if STATIC_DIRECTORY / name in SCRIPTS:  # never stale, since a script must match the server
            headers = {"Cache-Control": "no-cache"}
            return FileResponse(STATIC_DIRECTORY / name, headers=headers, media_type="text/javascript")
        raise fastapi.HTTPException(404)

    @router.put("/files/{file_id}", status_code=204)
    async def put_file(
        file_id: Annotated[str, fastapi.Path(pattern=f"^{UPLOAD_ID_PATTERN}$")], request: fastapi.Request
    ) -> None:
        with write_atomically(backend.files.directory / file_id) as path, path.open("wb") as file:
            async for chunk in _read_body(request, limits.MAX_UPLOAD_BYTES):
                file.write(chunk)

    @router.post("/tabs/{name}")
    async def post_tab_request(name: str, request: fastapi.Request) -> StreamingResponse:
        # Another site's page cannot send this content type without a CORS preflight.
        if name not in tabs_by_name or request.headers.get("Content-Type") != "application/json":
            raise fastapi.HTTPException(400, "expected JSON for one of the tabs")
        body = b"".join([chunk async for chunk in _read_body(request, limits.MAX_REQUEST_BYTES)])
        try:
            tab_request = await run_in_threadpool(TabRequest.model_validate_json, body)
        except ValidationError as error:
            cause = describe_validation_error(error)
            raise fastapi.HTTPException(400, f"the work saved in this browser cannot be read ({cause})") from error
        # Starlette stops iterating when the browser disconnects, which cancels the work after its current slice.
        messages = answer_request(backend, tabs_by_name[name], tab_request)
        return StreamingResponse(
            (json.dumps(message) + "\n" for message in messages),
            media_type="application/x-ndjson",
            headers={"Cache-Control": "no-store", "X-Accel-Buffering": "no"},
        )

    return router


async def _read_body(request: fastapi.Request, max_bytes: int) -> AsyncIterator[bytes]:
    byte_count = 0
    try:
        async for chunk in request.stream():
            byte_count += len(chunk)
            if byte_count > max_bytes:
                raise fastapi.HTTPException(413, f"the request has more than {max_bytes / 1e6:.0f} MB")
            yield chunk
    except ClientDisconnect as error:
        raise fastapi.HTTPException(400, "the request is incomplete") from error
