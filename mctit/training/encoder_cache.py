"""A disk cache of a frozen text encoder's states, which are half the work of a training step on a CPU."""

import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path

import numpy as np
import torch
from torch import Tensor

from mctit.model.sequences import MaskedSequence
from mctit.model.tensor_files import compute_checksum
from mctit.model.transformer import TextEncoder
from mctit.model.translation_models import TranslationModel
from mctit.text.tokenizer import PAD_ID

LOCK_TIMEOUT_SECONDS = 600


class EncoderCache:
    """The states of `model`'s text encoder for each line, in fp16.

    The file in `directory` is named by the encoder's weights, so all models and processes with those weights share it.
    """

    def __init__(self, model: TranslationModel, directory: Path) -> None:
        self._encoder, self._hidden_size = model.text_encoder, model.config.hidden_size
        prefixes = ("text_encoder.", "decoder.token_embedding.")  # the lexicon features use the target embedding
        checksum = compute_checksum(
            {key: array for key, array in model.get_arrays().items() if key.startswith(prefixes)}
        )
        directory.mkdir(parents=True, exist_ok=True)
        self._database = sqlite3.connect(directory / f"encoder-{checksum[:12]}.sqlite", timeout=LOCK_TIMEOUT_SECONDS)
        self._database.execute("CREATE TABLE IF NOT EXISTS lines (tokens BLOB PRIMARY KEY, states BLOB)")

    def close(self) -> None:
        self._database.close()

    def encode(self, tokens: Tensor, segments: None = None) -> MaskedSequence:
        """Replace `TextEncoder.forward` for the padded batch `tokens` [B, N]. Padding gets zeros."""
        keys = [row[row != PAD_ID].tobytes() for row in tokens.int().numpy(force=True)]
        query = f"SELECT tokens, states FROM lines WHERE tokens IN ({','.join('?' * len(keys))})"
        values = dict(self._database.execute(query, keys))
        if missing_rows := {key: row for row, key in enumerate(keys) if key not in values}:
            new_values = self._compute_states(tokens[list(missing_rows.values())])
            entries = dict(zip(missing_rows, new_values, strict=True))
            with self._database:
                self._database.executemany("INSERT OR IGNORE INTO lines VALUES (?, ?)", entries.items())
            values |= entries
        rows = np.frombuffer(bytearray().join(values[key] for key in keys), np.float16)
        states, mask = torch.zeros(*tokens.shape, self._hidden_size, device=tokens.device), tokens != PAD_ID
        states[mask] = torch.from_numpy(rows).view(-1, self._hidden_size).to(states)
        return MaskedSequence(states, mask)

    @torch.no_grad()
    def _compute_states(self, tokens: Tensor) -> list[bytes]:
        text = TextEncoder.forward(self._encoder, tokens)
        return [
            states[mask].numpy(force=True).tobytes() for states, mask in zip(text.states.half(), text.mask, strict=True)
        ]


@contextmanager
def cache_text_states(models: Sequence[TranslationModel], directory: Path) -> Iterator[None]:
    """Serve the text encoders of `models`, which must be frozen, from caches in `directory` while the block runs."""
    with ExitStack() as stack:
        for model in models:
            vars(model.text_encoder)["forward"] = stack.enter_context(closing(EncoderCache(model, directory))).encode
            stack.callback(vars(model.text_encoder).pop, "forward")
        yield
