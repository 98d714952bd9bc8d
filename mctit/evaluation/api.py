"""The public calls `evaluate` and `score`, and the job that they share with `mctit evaluate`."""

import dataclasses
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

import mctit
from mctit.errors import MctitError
from mctit.evaluation.datasets import EvaluationExample, read_hypotheses, read_photo_examples, read_table
from mctit.evaluation.degradations import DEGRADATIONS
from mctit.evaluation.external import HuggingFaceSystem
from mctit.evaluation.records import EvaluationRun, Record
from mctit.evaluation.scoring import EvaluationReport
from mctit.evaluation.training_data import TrainingData
from mctit.io.files import DEFAULT_ENCODING, get_display_name

if TYPE_CHECKING:
    from mctit.translator import Translator

type Hypotheses = Mapping[str, str | Path | Iterable[str]]  # by system name: a file, or the lines themselves


def evaluate(
    data: str | Path,
    translator: Translator | None = None,
    *,
    hypotheses: Hypotheses | None = None,
    hf_models: Sequence[str | HuggingFaceSystem] = (),
    drawn: bool = False,
    degrade: str | None = None,
    train: str | Path | None = None,
    encoding: str = DEFAULT_ENCODING,
) -> EvaluationReport:
    """Translate and score a test set, as `mctit evaluate` does.

    Args:
        data: A TSV, CSV or XLSX table, a directory with labels.jsonl, or a saved analysis (.json).
        translator: From `mctit.load`; by default the shipped codebook and Gated Fusion models.
        hypotheses: Outputs of further systems by name: a file or a list, with one line for each reference.
        hf_models: Hugging Face translation models to run as further systems.
        drawn: Render the table's `zh` column as signs, and read those.
        degrade: "small", "blur" or "dark", applied to each photo before the OCR.
        train: The training table, for the seen/unseen slice and the word frequencies.
        encoding: Of the text files that have no byte-order mark.
    """
    job = EvaluationJob(Path(data), hypotheses or {}, drawn, degrade, Path(train) if train else None, encoding)
    return job.run(translator, [hf_models] if isinstance(hf_models, str) else hf_models)


def score(hypotheses: Hypotheses, references: Iterable[str], sources: Iterable[str] | None = None) -> EvaluationReport:
    """Score existing translations, without loading any model.

    Args:
        hypotheses: Outputs by system name: a file or a list, with one line for each reference.
        references: The English references.
        sources: The Chinese lines, which the report shows and slices by length.
    """
    references = _list_lines(references, "references")
    sources = [""] * len(references) if sources is None else _list_lines(sources, "sources", len(references))
    if not references or not isinstance(hypotheses, Mapping) or not hypotheses:
        raise MctitError('expected at least one reference, and hypotheses such as {"mine": ["Exit", ...]}')
    outputs = _load_hypotheses(hypotheses, len(references), DEFAULT_ENCODING)
    records = [
        Record(ocr=source, en=reference, outputs=line_outputs)
        for source, reference, line_outputs in zip(sources, references, outputs, strict=True)
    ]
    return EvaluationReport(EvaluationRun(name="scores", input_description="given translations", records=records))


class EvaluationJob:
    """An evaluation whose inputs are read and checked before any model is loaded. See `evaluate` for the parameters.

    Attributes:
        saved_run: The analysis that `data` holds, if it is one. It needs no translator.
        system_names: The systems whose outputs came with the inputs.
    """

    def __init__(
        self, data: Path, hypotheses: Hypotheses, drawn: bool, degrade: str | None, train: Path | None, encoding: str
    ) -> None:
        self.data, self.drawn, self.degradation = data, drawn, degrade
        self.is_photo_directory = data.is_dir()
        self.saved_run: EvaluationRun | None = None
        self.examples: list[EvaluationExample] = []
        if self.is_photo_directory:
            self.examples = read_photo_examples(data, encoding)
        elif data.suffix.lower() == ".json":
            self.saved_run = EvaluationRun.load(data)
        else:
            self.examples = read_table(data, encoding=encoding)
        self._check_options()
        self.system_names = self.saved_run.systems if self.saved_run else list(self.examples[0].outputs)
        self._add_hypotheses(hypotheses, encoding)
        self.training_data = TrainingData.read(train, encoding) if train else None

    def _check_options(self) -> None:
        if self.degradation is not None and self.degradation not in DEGRADATIONS:
            raise MctitError(f"{self.degradation}: unknown degradation; expected one of {', '.join(DEGRADATIONS)}")
        if self.degradation and not self.is_photo_directory:
            raise MctitError(f"{self.data}: --degrade needs a directory of photos, found a file")
        if self.drawn and (self.is_photo_directory or self.saved_run or self.examples[0].zh is None):
            raise MctitError(f"{self.data}: --drawn needs a table with the column zh")

    def _add_hypotheses(self, hypotheses: Hypotheses, encoding: str) -> None:
        _check_unique_names([*self.system_names, *hypotheses])
        self.system_names += hypotheses
        if self.saved_run:
            outputs = _load_hypotheses(hypotheses, len(self.saved_run.records), encoding)
            for record, line_outputs in zip(self.saved_run.records, outputs, strict=True):
                record.outputs |= line_outputs
            if hypotheses:
                self.saved_run.training_word_counts = None  # they lack the words of the new outputs
            return
        indices = [index for index, example in enumerate(self.examples) if example.en]
        for index, line_outputs in zip(indices, _load_hypotheses(hypotheses, len(indices), encoding), strict=True):
            example = self.examples[index]
            self.examples[index] = dataclasses.replace(example, outputs=example.outputs | line_outputs)

    def run(self, translator: Translator | None, hf_models: Sequence[str | HuggingFaceSystem]) -> EvaluationReport:
        hf_systems = [HuggingFaceSystem(model) if isinstance(model, str) else model for model in hf_models]
        _check_unique_names([*self.system_names, *(system.name for system in hf_systems)])
        run = self.saved_run or self._predict(translator or mctit.load())
        for system in hf_systems:
            add_external_system(run, system, show_progress=True)
        if self.training_data:
            self.training_data.annotate_run(run)
        return EvaluationReport(run)

    def _predict(self, translator: Translator) -> EvaluationRun:
        from mctit.evaluation.prediction import predict_photos, predict_table  # imports PyTorch

        if self.is_photo_directory:
            return predict_photos(translator, self.data, self.examples, self.degradation)
        return predict_table(translator, get_display_name(self.data), self.examples, self.drawn)


def add_external_system(run: EvaluationRun, system: HuggingFaceSystem, show_progress: bool = False) -> None:
    """Add the translations of `system` from the OCR text and from the ground truth to each record of `run`."""
    name = get_display_name(system.name)
    _check_unique_names([*run.systems, name])
    texts = [text for record in run.records for text in (record.ocr, record.source)]
    translations = dict(zip(texts, system.translate(texts, show_progress), strict=True))
    for record in run.records:
        record.outputs[name], record.oracle_outputs[name] = translations[record.ocr], translations[record.source]
    run.training_word_counts = None  # they lack the words of the new outputs


def _check_unique_names(names: Sequence[str]) -> None:
    if duplicates := [name for index, name in enumerate(names) if name in names[:index]]:
        raise MctitError(f"two systems are named {duplicates[0]}; rename one")


def _load_hypotheses(hypotheses: Hypotheses, line_count: int, encoding: str) -> list[dict[str, str]]:
    """Return for each of `line_count` lines its outputs by system name."""
    columns = {
        name: read_hypotheses(Path(source), line_count, encoding)
        if isinstance(source, str | Path)
        else _list_lines(source, f"the hypotheses of {name}", line_count)
        for name, source in hypotheses.items()
    }
    return [{name: lines[index] for name, lines in columns.items()} for index in range(line_count)]


def _list_lines(lines: Iterable[str], description: str, expected_count: int | None = None) -> list[str]:
    if isinstance(lines, str):
        raise MctitError(f"{description}: expected a list of strings, found one string")
    line_list = list(lines)
    if wrong_items := [line for line in line_list if not isinstance(line, str)]:
        raise MctitError(f"{description}: expected strings, found {wrong_items[0]!r}")
    if expected_count is not None and len(line_list) != expected_count:
        raise MctitError(f"{description}: expected {expected_count:,} lines, found {len(line_list):,}")
    return line_list
