"""Sequences of a user's actions in Chromium, above all those that could lose work."""

import csv
import json
import os
import shutil
import signal
import subprocess
import sys
from pathlib import Path

import httpx
import pytest
from PIL import ImageChops
from playwright.sync_api import expect

from mctit.ui import limits
from mctit.ui.files import DIRECTORY_PREFIX, LOCK_NAME
from mctit.ui.scheduler import Job
from tests.helpers import render_lines
from tests.ui.helpers import SHOPS, AppPage

ROW_PITCH = 110 / 420  # of the image `shops`, as a fraction of its height


def read_rows(translator, image):
    """Return the text that the OCR reads on each of the three rows of an overlay of `shops`."""
    rows = ["", "", ""]
    for line in translator.run_ocr(image):
        rows[min(int((line.box[:, 1].mean() / image.height - 0.08) / ROW_PITCH), 2)] += line.recognition.text
    return [row.replace(" ", "") for row in rows]


def test_the_image_agrees_with_the_cards_after_corrections_joins_splits_and_undo(app, shops, inspector):
    app.open_photo(shops)
    chinese, _ = app.open_editor(0)
    chinese.fill("红星书店")
    app.click("Join with next")  # with the correction still in its field
    expect(app.chinese).to_have_text(["红星书店白云饭店", "东方银行"])
    chinese.evaluate("field => field.setSelectionRange(4, 4)")
    app.click("Split at cursor")
    expect(app.chinese).to_have_text(["红星书店", "白云饭店", "东方银行"])
    for index, english in enumerate(["First", "Second", "Third"]):
        app.open_editor(index)[1].fill(english)
    app.open_editor(1)
    app.click("Delete")
    expect(app.chinese).to_have_text(["红星书店", "东方银行"])
    assert read_rows(inspector.translator, app.get_overlay()) == ["First", "白云饭店", "Third"]

    app.page.keyboard.press("Control+z")
    expect(app.page.locator(".chosen .english")).to_have_text(["First", "Second", "Third"])
    assert read_rows(inspector.translator, app.get_overlay()) == ["First", "Second", "Third"]
    rows = csv.DictReader(app.download("Download 3 corrections").read_text("utf-8-sig").splitlines())
    assert [(row["zh"], row["en"]) for row in rows] == [
        ("红星书店", "First"),
        ("白云饭店", "Second"),
        ("东方银行", "Third"),
    ]

    app.open_editor(2)
    app.click("Delete")
    app.open_editor(0)[0].fill("和平书店")
    app.mark_region(0.05, 0.62, 0.7, 0.9)  # with the correction still in its field
    expect(app.chinese).to_have_text(["和平书店", "白云饭店", "东方银行"])
    app.mark_region(0.05, 0.37, 0.32, 0.6)  # half of a line
    expect(app.notice).to_contain_text("already listed")
    expect(app.chinese).to_have_text(["和平书店", "白云饭店", "东方银行"])


def test_text_typed_while_a_photo_is_read_neither_loses_it_nor_is_replaced_by_it(app, server, shops):
    markup = "<b id=x>${1+1}{{a}}</b>"
    with server.backend.ocr_scheduler.run_slice(Job()):
        app.page.set_input_files("#photo-input", shops)
        expect(app.page.locator(".results h2")).to_have_text("Reading…")
        app.click("Type text")
        app.page.fill("#typed-text", f"红星超市\n{markup}")
        app.click("Translate")
        expect(app.page.locator("#cards .english").first).to_have_text("Red Star Supermarket")
    with server.backend.ocr_scheduler.run_slice(Job(elapsed_seconds=5)):  # after the photo's OCR has ended
        expect(app.chinese).to_have_text(["红星超市", markup])
    app.click("Open shops.png")
    expect(app.chinese).to_have_text(SHOPS)
    app.click("Type text")
    expect(app.chinese).to_have_text(["红星超市", markup])

    with server.backend.model_scheduler.run_slice(Job()):
        app.page.fill("#typed-text", "阳光医院")
        app.click("Translate")
        app.click("Stop")
        expect(app.notice).to_have_text("Stopped.")
    app.click("Continue")
    expect(app.page.locator("#cards .english").first).to_have_text("Sunshine Hospital")


def test_work_survives_a_network_cut_and_a_reload_and_shows_in_a_second_window(app, server, shops):
    app.open_photo(shops)
    app.page.get_by_text("Glossary", exact=True).click()
    app.page.fill("#glossary", "东方,Eastern")
    chinese, _ = app.open_editor(0)
    app.wait_until_idle()
    app.page.evaluate("window.isSameLoad = true")
    app.page.context.set_offline(True)
    chinese.fill("红星书店")
    app.click("Join with next")
    expect(app.notice).to_contain_text("No connection")
    app.page.context.set_offline(False)
    expect(app.chinese).to_have_text(["红星书店白云饭店", "东方银行"])
    expect(app.notice).to_have_count(0)
    assert app.page.evaluate("window.isSameLoad")

    app.open_editor(0)[1].press_sequentially("!")  # typed, but the field is never left
    app.page.reload()
    expect(app.page.locator(".chosen .english")).to_contain_text("!")
    expect(app.chinese).to_have_text(["红星书店白云饭店", "东方银行"])
    expect(app.page.locator("#glossary")).to_have_value("东方,Eastern")

    with app.page.context.new_page() as second_page:
        second_page.goto(server.url)
        second_window = AppPage(second_page)
        second_window.open_editor(1)
        second_window.click("Delete")
        expect(app.chinese).to_have_text(["红星书店白云饭店"])


def test_a_glossary_typo_and_bad_files_hold_up_nothing_else(app, shops, tmp_path):
    app.page.get_by_text("Glossary", exact=True).click()
    app.page.fill("#glossary", "青山,Verdant\n白云")
    app.click("Apply")
    expect(app.page.locator(".glossary .error")).to_contain_text("line 2")
    heic, oversized, broken = tmp_path / "招牌 1.HEIC", tmp_path / "large.jpg", tmp_path / "=bad.png"
    render_lines("青山书店").save(heic)
    app.open_photo(heic, ["青山书店"])
    assert app.page.eval_on_selector_all(".photo img", "images => images.map(image => image.naturalWidth)") == [
        900,
        900,
    ]
    broken.write_text("hello")
    app.page.set_input_files("#photo-input", broken)
    expect(app.notice).to_contain_text("=bad.png: the file is not")
    expect(app.chinese).to_have_text(["青山书店"])

    oversized.touch()
    os.truncate(oversized, limits.MAX_UPLOAD_BYTES + 1)
    app.open_tab("Batch")
    app.page.set_input_files("#batch-input", [oversized, shops, broken])
    expect(app.page.locator(".file .error")).to_contain_text(["at most 60 MB", "the file is not"])
    first_english = app.page.locator(".file td").nth(1)
    expect(first_english).to_contain_text("Qingshan")

    app.open_tab("Translate")
    app.page.fill("#glossary", "青山,Verdant\n白云,Cloud")
    app.click("Apply")
    expect(app.page.locator("#cards .english").first).to_contain_text("Verdant")
    app.open_tab("Batch")
    expect(first_english).to_contain_text("Verdant")
    rows = csv.DictReader(app.download("Download CSV").read_text("utf-8-sig").splitlines())
    assert [(row["image"], row["text"], bool(row["error"])) for row in rows] == [
        ("large.jpg", "", True),
        *(("shops.png", text, False) for text in SHOPS),
        ("'=bad.png", "", True),
    ]


def test_the_errors_tab_keeps_its_test_set_its_notes_and_its_position(app, server, tmp_path):
    page, table, broken = app.page, tmp_path / "set.csv", tmp_path / "broken.csv"
    table.write_text("zh,en\n" + "".join(f"{SHOPS[index % 3]},Shop {index}\n" for index in range(25)), "utf-8")
    broken.write_text("no header")
    with server.backend.ocr_scheduler.run_slice(Job()):  # the sample is still loading when the file is opened
        app.open_tab("Errors")
        expect(page.locator("#test-set")).to_contain_text("Reading sample.tsv")
        page.set_input_files("#test-set-input", table)
        expect(page.locator("#summary")).to_contain_text("set.csv")
    with server.backend.ocr_scheduler.run_slice(Job(elapsed_seconds=5)):
        page.set_input_files("#test-set-input", broken)
    expect(app.notice).to_contain_text("broken.csv")
    expect(page.locator("#summary")).to_contain_text("set.csv")

    app.click("Next page")
    expect(page.locator("#record-pager input")).to_have_value("2")
    page.select_option("#order", "worst first")
    expect(page.locator("#record-pager input")).to_have_value("1")
    page.select_option("#order", "as in the file")
    app.wait_until_idle()

    page.fill("#tags-15", "<b>name</b>, shop")
    scroll_position = page.evaluate("scrollY")
    page.keyboard.press("Tab")
    page.keyboard.type("first")
    app.wait_until_idle()
    expect(page.locator("#note-15")).to_be_focused()
    assert page.evaluate("scrollY") == scroll_position > 0
    page.fill("#note-16", "second")
    page.reload()
    expect(page.locator("#note-16")).to_have_value("second")

    page.once("dialog", lambda dialog: dialog.dismiss())
    with page.expect_event("dialog"):
        page.set_input_files("#test-set-input", table)
    page.fill("#note-17", "third")  # still in its field at the export
    analysis = shutil.copy(app.download("Download the analysis"), tmp_path / "analysis.json")
    records = json.loads(analysis.read_bytes())["records"]
    assert [record["note"] for record in records[14:19]] == ["", "first", "second", "third", ""]
    app.wait_until_idle()
    page.set_input_files("#test-set-input", analysis)
    page.fill("#record-query", "<b>")
    expect(page.locator("#record-lines .tags")).to_have_count(1)
    expect(page.locator("#tags-15")).to_have_value("<b>name</b>, shop")


def test_the_first_screen_on_a_phone_and_by_keyboard(app):
    page = app.page
    assert page.get_by_role("tab").all_inner_texts() == ["Translate", "Attention", "Codes", "Errors", "Batch", "Labels"]
    page.set_viewport_size({"width": 360, "height": 740})
    expect(page.locator("#overlay")).to_be_in_viewport()
    page.get_by_role("button", name="Edit").first.focus()
    page.keyboard.press("Enter")
    expect(page.locator(".editor textarea").first).to_be_focused()
    small_targets = page.eval_on_selector_all(
        "#app :is(button, summary, input, textarea, select):visible",
        "targets => targets.filter(t => Math.min(t.offsetWidth, t.offsetHeight) < 44).map(t => t.outerHTML)",
    )
    assert small_targets == [] and page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    page.keyboard.press("Escape")
    expect(page.locator(".editor")).to_have_count(0)

    list_covered_rows = """badges => badges.map(badge => {
        const {left, top, right, bottom} = badge.getBoundingClientRect();
        const points = [left, (left + right) / 2, right].flatMap(x => [[x, top], [x, bottom]]);
        return [...document.querySelectorAll(".photo polygon")].filter(row => points.some(
            ([x, y]) => row.isPointInFill(new DOMPoint(x, y).matrixTransform(row.getScreenCTM().inverse())))).length;
    })"""
    covered_row_counts = page.eval_on_selector_all(".badge", list_covered_rows)
    assert len(covered_row_counts) > 1 and not any(covered_row_counts)
    overlay = app.get_overlay()
    difference = ImageChops.difference(overlay, app.get_image("#preview")).convert("L")
    photo = page.locator(".photo").bounding_box()
    scale = overlay.width / photo["width"]
    for box in (badge.bounding_box() for badge in page.locator(".badge").all()):
        left, top = box["x"] - photo["x"], box["y"] - photo["y"]
        edges = [round(scale * edge) for edge in (left, top, left + box["width"], top + box["height"])]
        assert difference.crop(edges).getextrema()[1] < 80  # no English under it
    app.click("Numbers")
    expect(page.locator(".badge:visible")).to_have_count(0)
    font_statuses = "document.fonts.load('16px \"mctit Chinese\"', '中').then(faces => faces.map(face => face.status))"
    assert page.evaluate(font_statuses) == ["loaded"]


@pytest.mark.skipif(sys.platform == "win32", reason="needs SIGTERM")
def test_work_survives_a_restart_and_no_upload_survives_sigterm(app, server, shops, tiny, tmp_path):
    """The second server is `python app.py`, in a temporary directory that holds a killed server's uploads."""
    app.open_photo(shops)
    app.open_editor(0)[0].fill("红星书店")
    app.open_tab("Batch")
    app.page.set_input_files("#batch-input", shops)
    expect(app.page.locator(".file td").first).to_have_text(SHOPS[0])
    app.open_tab("Translate")
    app.wait_until_idle()
    server.stop()
    app.click("Join with next")
    expect(app.notice).to_contain_text("No connection")

    abandoned = tmp_path / f"{DIRECTORY_PREFIX}killed"
    abandoned.mkdir()
    (abandoned / LOCK_NAME).touch()
    (abandoned / "upload").write_bytes(shops.read_bytes())
    command = [sys.executable, "app.py", "--port", str(server.port), "--checkpoint", tiny.directory]
    environment = os.environ | {"TMPDIR": str(tmp_path), "GRADIO_TEMP_DIR": ""}
    process = subprocess.Popen(command, cwd=Path(__file__).parents[2], env=environment, stdout=subprocess.PIPE)
    try:
        assert server.url.encode() in process.stdout.readline()
        expect(app.chinese).to_have_text(["红星书店白云饭店", "东方银行"])
        app.get_overlay()

        app.page.evaluate("void indexedDB.open('mctit').addEventListener('success', ({target}) => target.result"
                          ".transaction('files', 'readwrite').objectStore('files').clear())")  # fmt: skip
        app.open_tab("Batch")
        expect(app.notice).to_contain_text("Upload shops.png again")
        app.page.locator("[data-tab=batch] .choose input").set_input_files(shops)
        expect(app.notice).to_have_count(0)
        app.wait_until_idle()

        httpx.post(f"{server.url}/gradio_api/upload", files={"files": shops.read_bytes()}).raise_for_status()
        [directory] = tmp_path.glob(f"{DIRECTORY_PREFIX}*")
        assert directory != abandoned and directory.stat().st_mode & 0o077 == 0
        assert count_copies(tmp_path, shops) == 3
        process.send_signal(signal.SIGTERM)
        assert process.wait(30) == 0
        assert count_copies(tmp_path, shops) == 0 and not directory.exists()
    finally:
        process.kill()
        process.communicate()
        server.start()


def count_copies(directory, path):
    return sum(other.is_file() and other.read_bytes() == path.read_bytes() for other in directory.rglob("*"))
