"""The app in a process of its own on loopback, and a browser to drive it."""

import shutil
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from playwright.sync_api import Page


def read_megabytes(process_id: int, field: str = "VmRSS") -> int:
    """Return the resident memory of a process, or its peak if `field` is VmHWM. Linux only."""
    return int(Path(f"/proc/{process_id}/status").read_text().split(f"{field}:")[1].split()[0]) * 1024 // 10**6


@contextmanager
def run_server() -> Iterator[tuple[str, int]]:
    """Yield the URL and the process id of `mctit serve`, once it is ready."""
    with subprocess.Popen([sys.executable, "-m", "mctit", "serve"], stdout=subprocess.PIPE, text=True) as server:
        try:
            assert server.stdout is not None
            yield server.stdout.readline().split()[-1], server.pid
        finally:
            server.terminate()


@contextmanager
def open_page(url: str, width: int = 1440, height: int = 900) -> Iterator[Page]:
    """Yield the app's first screen in the Chromium on PATH."""
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        path = shutil.which("chromium") or shutil.which("chromium-browser") or shutil.which("google-chrome")
        browser = playwright.chromium.launch(executable_path=path, args=["--disable-background-networking"])
        page = browser.new_page(viewport={"width": width, "height": height})
        page.goto(url)
        wait_until_idle(page)
        yield page
        browser.close()


def wait_until_idle(page: Page) -> None:
    """Wait until the visible tab has its whole answer, and the fonts that it needs."""
    page.evaluate("new Promise(resolve => requestAnimationFrame(() => setTimeout(resolve)))")
    page.wait_for_selector("[data-tab][aria-busy=false]:visible", timeout=120_000)
    page.evaluate("document.fonts.ready")
