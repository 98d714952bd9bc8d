"""The lines of one page or typed text, with stable ids, the operations that edit them, and undo.

A Document is immutable, holds no translations, and converts to JSON. Each operation returns a new one.
"""

import dataclasses
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import count, groupby

import cv2

from mctit.editing import SourceLine, infer_edits
from mctit.errors import MctitError
from mctit.ocr.geometry import get_reading_order

MAX_REVISIONS = 100
MAX_REVISION_LINES = 6000  # in the whole undo stack, which has to fit a browser's storage
# Fractions of a line's or a character's area that other boxes overlap. Adjacent rows overlap by up to a quarter.
MIN_OVERLAP = 0.4
MIN_ENCLOSED = 0.7


@dataclass(frozen=True)
class DocumentLine:
    id: int
    source: SourceLine
    english: str | None = None  # written or picked by the user; it replaces the model's
    is_edited: bool = False


@dataclass(frozen=True)
class Revision:
    """Replaces the lines `start` to `end` by `lines`, and the glossary unless `glossary` is None."""

    start: int
    end: int
    lines: tuple[DocumentLine, ...]
    glossary: str | None = None


@dataclass(frozen=True)
class Document:
    lines: tuple[DocumentLine, ...] = ()
    glossary: str = ""  # the text of a glossary file
    next_id: int = 0  # an id is never used twice, not even after undo
    undo_stack: tuple[Revision, ...] = ()
    redo_stack: tuple[Revision, ...] = ()

    @classmethod
    def from_sources(cls, sources: Sequence[SourceLine], glossary: str = "") -> Document:
        return cls(tuple(map(DocumentLine, count(), sources)), glossary, len(sources))

    @property
    def has_edits(self) -> bool:
        """Whether the lines hold work that running the OCR again would not bring back."""
        has_revisions = any(revision.glossary is None for revision in self.undo_stack)
        return has_revisions or any(line.is_edited for line in self.lines)

    def find_index(self, line_id: int) -> int:
        for index, line in enumerate(self.lines):
            if line.id == line_id:
                return index
        raise MctitError("that line has been joined or deleted")

    def get_line(self, line_id: int) -> DocumentLine:
        return self.lines[self.find_index(line_id)]

    def correct_text(self, line_id: int, text: str) -> Document:
        if not text.strip():
            raise MctitError("a line needs text; delete the line instead")
        line = self.get_line(line_id)
        return self._update_line(dataclasses.replace(line, source=line.source.with_text(" ".join(text.split()))))

    def pick_character(self, line_id: int, index: int, character: str) -> Document:
        line = self.get_line(line_id)
        if not 0 <= index < len(line.source.text) or len(character) != 1 or character.isspace():
            raise MctitError(f"cannot put {character!r} at index {index} of {line.source.text}")
        return self._update_line(dataclasses.replace(line, source=line.source.with_character(index, character)))

    def set_english(self, line_id: int, english: str) -> Document:
        """Fix the line's English. An empty `english` restores the model's."""
        line = self.get_line(line_id)
        return self._update_line(dataclasses.replace(line, english=" ".join(english.split()) or None))

    def join_with_next(self, line_id: int) -> Document:
        """The joined line keeps `line_id`, and the user's English only if both lines had one."""
        index = self.find_index(line_id)
        if index + 1 == len(self.lines):
            raise MctitError("the last line has no next line to join")
        first, second = self.lines[index : index + 2]
        english = f"{first.english} {second.english}" if first.english and second.english else None
        joined = DocumentLine(line_id, first.source.join(second.source), english, is_edited=True)
        return self._commit(Revision(index, index + 2, (joined,)))

    def split_line(self, line_id: int, offset: int) -> Document:
        """Split before the character at `offset`. The first part keeps `line_id`, and neither the user's English."""
        index = self.find_index(line_id)
        source = self.lines[index].source
        if offset < 0 or not source.text[:offset].strip() or not source.text[offset:].strip():
            raise MctitError("put the cursor between two characters to split a line")
        first = DocumentLine(line_id, source.slice(0, offset), is_edited=True)
        second = DocumentLine(self.next_id, source.slice(offset, len(source.text)), is_edited=True)
        return self._commit(Revision(index, index + 1, (first, second)))

    def delete_line(self, line_id: int) -> Document:
        index = self.find_index(line_id)
        return self._commit(Revision(index, index + 1, ()))

    def add_region(self, sources: Sequence[SourceLine]) -> Document:
        """Add `sources`, which the OCR read in a marked region, without losing or doubling any text.

        One of them replaces the unedited lines that it encloses if it reads more, or with more confidence. Otherwise
        only its characters outside the existing lines are added.
        """
        lines, ids = list(self.lines), count(self.next_id)
        for source in sources:
            overlapping = [line for line in lines if line.id < self.next_id and _is_overlapping(line.source, source)]
            if overlapping and _is_better_reading(source, overlapping):
                index = lines.index(overlapping[0])
                lines = [line for line in lines if line not in overlapping]
                lines.insert(index, DocumentLine(next(ids), dataclasses.replace(source, block_index=None)))
                continue
            for part in _subtract_lines(source, [line.source for line in overlapping]):
                line = DocumentLine(next(ids), dataclasses.replace(part, block_index=None))
                lines.insert(_find_insertion_index(lines, part), line)
        return self._replace_lines(lines)

    def replace_text(self, texts: Sequence[str]) -> Document:
        """Make `texts` the lines, as after editing them all in one text box. An unchanged line keeps its id."""
        unchanged: dict[SourceLine, list[DocumentLine]] = {}
        for line in reversed(self.lines):
            unchanged.setdefault(line.source, []).append(line)
        ids = count(self.next_id)
        return self._replace_lines(
            [
                unchanged[source].pop() if unchanged.get(source) else DocumentLine(next(ids), source)
                for source in infer_edits([line.source for line in self.lines], texts)
            ]
        )

    def set_glossary(self, glossary: str) -> Document:
        return self if glossary == self.glossary else self._commit(Revision(0, 0, (), glossary))

    def inherit_glossary(self, glossary: str) -> Document:
        """Return the document under another's `glossary`, so that undo cannot bring back an outdated one."""
        undo_stack, redo_stack = (
            tuple(revision for revision in stack if revision.glossary is None)
            for stack in (self.undo_stack, self.redo_stack)
        )
        return dataclasses.replace(self, glossary=glossary, undo_stack=undo_stack, redo_stack=redo_stack)

    def undo(self) -> Document:
        if not self.undo_stack:
            return self
        document, inverse = self._apply(self.undo_stack[-1])
        return dataclasses.replace(document, undo_stack=self.undo_stack[:-1], redo_stack=(*self.redo_stack, inverse))

    def redo(self) -> Document:
        if not self.redo_stack:
            return self
        document, inverse = self._apply(self.redo_stack[-1])
        return dataclasses.replace(document, undo_stack=(*self.undo_stack, inverse), redo_stack=self.redo_stack[:-1])

    def _update_line(self, line: DocumentLine) -> Document:
        index = self.find_index(line.id)
        if line == self.lines[index]:
            return self
        return self._commit(Revision(index, index + 1, (dataclasses.replace(line, is_edited=True),)))

    def _replace_lines(self, lines: Sequence[DocumentLine]) -> Document:
        """Commit only the range in which `lines` differ, which keeps the undo stack small."""
        if tuple(lines) == self.lines:
            return self
        start = _count_common_prefix(self.lines, lines)
        suffix_length = _count_common_prefix(self.lines[start:][::-1], lines[start:][::-1])
        changed = tuple(lines[start : len(lines) - suffix_length])
        return self._commit(Revision(start, len(self.lines) - suffix_length, changed))

    def _commit(self, revision: Revision) -> Document:
        document, inverse = self._apply(revision)
        undo_stack = (*self.undo_stack, inverse)[-MAX_REVISIONS:]
        while len(undo_stack) > 1 and sum(len(revision.lines) for revision in undo_stack) > MAX_REVISION_LINES:
            undo_stack = undo_stack[1:]
        return dataclasses.replace(document, undo_stack=undo_stack, redo_stack=())

    def _apply(self, revision: Revision) -> tuple[Document, Revision]:
        """Return the document after `revision`, and the revision that reverts it."""
        start, end, has_glossary = revision.start, revision.end, revision.glossary is not None
        document = dataclasses.replace(
            self,
            lines=self.lines[:start] + revision.lines + self.lines[end:],
            glossary=self.glossary if revision.glossary is None else revision.glossary,
            next_id=max([self.next_id, *(line.id + 1 for line in revision.lines)]),
        )
        glossary = self.glossary if has_glossary else None
        return document, Revision(start, start + len(revision.lines), self.lines[start:end], glossary)


def _count_common_prefix(lines: Sequence[DocumentLine], other_lines: Sequence[DocumentLine]) -> int:
    mismatches = (index for index, (line, other) in enumerate(zip(lines, other_lines, strict=False)) if line != other)
    return next(mismatches, min(len(lines), len(other_lines)))


def _compute_overlap(source: SourceLine, others: Sequence[SourceLine]) -> float:
    """Return the fraction of the area of `source` that lies inside `others`."""
    other_quads = [quad for other in others for quad in other.quads]
    shared_area = sum(cv2.intersectConvexConvex(quad, other)[0] for quad in source.quads for other in other_quads)
    return float(shared_area / max(sum(map(cv2.contourArea, source.quads)), 1))


def _is_overlapping(source: SourceLine, other: SourceLine) -> bool:
    """Return whether the lines share at least one character's box."""
    return any(
        _compute_overlap(line, [neighbor]) > 0 and _subtract_lines(line, [neighbor]) != [line]
        for line, neighbor in ((source, other), (other, source))
    )


def _is_better_reading(source: SourceLine, overlapping: Sequence[DocumentLine]) -> bool:
    old_text = "".join(line.source.text for line in overlapping)
    old_score = sum(line.source.recognition.confidence * len(line.source.text) for line in overlapping)
    return (
        all(not line.is_edited and _compute_overlap(line.source, [source]) >= MIN_ENCLOSED for line in overlapping)
        and source.text != old_text
        and len(source.text) >= len(old_text)
        and source.recognition.confidence * len(source.text) > old_score
    )


def _subtract_lines(source: SourceLine, others: Sequence[SourceLine]) -> list[SourceLine]:
    """Return the runs of characters of `source` that lie outside `others`."""
    is_outside = [
        _compute_overlap(source.slice(index, index + 1), others) < MIN_OVERLAP for index in range(len(source.text))
    ]
    if all(is_outside):
        return [source]
    runs = [list(indices) for key, indices in groupby(range(len(source.text)), is_outside.__getitem__) if key]
    return [part for run in runs if (part := source.slice(run[0], run[-1] + 1)).text]


def _find_insertion_index(lines: Sequence[DocumentLine], source: SourceLine) -> int:
    """Return the index after the line that precedes `source` in reading order. The others keep their order."""
    indices = [index for index, line in enumerate(lines) if line.source.rows]
    order = get_reading_order([*(lines[index].source.quads[0] for index in indices), source.quads[0]])
    rank = order.index(len(indices))
    return indices[order[rank - 1]] + 1 if rank else 0
