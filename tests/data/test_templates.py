"""The synthetic pairs that teach negations, offers, doses and floors."""

import random
import shutil

from mctit.data.corpus import Corpus
from mctit.data.settings import TemplateSettings
from mctit.data.templates import fill_template, sample_template_pairs
from mctit.decoding.constraints import find_missing_spans


def test_a_field_has_one_value_on_both_sides_and_a_numbered_field_another():
    values = {"flaw": [("异味", "odor"), ("噪音", "noise")]}
    pairs = {
        fill_template("无{flaw}无{flaw2}", "no {flaw}, no {flaw2}", values, random.Random(seed)) for seed in range(30)
    }
    assert {(pair.zh, pair.en) for pair in pairs if pair} == {
        ("无异味无噪音", "No odor, no noise"),
        ("无噪音无异味", "No noise, no odor"),
    }


def test_every_pair_is_filled_and_keeps_its_numbers(data):
    pairs = sample_template_pairs(Corpus(data), TemplateSettings(sample_count=100), seed=1)
    assert len(set(pairs)) == len(pairs) > 2000
    for pair in pairs:
        assert not set("{}=\n") & set(pair.zh + pair.en) and pair.en.isascii()
        assert not find_missing_spans(pair.zh, pair.en)


def test_nouns_come_from_the_named_files_and_scored_lines_are_left_out(data, tmp_path):
    directory = shutil.copytree(data, tmp_path / "data")
    (directory / "goods.tsv").write_text("蜂蜡\tBeeswax\n", encoding="utf-8")
    with (directory / "ocrmt30k/valid.tsv").open("a", encoding="utf-8") as valid:
        valid.write("0.png\t含有蜂蜡\t含有蜂蜡\tWith wax\n")
    translations = {
        pair.zh: pair.en
        for pair in sample_template_pairs(Corpus(directory), TemplateSettings(noun_files=["goods.tsv"]), seed=1)
    }
    assert translations["不含蜂蜡"] == "Does not contain beeswax" and "含有蜂蜡" not in translations
