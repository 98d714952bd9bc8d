"""sacreBLEU's metrics, lower-cased, and the project's one paired bootstrap."""

import logging
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import sacrebleu
from sacrebleu.significance import PairedTest, Result

METRIC_TITLES = {"bleu": "BLEU", "chrf": "chrF", "ter": "TER"}
RESAMPLE_COUNT = 1000
MIN_RESAMPLE_COUNT = 20
MAX_RESAMPLED_LINES = 5_000_000  # over all resamples, which sacreBLEU holds in memory at once

logging.getLogger("sacrebleu").setLevel(logging.ERROR)


@dataclass(frozen=True)
class BootstrapResult:
    scores: dict[str, dict[str, Any]]  # by system: "bleu", "bleu_ci" (the 95 % half-width), "bleu_p", "chrf", ...
    signatures: dict[str, str]  # by metric
    bootstrap_signatures: dict[str, str]  # with the resample count and the seed


def create_metrics() -> dict[str, Any]:
    return {"bleu": sacrebleu.BLEU(lowercase=True), "chrf": sacrebleu.CHRF(lowercase=True), "ter": sacrebleu.TER()}


def run_paired_bootstrap(
    outputs: Mapping[str, Sequence[str]], references: Sequence[str], metric_names: Sequence[str] = (*METRIC_TITLES,)
) -> BootstrapResult:
    """Score each system's `outputs`, and test its difference from the first system, whose p-values are None."""
    resample_count = max(min(RESAMPLE_COUNT, MAX_RESAMPLED_LINES // len(references)), MIN_RESAMPLE_COUNT)
    metrics, baseline_outputs = create_metrics(), next(iter(outputs.values()))
    result = BootstrapResult({system: {} for system in outputs}, {}, {})
    for name in metric_names:
        test = PairedTest(list(outputs.items()), {name: metrics[name]}, [references], "bs", resample_count)
        signatures, test_results = test()
        [(title, signature)] = signatures.items()
        result.signatures[name], result.bootstrap_signatures[name] = str(metrics[name].get_signature()), str(signature)
        system_results = [item for item in test_results[title] if isinstance(item, Result)]
        for system, system_result in zip(outputs, system_results, strict=True):
            p_value = system_result.p_value
            if p_value is not None:
                is_tie = system_result.score == system_results[0].score
                p_value = 1.0 if is_tie else max(p_value, _get_min_p_value(outputs[system], baseline_outputs))
            result.scores[system] |= {
                name: system_result.score,
                f"{name}_ci": float(system_result.ci or 0),
                f"{name}_p": p_value,
            }
    return result


def _get_min_p_value(outputs: Sequence[str], baseline_outputs: Sequence[str]) -> float:
    """Return 2^(1 - k), the lowest two-sided p-value that k differing lines allow in an exact paired test.

    The bootstrap has next to no variance when k is tiny, and would report p = 0.001 for a single line.
    """
    pairs = zip(outputs, baseline_outputs, strict=True)
    differing_count = sum(output.lower() != baseline.lower() for output, baseline in pairs)
    return min(0.5 ** (differing_count - 1), 1.0)
