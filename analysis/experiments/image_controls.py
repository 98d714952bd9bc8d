"""Does the image matter, and does it act through the latent codes? Lines with their image, and under controls.

- real: the street photos, made small, blurred or dark.
- drawn: the lines of valid as synthetic signs. A sign hands the model the true text in one of our fonts, so these
  scores compare our systems with each other only.
- valid: its OCR text with the true text's codes, as a fraction of the BLEU between the OCR text and the true text.

Every condition runs the product's whole pipeline. Each p is by paired bootstrap, against the first row.
"""

import dataclasses
import random
from collections.abc import Sequence
from typing import Any
from unittest import mock

import torch
from PIL import Image
from rapidfuzz.distance import Levenshtein
from tqdm import tqdm

import mctit
from analysis.common import finish_experiment
from analysis.experiments.degradations import EXPERIMENT_DEGRADATIONS, ImageExample, is_misread, read_degraded_lines
from analysis.experiments.ocr_cache import OcrCache, start_cached_experiment
from mctit.data.synthetic import render_and_recognize
from mctit.evaluation.datasets import EvaluationExample, read_table
from mctit.evaluation.metrics import run_paired_bootstrap
from mctit.explain.indexing import get_codebook_model
from mctit.model.codebook import compute_usage, hash_codes
from mctit.model.sequences import MaskedSequence
from mctit.model.translation_models import ImageCodes
from mctit.model.visual_features import VisualInput
from mctit.results import Line
from mctit.text.correction import Candidate, Choice, Correction
from mctit.text.normalization import has_chinese
from mctit.translator import Translator

METRICS = ("bleu", "chrf")
MAX_SIGN_CHARACTERS = 24
ILLEGIBLE_MARK = "#"  # in OCRMT30K's true text


def create_oracle_input(example: EvaluationExample) -> VisualInput:
    """Return the input of a perfect OCR correction, which turns `example.ocr` into `example.zh` with certainty."""
    ground_truth, choices = example.zh or "", []
    for edit in Levenshtein.opcodes(example.ocr or "", ground_truth):
        for offset, character in enumerate(ground_truth[edit.dest_start : edit.dest_end]):
            position = edit.src_start - 0.5 if edit.tag == "insert" else edit.src_start + offset
            choices.append(Choice(character, (Candidate(character, 1.0, position),)))
        if edit.tag == "delete":
            positions = range(edit.src_start, edit.src_end)
            choices += [Choice("", (Candidate((example.ocr or "")[index], 0.0, index),)) for index in positions]
    blank_image = Image.new("RGB", (1, 1))
    return VisualInput(blank_image, blank_image, Correction(tuple(choices)))


def select_mismatched_inputs(lines: Sequence[ImageExample]) -> list[VisualInput]:
    """Return for each line the input of the next line by length that has another ground truth."""
    order = sorted(range(len(lines)), key=lambda index: len(lines[index][0].ocr or ""))
    inputs = {}
    for rank, index in enumerate(order):
        neighbors = (lines[other_index] for other_index in order[rank:] + order[rank::-1])
        inputs[index] = next(visual_input for example, visual_input in neighbors if example.zh != lines[index][0].zh)
    return [inputs[index] for index in range(len(lines))]


def translate_with_codes(
    translator: Translator, texts: Sequence[str], inputs: Sequence[VisualInput], use_random_codes: bool
) -> tuple[list[Line], torch.Tensor]:
    """Return the codebook system's lines, and how often its decoder received each code."""
    name, model = get_codebook_model(translator)
    translator = translator.with_system(name)
    code_count = model.config.codebook_size
    build_memory, received_codes = model.build_memory, []

    def intercept_codes(codes: ImageCodes) -> MaskedSequence:
        if use_random_codes:
            indices = hash_codes(codes.indices, code_count)
            codes = codes.with_codes(indices, model.codebook.embeddings[indices], codes.mask)
        received_codes.append(codes.indices[codes.mask].cpu())
        return build_memory(codes)

    with mock.patch.object(model, "build_memory", intercept_codes):
        lines = translator.translate_lines(texts, inputs)
    return lines, torch.cat(received_codes).bincount(minlength=code_count)  # raises if nothing was intercepted


def score_conditions(conditions: dict[str, list[Line]], references: Sequence[str]) -> dict[str, Any]:
    """Return the scores of each system under each condition, as "SYSTEM, CONDITION", and their signatures."""
    outputs = {
        f"{system}, {condition}": [line.translations[system] for line in lines]
        for condition, lines in conditions.items()
        for system in lines[0].translations
    }
    bootstrap = run_paired_bootstrap(outputs, references, METRICS)
    return {"lines": len(references), **bootstrap.scores, "signatures": list(bootstrap.bootstrap_signatures.values())}


def compare_conditions(translator: Translator, lines: Sequence[ImageExample], with_controls: bool) -> dict[str, Any]:
    examples, inputs = [example for example, _ in lines], [visual_input for _, visual_input in lines]
    texts = [example.ocr or "" for example in examples]
    name, _ = get_codebook_model(translator)
    conditions = {
        "with the image": translator.translate_lines(texts, inputs),
        "no image": translator.translate_text(texts),
    }
    if with_controls:
        oracle_inputs = list(map(create_oracle_input, examples))
        conditions |= {
            "random codes": translate_with_codes(translator, texts, inputs, use_random_codes=True)[0],
            "the true text's codes": translator.with_system(name).translate_lines(texts, oracle_inputs),
            "another line's image": translator.translate_lines(texts, select_mismatched_inputs(lines)),
            "corrected text as source": translator.translate_text([item.correction.text for item in inputs]),
            "true text as source": translator.translate_text([example.zh or "" for example in examples]),
        }
    results = score_conditions(conditions, [example.en for example in examples])
    results["codes"] = compute_usage(translate_with_codes(translator, texts, inputs, use_random_codes=False)[1])
    results["chrF gain over no image"] = {
        condition: results[f"{name}, {condition}"]["chrf"] - results[f"{name}, no image"]["chrf"]
        for condition in ("with the image", "random codes", "the true text's codes")
        if condition in conditions
    }
    return results


def measure_recovery(translator: Translator, examples: Sequence[EvaluationExample]) -> dict[str, Any]:
    """Return how much of the BLEU between the OCR text and the true text the true text's codes recover."""
    name, _ = get_codebook_model(translator)
    translator = translator.with_system(name)
    texts = [example.ocr or "" for example in examples]
    conditions = {
        "no image": translator.translate_text(texts),
        "the true text's codes": translator.translate_lines(texts, list(map(create_oracle_input, examples))),
        "true text as source": translator.translate_text([example.zh or "" for example in examples]),
    }
    results = score_conditions(conditions, [example.en for example in examples])
    ocr_bleu, codes_bleu, true_bleu = (results[f"{name}, {condition}"]["bleu"] for condition in conditions)
    recovered_fraction = (codes_bleu - ocr_bleu) / (true_bleu - ocr_bleu) if true_bleu > ocr_bleu else None
    return results | {"recovered fraction of BLEU": recovered_fraction}


def read_synthetic_lines(cache: OcrCache, examples: Sequence[EvaluationExample]) -> list[ImageExample]:
    """Render the true text of `examples`, and return the signs that the recognizer does not discard."""
    texts = [example.zh or "" for example in examples]

    def read_signs() -> list[Any]:
        rng, signs = random.Random(0), []
        for text in tqdm(texts, "rendering", unit="sign"):
            is_renderable = has_chinese(text) and len(text) <= MAX_SIGN_CHARACTERS and ILLEGIBLE_MARK not in text
            signs.append(render_and_recognize(text, rng, cache.translator.engine) if is_renderable else None)
        return signs

    lines = []
    for example, sign in zip(examples, cache.get_or_compute(texts, read_signs), strict=True):
        if sign is not None:
            crop, recognition = sign
            visual_input = cache.translator.create_visual_input(crop, crop, recognition.candidates)
            lines.append((dataclasses.replace(example, ocr=recognition.text), visual_input))
    return lines


def main() -> None:
    arguments, cache = start_cached_experiment(__doc__, [*mctit.DEFAULT_SYSTEMS, "text-only"])
    for system in cache.translator.systems.values():
        system.use_eager_runtime()  # the controls change the modules, and every condition must run alike
    valid_examples = read_table(arguments.data / "ocrmt30k/valid.tsv")
    line_sets = {
        "real": list(read_degraded_lines(cache, arguments.data, EXPERIMENT_DEGRADATIONS.values())),
        "drawn": read_synthetic_lines(cache, valid_examples),
    }
    results = {"valid": measure_recovery(cache.translator, valid_examples)}
    for name, lines in tqdm(line_sets.items(), "scoring", unit="set"):
        misread_lines = [line for line in lines if is_misread(line[0])]
        correct_lines = [line for line in lines if not is_misread(line[0])]
        results[f"{name}, misread"] = compare_conditions(cache.translator, misread_lines, with_controls=True)
        results[f"{name}, read correctly"] = compare_conditions(cache.translator, correct_lines, with_controls=False)
    finish_experiment(__file__, arguments, results)


if __name__ == "__main__":
    main()
