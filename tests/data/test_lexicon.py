import shutil

import pytest
import torch

import mctit
from mctit.data import lexicon as lexicon_module
from mctit.data.corpus import Corpus
from mctit.data.lexicon import build_lexicon
from mctit.data.settings import LexiconSettings
from mctit.model.checkpoint import Checkpoint
from mctit.model.lexicon import compute_word_key, find_keys


def get_word_subwords(word, lexicon, tokenizer):
    key = compute_word_key(list(map(tokenizer.get_character_id, word)))
    is_present, index = find_keys(lexicon.keys, torch.tensor(key))
    return tokenizer.target.id_to_piece(lexicon.token_ids[index][(lexicon.scores[index] > 0) & is_present].tolist())


@pytest.fixture
def lexicon(data, tiny, tmp_path, monkeypatch):
    directory = shutil.copytree(data, tmp_path / "data")
    words = ["银行\tsupermarket", "银行\tbank", "医院\thospital", "书山\tbookstore", "店\trestaurant", "A行\tbank"]
    (directory / "words.tsv").write_text("\n".join(words), encoding="utf-8")
    (directory / "unreliable.tsv").write_text("超市\tsupermarket\n山云\tpeace\n", encoding="utf-8")
    monkeypatch.setattr(lexicon_module, "COMMON_TOKEN_FRACTION", 1.0)  # in thirty lines, every token is common
    settings = LexiconSettings(dictionaries={"words.tsv": 1, "unreliable.tsv": 0.5})
    return build_lexicon(Corpus(directory), tiny.tokenizer, settings)


def test_parallel_lines_choose_among_a_dictionarys_senses(lexicon, tiny):
    assert get_word_subwords("银行", lexicon, tiny.tokenizer)[0] == "▁bank"


def test_a_word_of_an_unreliable_dictionary_needs_a_line_that_has_it(lexicon, tiny):
    assert len(lexicon.keys) == 4
    assert get_word_subwords("超市", lexicon, tiny.tokenizer)
    assert not get_word_subwords("山云", lexicon, tiny.tokenizer)


def test_a_lexicon_without_words_is_refused(data, tiny):
    with pytest.raises(mctit.MctitError, match="no word of 2 to 4 characters"):
        build_lexicon(Corpus(data), tiny.tokenizer, LexiconSettings())


def test_the_generated_pairs_can_supply_the_words(data):
    tokenizer = Checkpoint.find().tokenizer
    lexicon = build_lexicon(Corpus(data), tokenizer, LexiconSettings(generated_weight=1))
    assert "▁cotton" in get_word_subwords("纯棉", lexicon, tokenizer)
