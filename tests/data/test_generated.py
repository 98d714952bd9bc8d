"""The model-written pairs that come with the package."""

from mctit.data.corpus import Corpus
from mctit.decoding.constraints import find_missing_spans
from mctit.text.normalization import has_chinese, normalize_source


def test_every_pair_is_distinct_and_keeps_its_numbers(data):
    pairs = [(normalize_source(row.zh), row.en) for row in Corpus(data).generated]
    assert len(dict(pairs)) == len(pairs) > 15_000
    assert not [zh for zh, en in pairs if not (has_chinese(zh) and en and en.isascii()) or find_missing_spans(zh, en)]
