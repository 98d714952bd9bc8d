"""The app on the tiny checkpoint: in a thread of this process, and in Chromium."""

import shutil
import socket

import pytest
from playwright.sync_api import expect, sync_playwright

import mctit
from mctit.explain.inspector import Inspector
from mctit.ui.app import launch_app
from mctit.ui.backend import Backend
from tests.explain.conftest import checkpoint_directory  # noqa: F401
from tests.helpers import render_lines, require_prerequisite
from tests.ui.helpers import SHOPS, AppPage, TabClient

expect.set_options(timeout=30_000)


class Server:
    def __init__(self, backend):
        with socket.create_server(("127.0.0.1", 0)) as probe:
            self.port = probe.getsockname()[1]
        self.backend, self.url = backend, f"http://127.0.0.1:{self.port}"

    def start(self):
        self.blocks = launch_app(self.backend, "127.0.0.1", self.port)

    def stop(self):
        self.blocks.close(verbose=False)


def create_backend(inspector, upload_directory):
    backend = Backend(inspector.translator, upload_directory)
    backend.inspector = inspector
    return backend


@pytest.fixture(scope="package")
def inspector(checkpoint_directory):  # noqa: F811
    return Inspector(mctit.load(checkpoint_directory, ["codebook", "gated-fusion", "text-only"]), "drawn")


@pytest.fixture
def client(inspector, tmp_path):
    return TabClient(create_backend(inspector, tmp_path / "uploads"))


@pytest.fixture(scope="package")
def server(inspector, tmp_path_factory):
    directory = tmp_path_factory.mktemp("server")
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("GRADIO_TEMP_DIR", str(directory / "api"))
        server = Server(create_backend(inspector, directory / "page"))
        server.start()
        yield server
        server.stop()


@pytest.fixture(scope="package")
def shops(tmp_path_factory):
    """An image with a row for each of SHOPS."""
    path = tmp_path_factory.mktemp("images") / "shops.png"
    render_lines(*SHOPS, size=(480, 420)).save(path)
    return path


@pytest.fixture(scope="module")
def browser_context():
    path = shutil.which("chromium") or shutil.which("chromium-browser") or shutil.which("google-chrome")
    require_prerequisite(path, "Chromium on PATH")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=path, args=["--disable-background-networking"])
        yield browser.new_context(viewport={"width": 1280, "height": 900})  # shared, for its HTTP cache
        browser.close()


@pytest.fixture
def app(browser_context, server, caplog):
    """The first screen with nothing saved. The test fails on a script error, a server error or a foreign request."""
    page, problems = browser_context.new_page(), []
    page.on("pageerror", problems.append)
    page.on(
        "request", lambda request: request.url.startswith((server.url, "data:", "blob:")) or problems.append(request)
    )
    page.goto(server.url)
    app = AppPage(page)
    app.wait_until_idle()
    yield app
    browser_context.set_offline(False)
    session = browser_context.new_cdp_session(page)
    page.goto("about:blank")
    session.send("Storage.clearDataForOrigin", {"origin": server.url, "storageTypes": "local_storage,indexeddb"})
    page.close()
    assert problems + [record for record in caplog.get_records("call") if record.exc_info] == []
