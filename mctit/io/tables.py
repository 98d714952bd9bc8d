"""Rows of text cells from a delimited text file or an XLSX workbook."""

import csv
import datetime
import io
import warnings
import zipfile
import zlib
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import Any, NamedTuple

import regex

from mctit.errors import MctitError
from mctit.io.files import DEFAULT_ENCODING, get_display_name, read_text

DELIMITERS = "\t,;|"
MAX_TITLE_ROWS = 20  # above the header
MAX_WORKBOOK_BYTES = 200_000_000  # uncompressed, and again with the shared strings expanded
MAX_WORKBOOK_COLUMNS = 256
MAX_WORKBOOK_ROWS = 2**20  # Excel's own limit
CELL_OVERHEAD_BYTES = 8  # a list item, which an empty cell needs too

_QUOTED_TSV_CELL = regex.compile(r'(?<![^\t\n])"((?:[^"]|"")*+)"(?![^\t\n])')


class TableRow(NamedTuple):
    line_number: int  # from 1; of the row's first line
    cells: list[str]


def read_table_rows(
    path: Path, is_header: Callable[[list[str]], bool], encoding: str = DEFAULT_ENCODING, name: str | None = None
) -> list[TableRow]:
    """Return the header and the non-empty rows below it, all at least as wide as the header in a workbook.

    The list is empty if no row satisfies `is_header`, which also determines the delimiter or the sheet.
    `encoding` and `name` are those of `open_text`.
    """
    name = name or get_display_name(path)
    if is_workbook(path):
        return _select_sheet(read_workbook(path, name), is_header, name)
    if name.lower().endswith((".xls", ".xlsx")) and _is_compound_file(path):
        raise MctitError(f"{name}: this is an Excel 97-2003 or encrypted workbook; save it as .xlsx with no password")
    lines = read_text(path, encoding, name).split("\n")
    for index, line in enumerate(lines[: MAX_TITLE_ROWS + 1]):
        for delimiter in DELIMITERS:
            if is_header([cell.strip().strip('"') for cell in line.split(delimiter)]):
                return parse_delimited("\n".join(lines[index:]), delimiter, name, first_line_number=index + 1)
    return []


def parse_delimited(text: str, delimiter: str, name: str, first_line_number: int = 1) -> list[TableRow]:
    """Return the non-empty rows of `text`, whose line ends are "\\n". `name` appears in error messages."""
    rows = []
    if delimiter == "\t" and not _is_quoted_tsv(text):
        rows = [TableRow(number, line.split("\t")) for number, line in enumerate(text.split("\n"), first_line_number)]
    else:
        reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True, strict=True)
        line_number = first_line_number
        try:
            for cells in reader:
                rows.append(TableRow(line_number, cells))
                line_number = first_line_number + reader.line_num
        except csv.Error as error:
            raise MctitError(f"{name}, line {line_number}: a quoted cell is malformed ({error})") from error
    return [row for row in rows if any(map(str.strip, row.cells))]


def _is_quoted_tsv(text: str) -> bool:
    """Return whether a spreadsheet placed the quotation marks. In plain TSV they are ordinary characters.

    A spreadsheet quotes whole cells: all of them, or those with a special character.
    """
    cells = _QUOTED_TSV_CELL.findall(text)
    if not cells or '"' in _QUOTED_TSV_CELL.sub("", text):
        return False
    if cells_with_tabs := [cell for cell in cells if "\t" in cell]:
        # More likely one cell opens a quotation and a later cell ends in a quotation mark.
        is_rectangular = len({line.count("\t") for line in text.split("\n") if line.strip()}) == 1
        if is_rectangular or any("\n" in cell for cell in cells_with_tabs):
            return False
    return text.startswith('"') or all(regex.search(r'[",\t\n]', cell) for cell in cells)


def is_workbook(path: Path) -> bool:
    """Decide by content, since an upload's path may lack its suffix. A pipe is left unread."""
    return path.is_file() and zipfile.is_zipfile(path)


def _is_compound_file(path: Path) -> bool:
    if not path.is_file():
        return False
    with path.open("rb") as file:
        return file.read(4) == b"\xd0\xcf\x11\xe0"


def read_workbook(path: Path, name: str | None = None) -> dict[str, list[TableRow]]:
    """Return the non-empty rows of each sheet by its title, without trailing empty cells.

    Memory grows with the cells that hold values, whatever extent the sheets declare or format.
    """
    import openpyxl

    name = name or get_display_name(path)
    size_error = MctitError(f"{name}: the workbook expands to more than {MAX_WORKBOOK_BYTES // 10**6} MB")
    sheets: dict[str, list[TableRow]] = {}
    try:
        with zipfile.ZipFile(path) as archive:
            if sum(member.file_size for member in archive.infolist()) > MAX_WORKBOOK_BYTES:
                raise size_error
        byte_count = 0
        with path.open("rb") as file, warnings.catch_warnings(action="ignore"):  # about unsupported formatting
            for sheet in openpyxl.load_workbook(file, read_only=True, data_only=True, keep_links=False).worksheets:
                sheet.reset_dimensions()  # a stale <dimension> would drop rows
                sheets[sheet.title] = []
                for row in _format_rows(sheet.iter_rows(), name):
                    byte_count += sum(len(cell) + CELL_OVERHEAD_BYTES for cell in row.cells)
                    if byte_count > MAX_WORKBOOK_BYTES:
                        raise size_error
                    sheets[sheet.title].append(row)
    except (OSError, LookupError, ValueError, TypeError, SyntaxError, zipfile.BadZipFile, zlib.error) as error:
        raise MctitError(f"{name}: the file is not an .xlsx workbook, or it is damaged") from error
    return sheets


def _format_rows(sheet_rows: Iterable[tuple[Any, ...]], name: str) -> Iterator[TableRow]:
    for line_number, cells in enumerate(sheet_rows, 1):
        if line_number > MAX_WORKBOOK_ROWS:
            raise MctitError(f"{name}: a sheet has more than {MAX_WORKBOOK_ROWS:,} rows")
        texts = {index: _format_cell(cell) for index, cell in enumerate(cells) if cell.value is not None}
        width = max((index + 1 for index, text in texts.items() if text.strip()), default=0)
        if width > MAX_WORKBOOK_COLUMNS:
            raise MctitError(
                f"{name}, line {line_number}: found a value in column {width}, expected at most {MAX_WORKBOOK_COLUMNS}"
            )
        if width:
            yield TableRow(line_number, [texts.get(index, "") for index in range(width)])


def _format_cell(cell: Any) -> str:
    """Return the cell as it was most likely typed: Excel stores "50%" as 0.5, and "9:00" as a time."""
    match cell.value:
        case datetime.datetime() as moment:
            return moment.isoformat(" ").removesuffix(" 00:00:00")
        case datetime.time() as time:
            return f"{time.hour}:{time.minute:02}:{time.second:02}".removesuffix(":00")
        case int() | float() as number if cell.number_format.endswith("%"):
            return f"{100 * number:.10g}%"
        case value:
            return str(value)


def _select_sheet(
    sheets: dict[str, list[TableRow]], is_header: Callable[[list[str]], bool], name: str
) -> list[TableRow]:
    tables = {}
    for title, rows in sheets.items():
        start = next((index for index, row in enumerate(rows[: MAX_TITLE_ROWS + 1]) if is_header(row.cells)), None)
        if start is not None:
            tables[title] = rows[start:]
    if len(tables) > 1:
        raise MctitError(f"{name}: expected one sheet with a table, found {', '.join(tables)}")
    rows = next(iter(tables.values()), [])
    for row in rows:
        row.cells.extend([""] * (len(rows[0].cells) - len(row.cells)))
    return rows
