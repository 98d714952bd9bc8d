"""The Codes tab, and the codes, reports and further systems of the Errors tab."""

import dataclasses
import json
from urllib.parse import parse_qs, urlsplit

import pytest
from playwright.sync_api import expect

import mctit
from mctit.cli.main import main
from mctit.evaluation import evaluate
from mctit.evaluation.code_usage import CodeUsage
from mctit.explain.browser import SYNTHETIC_NOTE
from mctit.explain.indexing import build_gallery
from mctit.explain.inspector import Inspector
from mctit.ui import app as app_module
from mctit.ui import backend
from mctit.ui.backend import Backend
from mctit.ui.tabs import codes
from tests.evaluation.test_evaluate import write_photos
from tests.helpers import render_lines
from tests.ui.helpers import TabClient

TEST_SET = """id,ocr,zh,en,copy
1,青山书店,青山书店,Qingshan Bookstore,Qingshan Bookstore
2,红星医院,红星医院,Crimson Infirmary,Red Star Hospital
3,阳光医院,阳光医院,Sunshine Hospital,Sunshine Hospital
4,红星银行,红星医院,Red Star Hospital,Red Star Bank
5,红星超市,红星超市,Red Star Supermarket,Red Star Supermarket
"""
MAP_PADDING = 0.035  # as in map.js


@pytest.fixture
def table_path(tmp_path):
    """The model mistranslates line 2, and passes the misreading of line 4 on. `copy` equals its output."""
    (tmp_path / "set.csv").write_text(TEST_SET, "utf-8")
    return tmp_path / "set.csv"


def open_test_set(client, path):
    return client.run("errors", "open_file", files=[client.add_file(path)], is_confirmed=True)


def get_text(client, element_id):
    return " ".join(client.page.get_element_by_id(element_id).text_content().split())


def list_table_codes(client):
    return [int(text) for text in client.get_texts("column-code")[1:]]


def list_colors(client):
    """Return the legend's label for each code."""
    labels = [swatch.tail for swatch in client.page.find_class("swatch")]
    return [labels[int(index)] for index in client.page.get_element_by_id("map").get("data-legend-indices").split(",")]


def test_a_codes_page_has_glosses_labeled_images_and_a_figure(client, inspector):
    details = inspector.browser.open("院")
    client.run("codes", "open_code", value="院")
    assert "院 yuàn" in get_text(client, "code-tokens") and "医院 yī yuàn hospital" in get_text(client, "code-words")
    assert f"{details.purity:.0%}purity" in client.get_texts("statistics")[0]
    assert all(english.strip() in get_text(client, "promotes") for english, _ in details.promotes)
    assert SYNTHETIC_NOTE in get_text(client, "code-images")
    assert client.get_texts("translation") == [match.english for match in details.images] != []
    assert client.run("codes", "download_figure", code=details.code).download[1].startswith(b"%PDF")


def test_the_table_lists_every_code_in_either_order(client, inspector):
    entries, listed_codes = inspector.atlas.entries, []
    client.run("codes", "select_view", value="table").run("codes", "sort_table", column="purity")
    for number in range(1, -(-len(entries) // codes.PAGE_SIZE) + 1):
        listed_codes += list_table_codes(client.run("codes", "open_page_number", value=number))
    purities = [entries[code].purity or 0 for code in listed_codes]
    assert sorted(listed_codes) == list(range(len(entries))) and purities == sorted(purities, reverse=True)
    first_code = list_table_codes(client.run("codes", "sort_table", column="purity"))[0]
    assert entries[first_code].purity == min(filter(None, purities))
    client.run("codes", "search_codes", value="hospital")
    assert sorted(list_table_codes(client)) == sorted(inspector.atlas.search("hospital"))


@pytest.mark.parametrize("system", ["codebook", "gated-fusion"])
def test_the_map_marks_the_codes_of_the_explained_line(client, inspector, system):
    client.run("translate", "set_typed_text", value="阳光医院\n东方银行")
    client.run("attention", "open_word", line_id=1, system=system, word_index=0).run("codes")
    expected_codes = inspector.explain(inspector.translator.translate_text("东方银行")[0]).trace.codes[:-1]
    entries = [inspector.atlas.entries[code] for code in expected_codes]
    styles = client.page.xpath("//*[@id='map-markers']/*[contains(@class, 'in-line')]/@style")
    assert styles == [f"--x:{entry.x};--y:{entry.y}" for entry in entries]
    assert client.get_texts("token")[-1].startswith("行háng")


def test_a_number_that_an_earlier_release_stored_opens_its_code(client):
    client.state = {"codes": {"query": "3"}}
    assert client.run("codes").page.get_element_by_id("code").get("data-code") == "3"


def test_sliced_code_usage_resumes_and_equals_the_librarys(client, inspector, table_path, monkeypatch):
    monkeypatch.setattr(backend, "SLICE_CHARACTERS", 2 * (4 + backend.LINE_OVERHEAD_CHARACTERS))  # two lines
    monkeypatch.setattr(codes, "MAX_AUTOMATIC_TEST_SET_LINES", 4)
    open_test_set(client, table_path).run("codes", "open_code", value="院")
    assert get_text(client, "code-errors") == "Errors in set.csv Find the errors in set.csv"
    for message in client.iterate_messages("codes", "score_test_set"):
        if message.get("progress", {}).get("done_count") == 4:
            break
    messages = list(client.iterate_messages("codes"))
    assert [message["progress"]["done_count"] for message in messages if "progress" in message] == [4]

    expected = CodeUsage(inspector, evaluate(table_path, inspector.translator))
    client.run("codes", "select_color", value="error_rate")
    for label, row in zip(list_colors(client), expected.to_rows(), strict=True):
        lower_bound = 20 * min(int(5 * (row["error_rate"] or 0)), 4)
        assert label.startswith("on no line" if not row["lines"] else f"{lower_bound}%+" if lower_bound else "under")
    for row in [row for row in expected.to_rows() if row["errors"]][:4]:
        client.run("codes", "open_code", value=str(row["code"]))
        statistics = client.get_texts("statistics")[1]
        assert statistics.startswith(f"{row['errors']} of {row['lines']}lines") and "2 of all 5" in statistics
        assert float(client.page.xpath("//*[@id='code-errors']//dd")[1].text) == pytest.approx(
            row["mean_effect"], abs=1e-3
        )
        buttons = client.page.xpath("//*[@data-action='attention.open_record']/@data-arguments")
        assert [json.loads(button)["record_index"] for button in buttons] == expected.list_errors(row["code"])


def test_an_analysis_without_the_codebooks_outputs_leaves_both_tabs_usable(client, tmp_path):
    report = mctit.evaluation.score({"mine": ["Hospital"]}, ["Hospital"], ["医院"])
    (tmp_path / "analysis.json").write_text(report.run.model_dump_json(), "utf-8")
    open_test_set(client, tmp_path / "analysis.json").run("codes", "open_code", value="院")
    assert "no outputs of codebook" in get_text(client, "code-errors") and client.get_texts("translation")
    client.run("errors", "set_filter", field="code", value="院")
    assert "no outputs of codebook" in get_text(client, "code-filter-error") and client.error is None
    assert "no code 99999" in get_text(client.run("errors", "filter_by_code", value="99999"), "code-filter-error")


class StubSystem:
    """Stands in for HuggingFaceSystem, which has its own tests."""

    def __init__(self, name):
        self.name, self.translated_texts = name, []

    def translate(self, texts, show_progress=False):
        if any(len(text) > 4 for text in texts):
            raise mctit.MctitError("a line is too long")
        self.translated_texts += texts
        return [f"<{text}>" for text in texts]


def test_a_hugging_face_model_is_compared_in_the_cards_once_it_is_chosen(inspector, tmp_path):
    system = StubSystem("owner/model")
    client = TabClient(Backend(inspector.translator, tmp_path / "uploads", [system]))
    client.run("translate", "set_typed_text", value="红星医院\nOPEN\n红星医院超市")
    assert system.translated_texts == []
    client.run("translate", "select_system", column=0, value="owner/model").run("translate", "open_editor", line_id=0)
    assert client.get_texts("english")[::2] == ["<红星医院>", "[a line is too long]"]
    assert client.get_texts("english")[1] == "Red Star Hospital" and system.translated_texts == ["红星医院"]
    assert client.run("attention", "open_line", line_id=0).error is None


def test_the_operators_hugging_face_model_is_scored_once(inspector, table_path, tmp_path, monkeypatch):
    backends = []

    def stop_at_warm_up(served_backend):
        backends.append(served_backend)
        raise KeyboardInterrupt

    monkeypatch.setattr("mctit.cli.serve.HuggingFaceSystem", StubSystem)
    monkeypatch.setattr("mctit.cli.serve.load_translator", lambda _: inspector.translator)
    monkeypatch.setattr("mctit.ui.external_systems.BATCH_SIZE", 2)
    monkeypatch.setattr(app_module, "warm_up", stop_at_warm_up)
    monkeypatch.setattr("signal.signal", lambda *_: None)
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))
    monkeypatch.setenv("GRADIO_TEMP_DIR", "")
    assert main(["serve", "--hf-model", "owner/model"]) == 0
    client = open_test_set(
        TabClient(Backend(inspector.translator, tmp_path / "uploads", [*backends[0].external_systems.values()])),
        table_path,
    )
    assert "owner/model" in get_text(client, "summary") and "owner/model <红星银行>" in get_text(client, "record-lines")
    (tmp_path / "analysis.json").write_bytes(client.run("errors", "download_results", kind="analysis").download[1])
    records = json.loads((tmp_path / "analysis.json").read_bytes())["records"]
    assert [record["from_truth"]["owner/model"] for record in records] == [f"<{record['zh']}>" for record in records]
    assert open_test_set(client, tmp_path / "analysis.json").error is None
    assert "owner/model" in client.run("errors", "download_results", kind="latex").download[1].decode()


def get_url_parameters(page):
    return {name: value for name, [value] in parse_qs(urlsplit(page.url).query).items()}


def run_search(app, query):
    app.page.fill("#code-query", query)
    app.page.keyboard.press("Enter")


def expect_open_code(app, code):
    expect(app.page.locator("#code")).to_have_attribute("data-code", str(code))
    app.wait_until_idle()


def test_the_url_follows_searches_and_back_returns_to_each_page(app, server, inspector):
    page, atlas = app.page, inspector.atlas
    hospital, bank = atlas.search("hospital")[0], atlas.search("银行")[0]
    app.open_tab("Codes")
    run_search(app, "hospital")
    expect_open_code(app, hospital)
    assert get_url_parameters(page) == {"code": atlas.get_address(hospital), "search": "hospital"}
    expect(page.locator("#map .marker.matching")).to_have_count(len(atlas.search("hospital")))

    held_routes = []
    page.route("**/app/tabs/codes", lambda route: held_routes.append(route), times=1)
    with page.expect_request("**/app/tabs/codes"):
        run_search(app, "supermarket")
    run_search(app, "银行")  # while the first search runs
    held_routes[0].continue_()
    expect_open_code(app, bank)
    for query in ("龘", "asdfqwer"):
        run_search(app, query)
        expect(page.locator("#code")).to_have_text(f"No code was found for “{query}”.")
        assert get_url_parameters(page) == {"tab": "codes", "search": query}
    page.go_back()
    expect(page.locator("#code")).to_contain_text("龘")
    for code in (bank, hospital):
        page.go_back()
        expect_open_code(app, code)
    expect(page.locator("#code-query")).to_have_value("hospital")
    page.go_back()
    expect(page.locator("#code h2")).to_contain_text("latent codes")
    page.go_back()
    page.locator("#cards .english a").first.click()  # in the Translate tab again
    page.locator("#code-ranking a").first.click()
    expect(page.locator("#line-codes [aria-current]").first).to_be_visible()
    page.go_back()
    expect(page.locator("#explanation")).to_be_visible()

    page.goto(f"{server.url}/?code={bank}")  # a number becomes an address, which other weights resolve too
    expect_open_code(app, bank)
    assert get_url_parameters(page) == {"code": atlas.get_address(bank)} != {"code": str(bank)}
    run_search(app, "99999")
    expect(page.locator("#code")).to_contain_text("there is no code 99999")


def test_the_map_picks_the_nearest_point_at_any_zoom_by_mouse_touch_and_keyboard(app, inspector):
    page, atlas = app.page, inspector.atlas
    canvas, tooltip = page.locator("#map canvas"), page.locator("#map-cursor span")

    def get_center(selector):
        box = page.locator(selector).first.bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def get_zoom():
        return page.evaluate(f"map.style.getPropertyValue('--span')/ {1 - 2 * MAP_PADDING}")

    app.open_tab("Codes")
    app.wait_until_idle()
    box = canvas.bounding_box()
    positions = (
        (box["x"], box["y"]) + box["width"] * (MAP_PADDING + (1 - 2 * MAP_PADDING) * atlas.coordinates)
    ).tolist()
    tooltips = canvas.evaluate(
        """(canvas, positions) => positions.map(([clientX, clientY]) => {
            canvas.dispatchEvent(new PointerEvent("pointermove", {clientX, clientY}));
            return document.querySelector("#map-cursor span").textContent;
        })""",
        positions,
    )
    assert tooltips == [f"{entry.title} · {entry.code}" for entry in atlas.entries]
    page.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["width"] * 0.47)
    code = atlas.find_nearest_code(0.5, (0.47 - MAP_PADDING) / (1 - 2 * MAP_PADDING))
    expect_open_code(app, code)
    assert get_center(".marker.open") == pytest.approx(positions[code], abs=1.5)

    x, y = positions[code]
    page.mouse.move(x, y)
    page.mouse.wheel(0, -200)
    page.wait_for_function("map.classList.contains('is-zoomed')")
    page.mouse.down()
    page.mouse.move(x - 20, y + 30, steps=2)
    page.mouse.up()
    page.evaluate("new Promise(requestAnimationFrame)")
    assert get_center(".marker.open") == pytest.approx((x - 20, y + 30), abs=1.5)
    page.mouse.move(x - 19, y + 30)
    expect(tooltip).to_have_text(f"{atlas.get_title(code)} · {code}")

    page.keyboard.press("0")
    page.keyboard.press("ArrowRight" if atlas.entries[code].x < atlas.coordinates[:, 0].max() else "ArrowLeft")
    neighbor = int(tooltip.inner_text().rpartition(" ")[2])
    page.keyboard.press("Enter")
    expect_open_code(app, neighbor)
    assert neighbor != code and get_zoom() == pytest.approx(1)

    page.set_viewport_size({"width": 360, "height": 740})
    session, (x, y) = page.context.new_cdp_session(page), get_center("#map canvas")
    for event_type, distance in (("touchStart", 30), ("touchMove", 60), ("touchMove", 90), ("touchEnd", 0)):
        points = [{"id": index, "x": x + side * distance, "y": y} for index, side in enumerate((-1, 1)) if distance]
        session.send("Input.dispatchTouchEvent", {"type": event_type, "touchPoints": points})
    page.wait_for_function(f"map.style.getPropertyValue('--span') > {2.9 * (1 - 2 * MAP_PADDING)}")
    expect_open_code(app, neighbor)  # a pinch opens no code
    assert get_zoom() == pytest.approx(3, abs=0.05) and page.evaluate("document.body.scrollWidth <= innerWidth")


def test_a_small_gallery_is_filled_up_and_a_missing_one_hides_nothing(app, server, inspector, tmp_path, monkeypatch):
    page, [match] = app.page, inspector.browser.open("院").images[:1]
    sample = dataclasses.replace(match.sample, filename="mine.jpg")
    gallery = build_gallery(inspector.translator, [sample])
    gallery.save(tmp_path / "mine.gallery")
    photo_codes = set(gallery.encoding.codes.tolist())
    other_code = next(
        entry.code
        for entry in inspector.atlas.entries
        if entry.code not in photo_codes and inspector.browser.open(entry.code).images
    )
    monkeypatch.setattr(server.backend, "inspector", Inspector(inspector.translator, tmp_path / "mine.gallery"))
    app.open_tab("Codes")
    page.select_option("#color-by", "photos")
    expect(page.locator(".map-footer")).to_contain_text("1 crop")
    legend_indices = page.get_attribute("#map", "data-legend-indices").split(",")
    assert {code for code, index in enumerate(legend_indices) if index != "0"} == photo_codes
    app.click("Table")
    app.click("Your photos")
    expect(page.locator("[aria-sort]")).to_have_text("Your photos")
    page.locator("#code-table a").first.click()
    expect(page.locator("#code-images")).to_contain_text("your photos")
    run_search(app, str(other_code))
    expect_open_code(app, other_code)
    expect(page.locator("#code-images > div > p")).to_have_text(SYNTHETIC_NOTE)

    monkeypatch.setattr(server.backend, "inspector", Inspector(inspector.translator, tmp_path / "missing.gallery"))
    app.click("Map")
    expect(page.locator("#codes-panel .error")).to_contain_text("missing.gallery")
    expect(page.locator("#code-images img").first).to_be_visible()
    app.open_tab("Attention")
    expect(page.locator("#attention-panel .word-map").first).to_be_visible()


def test_the_errors_tab_blames_and_scores_correctly_and_links_to_codes(app, inspector, table_path, tmp_path):
    page, summary, lines = app.page, app.page.locator("#summary"), app.page.locator("#record-lines .chinese")
    # Without the OCR, the sample that opens first takes far less time.
    page.evaluate("import('./app/static/storage.js').then(m => m.updateState('errors', {is_rendered: false}))")
    app.open_tab("Errors")
    page.set_input_files("#test-set-input", table_path)
    expect(summary).to_contain_text("columns not scored: id")
    assert page.locator("#system option").all_inner_texts()[3:] == ["copy"]
    copy_row = summary.locator("table").first.locator("tr", has_text="copy")
    assert copy_row.inner_text().count("p = 1.000") == 3
    page.select_option("#other-system", "copy")
    expect(page.locator("#wins")).to_contain_text("0 wins, 5 ties and 0 losses")
    page.select_option("#category", "OCR error repaired")
    expect(lines).to_have_count(0)
    page.select_option("#category", "OCR error passed on")
    expect(page.locator("#record-lines .glosses")).to_contain_text("银行 yín háng bank")
    app.click("Plots")
    expect(page.locator("#plots img")).to_be_visible()

    usage = CodeUsage(inspector, evaluate(table_path, inspector.translator))
    code = usage.codes_by_line[1][0]
    page.fill("#code-filter", str(code))
    page.keyboard.press("Enter")
    page.locator("#filtered-code a").click()
    expect(page.locator(".code-error")).to_have_count(len(usage.list_errors(code)))
    page.locator("#code-errors").get_by_role("button", name="in Errors").click()
    expect(lines).to_have_count(len(usage.lines_by_code[code]))
    line_numbers = page.locator("#record-lines .source > .key:first-child").all_inner_texts()
    assert sorted(int(number) - 1 for number in line_numbers) == usage.lines_by_code[code] and len(line_numbers) < 5

    render_lines("阳光医院").save(tmp_path / "sign.png")
    write_photos(tmp_path, {"gone.png": [("出口", "Exit")], "sign.png": [("阳光", "Sunshine"), ("医院", "Hospital")]})
    (tmp_path / "analysis.json").write_text(evaluate(tmp_path, inspector.translator).run.model_dump_json(), "utf-8")
    page.set_input_files("#test-set-input", tmp_path / "analysis.json")
    expect(summary).to_contain_text("Left out: gone.png")
    expect(page.locator("#record-lines")).to_contain_text("2 labels joined")
    expect(page.locator("#record-lines small.key").first).to_have_text("100 · right")


def test_the_labels_example_reacts_to_its_threshold_and_a_bad_file_clears_the_objects(app, tmp_path):
    page, outputs = app.page, app.page.locator("#comparison .hindi")
    app.open_tab("Labels")
    expect(page.locator("#comparison")).to_contain_text("The third is another model")
    output_with_all_objects = outputs.first.inner_text()
    page.locator("#threshold").fill("20")
    expect(page.locator("#comparison s").first).to_be_visible()
    assert outputs.first.inner_text() != output_with_all_objects
    (tmp_path / "clip.mp4").write_text("not a clip")
    page.set_input_files("#clip-input", tmp_path / "clip.mp4")
    expect(app.notice).to_contain_text("clip.mp4")
    expect(page.locator("#objects")).to_have_value("")
    assert outputs.first.inner_text() == outputs.nth(1).inner_text()
