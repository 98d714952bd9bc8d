"""A recipe: every setting of a training run, read from TOML. docs/recipes.md is the reference."""

import tomllib
from pathlib import Path
from typing import Annotated, Any, Literal

import pydantic
from pydantic import NonNegativeFloat, NonNegativeInt, PositiveInt

from mctit.data.settings import (
    ImageSettings,
    LanguageModelSettings,
    LexiconSettings,
    MonolingualSettings,
    Probability,
    SamplingSettings,
    Settings,
    TemplateSettings,
)
from mctit.errors import MctitError
from mctit.io.files import read_text
from mctit.model.config import ModelConfig

RECIPE_DIRECTORY = Path(__file__).parent / "recipes"


class StageSettings(SamplingSettings):
    steps: NonNegativeInt = 0  # 0 skips the stage
    validation_interval: PositiveInt = 500  # in steps
    compile: bool = False  # run the layers through torch.compile; needs `packed`
    freeze_text_encoder: bool = False  # and the target embedding, which its lexicon features share
    cache_text_states: bool = False  # keep the frozen encoder's output on disk, for later epochs and other systems

    optimizer: Literal["muon", "adam"] = "muon"
    learning_rate: NonNegativeFloat = 3e-3
    weight_decay: NonNegativeFloat = 0.0
    schedule: Literal["linear", "inverse-sqrt"] = "linear"
    warmup_steps: PositiveInt = 100
    decay_fraction: Annotated[float, pydantic.Field(gt=0, le=1)] = 0.6  # of the steps, at the end of a linear schedule

    embedding_dropout: Probability = 0.1
    layer_dropout: Probability = 0.0
    target_token_dropout: Probability = 0.0  # hides decoder inputs, so that the decoder must read the source
    text_state_dropout: Probability = 0.0  # hides an example's text states, so that the decoder must read its codes
    label_smoothing: Probability = 0.1
    consistency_weight: Probability = 0.0  # R-Drop: of the model's own prediction under other dropout; doubles the work
    distillation_weight: Probability = 0.0  # of the teachers' mean prediction

    ema_decay: Probability = 0.99  # γ in Eq. 11
    image_commitment_weight: NonNegativeFloat = 0.75  # α in Eq. 12
    text_commitment_weight: NonNegativeFloat = 0.25  # β in Eq. 15
    alignment_weight: NonNegativeFloat = 1.0  # of L_3 in Eq. 15
    position_weight: NonNegativeFloat = 0.0
    code_position_rate_factor: NonNegativeFloat = 1.0  # times `learning_rate`, for the codes' position embedding

    @pydantic.model_validator(mode="after")
    def _check_combinations(self) -> StageSettings:
        if (total := self.consistency_weight + self.distillation_weight) > 1:
            raise ValueError(f"consistency_weight and distillation_weight add up to {total:g}; expected at most 1")
        if self.compile and not self.packed:
            raise ValueError("compile = true needs packed = true, since each new shape would be compiled again")
        if self.cache_text_states and (self.packed or not self.freeze_text_encoder):
            raise ValueError("cache_text_states = true needs freeze_text_encoder = true and packed = false")
        return self


class TeacherSettings(Settings):
    """The teachers are text-only models with the recipe's `model` and `stage1`, changed by these tables."""

    count: NonNegativeInt = 1  # with 0, the stage-1 model is the teacher of the later stages
    shipped_model: str | None = None  # the name of a shipped model, which is then the only teacher
    model: dict[str, Any] = {}
    stage1: dict[str, Any] = {}


class Recipe(Settings):
    seed: int = 1
    systems: list[str] = ["codebook", "gated-fusion"]
    continue_systems: bool = False  # start each from the model of its name in --init-from, and not from stage 1
    pretrained_embeddings: str | None = None  # a Hugging Face model whose input embeddings initialize ours
    held_out_fractions: dict[str, Probability] = {}  # by parallel file: kept out of training, to be scored
    statistics_sample_count: PositiveInt = 50_000  # lines that are counted to find each code's tokens
    model: ModelConfig = ModelConfig()
    language_model: LanguageModelSettings = LanguageModelSettings()
    lexicon: LexiconSettings = LexiconSettings()
    images: ImageSettings = ImageSettings()
    monolingual: MonolingualSettings = MonolingualSettings()
    templates: TemplateSettings = TemplateSettings()
    teacher: TeacherSettings = TeacherSettings()
    stage1: StageSettings = StageSettings()
    stage2: StageSettings = StageSettings()
    stage3: StageSettings = StageSettings()
    stage4: StageSettings = StageSettings()

    @pydantic.model_validator(mode="after")
    def _check_teacher(self) -> Recipe:
        uses_teacher = self.stage1.distillation_weight or self.stage1.distilled_passes
        if self.stage1.steps and uses_teacher and not (self.teacher.count or self.teacher.shipped_model):
            raise ValueError("stage1 uses distillation, but teacher.count is 0; expected at least 1")
        return self

    def override(self, **changes: Any) -> Recipe:
        """Return a validated copy with `changes`, in which a dictionary changes only the keys that it has."""
        return Recipe.model_validate(_merge_tables(self.model_dump(), changes))

    def get_stage_settings(self, number: int) -> StageSettings:
        return (self.stage1, self.stage2, self.stage3, self.stage4)[number - 1]

    def create_teacher_recipe(self, number: int) -> Recipe:
        """Return the recipe of teacher `number`, counted from 1. The teachers differ in their seeds."""
        stage1 = self.teacher.stage1 | {"distillation_weight": 0, "distilled_passes": 0}
        return self.override(seed=self.seed + number - 1, model=self.teacher.model, stage1=stage1)

    def list_data_files(self) -> set[str]:
        """Return every file under the data directory that the recipe names."""
        stages = (self.create_teacher_recipe(1).stage1, self.stage1, self.stage2, self.stage3, self.stage4)
        return {
            *self.language_model.files,
            *self.lexicon.dictionaries,
            *self.lexicon.corpora,
            *self.templates.noun_files,
            *self.monolingual.clause_files,
            *(filename for pool in self.monolingual.pools for filename in pool.files + pool.word_files),
            *(filename for stage in stages for filename in stage.corpus_passes),
        }


def load_recipe(name_or_path: str) -> Recipe:
    """Load a bundled recipe by name, or a TOML file."""
    bundled = {path.stem: path for path in sorted(RECIPE_DIRECTORY.glob("*.toml"))}
    path = bundled.get(name_or_path, Path(name_or_path))
    if not path.is_file():
        raise MctitError(f"{name_or_path}: no such recipe; expected a TOML file or one of: {', '.join(bundled)}")
    try:
        table = tomllib.loads(read_text(path))
        base_name = table.pop("based_on", None)
        if base_name is not None and str(base_name) not in bundled:
            raise MctitError(f"{path}: based_on is {base_name!r}; expected one of: {', '.join(bundled)}")
        base = (Recipe() if base_name is None else load_recipe(base_name)).model_dump()
        for name in ("stage2", "stage3", "stage4"):
            if isinstance(table.get(name), dict) and table[name].pop("extends_stage1", False):
                base[name] = _merge_tables(base["stage1"], table.get("stage1", {}))
        recipe = Recipe.model_validate(_merge_tables(base, table))
        recipe.create_teacher_recipe(1)  # validates the teacher's tables before any work
    except pydantic.ValidationError as error:
        first_error = error.errors()[0]
        raise MctitError(f"{path}: {'.'.join(map(str, first_error['loc']))}: {first_error['msg']}") from error
    except tomllib.TOMLDecodeError as error:
        raise MctitError(f"{path}: not valid TOML ({error})") from error
    return recipe


def _merge_tables(base: Any, changes: Any) -> Any:
    if isinstance(base, dict) and isinstance(changes, dict):
        return base | {key: _merge_tables(base.get(key), change) for key, change in changes.items()}
    return changes
