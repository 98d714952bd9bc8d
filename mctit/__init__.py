"""Translates the Chinese in a photo into English."""

from __future__ import annotations  # or inspect.signature fails on names imported only for type checking

import os
from collections.abc import Sequence
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, Any

from mctit.errors import MctitError

if TYPE_CHECKING:
    from mctit.evaluation.code_usage import CodeUsage
    from mctit.evaluation.scoring import EvaluationReport
    from mctit.explain.atlas import Atlas
    from mctit.explain.browser import CodeDetails
    from mctit.explain.explanation import Explanation
    from mctit.explain.inspector import Inspector
    from mctit.explain.interventions import Intervention
    from mctit.explain.trace import Trace
    from mctit.results import Line, Result
    from mctit.translator import Translator

__all__ = [
    "DEFAULT_SYSTEMS",
    "Atlas",
    "CodeDetails",
    "CodeUsage",
    "EvaluationReport",
    "Explanation",
    "Inspector",
    "Intervention",
    "Line",
    "MctitError",
    "Result",
    "Trace",
    "Translator",
    "load",
]

# These are imported on first use, which keeps `import mctit` quick.
_MODULES_BY_EXPORT = {
    "Atlas": "mctit.explain.atlas",
    "CodeDetails": "mctit.explain.browser",
    "CodeUsage": "mctit.evaluation.code_usage",
    "EvaluationReport": "mctit.evaluation.scoring",
    "Explanation": "mctit.explain.explanation",
    "Inspector": "mctit.explain.inspector",
    "Intervention": "mctit.explain.interventions",
    "Line": "mctit.results",
    "Result": "mctit.results",
    "Trace": "mctit.explain.trace",
    "Translator": "mctit.translator",
}

# The libraries read these variables when they are imported, and send telemetry without them.
os.environ.setdefault("HF_HUB_DISABLE_TELEMETRY", "1")
os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")
os.environ.setdefault("OPENVINO_TELEMETRY_OPTOUT", "1")

DEFAULT_SYSTEMS = ("codebook", "gated-fusion")


def load(
    checkpoint: str | Path | None = None,
    systems: Sequence[str] = DEFAULT_SYSTEMS,
    ocr: str = "rapidocr",
    ocr_models: str | Path | None = None,
    glossary: str | Path | None = None,
    encoding: str = "utf-8",
) -> Translator:
    """Return the translator that the app and the command line use.

    `checkpoint` is a directory or a Hugging Face repository id, and by default the shipped models.
    `ocr` is "rapidocr" or "paddleocr", and `ocr_models` a model directory for the latter.
    `glossary` is a file of names and terms whose English is fixed, and `encoding` that file's.
    """
    from mctit.text.glossary import Glossary
    from mctit.translator import Translator

    entries = Glossary({}) if glossary is None else Glossary.read(Path(glossary), encoding)
    return Translator(checkpoint, systems, ocr, ocr_models).with_glossary(entries)


def __getattr__(name: str) -> Any:
    if name not in _MODULES_BY_EXPORT:
        raise AttributeError(f"module 'mctit' has no attribute {name!r}")
    return getattr(import_module(_MODULES_BY_EXPORT[name]), name)


def __dir__() -> list[str]:
    return sorted({*globals(), *__all__})
