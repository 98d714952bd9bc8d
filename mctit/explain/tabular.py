"""The base class of results that a notebook shows as a table."""

import html
from abc import ABC, abstractmethod
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    import pandas


class Tabular(ABC):
    @abstractmethod
    def to_rows(self) -> list[dict[str, Any]]:
        """Return one dictionary per row, with the same keys in each."""

    def to_dataframe(self) -> "pandas.DataFrame":  # noqa: UP037 (inspect.signature would evaluate the name)
        import pandas  # slow to import

        return pandas.DataFrame(self.to_rows()).convert_dtypes()

    def get_caption(self) -> str:
        return ""

    def _repr_html_(self) -> str:
        """Jupyter's display hook."""
        table = self.to_dataframe().to_html(index=False, max_rows=30, na_rep="", float_format="{:.3f}".format)
        return f"<p>{html.escape(self.get_caption())}</p>{table}"


def format_probability(probability: float) -> str:
    """Return a percentage that never rounds a small probability to 0%."""
    if probability < 0.0001:
        return "under 0.01%"
    return f"{probability:.2%}" if probability < 0.01 else f"{probability:.0%}"
