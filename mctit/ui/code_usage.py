"""The latent codes of the open test set, computed in slices and kept in the backend's cache."""

import copy
from collections.abc import Generator, Hashable
from functools import cached_property
from typing import Any

from mctit.evaluation.code_usage import CodeUsage
from mctit.evaluation.scoring import EvaluationReport
from mctit.explain.inspector import Inspector
from mctit.ui.backend import split_by_length
from mctit.ui.evaluation import BYTES_PER_RECORD, get_test_set_key, load_test_set
from mctit.ui.tab import Context, Progress

BYTES_PER_CODE = 1000


class IncrementalCodeUsage(CodeUsage):
    """A CodeUsage that grows a slice at a time, so that the next request resumes a canceled one's work."""

    def __init__(self, inspector: Inspector, report: EvaluationReport) -> None:
        super().__init__(inspector, _slice_report(report, 0))
        self.inspector, self.report = inspector, report

    @property
    def is_complete(self) -> bool:
        return len(self.codes_by_line) == len(self.report.run.records)

    @cached_property
    def rows(self) -> list[dict[str, Any]]:
        """The result of `to_rows`. Read it only if `is_complete`."""
        return self.to_rows()

    def add_slice(self) -> None:
        start = len(self.codes_by_line)
        usage = CodeUsage(self.inspector, _slice_report(self.report, start))
        for code, indices in enumerate(usage.lines_by_code):
            self.lines_by_code[code] += [start + index for index in indices]
            self._effects_by_code[code] += usage._effects_by_code[code]
        self.is_error += usage.is_error
        self.codes_by_line += usage.codes_by_line  # last, since other threads read `is_complete`


def get_cached_code_usage(context: Context) -> IncrementalCodeUsage | None:
    usage: IncrementalCodeUsage | None = context.backend.results.get(_get_cache_key(context))
    return usage if usage is not None and usage.is_complete else None


def load_code_usage(context: Context) -> Generator[Progress, None, IncrementalCodeUsage]:
    """Return the codes of the open test set, after translating and ablating the lines that are not cached."""
    backend, key = context.backend, _get_cache_key(context)
    report = (yield from load_test_set(context)).report
    line_count = len(report.run.records)
    usage: IncrementalCodeUsage | None = backend.results.get(key)
    while usage is None or not usage.is_complete:
        yield Progress("Finding the test set's codes", 0 if usage is None else len(usage.codes_by_line), line_count)
        with backend.model_scheduler.run_slice(context.job):  # which also serializes the changes to `usage`
            if usage is None:
                usage = IncrementalCodeUsage(backend.inspector, report)
                size_bytes = BYTES_PER_RECORD * line_count + BYTES_PER_CODE * len(usage.lines_by_code)
                backend.results.put(key, usage, size_bytes)
            elif not usage.is_complete:
                usage.add_slice()
    return usage


def _get_cache_key(context: Context) -> Hashable:
    return "code usage", get_test_set_key(context)


def _slice_report(report: EvaluationReport, start: int) -> EvaluationReport:
    """Return a copy of `report` with the records and categories of one slice, from the index `start`."""
    sliced, records = copy.copy(report), next(split_by_length(report.run.records[start:], lambda record: record.ocr))
    sliced.run = report.run.model_copy(update={"records": records})
    sliced.categories = report.categories[start : start + len(records)]
    return sliced
