import json
import shutil

from mctit.decoding.eager import EagerRuntime
from mctit.decoding.generation import translate_sentences
from mctit.training.recipe import load_recipe
from mctit.training.run import Run


def test_a_student_learns_from_packed_batches_and_its_teachers_alone(data, tmp_path):
    (shutil.copytree(data, tmp_path / "data") / "names.txt").write_text("和平银行店\n", encoding="utf-8")
    recipe = load_recipe("tiny").override(
        systems=[],
        monolingual={"clause_files": ["names.txt"]},
        teacher={"count": 2, "model": {"hidden_size": 48}, "stage1": {"steps": 80, "consistency_weight": 0.3}},
        stage1={"steps": 120, "distillation_weight": 1, "distilled_passes": 1, "packed": True, "batch_tokens": 480},
    )
    run = Run(recipe, tmp_path / "data", tmp_path / "run")
    run.train()

    first, second, student = map(run.checkpoint.load_model, ("teacher-1", "teacher-2", "stage1"))
    assert (first.config.hidden_size, student.config.hidden_size) == (48, 32)
    assert not first.decoder.output_bias.equal(second.decoder.output_bias)
    [shard] = (tmp_path / "run/pseudo-labels").iterdir()
    [(chinese, english)] = json.loads(shard.read_bytes())
    translations = translate_sentences(EagerRuntime(student), run.checkpoint.tokenizer, ["阳光医院", chinese])
    assert [translation.english for translation in translations] == ["Sunshine Hospital", english]
