"""The HTTP API, the routes' guards, the uploads' lifetime and the scheduler."""

import os
import signal
import subprocess
import sys
import tempfile
import threading
import time
from concurrent.futures import ThreadPoolExecutor

import httpx
import pytest
from gradio_client import Client, handle_file
from hypothesis import given
from hypothesis import strategies as st

from mctit import MctitError
from mctit.cli.loading import load_translator
from mctit.cli.main import build_parser
from mctit.editing import SourceLine
from mctit.explain.indexing import get_user_gallery_path
from mctit.ui import app, limits
from mctit.ui.backend import SLICE_CHARACTERS
from mctit.ui.files import FileStore, create_private_directory
from mctit.ui.scheduler import Job, Scheduler, split_slices
from tests.helpers import render_lines
from tests.loopback import serve_on_loopback
from tests.ui.helpers import SHOPS


def wait_until(condition):
    deadline = time.monotonic() + 30
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.001)


def test_the_api_returns_the_librarys_records(server, inspector, shops, tmp_path):
    client, translator = Client(server.url, verbose=False, analytics_enabled=False), inspector.translator
    record = client.predict(handle_file(shops), api_name="/translate")
    assert record == translator.translate(shops).to_dict() | {"image": "shops.png"}
    lines = client.predict("青山书店\n\nOPEN", api_name="/translate_text")
    assert lines == [line.to_dict() for line in translator.translate_text(["青山书店", "OPEN"])]

    render_lines(SHOPS[0]).save(tmp_path / "a.tif", save_all=True, append_images=[render_lines(SHOPS[1])])
    record = client.predict(picture=handle_file(tmp_path / "a.tif"), api_name="/translate")
    assert [(page["page"], page["lines"][0]["text"]) for page in record["pages"]] == [(1, SHOPS[0]), (2, SHOPS[1])]
    assert record["lines"] == record["pages"][0]["lines"]


def test_the_server_fetches_no_url_and_reads_no_path_that_a_request_names(server, shops):
    [upload_path] = httpx.post(f"{server.url}/gradio_api/upload", files={"files": shops.read_bytes()}).json()
    with serve_on_loopback(lambda request, url: (200, {})) as (url, requests):
        for route in (f"file={url}/a.png", f"file/{url}/a.png", f"proxy={url}/a.png", f"file={upload_path}"):
            response = httpx.get(f"{server.url}/gradio_api/{route}")
            assert (response.status_code, "reads no path or URL" in response.text) == (403, True)
        for picture in ({"path": str(shops)}, {"path": f"{url}/a.png", "meta": {"_type": "gradio.FileData"}}):
            event_id = httpx.post(f"{server.url}/gradio_api/call/translate", json={"data": [picture]}).json()[
                "event_id"
            ]
            assert "reads no path or URL" in httpx.get(f"{server.url}/gradio_api/call/translate/{event_id}").text
    assert requests == []


def test_bad_requests_are_refused_with_their_cause_and_leave_no_file(server, monkeypatch):
    monkeypatch.setattr(limits, "MAX_UPLOAD_BYTES", 10)
    files_before = set(server.backend.files.directory.iterdir())
    assert httpx.put(f"{server.url}/app/files/{32 * 'a'}", content=11 * b"x").status_code == 413
    assert httpx.put(f"{server.url}/app/files/1-shop.jpg", content=b"x").status_code == 422
    assert set(server.backend.files.directory.iterdir()) == files_before
    for state, cause in (
        ({"format_version": 2}, "state.format_version"),
        ({"batch": {"files": [{"id": "../lock", "name": "a"}]}}, "state.batch.files.0.id"),
    ):
        response = httpx.post(f"{server.url}/app/tabs/batch", json={"state": state})
        assert response.status_code == 400 and cause in response.json()["detail"]


def test_a_closed_connection_cancels_the_remaining_slices(server, monkeypatch):
    translator, slices, scheduler = server.backend.translator, [], server.backend.model_scheduler
    translate_text, is_closed = translator.translate_text, threading.Event()

    def record_slice(texts):
        slices.append(texts)
        assert len(slices) == 1 or is_closed.wait(30)
        return translate_text(texts)

    monkeypatch.setattr(translator, "translate_text", record_slice)
    action = {"name": "set_typed_text", "arguments": {"value": "\n".join(f"{number}号" for number in range(3000))}}
    with httpx.stream("POST", f"{server.url}/app/tabs/translate", json={"action": action}, timeout=30) as response:
        next(line for line in response.iter_lines() if '"progress"' in line)
    is_closed.set()
    slice_count = 0
    while slice_count != (slice_count := len(slices)):
        time.sleep(0.2)
        with scheduler.run_slice(Job(elapsed_seconds=5)):
            pass
    assert sum(map(len, slices)) < 300


def test_a_new_job_passes_one_that_has_run_for_long_and_a_full_queue_refuses_it(monkeypatch):
    monkeypatch.setattr("mctit.ui.scheduler.MAX_WAITING_REQUESTS", 2)
    scheduler, order = Scheduler(), []

    def run_job(name, job):
        with scheduler.run_slice(job):
            order.append(name)

    with ThreadPoolExecutor() as pool, scheduler.run_slice(Job()):
        pool.submit(run_job, "large", Job(elapsed_seconds=5))
        wait_until(lambda: scheduler.waiting_count == 1)
        pool.submit(run_job, "small", Job())
        wait_until(lambda: scheduler.waiting_count == 2)
        with pytest.raises(MctitError, match="busy with 2 other requests"):
            run_job("refused", Job())
    assert order == ["small", "large"]


@given(st.lists(st.integers(1, 12)))
def test_slices_keep_the_order_and_the_size_limit(sizes):
    slices = list(split_slices(sizes, int, 10))
    assert [size for items in slices for size in items] == sizes
    assert all(sum(items) <= 10 or len(items) == 1 for items in slices)


def test_a_long_line_is_sliced_without_changing_its_translation(client):
    text, translator = "青山书店。白云饭店！" * (SLICE_CHARACTERS // 10 + 1), client.backend.translator
    [[line]] = client.backend.translate_sources(Job(), translator, [SourceLine(text)], None)
    assert line.to_dict() == translator.translate_text(text)[0].to_dict()


def test_uploads_are_deleted_when_old_or_least_recently_used(tmp_path, monkeypatch):
    store = FileStore(tmp_path)
    expired, unused, used, latest = (store.add_text(name, "12345") for name in "abcd")
    for file, age_seconds in ((expired, limits.RETENTION_SECONDS + 1), (unused, 10), (used, 20)):
        os.utime(tmp_path / file.id, (time.time() - age_seconds,) * 2)
    store.delete_expired()
    assert {path.name for path in tmp_path.iterdir()} == {unused.id, used.id, latest.id}
    monkeypatch.setattr(limits, "MAX_STORED_BYTES", 10)
    store.get_path(used)
    store.delete_expired()
    assert {path.name for path in tmp_path.iterdir()} == {used.id, latest.id}


def test_a_starting_server_leaves_a_running_ones_uploads(tmp_path, monkeypatch):
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    with create_private_directory() as first, create_private_directory() as second:
        assert set(tmp_path.iterdir()) == {first, second}
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize("is_named", [False, True])
def test_the_owners_gallery_is_served_only_when_named(inspector, tmp_path, monkeypatch, is_named):
    served_galleries = []

    def stop_at_launch(backend, host, port):
        served_galleries.append(backend.inspector.gallery)
        raise KeyboardInterrupt

    monkeypatch.setattr("platformdirs.user_data_path", lambda name: tmp_path)
    monkeypatch.setattr(app, "launch_app", stop_at_launch)
    monkeypatch.setattr(app, "warm_up", lambda backend: None)
    monkeypatch.setattr(signal, "signal", lambda *arguments: None)
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    monkeypatch.setenv("GRADIO_TEMP_DIR", "")
    get_user_gallery_path().touch()
    app.serve(inspector.translator, gallery=str(get_user_gallery_path()) if is_named else None)
    assert served_galleries == [get_user_gallery_path() if is_named else inspector.gallery]


def test_the_servers_glossary_is_read_in_the_given_encoding(tiny, tmp_path):
    (tmp_path / "terms.csv").write_text("青山,Verdant\n", "gb18030")
    options = ["--checkpoint", str(tiny.directory), "--glossary", str(tmp_path / "terms.csv"), "--encoding", "gb18030"]
    assert load_translator(build_parser().parse_args(["serve", *options])).glossary.terms == {"青山": "Verdant"}


def test_the_app_shows_its_first_translation_without_importing_pytorch():
    program = """if True:
        import sys
        from mctit.cli.main import main
        from mctit.ui import app
        app.launch_app = lambda *_: sys.exit("torch" in sys.modules)  # the first screen is rendered before it
        main(["serve", "--device", "cpu"])
        sys.exit("the app was not launched")
    """
    subprocess.run([sys.executable, "-c", program], check=True)
