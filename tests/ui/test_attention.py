"""The Attention tab. Expected values come from `Inspector`, so no test depends on what the tiny model has learned."""

import io
from urllib.parse import parse_qs

import pytest
from matplotlib.text import Text
from PIL import Image
from playwright.sync_api import expect

from mctit.explain.browser import CodeBrowser
from mctit.explain.figures import MIN_NOTABLE_EFFECT
from mctit.explain.glosses import annotate_token
from tests.ui.helpers import SHOPS, decode_data_url
from tests.ui.test_tabs import get_action_arguments, misread_client  # noqa: F401

TEXT = "红星医院"


def open_text(client, text=TEXT, word_index=0):
    client.run("translate", "open_typed_text").run("translate", "set_typed_text", value=text)
    line_id = client.state["translate"]["document"]["lines"][0]["id"]
    return client.run("attention", "open_word", line_id=line_id, system="codebook", word_index=word_index)


def get_text(client, element_id):
    return " ".join(client.page.get_element_by_id(element_id).text_content().split())


def list_ranked_positions(client, element_id):
    return [int(position) for position in client.page.xpath(f"//*[@id='{element_id}']//@data-position")]


@pytest.fixture(scope="module")
def line(inspector):
    return inspector.translator.translate_text(TEXT)[0]


@pytest.fixture
def figure_calls(inspector, monkeypatch):
    """Records (explanation, photo, options, figure) for each figure that the app creates."""
    calls, create_figure = [], inspector.create_figure

    def record_call(explanation, photo, **options):
        calls.append((explanation, photo, options, create_figure(explanation, photo, **options)))
        return calls[-1][-1]

    monkeypatch.setattr(inspector, "create_figure", record_call)
    return calls


def test_rankings_show_effect_and_attention_in_the_selected_order(client, inspector, line):
    open_text(client, word_index=1)
    for action, arguments, options in [
        (None, {}, {}),
        ("set_contrast", {"value": "Bank"}, {"contrast": "Bank"}),
        ("select_view", {"axis": "head", "value": "1"}, {"contrast": "Bank", "head": 1}),
        ("set_ranking", {"rank_by": "effect"}, {"contrast": "Bank", "head": 1, "rank_by": "effect"}),
        ("select_word", {"system": "codebook", "word_index": 1}, {"head": 1, "rank_by": "effect"}),
    ]:
        client.run("attention", action, **arguments)
        expected = inspector.explain(line, 1, **options)
        columns = expected.codes + expected.source_tokens
        assert list_ranked_positions(client, "rankings") == [column.position for column in columns]
        assert client.get_texts("effect") == [f"{column.effect:z.2f}" for column in columns]
        assert client.get_texts("attention") == [f"{column.attention:.0%}" for column in columns]
        assert expected.get_caption() in get_text(client, "answer")
        is_negligible = max(abs(code.effect) for code in expected.codes) < MIN_NOTABLE_EFFECT
        assert ("No single code matters" in get_text(client, "answer")) == is_negligible
    for column in columns:
        assert f"{column.token.text} {column.token.pinyin} {column.token.first_sense}" in get_text(client, "rankings")
    cells = client.page.xpath("//*[@id='map-codebook']//td[contains(@class, 'is-selected')]/text()")
    assert cells == [f"{column.effect:z.2f}" for column in expected.columns if not column.is_end]
    expected_signs = [match.sample.text for match in inspector.find_similar_signs(line, 8).matches]
    assert client.page.xpath("//*[@id='similar-signs']//img/@alt") == expected_signs


def test_codes_are_replaced_by_a_candidate_or_a_character(client, inspector, line):
    explanation = inspector.explain(line, 0)
    open_text(client).run("attention", "open_candidates", position=2)
    buttons = client.page.find_class("candidates")[0]
    codes = [get_action_arguments(button)["replacement"] for button in buttons]
    assert codes == [candidate.code for candidate in inspector.list_code_candidates(explanation, 2)]
    for action, arguments, replacements, hides_text in [
        ("replace_code", get_action_arguments(buttons[0]), {2: codes[0]}, False),
        ("type_character", {"position": 3, "value": " 行 "}, {2: codes[0], 3: "行"}, False),
        ("set_text_hidden", {"value": True}, {2: codes[0], 3: "行"}, True),
        ("restore_code", {"position": 2}, {3: "行"}, True),
        ("type_character", {"position": 3, "value": ""}, {}, True),
    ]:
        client.run("attention", action, **arguments)
        expected = inspector.replace_codes(explanation, replacements, hides_text)
        assert get_text(client, "outcome") == expected.get_caption()
        assert client.get_texts("english") == [expected.before, expected.after]
        assert len(client.page.xpath("//*[@id='word-changes']//td")) == 2 * len(expected.words)
    client.run("attention", "reset_edits").run("attention", "type_character", position=0, value=TEXT[0])
    assert get_text(client, "outcome").startswith("Nothing changes")
    client.run("attention", "select_image", value="none").run("attention", "score_english", value="<b>Bank")
    assert get_text(client, "outcome") == inspector.replace_image(explanation, None).get_caption()
    assert get_text(client, "score-error").startswith('"<b>Bank" has a character that is not in the target vocabulary')
    client.run("attention", "score_english", value="Peace Bank")
    expected_scores = [f"{row.log_probability:z.2f}" for row in inspector.score(line, "Peace Bank").rows]
    assert client.page.xpath("//*[@id='english-scores']//td[3]/text()") == expected_scores
    assert len(client.run("attention", "randomize_codes").get_texts("new-code")) == len(TEXT)


def test_invalid_input_is_reported_and_the_explanation_stays(client, line):
    open_text(client).run("attention", "remove_top_code")
    edits = client.state["attention"]["edits"]
    for action, arguments, expected_error in [
        ("type_character", {"position": 0, "value": "银行"}, "expected one character"),
        ("replace_code", {"position": 0, "replacement": 10**6}, "there is no code"),
        ("replace_code", {"position": 99, "replacement": 0}, "no code at position 99"),
        ("set_figure_option", {"option": "column_count", "value": 3}, "column_count"),
    ]:
        assert expected_error in client.run("attention", action, **arguments).error
        assert client.state["attention"]["edits"] == edits
    client.run("attention", "set_contrast", value="Bank " * 300)
    assert "subword tokens" in get_text(client, "selection-error")
    assert get_text(client, "question") == f"Why “{line.translations['codebook'].split()[0]}”?"
    client.run("attention", "select_view", axis="layer", value=99)
    client.run("attention", "select_word", system="codebook", word_index=99)
    assert "no word with index 99" in get_text(client, "selection-error")
    assert get_text(client, "question") == "Why this sentence?"


def test_code_edits_apply_only_to_their_sentence_and_line(client, inspector):
    open_text(client, f"{TEXT}。和平银行。").run("attention", "remove_top_code")
    [line] = inspector.translator.translate_text(f"{TEXT}。和平银行。")
    word = next(word for word in inspector.list_words(line) if word.sentence_index == 1)
    assert client.run("attention", "select_word", system="codebook", word_index=word.word_index).error is None
    assert client.get_texts("new-code") == []
    client.run("attention", "select_sentence", system="codebook", sentence_index=0)
    assert client.get_texts("new-code") == ["removed"]
    assert open_text(client, "和平银行").get_texts("new-code") == []


def test_a_correction_has_pinyin_and_glosses_in_its_card_and_in_the_tab(misread_client):  # noqa: F811
    expected = f"Read {annotate_token('唐')}, corrected to {annotate_token('店')}"
    [card_text] = misread_client.get_texts("replacements")
    assert card_text.startswith(expected)
    assert misread_client.run("attention").get_texts("replacements") == [card_text]
    assert misread_client.page.xpath("//*[@id='source-ranking']//s/text()") == ["唐"]


def test_a_record_opens_with_its_true_text_and_reference(client, figure_calls, tmp_path):
    (tmp_path / "set.csv").write_text("ocr,zh,en\n红星医皖,红星医院,A reference\n", encoding="utf-8")
    client.run("errors", "open_file", files=[client.add_file(tmp_path / "set.csv")], is_confirmed=True)
    client.run("attention", "open_record", record_index=0).run("attention", "download_figure", kind="svg")
    [(explanation, photo, options, _)] = figure_calls
    assert (explanation.line.text, photo) == ("红星医皖", None)
    assert (options["true_text"], options["reference"]) == (TEXT, "A reference")
    assert client.download[0] == "figure.svg" and b"<svg" in client.download[1]


def test_selection_edits_and_export_in_a_browser(app, inspector, shops, figure_calls, tmp_path, monkeypatch):
    page, question = app.page, app.page.locator("#question")
    page.set_viewport_size({"width": 360, "height": 640})
    app.open_photo(shops)
    line = inspector.translator.translate(shops).lines[2]
    words = inspector.list_words(line)

    # A word of the last card opens for its own system, with the answer in the viewport.
    baseline_word = inspector.list_words(line, "gated-fusion")[-1]
    page.locator("#cards > li").last.locator(".english").last.locator("a").last.click()
    expect(question).to_have_text(f"Why “{baseline_word.text}”?")
    expect(page.locator("#answer")).to_contain_text("Gated Fusion")
    expect(page.locator("#answer")).to_be_in_viewport(ratio=1)
    expect(page.locator("#code-ranking")).to_have_count(0)

    # "Remove the top code" follows a layer and head whose top code differs from the default one.
    config = inspector.translator.systems["codebook"].config
    explanations = (
        inspector.explain(line, word.word_index, layer=layer, head=head)
        for word in words
        for layer in range(config.decoder_layers)
        for head in range(config.head_count)
    )
    expected = next(
        other
        for other in explanations
        if other.top_code.position != inspector.explain(line, other.word_indices).top_code.position
    )
    page.click(f"#word-codebook-{expected.word_indices[0]}")
    expect(page.locator("#code-ranking")).to_be_visible()
    page.select_option("#layer", index=expected.layer + 1)
    page.select_option("#head", index=expected.head + 1)
    app.click("Remove the top code")
    removed_code = page.locator(f"#code-{expected.top_code.position} .new-code")
    expect(removed_code).to_have_text("removed")
    weights = expected.trace.weights(expected.layer, expected.head)[:-1]
    source_count = len(expected.trace.source)
    source_weight, code_weight = weights[:, : source_count - 1].sum(), weights[:, source_count:-1].sum()
    expect(page.locator("#code-attention")).to_have_text(f"{code_weight / (source_weight + code_weight):.0%}")

    # The edit survives a visit to the code's page.
    link = page.locator("#code-ranking a").first
    assert parse_qs(link.get_attribute("href")[1:]) == {"code": [inspector.atlas.get_address(expected.top_code.code)]}
    link.click()
    expect(page.locator("#codes-panel")).to_contain_text(expected.top_code.title)
    app.open_tab("Attention")
    app.wait_until_idle()
    expect(removed_code).to_have_text("removed")
    removed_code.click()
    expect(page.locator("#code-candidates")).to_be_visible()
    small_targets = page.eval_on_selector_all(
        "#attention-panel :is(button, summary, select, input[type=text], .checkbox, .ranking a):visible",
        "targets => targets.filter(t => Math.min(t.offsetWidth, t.offsetHeight) < 44).map(t => t.outerHTML)",
    )
    assert small_targets == [] and page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    page.locator("#code-candidates input").press("Escape")
    expect(page.locator("#code-candidates")).to_have_count(0)
    expect(page.locator(f"#code-{expected.top_code.position}")).to_be_focused()

    # The preview and the download have the current phrase, layer, head and options.
    page.fill("#figure-true_text", SHOPS[2])
    page.fill("#figure-reference", "A reference")
    app.click("One column")
    page.check("#figure-has_preview")
    preview = page.locator("#figure-preview:not(.is-stale) img")
    assert Image.open(io.BytesIO(decode_data_url(preview.get_attribute("src")))).format == "PNG"
    assert figure_calls[-1][0].text == expected.text
    page.uncheck("#figure-has_preview")
    page.click("#word-codebook-0")
    expect(page.locator("#word-codebook-0")).to_have_attribute("aria-pressed", "true")
    app.click("Add the next word")
    pdf = app.download("Download PDF").read_bytes()
    explanation, photo, options, figure = figure_calls[-1]
    assert explanation.text == f"{words[0].text} {words[1].text}" and photo.size == Image.open(shops).size
    assert (explanation.layer, explanation.head, explanation.rank_by) == (expected.layer, expected.head, "attention")
    assert options == {"true_text": SHOPS[2], "reference": "A reference", "column_count": 1, "heat_map": True}
    assert b"/FontFile2" in pdf and b"/Type3" not in pdf
    assert min(text.get_fontsize() for text in figure.findobj(Text) if text.get_text()) >= 7

    # Each occurrence of a repeated word opens itself, and typed text is not labeled as OCR output.
    app.open_tab("Translate")
    app.click("Type")
    page.fill("#typed-text", f"{TEXT}。和平医院。")
    page.locator("#typed-text").blur()
    expect(app.chinese).to_have_text([f"{TEXT}。和平医院。"])
    [line] = inspector.translator.translate_text(f"{TEXT}。和平医院。")
    words = [word for word in inspector.list_words(line) if word.text.isalpha()]
    assert words[-1].text in [word.text for word in words[:-1]]
    page.locator("#cards .english").first.locator("a").last.click()
    selected_words = page.locator(".output-words [aria-pressed=true]")
    expect(selected_words).to_have_count(1)  # to_have_id does not retry while several elements match
    expect(selected_words).to_have_id(f"word-codebook-{words[-1].word_index}")
    expect(question).to_have_text(f"Why “{words[-1].text}”?")
    expect(page.locator("#source-ranking")).to_contain_text("和")
    page.uncheck("#figure-has_heat_map")
    app.download("Download SVG")
    labels = " ".join(text.get_text() for text in figure_calls[-1][-1].findobj(Text))
    assert "Typed" in labels and "OCR" not in labels and not figure_calls[-1][2]["heat_map"]

    # Without any gallery, only the images are missing.
    monkeypatch.setattr(inspector, "_browser", CodeBrowser(inspector.translator, inspector.atlas, [tmp_path / "gone"]))
    page.click("#word-codebook-0")
    expect(page.locator("#attention-galleries .warning")).to_contain_text("gone")
    expect(page.locator("#top-code")).to_contain_text("No images")
    expect(question).to_have_text(f"Why “{words[0].text}”?")
    expect(page.locator("#code-ranking")).to_be_visible()
