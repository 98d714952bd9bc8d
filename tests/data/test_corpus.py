import shutil

import pytest

from mctit.data.corpus import Corpus, romanize_name
from mctit.data.monolingual import compose_monolingual_lines
from mctit.data.settings import MonolingualSettings


@pytest.fixture
def directory(data, tmp_path):
    return shutil.copytree(data, tmp_path / "data")


def write_table(directory, split, rows):
    (directory / "ocrmt30k").mkdir(exist_ok=True)
    lines = ["image\tocr\tzh\ten", *(f"a.png\t{ocr}\t{zh}\tEnglish" for ocr, zh in rows)]
    (directory / f"ocrmt30k/{split}.tsv").write_text("\n".join(lines), encoding="utf-8")


def test_a_parallel_file_loses_the_pairs_that_are_scored(directory):
    (directory / "extra.tsv").write_text(
        '青山書店\tqingshan bookstore\n青山书店\t"Green Hill" Books\n', encoding="utf-8"
    )
    assert [pair.en for pair in Corpus(directory).load_pairs("extra.tsv")] == ['"Green Hill" Books']


def test_a_held_out_slice_is_removed_from_every_parallel_file(directory):
    for name in ("menu.tsv", "words.tsv"):
        (directory / name).write_text("".join(f"菜{number}\tdish\n" for number in range(100)), encoding="utf-8")
    corpus = Corpus(directory, {"menu.tsv": 0.2})
    held_out = {pair.zh for pair in corpus.held_out_slices["menu.tsv"]}
    assert 10 < len(held_out) < 30
    assert {pair.zh for pair in corpus.load_pairs("words.tsv")} == {f"菜{number}" for number in range(100)} - held_out


def test_confusions_come_from_aligned_characters_and_not_from_other_text(tmp_path):
    write_table(tmp_path, "train", [("品高店", "用品商店"), ("中国银行", "欢迎光临"), ("白银行", "银行")])
    assert Corpus(tmp_path).confusions == {"商": ["高"]}
    assert Corpus(tmp_path).inserted_characters == ["白"]


def test_the_data_directory_adds_generated_pairs_and_a_scored_line_is_left_out(directory):
    first, second, third = (pair.zh for pair in Corpus(directory).generated[:3])
    write_table(directory, "test", [(first, first)])
    (directory / "menu.tsv").write_text(f"{second}\tOther\n", encoding="utf-8")
    (directory / "generated").mkdir()
    (directory / "generated/extra.tsv").write_text("青山咖啡馆\tQingshan Cafe\n", encoding="utf-8")
    generated = Corpus(directory, {"menu.tsv": 1.0}).generated
    assert (generated[0].zh, generated[-1].en) == (third, "Qingshan Cafe")


def test_names_become_pinyin():
    assert list(map(romanize_name, ("杨庄镇", "漫云", "镇", "A漫云"))) == ["Yangzhuang Town", "Manyun", None, None]


def test_monolingual_lines_are_new_and_never_scored(tmp_path):
    write_table(tmp_path, "train", [("中国银行", "中国银行"), ("银行卡受理", "银行卡受理")])
    write_table(tmp_path, "test", [("中國書店", "中國書店")])
    (tmp_path / "words.txt").write_text("银行\n书店\n", encoding="utf-8")
    (tmp_path / "news.tsv").write_text("雨停了，9:30开门。OK\tEnglish\n", encoding="utf-8")

    def compose(**settings):
        return set(compose_monolingual_lines(Corpus(tmp_path), MonolingualSettings(**settings), seed=1))

    assert compose(pools=[{"splice_count": 200}]) == {"中国银行卡受理", "银行"}
    assert compose(pools=[{"substitution_count": 200, "word_files": ["words.txt"]}]) == {"书店卡受理"}
    assert compose(clause_files=["news.tsv"]) == {"雨停了", "9:30开门"}
