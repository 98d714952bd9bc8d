"""Safetensors files with a checksum, and int8 storage of weight matrices."""

import hashlib
from collections.abc import Collection
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import safetensors
import safetensors.numpy

from mctit.model.migrations import migrate_tensor_key

FORMAT_VERSION = 4
SCALE_SUFFIX = ":scale"

type Tensors = dict[str, np.ndarray]


@dataclass(frozen=True)
class TensorFile:
    stored_tensors: Tensors  # under the keys in the file, whose order the checksums depend on
    metadata: dict[str, str]

    @classmethod
    def load(cls, path: Path) -> TensorFile:
        """Raise ValueError if the tensors do not match the checksum in the metadata."""
        with safetensors.safe_open(path, "np") as file:
            tensors, metadata = {key: file.get_tensor(key) for key in file.keys()}, file.metadata()  # noqa: SIM118
        if metadata["sha256"] != compute_checksum(tensors):
            raise ValueError("the weights do not match their checksum")
        return cls(tensors, metadata)

    def get_tensors(self) -> Tensors:
        """Return the tensors under the keys of the current format."""
        if "format_version" in self.metadata:  # formats 1 and 2 have it in NAME.json only
            return self.stored_tensors
        return {migrate_tensor_key(key): tensor for key, tensor in self.stored_tensors.items()}


def serialize_tensors(tensors: Tensors, **metadata: str) -> bytes:
    metadata |= {"format_version": str(FORMAT_VERSION), "sha256": compute_checksum(tensors)}
    return safetensors.numpy.save({key: np.asarray(tensor, order="C") for key, tensor in tensors.items()}, metadata)


def compute_checksum(tensors: Tensors) -> str:
    """Return the SHA-256 of the values of `tensors`, in the order of their keys."""
    digest = hashlib.sha256()
    for key in sorted(tensors):
        digest.update(np.ascontiguousarray(tensors[key]).data)
    return digest.hexdigest()


def quantize_tensors(tensors: Tensors, matrix_keys: Collection[str]) -> Tensors:
    """Convert the tensors named in `matrix_keys` to int8 with a scale per row, and other floats to fp16."""
    quantized = {}
    for key, tensor in tensors.items():
        if key in matrix_keys:
            scale = np.abs(tensor).max(1, keepdims=True).clip(min=1e-12) / 127
            quantized[key], quantized[key + SCALE_SUFFIX] = (tensor / scale).round().astype(np.int8), scale
        else:
            quantized[key] = tensor.astype(np.float16) if tensor.dtype.kind == "f" else tensor
    return quantized


def dequantize_tensors(tensors: Tensors) -> Tensors:
    """Invert `quantize_tensors`, to fp32."""
    restored = {}
    for key, tensor in tensors.items():
        if key + SCALE_SUFFIX in tensors:
            restored[key] = tensor * tensors[key + SCALE_SUFFIX]
        elif not key.endswith(SCALE_SUFFIX):
            restored[key] = tensor.astype(np.float32) if tensor.dtype.kind == "f" else tensor
    return restored
