"""A line before translation, and how its text, box and OCR candidates follow a correction, a join or a split."""

import dataclasses
import unicodedata
from collections.abc import Container, Sequence
from dataclasses import dataclass
from difflib import SequenceMatcher
from functools import reduce
from itertools import accumulate, compress, pairwise
from typing import TYPE_CHECKING, NamedTuple

import numpy as np
from PIL import Image
from rapidfuzz.distance import LCSseq

from mctit.decoding.generation import Translation
from mctit.io.images import ImageLike, load_image
from mctit.ocr.ctc import RecognitionResult
from mctit.ocr.geometry import get_enclosing_quad, get_quad_size, order_corners
from mctit.ocr.phrase import Phrase
from mctit.ocr.reader import OcrLine, create_line
from mctit.results import Line
from mctit.text.correction import Candidate
from mctit.text.japanese import find_japanese_lines
from mctit.text.normalization import has_chinese

if TYPE_CHECKING:
    from mctit.translator import Translator

NARROW_CHARACTER_WIDTH = 0.55  # relative to a Chinese character

type Point = tuple[float, float]
type Quad = tuple[Point, Point, Point, Point]  # clockwise from where the text starts, in pixels


class Row(NamedTuple):
    quad: Quad
    end: int  # the offset in the line's text after the row's last character


@dataclass(frozen=True)
class SourceLine:
    """The input of one line's translation. It is hashable, and holds only what JSON can."""

    text: str
    rows: tuple[Row, ...] = ()  # empty for a line that is not in the image
    candidates: tuple[Candidate, ...] | None = None  # None for text that a person typed, which is final
    block_index: int | None = None

    def __post_init__(self) -> None:
        ends = [0, *(row.end for row in self.rows)]
        if self.rows and (ends != sorted(ends) or ends[-1] != len(self.text)):
            raise ValueError(f"the rows end at {ends[1:]}; expected ascending offsets up to {len(self.text)}")

    @classmethod
    def from_line(cls, line: Line | OcrLine) -> SourceLine:
        """Convert `line`. The OCR does not say where a row ends, so the rows' lengths divide the text."""
        recognition = line.recognition
        text = line.text if isinstance(line, Line) else line.recognition.text
        rows: tuple[Row, ...] = ()
        if line.rows:
            lengths = get_quad_size(np.array(line.rows))[0].cumsum()
            edges = _compute_character_edges(text)
            ends = [int(np.abs(edges - length / lengths[-1]).argmin()) for length in lengths]
            rows = tuple(map(Row, map(_to_quad, line.rows), ends, strict=True))
        return cls(text, rows, None if recognition is None else recognition.candidates, line.block_index)

    @property
    def quads(self) -> tuple[np.ndarray, ...]:
        return tuple(np.array(row.quad, np.float32) for row in self.rows)

    @property
    def recognition(self) -> RecognitionResult:
        """The text with its candidates. A typed character is its own only candidate."""
        if self.candidates is not None:
            return RecognitionResult(self.text, self.candidates)
        return RecognitionResult(
            self.text, tuple(Candidate(character, 1.0, index) for index, character in enumerate(self.text))
        )

    def with_text(self, text: str) -> SourceLine:
        """Return the line with the typed `text` in the same box. The OCR correction cannot overrule it."""
        inner_ends = map_offsets(self.text, text, [row.end for row in self.rows[:-1]])
        rows = tuple(Row(row.quad, end) for row, end in zip(self.rows, [*inner_ends, len(text)], strict=False))
        return SourceLine(text, rows, None, self.block_index)

    def with_character(self, index: int, character: str) -> SourceLine:
        """Return the line with `character` fixed at `index`. The other characters keep their candidates."""
        candidates = [candidate for candidate in self.recognition.candidates if candidate.position != index]
        candidates = sorted([*candidates, Candidate(character, 1.0, index)], key=lambda candidate: candidate.position)
        text = self.text[:index] + character + self.text[index + 1 :]
        return dataclasses.replace(self, text=text, candidates=None if self.candidates is None else tuple(candidates))

    def join(self, other: SourceLine) -> SourceLine:
        """Return this line followed by `other`, with a space where two numbers or Latin words would merge."""
        boundary = self.text[-1:] + other.text[:1]
        needs_space = len(boundary) == 2 and boundary[1].isalnum() and not has_chinese(boundary)
        parts = [self, SourceLine(" "), other] if needs_space else [self, other]
        recognition = RecognitionResult.concatenate([part.recognition for part in parts])
        offset = len(recognition.text) - len(other.text)
        rows = [*self.rows, *(Row(quad, offset + end) for quad, end in other.rows)]
        if rows:
            rows[-1] = Row(rows[-1].quad, len(recognition.text))
        is_typed = self.candidates is None and other.candidates is None
        return SourceLine(recognition.text, tuple(rows), None if is_typed else recognition.candidates, self.block_index)

    def slice(self, start: int, end: int) -> SourceLine:
        """Return the characters `start` to `end` without outer whitespace, in their part of the box."""
        padded = self.text[start:end]
        text, first = padded.strip(), end - len(padded.lstrip())
        rows = []
        for row_start, (quad, row_end) in zip([0, *(row.end for row in self.rows)], self.rows, strict=False):
            end_in_text = min(max(row_end - first, 0), len(text))
            if max(start, row_start) < min(end, row_end):
                edges = _compute_character_edges(self.text[row_start:row_end])
                fractions = edges[max(start, row_start) - row_start], edges[min(end, row_end) - row_start]
                rows.append(Row(_cut_quad(quad, *fractions), end_in_text))
            elif row_start == row_end and (start < row_end <= end or start == row_end == 0):
                rows.append(Row(quad, end_in_text))  # a correction removed all its characters
        candidates = None if self.candidates is None else self.recognition.slice(first, first + len(text)).candidates
        return SourceLine(text, tuple(rows), candidates, self.block_index)


def map_offsets(text: str, edited_text: str, offsets: Sequence[int]) -> list[int]:
    """Return the offsets in `edited_text` that correspond to `offsets` in `text`."""
    anchors = [(0, 0)]
    for block in LCSseq.opcodes(text, edited_text).as_matching_blocks():
        anchors += [(block.a, block.b), (block.a + block.size, block.b + block.size)]
    return [round(offset) for offset in np.interp(offsets, *np.array(anchors).T)]


def find_japanese_texts(sources: Sequence[SourceLine]) -> set[str]:
    """Return the texts that are Japanese on the page of `sources`. A part of the page could decide otherwise."""
    texts = [source.text for source in sources if source.rows]
    return set(compress(texts, find_japanese_lines(texts)))


def translate_sources(
    translator: Translator,
    sources: Sequence[SourceLine],
    image: Image.Image | None,
    japanese_texts: Container[str] = (),
) -> list[Line]:
    """Translate each of `sources`: with `image` if it has OCR candidates, and as plain text otherwise.

    `japanese_texts`, from `find_japanese_texts` for the whole page, pass through.
    """
    ocr_lines: dict[int, OcrLine] = {}
    translated: dict[int, Line] = {}
    for index, source in enumerate(sources):
        if image is not None and source.rows:
            phrase = Phrase(_get_outline(source), source.recognition, source.quads)
            ocr_lines[index] = create_line(phrase, image, translator.checkpoint.language_model)
        if source.text in japanese_texts:
            no_sentences: dict[str, list[Translation]] = {name: [] for name in translator.systems}
            translated[index] = Line(source.text, dict.fromkeys(translator.systems, source.text), no_sentences)
    recognized = [index for index in ocr_lines if sources[index].candidates is not None and index not in translated]
    translated |= zip(
        recognized, translator.translate_ocr_lines([ocr_lines[index] for index in recognized], image), strict=True
    )
    typed = [index for index in range(len(sources)) if index not in translated]
    translated |= zip(typed, translator.translate_text([sources[index].text for index in typed]), strict=True)
    return [_attach_source(translated[index], source, ocr_lines.get(index)) for index, source in enumerate(sources)]


def apply_edits(
    translator: Translator, lines: Sequence[Line], texts: Sequence[str], picture: ImageLike | None = None
) -> list[Line]:
    """Return `lines` after their text was edited to `texts`, inferring the edits from the difference.

    An unchanged line is returned as it is, unless its glossary terms changed. Lines that were only joined or split
    keep their OCR candidates, and are translated with `picture`. A rewritten line keeps its box.
    """
    sources = [SourceLine.from_line(line) for line in lines]
    lines_by_source = dict(zip(sources, lines, strict=True))
    edited = infer_edits(sources, texts)
    stale = [
        source
        for source in edited
        if source not in lines_by_source or lines_by_source[source].terms != translator.glossary.find_terms(source.text)
    ]
    image = load_image(picture) if picture is not None and stale else None
    lines_by_quads = {_get_quad_key(source): line for source, line in lines_by_source.items() if source.rows}
    for source, line in zip(
        stale, translate_sources(translator, stale, image, find_japanese_texts(edited)), strict=True
    ):
        original = lines_by_quads.get(_get_quad_key(source), line)
        lines_by_source[source] = dataclasses.replace(line, box=original.box, crop=original.crop)
    return [lines_by_source[source] for source in edited]


def infer_edits(sources: Sequence[SourceLine], texts: Sequence[str]) -> list[SourceLine]:
    """Return one line for each of `texts`, made of the parts of `sources` that it aligns with."""
    edited: list[SourceLine] = []
    matcher = SequenceMatcher(None, [source.text for source in sources], texts, autojunk=False)
    for operation, start, end, new_start, new_end in matcher.get_opcodes():
        old_lines, new_texts = sources[start:end], texts[new_start:new_end]
        if operation == "equal":
            edited += old_lines
        elif _is_rewritten_in_place(old_lines, new_texts):
            edited += map(SourceLine.with_text, old_lines, new_texts, strict=True)
        else:
            edited += _regroup_lines(old_lines, new_texts)
    return edited


def _attach_source(line: Line, source: SourceLine, ocr_line: OcrLine | None) -> Line:
    """Return `line` with the box and candidates of `source`, and the crop of `ocr_line`."""
    if ocr_line is not None:
        line = dataclasses.replace(line, box=_round_box(ocr_line.box), crop=ocr_line.crop)
    elif source.rows:
        line = dataclasses.replace(line, box=_round_box(order_corners(_get_outline(source))))
    recognition = None if source.candidates is None else source.recognition
    return dataclasses.replace(line, rows=source.quads, block_index=source.block_index, recognition=recognition)


def _is_rewritten_in_place(sources: Sequence[SourceLine], texts: Sequence[str]) -> bool:
    """Return whether no line break moved. One character that matches across a break may do so by chance."""
    old_text, new_text = "".join(source.text for source in sources), "".join(texts)
    if len(sources) != len(texts) or old_text == new_text:
        return False
    match_count = sum(LCSseq.similarity(source.text, text) for source, text in zip(sources, texts, strict=True))
    return LCSseq.similarity(old_text, new_text) <= match_count + 1


def _regroup_lines(sources: Sequence[SourceLine], texts: Sequence[str]) -> list[SourceLine]:
    """Join the `sources` that share a character with `texts`, and split them where `texts` break."""
    old_texts, new_text = [source.text for source in sources], "".join(texts)
    is_matched = np.zeros(sum(map(len, old_texts)), bool)
    for block in LCSseq.opcodes("".join(old_texts), new_text).as_matching_blocks():
        is_matched[block.a : block.a + block.size] = True
    spans = pairwise([0, *accumulate(map(len, old_texts))])
    kept = [source for source, (start, end) in zip(sources, spans, strict=True) if is_matched[start:end].any()]
    if not any(source.rows for source in kept):
        return [SourceLine(text) for text in texts]
    whole = reduce(SourceLine.join, kept)
    inner_ends = map_offsets(new_text, whole.text, [*accumulate(map(len, texts))][:-1])
    parts = [whole.slice(start, end) for start, end in pairwise([0, *inner_ends, len(whole.text)])]
    return [part if part.text == text else part.with_text(text) for part, text in zip(parts, texts, strict=True)]


def _compute_character_edges(text: str) -> np.ndarray:
    """Return the len(text) + 1 edges of the characters of `text`, as fractions of its width."""
    widths = [1 if unicodedata.east_asian_width(character) in "WF" else NARROW_CHARACTER_WIDTH for character in text]
    edges = np.cumsum([0, *widths])
    return np.asarray(edges / (edges[-1] or 1))


def _cut_quad(quad: Quad, start_fraction: float, end_fraction: float) -> Quad:
    corners, fractions = np.array(quad), np.array([[start_fraction], [end_fraction]])
    top = corners[0] + fractions * (corners[1] - corners[0])
    bottom = corners[3] + fractions * (corners[2] - corners[3])
    return _to_quad(np.concatenate([top, bottom[::-1]]))


def _to_quad(corners: np.ndarray) -> Quad:
    first, second, third, fourth = ((round(x, 2), round(y, 2)) for x, y in corners.tolist())
    return first, second, third, fourth


def _get_quad_key(source: SourceLine) -> tuple[Quad, ...]:
    return tuple(row.quad for row in source.rows)


def _get_outline(source: SourceLine) -> np.ndarray:
    return source.quads[0] if len(source.rows) == 1 else get_enclosing_quad(source.quads)


def _round_box(box: np.ndarray) -> list[list[int]]:
    return box.round().astype(int).tolist()
