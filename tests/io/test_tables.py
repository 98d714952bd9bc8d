"""Delimited text and workbooks, through the reader of example tables."""

import csv
import datetime
import io
import re
import tracemalloc
import zipfile

import openpyxl
import pytest
from hypothesis import given
from hypothesis import strategies as st

from mctit import MctitError
from mctit.data.tables import read_example_table
from mctit.io.tables import read_workbook

ROWS = [
    ["image", "ocr", "zh", "en", "Mine"],
    ["a.jpg", "中国很行", "中国银行", "Bank of China, Beijing Branch", "China is very good at it"],
    ["a.jpg", "请勿在此停车", "请勿在此停车", 'Please do not "park" here', "Please do not park here"],
    ["b.jpg", "", "出口", "Exit", ""],
]
EXPECTED_CELLS = [dict(zip(ROWS[0], row, strict=True)) for row in ROWS[1:]]
UNQUOTED_TSV = "".join("\t".join(row) + "\n" for row in ROWS)


def format_csv(rows, **dialect):
    file = io.StringIO()
    csv.writer(file, **dialect).writerows(rows)
    return file.getvalue()


def read_cells(path, **options):
    return [row.cells for row in read_example_table(path, **options)]


def create_workbook(rows):
    workbook = openpyxl.Workbook()
    for row in rows:
        workbook.active.append([cell or None for cell in row])
    return workbook


@pytest.mark.parametrize("content", [
    UNQUOTED_TSV.encode(),
    UNQUOTED_TSV.replace("\n", "\r\n\r\n").encode("utf-8-sig"),
    format_csv(ROWS, delimiter="\t").encode("utf-16"),
    format_csv(ROWS, delimiter="\t", quoting=csv.QUOTE_ALL).encode(),
    format_csv([["Title"], [], [" Image", "OCR", "ZH ", "En", "Mine"], *ROWS[1:], [""] * 5], delimiter=";").encode(),
    format_csv([["", *row, ""] for row in ROWS]).encode(),
    format_csv([[index or "", *row] for index, row in enumerate(ROWS)]).encode(),
])  # fmt: skip
def test_table_dialects_give_the_same_cells(tmp_path, content):
    (tmp_path / "set.csv").write_bytes(content)
    assert read_cells(tmp_path / "set.csv") == EXPECTED_CELLS


def test_gb18030_table_is_read_with_its_encoding(tmp_path):
    (tmp_path / "set.csv").write_bytes(format_csv(ROWS).encode("gb18030"))
    assert read_cells(tmp_path / "set.csv", encoding="gb18030") == EXPECTED_CELLS


@given(
    st.lists(st.text('ab ",;\n中', min_size=1).map(lambda text: f"{text}z"), min_size=1, max_size=4),
    st.sampled_from("\t,;"),
)
def test_any_reference_round_trips_through_a_spreadsheet(tmp_path_factory, references, delimiter):
    path = tmp_path_factory.getbasetemp() / "quoted.txt"
    path.write_text(format_csv([["zh", "en"], *(["字", text] for text in references)], delimiter=delimiter), "utf-8")
    assert [cells["en"] for cells in read_cells(path)] == [" ".join(text.split()) for text in references]


@pytest.mark.parametrize("rows", [
    [["最好", '"The best'], ["出口", "Exit"], ["五寸", '5"']],
    [['"最好', 'The best"']],
    [["出口", '"Exit"']],
])  # fmt: skip
def test_quotation_marks_in_plain_tsv_are_ordinary_characters(tmp_path, rows):
    (tmp_path / "set.tsv").write_text("\n".join(map("\t".join, [["zh", "en"], *rows])), "utf-8")
    assert [list(cells.values()) for cells in read_cells(tmp_path / "set.tsv")] == rows


@pytest.mark.parametrize(("text", "message"), [
    ("出口,Exit\n", "no header"),
    ("zh,en\n", "no rows"),
    ("zh,en,ZH\n", "line 1: two columns are named zh"),
    ("ocr,en\n出口,Exit\n", "expected the column zh, found ocr, en"),
    ("zh,en\n出口,Exit, please\n", "line 2: expected the 2 columns"),
    ("zh,en\n\n出口\n", "line 3: expected the 2 columns"),
    ("zh,en\n出口,Exit\nzh,en\n", "line 3: found a second header"),
    ('zh,en\n出口,"Exit\n入口,Entrance\n', "line 2: a quoted cell is malformed"),
])  # fmt: skip
def test_malformed_table_is_refused_with_its_line(tmp_path, text, message):
    (tmp_path / "set.csv").write_text(text, "utf-8")
    with pytest.raises(MctitError, match=message):
        read_example_table(tmp_path / "set.csv", required_columns=["zh"])


def test_stale_dimension_loses_no_rows(tmp_path):
    create_workbook([["Title"], *ROWS]).save(tmp_path / "valid.xlsx")
    with zipfile.ZipFile(tmp_path / "valid.xlsx") as source, zipfile.ZipFile(tmp_path / "stale", "w") as target:
        for member in source.namelist():
            target.writestr(member, re.sub(rb'<dimension ref="[^"]*"', b'<dimension ref="A1:D3"', source.read(member)))
    assert read_cells(tmp_path / "valid.xlsx") == read_cells(tmp_path / "stale") == EXPECTED_CELLS


def test_distant_formatted_cell_needs_no_memory(tmp_path):
    workbook = create_workbook(ROWS)
    workbook.active["XFD20000"].number_format = "0.00"
    workbook.save(tmp_path / "set.xlsx")
    tracemalloc.start()
    cells = read_cells(tmp_path / "set.xlsx")
    _, peak_bytes = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert cells == EXPECTED_CELLS
    assert peak_bytes < 5_000_000
    workbook.active["XFD9"] = "value"
    workbook.save(tmp_path / "set.xlsx")
    with pytest.raises(MctitError, match="line 9: found a value in column 16384"):
        read_cells(tmp_path / "set.xlsx")


def test_typed_cells_are_formatted_as_entered(tmp_path):
    workbook = create_workbook([[0.5, 12, datetime.time(9), datetime.datetime(2024, 1, 2)]])
    workbook.active["A1"].number_format = "0%"
    workbook.save(tmp_path / "set.xlsx")
    assert read_workbook(tmp_path / "set.xlsx") == {"Sheet": [(1, ["50%", "12", "9:00", "2024-01-02"])]}


def test_ambiguous_or_unreadable_workbook_is_refused(tmp_path):
    workbook = create_workbook(ROWS)
    workbook.copy_worksheet(workbook.active)
    workbook.save(tmp_path / "two.xlsx")
    with zipfile.ZipFile(tmp_path / "other.zip", "w") as archive:
        archive.writestr("a.txt", "a")
    (tmp_path / "old.xls").write_bytes(b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1")
    for name, message in {"two.xlsx": "expected one sheet", "other.zip": "not an .xlsx", "old.xls": "97-2003"}.items():
        with pytest.raises(MctitError, match=message):
            read_cells(tmp_path / name)
