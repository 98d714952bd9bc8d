"""Edits of a document, on a synthetic page where each character has a cell of its own."""

import dataclasses
from collections import Counter

import cv2
import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, precondition, rule
from pydantic import TypeAdapter

import mctit
from mctit import MctitError
from mctit.document import MAX_REVISIONS, Document
from mctit.editing import Row, SourceLine, infer_edits, map_offsets
from mctit.text.correction import Candidate
from mctit.text.glossary import Glossary
from tests.helpers import render_lines

CELL_SIZE, ROW_PITCH, ROW_COUNT, COLUMN_COUNT = 20, 30, 5, 6
PAGE = ["".join(chr(0x4E00 + 10 * row + column) for column in range(COLUMN_COUNT)) for row in range(ROW_COUNT)]
TYPED_CHARACTERS = "龙宠店厅"  # none of them is on the page
DOCUMENT_ADAPTER = TypeAdapter(Document)


def create_source(text, row, column=0, probability=0.9):
    left, top = column * CELL_SIZE, row * ROW_PITCH
    right, bottom = left + len(text) * CELL_SIZE, top + CELL_SIZE
    quad = ((left, top), (right, top), (right, bottom), (left, bottom))
    candidates = tuple(Candidate(character, probability, index) for index, character in enumerate(text))
    return SourceLine(text, (Row(quad, len(text)),), candidates)


def read_cells(row, start=0, end=COLUMN_COUNT):
    return create_source(PAGE[row][start:end], row, start)


def create_document(*texts):
    return Document.from_sources([create_source(text, row) for row, text in enumerate(texts)])


def get_texts(document):
    return [line.source.text for line in document.lines]


def get_bounds(source):
    """Return (left, top, right, bottom) of each row."""
    return [(*quad.min(0).tolist(), *quad.max(0).tolist()) for quad in source.quads]


def get_area(document):
    return sum(cv2.contourArea(quad) for line in document.lines for quad in line.source.quads)


class EditSequence(RuleBasedStateMachine):
    """Compares a document with a plain list of strings, and with a stack of its earlier states."""

    def __init__(self):
        super().__init__()
        self.document = Document.from_sources([read_cells(0), read_cells(1, 0, 3), read_cells(3, 2), read_cells(4)])
        self.earlier, self.later = [], []
        self.is_retyped = False  # retyping moves characters out of their cells

    def draw_line(self, data, stop=None):
        index = data.draw(st.integers(0, len(self.document.lines[:stop]) - 1))
        return index, self.document.lines[index].id

    def commit(self, document, index=0, removed_count=0, expected_texts=None):
        """Check that only the lines from `index` changed, and that they became `expected_texts`."""
        if expected_texts is not None:
            before, end = self.document.lines, index + len(expected_texts)
            assert get_texts(document)[index:end] == expected_texts
            assert document.lines[:index] + document.lines[end:] == before[:index] + before[index + removed_count :]
        if document is not self.document:
            self.earlier.append(self.document)
            self.later.clear()
        self.document = document

    @precondition(lambda self: self.document.lines)
    @rule(data=st.data(), typed=st.text(TYPED_CHARACTERS, min_size=1, max_size=3))
    def correct_text(self, data, typed):
        index, line_id = self.draw_line(data)
        source = self.document.lines[index].source
        start, end = sorted(data.draw(st.tuples(*[st.integers(0, len(source.text))] * 2)))
        text = source.text[:start] + typed + source.text[end:]
        self.commit(self.document.correct_text(line_id, text), index, 1, [text])
        assert get_bounds(self.document.get_line(line_id).source) == get_bounds(source)
        self.is_retyped = True

    @precondition(lambda self: self.document.lines)
    @rule(data=st.data(), character=st.sampled_from(TYPED_CHARACTERS))
    def pick_character(self, data, character):
        index, line_id = self.draw_line(data)
        text = get_texts(self.document)[index]
        position = data.draw(st.integers(0, len(text) - 1))
        expected = text[:position] + character + text[position + 1 :]
        self.commit(self.document.pick_character(line_id, position, character), index, 1, [expected])

    @precondition(lambda self: self.document.lines)
    @rule(data=st.data(), english=st.sampled_from(["", "Exit", "Bank"]))
    def set_english(self, data, english):
        index, line_id = self.draw_line(data)
        self.commit(self.document.set_english(line_id, english), index, 1, [get_texts(self.document)[index]])
        assert self.document.get_line(line_id).english == (english or None)

    @precondition(lambda self: len(self.document.lines) > 1)
    @rule(data=st.data())
    def join_with_next(self, data):
        (index, line_id), area = self.draw_line(data, -1), get_area(self.document)
        expected = "".join(get_texts(self.document)[index : index + 2])
        self.commit(self.document.join_with_next(line_id), index, 2, [expected])
        assert get_area(self.document) == pytest.approx(area)

    @precondition(lambda self: self.document.lines)
    @rule(data=st.data())
    def split_line(self, data):
        (index, line_id), area = self.draw_line(data), get_area(self.document)
        text = get_texts(self.document)[index]
        if len(text) > 1:
            offset = data.draw(st.integers(1, len(text) - 1))
            self.commit(self.document.split_line(line_id, offset), index, 1, [text[:offset], text[offset:]])
            assert get_area(self.document) == pytest.approx(area, abs=1)

    @precondition(lambda self: self.document.lines)
    @rule(data=st.data())
    def delete_line(self, data):
        index, line_id = self.draw_line(data)
        self.commit(self.document.delete_line(line_id), index, 1, [])

    @rule(row=st.integers(0, ROW_COUNT - 1), columns=st.sets(st.integers(0, COLUMN_COUNT), min_size=2, max_size=2))
    def add_region(self, row, columns):
        before, source = self.document, read_cells(row, *sorted(columns))
        self.commit(before.add_region([source]))
        characters_before, characters = (Counter("".join(get_texts(side))) for side in (before, self.document))
        assert characters_before <= characters
        assert {line for line in before.lines if line.is_edited} <= set(self.document.lines)
        if not self.is_retyped and not set(TYPED_CHARACTERS) & set(characters):
            assert set(characters) == set(characters_before) | set(source.text)

    @rule(glossary=st.sampled_from(["", "龙,Dragon"]))
    def set_glossary(self, glossary):
        self.commit(self.document.set_glossary(glossary), 0, 0, [])
        assert self.document.glossary == glossary

    @precondition(lambda self: self.earlier)
    @rule()
    def undo(self):
        self.later.append(self.document)
        self.document, expected = self.document.undo(), self.earlier.pop()
        assert (self.document.lines, self.document.glossary) == (expected.lines, expected.glossary)

    @precondition(lambda self: self.later)
    @rule()
    def redo(self):
        self.earlier.append(self.document)
        self.document, expected = self.document.redo(), self.later.pop()
        assert (self.document.lines, self.document.glossary) == (expected.lines, expected.glossary)

    @rule()
    def convert_to_json_and_back(self):
        assert DOCUMENT_ADAPTER.validate_json(DOCUMENT_ADAPTER.dump_json(self.document)) == self.document

    @invariant()
    def every_line_has_a_box_a_unique_id_and_candidates_for_its_text(self):
        assert len({line.id for line in self.document.lines}) == len(self.document.lines)
        for line in self.document.lines:
            assert line.source.rows and min(map(cv2.contourArea, line.source.quads)) > 0
            assert (
                "".join(choices[0].character for choices in line.source.recognition.get_choices()) == line.source.text
            )

    @invariant()
    def each_character_of_the_page_occurs_once_and_inside_its_lines_box(self):
        if self.is_retyped:
            return
        characters = [character for text in get_texts(self.document) for character in text]
        assert all(count == 1 or key in TYPED_CHARACTERS for key, count in Counter(characters).items())
        for line in self.document.lines:
            for character in set(line.source.text) - set(TYPED_CHARACTERS):
                row, column = divmod(ord(character) - 0x4E00, 10)
                center = ((column + 0.5) * CELL_SIZE, row * ROW_PITCH + CELL_SIZE / 2)
                assert any(cv2.pointPolygonTest(quad, center, False) > 0 for quad in line.source.quads)


TestEditSequence = EditSequence.TestCase
TestEditSequence.settings = settings(max_examples=60, stateful_step_count=20)


def test_a_split_at_the_joint_restores_both_boxes_after_a_correction():
    document = create_document("青山书店", "营业时间")
    edited = document.join_with_next(0).correct_text(0, "青山大书城店营业时间").split_line(0, 6)
    assert get_texts(edited) == ["青山大书城店", "营业时间"]
    assert [get_bounds(line.source) for line in edited.lines] == [get_bounds(line.source) for line in document.lines]


@pytest.mark.parametrize(
    ("first", "second", "expected"),
    [("28", "30", "28 30"), ("1.", "5", "1. 5"), ("9", "元", "9元"), ("A", "。", "A。")],
)
def test_a_join_merges_no_numbers(first, second, expected):
    assert get_texts(create_document(first, second).join_with_next(0)) == [expected]


def test_a_picked_character_is_final_and_the_others_keep_their_alternatives():
    candidates = (Candidate("龙", 0.6, 0), Candidate("宠", 0.4, 0), Candidate("物", 0.7, 1), Candidate("勿", 0.3, 1))
    document = Document.from_sources([dataclasses.replace(create_source("龙物", 0), candidates=candidates)])
    assert document.pick_character(0, 0, "宠").lines[0].source.candidates == (Candidate("宠", 1.0, 0), *candidates[2:])


def test_a_region_replaces_a_line_that_it_reads_further_unless_the_line_is_edited():
    document = Document.from_sources([read_cells(0, 0, 4), read_cells(2)])
    assert get_texts(document.add_region([read_cells(0), read_cells(1)])) == PAGE[:3]
    edited = document.correct_text(0, "青山书店")
    assert get_texts(edited.add_region([read_cells(0)])) == ["青山书店", PAGE[0][4:], PAGE[2]]
    assert document.add_region([read_cells(0, 1, 3)]) is document


def test_replacing_the_text_keeps_the_ids_and_english_of_unchanged_lines():
    document = Document().replace_text(["出口", "入口", "出口"]).set_english(2, "Way out")
    replaced = document.replace_text(["银行", "出口", "入口", "出口"])
    assert [(line.id, line.english) for line in replaced.lines] == [(3, None), (0, None), (1, None), (2, "Way out")]
    assert replaced.undo().lines == document.lines


def test_undo_does_not_bring_back_a_glossary_from_before_it_was_inherited():
    document = (
        create_document("青山", "书店").delete_line(0).set_glossary("青山,Old").inherit_glossary("青山,New").undo()
    )
    assert (get_texts(document), document.glossary) == (["青山", "书店"], "青山,New")


def test_the_undo_stack_is_bounded(monkeypatch):
    document = create_document("青山")
    for number in range(MAX_REVISIONS + 5):
        document = document.correct_text(0, str(number))
    assert len(document.undo_stack) == MAX_REVISIONS
    monkeypatch.setattr("mctit.document.MAX_REVISION_LINES", 2)
    document = document.replace_text(["甲", "乙", "丙"]).replace_text(["丁"])
    assert len(document.undo_stack) == 1 and get_texts(document.undo()) == ["甲", "乙", "丙"]


@pytest.mark.parametrize(
    ("operation", "arguments", "message"),
    [
        (Document.delete_line, [7], "joined or deleted"),
        (Document.join_with_next, [1], "no next line"),
        (Document.split_line, [0, 0], "between two characters"),
        (Document.split_line, [0, 2], "between two characters"),
        (Document.correct_text, [0, " "], "needs text"),
        (Document.pick_character, [0, 2, "宠"], "index 2"),
    ],
)
def test_an_impossible_operation_is_refused(operation, arguments, message):
    with pytest.raises(MctitError, match=message):
        operation(create_document("青山", "书店"), *arguments)


@pytest.mark.parametrize(
    ("texts", "expected_rows"),
    [
        (["青山书城白云饭店", "东方银行"], [[0, 1], [2]]),  # a correction and a join
        (["青山书城", "东方银行"], [[0], [2]]),  # a correction beside a deletion
        (["青山书店白云饭店", "东方", "银行"], [[0, 1], [2], [2]]),  # a join beside a split
        (["出口", "入口", "东方银行"], [[0], [1], [2]]),  # rewritten in place
        (["青山", "出口", "书店", "白云饭店"], [[0], [], [0], [1]]),  # a typed line inside a split
    ],
)
def test_edits_inferred_from_text_keep_each_line_on_its_rows(texts, expected_rows):
    sources = [line.source for line in create_document("青山书店", "白云饭店", "东方银行").lines]
    edited = infer_edits(sources, texts)
    assert [source.text for source in edited] == texts
    assert [[bounds[1] / ROW_PITCH for bounds in get_bounds(source)] for source in edited] == expected_rows


@given(*[st.lists(st.text("青山书1a ", max_size=4), max_size=4)] * 2)
def test_any_edited_text_comes_back_unchanged(old_texts, texts):
    sources = [create_source(text, row) for row, text in enumerate(old_texts) if text]
    assert [source.text for source in infer_edits(sources, texts)] == texts


@given(st.text("青山书", max_size=6), st.text("青山书", max_size=6))
def test_mapped_offsets_keep_their_order_and_stay_in_the_text(text, edited_text):
    offsets = map_offsets(text, edited_text, range(len(text) + 1))
    assert offsets == sorted(offsets) and offsets[0] >= 0 and offsets[-1] <= len(edited_text)


def test_correct_translates_again_only_what_changed(tiny):
    translator, image = mctit.load(tiny.directory), render_lines("青山书店", "红星超市")
    lines = translator.translate(image).lines
    unchanged, first, second = translator.correct(lines, ["青山书店", "红星", "银行"], image)
    assert unchanged is lines[0]
    assert first.confidence > 0.9 and second.confidence is None
    assert np.allclose([first.box[0], second.box[2]], [lines[1].box[0], lines[1].box[2]], atol=1)
    assert second.translations == translator.translate_text("银行")[0].translations

    with_term = translator.with_glossary(Glossary({"红星": "Scarlet"}))
    unchanged, changed = with_term.correct(lines, ["青山书店", "红星超市"], image)
    assert unchanged is lines[0] and list(changed.terms.values()) == ["Scarlet"] and changed.box == lines[1].box
