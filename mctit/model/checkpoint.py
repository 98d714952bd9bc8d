"""A checkpoint directory: the files that its models share, and NAME.json with NAME.safetensors for each model.

docs/formats.md describes the format. PyTorch is imported only to build a module, since translation may not need one.
"""

import dataclasses
import json
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

import safetensors

from mctit.errors import MctitError
from mctit.io.files import write_atomically
from mctit.model.config import ModelConfig
from mctit.model.device_selection import get_device_name
from mctit.model.hub import resolve_checkpoint_directory
from mctit.model.migrations import migrate_config
from mctit.model.tensor_files import (
    FORMAT_VERSION,
    TensorFile,
    Tensors,
    compute_checksum,
    dequantize_tensors,
    quantize_tensors,
    serialize_tensors,
)
from mctit.text.ngram import CharacterLanguageModel, NgramModel
from mctit.text.tokenizer import TOKENIZER_FILES, Tokenizer

if TYPE_CHECKING:
    from mctit.model.lexicon import Lexicon
    from mctit.model.translation_models import TranslationModel

BACKBONE_NAME = "stage1"
NGRAM_FILE = "language.model"
LEXICON_FILE = "lexicon.model"


@dataclasses.dataclass(frozen=True)
class StoredModel:
    path: Path  # of NAME.safetensors
    kind: str  # a key of MODEL_CLASSES
    config: ModelConfig
    tensors: Tensors  # as `quantize_tensors` returns them
    lexicon_tensors: Tensors  # the fields of a `Lexicon`; empty if the model uses none


class Checkpoint:
    """`directory` must hold the tokenizer's files. The other files are read on first use."""

    def __init__(self, directory: Path) -> None:
        self.directory = directory
        models = []
        for name in TOKENIZER_FILES:
            with _report_read_errors(directory / name) as path:
                models.append(path.read_bytes())
                Tokenizer.check(models[-1])
        self.tokenizer = Tokenizer(*models)

    @classmethod
    def find(cls, path_or_repo_id: str | Path | None = None) -> Checkpoint:
        """Open a directory or a Hugging Face repository, or by default the shipped checkpoint."""
        return cls(resolve_checkpoint_directory(path_or_repo_id))

    def list_models(self) -> list[str]:
        return sorted(path.stem for path in self.directory.glob("[!.]*.safetensors"))

    def list_shared_files(self) -> list[Path]:
        """Return the files that all models here depend on: the tokenizer's, and any n-gram model and lexicon."""
        paths = (self.directory / name for name in (*TOKENIZER_FILES, NGRAM_FILE, LEXICON_FILE))
        return [path for path in paths if path.exists()]

    def read_model(self, name: str) -> StoredModel:
        """Return the verified contents of the files of the model `name`."""
        if name not in self.list_models():
            available = ", ".join(self.list_models()) or "none"
            raise MctitError(f"{self.directory}: no {name}.safetensors; the systems here are: {available}")
        with _report_read_errors(self.directory / f"{name}.json") as path:
            description = json.loads(path.read_bytes())
            version, kind, config = description["format_version"], description["system"], description["model"]
            if version > FORMAT_VERSION:
                raise MctitError(f"{path}: format version {version} needs a newer mctit; this reads {FORMAT_VERSION}")
            config = ModelConfig(**(migrate_config(config) if version < FORMAT_VERSION else config))
        with _report_read_errors(self.directory / f"{name}.safetensors") as path:
            file = self._load_tensor_file(path.name)
            if json.loads(file.metadata["config"]) != description:
                raise ValueError(f"it was saved with another {name}.json")
            if config.use_lexicon and file.metadata["lexicon"] != self._lexicon_file.metadata["sha256"]:
                raise ValueError(f"it was trained with another {LEXICON_FILE}")
        lexicon_tensors = self._lexicon_file.get_tensors() if config.use_lexicon else {}
        return StoredModel(path, kind, config, file.get_tensors(), lexicon_tensors)

    def build_model(self, kind: str, config: ModelConfig) -> TranslationModel:
        """Return an untrained model over this checkpoint's lexicon. `kind` is a key of MODEL_CLASSES."""
        from mctit.model.registry import MODEL_CLASSES

        model = MODEL_CLASSES[kind](config)
        if model.text_encoder.lexicon_embedding is not None:
            model.text_encoder.lexicon_embedding.lexicon = self.lexicon
        return model

    def restore_model(self, stored: StoredModel, device: str) -> TranslationModel:
        """Return the PyTorch module of `stored` in evaluation mode, with fp32 weights."""
        import torch

        with _report_read_errors(stored.path):
            model = self.build_model(stored.kind, stored.config)
            tensors = dequantize_tensors(stored.tensors)
            model.load_state_dict({key: torch.from_numpy(tensor) for key, tensor in tensors.items()})
        return model.to(device).eval()

    def load_model(self, name: str, device: str | None = None) -> TranslationModel:
        return self.restore_model(self.read_model(name), device or get_device_name())

    def save_model(self, model: TranslationModel, name: str) -> None:
        """Write NAME.json and NAME.safetensors, with the trained matrices in int8."""
        from mctit.model.registry import MODEL_CLASSES

        kind = next(kind for kind, model_class in MODEL_CLASSES.items() if type(model) is model_class)
        description = {"format_version": FORMAT_VERSION, "system": kind, "model": dataclasses.asdict(model.config)}
        matrix_keys = {key for key, parameter in model.named_parameters() if parameter.ndim == 2}
        with write_atomically(self.directory / f"{name}.json") as config_path:
            config_path.write_text(json.dumps(description, indent=2) + "\n")
            self._save_tensor_file(
                f"{name}.safetensors",
                quantize_tensors(model.get_arrays(), matrix_keys),
                config=json.dumps(description),
                lexicon=self._lexicon_file.metadata["sha256"] if model.config.use_lexicon else "",
            )

    def compute_model_hash(self, name: str) -> str:
        """Return a hash of all that determines an image's codes: the weights of `name` and the n-gram model."""
        weights = dequantize_tensors(self._load_tensor_file(f"{name}.safetensors").stored_tensors)
        return compute_checksum(weights | self._load_tensor_file(NGRAM_FILE).stored_tensors)

    @cached_property
    def language_model(self) -> CharacterLanguageModel:
        with _report_read_errors(self.directory / NGRAM_FILE):
            arrays = self._load_tensor_file(NGRAM_FILE).get_tensors()
            ngrams = NgramModel(arrays["keys"], arrays["log_probabilities"], arrays["backoff_weights"])
        return CharacterLanguageModel(ngrams, self.tokenizer)

    def save_ngram_model(self, model: NgramModel) -> None:
        arrays = {
            "keys": model.keys,
            "log_probabilities": model.log_probabilities,
            "backoff_weights": model.backoff_weights,
        }
        self._save_tensor_file(NGRAM_FILE, arrays)

    @cached_property
    def lexicon(self) -> Lexicon:
        import torch

        from mctit.model.lexicon import Lexicon

        with _report_read_errors(self.directory / LEXICON_FILE):
            return Lexicon(**{key: torch.from_numpy(array) for key, array in self._lexicon_file.get_tensors().items()})

    def save_lexicon(self, lexicon: Lexicon) -> None:
        self._save_tensor_file(LEXICON_FILE, {key: tensor.numpy(force=True) for key, tensor in vars(lexicon).items()})

    @cached_property
    def _lexicon_file(self) -> TensorFile:
        return self._load_tensor_file(LEXICON_FILE)

    def _load_tensor_file(self, filename: str) -> TensorFile:
        with _report_read_errors(self.directory / filename) as path:
            file = TensorFile.load(path)
            if file.metadata["vocabulary"] != self.tokenizer.fingerprint:
                raise ValueError(f"it was trained with another {' or '.join(TOKENIZER_FILES)}")
        return file

    def _save_tensor_file(self, filename: str, tensors: Tensors, **metadata: str) -> None:
        with write_atomically(self.directory / filename) as temporary_path:
            temporary_path.write_bytes(serialize_tensors(tensors, vocabulary=self.tokenizer.fingerprint, **metadata))


@contextmanager
def _report_read_errors(path: Path) -> Iterator[Path]:
    """Turn the errors of reading `path` into an MctitError that names it."""
    try:
        yield path
    except OSError as error:
        raise MctitError(f"{path}: cannot read this checkpoint file ({error.strerror or error})") from error
    except KeyError as error:
        raise MctitError(f"{path}: damaged checkpoint file (unknown or missing entry {error})") from error
    except (ValueError, TypeError, RuntimeError, safetensors.SafetensorError) as error:
        raise MctitError(f"{path}: damaged checkpoint file ({' '.join(str(error).split())[:160]})") from error
