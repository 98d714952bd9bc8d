"""The Hugging Face models of `mctit serve --hf-model`, as further systems for a test set and for the open page."""

import dataclasses
from collections.abc import Generator, Mapping, Sequence

from mctit.errors import MctitError
from mctit.evaluation.api import add_external_system
from mctit.evaluation.external import BATCH_SIZE, HuggingFaceSystem
from mctit.evaluation.records import EvaluationRun
from mctit.results import Line
from mctit.ui.tab import Context, Progress

BYTES_PER_TRANSLATION = 2000


def add_external_outputs(context: Context, run: EvaluationRun) -> Generator[Progress]:
    """Add the outputs of each external system that `run` lacks."""
    for name, system in context.backend.external_systems.items():
        if name in run.systems:
            continue
        for start in range(0, len(run.records), BATCH_SIZE):
            yield Progress(f"Translating with {name}", start, len(run.records))
            with context.backend.external_scheduler.run_slice(context.job):
                add_external_system(run.model_copy(update={"records": run.records[start : start + BATCH_SIZE]}), system)
        run.training_word_counts = None  # they lack the words of the new outputs


def add_external_translations(context: Context, lines: Mapping[int, Line], systems: Sequence[str]) -> dict[int, Line]:
    """Return `lines` with a translation by each external one of `systems`. A line that passes through still does."""
    backend, extended_lines = context.backend, dict(lines)
    for name in (name for name in systems if name in backend.external_systems):
        texts = (line.text for line in lines.values() if any(line.sentences.values()))
        translations = {text: backend.results.get(("external", name, text)) for text in texts}
        if missing_texts := [text for text, english in translations.items() if english is None]:
            with backend.external_scheduler.run_slice(context.job):
                outputs = _translate_texts(backend.external_systems[name], missing_texts)
            for text, english in zip(missing_texts, outputs, strict=True):
                translations[text] = backend.results.put(("external", name, text), english, BYTES_PER_TRANSLATION)
        for line_id, line in extended_lines.items():
            extended_lines[line_id] = dataclasses.replace(
                line,
                translations=line.translations | {name: translations.get(line.text, line.text)},
                sentences=line.sentences | {name: []},
            )
    return extended_lines


def _translate_texts(system: HuggingFaceSystem, texts: Sequence[str]) -> list[str]:
    """A text that `system` refuses, such as one that is too long, gets the cause in brackets."""
    try:
        return system.translate(texts)
    except MctitError as error:
        if len(texts) == 1:
            return [f"[{error}]"]
        return [english for text in texts for english in _translate_texts(system, [text])]
