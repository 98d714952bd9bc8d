"""Whole runs of the tiny recipe."""

import json
import re
import shutil
import socket
import subprocess
import sys

import numpy as np
import pytest
import torch

import mctit
from analysis.experiments.tables.scoring import translate_without_text
from mctit.cli.main import main
from mctit.explain.inspector import Inspector
from mctit.model import hub
from mctit.model.checkpoint import Checkpoint
from mctit.model.tensor_files import compute_checksum
from mctit.model.visual_features import VisualInput
from mctit.text.correction import Correction
from mctit.training import trainer
from mctit.training.recipe import RECIPE_DIRECTORY, Recipe, load_recipe
from mctit.training.run import Run
from tests.helpers import render_lines
from tests.training.helpers import create_short_recipe

SAVE_EACH_CODEBOOK = """
import os, torch
from mctit.cli.main import main
from mctit.training import run, stages

def update_and_save(model, *arguments, update=stages.update_codebook_ema):
    update(model, *arguments)
    torch.save(model.codebook.embeddings, f"codes{os.environ['RANK']}.pt")

stages.update_codebook_ema = update_and_save
run.compute_code_statistics = lambda *arguments: None  # slow to import
raise SystemExit(main())
"""


@pytest.fixture(scope="module")
def trained(data, tmp_path_factory):
    directory = tmp_path_factory.mktemp("trained")
    arguments = ["train", "tiny", "--data", str(data), "--out", str(directory)]
    assert main([*arguments, "--prepare-only"]) == 0
    assert list(directory.glob("images/*/*.json")) and not Checkpoint(directory).list_models()
    assert main(arguments) == 0
    return Checkpoint(directory)


@pytest.fixture
def output_directory(trained, tmp_path):
    """A new directory that already has the rendered signs."""
    return shutil.copytree(trained.directory / "images", tmp_path / "run/images").parent


def load_state(directory, name):
    return torch.load(directory / f"state/{name}.pt")["model"]


def test_the_tiny_recipe_runs_four_stages_and_then_translates(trained):
    for name in ("stage1", "codebook-stage2", "codebook-stage3", "codebook-stage4", "gated-fusion-stage4"):
        assert "valid_bleu" in json.loads((trained.directory / f"state/{name}.jsonl").read_text().splitlines()[-1])
        assert (trained.directory / f"state/{name}.png").exists()
    systems = ["codebook", "gated-fusion", "text-only"]
    [line] = mctit.load(trained.directory, systems).translate(render_lines("阳光医院")).lines
    assert line.translations == dict.fromkeys(systems, "Sunshine Hospital")


def test_a_trained_codebook_has_usage_counts_and_a_distinct_map_position_for_each_code(trained):
    statistics = trained.load_model("codebook").statistics
    assert statistics.usage_counts.any()
    assert len(statistics.umap_coordinates.unique(dim=0)) == load_recipe("tiny").model.codebook_size


def test_a_run_records_its_recipe_and_its_data(trained):
    record = json.loads((trained.directory / "state/run.json").read_text())
    assert Recipe.model_validate(record["recipe"]) == load_recipe("tiny")
    assert list(record["data"]) == ["ocrmt30k/train.tsv", "ocrmt30k/valid.tsv"]


def test_stages_2_and_3_keep_the_fp32_weights_of_stage_1(trained):
    backbone, after = load_state(trained.directory, "stage1"), load_state(trained.directory, "codebook-stage3")
    assert all(torch.equal(weight, after[name]) for name, weight in backbone.items())
    assert after["image_encoder.attention.output.weight"].any()


def test_a_resumed_run_equals_an_uninterrupted_one(data, tmp_path, monkeypatch):
    recipe = create_short_recipe(stage4={"validation_interval": 4})
    Run(recipe, data, tmp_path / "whole").train()

    monkeypatch.setattr(trainer, "SAVE_INTERVAL_SECONDS", 0)
    run_step, stage_numbers = trainer.Trainer._run_step, []

    def interrupt_every_fifth_step(self, *arguments):
        run_step(self, *arguments)
        stage_numbers.append(self.stage.number)
        if len(stage_numbers) % 5 == 0:
            raise KeyboardInterrupt

    monkeypatch.setattr(trainer.Trainer, "_run_step", interrupt_every_fifth_step)
    for _ in range(5):
        with pytest.raises(KeyboardInterrupt):
            Run(recipe, data, tmp_path / "resumed").train()
    Run(recipe, data, tmp_path / "resumed").train()
    assert set(stage_numbers[4::5]) == {1, 2, 3, 4}
    whole, resumed = (load_state(tmp_path / name, "codebook-stage4") for name in ("whole", "resumed"))
    assert all(torch.equal(weight, resumed[name]) for name, weight in whole.items())


def test_two_processes_keep_one_codebook_and_match_a_single_process(data, tmp_path):
    recipe = (RECIPE_DIRECTORY / "tiny.toml").read_text().replace("synthetic_count = 80", "synthetic_count = 12")
    (tmp_path / "recipe.toml").write_text(
        re.sub(r"(?m)^steps = \d+", "steps = 4\ngradient_accumulation_steps = 2", recipe)
    )
    (tmp_path / "train.py").write_text(SAVE_EACH_CODEBOOK)
    arguments = ["train", str(tmp_path / "recipe.toml"), "--data", str(data), "--system", "codebook", "--out"]
    torchrun = [sys.executable, "-m", "torch.distributed.run", "--nnodes", "1", "--nproc-per-node", "2"]
    with socket.create_server(("127.0.0.1", 0)) as server:
        torchrun += ["--master-addr", "127.0.0.1", "--master-port", str(server.getsockname()[1])]
    subprocess.run([*torchrun, tmp_path / "train.py", *arguments, tmp_path / "two"], check=True, cwd=tmp_path)
    assert main([*arguments, str(tmp_path / "one")]) == 0

    assert torch.equal(torch.load(tmp_path / "codes0.pt"), torch.load(tmp_path / "codes1.pt"))
    for name in ("stage1", "codebook-stage4"):
        torch.testing.assert_close(load_state(tmp_path / "two", name), load_state(tmp_path / "one", name))


def test_workers_do_not_change_the_result(data, tmp_path):
    def train(workers):
        Run(create_short_recipe(systems=[], stage1={"workers": workers}), data, tmp_path / str(workers)).train()
        return load_state(tmp_path / str(workers), "stage1")["decoder.output_bias"]

    assert torch.equal(train(0), train(1))


@pytest.mark.parametrize(
    ("changes", "expected_message"),
    [({"seed": 2}, "began with another seed"), ({"stage3": {"steps": 22}}, r"codebook-stage4.pt: .* initial model")],
)
def test_a_run_refuses_to_resume_under_other_settings(data, trained, tmp_path, changes, expected_message):
    shutil.copytree(trained.directory, tmp_path / "run")
    with pytest.raises(mctit.MctitError, match=expected_message):
        Run(load_recipe("tiny").override(**changes), data, tmp_path / "run").train()


def test_a_state_that_lacks_a_newer_setting_resumes_only_with_its_default(data, trained, tmp_path):
    path = shutil.copytree(trained.directory, tmp_path / "run") / "state/stage1.pt"
    state = torch.load(path)
    del state["settings"]["code_position_rate_factor"]
    torch.save(state, path)
    recipe = load_recipe("tiny").override(systems=[])
    with pytest.raises(mctit.MctitError, match="began with another code_position_rate_factor"):
        Run(recipe.override(stage1={"code_position_rate_factor": 2}), data, tmp_path / "run").train()
    backbone = Run(recipe, data, tmp_path / "run").backbone
    assert torch.equal(backbone.decoder.output_bias, state["model"]["decoder.output_bias"])


def test_a_run_refuses_to_resume_on_changed_data(data, trained, tmp_path):
    shutil.copytree(trained.directory, tmp_path / "run")
    with (shutil.copytree(data, tmp_path / "data") / "ocrmt30k/train.tsv").open("a", encoding="utf-8") as file:
        file.write("0.png\t银行\t银行\tBank\n")
    with pytest.raises(mctit.MctitError, match=r"began with another ocrmt30k/train\.tsv"):
        Run(load_recipe("tiny"), tmp_path / "data", tmp_path / "run").train()


def test_init_from_continues_stage_1(data, tiny, tmp_path):
    (tmp_path / "more.toml").write_text("systems = []\n[stage1]\nsteps = 3")
    arguments = ["--data", str(data), "--out", str(tmp_path / "run"), "--init-from", str(tiny.directory)]
    assert main(["train", str(tmp_path / "more.toml"), *arguments]) == 0
    translator = mctit.load(tmp_path / "run", ["stage1"])
    assert translator.translate_text("和平银行")[0].translations == {"stage1": "Peace Bank"}
    assert not torch.equal(
        translator.systems["stage1"].model.decoder.output_bias, tiny.load_model("stage1").decoder.output_bias
    )


def test_continue_systems_starts_from_the_trained_system_and_scales_the_code_positions_rate(data, tiny, tmp_path):
    stage4 = {"steps": 1, "warmup_steps": 1, "learning_rate": 1e-5, "code_position_rate_factor": 16, "image_passes": 0}
    recipe = create_short_recipe(0, continue_systems=True, stage4=stage4)
    with pytest.raises(mctit.MctitError, match="its codebook has mark_chosen_candidates = False; the recipe has True"):
        Run(recipe.override(model={"mark_chosen_candidates": True}), data, tmp_path, tiny)
    Run(recipe, data, tmp_path, tiny).train()
    before, after = tiny.load_model("codebook").named_parameters(), load_state(tmp_path, "codebook-stage4")
    changes = {name: (after[name] - weight).abs().max().item() for name, weight in before}
    assert changes.pop("code_position_embedding.weight") == pytest.approx(16e-5, rel=0.01)
    assert max(changes.values()) < 3e-5


def test_a_shipped_model_is_the_teacher_only_of_a_run_with_its_tokenizer(data, tiny, tmp_path, monkeypatch):
    def get_teachers():
        run = Run(create_short_recipe(0, teacher={"shipped_model": "codebook"}), data, tmp_path, tiny)
        run.prepare_shared_files()
        return run.teachers

    with pytest.raises(mctit.MctitError, match="needs a run with the shipped tokenizer"):
        get_teachers()
    monkeypatch.setattr(hub, "get_bundled_directory", lambda: tiny.directory)
    [teacher] = get_teachers()
    assert compute_checksum(teacher.get_arrays()) == compute_checksum(tiny.load_model("codebook").get_arrays())
    assert not any(parameter.requires_grad for parameter in teacher.parameters())


def test_init_from_refuses_other_sizes_and_never_overwrites_shared_files(data, tiny, tmp_path):
    with pytest.raises(mctit.MctitError, match="feed_forward_size = 64; the recipe has 128"):
        Run(create_short_recipe(model={"feed_forward_size": 128}), data, tmp_path, tiny)
    with pytest.raises(mctit.MctitError, match="would overwrite"):
        Run(create_short_recipe(), data, tiny.directory, tiny)
    (tmp_path / "language.model").write_text("of another run")
    with pytest.raises(mctit.MctitError, match=r"language\.model: differs"):
        Run(create_short_recipe(), data, tmp_path, tiny).train()
    assert [path.name for path in tmp_path.iterdir()] == ["language.model"]


def test_a_stage_of_no_steps_is_skipped_and_a_frozen_encoder_stays(data, trained, output_directory):
    recipe = create_short_recipe(0, images={"synthetic_count": 80}, stage4={"steps": 3, "freeze_text_encoder": True})
    with pytest.raises(mctit.MctitError, match="needs --init-from"):
        Run(recipe, data, output_directory)
    Run(recipe, data, output_directory, trained).train()
    assert [path.name for path in output_directory.glob("state/*.pt")] == ["codebook-stage4.pt"]
    before, after = trained.load_model("stage1").state_dict(), load_state(output_directory, "codebook-stage4")
    changed = {name for name, weight in before.items() if not torch.equal(weight, after[name])}
    assert changed == {name for name in before if name.startswith("decoder")} - {"decoder.token_embedding.weight"}


@pytest.mark.parametrize("name", ["selective-attn", "doubly-att", "e2e-tit", "unquantised", "imagination", "valhalla"])
def test_each_baseline_trains_and_then_translates_and_explains(name, data, trained, output_directory):
    steps = 150 if name == "e2e-tit" else 10  # it has to learn to read
    recipe = load_recipe("tiny").override(systems=[name], stage1={"steps": 0}, stage4={"steps": steps})
    Run(recipe, data, output_directory, trained).train()
    translator = mctit.load(output_directory, [name])
    [line] = translator.translate(render_lines("阳光医院")).lines
    assert line.translations == {name: "Sunshine Hospital"}
    [trace] = Inspector(translator).traces(line, name)
    assert trace.attention.shape[2:] == (len(trace.target), len(trace.source) + len(trace.codes))
    assert trace.attention.sum(-1) == pytest.approx(1, abs=1e-4)


def test_a_model_that_cannot_be_packed_is_refused_before_any_work(data, tmp_path):
    with pytest.raises(mctit.MctitError, match="valhalla trains on padded batches only"):
        Run(create_short_recipe(systems=["valhalla"], stage4={"packed": True}), data, tmp_path)


def test_vit_features_train_and_translate(data, trained, tmp_path):
    """With the paper's ViT-B/16, from the Hub."""
    name = "codebook-vit-crop"
    run = Run(
        create_short_recipe(systems=[name], images={"synthetic_count": 3}, stage1={"steps": 0}), data, tmp_path, trained
    )
    run.train()
    translator = mctit.load(tmp_path, [name])
    first, second, *_ = (pair.features.vectors for pair in run.data.get_image_pairs(translator.systems[name].config))
    assert first.shape == (197, 768) and not np.array_equal(first, second)
    assert translator.translate(render_lines("白云书店")).lines[0].translations == {name: "Baiyun Bookstore"}


def test_end_to_end_on_hidden_states_translates_signs_without_their_ocr_text(data, trained, tmp_path):
    names = ["e2e-tit-hidden", "codebook-hidden"]
    recipe = load_recipe("tiny").override(
        systems=names,
        images={"synthetic_count": 60},
        stage1={"steps": 0},
        stage3={"steps": 40, "learning_rate": 0.02},
        stage4={"steps": 10},
    )
    Run(recipe, data, tmp_path, trained).train()
    translator, signs = mctit.load(tmp_path, names), {"白云书店": "Baiyun Bookstore", "阳光医院": "Sunshine Hospital"}
    image = render_lines(*signs)
    inputs = [VisualInput(image, line.crop, Correction(())) for line in translator.run_ocr(image)]
    assert translate_without_text(translator, names[0], inputs) == list(signs.values())
    assert [line.translations[names[1]] for line in translator.translate(image).lines] == list(signs.values())
