"""SRT and WebVTT. The libraries for them return notes and cue identifiers as text, and skip a malformed timing."""

import html
import re
import unicodedata
from dataclasses import dataclass
from pathlib import Path

from mctit.errors import MctitError
from mctit.io.files import DEFAULT_ENCODING, read_text

EXAMPLE_TIMING = "00:00:01,500 --> 00:00:03,000"

_TIMESTAMP = r"(?:(\d+):)?(\d{1,2}):(\d{1,2})(?:[.,。](\d+))?"
_TIMING = re.compile(rf"{_TIMESTAMP}\s*-->\s*{_TIMESTAMP}(?:\s.*)?")
# Also a malformed timing: an arrow beside a timestamp, or two timestamps with milliseconds.
_TIMING_CANDIDATE = re.compile(
    r"\d[\d\W]{4,}?\s*(?:[-–—]+\s*>|→)\s*\d|\S*\d:\S*\s*-+>|.*-->\s*\d+:|[\d:]{5,}[.,]\d{3}\W+[\d:]{5,}[.,]\d{3}"
)
_METADATA_BLOCK = re.compile(r"(?:WEBVTT|NOTE|STYLE|REGION)(?:\s|$)")
# The number or identifier of the next cue. The last form occurs where every line end was doubled.
_NEXT_IDENTIFIER = re.compile(r"(?:(?:^|\n)\d+|(?:^|\n)\n.+|\n\n\d+\n)\Z")
_RUBY_ANNOTATION = re.compile(r"<(r[tp])(?:[.\s][^<>]*)?>.*?(?:</\1>|(?=</ruby>)|$)", re.IGNORECASE)
_MARKUP = re.compile(r"</?(?:[bisucv]|font|lang|ruby|rb)(?:[.\s][^<>]*)?>|<[\d:.]+>|\{\\[^{}]*\}", re.IGNORECASE)


@dataclass(frozen=True)
class Segment:
    start: float  # seconds
    end: float
    text: str
    location: str = ""  # the file and line of a cue, for error messages


def read_subtitles(path: Path, encoding: str = DEFAULT_ENCODING) -> list[Segment]:
    """Return the cues of `path` that have text, without markup."""
    lines = [line.strip() for line in read_text(path, encoding).split("\n")]
    # NFKC, because a Chinese input method types full-width colons, commas and digits.
    normalized_lines = [unicodedata.normalize("NFKC", line) for line in lines]
    timing_indices = [index for index, line in enumerate(normalized_lines) if _is_timing_candidate(line)]
    if not timing_indices:
        raise MctitError(f"{path}: found no cue; expected SRT or VTT, with timings such as {EXAMPLE_TIMING}")
    segments = []
    for index, next_index in zip(timing_indices, [*timing_indices[1:], None], strict=True):
        location, timing = f"{path}, line {index + 1}", _TIMING.fullmatch(normalized_lines[index])
        if not timing:
            raise MctitError(f"{location}: expected a timing such as {EXAMPLE_TIMING}, found {lines[index][:60]}")
        start, end = _parse_seconds(*timing.groups()[:4]), _parse_seconds(*timing.groups()[4:])
        if end < start:
            raise MctitError(f"{location}: this cue ends at {end:.3f} s, before it starts at {start:.3f} s")
        if text := _extract_text(lines[index + 1 : next_index], has_next_cue=next_index is not None):
            segments.append(Segment(start, end, text, location))
    return segments


def _is_timing_candidate(line: str) -> bool:
    return _TIMING_CANDIDATE.match(line[: 3 * len(EXAMPLE_TIMING)]) is not None  # the slice bounds backtracking


def _parse_seconds(hours: str | None, minutes: str, seconds: str, fraction: str | None) -> float:
    return 3600 * int(hours or 0) + 60 * int(minutes) + float(f"{seconds}.{fraction or 0}")


def _extract_text(lines: list[str], has_next_cue: bool) -> str:
    """Return the text of the `lines` after a timing, without markup, metadata blocks and the next cue's identifier."""
    content = "\n".join(lines)
    if has_next_cue:
        content = _NEXT_IDENTIFIER.sub("", content)
    first_block, *other_blocks = re.split(r"\n{2,}", content)
    text = " ".join([first_block, *(block for block in other_blocks if not _METADATA_BLOCK.match(block))])
    text = _MARKUP.sub("", _RUBY_ANNOTATION.sub("", " ".join(text.split())))
    return " ".join(html.unescape(text).split())
