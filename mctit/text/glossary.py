"""A glossary: names and terms whose English is fixed. docs/text.md describes the file format."""

import csv
import io
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path

import regex

from mctit.errors import MctitError
from mctit.io.files import DEFAULT_ENCODING, get_display_name, read_text
from mctit.io.tables import TableRow, is_workbook, read_workbook
from mctit.text.normalization import HAN, fold_characters, has_chinese, remove_invisible
from mctit.text.numerals import NUMERAL_CHARACTER

_SEPARATOR = "[\t,;=|，；＝]"
_QUOTED_CELL = rf'(?<=(?:^|{_SEPARATOR}) ?)"(?:[^"]|"")*+"(?= ?(?:{_SEPARATOR}|$))'
_ROW = regex.compile(rf"(?:{_QUOTED_CELL}|[^\n])++", regex.MULTILINE)  # a quoted cell may contain a line break
_ENGLISH_HEADER = regex.compile(r"(?i)(?:english|translation|target|英[文语語]|译[文名]|譯[文名]|翻[译譯]).{0,12}|eng?")
_CHINESE_HEADER = regex.compile(r"中文.{0,12}|汉语|漢語|原文|术语|術語|[词詞][语語条條汇彙]?|名[称稱]|\P{Han}+")
_TITLE = regex.compile(r"#.*|\P{Han}+|.*(?:术语|術語|[词詞][汇彙表]|[对對]照|译名|譯名|(?i:glossary)).*")
# A term must not match a part of a number or of a Latin word: 3号线 in 13号线, or 一号 in 十一号.
_INSIDE_RUN = regex.compile(
    rf"(?<=[A-Za-z0-9]|[0-9]\.)[A-Za-z0-9]|(?<=[0-9])\.[0-9]|(?<={NUMERAL_CHARACTER})(?![0-9]){NUMERAL_CHARACTER}"
)


class Glossary:
    def __init__(self, terms: Mapping[str, str]) -> None:
        """`terms` maps Chinese, in either script, to English."""
        self.terms = {_normalize_term(chinese): _normalize_english(english) for chinese, english in terms.items()}
        self._term_lengths = sorted({len(term) for term in self.terms} - {0}, reverse=True)

    @classmethod
    def read(cls, path: Path, encoding: str = DEFAULT_ENCODING) -> Glossary:
        """Read a text file in `encoding`, or every sheet of an XLSX workbook."""
        name = get_display_name(path)
        if not is_workbook(path):
            return cls.parse(read_text(path, encoding), name)
        terms: dict[str, str] = {}
        for title, rows in read_workbook(path).items():
            _add_entries(terms, rows, f"{name}, sheet {title}")
        return cls(terms)

    @classmethod
    def parse(cls, text: str, name: str = "glossary") -> Glossary:
        """Parse the rows of `text`. `name` appears in error messages."""
        terms: dict[str, str] = {}
        _add_entries(terms, _split_rows(io.StringIO(text, newline=None).read(), name), name)
        return cls(terms)

    def find_matches(self, folded_text: str) -> Iterator[tuple[int, str]]:
        """Yield (offset, term) for the output of `fold_characters`: leftmost, then longest, and without overlap."""
        start = 0
        while self.terms and start < len(folded_text):
            candidates = (folded_text[start : start + length] for length in self._term_lengths)
            term = next((term for term in candidates if term in self.terms and _is_whole(folded_text, start, term)), "")
            if term:
                yield start, term
            start += len(term) or 1

    def find_terms(self, text: str) -> dict[str, str]:
        """Return the entries that apply to `text`."""
        return {term: self.terms[term] for _, term in self.find_matches(fold_characters(remove_invisible(text)))}


def _normalize_term(chinese: str) -> str:
    return " ".join(fold_characters(remove_invisible(chinese)).split())


def _normalize_english(english: str) -> str:
    return " ".join(remove_invisible(english).split())


def _is_whole(text: str, start: int, term: str) -> bool:
    if _INSIDE_RUN.match(text, start):
        return False
    return not (term[-1].isascii() and _INSIDE_RUN.match(text, start + len(term)))


def _split_rows(text: str, name: str) -> Iterator[TableRow]:
    """Each row has its own separator: a tab if there is one, and otherwise the first after the Chinese."""
    line_number, offset = 1, 0
    for row in _ROW.finditer(text):
        line_number += text.count("\n", offset, row.start())
        offset = row.start()
        unquoted = regex.sub(_QUOTED_CELL, "", row[0])
        separators = regex.findall(_SEPARATOR, HAN.split(unquoted)[-1])
        delimiter = "\t" if "\t" in unquoted else next(iter(separators + regex.findall(_SEPARATOR, unquoted)), "\t")
        try:
            [cells] = csv.reader([row[0]], delimiter=delimiter, skipinitialspace=True, strict=True)
        except csv.Error as error:
            raise MctitError(f"{name}, line {line_number}: a quoted cell is malformed ({error})") from error
        yield TableRow(line_number, cells)


def _is_header(cells: list[str]) -> bool:
    """Return whether one cell names the English column and the other the Chinese one. 英文,English is an entry."""
    other_cells = [cell for cell in cells[:2] if not _ENGLISH_HEADER.fullmatch(cell)]
    return len(other_cells) == 1 and bool(_CHINESE_HEADER.fullmatch(other_cells[0]))


def _add_entries(terms: dict[str, str], rows: Iterable[TableRow], name: str) -> None:
    """Add the entries of `rows` to `terms`. Above the first entry, a header and titles are skipped."""
    invalid_rows: list[TableRow] = []  # no entries: errors, unless a header below shows that they are titles
    has_entries = False
    header: list[str] = []
    for line_number, raw_cells in rows:
        if len(raw_cells) <= len(header):
            raw_cells = raw_cells[:2]  # the header declares further columns, such as notes
        cells = [cell for cell in map(_normalize_english, raw_cells) if cell]
        if not cells or cells[0].startswith("#"):
            continue
        if len(cells) > 1 and _is_header(cells) and not has_entries:
            invalid_rows.clear()
            header = cells if len(cells) == len(raw_cells) else []
        elif len(cells) > 1 and has_chinese(cells[0]) != has_chinese(cells[1]):
            if len(cells) > 2:
                raise MctitError(
                    f"{name}, line {line_number}: expected two columns, found {len(cells)}; "
                    "put English that contains the separator in quotes"
                )
            chinese, english = sorted(cells, key=has_chinese, reverse=True)
            if (previous := terms.setdefault(_normalize_term(chinese), english)) != english:
                raise MctitError(f"{name}, line {line_number}: {chinese} is already '{previous}', found '{english}'")
            has_entries = True
        elif has_entries or len(cells) > 1 or not _TITLE.fullmatch(cells[0]):
            invalid_rows.append(TableRow(line_number, cells))
        if has_entries and invalid_rows:
            break
    if invalid_rows:
        line_number, cells = invalid_rows[0]
        raise MctitError(
            f"{name}, line {line_number}: expected the Chinese, a tab or a comma, and the English, "
            f"found '{' '.join(cells)[:40]}'. Start a title or a comment with #"
        )
