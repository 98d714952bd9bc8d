"""The tabs' actions and HTML, without a browser."""

import csv
import io
import json
from pathlib import Path

import pytest
from PIL import Image

from mctit.data.tables import read_example_table
from mctit.labels.detector import Detection
from mctit.results import WARNING_DESCRIPTIONS
from mctit.text.correction import Candidate
from mctit.ui import limits
from mctit.ui.tabs import labels
from tests.helpers import render_lines
from tests.ui.helpers import SHOPS

STORED = Path(__file__).parents[1] / "stored/browser1"


def get_action_arguments(element):
    return json.loads(element.get("data-arguments"))


@pytest.fixture
def misread_client(client, shops):
    """`shops` is open, and its first line is as if the OCR had read 唐 for 店."""
    client.run("translate", "open_file", files=[client.add_file(shops)])
    source = client.state["translate"]["document"]["lines"][0]["source"]
    candidates = [
        *(Candidate(character, 1, index) for index, character in enumerate("青山书")),
        ("唐", 0.5, 3),
        ("店", 0.49, 3),
    ]
    source.update(text="青山书唐", candidates=candidates)
    return client.run("translate")


def test_a_card_shows_the_correction_and_a_click_picks_a_character(misread_client):
    client = misread_client
    assert client.get_texts("corrected") == ["Corrected to 青山书店"]
    [choices] = client.page.find_class("choices")
    assert [" ".join(button.text_content().split()) for button in choices] == ["唐 50%", "店 49%"]
    client.run("translate", "pick_character", **get_action_arguments(choices[0]))
    assert client.get_texts("chinese")[0] == "青山书唐"
    assert client.get_texts("corrected") == client.get_texts("choices") == []


def test_picked_english_of_several_pages_downloads_as_a_training_table(misread_client, tmp_path):
    client = misread_client.run("translate", "open_editor", line_id=0)
    [suggestions] = client.page.find_class("suggestions")
    assert len(suggestions) > 1
    client.run("translate", "set_english", **get_action_arguments(suggestions[-1]))
    client.run("translate", "set_typed_text", value="白云饭店\n东方银行")
    client.run("translate", "set_english", line_id=1, value='The "Eastern", a bank')
    name, content = client.run("translate", "download_corrections").download
    (tmp_path / name).write_bytes(content)
    assert [row.cells for row in read_example_table(tmp_path / name)] == [
        {"zh": "青山书店", "en": suggestions[-1].text},
        {"zh": "东方银行", "en": 'The "Eastern", a bank'},
    ]


def test_warnings_and_discarded_boxes_show_in_the_cards_and_in_batch(client, shops, monkeypatch):
    translator = client.backend.translator
    run_page_ocr = translator.run_page_ocr
    monkeypatch.setattr(translator, "run_page_ocr", lambda image: run_page_ocr(image)._replace(discarded_box_count=2))
    monkeypatch.setattr("mctit.results.MIN_TRANSLATION_CONFIDENCE", 2)
    for tab_name, action, system_count in (("translate", "open_file", 2), ("batch", "add_files", 3)):
        client.run(tab_name, action, files=[client.add_file(shops)])
        assert client.get_texts("warning") == [WARNING_DESCRIPTIONS["low_confidence"]] * len(SHOPS) * system_count
        assert client.get_texts("discarded") == ["2 unreadable boxes left out"]


def test_every_page_is_read_and_keeps_its_edits(client, tmp_path, monkeypatch):
    name = "pages.pdf"
    render_lines(SHOPS[0]).save(tmp_path / name, save_all=True, append_images=[render_lines(SHOPS[1])])
    file = client.add_file(tmp_path / name)
    client.run("translate", "open_file", files=[file]).run("translate", "correct_text", line_id=0, value="红星书店")
    assert client.run("translate", "open_page_number", value=2).get_texts("chinese") == [SHOPS[1]]
    for path in client.backend.files.directory.iterdir():
        path.unlink()
    assert client.run("translate", "open_page_number", value=1).get_texts("chinese") == ["红星书店"]

    monkeypatch.setattr(limits, "MAX_BATCH_PAGES", 3)
    client.run("batch", "add_files", files=[file, client.add_file(tmp_path / name)])
    first, second, refused = json.loads(client.run("batch", "download_results", kind="json").download[1])
    assert [(record["page"], record["lines"][0]["text"]) for record in (first, second)] == [
        (1, SHOPS[0]),
        (2, SHOPS[1]),
    ]
    assert "2 pages exceed" in refused["error"]


def test_the_download_keeps_the_resolution_and_drops_the_metadata(client, tmp_path):
    exif = Image.Exif()
    exif[0x010F] = "Private camera"
    render_lines(SHOPS[0]).resize((2400, 1600)).save(tmp_path / "large.jpg", exif=exif, comment="Private comment")
    client.run("translate", "open_file", files=[client.add_file(tmp_path / "large.jpg")])
    name, content = client.run("translate", "download_image").download
    assert (name, Image.open(io.BytesIO(content)).size) == ("large.en.jpg", (2400, 1600)) and b"Private" not in content


def test_any_two_systems_can_be_compared(client):
    client.run("translate", "set_typed_text", value=SHOPS[0]).run(
        "translate", "select_system", column=1, value="text-only"
    )
    assert client.get_texts("caption")[-2:] == ["Codebook (ours)", "Text only"]
    client.run("translate", "select_system", column=0, value="text-only")
    assert client.get_texts("caption")[-2:] == ["Text only", "Codebook (ours)"]


def test_refused_input_changes_no_line_and_stays_in_its_field(client):
    client.run("translate", "set_typed_text", value=SHOPS[0]).run("translate", "set_typed_text", value="字" * 30_001)
    assert "at most 3,000 lines and 30,000 characters" in client.get_texts("error")[0]
    assert client.page.get_element_by_id("typed-text").text.strip() == "字" * 30_001
    assert "joined or deleted" in client.run("translate", "delete_line", line_id=7).error
    assert "line_id" in client.run("translate", "delete_line", line_id="first").error
    assert "no action" in client.run("translate", "render").error
    assert client.get_texts("chinese") == [SHOPS[0]]


def test_a_join_or_split_drops_the_users_english_only_when_confirmed(client):
    client.run("translate", "set_typed_text", value="青山\n书店").run(
        "translate", "set_english", line_id=1, value="Books"
    )
    assert "to confirm" in client.run("translate", "join_with_next", line_id=0).error
    assert "to confirm" in client.run("translate", "split_line", line_id=1, value="书店", cursor=1).error
    button = client.run("translate", "open_editor", line_id=0).page.get_element_by_id("join-0")
    assert "removes your English" in button.get("data-confirm")
    assert client.run("translate", "join_with_next", **get_action_arguments(button)).get_texts("chinese") == [
        "青山书店"
    ]


def test_an_edited_line_of_a_japanese_page_still_passes_through(misread_client):
    client = misread_client.run("translate", "correct_text", line_id=0, value="ありがとうございます")
    client.run("translate", "delete_line", line_id=2).run("translate", "correct_text", line_id=1, value="出口")
    assert client.get_texts("english") == []
    assert len(client.run("translate", "delete_line", line_id=0).get_texts("english")) == 2


def test_a_box_outside_the_image_is_refused(misread_client):
    misread_client.state["translate"]["document"]["lines"][1]["source"]["rows"][0][0][2] = [1e6, 1e6]
    assert "outside the image" in misread_client.run("translate").error


def test_work_that_an_earlier_release_stored_in_a_browser_opens(client):
    client.state = json.loads((STORED / "state.json").read_bytes())
    client.files = {path.name: path.read_bytes() for path in STORED.iterdir()}
    assert client.run("translate").get_texts("chinese") == ["青禾书店", "出口"]
    _, content = client.run("translate", "download_corrections").download
    assert list(csv.reader(content.decode("utf-8-sig").splitlines()))[1:] == [
        ["青禾宠物医院", "Qinghe Vets"],
        ["出口", "Way out"],
    ]
    example = {"id": "1-shop.jpg", "name": "1-shop.jpg"}
    assert (
        client.run("translate", "open_file", files=[example]).get_texts("chinese")[1]
        == "疫苗接种洗澡美容营业时间 8:30-21:00"
    )
    assert client.run("translate", "undo").get_texts("chinese")[1] == "疫苗接种洗澡美容"
    assert client.page.get_element_by_id("glossary").text.strip() == "青禾,Green Sprout"
    assert client.run("errors").page.get_element_by_id("note-1").text == "A note"


def test_a_table_in_gb18030_needs_its_encoding_and_notes_need_a_confirmation(client, tmp_path):
    (tmp_path / "set.csv").write_text("zh,en\n青山书店,Qingshan Bookstore\n", "gb18030")
    client.state = json.loads((STORED / "state.json").read_bytes())
    client.files = {path.name: path.read_bytes() for path in STORED.iterdir()}
    files = [client.add_file(tmp_path / "set.csv")]
    assert "not saved" in client.run("errors", "open_file", files=files, is_confirmed=False).error
    assert "choose its encoding" in client.run("errors", "open_file", files=files, is_confirmed=True).error
    assert client.state["errors"]["notes"] == {"1": "A note"}
    client.run("errors", "set_encoding", value="gb18030").run("errors", "open_file", files=files, is_confirmed=True)
    assert client.get_texts("chinese") == ["青山书店"] and client.state["errors"]["notes"] == {}
    assert client.run("attention", "open_record", record_index=0).get_texts("chinese") == ["青山书店"]


class StubDetector:
    def detect(self, image):
        return [Detection("person", 0.9, [0.1, 0.1, 0.5, 0.9])]


def test_the_labels_tab_compares_one_model_with_itself_and_forgets_objects_after_a_bad_file(
    client, shops, tmp_path, monkeypatch
):
    monkeypatch.setattr(labels, "load_detector", StubDetector)
    client.run("labels", "open_file", files=[client.add_file(shops)])
    assert client.get_texts("frame") == ["person 90%"] and "PERSON" in client.get_texts("heat")[0]
    client.run("labels", "set_threshold", value=1)
    assert client.get_texts("chips") == ["PERSON pruned"] and "PERSON" not in client.get_texts("heat")[0]
    with_objects, without_objects, _ = client.get_texts("hindi")
    assert with_objects == without_objects

    (tmp_path / "clip.mp4").write_text("not a clip")
    client.run("labels", "open_file", files=[client.add_file(tmp_path / "clip.mp4")])
    assert (
        "clip.mp4" in client.error and client.get_texts("chips") == ["No objects"] and client.get_texts("frame") == []
    )
