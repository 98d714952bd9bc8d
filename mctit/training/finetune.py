"""Adapting a trained model to a user's pairs, with distillation from the starting model against forgetting.

Only the decoder's layers train, so the latent codes, their statistics and their numbers stay valid.
"""

import copy
import dataclasses
import random
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import cycle, islice
from pathlib import Path

import sacrebleu

from mctit.data.augmentation import OcrNoise
from mctit.data.batches import CollatedBatch, Step
from mctit.data.corpus import ParallelExample, read_generated_pairs
from mctit.data.sampling import DataSource, Sampler
from mctit.data.settings import TemplateSettings
from mctit.data.templates import sample_template_pairs
from mctit.decoding.eager import EagerRuntime
from mctit.decoding.generation import translate_sentences
from mctit.errors import MctitError
from mctit.model.translation_models import TranslationModel
from mctit.text.normalization import has_chinese, normalize_source
from mctit.text.tokenizer import UNK_ID, Tokenizer
from mctit.training.recipe import StageSettings
from mctit.training.stages import Stage, compute_plain_losses
from mctit.training.trainer import Trainer

SETTINGS = StageSettings(
    batch_tokens=500,  # of one micro-batch
    learning_rate=9e-4,
    warmup_steps=5,
    decay_fraction=0.7,
    embedding_dropout=0,
    distillation_weight=1,
    freeze_text_encoder=True,
    ocr_text_probability=0.5,
    substitution_probability=0,
)
REPLAY_BATCHES_PER_STEP = 3
REPLAY_PAIRS_PER_EPOCH = 2000
REPLAY_CONCATENATION_RATIO = 0.1
SIMULATED_IMAGE_PROBABILITY = 0.3  # in the replay, so that the decoder keeps reading the codes
MIN_STEPS = 50  # of each phase
MIN_PASSES = 3  # over the user's pairs, in each phase
HELD_OUT_FRACTION = 0.1
MAX_SCORED_PAIRS = 500


@dataclass(frozen=True)
class ScoreChange:
    part: str
    pair_count: int
    before: float  # chrF
    after: float


@dataclass(frozen=True)
class ReplaySampler:
    """Each step has one micro-batch of the user's pairs with their references, and some of replay with a teacher."""

    user: Sampler
    replay: Sampler

    def sample_epoch(self, seed: str) -> list[Step]:
        replay_batches = [batch for [batch] in self.replay.sample_epoch(seed)]
        user_batches: list[CollatedBatch] = []
        while len(user_batches) * REPLAY_BATCHES_PER_STEP < len(replay_batches):
            user_batches += [batch for [batch] in self.user.sample_epoch(f"{seed}/{len(user_batches)}")]
        replay_cycle = cycle(replay_batches)
        return [
            [dataclasses.replace(batch, use_teacher=False), *islice(replay_cycle, REPLAY_BATCHES_PER_STEP)]
            for batch in user_batches
        ]


def check_pairs(pairs: Sequence[ParallelExample], tokenizer: Tokenizer, max_length: int, path: Path) -> None:
    """Raise MctitError for the first of `pairs`, read from `path`, that a model could not learn."""
    for pair in pairs:
        prefix = f'{path}: the pair "{pair.zh[:20]}", "{pair.en[:40]}"'
        if not has_chinese(pair.zh):
            raise MctitError(f"{prefix} has no Chinese in its source; expected Chinese in zh and English in en")
        sources = [tokenizer.encode_source(text) for text in (pair.zh, pair.ocr)]
        targets = [tokenizer.encode_target(pair.en, source).tokens for source in sources]
        length = max(*(len(source.tokens) for source in sources), *(len(target) + 1 for target in targets))
        if length > max_length:
            raise MctitError(f"{prefix} has {length} tokens; expected at most {max_length}, so split it")
        if not all(targets) or any(UNK_ID in target for target in targets):
            raise MctitError(f"{prefix} has a character in its English that the model cannot write")


def finetune_model(
    model: TranslationModel, tokenizer: Tokenizer, pairs: Sequence[ParallelExample], name: str
) -> list[ScoreChange]:
    """Train `model` in place on `pairs`, which have passed `check_pairs`. `name` labels the progress bar.

    The first phase leaves out a part and scores it. The second trains on all pairs, so that none is wasted.
    """
    teacher = copy.deepcopy(model).eval().requires_grad_(False)
    sources = sorted({normalize_source(pair.zh) for pair in pairs})
    held_out_count = min(int(HELD_OUT_FRACTION * len(sources)), MAX_SCORED_PAIRS)
    held_out_sources = set(random.Random(0).sample(sources, held_out_count))
    held_out = [pair for pair in pairs if normalize_source(pair.zh) in held_out_sources]
    training = [pair for pair in pairs if normalize_source(pair.zh) not in held_out_sources]
    replay = _load_replay_pairs(set(sources))

    def score_change(part: str, scored: Sequence[ParallelExample]) -> ScoreChange:
        return ScoreChange(part, len(scored), *(_compute_chrf(item, tokenizer, scored) for item in (teacher, model)))

    changes = []
    _train_phase(model, teacher, tokenizer, training, replay, f"{name} 1/2", seed=1)
    if held_out:
        changes.append(score_change("held out", held_out))
    _train_phase(model, teacher, tokenizer, [*pairs, *held_out], replay, f"{name} 2/2", seed=2)
    return [*changes, score_change("trained on", random.Random(0).sample(pairs, min(len(pairs), MAX_SCORED_PAIRS)))]


def _load_replay_pairs(excluded_sources: set[str]) -> list[ParallelExample]:
    """Return the bundled pairs, except those that would contradict the user's."""
    pairs = [ParallelExample(zh, zh, en) for zh, en in read_generated_pairs()]
    pairs += sample_template_pairs(None, TemplateSettings(sample_count=50), seed=1)
    return [pair for pair in pairs if normalize_source(pair.zh) not in excluded_sources]


def _train_phase(
    model: TranslationModel,
    teacher: TranslationModel,
    tokenizer: Tokenizer,
    pairs: Sequence[ParallelExample],
    replay_pairs: Sequence[ParallelExample],
    name: str,
    seed: int,
) -> None:
    noise = OcrNoise({}, [], [pair.zh for pair in replay_pairs])
    user = Sampler([DataSource(pairs, 1)], noise, tokenizer, SETTINGS, model.config.max_positions)
    passes = REPLAY_PAIRS_PER_EPOCH / len(replay_pairs)
    replay = dataclasses.replace(user, sources=[DataSource(replay_pairs, passes, False, REPLAY_CONCATENATION_RATIO)])
    if model.config.visual_source == "recogniser":
        with_images = SETTINGS.model_copy(update={"simulated_image_probability": SIMULATED_IMAGE_PROBABILITY})
        replay = dataclasses.replace(replay, settings=with_images)
    steps = max(MIN_STEPS, MIN_PASSES * len(user.sample_epoch(name)))
    settings = SETTINGS.model_copy(update={"steps": steps, "validation_interval": steps})
    stage = Stage(4, compute_plain_losses, [model.decoder])
    Trainer(model, stage, ReplaySampler(user, replay), settings, name, seed, teachers=[teacher]).train()


def _compute_chrf(model: TranslationModel, tokenizer: Tokenizer, pairs: Sequence[ParallelExample]) -> float:
    translations = translate_sentences(EagerRuntime(model), tokenizer, [pair.ocr for pair in pairs])
    hypotheses = [translation.english for translation in translations]
    return sacrebleu.CHRF(lowercase=True).corpus_score(hypotheses, [[pair.en for pair in pairs]]).score
