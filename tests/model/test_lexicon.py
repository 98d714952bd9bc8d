import dataclasses
import shutil
from pathlib import Path

import pytest
import torch
from hypothesis import given
from hypothesis import strategies as st

import mctit
from mctit.model.batching import pad_sequences
from mctit.model.checkpoint import LEXICON_FILE, Checkpoint
from mctit.model.lexicon import MAX_SCORE, Lexicon, LexiconEmbedding, compute_word_key
from mctit.text.tokenizer import EOS_ID

CHARACTERS = st.sampled_from([20, 21, 5999])


@given(
    st.sets(st.lists(CHARACTERS, min_size=2, max_size=4).map(tuple), min_size=1, max_size=8),
    st.lists(st.lists(CHARACTERS, max_size=9), min_size=1, max_size=3),
)
def test_each_character_gets_the_features_of_exactly_the_words_that_cover_it(words, lines):
    words = sorted(words, key=compute_word_key)
    embedding = LexiconEmbedding(torch.nn.Embedding.from_pretrained(torch.eye(8)))
    embedding.projection = torch.nn.Identity()
    keys = torch.tensor(list(map(compute_word_key, words)))
    embedding.lexicon = Lexicon(keys, torch.arange(len(words))[:, None], torch.full((8, 1), MAX_SCORE))
    tokens = pad_sequences([[*line, EOS_ID] for line in lines], torch.device("cpu"))
    expected = torch.zeros(*tokens.shape, 3, 8)
    for row, line in enumerate(lines):
        for word_index, word in enumerate(words):
            for start in (start for start in range(len(line)) if tuple(line[start : start + len(word)]) == word):
                for offset in range(len(word)):
                    expected[row, start + offset, offset if len(word) == 2 else 2, word_index] += 1
    assert torch.equal(embedding(tokens), expected.flatten(2))


def test_a_model_is_refused_with_another_lexicon_or_none(tmp_path):
    directory = shutil.copytree(Path(__file__).parents[1] / "stored/version2", tmp_path / "copy")
    checkpoint = Checkpoint(directory)
    checkpoint.save_model(checkpoint.load_model("codebook"), "format3")
    assert Checkpoint(directory).load_model("format3").config.use_lexicon
    checkpoint.save_lexicon(dataclasses.replace(checkpoint.lexicon, scores=checkpoint.lexicon.scores // 2))
    for name in ("codebook", "format3"):
        with pytest.raises(mctit.MctitError, match="trained with another lexicon"):
            Checkpoint(directory).load_model(name)
    (directory / LEXICON_FILE).unlink()
    with pytest.raises(mctit.MctitError, match=r"lexicon\.model: cannot read"):
        Checkpoint(directory).load_model("codebook")
