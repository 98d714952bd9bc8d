import math

import pytest

import mctit


def test_the_same_codes_change_nothing_and_the_result_says_so(inspector, line):
    explanation = inspector.explain(line)
    result = inspector.replace_codes(explanation, dict(enumerate(explanation.trace.codes)))
    assert result.before == result.after == "Red Star Hospital"
    assert not result.is_changed and result.get_caption().startswith("Nothing changes")


def test_the_codes_alone_decide_the_translation(inspector, line):
    explanation = inspector.explain(line)
    assert inspector.translate_from_codes(explanation).after == "Red Star Hospital"
    [other_line] = inspector.translator.translate_text("和平银行")
    other_codes = dict(enumerate(inspector.explain(other_line).trace.codes))
    result = inspector.replace_codes(explanation, other_codes, hide_text=True)
    assert result.after == "Peace Bank" and result.is_changed
    assert result.get_caption().startswith("“Red Star Hospital” becomes “Peace Bank”.")


def test_typed_characters_replace_their_codes(inspector, line):
    result = inspector.replace_codes(inspector.explain(line), {2: "银", 3: "行"}, hide_text=True)
    assert result.after == "Red Star Bank" and result.codes_after[:2] == result.codes_before[:2]
    assert [word.text for word, differs in result.compare_outputs()[1] if differs] == ["Bank"]
    assert result.words[2].probability_after < 0.5 < result.words[2].probability_before


def test_an_ocr_correction_reaches_the_output_through_the_codes(inspector, corrected_line):
    explanation = inspector.explain(corrected_line, "Bookstore")
    assert [str(item) for item in explanation.replacements] == ["read 银 yín (silver), corrected to 书 shū (book)"]
    without_codes = inspector.replace_codes(explanation, dict.fromkeys(range(len(explanation.trace.codes))))
    assert without_codes.words[1].probability_after < explanation.probability - 0.05
    assert inspector.translate_from_codes(explanation).after == "Sunshine Bookstore"


def test_the_candidates_for_a_code_start_with_the_ocr_candidates(inspector, corrected_line):
    explanation = inspector.explain(corrected_line)
    candidates = inspector.list_code_candidates(explanation, 2)
    assert [(item.token.text, round(item.probability, 2)) for item in candidates[:2]] == [("银", 0.55), ("超", 0.02)]
    assert inspector.replace_codes(explanation, {2: "银"}).codes_after[2] == candidates[0].code
    assert explanation.trace.codes[2] not in [item.code for item in candidates] and candidates[-1].token is None


def test_no_image_gives_the_translation_of_the_typed_text(inspector, line, corrected_line):
    [typed_line] = inspector.translator.translate_text(corrected_line.text)
    result = inspector.replace_image(inspector.explain(corrected_line), None)
    assert result.after == typed_line.translations["codebook"]
    assert result.codes_after == inspector.explain(typed_line).trace.codes != result.codes_before
    assert inspector.replace_image(inspector.explain(line), corrected_line).codes_after[2] == result.codes_before[2]


def test_each_system_prefers_its_output_to_other_english(inspector, line):
    table = inspector.score(line, "Peace Bank").to_dataframe().set_index(["system", "is_output"])
    for system in mctit.DEFAULT_SYSTEMS:
        output, other = table.loc[system, True], table.loc[system, False]
        assert output.token_probability == pytest.approx(line.sentences[system][0].confidence, abs=1e-2)
        assert other.log_probability < output.log_probability + math.log(0.1)


@pytest.mark.parametrize(
    ("replacements", "message"),
    [
        ({0: 32}, "there is no code 32; expected 0 to 31"),
        ({5: 0}, "no code at position 5; expected 0 to 4"),
        ({0: "龘"}, "龘 is not in the model's vocabulary"),
        ({0: "银行"}, "expected one character"),
        (dict.fromkeys(range(5)), "expected at least one code"),
    ],
)
def test_an_invalid_replacement_names_its_cause(inspector, line, replacements, message):
    with pytest.raises(mctit.MctitError, match=message):
        inspector.replace_codes(inspector.explain(line), replacements, hide_text=True)


def test_a_notebook_shows_user_text_as_text(inspector, line):
    result = inspector.replace_codes(inspector.explain(line), {})
    html = mctit.Intervention("<b>", "<i>", [], [], [result.words[0]._replace(text="<u>")])._repr_html_()
    assert "&lt;b&gt;" in html and "&lt;u&gt;" in html and not any(tag in html for tag in ("<b>", "<i>", "<u>"))
