"""A translated test set with the user's tags and notes. Its JSON is the saved analysis; aliases are file keys."""

import json
from pathlib import Path
from typing import Annotated, Any

import pydantic

from mctit.errors import MctitError
from mctit.io.files import EncodingError, get_display_name, read_text

FORMAT_VERSION = 1

type Character = Annotated[str, pydantic.Field(min_length=1, max_length=1)]


def _stored_as(key: str, **options: Any) -> Any:
    return pydantic.Field(validation_alias=key, serialization_alias=key, **options)


class _StoredModel(pydantic.BaseModel):
    model_config = pydantic.ConfigDict(
        ser_json_bytes="base64",
        val_json_bytes="base64",
        validate_by_name=True,
        serialize_by_alias=True,
        allow_inf_nan=False,
    )


class Record(_StoredModel):
    """One scored line. The outputs are keyed by system name."""

    image: str = ""
    ocr: str  # empty if the OCR missed the line
    corrected_text: str | None = None  # set if the OCR correction changed `ocr`
    zh: str | None = None  # the ground truth
    en: str  # the reference
    label_count: int = 1  # more if the OCR joined several labels into this line
    confidence: float | None = None  # the OCR's
    is_in_training_set: Annotated[bool | None, _stored_as("seen")] = None
    outputs: dict[str, str]
    oracle_outputs: Annotated[dict[str, str], _stored_as("from_truth")] = {}  # from `zh`, for the systems that we ran
    jpeg: bytes | None = None  # the crop
    candidates: list[tuple[Character, float, float]] = []  # the OCR's: character, probability, position
    metadata: dict[str, str] = {}
    tags: list[str] = []
    note: str = ""

    @property
    def source(self) -> str:
        """The ground truth if there is one, else the OCR text."""
        return self.zh or self.ocr


class EvaluationRun(_StoredModel):
    format_version: int = FORMAT_VERSION
    name: str
    input_description: Annotated[str, _stored_as("setting")]  # where the OCR text and the images came from
    records: list[Record] = pydantic.Field(min_length=1)
    skipped_images: dict[str, str] = {}  # the cause, by file name
    training_word_counts: dict[str, int] | None = None  # of the words in `records`

    @pydantic.model_validator(mode="after")
    def _check_systems(self) -> EvaluationRun:
        if not self.systems or any(list(record.outputs) != self.systems for record in self.records):
            raise ValueError("expected the same systems, at least one, in every record")
        return self

    @property
    def systems(self) -> list[str]:
        return list(self.records[0].outputs)

    @classmethod
    def load(cls, path: Path, name: str | None = None) -> EvaluationRun:
        """Open a saved analysis. `name` replaces `path` in error messages."""
        name = name or get_display_name(path)
        try:
            text = read_text(path, name=name)
            if (version := json.loads(text)["format_version"]) > FORMAT_VERSION:
                raise MctitError(f"{name}: format version {version} needs a newer mctit; this reads {FORMAT_VERSION}")
            return cls.model_validate_json(text)
        except (EncodingError, ValueError, KeyError, TypeError, RecursionError) as error:
            raise MctitError(f"{name}: this is not a saved analysis, or it is damaged") from error
