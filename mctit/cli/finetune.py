"""`mctit finetune`."""

import argparse
import sys
from pathlib import Path

import mctit
from mctit.data.corpus import ParallelExample
from mctit.evaluation.datasets import read_photo_examples, read_table
from mctit.io.files import write_new_directory
from mctit.io.terminal import print_message, print_table
from mctit.model.checkpoint import Checkpoint
from mctit.training.finetune import check_pairs, finetune_model
from mctit.training.preparation import copy_shared_files


def run_finetune(arguments: argparse.Namespace) -> int:
    pairs = _read_pairs(arguments.pairs, arguments.encoding)
    checkpoint = Checkpoint.find(arguments.checkpoint)
    models = {name: checkpoint.load_model(name) for name in arguments.system or mctit.DEFAULT_SYSTEMS}
    check_pairs(
        pairs, checkpoint.tokenizer, min(model.config.max_positions for model in models.values()), arguments.pairs
    )
    rows = []
    with write_new_directory(arguments.out) as directory:
        copy_shared_files(checkpoint, directory)
        for name, model in models.items():
            for change in finetune_model(model, checkpoint.tokenizer, pairs, name):
                rows.append([name, change.part, str(change.pair_count), f"{change.before:.1f}", f"{change.after:.1f}"])
            Checkpoint(directory).save_model(model, name)
    print_table(sys.stdout, None, ["system", "pairs", "count", "chrF before", "chrF after"], rows)
    print_message(f"fine-tuned; translate with --checkpoint {arguments.out}")
    return 0


def _read_pairs(path: Path, encoding: str) -> list[ParallelExample]:
    examples = read_photo_examples(path, encoding) if path.is_dir() else read_table(path, encoding=encoding)
    return [
        ParallelExample(example.ocr or example.zh or "", example.zh or example.ocr or "", example.en)
        for example in examples
        if example.en
    ]
