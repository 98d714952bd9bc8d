"""CTranslate2 in int8 on random weights, forced to generate outputs as long as ours."""

from collections.abc import Sequence
from itertools import groupby
from pathlib import Path

import ctranslate2
import numpy as np

from mctit.decoding.beam_search import BEAM_SIZE
from mctit.model.config import ModelConfig

OPUS_MT = ModelConfig(
    65001, 65001, hidden_size=512, head_count=8, feed_forward_size=2048, encoder_layers=6, decoder_layers=6
)
BATCH_SIZE = 32


def save_random_model(config: ModelConfig, directory: Path) -> None:
    rng, width = np.random.default_rng(0), config.hidden_size
    spec = ctranslate2.specs.TransformerSpec.from_config(
        (config.encoder_layers, config.decoder_layers), config.head_count
    )

    def set_random_weight(layer_spec: ctranslate2.specs.LayerSpec, rows: int, columns: int = width) -> None:
        layer_spec.weight = rng.standard_normal((rows, columns), np.float32) / columns**0.5

    norms = [spec.encoder.layer_norm, spec.decoder.layer_norm]
    for layer in (*spec.encoder.layer, *spec.decoder.layer):
        blocks = [(layer.self_attention, (3, 1))] + (
            [(layer.attention, (1, 2, 1))] if hasattr(layer, "attention") else []
        )
        for attention, widths in blocks:
            for linear, multiple in zip(attention.linear, widths, strict=True):
                set_random_weight(linear, multiple * width)
        set_random_weight(layer.ffn.linear_0, config.feed_forward_size)
        set_random_weight(layer.ffn.linear_1, width, config.feed_forward_size)
        norms += [layer.ffn.layer_norm, *(attention.layer_norm for attention, _ in blocks)]
    for norm in norms:
        norm.gamma, norm.beta = np.ones(width, np.float32), np.zeros(width, np.float32)
    set_random_weight(spec.encoder.embeddings[0], config.source_vocabulary_size)
    set_random_weight(spec.decoder.embeddings, config.target_vocabulary_size)
    spec.decoder.projection.weight = spec.decoder.embeddings.weight
    spec.register_source_vocabulary(["<unk>", "<s>", "</s>", *map(str, range(3, config.source_vocabulary_size))])
    spec.register_target_vocabulary(["<unk>", "<s>", "</s>", *map(str, range(3, config.target_vocabulary_size))])
    spec.validate()
    spec.optimize(quantization="int8")
    directory.mkdir()
    spec.save(str(directory))


class CTranslate2Baseline:
    """With `use_intra_op_threads`, all cores work on each batch; otherwise each core takes its own batches."""

    def __init__(self, directory: Path, core_count: int, use_intra_op_threads: bool) -> None:
        threads = (
            {"intra_threads": core_count} if use_intra_op_threads else {"inter_threads": core_count, "intra_threads": 1}
        )
        self.engine = ctranslate2.Translator(str(directory), compute_type="int8", **threads)

    def translate(self, lines: Sequence[tuple[list[int], int]]) -> None:
        """Decode `lines`, each of which is its source tokens and the number of tokens to generate."""
        jobs = []
        for length, group in groupby(sorted(lines, key=lambda line: line[1]), key=lambda line: line[1]):
            sources = [list(map(str, tokens)) for tokens, _ in group]
            options = {"min_decoding_length": length, "max_decoding_length": length, "max_batch_size": BATCH_SIZE}
            jobs += [
                (job, length)
                for job in self.engine.translate_batch(sources, beam_size=BEAM_SIZE, asynchronous=True, **options)
            ]
        assert all(len(job.result().hypotheses[0]) == length for job, length in jobs)
