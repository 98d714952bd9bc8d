import pytest
import torch

import mctit
from analysis.tools.import_weights import import_models
from mctit.cli.main import main
from mctit.model.checkpoint import Checkpoint
from mctit.training import finetune
from tests.helpers import NAMES, TRADES


def test_a_correction_is_learned_and_the_rest_is_kept(data, tiny, tmp_path, monkeypatch, capsys):
    replay = [(name + trade, f"{NAMES[name]} {TRADES[trade]}") for name in NAMES for trade in TRADES]
    monkeypatch.setattr(finetune, "read_generated_pairs", lambda: replay)  # the tiny vocabulary has no other text
    monkeypatch.setattr(finetune, "sample_template_pairs", lambda *arguments, seed: [])
    monkeypatch.setattr(
        finetune, "SETTINGS", finetune.SETTINGS.model_copy(update={"learning_rate": 0.02, "batch_tokens": 150})
    )
    (tmp_path / "pairs.csv").write_text("zh,en\n阳光医院,Peace Bank\n", encoding="utf-8")
    arguments = [str(tmp_path / "pairs.csv"), "--out", str(tmp_path / "out"), "--checkpoint", str(tiny.directory)]
    assert main(["finetune", *arguments]) == 0
    assert capsys.readouterr().out.count("100.0") == 2

    corrected, kept = mctit.load(tmp_path / "out").translate_text(["阳光医院", "白云书店"])
    assert corrected.translations == dict.fromkeys(mctit.DEFAULT_SYSTEMS, "Peace Bank")
    assert kept.translations == dict.fromkeys(mctit.DEFAULT_SYSTEMS, "Baiyun Bookstore")
    codebooks = (checkpoint.load_model("codebook").codebook for checkpoint in (tiny, Checkpoint(tmp_path / "out")))
    assert torch.equal(*(codebook.embeddings for codebook in codebooks))


@pytest.mark.parametrize(
    ("row", "expected_message"),
    [
        ("Bank,银行", "has no Chinese in its source"),
        ("银行" * 70 + ",Bank", "has 141 tokens; expected at most 128"),
        ("银行,Банк", "cannot write"),
        ("银行,", "the reference in the column en is empty"),
    ],
)
def test_a_bad_pair_is_refused_before_any_output(tiny, tmp_path, capsys, row, expected_message):
    (tmp_path / "pairs.csv").write_text(f"zh,en\n{row}\n", encoding="utf-8")
    arguments = [str(tmp_path / "pairs.csv"), "--out", str(tmp_path / "out"), "--checkpoint", str(tiny.directory)]
    assert main(["finetune", *arguments]) == 1
    assert expected_message in capsys.readouterr().err
    assert not (tmp_path / "out").exists()


def test_imported_weights_get_their_name_and_statistics(tiny, tmp_path):
    import_models(Checkpoint(tiny.directory.with_name("version2")), {"codebook": "new"}, ["阳光医院"], tmp_path)
    model = Checkpoint(tmp_path).load_model("new")
    assert model.statistics.usage_counts.sum() == 5
