"""Experiments, benchmarks and release tools: `python -m analysis.PACKAGE.NAME`. Results go to analysis/results."""

import mctit  # noqa: F401 (disables telemetry before any script imports an inference runtime)
