import dataclasses
import shutil
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

import mctit
from mctit.explain import atlas_builder
from mctit.explain.atlas import Atlas, CodeEntry
from mctit.explain.glosses import annotate_labels, annotate_text, annotate_token
from mctit.explain.indexing import compute_model_hash
from tests.explain.conftest import SHOPS

STORED_DIRECTORY = Path(__file__).parents[1] / "stored"


def create_atlas(tokens_and_words):
    entries = [
        CodeEntry(code, sum(count for _, count in tokens), tokens, words, [], "general", 0, 0)
        for code, (tokens, words) in enumerate(tokens_and_words)
    ]
    return Atlas("", entries)


def test_tokens_have_pinyin_and_a_gloss_in_either_script():
    assert (annotate_token("棋").pinyin, annotate_token("棋").first_sense) == ("qí", "chess")
    assert [str(token) for token in annotate_text("銀行ATM")] == ["銀行 yín háng (bank)", "ATM"]
    assert [token.pinyin for token in annotate_labels(["[copy]", "银", "行", "[end]"])] == ["", "yín", "háng", ""]


@given(st.text("银行商店銀龘a1 ，\U00020000⺀", max_size=20))
def test_annotating_loses_no_character(text):
    assert "".join(token.text for token in annotate_text(text)) == text
    assert [token.text for token in annotate_labels(list(text))] == list(text)


def test_a_code_has_the_tokens_words_and_english_of_its_lines(inspector, line):
    atlas = inspector.atlas
    entry = atlas.entries[inspector.explain(line).trace.codes[2]]
    assert (entry.tokens[0], entry.words[0]) == (("医", 6), ("医院", 6))
    assert entry.purity == 6 / entry.uses and "医院 yī yuàn (hospital)" in entry.title
    assert atlas.total_uses == sum(len(shop) + 1 for shop in SHOPS)
    for query in ("医", "醫院", "hospitals", "yiyuan"):
        assert entry.code in atlas.search(query)[:2]


@pytest.mark.parametrize("query", ["龘", "asdfqwer", "", "   "])
def test_a_query_without_a_match_finds_nothing(inspector, query):
    assert inspector.atlas.search(query) == []


def test_a_point_of_the_map_opens_its_code(inspector):
    atlas = inspector.atlas
    assert [atlas.find_nearest_code(entry.x, entry.y) for entry in atlas.entries] == list(range(32))


def test_a_region_is_labeled_where_its_topic_is_densest():
    points = [(0.8 + index / 1000, 0.2) for index in range(8)] + [(0.1, 0.9), (0.3, 0.5)]
    atlas = Atlas("", [CodeEntry(code, 0, [], [], [], "food", *point) for code, point in enumerate(points)])
    assert atlas.regions == [("food", pytest.approx(0.8035), pytest.approx(0.2), 10)]


COUNTS = st.integers(1, 3)
TOKENS = st.dictionaries(st.sampled_from(["行", "店", "1", ":", " ", "-", "[end]"]), COUNTS, max_size=2)
WORDS = st.dictionaries(st.sampled_from(["银行", "步行"]), COUNTS)


@given(st.lists(st.tuples(TOKENS, WORDS), min_size=1, max_size=8))
def test_each_address_resolves_to_its_code(counts):
    atlas = create_atlas([(list(tokens.items()), list(words.items())) for tokens, words in counts])
    assert [atlas.resolve_address(atlas.get_address(code)) for code in range(len(counts))] == list(range(len(counts)))


def test_an_address_finds_the_same_meaning_under_other_weights():
    bank, walk = ([("行", 5)], [("银行", 5)]), ([("行", 9)], [("步行", 7)])
    address = create_atlas([bank, walk]).get_address(0)
    assert address == "行:银行"
    assert create_atlas([walk, ([("店", 1)], []), bank]).resolve_address(address) == 2
    with pytest.raises(mctit.MctitError, match="龘 is not a frequent token"):
        create_atlas([bank]).resolve_address("龘")


def test_a_format_1_atlas_opens_whole_and_is_saved_unchanged(tmp_path):
    stored_path = STORED_DIRECTORY / "atlas1.json"
    atlas = Atlas.load(stored_path)
    assert atlas.entries[atlas.resolve_address("医")].words[0] == ("医院", 6)
    atlas.save(tmp_path / "copy.json")
    assert Atlas.load(tmp_path / "copy.json") == atlas


@pytest.mark.parametrize("version", ["version1", "version2"])
def test_the_atlas_of_other_weights_is_ignored(checkpoint_directory, tmp_path, monkeypatch, version):
    directory = shutil.copytree(STORED_DIRECTORY / version, tmp_path / version)
    shutil.copy(checkpoint_directory / "codebook.atlas.json", directory)
    translator = mctit.load(directory, ["codebook"])
    atlas, statistics = mctit.Inspector(translator).atlas, translator.systems["codebook"].model.statistics
    assert atlas.model_hash == compute_model_hash(translator)
    assert [entry.uses for entry in atlas.entries] == statistics.usage_counts.tolist()
    monkeypatch.delattr(atlas_builder, "build_atlas")  # the second time, it comes from the cache
    assert mctit.Inspector(translator).atlas == atlas


def test_a_model_without_statistics_or_atlas_gets_one(tiny, monkeypatch):
    model = tiny.load_model("codebook")
    for buffer in model.statistics.buffers():
        buffer.zero_()
    monkeypatch.setattr(atlas_builder, "read_generated_pairs", lambda: [("银行", "Bank"), ("烤鸭", "Roast duck")])
    atlas = atlas_builder.open_atlas(tiny, "codebook", model, "another hash")
    assert sorted(token for entry in atlas.entries for token, _ in entry.tokens) == ["[end]", "行", "银"]
    assert dataclasses.replace(atlas.entries[0], tokens=[], uses=0).title == "unused"
