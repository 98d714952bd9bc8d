"""Each system's translations of a set of lines, and the tables' scores."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from tqdm import tqdm

from analysis.experiments.degradations import is_misread
from analysis.experiments.tables.systems import CORRECTED_TEXT, END_TO_END, RANDOM_AT_INFERENCE, TABLES
from mctit.decoding.eager import EagerRuntime
from mctit.decoding.generation import Runtime, generate_hypotheses, translate_sentences
from mctit.evaluation.metrics import run_paired_bootstrap
from mctit.model.device_selection import get_device_name
from mctit.model.padding import VisualFeatures
from mctit.model.visual_features import FeatureExtractor, VisualInput
from mctit.text.tokenizer import UNK_ID, EncodedSource
from mctit.translator import Translator


def translate_without_text(translator: Translator, name: str, inputs: Sequence[VisualInput]) -> list[str]:
    """Translate from the crops alone. No OCR text sets the length limit, fills a placeholder or checks the output."""
    extract_features = translator.get_feature_extractor(name)
    assert extract_features is not None
    features = extract_features(inputs)
    sources = [EncodedSource("", "", [UNK_ID] * len(item.vectors), {}) for item in features]
    beams = generate_hypotheses(translator.systems[name].runtime, sources, features)
    return [
        translator.tokenizer.decode_target(best.target, source)
        for (best, *_), source in zip(beams, sources, strict=True)
    ]


def translate_rows(translator: Translator, texts: Sequence[str], inputs: Sequence[VisualInput]) -> dict[str, list[str]]:
    """Return the output of each row that `translator` has the system for.

    The product's pipeline would check a system that has an image against the corrected text. Here every system is
    checked against its source, so that a correction reaches the output through the model alone.
    """
    features: dict[FeatureExtractor | None, Sequence[VisualFeatures] | None] = {None: None}

    def translate(runtime: Runtime, texts: Sequence[str], features: Sequence[VisualFeatures] | None) -> list[str]:
        return [item.english for item in translate_sentences(runtime, translator.tokenizer, texts, features)]

    outputs = {}
    for name, system in tqdm(translator.systems.items(), "translating", unit="system"):
        if name == END_TO_END:
            outputs[name] = translate_without_text(translator, name, inputs)
        else:
            extractor = translator.get_feature_extractor(name)
            if extractor and extractor not in features:
                features[extractor] = extractor(inputs)
            outputs[name] = translate(system.runtime, texts, features[extractor])
    if "text-only" in outputs:
        corrected_texts = [item.correction.text for item in inputs]
        outputs[CORRECTED_TEXT] = translate(translator.systems["text-only"].runtime, corrected_texts, None)
    if "codebook" in outputs:
        stored = replace(translator.checkpoint.read_model("codebook"), kind="random-codes")
        runtime = EagerRuntime(translator.checkpoint.restore_model(stored, get_device_name()))
        outputs[RANDOM_AT_INFERENCE] = translate(runtime, texts, features[translator.get_feature_extractor("codebook")])
    return outputs


def score_tables(translator: Translator, lines: Sequence[Any]) -> dict[str, Any]:
    """Score the rows that `translator` has, in each table of which it has the first row and one of its own."""
    pairs, inputs = map(list, zip(*lines, strict=True))
    outputs = translate_rows(translator, [pair.ocr for pair in pairs], inputs)
    results: dict[str, Any] = {"lines": len(pairs), "misread": sum(map(is_misread, pairs))}
    for table, names in TABLES.items():
        rows = {name: outputs[name] for name in names if name in outputs}
        if names[0] in rows and rows.keys() - {names[0], END_TO_END}:
            bootstrap = run_paired_bootstrap(rows, [pair.en for pair in pairs], ("bleu", "chrf"))
            results[table], results["signatures"] = bootstrap.scores, bootstrap.bootstrap_signatures
    return results
