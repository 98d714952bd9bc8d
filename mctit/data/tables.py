"""The one reader of tables in OCRMT30K's layout, for training and for evaluation."""

from collections import Counter
from collections.abc import Collection
from pathlib import Path
from typing import NamedTuple

from mctit.errors import MctitError
from mctit.io.files import DEFAULT_ENCODING, get_display_name
from mctit.io.tables import TableRow, read_table_rows

STANDARD_COLUMNS = ("image", "ocr", "zh", "en")


class ExampleRow(NamedTuple):
    line_number: int
    cells: dict[str, str]  # by column name, with whitespace collapsed


def read_example_table(
    path: Path, required_columns: Collection[str] = (), encoding: str = DEFAULT_ENCODING, name: str | None = None
) -> list[ExampleRow]:
    """Read a TSV, CSV or XLSX table that has the column `en`, `ocr` or `zh`, and all `required_columns`.

    The standard column names are case-insensitive. A title above the header and empty rows are skipped; any other
    row that does not fit raises MctitError. `encoding` and `name` are those of `open_text`.
    """
    name = name or get_display_name(path)
    rows = read_table_rows(path, _is_header, encoding, name)
    if not rows:
        raise MctitError(f"{name}: found no header; expected the column en, and ocr or zh")
    header, *body = rows
    columns = list(map(_normalize_column_name, header.cells))
    if duplicates := [column for column, count in Counter(columns).items() if column and count > 1]:
        raise MctitError(f"{name}, line {header.line_number}: two columns are named {duplicates[0]}")
    if missing := [column for column in required_columns if column not in columns]:
        raise MctitError(f"{name}: expected the column {missing[0]}, found {', '.join(filter(None, columns))}")
    if not body:
        raise MctitError(f"{name}: the table has no rows below its header")
    while not columns[-1]:
        columns.pop()
    return [_parse_row(row, columns, name) for row in body]


def _normalize_column_name(cell: str) -> str:
    column = " ".join(cell.split())
    return column.lower() if column.lower() in STANDARD_COLUMNS else column


def _is_header(cells: list[str]) -> bool:
    columns = {cell.strip().lower() for cell in cells}
    return "en" in columns and not columns.isdisjoint(("ocr", "zh"))


def _parse_row(row: TableRow, columns: list[str], name: str) -> ExampleRow:
    cells = [" ".join(cell.split()) for cell in row.cells]
    if _is_header(cells):
        raise MctitError(f"{name}, line {row.line_number}: found a second header; expected one table")
    if not columns[0] and cells[0].isdigit():  # the unnamed index that pandas and R write
        cells[0] = ""
    has_unnamed_value = any(cell and not column for column, cell in zip(columns, cells, strict=False))
    if len(cells) < len(columns) or any(cells[len(columns) :]) or has_unnamed_value:
        raise MctitError(
            f"{name}, line {row.line_number}: expected the {sum(map(bool, columns))} columns of the header, "
            f"found {sum(map(bool, cells))} values"
        )
    return ExampleRow(row.line_number, {column: cell for column, cell in zip(columns, cells, strict=False) if column})
