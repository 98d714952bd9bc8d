import dataclasses
import math

import numpy as np
import pytest
import torch
from hypothesis import given, settings
from hypothesis import strategies as st

import mctit
from mctit.decoding.forced import score_targets
from mctit.decoding.generation import Translation
from mctit.explain.attribution import compute_code_effects, compute_effects
from mctit.explain.interventions import encode_english
from mctit.explain.trace import encode_sentence
from mctit.explain.words import split_words
from mctit.model.padding import VisualFeatures
from mctit.model.registry import MODEL_CLASSES
from mctit.text.glossary import Glossary
from mctit.text.tokenizer import BOS_ID, EOS_ID, SPECIAL_TOKEN_COUNT, EncodedTarget
from tests.helpers import SMALL_CONFIG

TOKENS = st.lists(st.integers(SPECIAL_TOKEN_COUNT, SMALL_CONFIG.target_vocabulary_size - 1), min_size=1, max_size=5)
SENTENCES = st.tuples(TOKENS, st.none() | TOKENS, TOKENS)  # source, corrected text, target


def create_model(kind):
    torch.manual_seed(0)
    return MODEL_CLASSES[kind](SMALL_CONFIG).eval()


def create_sentence(template, source, corrected, target):
    features = None
    if corrected:
        candidates = np.array([(token, 0.9, position) for position, token in enumerate(corrected)], np.float32)
        features = VisualFeatures(candidates, [*corrected, EOS_ID])
    encoded_source = dataclasses.replace(template.source, tokens=[*source, EOS_ID])
    return Translation(encoded_source, features, EncodedTarget(target, [0] * len(target)), "", 1.0)


def score_tokens(model, memory, tokens):
    [scores], _ = score_targets(model.decoder, memory, [tokens])
    return scores[range(len(scores)), [*tokens, EOS_ID]].numpy()


def ablate_one_by_one(model, memory, tokens):
    """Return the effects [target, columns], with one unbatched decoder pass for each column."""
    columns = torch.arange(memory.mask.size(1))
    ablated = (dataclasses.replace(memory, mask=memory.mask & (columns != column)) for column in columns)
    return np.column_stack(
        [score_tokens(model, memory, tokens) - score_tokens(model, item, tokens) for item in ablated]
    )


@pytest.mark.parametrize("kind", ["codebook", "gated-fusion", "text-only", "doubly-att", "e2e-tit"])
@settings(max_examples=6)
@given(SENTENCES)
def test_effects_equal_one_by_one_ablation(line, kind, tokens):
    model, sentence = create_model(kind), create_sentence(line.sentences["codebook"][0], *tokens)
    expected = ablate_one_by_one(model, encode_sentence(model, sentence).memory, sentence.target.tokens)
    assert np.abs(expected).max() > 1e-3
    np.testing.assert_allclose(compute_effects(model, sentence), expected, atol=2e-5)


@settings(max_examples=6)
@given(st.lists(SENTENCES, min_size=4, max_size=12))
def test_code_effects_do_not_depend_on_the_batch(line, all_tokens):
    model = create_model("codebook")
    sentences = [create_sentence(line.sentences["codebook"][0], *tokens) for tokens in all_tokens]
    for sentence, pairs in zip(sentences, compute_code_effects(model, sentences), strict=True):
        expected = compute_effects(model, sentence)[:, len(sentence.source.tokens) :].sum(0)
        assert [code for code, _ in pairs] == encode_sentence(model, sentence).codes
        np.testing.assert_allclose([effect for _, effect in pairs], expected, atol=1e-4)


def test_a_code_effect_is_the_change_that_removing_the_code_reports(inspector, corrected_line):
    explanation = inspector.explain(corrected_line, 1)
    assert [code.effect for code in explanation.codes] == sorted((c.effect for c in explanation.codes), reverse=True)
    assert explanation.top_code.effect > 1e-3
    for code in explanation.codes:
        _, before, after = inspector.replace_codes(explanation, {code.position: None}).words[1]
        assert before == pytest.approx(explanation.probability, abs=1e-5)
        assert math.log(before / after) == pytest.approx(code.effect, abs=1e-4)


def test_a_contrast_is_explained_by_the_change_of_the_log_odds(inspector, line):
    explanation = inspector.explain(line, "Hospital", contrast="Bank")
    model, sentence = inspector.translator.systems["codebook"].model, explanation.sentence
    tokens, memory = explanation.words[2].tokens, encode_sentence(model, sentence).memory
    other_tokens = encode_english(model, inspector.translator.tokenizer, sentence, "Red Star Bank")
    effects = ablate_one_by_one(model, memory, sentence.target.tokens)[tokens].sum(0)
    other_effects = ablate_one_by_one(model, memory, other_tokens)[tokens.start : -1].sum(0)
    np.testing.assert_allclose([column.effect for column in explanation.columns], effects - other_effects, atol=1e-4)
    expected_probability = math.exp(score_tokens(model, memory, other_tokens)[tokens.start : -1].sum())
    assert explanation.contrast_probability == pytest.approx(expected_probability, rel=1e-3)
    assert explanation.source_tokens[0].token.text in "医院"


@pytest.mark.parametrize("system", mctit.DEFAULT_SYSTEMS)
def test_the_attention_is_that_of_decoding_step_by_step(inspector, corrected_line, system):
    [trace], [sentence] = inspector.traces(corrected_line, system), corrected_line.sentences[system]
    model, steps = inspector.translator.checkpoint.load_model(system), []
    with torch.inference_mode():
        caches = model.decoder.create_caches(encode_sentence(model, sentence).memory)
        for cache in caches:
            cache.output_attentions = True
        for token in [BOS_ID, *sentence.target.tokens]:
            model.decoder(torch.tensor([[token]], device=model.device), caches)
            steps.append(torch.cat([cache.attention for cache in caches]).cpu())
    np.testing.assert_allclose(trace.attention, torch.cat(steps, 2), atol=1e-5)
    np.testing.assert_allclose(trace.weights(0, 1).sum(1), 1, atol=1e-5)
    assert "".join(trace.target[:-1]).strip() == corrected_line.translations[system]
    assert trace.weights().shape == (len(trace.target), len(trace.source) + len(trace.codes))


def test_the_fraction_of_attention_on_codes_leaves_out_the_end_tokens(inspector, line):
    [trace] = inspector.traces(line, "codebook")
    attention = np.zeros_like(trace.attention)
    attention[..., [0, len(trace.source), -1]] = 0.3, 0.1, 0.6  # a source token, a code and the end code
    attention[..., -1, :] = np.eye(attention.shape[-1])[len(trace.source)]  # the row of the end token
    assert dataclasses.replace(trace, attention=attention).get_code_attention_fraction() == pytest.approx(0.25)


def test_the_layer_and_head_decide_the_ranking_by_attention(inspector, line):
    for head in (0, 1):
        explanation = inspector.explain(line, 0, layer=0, head=head)
        trace = explanation.trace
        weights = trace.attention[0, head, explanation.words[0].tokens, len(trace.source) : -1].mean(0)
        assert [code.position for code in explanation.codes] == np.argsort(-weights).tolist()


@pytest.mark.parametrize("system", mctit.DEFAULT_SYSTEMS)
def test_an_index_addresses_its_word_among_repeated_words(inspector, system):
    [line] = inspector.translator.translate_text("青山医院。Hospital! 阳光医院")
    words = split_words(line.translations[system])
    first, copied, last = (index for index, word in enumerate(words) if word.text == "Hospital")
    for index, sentence_index in ((first, 0), (last, 1)):
        explanation = inspector.explain(line, index, system=system)
        assert (explanation.text, explanation.system, explanation.sentence_index) == (
            "Hospital",
            system,
            sentence_index,
        )
        assert bool(explanation.codes) == (system == "codebook")
    with pytest.raises(mctit.MctitError, match="the model did not write this part"):
        inspector.explain(line, copied, system=system)


@pytest.mark.parametrize("copied", ["Red Star Hospital", "Hospital"])
def test_copied_words_are_not_mistaken_for_equal_words_of_the_model(inspector, copied):
    before, after = inspector.translator.translate_text([f"{copied}! 红星医院", f"红星医院! {copied}"])
    offset = len(split_words(copied)) + 1
    assert [word.word_index for word in inspector.list_words(before)] == [offset, offset + 1, offset + 2]
    assert [word.word_index for word in inspector.list_words(after)] == [0, 1, 2]


def test_a_glossary_term_is_shown_as_itself(inspector):
    translator = inspector.translator.with_glossary(Glossary({"红星": "Mars"}))
    [line] = translator.translate_text("红星医院")
    explanation = mctit.Inspector(translator, "drawn").explain(line)
    assert explanation.trace.source[0] == explanation.trace.corrected_source[0] == "红星"
    assert explanation.columns[0].token.pinyin == "hóng xīng"


def test_a_word_and_a_phrase_cover_all_their_subwords(inspector, line):
    [sentence], english = line.sentences["codebook"], "Red Stars Hospital"
    target = inspector.translator.tokenizer.encode_target(english, sentence.source)
    sentences = {"codebook": [dataclasses.replace(sentence, target=target, english=english)]}
    line = dataclasses.replace(line, translations={"codebook": english}, sentences=sentences)
    word, phrase = inspector.explain(line, 1), inspector.explain(line, "stars HOSPITAL")
    assert (word.text, word.words[1].tokens, phrase.text) == ("Stars", range(1, 3), "Stars Hospital")
    assert word.probability == pytest.approx(math.prod(word.trace.probabilities[1:3]), rel=1e-3)
    assert word.alternatives[0] == ("star", pytest.approx(word.trace.probabilities[1], abs=1e-4))
    np.testing.assert_allclose([column.effect for column in phrase.columns], phrase.effects[1:4].sum(0), atol=1e-5)


def test_the_other_systems_word_is_the_first_suggested_contrast(inspector, line):
    line = dataclasses.replace(line, translations=line.translations | {"gated-fusion": "Red Star Big Bank"})
    contrasts = inspector.suggest_contrasts(inspector.explain(line, "Hospital"))
    assert contrasts[0] == "Big Bank" and len(contrasts) > 1 and "hospital" not in contrasts


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"word": 3}, "no word with index 3; expected 0 to 2"),
        ({"word": -1}, "no word with index -1"),
        ({"word": "Hosp"}, '"Hosp" is not a word or phrase'),
        ({"layer": 1}, "no layer with index 1; expected 0 to 0"),
        ({"contrast": "Bank"}, "a contrast needs a word"),
        ({"word": 0, "contrast": " "}, "expected English of 1 to 127 subword tokens, found 0"),
        ({"word": 0, "contrast": "银行"}, "not in the target vocabulary"),
        ({"system": "other"}, "expected one of codebook, gated-fusion"),
    ],
)
def test_an_invalid_selection_names_the_expected_values(inspector, line, options, message):
    with pytest.raises(mctit.MctitError, match=message):
        inspector.explain(line, **options)


def test_top_codes_ranks_the_attention_that_each_distinct_code_gets(inspector, corrected_line):
    [trace] = inspector.traces(corrected_line, "codebook")
    codes, weights = zip(*trace.top_codes(token=0), strict=True)
    assert sorted(codes) == sorted(set(trace.codes[:-1])) and list(weights) == sorted(weights, reverse=True)
    assert sum(weights) == pytest.approx(trace.weights()[0, len(trace.source) : -1].sum(), abs=1e-6)
