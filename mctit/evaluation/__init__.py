"""Scores, significance tests and error analysis. docs/evaluating.md describes them."""

from mctit.evaluation.api import evaluate, score
from mctit.evaluation.external import HuggingFaceSystem
from mctit.evaluation.scoring import EvaluationReport

__all__ = ["EvaluationReport", "HuggingFaceSystem", "evaluate", "score"]
