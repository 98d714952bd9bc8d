"""Translating a test set with our systems, from the OCR text and from the ground truth."""

import dataclasses
import random
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path

import numpy as np
from tqdm import tqdm

from mctit.data.matching import MIN_SIMILARITY, match_labels
from mctit.data.synthetic import render_and_recognize
from mctit.errors import MctitError
from mctit.evaluation.datasets import EvaluationExample
from mctit.evaluation.degradations import DEGRADATIONS
from mctit.evaluation.records import EvaluationRun, Record
from mctit.explain.gallery import CROP_HEIGHT, Sample
from mctit.io.files import get_display_name
from mctit.io.images import ImageError, load_image
from mctit.ocr.recognition import rotate_to_horizontal
from mctit.results import Line
from mctit.translator import Translator

BATCH_SIZE = 256  # lines

type Progress = Callable[[range], Iterable[int]]  # wraps the steps of the work, as tqdm does


def _show_terminal_progress(steps: range) -> Iterable[int]:
    return tqdm(steps, "translating", delay=2, leave=False)


def predict_table(
    translator: Translator,
    name: str,
    examples: Sequence[EvaluationExample],
    drawn: bool,
    progress: Progress = _show_terminal_progress,
) -> EvaluationRun:
    """Translate the `examples` of the table `name` as text or, if `drawn`, as synthetic signs of their `zh`."""
    _check_system_names(translator, name, examples)
    if drawn and examples[0].zh is None:
        raise MctitError(f"{name}: drawing signs needs the column zh")
    records, rng = [], random.Random(0)
    for start in progress(range(0, len(examples), BATCH_SIZE)):
        batch = examples[start : start + BATCH_SIZE]
        lines: Sequence[Line | None]
        if drawn:
            lines = _translate_synthetic_signs(translator, [example.zh or "" for example in batch], rng)
        else:
            texts = [(example.zh or "") if example.ocr is None else example.ocr for example in batch]
            lines = translator.translate_text(texts)
        records += _create_records(translator, batch, lines)
    if drawn:
        description = "drawn signs, which compare our systems with each other only"
    else:
        description = f"the {'zh' if examples[0].ocr is None else 'ocr'} column, with no image"
    return EvaluationRun(name=name, input_description=description, records=records)


def predict_photos(
    translator: Translator,
    directory: Path,
    examples: Sequence[EvaluationExample],
    degradation: str | None = None,
    progress: Progress = _show_terminal_progress,
) -> EvaluationRun:
    """Translate the images of `examples` in `directory`, after the DEGRADATIONS entry `degradation` if given.

    An image that cannot be read is recorded in `skipped_images`, and its labels are not scored.
    """
    name = get_display_name(directory)
    _check_system_names(translator, name, examples)
    images = list(group_by_image(examples).items())
    records, skipped_images = [], {}
    for index in progress(range(len(images))):
        image_name, labels = images[index]
        try:
            image = load_image(directory / image_name)
            lines = translator.translate(DEGRADATIONS[degradation](image) if degradation else image).lines
        except ImageError as error:
            skipped_images[image_name] = error.cause
            continue
        matches = match_examples(labels, [line.text for line in lines])
        matched_lines = [None if line_index is None else lines[line_index] for _, line_index in matches]
        records += _create_records(translator, [example for example, _ in matches], matched_lines)
    if not records:
        image_name, cause = next(iter(skipped_images.items()))
        raise MctitError(f"{name}: none of the labeled images can be read; {image_name}: {cause}")
    description = f"photos degraded ({degradation})" if degradation else "photos"
    return EvaluationRun(
        name=name,
        input_description=f"{description}; the labeled lines that have English",
        records=records,
        skipped_images=skipped_images,
    )


def group_by_image(examples: Iterable[EvaluationExample]) -> dict[str, list[EvaluationExample]]:
    """Return the examples of each image that has at least one reference."""
    groups: dict[str, list[EvaluationExample]] = {}
    for example in examples:
        groups.setdefault(example.image, []).append(example)
    return {image: group for image, group in groups.items() if any(example.en for example in group)}


def match_examples(
    examples: Sequence[EvaluationExample], texts: Sequence[str], min_similarity: float = MIN_SIMILARITY
) -> list[tuple[EvaluationExample, int | None]]:
    """Pair one image's `examples` with indices into its OCR `texts`, or with None where the OCR missed one.

    Examples that the OCR joined into one line become one example. Those without any reference are left out.
    """
    matches = []
    for label_indices, line_index in match_labels([example.zh or "" for example in examples], texts, min_similarity):
        group = [examples[index] for index in label_indices]
        if scored := [example for example in group if example.en]:
            joined_example = dataclasses.replace(
                scored[0],
                zh="".join(example.zh or "" for example in group),
                en=" ".join(example.en for example in scored),
                outputs={name: " ".join(example.outputs[name] for example in scored) for name in scored[0].outputs},
                label_count=len(scored),
            )
            matches.append((joined_example, line_index))
    return matches


def _check_system_names(translator: Translator, name: str, examples: Sequence[EvaluationExample]) -> None:
    if duplicates := {system for example in examples for system in example.outputs if system in translator.systems}:
        raise MctitError(f"{name}: {', '.join(sorted(duplicates))} is the name of a loaded system; rename yours")


def _translate_synthetic_signs(translator: Translator, texts: Sequence[str], rng: random.Random) -> list[Line | None]:
    """Return None for each text that cannot be rendered, or that the OCR would discard."""
    signs = [render_and_recognize(text, rng, translator.engine) for text in texts]
    legible_signs = {index: sign for index, sign in enumerate(signs) if sign is not None}
    translated_lines = translator.translate_lines(
        [recognition.text for _, recognition in legible_signs.values()],
        [
            translator.create_visual_input(crop, crop, recognition.candidates)
            for crop, recognition in legible_signs.values()
        ],
    )
    lines: list[Line | None] = [None] * len(texts)
    for (index, (crop, recognition)), line in zip(legible_signs.items(), translated_lines, strict=True):
        lines[index] = dataclasses.replace(line, crop=crop, recognition=recognition)
    return lines


def _create_records(
    translator: Translator, examples: Sequence[EvaluationExample], lines: Sequence[Line | None]
) -> list[Record]:
    """Create a record for each example and its line. The ground truth is translated only if the OCR text differs."""
    missed_line = Line("", dict.fromkeys(translator.systems, ""))
    pairs = [(example, line or missed_line) for example, line in zip(examples, lines, strict=True)]
    ground_truths = sorted({example.zh for example, line in pairs if example.zh and example.zh != line.text})
    oracle_lines = dict(zip(ground_truths, translator.translate_text(ground_truths), strict=True))
    return [
        Record(
            image=example.image,
            ocr=line.text,
            corrected_text=None if line.corrected_text == line.text else line.corrected_text,
            zh=example.zh,
            en=example.en,
            label_count=example.label_count,
            confidence=line.confidence,
            outputs=line.translations | example.outputs,
            oracle_outputs=oracle_lines.get(example.zh or "", line).translations,
            jpeg=_compress_crop(line),
            candidates=list(line.recognition.candidates) if line.recognition else [],
            metadata=example.metadata,
        )
        for example, line in pairs
    ]


def _compress_crop(line: Line) -> bytes | None:
    if line.crop is None:
        return None
    return Sample.compress(rotate_to_horizontal(np.asarray(line.crop)), CROP_HEIGHT * max(len(line.rows), 1))
