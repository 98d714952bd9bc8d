"""Reading test sets: tables, the labels of a photo directory, and files of hypotheses."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import pydantic
import regex

from mctit.data.tables import STANDARD_COLUMNS, read_example_table
from mctit.errors import MctitError
from mctit.io.files import DEFAULT_ENCODING, get_display_name, open_text, read_text

LABELS_FILE = "labels.jsonl"

_METADATA_COLUMN = regex.compile(
    r"(?i)(.*[ _-])?(id|uuid|index|idx|key|no\.?|number|split|domain|category|source|src|author|translator|annotator"
    r"|file|filename|path|url|date|status|tags?|notes?|comments?|remarks?|blame|pinyin)"
    r"|unnamed: \d+|编号|序号|备注|来源|类别|拼音"
)
_LATIN_WORD = regex.compile(r"(?<!\S)[^\s\d_]*\p{Latin}[^\s\d_]*(?!\S)")


@dataclass(frozen=True)
class EvaluationExample:
    en: str
    ocr: str | None = None
    zh: str | None = None
    image: str = ""
    outputs: dict[str, str] = field(default_factory=dict)  # of the user's systems, by name
    metadata: dict[str, str] = field(default_factory=dict)  # the columns that are not scored
    label_count: int = 1  # more if the OCR joined several labels of a photo


def read_table(path: Path, name: str | None = None, encoding: str = DEFAULT_ENCODING) -> list[EvaluationExample]:
    """Read a test table. A non-standard column is a system's output if it holds English, and otherwise metadata."""
    name = name or get_display_name(path)
    rows = read_example_table(path, encoding=encoding, name=name)
    extra_columns = [column for column in rows[0].cells if column not in STANDARD_COLUMNS]
    systems = [column for column in extra_columns if _is_system_column(column, [row.cells[column] for row in rows])]
    examples = []
    for line_number, cells in rows:
        if not cells["en"]:
            raise MctitError(f"{name}, line {line_number}: the reference in the column en is empty")
        examples.append(
            EvaluationExample(
                cells["en"],
                cells.get("ocr"),
                cells.get("zh"),
                cells.get("image", ""),
                outputs={column: cells[column] for column in systems},
                metadata={column: cells[column] for column in extra_columns if column not in systems},
            )
        )
    return examples


def _is_system_column(column: str, cells: Sequence[str]) -> bool:
    values = [cell for cell in cells if cell]
    english_count = sum(_LATIN_WORD.search(value) is not None for value in values)
    return not _METADATA_COLUMN.fullmatch(column) and english_count > 0 and 2 * english_count >= len(values)


class _LabelObject(pydantic.BaseModel, extra="allow"):
    @pydantic.model_validator(mode="before")
    @classmethod
    def _normalize_keys(cls, value: Any) -> Any:
        """Otherwise a key typed as "EN" would silently leave its line unscored."""
        return {key.strip().lower(): item for key, item in value.items()} if isinstance(value, dict) else value


class _LineLabel(_LabelObject):
    zh: str
    en: str | None = None


class _PhotoLabels(_LabelObject):
    image: str = pydantic.Field(min_length=1)
    lines: list[_LineLabel]


def _read_photo_labels(directory: Path, encoding: str) -> list[_PhotoLabels]:
    path, photos = directory / LABELS_FILE, []
    for line_number, line in enumerate(read_text(path, encoding).split("\n"), 1):
        if line.strip():
            try:
                photos.append(_PhotoLabels.model_validate_json(line))
            except pydantic.ValidationError as error:
                detail = error.errors()[0]
                raise MctitError(
                    f"{path}, line {line_number}: {'.'.join(map(str, detail['loc'])) or 'the row'}: {detail['msg']}; "
                    'expected {"image": …, "lines": [{"zh": …, "en": …}]}'
                ) from error
    return photos


def read_labels(directory: Path, encoding: str = DEFAULT_ENCODING) -> dict[Path, list[dict[str, Any]]]:
    """Return the labeled lines of each photo in `directory`, sorted by path."""
    labels: dict[Path, list[dict[str, Any]]] = {}
    for photo in _read_photo_labels(directory, encoding):
        labels.setdefault(directory / photo.image, []).extend(
            line.model_dump(exclude_none=True) for line in photo.lines
        )
    return dict(sorted(labels.items()))


def read_photo_examples(directory: Path, encoding: str = DEFAULT_ENCODING) -> list[EvaluationExample]:
    """Return an example for each labeled line, in file order. `en` is empty for a line without a reference."""
    examples = [
        EvaluationExample(" ".join((line.en or "").split()), zh=line.zh.strip(), image=photo.image)
        for photo in _read_photo_labels(directory, encoding)
        for line in photo.lines
    ]
    if not any(example.en for example in examples):
        raise MctitError(f'{directory / LABELS_FILE}: found no line with a reference in "en"')
    return examples


def read_hypotheses(path: Path, line_count: int, encoding: str = DEFAULT_ENCODING) -> list[str]:
    """Return the `line_count` lines of `path`. An empty line is an empty translation, or else trailing surplus."""
    with open_text(path, encoding) as file:
        lines = list(file)
    while len(lines) > line_count and not lines[-1].strip():
        lines.pop()
    if len(lines) != line_count:
        raise MctitError(f"{path}: expected {line_count:,} lines, one for each reference, found {len(lines):,}")
    return [" ".join(line.split()) for line in lines]
