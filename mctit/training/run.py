"""`mctit train`: a recipe's stages in order, into a directory that is itself a checkpoint."""

import dataclasses
import json
from collections.abc import Sequence
from functools import cached_property, partial
from pathlib import Path

import torch

from mctit.data.corpus import Corpus
from mctit.errors import MctitError
from mctit.io.files import write_atomically
from mctit.model.checkpoint import BACKBONE_NAME, Checkpoint
from mctit.model.config import ModelConfig
from mctit.model.devices import configure_cuda_for_training, get_default_device
from mctit.model.registry import MODEL_CLASSES
from mctit.model.translation_models import CodebookModel, TranslationModel
from mctit.training import distributed
from mctit.training.code_statistics import compute_code_statistics
from mctit.training.embeddings import assign_pinyin_ids, load_pretrained_embeddings
from mctit.training.preparation import build_shared_files, copy_shared_files
from mctit.training.recipe import Recipe
from mctit.training.run_data import RunData
from mctit.training.stages import Stage, create_first_stage, create_later_stages
from mctit.training.trainer import Trainer
from mctit.training.validation import validate_model

TOKENIZER_FIELDS = ("source_vocabulary_size", "target_vocabulary_size")
BACKBONE_FIELDS = (
    "pinyin_vocabulary_size",
    "max_positions",
    "hidden_size",
    "head_count",
    "feed_forward_size",
    "encoder_layers",
    "decoder_layers",
    "use_lexicon",
)


def parse_system_name(name: str, config: ModelConfig) -> tuple[str, ModelConfig]:
    """Split `name`, such as codebook-vit, into a key of MODEL_CLASSES and `config` with that visual source."""
    for source in ("hidden", "vit", "vit-crop"):
        if name.endswith(f"-{source}"):
            name, config = name.removesuffix(f"-{source}"), dataclasses.replace(config, visual_source=source)
    if name not in MODEL_CLASSES:
        raise MctitError(f"no system is called {name}; expected one of: {', '.join(MODEL_CLASSES)}")
    return name, config


class Run:
    """With `init_from`, the run takes that checkpoint's shared files, and starts from its stage-1 model."""

    def __init__(
        self, recipe: Recipe, data_directory: Path, output_directory: Path, init_from: Checkpoint | None = None
    ) -> None:
        if init_from is None and not recipe.stage1.steps:
            raise MctitError("stage1.steps is 0, so this recipe needs --init-from")
        if init_from is None and recipe.continue_systems:
            raise MctitError("continue_systems is true, so this recipe needs --init-from")
        if init_from is not None:
            if output_directory.exists() and output_directory.samefile(init_from.directory):
                raise MctitError(f"{output_directory}: --out would overwrite the checkpoint given to --init-from")
            recipe = _inherit_backbone_sizes(recipe, init_from)
        for name in recipe.systems:
            _check_system(name, recipe)
        self._initial_models = {}
        if init_from is not None and recipe.continue_systems:
            self._initial_models = {name: _load_initial_model(name, recipe, init_from) for name in recipe.systems}
        self.recipe, self.output_directory, self.init_from = recipe, output_directory, init_from
        self.corpus = Corpus(data_directory, recipe.held_out_fractions)
        self._record_path = output_directory / "state/run.json"  # the resolved recipe and the hashes of the data

    @cached_property
    def checkpoint(self) -> Checkpoint:
        return Checkpoint(self.output_directory)

    @cached_property
    def data(self) -> RunData:
        return RunData(self.recipe, self.corpus, self.checkpoint, lambda: self.teachers)

    @cached_property
    def teachers(self) -> list[TranslationModel]:
        """They are trained when a stage first needs them."""
        if name := self.recipe.teacher.shipped_model:
            shipped = Checkpoint.find()
            if shipped.tokenizer.fingerprint != self.checkpoint.tokenizer.fingerprint:
                raise MctitError(f"teacher.shipped_model = {name!r} needs a run with the shipped tokenizer")
            return [shipped.load_model(name).requires_grad_(False)]
        if not self.recipe.teacher.count:
            return [self.backbone.requires_grad_(False)]
        teachers = []
        for number in range(1, self.recipe.teacher.count + 1):
            recipe = self.recipe.create_teacher_recipe(number)
            if not recipe.stage1.steps:
                raise MctitError("distillation needs a teacher, but teacher.stage1.steps and stage1.steps are 0")
            teachers.append(self._train_backbone(f"teacher-{number}", recipe).requires_grad_(False))
        return teachers

    @cached_property
    def backbone(self) -> TranslationModel:
        """The stage-1 model, in fp32 as it was trained. It is trained on first use."""
        return self._train_backbone(BACKBONE_NAME, self.recipe, self.init_from)

    def train(self) -> None:
        configure_cuda_for_training()
        with distributed.join_process_group():
            if distributed.is_main_process():
                self.prepare_shared_files()
            distributed.barrier()
            backbone = self.backbone
            for name in self.recipe.systems:
                self.train_system(name, self._initial_models.get(name, backbone), self.recipe)

    def prepare(self) -> None:
        """Do all the work that needs no training: build the shared files, and render and read the signs."""
        self.prepare_shared_files()
        for name in self.recipe.systems:
            self.data.get_image_pairs(self._resolve_config(parse_system_name(name, self.recipe.model)[1]))

    def prepare_shared_files(self) -> None:
        """Also record the run, or refuse to continue one whose data has changed."""
        hashes = self._data_hashes
        if self._record_path.exists():
            recorded = json.loads(self._record_path.read_bytes())["data"]
            if changed := [name for name, digest in hashes.items() if recorded.get(name, digest) != digest]:
                raise MctitError(
                    f"{self.output_directory}: this run began with another {', '.join(changed)}; use a new directory"
                )
        if self.init_from is not None:
            copy_shared_files(self.init_from, self.output_directory)
        build_shared_files(self.corpus, self.recipe, self.output_directory)
        if not self._record_path.exists():
            self._save_record()

    def train_system(self, name: str, backbone: TranslationModel, recipe: Recipe, save_as: str | None = None) -> None:
        """Run stages 2 to 4 of the system `name` from `backbone`, and save it under its name or as `save_as`.

        `recipe` gives the model, the stages and their seed. The data, such as the rendered signs, is the run's own.
        """
        model = self._build_model(*parse_system_name(name, recipe.model), recipe.seed)
        model.initialize_from(backbone)
        self._train_stages(model, save_as or name, create_later_stages(model), recipe)

    def get_state_path(self, name: str, stage_number: int) -> Path:
        """Return the file from which that stage of the model `name` resumes."""
        filename = f"{name}.pt" if stage_number == 1 else f"{name}-stage{stage_number}.pt"
        return self.output_directory / "state" / filename

    @cached_property
    def _data_hashes(self) -> dict[str, str]:
        return self.corpus.compute_file_hashes({"ocrmt30k/train.tsv", *self.recipe.list_data_files()})

    def _save_record(self) -> None:
        record = {"recipe": self.recipe.model_dump(), "data": self._data_hashes}
        with write_atomically(self._record_path) as temporary_path:
            temporary_path.write_text(json.dumps(record, indent=2) + "\n")

    def _train_backbone(self, name: str, recipe: Recipe, init_from: Checkpoint | None = None) -> TranslationModel:
        model = self._build_model("text-only", recipe.model, recipe.seed)
        if init_from is not None:
            model.initialize_from(init_from.load_model(BACKBONE_NAME))
        else:
            assign_pinyin_ids(model, self.checkpoint.tokenizer)
            if recipe.pretrained_embeddings and not self.get_state_path(name, 1).exists():
                load_pretrained_embeddings(model, self.checkpoint.tokenizer, recipe.pretrained_embeddings)
        self._train_stages(model, name, [create_first_stage(model)], recipe)
        return model

    def _resolve_config(self, config: ModelConfig) -> ModelConfig:
        """A small corpus can yield fewer tokens than the recipe allows."""
        tokenizer = self.checkpoint.tokenizer
        return dataclasses.replace(
            config, source_vocabulary_size=len(tokenizer.source), target_vocabulary_size=len(tokenizer.target)
        )

    def _build_model(self, kind: str, config: ModelConfig, seed: int) -> TranslationModel:
        torch.manual_seed(seed)
        return self.checkpoint.build_model(kind, self._resolve_config(config))

    def _train_stages(self, model: TranslationModel, name: str, stages: Sequence[Stage], recipe: Recipe) -> None:
        model.to(get_default_device()).eval()
        tokenizer = self.checkpoint.tokenizer
        for stage in stages:
            settings, state_path = recipe.get_stage_settings(stage.number), self.get_state_path(name, stage.number)
            if not settings.steps:
                continue
            sampler = self.data.create_sampler(settings, model.config, is_multimodal=stage.number > 1)
            teachers = self.teachers if settings.distillation_weight else []
            trainer = Trainer(model, stage, sampler, settings, state_path.stem, recipe.seed, state_path, teachers)
            trainer.train(partial(validate_model, tokenizer=tokenizer, pairs=self.corpus.valid))
        if distributed.is_main_process():
            if isinstance(model, CodebookModel):
                compute_code_statistics(
                    model, tokenizer, [pair.zh for pair in self.corpus.train], recipe.statistics_sample_count
                )
            self.checkpoint.save_model(model, name)
            self._save_record()
        distributed.barrier()


def _inherit_backbone_sizes(recipe: Recipe, checkpoint: Checkpoint) -> Recipe:
    """Take the sizes of the stage-1 model of `checkpoint`. A size that `recipe` changes from its default must match."""
    config = checkpoint.load_model(BACKBONE_NAME).config
    sizes = {name: getattr(config, name) for name in BACKBONE_FIELDS}
    for name, size in sizes.items():
        if (requested := getattr(recipe.model, name)) not in (size, getattr(ModelConfig(), name)):
            raise MctitError(
                f"{checkpoint.directory}: its stage-1 model has {name} = {size}; the recipe has {requested}"
            )
    return recipe.override(model=sizes)


def _load_initial_model(name: str, recipe: Recipe, checkpoint: Checkpoint) -> TranslationModel:
    """Return the model `name` of `checkpoint`, which must have the settings that `recipe` gives that system."""
    model, (_, config) = checkpoint.load_model(name), parse_system_name(name, recipe.model)
    for key, requested in dataclasses.asdict(config).items():
        if key not in TOKENIZER_FIELDS and (value := getattr(model.config, key)) != requested:
            raise MctitError(f"{checkpoint.directory}: its {name} has {key} = {value}; the recipe has {requested}")
    return model


def _check_system(name: str, recipe: Recipe) -> None:
    kind, config = parse_system_name(name, recipe.model)
    can_pack = MODEL_CLASSES[kind].supports_packing and config.visual_source == "recogniser"
    if not can_pack and (recipe.stage3.packed or recipe.stage4.packed):
        raise MctitError(f"{name} trains on padded batches only; set packed and compile to false in stages 3 and 4")
