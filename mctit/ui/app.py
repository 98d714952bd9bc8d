"""Building the page, and running the server until it is stopped."""

import contextlib
import os
import signal
import tempfile
import time
from collections.abc import Sequence

import gradio as gr
from starlette.middleware import Middleware

from mctit.evaluation import reports
from mctit.evaluation.external import HuggingFaceSystem
from mctit.translator import Translator
from mctit.ui import limits
from mctit.ui.api import UnusedRouteBlocker, UploadOnlyBlocks, add_api_endpoints
from mctit.ui.backend import Backend
from mctit.ui.files import create_private_directory
from mctit.ui.rendering import render_template
from mctit.ui.routes import SCRIPTS, STATIC_DIRECTORY, create_router
from mctit.ui.state import State
from mctit.ui.tab import Context, Tab
from mctit.ui.tabs import translate

TABS = [
    Tab("translate", "Translate"),
    Tab("attention", "Attention", needs_codes=True),
    Tab("codes", "Codes", needs_codes=True),
    Tab("errors", "Errors"),
    Tab("batch", "Batch"),
    Tab("labels", "Labels"),
]
STYLE_SHEETS = [reports.STYLESHEET_PATH, *sorted(STATIC_DIRECTORY.glob("*.css"))]
# The browser downloads "mctit Chinese" only for a character that the fonts before it lack.
FALLBACK_FONTS = ["system-ui", "PingFang SC", "Microsoft YaHei", "Noto Sans CJK SC", "mctit Chinese", "sans-serif"]
MOUNT_SCRIPT = "import(new URL('app/static/main.js', document.baseURI)).then((main) => main.mount(element));"
SWEEP_SECONDS = 600  # of the API's uploads, which Gradio deletes


def build_blocks(backend: Backend, tabs: Sequence[Tab]) -> gr.Blocks:
    blocks = UploadOnlyBlocks(
        title="mctit", analytics_enabled=False, fill_width=True, delete_cache=(SWEEP_SECONDS, limits.RETENTION_SECONDS)
    )
    with blocks, gr.Column(elem_id="app"):
        gr.HTML(render_template("header.html"), apply_default_css=False, js_on_load=None)
        with gr.Tabs(overflow_behavior="wrap"):
            for tab in tabs:
                with gr.Tab(tab.title, id=tab.name):
                    gr.HTML(render_template("tab.html", tab=tab), apply_default_css=False, js_on_load=MOUNT_SCRIPT)
        gr.HTML(render_template("footer.html"), apply_default_css=False, js_on_load=None)
        add_api_endpoints(backend)
    return blocks.queue(max_size=limits.MAX_WAITING_REQUESTS, api_open=False)


def launch_app(backend: Backend, host: str, port: int | None) -> gr.Blocks:
    """Start the server in a background thread."""
    tabs = [tab for tab in TABS if backend.has_codes or not tab.needs_codes]
    blocks = build_blocks(backend, tabs)
    style = "".join(path.read_text(encoding="utf-8") for path in STYLE_SHEETS)
    blocks.launch(
        server_name=host,
        server_port=port,
        share=False,
        quiet=True,
        prevent_thread_lock=True,
        app_kwargs={"routes": create_router(backend, tabs).routes, "middleware": [Middleware(UnusedRouteBlocker)]},
        theme=gr.themes.Base(
            primary_hue="teal",
            neutral_hue="stone",
            font=[gr.themes.LocalFont("IBM Plex Sans", weights=(400, 700)), *FALLBACK_FONTS],
            font_mono=["ui-monospace", "monospace"],
        ),
        head=render_template("head.html", style=style, scripts=SCRIPTS),
        max_file_size=limits.MAX_UPLOAD_BYTES,
        footer_links=[],
        ssr_mode=False,
        mcp_server=False,
        enable_monitoring=False,
        run_history=False,
    )
    return blocks


def warm_up(backend: Backend) -> None:
    """Render the first screen, so that a broken model stops the start and the first user finds it cached."""
    list(translate.render(Context(backend, State(), {})))


def serve(
    translator: Translator,
    host: str | None = None,
    port: int | None = None,
    gallery: str | None = None,
    external_systems: Sequence[HuggingFaceSystem] = (),
) -> None:
    """Serve until a signal stops the process. The owner's gallery is served only if `gallery` names it."""
    for name in ("SIGINT", "SIGTERM", "SIGHUP"):
        if hasattr(signal, name) and signal.getsignal(getattr(signal, name)) != signal.SIG_IGN:
            signal.signal(getattr(signal, name), signal.default_int_handler)
    with contextlib.suppress(KeyboardInterrupt), create_private_directory() as directory:
        os.environ["GRADIO_TEMP_DIR"] = str(directory / "api")
        tempfile.tempdir = str(directory)  # Gradio spools an upload there before it moves it
        backend = Backend(translator, directory / "page", external_systems, gallery)
        warm_up(backend)
        blocks = launch_app(backend, host or ("0.0.0.0" if gr.utils.get_space() else "127.0.0.1"), port)
        print(f"mctit is running on {str(blocks.local_url).rstrip('/')}", flush=True)
        while True:
            time.sleep(1)
            backend.release_unused()
