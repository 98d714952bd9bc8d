"""The rows of each table, and the training of their systems."""

import hashlib
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import chain
from pathlib import Path
from typing import Any

import torch

from mctit.io.files import copy_atomically
from mctit.model.checkpoint import BACKBONE_NAME, Checkpoint
from mctit.model.translation_models import MultimodalModel, TranslationModel
from mctit.training.recipe import Recipe
from mctit.training.run import Run

VIT_RECIPE_PATH = Path(__file__).with_name("vit.toml")

END_TO_END = "e2e-tit-hidden"
CONTINUED_TEXT = "text-only-continued"  # the control of Tables 2 and 3: their batches, without the images
# Two rows that need no training of their own.
CORRECTED_TEXT = "text-only on the corrected text"
RANDOM_AT_INFERENCE = "codebook with random codes at inference"
# Imagination's images train only the text encoder. That is frozen here, so ViT rows would repeat the text-only one.
VIT_BASELINES = ["doubly-att", "gated-fusion", "selective-attn", "valhalla"]
BASELINES = ["imagination", *VIT_BASELINES]
ABLATIONS = ["no-stage-2", "no-stage-3", "no-l3-in-stage-4", "unquantised", "random-codes"]
REPEATED_KINDS, FURTHER_SEEDS = ["text-only", "gated-fusion", "codebook"], [2, 3]

# By name, the systems that differ from the recipe: their kind, and their changes to it.
VARIANTS: dict[str, tuple[str, dict[str, Any]]] = {
    CONTINUED_TEXT: ("text-only", {}),
    "no-stage-2": ("codebook", {"stage2": {"steps": 0}}),
    "no-stage-3": ("codebook", {"stage3": {"steps": 0}}),
    "no-l3-in-stage-4": ("codebook", {"stage4": {"alignment_weight": 0}}),
    **{f"{kind}-seed-{seed}": (kind, {"seed": seed}) for seed in FURTHER_SEEDS for kind in REPEATED_KINDS},
}

# By ablation, the stages that are the same as the codebook model's, and so are trained once.
SHARED_STAGES = {"no-stage-3": [2], "no-l3-in-stage-4": [2, 3], "unquantised": [2, 3], "random-codes": [2, 3]}

# Each row is tested against the first of its table. As in the paper, E2E-TIT always gets the crop, and Table 3
# repeats the codebook model of Table 2.
TABLES = {
    "OCR candidates": ["text-only", *BASELINES, END_TO_END, "codebook", CORRECTED_TEXT],
    "against the codebook model": ["codebook", *BASELINES, CORRECTED_TEXT],
    "table 2": [CONTINUED_TEXT, *(f"{kind}-vit" for kind in VIT_BASELINES), END_TO_END, "codebook-vit"],
    "table 3": [CONTINUED_TEXT, *(f"{kind}-vit-crop" for kind in VIT_BASELINES), END_TO_END, "codebook-vit"],
    "table 4": ["codebook", *ABLATIONS, RANDOM_AT_INFERENCE, "text-only"],
    **{f"seed {seed}": [f"{kind}-seed-{seed}" for kind in REPEATED_KINDS] for seed in FURTHER_SEEDS},
}
SYSTEM_NAMES = [
    name for name in dict.fromkeys(chain(*TABLES.values())) if name not in (CORRECTED_TEXT, RANDOM_AT_INFERENCE)
]
# By system of Tables 2 and 3, the trained system that it continues. A baseline's new modules start with little
# effect on the text-only model, but a decoder needs the full budget to adapt to codes.
STARTING_SYSTEMS = {name: "text-only" for name in TABLES["table 2"] + TABLES["table 3"] if name != END_TO_END}
STARTING_SYSTEMS["codebook-vit"] = "codebook"


def get_variant(name: str) -> tuple[str, dict[str, Any]]:
    """Return the name that a recipe knows the system `name` by, and its changes to the recipe."""
    return VARIANTS.get(name, (name, {}))


def get_run_name(init_from: Checkpoint, *recipes: Recipe) -> str:
    """Return the hashes of stage 1 and of `recipes`, so that no table mixes systems with different training."""
    settings = "".join(recipe.model_dump_json(exclude_defaults=True) for recipe in recipes)
    recipe_hash = hashlib.sha256(settings.encode()).hexdigest()
    return f"{init_from.compute_model_hash(BACKBONE_NAME)[:12]}-{recipe_hash[:8]}"


def train_systems(
    names: Sequence[str],
    recipe: Recipe,
    vit_recipe: Recipe,
    data_directory: Path,
    output_directory: Path,
    init_from: Checkpoint,
    job_count: int,
) -> None:
    """Train those of `names` that `output_directory` lacks, in `job_count` processes.

    The systems of Tables 2 and 3 come last, since they continue trained systems by `vit_recipe`.
    """
    vit_names = [name for name in names if name in STARTING_SYSTEMS]
    first_names = [STARTING_SYSTEMS.get(name, name) for name in names]
    for group, group_recipe in ((first_names, recipe), (vit_names, vit_recipe)):
        missing = [name for name in dict.fromkeys(group) if not (output_directory / f"{name}.safetensors").exists()]
        if missing:
            run_recipe = group_recipe.override(systems=[get_variant(name)[0] for name in missing])
            _train_group(missing, partial(Run, run_recipe, data_directory, output_directory, init_from), job_count)


def _train_group(names: Sequence[str], create_run: partial[Run], job_count: int) -> None:
    create_run().prepare()
    train_system = partial(_train_system, create_run, max(torch.get_num_threads() // job_count, 1))
    if job_count == 1:
        list(map(train_system, names))
    else:
        with ProcessPoolExecutor(job_count) as pool:
            list(pool.map(train_system, names))


def _train_system(create_run: partial[Run], thread_count: int, name: str) -> None:
    torch.set_num_threads(thread_count)  # for each system, since a codebook model's UMAP resets it
    run, (kind, changes) = create_run(), get_variant(name)
    _copy_shared_stages(run, name)
    run.train_system(kind, load_starting_model(run, name), run.recipe.override(**changes), save_as=name)


def load_starting_model(run: Run, name: str) -> TranslationModel:
    """Return the model whose weights initialize the system `name`."""
    if name not in STARTING_SYSTEMS:
        return run.backbone
    model = run.checkpoint.load_model(STARTING_SYSTEMS[name])
    if isinstance(model, MultimodalModel):
        del model.visual.encoder  # it encodes OCR candidates, so the ViT's projection is new
    return model


def _copy_shared_stages(run: Run, name: str) -> None:
    """The trainer resumes from each copy, and refuses one whose settings or initial weights differ."""
    for stage_number in SHARED_STAGES.get(name, []):
        source, destination = run.get_state_path("codebook", stage_number), run.get_state_path(name, stage_number)
        if source.exists() and not destination.exists():
            copy_atomically(source, destination)
