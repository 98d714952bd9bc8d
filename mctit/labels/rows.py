"""A labeled corpus: JSON lines of a sentence and the objects detected with it."""

import shutil
import tempfile
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import lru_cache
from typing import Annotated, TextIO

import pydantic

from mctit.errors import MctitError
from mctit.io.files import DEFAULT_ENCODING, open_text


@lru_cache(maxsize=4096)
def normalize_label(label: str) -> str:
    """Return the label as one token: "cell phone" becomes "CELL_PHONE"."""
    if not (words := label.upper().split()):
        raise ValueError("a label is empty")
    return "_".join(words)


class Row(pydantic.BaseModel):
    source: str
    labels: list[Annotated[str, pydantic.AfterValidator(normalize_label)]]  # a class repeats for each time slice


def append_labels(source: str, labels: Iterable[str]) -> str:
    """Return one line, whatever line breaks `source` has, since a toolkit pairs sources and targets by line."""
    return " ".join([*filter(None, map(str.strip, source.splitlines())), *labels])


class RowReader:
    """Parses the seekable `file` again on each pass, so that memory does not grow with the corpus."""

    def __init__(self, file: TextIO, name: str) -> None:
        self.file, self.name, self._start_offset = file, name, file.tell()

    def __iter__(self) -> Iterator[Row]:
        return (row for _, row in self.enumerate_rows())

    def enumerate_rows(self) -> Iterator[tuple[int, Row]]:
        """Yield each row with its line number."""
        self.file.seek(self._start_offset)
        for line_number, line in enumerate(self.file, 1):
            if line.strip():
                try:
                    yield line_number, Row.model_validate_json(line)
                except pydantic.ValidationError as error:
                    raise MctitError(f"{self.name}, line {line_number}: {_describe_error(error)}") from error


def _describe_error(error: pydantic.ValidationError) -> str:
    detail = error.errors()[0]
    cause = f"{detail['loc'][0]}: {detail['msg'].lower()}" if detail["loc"] else "not a JSON object"
    return f'{cause}; expected a row such as {{"source": "a red cup", "labels": ["cup"]}}'


@contextmanager
def open_rows(path: str, encoding: str = DEFAULT_ENCODING) -> Iterator[RowReader]:
    """Open a file, or "-" for standard input. A pipe is copied to a temporary file, so that it can be read twice."""
    with open_text(path, encoding) as file:
        if file.seekable():
            yield RowReader(file, path)
        else:
            with tempfile.TemporaryFile("w+", encoding="utf-8") as temporary_file:
                shutil.copyfileobj(file, temporary_file)
                temporary_file.seek(0)
                yield RowReader(temporary_file, path)
