"""The polarity check: a translation negates what its source negates, clause by clause, and nothing else."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import accumulate, pairwise

import regex

from mctit.text import cues
from mctit.text.sentences import PROHIBITION

_CHINESE_CLAUSE_END = regex.compile(r"(?<![0-9])[,;。!?]+|[,;。!?]+(?![0-9])|(?<=\p{Han}{4}) (?=\p{Han}{4})")
_ENGLISH_CLAUSE_END = regex.compile(r"[,;!?]+(?![0-9])|(?<![Nn]o|\b\w)\.+ |(?<!,) (?=but )")
_ENGLISH_CONJUNCTION = regex.compile(
    r"\bn?or\b|\band\b(?! (?:it|is|do|are|please|must|should)\b)|[/&]", regex.IGNORECASE
)
# Precedes a negator that is repeated for the next item of a list: 严禁烟火 is "no smoking, no fire".
_LIST_ITEM_START = regex.compile(
    r"(?:[,;.!/&]|\band|\bor) ?(?:please )?(?:do|does|is|must)? ?|(?=nor\b)", regex.IGNORECASE | regex.REVERSE
)
_AVOIDANCE = regex.compile("避免|以免|拒绝")  # each accounts for one "avoid" or "refuse"
_DOUBLE_NEGATION = regex.compile(r"(?:\bnot?|n['’]t|\bnever) (?:be )?(?:avoid|refus)", regex.IGNORECASE)
# A clause like this is outside the scope of an earlier negation.
_INSTRUCTION = regex.compile(" ?(?:[应须含]|可以|必须|需要|但|只需)|.*请")
# 禁止吸烟,饮酒 forbids both, but "No smoking, drink alcohol" does not.
_PROHIBITED_LIST = regex.compile(rf"(?:{PROHIBITION})\p{{Han}}{{1,8}}[,、]\p{{Han}}{{2,3}}[。!]?$")
_IMPERATIVE_AFTER_LIST = regex.compile(
    r"(?i)(?:\bno \w+ing\b[^,]*, (?!\w+ing\b)|(?:prohibited|forbidden|allowed), )"
    r"(?!no\b|please|thank|or\b|and\b)[^,]+$"
)
_NEW_PREDICATE = regex.compile(r"\b(?:and|please|instead|should|must)\b|[:(-] ", regex.IGNORECASE)


class _Clause:
    """The negations of a Chinese clause, or of a whole segment."""

    def __init__(self, text: str) -> None:
        self.text = text
        self._cues = [(match.end(), name) for match, name in cues.CHINESE_NEGATIONS.find_all(text)]
        self.required_count = sum(name in cues.REQUIRED_NEGATIONS for _, name in self._cues)
        # A bilingual sign's own "NO" is copied.
        copied_count = len(cues.EXPLICIT_NEGATION.findall(text))
        self.allowed_count = sum(name != "lexicalized" for _, name in self._cues) + copied_count

    def is_missing_negation(self, english: str) -> bool:
        if not self.required_count:
            return False
        covered_spans = [
            match.span()
            for chinese, equivalent in cues.NEGATION_EQUIVALENTS
            if (match := chinese.search(self.text)) and equivalent.search(english)
        ]
        counts = Counter(name for end, name in self._cues if not any(low < end <= high for low, high in covered_spans))
        indirect_negators = list(cues.INDIRECT_NEGATION.finditer(english))[len(_AVOIDANCE.findall(self.text)) :]
        negators = [*cues.EXPLICIT_NEGATION.finditer(english), *indirect_negators]
        count = len(negators)
        if negators:
            # One negator covers a list: "no soy or wheat".
            count += len(_ENGLISH_CONJUNCTION.findall(english, min(negator.start() for negator in negators)))
        affix_count = len(cues.AFFIXAL_NEGATION.findall(english))
        return count < counts["prohibition"] or count + affix_count < counts["prohibition"] + counts["denial"]


class PolarityCheck:
    def __init__(self, chinese: str, marks: str) -> None:
        """`marks` are the symbols that stand beside the translation of `chinese`."""
        has_mark = bool(cues.PROHIBITION_MARK.search(marks))
        self._forbids_permission = has_mark and not cues.CHINESE_PERMISSION.search(chinese)
        self._has_prohibited_list = bool(_PROHIBITED_LIST.search(chinese))
        self._whole = _Clause(chinese)
        self._allowed_count = self._whole.allowed_count + has_mark
        self._false_negators = [english for pattern, english in cues.FALSE_NEGATORS if pattern.search(chinese)]
        texts = _split_clauses(chinese, _CHINESE_CLAUSE_END) if self._whole.allowed_count and not has_mark else []
        self._clauses = list(map(_Clause, texts)) if len(texts) > 1 else []

    def find_violations(self, english: str) -> Iterator[str]:
        for pattern in self._false_negators:
            english = pattern.sub("", english)
        if self._whole.is_missing_negation(english):
            yield "missing_negation"
        if _has_added_negation(english, self._allowed_count):
            yield "added_negation"
        is_contradicted = self._forbids_permission and cues.ENGLISH_PERMISSION.search(english)
        if is_contradicted and not cues.EXPLICIT_NEGATION.search(english):
            yield "missing_negation"
        if self._has_prohibited_list and _IMPERATIVE_AFTER_LIST.search(english):
            yield "missing_negation"
        if self._clauses and (english_clauses := _split_clauses(english, _ENGLISH_CLAUSE_END)):
            yield from self._compare_clauses(english_clauses)

    def _compare_clauses(self, english_clauses: Sequence[str]) -> Iterator[str]:
        clauses = self._clauses
        links = _align_clauses([clause.text for clause in clauses], english_clauses)
        for index, clause in enumerate(clauses):
            english = ",".join(english_clauses[target] for source, target in links if source == index)
            continues_list = index > 0 and clauses[index - 1].required_count and _ENGLISH_CONJUNCTION.search(english)
            if clause.is_missing_negation(english) and not continues_list:
                yield "missing_negation"
        for index, english in enumerate(english_clauses):
            if not cues.EXPLICIT_NEGATION.search(english):
                continue
            sources = [source for source, target in links if target == index]
            first, last = clauses[sources[0]], clauses[sources[-1]]
            is_list_item = sources[0] > 0 and clauses[sources[0] - 1].required_count and not _is_instruction(first)
            is_allowed = is_list_item or any(clauses[source].allowed_count for source in sources)
            # A last instruction without a clause of its own is negated too: "do not take the elevator from the stairs".
            absorbs_instruction = (
                _is_instruction(last)
                and len(clauses) > len(english_clauses) == index + 1
                and not _NEW_PREDICATE.search(cues.EXPLICIT_NEGATION.split(english)[-1])
            )
            if absorbs_instruction or not is_allowed:
                yield "added_negation"


def _is_instruction(clause: _Clause) -> bool:
    return not clause.allowed_count and bool(_INSTRUCTION.match(clause.text))


def _has_added_negation(english: str, allowed_count: int) -> bool:
    negators = list(cues.EXPLICIT_NEGATION.finditer(english))
    if not negators or not allowed_count:
        return bool(negators)
    repeated_count = sum(bool(_LIST_ITEM_START.match(english, 0, negator.start())) for negator in negators[1:])
    return len(negators) - repeated_count + len(_DOUBLE_NEGATION.findall(english)) > allowed_count


def _split_clauses(text: str, clause_end: regex.Pattern[str]) -> list[str]:
    return [clause for clause in clause_end.split(text) if any(map(str.isalpha, clause))]


def _align_clauses(sources: Sequence[str], targets: Sequence[str]) -> list[tuple[int, int]]:
    """Return sorted pairs of indices: one to one if the counts agree, and else where the relative extents overlap."""
    if len(sources) == len(targets):
        return [(index, index) for index in range(len(sources))]
    source_extents, target_extents = map(_get_relative_extents, (sources, targets))
    return [
        (source, target)
        for source, (source_start, source_end) in enumerate(source_extents)
        for target, (target_start, target_end) in enumerate(target_extents)
        if source_start < target_end and target_start < source_end
    ]


def _get_relative_extents(clauses: Sequence[str]) -> list[tuple[float, float]]:
    ends = list(accumulate(map(len, clauses), initial=0))
    return list(pairwise(end / ends[-1] for end in ends))
