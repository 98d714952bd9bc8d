"""Messages and tables on a terminal."""

import sys
from collections.abc import Iterable, Sequence
from typing import TextIO

MAX_TABLE_WIDTH = 100_000  # columns, so that output to a file is not wrapped
ZERO_WIDTH_JOINER = "\u200d"  # part of an emoji sequence


def sanitize_terminal_text(text: str) -> str:
    """Replace the control characters of `text`, which a terminal would interpret. Whitespace becomes a space."""
    return "".join(map(_sanitize_character, text))


def _sanitize_character(character: str) -> str:
    if character.isprintable() or character == ZERO_WIDTH_JOINER:
        return character
    return " " if character.isspace() else "\ufffd"


def print_table(output: TextIO, title: str | None, header: Sequence[str], rows: Iterable[Sequence[str]]) -> None:
    """Write a table to `output`, with every cell as plain text."""
    from rich import box
    from rich.console import Console
    from rich.table import Column, Table

    console = Console(
        file=output, width=None if output.isatty() else MAX_TABLE_WIDTH, markup=False, emoji=False, highlight=False
    )
    columns = (Column(sanitize_terminal_text(name), overflow="fold") for name in header)
    table = Table(*columns, box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False)
    for row in rows:
        table.add_row(*map(sanitize_terminal_text, row))
    if title is not None:
        console.print(sanitize_terminal_text(title), style="bold", soft_wrap=True)
    console.print(table, "")


def print_message(message: str) -> None:
    """Write `message` to stderr, above any progress bar."""
    from tqdm import tqdm

    tqdm.write(f"mctit: {sanitize_terminal_text(message)}", sys.stderr)
