import dataclasses
import re
from pathlib import Path

import pydantic
import pytest

import mctit
from mctit.cli.main import main
from mctit.data import settings
from mctit.model.config import ModelConfig
from mctit.training import recipe as recipe_module
from mctit.training.recipe import RECIPE_DIRECTORY, load_recipe


def load_recipe_text(directory, text):
    (directory / "custom.toml").write_text(text)
    return load_recipe(str(directory / "custom.toml"))


@pytest.mark.parametrize("name", [path.stem for path in sorted(RECIPE_DIRECTORY.glob("*.toml"))])
def test_every_bundled_recipe_trains_stages_3_and_4_on_images(name):
    recipe = load_recipe(name)
    assert recipe.stage3.image_passes and recipe.stage4.image_passes


def test_a_recipe_changes_only_what_it_names_of_its_base(tmp_path):
    base, custom = (
        load_recipe("cpu"),
        load_recipe_text(tmp_path, 'based_on = "cpu"\n[stage1.corpus_passes]\n"a.tsv" = 3'),
    )
    stage1 = base.stage1.model_copy(update={"corpus_passes": base.stage1.corpus_passes | {"a.tsv": 3}})
    assert custom == base.model_copy(update={"stage1": stage1})


def test_a_stage_can_extend_stage_1(tmp_path):
    text = 'based_on = "tiny"\n[stage1]\nlayer_dropout = 0.3\n[stage4]\nextends_stage1 = true\nsteps = 7'
    recipe = load_recipe_text(tmp_path, text)
    assert recipe.stage4 == recipe.stage1.model_copy(update={"steps": 7}) and recipe.stage4.layer_dropout == 0.3


@pytest.mark.parametrize(
    ("text", "expected_message"),
    [
        ('based_on = "custom.toml"', "expected one of: anneal, codes, cpu"),
        ("[stage1]\nwarm_up = 1", "stage1.warm_up"),
        ("[stage1]\nlayer_dropout = 2", "stage1.layer_dropout"),
        ("[model]\nwidth = 1", "model.width"),
        ("[teacher.stage1]\nstep = 1", "stage1.step"),
        ("[stage1]\nconsistency_weight = 0.6\ndistillation_weight = 0.6", "add up to 1.2"),
        ("[stage1]\nsteps = 1\ndistillation_weight = 0.6\n[teacher]\ncount = 0", "teacher.count is 0"),
        ("[stage1]\ncompile = true", "needs packed"),
        ("[stage4]\ncache_text_states = true", "needs freeze_text_encoder"),
        ("[stage1", "not valid TOML"),
    ],
)
def test_a_wrong_setting_is_named(tmp_path, text, expected_message):
    with pytest.raises(mctit.MctitError, match=expected_message):
        load_recipe_text(tmp_path, text)


def test_missing_data_is_named_before_any_output(tmp_path, capsys):
    assert main(["train", "tiny", "--data", str(tmp_path), "--out", str(tmp_path / "run")]) == 1
    assert "train.tsv: No such file" in capsys.readouterr().err
    assert not (tmp_path / "run").exists()


def test_the_reference_lists_every_setting():
    documented = set(
        re.findall(r"\w+", " ".join(re.findall("`.*?`", (Path(__file__).parents[2] / "docs/recipes.md").read_text())))
    )
    classes = [*vars(settings).values(), *vars(recipe_module).values()]
    names = {name for item in classes if isinstance(item, type(pydantic.BaseModel)) for name in item.model_fields}
    assert names | {field.name for field in dataclasses.fields(ModelConfig)} <= documented
