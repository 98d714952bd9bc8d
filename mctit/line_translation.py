"""From lines of text, with or without their images, to each system's translations."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby
from typing import TYPE_CHECKING

from mctit.decoding.constraints import PENALTIES
from mctit.decoding.generation import Translation, translate_segments
from mctit.model.padding import VisualFeatures
from mctit.model.visual_features import FeatureExtractor, VisualInput
from mctit.results import Line
from mctit.text.japanese import find_japanese_lines
from mctit.text.normalization import has_chinese
from mctit.text.segmentation import Segment, join_segments, restore_terms, split_segments
from mctit.text.spans import SpanKind

if TYPE_CHECKING:
    from mctit.translator import Translator


@dataclass(eq=False)
class _Job:
    """One segment under one system."""

    system: str
    segment: Segment
    visual_input: VisualInput | None  # of the whole line
    translation: Translation | None = None  # stays None if the segment does not need the model
    clauses: Sequence[_Job] = ()  # replace the job, if they violate less

    @property
    def penalty(self) -> float:
        return self.translation.penalty if self.translation else 0

    @property
    def english(self) -> str:
        return self.translation.english if self.translation else self.segment.copy_to_english()

    def list_parts(self) -> list[_Job]:
        """Return the jobs whose translations make up this one's."""
        return [part for clause in self.clauses for part in clause.list_parts()] or [self]

    def create_retry(self, segment: Segment) -> _Job:
        return _Job(self.system, segment, self.visual_input)


def translate_lines(
    translator: Translator, texts: Sequence[str], inputs: Sequence[VisualInput] | None = None, is_page: bool = False
) -> list[Line]:
    """Translate each of `texts` with its item of `inputs`. Japanese, and text with no Chinese, pass through.

    Lines that share an image form a page, whose language decides that of its ambiguous lines. `is_page` says that
    all `texts` do, for when there are no `inputs`.
    """
    lines: list[Line] = []
    jobs_by_line: list[dict[str, list[_Job]]] = []
    for index, is_japanese in enumerate(_find_japanese(texts, inputs, is_page)):
        text, visual_input = texts[index], inputs[index] if inputs else None
        correction = visual_input.correction if visual_input and not is_japanese else None
        segments = []
        if has_chinese(text) and not is_japanese:
            if correction and translator.glossary.terms:
                correction = restore_terms(correction, text, translator.glossary)
            segments = split_segments(text, translator.glossary, correction)
        terms = {span.text: span.target for segment in segments for span in segment.spans if span.kind is SpanKind.TERM}
        lines.append(Line(text, {}, {}, terms, correction=correction))
        jobs_by_line.append(
            {name: [_Job(name, segment, visual_input) for segment in segments] for name in translator.systems}
        )

    all_jobs = [job for jobs_by_system in jobs_by_line for jobs in jobs_by_system.values() for job in jobs]
    _run_jobs(translator, all_jobs)
    _retry_jobs(translator, all_jobs)
    _retry_search(translator, [part for job in all_jobs for part in job.list_parts()])

    for line, jobs_by_system in zip(lines, jobs_by_line, strict=True):
        for name, jobs in jobs_by_system.items():
            parts = [part for job in jobs for part in job.list_parts()]
            english = join_segments([part.segment for part in parts], [part.english for part in parts])
            line.translations[name] = english if parts else line.text
            line.sentences[name] = [part.translation for part in parts if part.translation]
    return lines


def _find_japanese(texts: Sequence[str], inputs: Sequence[VisualInput] | None, is_page: bool) -> Iterator[bool]:
    def get_page_key(index: int) -> int:
        if is_page:
            return 0
        return id(inputs[index].image) if inputs else index

    for _, indices in groupby(range(len(texts)), key=get_page_key):
        yield from find_japanese_lines([texts[index] for index in indices])


def _run_jobs(translator: Translator, jobs: Sequence[_Job], is_retry: bool = False) -> None:
    """Set the translation of each job that needs the model. The systems search in parallel."""
    jobs_by_system = defaultdict(list)
    for job in jobs:
        if job.segment.needs_model:
            jobs_by_system[job.system].append(job)
    feature_cache: dict[tuple[FeatureExtractor, int], VisualFeatures] = {}
    searches = [
        translate_segments(
            translator.systems[name].runtime,
            translator.tokenizer,
            [job.segment for job in system_jobs],
            _extract_features(translator, system_jobs, feature_cache),
            is_retry=is_retry,
        )
        for name, system_jobs in jobs_by_system.items()
    ]
    for system_jobs, translations in zip(jobs_by_system.values(), searches, strict=True):
        for job, translation in zip(system_jobs, translations, strict=True):
            job.translation = translation


def _extract_features(
    translator: Translator, jobs: Sequence[_Job], cache: dict[tuple[FeatureExtractor, int], VisualFeatures]
) -> list[VisualFeatures] | None:
    """Return the features of `jobs`, which share a system. `cache` is keyed by extractor and segment identity."""
    extractor = translator.get_feature_extractor(jobs[0].system) if jobs[0].visual_input else None
    if extractor is None:
        return None
    inputs = {
        (extractor, id(job.segment)): replace(job.visual_input, segment=job.segment)
        for job in jobs
        if job.visual_input and (extractor, id(job.segment)) not in cache
    }
    cache.update(zip(inputs, extractor(list(inputs.values())), strict=True))
    return [cache[extractor, id(job.segment)] for job in jobs]


def _retry_jobs(translator: Translator, jobs: Sequence[_Job]) -> None:
    """Translate again each of `jobs` that violates a check, both clause by clause and in other words.

    A retry is kept only if it violates less. A repetition alone is not worth the context that a clause loses.
    """
    jobs = [job for job in jobs if job.penalty > PENALTIES["repetition"]]
    if not jobs:
        return
    for job in jobs:
        if len(clauses := job.segment.split_clauses()) > 1:
            job.clauses = [job.create_retry(clause) for clause in clauses]
    clause_jobs = [clause for job in jobs for clause in job.clauses]
    paraphrases = {job: job.create_retry(segment) for job in jobs if (segment := job.segment.paraphrase())}
    _run_jobs(translator, [*clause_jobs, *paraphrases.values()])
    _retry_jobs(translator, clause_jobs)

    for job in jobs:
        clause_penalty = sum(part.penalty for part in job.list_parts())
        if clause_penalty >= job.penalty:
            job.clauses = ()
        if job in paraphrases and paraphrases[job].penalty < min(clause_penalty, job.penalty):
            job.segment, job.translation, job.clauses = paraphrases[job].segment, paraphrases[job].translation, ()


def _retry_search(translator: Translator, jobs: Sequence[_Job]) -> None:
    """Search again without pruning and with repeated trigrams blocked, for those of `jobs` that violate a check."""
    violating_jobs = [job for job in jobs if job.penalty]
    retries = [job.create_retry(job.segment) for job in violating_jobs]
    _run_jobs(translator, retries, is_retry=True)
    for job, retry in zip(violating_jobs, retries, strict=True):
        if retry.penalty < job.penalty:
            job.translation = retry.translation
