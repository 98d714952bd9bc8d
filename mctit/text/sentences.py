"""Where the sentences of a line end."""

from collections.abc import Iterator
from itertools import pairwise

import regex

from mctit.text.cues import starts_with_negation

PROHIBITION = "禁止|严禁|[请切]勿"  # cues that nearly always begin a clause
# A negation whose object follows in the next clause or phrase.
BARE_NEGATION = regex.compile(rf"(?:{PROHIBITION}|不[要得准可能含]|谢绝|[忌无])[ :]*$")
_SENTENCE_END = regex.compile(r"[。!?;][。!?;”’)」』]*")
# Clauses with nothing between them, which repeat a cue: 不含麸质不含花生. Other second cues are usually part of the
# object, as in 禁止无照经营, and so is one before 的 or a general noun, as in 禁止携带禁止进境物品.
_PARALLEL_CLAUSES = regex.compile(
    rf"""
    (?(DEFINE)(?<object>(?:(?!{PROHIBITION}|[无不的]|物品|区域).){{1,8}}+(?<![也且并更或和及但就则在])))
    (?!无.无.[地\W]*$)  # an idiom of four characters
    (?: (?<clause>(?<cue>无(?![法论需须])|不[含得可要准加])(?&object)) (?<clause>\g<cue>(?&object))++
      | (?<clause>(?:{PROHIBITION})(?&object)){{2,16}} )  # unbounded, this repetition takes quadratic time
    """,
    regex.VERBOSE,
)
_CLAUSE = regex.compile(r"(?<text>[^ ,]+)[ ,]*")
_NEGATED_CONDITION = regex.compile("[未非][经请]")  # 未经许可,禁止入内 is one statement


def find_sentence_ends(text: str) -> Iterator[int]:
    """Yield the offsets at which a sentence of `text` ends, in order, up to its length.

    If each clause of a sentence begins with a negation, each counts as a sentence. The model would put one in the
    scope of another: 不含酒精 不含糖 as "does not contain alcohol-free".
    """
    for start, end in pairwise([0, *(match.end() for match in _SENTENCE_END.finditer(text)), len(text)]):
        clauses = list(_find_clauses(text, start, end))
        if all(_is_negated_statement(clause) for clause, _ in clauses):
            yield from (clause_end for _, clause_end in clauses[:-1])
        yield end


def _find_clauses(text: str, start: int, end: int) -> Iterator[tuple[str, int]]:
    """Yield each clause of `text[start:end]`, and the offset after it and its separator."""
    for match in _CLAUSE.finditer(text, start, end):
        parallel = _PARALLEL_CLAUSES.fullmatch(text, *match.span("text"))
        *leading_spans, last_span = parallel.spans("clause") if parallel else [match.span("text")]
        yield from ((text[slice(*span)], span[1]) for span in leading_spans)
        yield text[slice(*last_span)], match.end()


def _is_negated_statement(clause: str) -> bool:
    return starts_with_negation(clause) and not _NEGATED_CONDITION.match(clause) and not BARE_NEGATION.search(clause)
