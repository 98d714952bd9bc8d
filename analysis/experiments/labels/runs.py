"""Training one row of the study, and translating dev, test and challenge with it."""

import json
import random
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

import numpy as np
import torch

from analysis.experiments.labels.asr_noise import AsrNoiseModel
from analysis.experiments.labels.recurrent import Recurrent
from mctit.data.batches import Example, Step, collate_padded
from mctit.data.packing import shuffle_into_steps
from mctit.decoding.eager import EagerRuntime
from mctit.decoding.generation import generate_hypotheses
from mctit.io.files import read_text, write_atomically
from mctit.labels.pruning import Rule, Statistics
from mctit.labels.rows import Row
from mctit.labels.vocabulary import encode_labeled_source, train_tokenizer
from mctit.model.checkpoint import Checkpoint
from mctit.model.config import ModelConfig
from mctit.model.devices import get_default_device
from mctit.model.padding import VisualFeatures, batch_by_length
from mctit.model.translation_models import TranslationModel
from mctit.text.normalization import normalize_text
from mctit.text.tokenizer import TOKENIZER_FILES, EncodedSource, Tokenizer
from mctit.training.recipe import StageSettings
from mctit.training.stages import create_first_stage
from mctit.training.trainer import Trainer

VOCABULARY_SIZE = 3000
MODEL_SIZES: dict[str, Any] = {
    "pinyin_vocabulary_size": 1,
    "hidden_size": 128,
    "feed_forward_size": 384,
    "encoder_layers": 2,
    "decoder_layers": 2,
}
SETTINGS = StageSettings(
    steps=400, batch_tokens=3000, gradient_accumulation_steps=2, learning_rate=6e-3, warmup_steps=30, decay_fraction=0.7
)
SCORED_SPLITS = ("dev", "test", "challenge")
ASR_SEVERITIES = {"clean": 1.0, "noisy": 1.5}


class Pair(Row):
    target_hi: str


def _read_lines(data_directory: Path, name: str) -> list[str]:
    return read_text(data_directory / f"labels/{name}.jsonl").strip().split("\n")


def read_split(data_directory: Path, split: str) -> list[Pair]:
    return [Pair.model_validate_json(line) for line in _read_lines(data_directory, f"visual-genome/{split}")]


@dataclass(frozen=True)
class Condition:
    labels: str = "none"  # or "all", "shuffled", "vector", or a pruning rule
    seed: int = 1
    recurrent: bool = False
    speech: str | None = None  # a key of SEVERITY

    def __str__(self) -> str:
        parts = ["rnn" if self.recurrent else None, self.speech, self.labels.replace(":", "-"), f"seed{self.seed}"]
        return "-".join(filter(None, parts))


@dataclass(frozen=True)
class FixedBatchSampler:
    """Batches by `lengths`, which exclude the labels, so that every condition gets the same sentences in each step."""

    examples: Sequence[Example]
    lengths: Sequence[tuple[int, int]]
    settings: StageSettings

    def sample_epoch(self, seed: str) -> list[Step]:
        rng = random.Random(seed)
        order = rng.sample(range(len(self.examples)), len(self.examples))
        max_tokens = self.settings.batch_tokens // self.settings.gradient_accumulation_steps
        batches = [
            collate_padded([self.examples[order[index]] for index in indices])
            for indices in batch_by_length([self.lengths[index] for index in order], max_tokens)
        ]
        return shuffle_into_steps(batches, self.settings, rng)


class Runs:
    """Each run is kept under `output_directory`, so a stopped study resumes."""

    def __init__(self, data_directory: Path, output_directory: Path, settings: StageSettings = SETTINGS) -> None:
        self.data_directory, self.output_directory, self.settings = data_directory, output_directory, settings
        self.splits = {split: read_split(data_directory, split) for split in ("train", *SCORED_SPLITS)}
        self.statistics = Statistics.count(self.splits["train"])

    @cached_property
    def tokenizer(self) -> Tokenizer:
        if not (self.output_directory / TOKENIZER_FILES[-1]).exists():
            sources, targets = zip(*((pair.source, pair.target_hi) for pair in self.splits["train"]), strict=True)
            train_tokenizer(sources, targets, list(self.statistics.ranks), VOCABULARY_SIZE).save(self.output_directory)
        return Checkpoint(self.output_directory).tokenizer

    @cached_property
    def asr_noise(self) -> AsrNoiseModel:
        rows = map(json.loads, _read_lines(self.data_directory, "how2-asr/test"))
        return AsrNoiseModel(
            [(row["source"], row["asr"]) for row in rows], (pair.source for pair in self.splits["train"])
        )

    def get_references(self, split: str) -> list[str]:
        return [normalize_text(pair.target_hi) for pair in self.splits[split]]

    def get_sentences(self, split: str, speech: str | None) -> list[str]:
        rng, sentences = random.Random(split), [pair.source for pair in self.splits[split]]
        if speech is None:
            return sentences
        return [self.asr_noise.corrupt_sentence(sentence, ASR_SEVERITIES[speech], rng) for sentence in sentences]

    def encode_sources(self, split: str, condition: Condition) -> list[EncodedSource]:
        label_lists = [[] if condition.labels in ("none", "vector") else pair.labels for pair in self.splits[split]]
        if condition.labels == "shuffled":
            random.Random(condition.seed).shuffle(label_lists)
        rule = Rule.parse(condition.labels) if ":" in condition.labels else Rule()
        return [
            encode_labeled_source(self.tokenizer, sentence, rule.filter_labels(labels, self.statistics))
            for sentence, labels in zip(self.get_sentences(split, condition.speech), label_lists, strict=True)
        ]

    def compute_features(self, split: str, condition: Condition) -> Sequence[VisualFeatures | None]:
        """Return each line's global visual vector: for each class, the log of one more than its detections."""
        if condition.labels != "vector":
            return [None] * len(self.splits[split])
        counts = [[[pair.labels.count(label) for label in self.statistics.ranks]] for pair in self.splits[split]]
        return list(map(VisualFeatures, np.log1p(counts)))

    def train_model(self, condition: Condition) -> TranslationModel:
        tokenizer = self.tokenizer
        config = ModelConfig(len(tokenizer.source), len(tokenizer.target), **MODEL_SIZES)
        torch.manual_seed(condition.seed)
        model = Recurrent(config, len(self.statistics.ranks)) if condition.recurrent else TranslationModel(config)
        rows = zip(
            self.encode_sources("train", condition),
            self.encode_sources("train", Condition()),
            self.get_references("train"),
            self.compute_features("train", condition),
            strict=True,
        )
        examples, lengths = [], []
        for source, unlabeled, reference, features in rows:
            target = tokenizer.encode_target(reference, source)
            if max(len(unlabeled.tokens), len(target.tokens)) < config.max_positions // 2:
                examples.append(Example(source.tokens, source.tokens, target, features))
                lengths.append((len(unlabeled.tokens), len(target.tokens) + 1))
        sampler = FixedBatchSampler(examples, lengths, self.settings)
        state_path = self.output_directory / "state" / f"{condition}.pt"
        model.to(get_default_device())
        Trainer(
            model, create_first_stage(model), sampler, self.settings, str(condition), condition.seed, state_path
        ).train()
        return model

    def get_outputs(self, condition: Condition) -> dict[str, list[str]]:
        path = self.output_directory / "outputs" / f"{condition}.json"
        if not path.exists():
            model, outputs = self.train_model(condition), {}
            for split in SCORED_SPLITS:
                sources = self.encode_sources(split, condition)
                beams = generate_hypotheses(EagerRuntime(model), sources, self.compute_features(split, condition))
                outputs[split] = [
                    self.tokenizer.decode_target(beam[0].target, source)
                    for beam, source in zip(beams, sources, strict=True)
                ]
            with write_atomically(path) as temporary_path:
                temporary_path.write_text(json.dumps(outputs))
        return dict(json.loads(path.read_bytes()))
