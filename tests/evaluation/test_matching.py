"""Matching labels to OCR lines."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from mctit.data.matching import match_labels


@pytest.mark.parametrize(("labels", "lines", "expected"), [
    (["中国银行", "出口"], ["出口", "中国很行"], [((0,), 1), ((1,), 0)]),
    (["河边的柳树，", "绿了。", "春天到了，"], ["春天到了,河边的柳村,绿了"], [((2, 0, 1), 0)]),
    (["中国银行", "中国邮政"], ["中国邮政"], [((0,), None), ((1,), 0)]),
    (["出口", "出口"], ["出口", "出口"], [((0,), 0), ((1,), 1)]),
    (["中国银行", "北京分行", "银行"], ["中国银行北京分行", "银行"], [((0, 1), 0), ((2,), 1)]),
    (["中国", "银行"], ["中国银行", "中国", "银行"], [((0,), 1), ((1,), 2)]),
    (["美甲", "美睫"], ["美化美接修手打新"], [((0,), None), ((1,), None)]),
    (["停车场", "……"], ["出口", "!"], [((0,), None), ((1,), None)]),
])  # fmt: skip
def test_labels_are_matched_joined_or_missed(labels, lines, expected):
    assert match_labels(labels, lines) == expected


@given(
    st.lists(st.text("一二三四五 ", max_size=5), max_size=6), st.lists(st.text("一二三四五", max_size=9), max_size=6)
)
def test_each_label_is_matched_once_and_each_line_at_most_once(labels, lines):
    matches = match_labels(labels, lines)
    assert sorted(index for match in matches for index in match.label_indices) == list(range(len(labels)))
    line_indices = [match.line_index for match in matches if match.line_index is not None]
    assert len(line_indices) == len(set(line_indices))
