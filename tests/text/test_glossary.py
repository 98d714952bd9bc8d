import openpyxl
import pytest

from mctit import MctitError
from mctit.text.glossary import Glossary

ENTRY = {"青禾": "Green Sprout, Ltd."}


@pytest.mark.parametrize("text", [
    "青禾\tGreen Sprout, Ltd.\n", '青禾,"Green Sprout, Ltd."', "青禾 = Green Sprout, Ltd.", "青禾，Green Sprout, Ltd.",
    "My terms\r\n\r\n中文;英文\r\n青禾; Green Sprout, Ltd.;\r\n", 'Chinese,English\n"青禾","Green Sprout, Ltd."\n,\n',
    "中文\tEnglish\t备注\n青禾\tGreen Sprout, Ltd.\t店名",
    '旅行\n中文,English\n青禾,"Green Sprout,\nLtd."', "术语表\n# 店名\nGreen Sprout, Ltd.\t青禾",
])  # fmt: skip
def test_a_glossary_is_read_as_people_save_it(text):
    assert Glossary.parse(text).terms == ENTRY


def test_rows_may_differ_in_their_separator_and_may_translate_a_header_word():
    terms = Glossary.parse("英文,English\n青禾，Sprout\n你好，竹溪,Hello\n中文=Chinese").terms
    assert terms == {"英文": "English", "青禾": "Sprout", "你好,竹溪": "Hello", "中文": "Chinese"}


@pytest.mark.parametrize(("text", "message"), [
    ("青禾,Sprout\n竹溪\n", "line 2: expected the Chinese"), ("青禾,Sprout, Ltd.", "line 1: expected two columns"),
    ("青禾,Sprout\n青禾,Shoot", "line 2: 青禾 is already 'Sprout'"), ("青禾 Sprout\n竹溪,Brook", "line 1: expected"),
    ("青禾\n竹溪,Brook", "line 1: expected"), ('\n青禾,"Sprout\n竹溪,Brook', "line 2: a quoted cell"),
    pytest.param("青" * 100_000, "line 1: expected", id="long row"),
])  # fmt: skip
def test_an_ambiguous_glossary_names_its_line(text, message):
    with pytest.raises(MctitError, match=message):
        Glossary.parse(text)


def test_a_workbook_and_another_encoding_are_read(tmp_path):
    workbook = openpyxl.Workbook()
    for row in [["中文", "English"], *ENTRY.items()]:
        workbook.active.append(row)
    workbook.save(tmp_path / "terms.xlsx")
    (tmp_path / "terms.txt").write_text("青禾\tGreen Sprout, Ltd.", "gb18030")
    assert Glossary.read(tmp_path / "terms.xlsx").terms == ENTRY
    assert Glossary.read(tmp_path / "terms.txt", "gb18030").terms == ENTRY


def test_the_longest_term_wins_in_either_script_but_never_splits_a_number():
    glossary = Glossary({"青禾": "Sprout", "青禾書屋": "The Sprout", "3号线": "Yellow Line", "一号": "First"})
    assert glossary.find_terms("青禾书屋") == glossary.find_terms("青禾書屋") == {"青禾书屋": "The Sprout"}
    assert glossary.find_terms("13号线 十一号") == {}
    assert list(glossary.find_terms("乘3号线")) == ["3号线"]
