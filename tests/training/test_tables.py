"""The experiment that repeats the paper's tables, on the tiny checkpoint."""

import filecmp

import pytest
import torch

import mctit
from analysis.experiments.tables.line_sets import select_one_per_label
from analysis.experiments.tables.scoring import score_tables
from analysis.experiments.tables.systems import (
    CONTINUED_TEXT,
    CORRECTED_TEXT,
    RANDOM_AT_INFERENCE,
    SYSTEM_NAMES,
    VIT_RECIPE_PATH,
    get_run_name,
    get_variant,
    load_starting_model,
    train_systems,
)
from mctit.evaluation.datasets import EvaluationExample
from mctit.model.checkpoint import Checkpoint
from mctit.model.config import ModelConfig
from mctit.model.visual_features import VisualInput
from mctit.text.correction import Candidate, Choice, Correction
from mctit.training.recipe import load_recipe
from mctit.training.run import Run, parse_system_name
from tests.helpers import render_lines
from tests.training.helpers import create_short_recipe

NAMES = ["text-only", "text-only-seed-2", "codebook", "no-stage-3"]
FROZEN = {"freeze_text_encoder": True, "cache_text_states": True, "learning_rate": 1e-4}
RECIPE = create_short_recipe(2, stage1={"steps": 0}, stage4=FROZEN, model={"mark_chosen_candidates": True})
RECIPES = RECIPE, RECIPE.override(stage4={"learning_rate": 0})


@pytest.fixture(scope="module")
def directory(data, tiny, tmp_path_factory):
    directory = tmp_path_factory.mktemp("tables")
    train_systems([*NAMES[2:], CONTINUED_TEXT], *RECIPES, data, directory, tiny, job_count=1)
    train_systems(NAMES, *RECIPES, data, directory, tiny, job_count=2)
    return directory


def test_every_row_is_a_system_that_the_recipe_can_train():
    for name in SYSTEM_NAMES:
        kind, changes = get_variant(name)
        assert parse_system_name(kind, ModelConfig())
        is_variant = name not in (kind, CONTINUED_TEXT)
        assert (load_recipe("tables").override(**changes) != load_recipe("tables")) == is_variant


def test_another_stage_1_or_recipe_starts_another_run(tiny):
    recipe, shipped = load_recipe("tables"), Checkpoint.find()
    longer, vit = recipe.override(stage4={"steps": recipe.stage4.steps + 1}), load_recipe(str(VIT_RECIPE_PATH))
    runs = [(tiny, recipe, vit), (shipped, recipe, vit), (tiny, longer, vit), (tiny, recipe, longer)]
    assert len({get_run_name(*run) for run in runs}) == len(runs)


def test_a_variant_changes_its_own_training_alone(directory):
    assert len({Checkpoint(directory).compute_model_hash(name) for name in NAMES}) == len(NAMES)
    assert [path.name for path in directory.glob("state/*stage3.pt")] == ["codebook-stage3.pt"]
    assert len(list(directory.glob("images/*/*.json"))) == len(list(directory.glob("state/*.sqlite"))) == 1


def test_an_ablation_is_the_same_whether_it_shares_stages_or_trains_them(data, tiny, directory, tmp_path, monkeypatch):
    monkeypatch.undo()  # the comparison includes the UMAP coordinates
    shared_states = [directory / f"state/{name}-stage2.pt" for name in ("codebook", "no-stage-3")]
    assert filecmp.cmp(*shared_states, shallow=False)
    train_systems(["no-stage-3"], *RECIPES, data, tmp_path, tiny, job_count=1)
    shared, trained = (Checkpoint(path).load_model("no-stage-3").state_dict() for path in (directory, tmp_path))
    torch.testing.assert_close(shared, trained)


def test_a_system_of_the_vit_tables_continues_the_text_only_model_by_its_own_recipe(directory):
    names = CONTINUED_TEXT, "text-only", "stage1"
    continued, text_only, stage1 = map(Checkpoint(directory).compute_model_hash, names)
    assert continued == text_only != stage1  # its learning rate is 0


def test_the_vit_codebook_model_starts_with_the_trained_codebook_and_decoder(data, tiny, directory):
    run = Run(RECIPE, data, directory, tiny)
    trained = run.checkpoint.load_model("codebook")
    model = run.checkpoint.build_model(*parse_system_name("codebook-vit", trained.config))
    model.initialize_from(load_starting_model(run, "codebook-vit"))
    torch.testing.assert_close(model.codebook.state_dict(), trained.codebook.state_dict())
    torch.testing.assert_close(model.decoder.state_dict(), trained.decoder.state_dict())


def test_the_tables_have_the_trained_rows_and_the_corrected_text(directory):
    image = render_lines("阳光医院")
    choices = (Choice(character, (Candidate(character, 1.0, index),)) for index, character in enumerate("阳光医院"))
    example = EvaluationExample("Sunshine Hospital", ocr="阳光银行", zh="阳光医院")
    line = example, VisualInput(image, image, Correction(tuple(choices)))
    results = score_tables(mctit.load(directory, NAMES), [line])
    assert (results["lines"], results["misread"]) == (1, 1)
    assert list(results["table 4"]) == ["codebook", "no-stage-3", RANDOM_AT_INFERENCE, "text-only"]
    assert "table 2" not in results
    rows = results["OCR candidates"]
    assert rows["text-only"]["chrf"] < rows[CORRECTED_TEXT]["chrf"] == 100


def test_a_label_is_scored_once_and_misread_if_any_degradation_does_that():
    readings = [("a", "书店", "书店"), ("a", "书店", "书唐"), ("a", "书店", "书"), ("b", "书店", "书店")]
    lines = [(EvaluationExample("Bookstore", ocr, zh, image), None) for image, zh, ocr in readings]
    assert select_one_per_label(lines) == [lines[1], lines[3]]
