import json
import shutil
import subprocess
import sys

import huggingface_hub
import pytest

import mctit
from mctit.cli.main import main
from mctit.model.checkpoint import FORMAT_VERSION, Checkpoint
from mctit.model.translation_models import CodebookModel


@pytest.fixture
def directory(tiny, tmp_path):
    return shutil.copytree(tiny.directory, tmp_path / "copy")


def flip_bit_near_end(data):
    return data[:-50] + bytes([data[-50] ^ 1]) + data[-49:]


def test_weights_come_back_within_the_rounding(tiny, directory):
    model = CodebookModel(tiny.load_model("codebook").config)
    Checkpoint(directory).save_model(model, "fresh")
    loaded = Checkpoint(directory).load_model("fresh", "cpu").state_dict()
    for name, weight in model.state_dict().items():
        assert (loaded[name] - weight).abs().max() <= weight.abs().max() / 250, name


@pytest.mark.parametrize(
    "file", ["codebook.safetensors", "codebook.json", "source.model", "target.model", "language.model"]
)
@pytest.mark.parametrize(
    "damage", [None, lambda data: b"", lambda data: data[: len(data) // 2], lambda data: b"[1]", flip_bit_near_end]
)
def test_a_damaged_file_gets_one_line_that_names_it(directory, file, damage, sign, capfd):
    if damage:
        (directory / file).write_bytes(damage((directory / file).read_bytes()))
    else:
        (directory / file).unlink()
    assert main(["translate", str(sign), "--checkpoint", str(directory)]) == 1
    [message] = capfd.readouterr().err.splitlines()
    assert file in message


def test_a_save_that_is_killed_midway_leaves_the_last_good_file(directory):
    program = (
        "import os, sys, pathlib; from mctit.model.checkpoint import *;"
        "pathlib.Path.write_bytes = lambda path, data: (open(path, 'wb', 0).write(data[:999]), os._exit(9));"
        "checkpoint = Checkpoint(pathlib.Path(sys.argv[1]));"
        "checkpoint.save_model(checkpoint.load_model('codebook'), 'codebook')"
    )
    assert subprocess.run([sys.executable, "-c", program, directory]).returncode == 9
    assert Checkpoint(directory).list_models() == ["codebook", "gated-fusion", "stage1", "text-only"]
    assert mctit.load(directory).translate_text("红星超市")[0].translations["codebook"] == "Red Star Supermarket"


def test_a_newer_format_says_so(directory):
    description = json.loads((directory / "codebook.json").read_text())
    (directory / "codebook.json").write_text(json.dumps(description | {"format_version": FORMAT_VERSION + 1}))
    with pytest.raises(mctit.MctitError, match="needs a newer mctit"):
        mctit.load(directory)


def test_a_hub_id_is_downloaded_without_pickles(directory, monkeypatch):
    requests = []
    monkeypatch.setattr(
        huggingface_hub,
        "snapshot_download",
        lambda name, allow_patterns: requests.append((name, allow_patterns)) or directory,
    )
    assert mctit.load("owner/model").translate_text("红星超市")[0].translations["codebook"] == "Red Star Supermarket"
    assert requests == [("owner/model", ["*.json", "*.safetensors", "*.model"])]


def test_a_hub_id_that_cannot_be_downloaded_says_so(monkeypatch):
    monkeypatch.setattr(huggingface_hub.constants, "HF_HUB_OFFLINE", True)
    with pytest.raises(mctit.MctitError, match="owner/model: not a directory, and not downloadable"):
        mctit.load("owner/model")


def test_a_missing_directory_or_system_is_named(directory, tmp_path):
    with pytest.raises(mctit.MctitError, match="no such checkpoint directory"):
        mctit.load(str(tmp_path / "absent"))
    with pytest.raises(mctit.MctitError, match="the systems here are: codebook, gated-fusion"):
        mctit.load(directory, ["codbook"])
