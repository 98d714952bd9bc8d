"""A loaded system: the runtime that translates with it, and the PyTorch module that explains it."""

import threading
from typing import TYPE_CHECKING

from mctit.decoding.compiled import CompiledRuntime, get_graph_paths
from mctit.decoding.generation import Runtime
from mctit.model.checkpoint import Checkpoint
from mctit.model.device_selection import get_device_name

if TYPE_CHECKING:
    from mctit.model.translation_models import TranslationModel


class System:
    """The model `name` of `checkpoint`. On a CPU it runs as compiled graphs, if the package has its architecture's."""

    def __init__(self, checkpoint: Checkpoint, name: str) -> None:
        self._checkpoint, self._stored, self._device = checkpoint, checkpoint.read_model(name), get_device_name()
        self._model: TranslationModel | None = None
        self._lock = threading.Lock()
        self.config, self.has_codebook = self._stored.config, "codebook.embeddings" in self._stored.tensors
        self.runtime: Runtime
        if self._device == "cpu" and all(path.exists() for path in get_graph_paths(self._stored)):
            self.runtime = CompiledRuntime(self._stored)
        else:
            self.use_eager_runtime()

    @property
    def model(self) -> TranslationModel:
        """The PyTorch module, in fp32. It is built on first use."""
        with self._lock:
            if self._model is None:
                self._model = self._checkpoint.restore_model(self._stored, self._device).requires_grad_(False)
            return self._model

    def use_eager_runtime(self) -> None:
        """Translate with `model` from now on, so that changes to it take effect."""
        from mctit.decoding.eager import EagerRuntime

        self.runtime = EagerRuntime(self.model)
