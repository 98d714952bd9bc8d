"""Splitting a line into segments that the model can translate, and joining their translations."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import groupby, pairwise

import regex

from mctit.text.correction import Candidate, Choice, Correction
from mctit.text.cues import count_negations
from mctit.text.glossary import Glossary
from mctit.text.normalization import HAN, fold_characters, has_chinese, remove_invisible
from mctit.text.paraphrases import paraphrase_unit
from mctit.text.sentences import BARE_NEGATION, PROHIBITION, find_sentence_ends
from mctit.text.spans import MASK, MAX_PLACEHOLDERS, Span, SpanKind, create_text_span, find_spans

MAX_SEGMENT_CHARACTERS = 48  # as the model reads them; few training lines are longer
MAX_LIST_ITEM_CHARACTERS = 5

# Where to cut a sentence that is too long, from best to worst.
_CUTS = [regex.compile(pattern, regex.REVERSE) for pattern in (r"(?<!\d)[,:]", r"[、 ]", HAN.pattern)]
_NUMBER = f"[0-9一二两三四五六七八九十半{MASK}]"
# Clause boundaries: those that are written, and if there are none, those that a phrase with a number implies.
_CLAUSE_ENDS = [
    regex.compile(rf"(?<!\([^()]*)(?:[,:]|(?<=[\p{{Han}}{MASK}]) +(?=\p{{Han}})|(?<=\p{{Han}}) +(?=[0-9{MASK}]))"),
    regex.compile(
        rf"""
        (?<={_NUMBER}[^每不勿禁]{{1,8}}) (?<![每隔])
          (?=每[次日天隔]|每{_NUMBER}|一[次日]{_NUMBER}|[半全免][价票费]|不[得宜可能])
        | (?<={_NUMBER}(?:[次片粒袋支包丸滴元]|毫?[克升]|小时)) (?={_NUMBER}|最多)
        | (?<=(?:{PROHIBITION})\p{{Han}}{{2,}}) (?={PROHIBITION})
        | (?<=(?<![^ ])[无不]\p{{Han}}{{2,4}}) (?=[无不]\p{{Han}}{{2}})
        | (?<=如.{{2,}}) (?=请)
        """,
        regex.VERBOSE,
    ),
]
_AFFIRMATIVE = regex.compile(f"[请应须含可有需要能{MASK}0-9]|危险|谢|欢迎|注意|小心|违者")
_DASH_AFTER_TIME = regex.compile(r"(?<=[ap]\.m\.) ?[-~–—]+ ?")  # a range whose ends have spaces gets a spaced dash
_PUNCTUATION = {"。": ".", "、": ",", **{mark: mark for mark in "!?;,:"}}


@dataclass(frozen=True)
class Segment:
    """One input of the model: a sentence or a clause, with the marks that stay beside its translation."""

    spans: tuple[Span, ...]
    prefix: str = ""
    suffix: str = ""
    correction: Correction | None = field(default=None, repr=False)  # the part for `spans`, if there is an image

    @staticmethod
    def from_text(text: str) -> Segment:
        """Return all of `text` as one segment, in which the model also reads any marks."""
        return Segment(tuple(find_spans(remove_invisible(text))))

    @property
    def text(self) -> str:
        """The normalized text, with amounts in digits."""
        return " ".join(join_texts(span.normalized for span in self.spans).split())

    @property
    def needs_model(self) -> bool:
        return any(has_chinese(span.source + span.unit) for span in self.spans)

    def has_generated_text(self, target: str) -> bool:
        """Return whether `target` is our own wording of a span, as "up to 60% off" is, rather than a copy."""
        return any(span.target == target for span in self.spans if span.kind in (SpanKind.AMOUNT, SpanKind.PARAPHRASE))

    def copy_to_english(self) -> str:
        """Return the translation of a segment that does not need the model."""
        english = join_texts(span.target or span.source for span in self.spans)
        english = " ".join(_DASH_AFTER_TIME.sub(" - ", english).translate(str.maketrans(_PUNCTUATION)).split())
        return english.capitalize() if self.has_generated_text(english) else english

    def apply_correction(self) -> Segment:
        """Return the segment with the corrected characters in its TEXT spans. It has the same placeholders."""
        if self.correction is None:
            return self
        spans: list[Span] = []
        for span in self.spans:
            choices = (
                choice for choice in self.correction.choices if span.start - 1 < _get_position(choice) < span.end
            )
            corrected = "".join(choice.character for choice in choices) if span.kind is SpanKind.TEXT else span.text
            if corrected == span.text:
                spans.append(span)
            else:
                spans += [new_span._replace(target="") for new_span in find_spans(remove_invisible(corrected))]
        return Segment(tuple(spans), self.prefix, self.suffix)

    def align_correction(self) -> Correction:
        """Return the correction with what the model reads in place of each glossary term and paraphrase."""
        choices = list(self.correction.choices if self.correction else ())
        for span in self.spans:
            if span.kind in (SpanKind.TERM, SpanKind.PARAPHRASE):
                choices = [choice for choice in choices if not span.start <= _get_position(choice) <= span.end - 1]
                choices += [Choice(character, (Candidate(character, 1, span.start),)) for character in span.source]
        return Correction(tuple(sorted(choices, key=_get_position)))

    def reparse_correction(self) -> Segment:
        """Return the corrected text as a segment of its own, in which the correction may have changed an amount."""
        if self.correction is None:
            return self
        corrected = remove_invisible(self.correction.text)
        if fold_characters(corrected) == "".join(span.text for span in self.spans):
            return self
        terms = {span.text: span.target for span in self.spans if span.kind is SpanKind.TERM}
        return Segment(tuple(find_spans(corrected, Glossary(terms))), self.prefix, self.suffix)

    def paraphrase(self) -> Segment | None:
        """Return the segment with the rewordings of `find_paraphrases`, or None if it has none or they do not fit."""
        spans: list[Span] = []
        for is_fixed, group in groupby(self.spans, key=lambda span: span.kind not in (SpanKind.TEXT, SpanKind.COPY)):
            run = list(group)
            if not is_fixed:
                start = run[0].start
                reworded = find_spans("".join(span.text for span in run), use_paraphrases=True)
                run = [span._replace(start=start + span.start) for span in reworded]
            spans += [span._replace(unit=paraphrase_unit(span.unit)) if span.unit else span for span in run]
        is_reworded = tuple(spans) != self.spans
        fits_model = (
            sum(map(_count_characters, spans)) <= 2 * MAX_SEGMENT_CHARACTERS
            and sum(span.is_copied for span in spans) <= MAX_PLACEHOLDERS
        )
        return replace(self, spans=tuple(spans)) if is_reworded and fits_model else None

    def split_clauses(self) -> list[Segment]:
        """Return the clauses, or the segment alone. A list stays with the negation that covers it."""
        atoms = _split_atoms(self.spans)
        text = _mask_atoms(atoms)
        cuts = [0]
        for clause_end in _CLAUSE_ENDS:
            boundaries = sorted({len(text), *(match.end() for match in clause_end.finditer(text))})
            for start, end in pairwise(boundaries):
                if not _continues_negation(text[cuts[-1] : start], text[start:end]):
                    cuts.append(start)
            if len(cuts) > 1:
                break
        return _create_segments(atoms, [*cuts, len(text)], self.prefix, self.suffix, self.correction)


def join_texts(texts: Iterable[str]) -> str:
    """Concatenate the `texts` of adjacent spans, with a space where two numbers or words would merge."""
    joined = ""
    for text in texts:
        if joined and _is_word_character(joined[-1]) and _is_word_character(text[:1]):
            joined += " "
        joined += text
    return joined


def _is_word_character(character: str) -> bool:
    return character.isalnum() and (character.isascii() or not has_chinese(character))


def split_segments(text: str, glossary: Glossary, correction: Correction | None = None) -> list[Segment]:
    """Split `text` at marks and sentence ends, and a long sentence at its clauses.

    The model was trained on single sentences, and would drop a second one. `correction` covers all of `text`.
    """
    spans = find_spans(remove_invisible(text), glossary)
    segments: list[Segment] = []
    for prefix, phrase, suffix in _split_phrases(spans):
        atoms = _split_atoms(phrase)
        segments += _create_segments(atoms, list(_find_cuts(atoms)), prefix, suffix, correction)
    return segments


def join_segments(segments: Sequence[Segment], translations: Sequence[str]) -> str:
    """Join the `translations` of a line's `segments`, with their marks and with punctuation between them."""
    parts = []
    for index, (segment, english) in enumerate(zip(segments, translations, strict=True)):
        if index + 1 < len(segments) and (english[-1:].isalnum() or english.endswith((".m.", "%"))):
            is_marked = segment.suffix or segments[index + 1].prefix
            punctuation = _PUNCTUATION.get(segment.text[-1:], "" if is_marked else ",")
            english = english.removesuffix(punctuation) + punctuation
        parts += [segment.prefix, english, segment.suffix]
    return " ".join(filter(None, parts))


def restore_terms(correction: Correction, text: str, glossary: Glossary) -> Correction:
    """Undo the `correction` inside the glossary terms of `text`, which the language model may not know."""
    term_spans = [span for span in find_spans(remove_invisible(text), glossary) if span.kind is SpanKind.TERM]
    return Correction(
        tuple(
            Choice(_get_recognized(choice), choice.candidates)
            if any(span.start <= _get_position(choice) <= span.end - 1 for span in term_spans)
            else choice
            for choice in correction.choices
        )
    )


def _get_position(choice: Choice) -> float:
    return choice.candidates[0].position


def _get_recognized(choice: Choice) -> str:
    """Return the OCR's own character, or "" for a gap."""
    return "" if _get_position(choice) % 1 else choice.candidates[0].character


def _split_phrases(spans: Sequence[Span]) -> Iterator[tuple[str, list[Span], str]]:
    """Yield (prefix, spans, suffix) for the runs between marks.

    A mark belongs to the next phrase, unless the line ends in a mark and does not start with one.
    """
    visible = [span for span in spans if span.text.strip()]
    marks_follow = bool(visible) and visible[-1].kind is SpanKind.MARK and visible[0].kind is not SpanKind.MARK
    prefix: list[str] = []
    phrase: list[Span] = []
    marks: list[str] = []  # after the start of `phrase`
    for span in spans:
        if span.kind is SpanKind.MARK:
            (marks if phrase else prefix).append(span.target)
        elif marks and span.text.strip() and not BARE_NEGATION.search(phrase[-1].text[-8:]):
            yield " ".join(prefix), phrase, " ".join(marks if marks_follow else [])
            prefix, phrase, marks = [] if marks_follow else marks, [span], []
        elif marks and span.text.strip():
            # In 禁止🚬吸烟 the verb must stay with its negation, so the mark moves in front.
            prefix, marks = prefix + marks, []
            phrase.append(span)
        elif span.text.strip() or (phrase and not marks):
            phrase.append(span)
    yield " ".join(prefix), phrase, " ".join(marks)


def _split_atoms(spans: Iterable[Span]) -> list[Span]:
    """Return the units between which a cut is possible: each character of a TEXT span, and every other span."""
    atoms: list[Span] = []
    for span in spans:
        if span.kind is SpanKind.TEXT:
            atoms += [create_text_span(start, character) for start, character in enumerate(span.text, span.start)]
        else:
            atoms.append(span)
    return atoms


def _mask_atoms(atoms: Iterable[Span]) -> str:
    return "".join(atom.text if atom.kind is SpanKind.TEXT else MASK for atom in atoms)


def _count_characters(span: Span) -> int:
    return len(span.source) + len(span.unit)


def _find_cuts(atoms: Sequence[Span]) -> Iterator[int]:
    """Yield indices into `atoms` from 0 to their count, such that each slice is one sentence or fits the model."""
    text = _mask_atoms(atoms)
    start = 0
    yield start
    for sentence_end in find_sentence_ends(text):
        while start < sentence_end:
            end, character_count, placeholder_count = start, 0, 0
            while end < sentence_end:
                character_count += _count_characters(atoms[end])
                placeholder_count += atoms[end].is_copied
                if end > start and (character_count > MAX_SEGMENT_CHARACTERS or placeholder_count > MAX_PLACEHOLDERS):
                    cuts = (cut.search(text, start + 2, end) for cut in _CUTS)
                    end = next((match.end() for match in cuts if match), end)
                    break
                end += 1
            yield end
            start = end


def _create_segments(
    atoms: Sequence[Span], cuts: Sequence[int], prefix: str, suffix: str, correction: Correction | None
) -> list[Segment]:
    segments = []
    for start, end in pairwise(cuts):
        visible = [index for index in range(start, end) if atoms[index].text.strip()]
        if visible:
            spans = _merge_atoms(atoms[visible[0] : visible[-1] + 1])
            segments.append(Segment(spans, correction=correction and correction.slice(spans[0].start, spans[-1].end)))
    segments = segments or [Segment(())]
    segments[0] = replace(segments[0], prefix=prefix)
    segments[-1] = replace(segments[-1], suffix=suffix)
    return segments


def _merge_atoms(atoms: Iterable[Span]) -> tuple[Span, ...]:
    spans: list[Span] = []
    for atom in atoms:
        if spans and spans[-1].kind is atom.kind is SpanKind.TEXT and spans[-1].end == atom.start:
            spans[-1] = create_text_span(spans[-1].start, spans[-1].text + atom.text)
        else:
            spans.append(atom)
    return tuple(spans)


def _continues_negation(previous: str, clause: str) -> bool:
    """Return whether `clause` may be an object of a negation in `previous`, as in 不含花生,大豆."""
    if BARE_NEGATION.search(previous):
        return True
    is_item = len(clause.strip(" ,:。!")) <= MAX_LIST_ITEM_CHARACTERS or "、" in clause or "等" in clause
    return is_item and count_negations(previous) > 0 and not count_negations(clause) and not _AFFIRMATIVE.search(clause)
