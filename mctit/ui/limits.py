"""What the app accepts from a user. docs/hosting.md lists these limits."""

from collections.abc import Sequence

from mctit.errors import MctitError
from mctit.evaluation.datasets import EvaluationExample
from mctit.evaluation.records import Record

MAX_UPLOAD_BYTES = 60_000_000
MAX_STORED_BYTES = 2_000_000_000
MAX_REQUEST_BYTES = 16_000_000
MAX_BATCH_FILES = 100
MAX_BATCH_PAGES = 300
MAX_TEXT_LINES = 3000
MAX_TEXT_CHARACTERS = 30_000
MAX_TEST_SET_LINES = 20_000
MAX_TEST_SET_CHARACTERS = 5_000_000
MAX_CELL_CHARACTERS = 2000
MAX_CLIP_SECONDS = 600
MAX_CLIP_FRAMES = 8
MAX_WAITING_REQUESTS = 32
RETENTION_SECONDS = 3600


def split_text(text: str) -> list[str]:
    """Return the non-empty lines of `text`, or raise MctitError if it is over the limits."""
    lines = [line.strip() for line in text.splitlines() if line.strip()]
    character_count = sum(map(len, lines))
    if len(lines) > MAX_TEXT_LINES or character_count > MAX_TEXT_CHARACTERS:
        raise MctitError(
            f"the text has {len(lines):,} lines and {character_count:,} characters; "
            f"the app takes at most {MAX_TEXT_LINES:,} lines and {MAX_TEXT_CHARACTERS:,} characters at a time"
        )
    return lines


def check_test_set(rows: Sequence[EvaluationExample | Record]) -> None:
    lengths = [len(cell or "") for row in rows for cell in (row.ocr, row.zh, row.en, *row.outputs.values())]
    if len(rows) > MAX_TEST_SET_LINES or sum(lengths) > MAX_TEST_SET_CHARACTERS or max(lengths) > MAX_CELL_CHARACTERS:
        raise MctitError(
            f"the test set has {len(rows):,} lines and {sum(lengths):,} characters, with {max(lengths):,} in one cell; "
            f"the app takes at most {MAX_TEST_SET_LINES:,}, {MAX_TEST_SET_CHARACTERS:,} and {MAX_CELL_CHARACTERS:,}. "
            "Use `mctit evaluate` for more"
        )
