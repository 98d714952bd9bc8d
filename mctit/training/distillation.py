"""Knowledge distillation: the teachers' token probabilities, and their translations of monolingual lines."""

import json
from collections.abc import Sequence
from itertools import batched
from pathlib import Path

import torch
from torch import Tensor
from tqdm import tqdm

from mctit.data.batches import Batch
from mctit.data.corpus import ParallelExample, compute_shard_name
from mctit.decoding.eager import EagerRuntime
from mctit.decoding.forced import force_decode
from mctit.decoding.generation import translate_sentences
from mctit.io.files import write_atomically
from mctit.model.tensor_files import compute_checksum
from mctit.model.translation_models import TranslationModel
from mctit.text.tokenizer import Tokenizer
from mctit.training import distributed

LINES_PER_SHARD = 25_000
MIN_PSEUDO_LABEL_CONFIDENCE = 0.2


@torch.no_grad()
def predict_ensemble(teachers: Sequence[TranslationModel], batch: Batch) -> Tensor:
    """Return the mean probabilities [B, T, vocabulary] that `teachers` give to each next token of `batch`."""

    def predict(teacher: TranslationModel) -> Tensor:
        memory = teacher.encode(batch.teacher_source.ids, None, batch.teacher_source.segments)
        states = force_decode(teacher.decoder, memory, batch.target.ids, batch.target.segments)
        logits = teacher.decoder.compute_logits(states)
        return logits.softmax(-1, dtype=logits.dtype)

    total = predict(teachers[0])
    for teacher in teachers[1:]:
        total += predict(teacher)
    return total.div_(len(teachers))


def pseudo_label_lines(
    teachers: Sequence[TranslationModel], tokenizer: Tokenizer, lines: Sequence[str], cache_directory: Path
) -> list[ParallelExample]:
    """Translate `lines` greedily, in cached shards that the `teachers` take in turn and the processes divide."""
    checksums = [compute_checksum(teacher.get_arrays()) for teacher in teachers]
    shards = list(batched(lines, LINES_PER_SHARD, strict=False))
    paths = [cache_directory / f"{compute_shard_name('pairs', checksums, shard)}.json" for shard in shards]
    is_quiet = not distributed.is_main_process()
    for index, shard in tqdm(distributed.get_rank_shard(shards), "pseudo-labels", unit="shard", disable=is_quiet):
        if paths[index].exists():
            continue
        teacher = teachers[index % len(teachers)]
        sources = [line for line in shard if len(tokenizer.encode_source(line).tokens) <= teacher.config.max_positions]
        pairs = [
            (source, translation.english)
            for source, translation in zip(
                sources, translate_sentences(EagerRuntime(teacher), tokenizer, sources, beams=1), strict=True
            )
            if translation.confidence >= MIN_PSEUDO_LABEL_CONFIDENCE
        ]
        with write_atomically(paths[index]) as temporary_path:
            temporary_path.write_text(json.dumps(pairs))
    distributed.barrier()
    return [ParallelExample(zh, zh, en) for path in paths for zh, en in json.loads(path.read_bytes())]
