"""Streaming writers of results: a terminal table, JSON lines and CSV."""

from __future__ import annotations  # or inspect.signature fails on names imported only for type checking

import csv
import json
import re
from collections.abc import Sequence
from typing import TYPE_CHECKING, TextIO

from mctit.io.terminal import print_table

if TYPE_CHECKING:
    from mctit.results import Line, Result

SYSTEM_TITLES = {
    "codebook": "Codebook (ours)",
    "codebook-vit": "Codebook (ViT)",
    "gated-fusion": "Gated Fusion",
    "text-only": "Text only",
}

_FORMULA_PREFIXES = ("=", "+", "-", "@")
# A negative amount is inert: alone, before plain words, or before a degree sign or Chinese, which no formula allows
# there. Even then it may have no function call and no DDE link.
_NEGATIVE_AMOUNT = re.compile(r"-[0-9]+(?:[.,][0-9]+)*(?:%?(?: [\w .,]*)?| ?[°℃℉一-鿿][^(|!=]*)")


def get_system_title(system: str) -> str:
    return SYSTEM_TITLES.get(system, system)


def escape_csv_formula(text: str) -> str:
    """Prefix `text` with an apostrophe if a spreadsheet would evaluate it. -18°C stays as it is."""
    if text.lstrip().startswith(_FORMULA_PREFIXES) and not _NEGATIVE_AMOUNT.fullmatch(text):
        return f"'{text}"
    return text


class JsonLinesWriter:
    def __init__(self, output: TextIO, systems: list[str]) -> None:
        self.output = output

    def write(self, results: Sequence[Result]) -> None:
        self.output.writelines(json.dumps(result.to_dict(), ensure_ascii=False) + "\n" for result in results)


class CsvWriter:
    """Writes one row per line, and one for each result without lines."""

    def __init__(self, output: TextIO, systems: list[str]) -> None:
        columns = ["image", "line", "text", "confidence", *systems, "box", "error"]
        self.writer = csv.DictWriter(output, [*columns, "warnings", "corrected_text", "page", "discarded_boxes"])
        self.writer.writeheader()

    def write(self, results: Sequence[Result]) -> None:
        self.writer.writerows(
            {column: escape_csv_formula(cell) if isinstance(cell, str) else cell for column, cell in row.items()}
            for result in results
            for row in result.to_rows()
        )


class TableWriter:
    def __init__(self, output: TextIO, systems: list[str]) -> None:
        self.output, self.systems = output, systems

    def write(self, results: Sequence[Result]) -> None:
        """Write one table for each image or page, or one for all `results` if they are rows of typed text."""
        if all(result.image is None and result.page is None for result in results):
            rows = [[line.text, *self._format_translations(line)] for result in results for line in result.lines]
            if rows:
                print_table(self.output, None, ["text", *self.systems], rows)
            return
        for result in results:
            rows = [
                [str(number), _format_text(line), _format_confidence(line), *self._format_translations(line)]
                for number, line in enumerate(result.lines, 1)
            ]
            if rows or result.discarded_box_count:
                print_table(self.output, _format_title(result), ["#", "text", "confidence", *self.systems], rows)

    def _format_translations(self, line: Line) -> list[str]:
        cells = dict(line.translations)
        for system, kinds in line.warnings.items():
            cells[system] += f" [! {', '.join(kinds).replace('_', ' ')}]"
        return [cells[system] for system in self.systems]


def _format_text(line: Line) -> str:
    return line.text if line.corrected_text == line.text else f"{line.text} (corrected: {line.corrected_text})"


def _format_confidence(line: Line) -> str:
    return "" if line.confidence is None else f"{line.confidence:.2f}"


def _format_title(result: Result) -> str:
    title = result.image or "image"
    if result.page is not None:
        title += f", page {result.page}"
    if result.discarded_box_count:
        title += f" (unreadable boxes: {result.discarded_box_count})"
    return title


WRITERS: dict[str, type[TableWriter | JsonLinesWriter | CsvWriter]] = {
    "table": TableWriter,
    "jsonl": JsonLinesWriter,
    "csv": CsvWriter,
}
