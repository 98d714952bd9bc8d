"""The constrained field types of the state."""

from typing import Annotated

from pydantic import Field

from mctit.ui import limits

type Cell = Annotated[str, Field(max_length=limits.MAX_CELL_CHARACTERS)]
type Index = Annotated[int, Field(ge=0)]
