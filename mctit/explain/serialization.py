"""The `traces` of a line in the JSON of `mctit explain`. docs/inspecting.md describes the keys."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from scipy.linalg import block_diag

from mctit.explain.attribution import compute_effects
from mctit.explain.corrections import describe_corrections, list_replacements
from mctit.explain.explanation import locate_words
from mctit.explain.glosses import annotate_labels
from mctit.explain.trace import Trace, compute_trace
from mctit.results import Line
from mctit.translator import Translator

DECIMALS = 6


def serialize_traces(translator: Translator, line: Line) -> dict[str, dict[str, Any]]:
    """Return a record for each system that translated `line`."""
    return {name: _serialize_trace(translator, line, name) for name, sentences in line.sentences.items() if sentences}


def _serialize_trace(translator: Translator, line: Line, system: str) -> dict[str, Any]:
    """The sentences are concatenated, so each matrix is block-diagonal."""
    model, tokenizer, sentences = translator.systems[system].model, translator.tokenizer, line.sentences[system]
    traces = [compute_trace(model, tokenizer, sentence) for sentence in sentences]
    source_tokens = [token for trace in traces for token in annotate_labels(trace.source)]
    corrected = sentences if traces[0].codes else []
    source_effects, code_effects = _join_blocks(traces, [compute_effects(model, sentence) for sentence in sentences])
    offsets = np.cumsum([0] + [len(trace.target) for trace in traces]).tolist()
    return {
        "source": [token.text for token in source_tokens],
        "pinyin": [token.pinyin for token in source_tokens],
        "gloss": [token.gloss for token in source_tokens],
        "codes": [code for trace in traces for code in trace.codes],
        "code_tokens": [token.to_dict() for trace in traces for token in annotate_labels(trace.corrected_source)],
        "target": [subword for trace in traces for subword in trace.target],
        "words": [
            {
                "index": word.word_index,
                "word": word.text,
                "rows": [offsets[word.sentence_index] + token for token in word.tokens],
            }
            for word in locate_words(tokenizer, line, system)
        ],
        "probabilities": [probability for trace in traces for probability in trace.probabilities],
        "gates": [gate for trace in traces for gate in trace.gates or []],
        "attention": np.hstack(_join_blocks(traces, [trace.weights() for trace in traces])).tolist(),
        "effects": code_effects.tolist(),
        "source_effects": source_effects.tolist(),
        "suggestions": [text for sentence in corrected for text in describe_corrections(tokenizer, sentence)],
        "corrections": [item.to_dict() for sentence in corrected for item in list_replacements(tokenizer, sentence)],
    }


def _join_blocks(traces: Sequence[Trace], matrices: Sequence[np.ndarray]) -> tuple[np.ndarray, np.ndarray]:
    """Return the source columns and the code columns of `matrices`, which are [target, columns] for each trace."""
    blocks = [np.hsplit(matrix, [len(trace.source)]) for trace, matrix in zip(traces, matrices, strict=True)]
    source, codes = (block_diag(*side).astype(float).round(DECIMALS) for side in zip(*blocks, strict=True))
    return source, codes
