"""The one training loop, for every model and stage."""

import time
import zlib
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, closing, nullcontext
from dataclasses import asdict, dataclass, field, replace
from itertools import count, islice
from pathlib import Path
from typing import Never

import torch
from torch import Tensor, nn
from tqdm import tqdm

from mctit.data.batches import Batch, CollatedBatch, Step
from mctit.data.prefetch import EpochSampler, iterate_epochs
from mctit.errors import MctitError
from mctit.io.files import write_atomically
from mctit.model.devices import autocast
from mctit.model.tensor_files import compute_checksum
from mctit.model.transformer import LayerDropout
from mctit.model.translation_models import TranslationModel
from mctit.training import distributed
from mctit.training.compilation import compile_layers
from mctit.training.distillation import predict_ensemble
from mctit.training.encoder_cache import cache_text_states
from mctit.training.losses import LossOutputs
from mctit.training.metrics_log import History, plot_learning_curves, write_metrics
from mctit.training.optimizers import build_optimizers, compute_learning_rate
from mctit.training.recipe import StageSettings
from mctit.training.stages import Stage

SAVE_INTERVAL_SECONDS = 60
LOG_INTERVAL_STEPS = 50
# These may change when a run is resumed.
MUTABLE_SETTINGS = {"steps", "validation_interval", "workers", "compile", "cache_text_states"}

type Validator = Callable[[TranslationModel], dict[str, float]]


@dataclass
class Progress:
    step: int = 0
    epoch: int = 0
    epoch_start_step: int = 0
    seconds: float = 0.0
    history: History = field(default_factory=list)


@dataclass
class Trainer:
    """Trains `model` through one stage. With a `state_path`, a killed run resumes as if it had not stopped."""

    model: TranslationModel
    stage: Stage
    sampler: EpochSampler
    settings: StageSettings
    name: str  # for the progress bar
    seed: int = 1
    state_path: Path | None = None
    teachers: Sequence[TranslationModel] = ()

    def __post_init__(self) -> None:
        self._set_training_mode()
        self.optimizers = build_optimizers(self.model, self.settings)
        self.progress = Progress()
        self.fixed_settings = {
            "seed": self.seed,
            **asdict(self.model.config),
            **self.settings.model_dump(exclude=MUTABLE_SETTINGS),
            # Resuming on top of an earlier stage that has since trained further would discard that training.
            "initial model": compute_checksum(self.model.get_arrays()) if self.stage.number > 1 else None,
            "teacher": [compute_checksum(teacher.get_arrays()) for teacher in self.teachers],
        }
        if self.state_path and self.state_path.exists():
            self._load_state(self.state_path)

    def train(self, validate: Validator | None = None) -> None:
        """Run the remaining steps, and leave the model in evaluation mode."""
        progress, settings = self.progress, self.settings
        metrics: defaultdict[str, list[Tensor]] = defaultdict(list)
        last_save_time = time.monotonic()
        start_time = last_save_time - progress.seconds
        seeds = (f"{self.seed}/{self.stage.number}/{epoch}" for epoch in count(progress.epoch))
        is_main = distributed.is_main_process()
        with (
            tqdm(
                None, self.name, settings.steps, initial=progress.step, unit="step", mininterval=2, disable=not is_main
            ) as bar,
            closing(iterate_epochs(self.sampler, seeds, settings.workers)) as epochs,
        ):
            steps = self._iterate_steps(epochs)
            while progress.step < settings.steps:
                # Validation decodes batches of many shapes, so it runs outside the compiled block.
                stop = min(
                    (progress.step // settings.validation_interval + 1) * settings.validation_interval, settings.steps
                )
                with self._accelerate_models():
                    for micro_batches in islice(steps, stop - progress.step):
                        self._run_step(micro_batches, metrics)
                        progress.step += 1
                        progress.seconds = time.monotonic() - start_time
                        bar.update()
                        if progress.step % LOG_INTERVAL_STEPS == 0 or progress.step == stop:
                            self._log_metrics(metrics, bar)
                        if (
                            is_main
                            and time.monotonic() - last_save_time > SAVE_INTERVAL_SECONDS
                            and progress.step < stop
                        ):
                            self._save_state()
                            last_save_time = time.monotonic()
                if is_main:
                    self._validate_and_save(validate)
        self.model.eval()

    def _iterate_steps(self, epochs: Iterator[list[Step]]) -> Iterator[Step]:
        progress = self.progress
        for epoch in epochs:
            if not epoch:
                raise MctitError(f"stage {self.stage.number} has no lines to train on")
            if progress.step == 0 and self.stage.initialize:
                self._seed_generator("start")
                batches = (batch.to(self.model.device) for step in epoch for batch in step)
                with autocast(self.model.device):
                    self.stage.initialize(self.model, batches, self.settings)
            yield from epoch[progress.step - progress.epoch_start_step :]
            progress.epoch, progress.epoch_start_step = progress.epoch + 1, progress.step

    def _run_step(self, micro_batches: Step, metrics: defaultdict[str, list[Tensor]]) -> None:
        """Take one optimizer step, and append the scalar outputs of this process's micro-batches to `metrics`."""
        all_outputs: list[LossOutputs] = []
        for index, micro_batch in distributed.get_rank_shard(micro_batches):
            self._seed_generator(index)
            with autocast(self.model.device):
                outputs = self.stage.compute_losses(self.model, self._prepare_batch(micro_batch), self.settings)
            if self.optimizers:
                (outputs["loss"] / len(micro_batches)).backward()
            outputs.pop("logits", None)  # the largest tensor of a step
            all_outputs.append(outputs)
            for name, value in outputs.items():
                if value.ndim == 0:
                    metrics[name].append(value.detach().float())
        if self.stage.after_step:
            self._seed_generator("after")
            self.stage.after_step(self.model, all_outputs, self.settings)
        parameters = list(self.model.parameters())
        distributed.all_reduce_gradients(parameters, self.model.device)
        nn.utils.clip_grad_norm_(parameters, 1.0, error_if_nonfinite=True)
        for optimizer in self.optimizers:
            for group in optimizer.param_groups:
                group["lr"] = group.get("rate_factor", 1) * compute_learning_rate(self.progress.step, self.settings)
            optimizer.step()
            optimizer.zero_grad()

    def _prepare_batch(self, collated: CollatedBatch) -> Batch:
        batch = (collated.duplicate() if self.settings.consistency_weight else collated).to(self.model.device)
        if self.teachers and collated.use_teacher:
            return replace(batch, teacher_probabilities=predict_ensemble(self.teachers, batch))
        return batch

    def _seed_generator(self, purpose: str | int) -> None:
        """Seed by the position in the run, so that a draw is the same after resuming and in any process."""
        torch.manual_seed(zlib.crc32(repr((self.seed, self.stage.number, self.progress.step, purpose)).encode()))

    def _accelerate_models(self) -> AbstractContextManager[None]:
        """Apply `compile`, which is for packed batches, or `cache_text_states`, which is for padded ones."""
        models = [self.model, *self.teachers]
        if self.settings.cache_text_states and self.state_path:
            return cache_text_states(models, self.state_path.parent)
        return compile_layers(models) if self.settings.compile else nullcontext()

    def _set_training_mode(self) -> None:
        """Turn on gradients and dropout for the stage's trained modules, and for no others."""
        model, settings = self.model, self.settings
        model.eval().requires_grad_(False)
        for module in self.stage.trained_modules:
            module.train().requires_grad_(True)
        if settings.freeze_text_encoder:
            model.text_encoder.eval().requires_grad_(False)
            model.decoder.token_embedding.requires_grad_(False)
        for layer in model.modules():
            if isinstance(layer, nn.Dropout):
                layer.p = settings.layer_dropout if isinstance(layer, LayerDropout) else settings.embedding_dropout

    def _log_metrics(self, metrics: dict[str, list[Tensor]], bar: tqdm[Never]) -> None:
        means = {name: torch.stack(values).mean().item() for name, values in metrics.items()}
        metrics.clear()
        self.progress.history.append({"step": self.progress.step, "seconds": self.progress.seconds, **means})
        bar.set_postfix(loss=f"{means.get('loss', 0):.3f}", refresh=False)

    def _validate_and_save(self, validate: Validator | None) -> None:
        if validate:
            self.progress.history[-1] |= validate(self.model.eval())
            self._set_training_mode()
        self._save_state()
        if self.state_path and validate:
            plot_learning_curves(self.progress.history, self.state_path.with_suffix(".png"))

    def _save_state(self) -> None:
        if self.state_path is None:
            return
        state = {
            "settings": self.fixed_settings,
            "model": self.model.state_dict(),
            "optimizers": [optimizer.state_dict() for optimizer in self.optimizers],
            "progress": asdict(self.progress),
        }
        with write_atomically(self.state_path) as temporary_path:
            torch.save(state, temporary_path)
        write_metrics(self.progress.history, self.state_path.with_suffix(".jsonl"))

    def _load_state(self, path: Path) -> None:
        state = torch.load(path, map_location="cpu", weights_only=True)
        stored_settings = StageSettings().model_dump() | state["settings"]  # a newer setting had its default
        if changed := [name for name, value in self.fixed_settings.items() if stored_settings.get(name) != value]:
            raise MctitError(
                f"{path}: this run began with another {', '.join(changed)}; delete the file or use another directory"
            )
        self.model.load_state_dict(state["model"])
        for optimizer, optimizer_state in zip(self.optimizers, state["optimizers"], strict=True):
            optimizer.load_state_dict(optimizer_state)
        self.progress = Progress(**state["progress"])
