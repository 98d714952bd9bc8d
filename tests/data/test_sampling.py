import dataclasses
import random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from mctit.data.augmentation import OcrNoise
from mctit.data.corpus import Corpus, ParallelExample
from mctit.data.sampling import DOMAIN_TAG_ID, DataSource, Sampler
from mctit.data.settings import SamplingSettings
from mctit.text.normalization import HAN
from tests.helpers import NAMES, TRADES

NOISE = OcrNoise({"银": ["书"]}, ["白"], ["青山"])
NO_NOISE = {"ocr_text_probability": 0, "substitution_probability": 0}
BANK = ParallelExample("和平银行书店", "和平银行书店", "Bank")


def sample_examples(tokenizer, sources, uses_candidates=True, **settings):
    sampler = Sampler(sources, NOISE, tokenizer, SamplingSettings(**NO_NOISE | settings), 128, True, uses_candidates)
    return sampler.sample_examples(random.Random(0))


def test_an_epoch_takes_each_source_by_its_passes_and_tags_those_out_of_domain(tiny):
    sources = [DataSource([BANK] * 10, 5), DataSource([ParallelExample("医院", "医院", "Hospital")] * 10, 0.6, True)]
    examples, _, _ = sample_examples(tiny.tokenizer, sources, epoch_fraction=0.5)
    tagged = [
        tiny.tokenizer.source.decode(example.source) for example in examples if example.source[-1] == DOMAIN_TAG_ID
    ]
    assert (len(examples), tagged) == (28, ["医院"] * 3)


def test_concatenated_pairs_keep_both_sides_in_order(data, tiny):
    pairs, tokenizer = Corpus(data).train, tiny.tokenizer
    examples, _, _ = sample_examples(tokenizer, [DataSource(pairs, 1, concatenation_ratio=0.5)])
    concatenated = [example for example in examples if len(example.source) > 8]
    assert 0 < len(concatenated) <= 0.5 * len(pairs)  # the tiny vocabulary has no comma
    for example in concatenated:
        chinese, english = tokenizer.source.decode(example.source), tokenizer.target.decode(example.target.tokens)
        assert english.startswith(NAMES[chinese[:2]].lower()) and english.endswith(TRADES[chinese[-2:]].lower())


def test_a_line_loses_a_character_or_gains_one_that_the_ocr_has_inserted(tiny):
    examples, _, _ = sample_examples(tiny.tokenizer, [DataSource([BANK], 100)], insert_delete_probability=1)
    text, sources = BANK.zh, set(tiny.tokenizer.source.decode([example.source for example in examples]))
    assert sources <= {"白" + text, text + "白", *(text[:index] + text[index + 1 :] for index in range(6))}
    assert set(map(len, sources)) == {5, 7}


def test_a_simulated_image_shows_the_true_text_where_the_source_is_wrong(tiny):
    text_only, simulated, _ = sample_examples(
        tiny.tokenizer, [DataSource([BANK], 400)], simulated_image_probability=0.5
    )
    assert 150 < len(simulated) == 400 - len(text_only) < 250
    assert 0.6 < sum(example.source != example.clean_source for example in simulated) / len(simulated) < 0.8
    for example in simulated:
        assert example.features.corrected_tokens == example.clean_source
        candidates = {(int(position), int(token)) for token, _, position in example.features.vectors}
        assert set(enumerate(example.clean_source[:-1])) <= candidates


def test_a_model_with_other_visual_features_gets_the_same_lines_without_the_simulated_image(tiny):
    (_, with_candidates, _), (_, without_candidates, _) = (
        sample_examples(tiny.tokenizer, [DataSource([BANK], 20)], uses_candidates, simulated_image_probability=1)
        for uses_candidates in (True, False)
    )
    assert len(without_candidates) == 20
    assert without_candidates == [dataclasses.replace(example, features=None) for example in with_candidates]


@pytest.mark.parametrize(("probability", "expected_counts"), [(0, {0, 1}), (1, {0, 4})])
def test_extra_error_probability_sets_how_many_characters_of_a_line_are_wrong(probability, expected_counts):
    noise, rng = OcrNoise({}, [], ["山"]), random.Random(0)
    lines = [noise.corrupt_chinese("和平银行", probability, rng) for _ in range(50)]
    assert {len(set("和平银行") - set(line)) for line in lines} == expected_counts


@given(st.text("银行和平A1,", min_size=1), st.integers())
def test_simulated_errors_touch_only_chinese_and_never_all_of_it(text, seed):
    corrupted = OcrNoise({"银": ["8"]}, [], ["青山", "A", ""]).corrupt_chinese(text, 0.3, random.Random(seed))
    assert HAN.sub("", corrupted) == HAN.sub("", text)
    assert bool(HAN.search(corrupted)) == bool(HAN.search(text))
