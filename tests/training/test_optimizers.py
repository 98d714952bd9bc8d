import pytest
import torch

from mctit.training.optimizers import StackedMuon, build_optimizers, compute_learning_rate
from mctit.training.recipe import StageSettings
from tests.training.helpers import create_random_model


def test_stacked_muon_takes_the_steps_of_pytorchs_muon():
    torch.manual_seed(0)
    initial = [torch.randn(shape) for shape in [(8, 16), (8, 16), (16, 8), (8, 8)]]
    stacked, reference = ([torch.nn.Parameter(matrix.clone()) for matrix in initial] for _ in range(2))
    optimizers = (
        StackedMuon(stacked, 0.5),
        torch.optim.Muon(reference, weight_decay=0.5, adjust_lr_fn="match_rms_adamw"),
    )
    for _ in range(3):
        for index in range(3):  # the last matrix has no gradient
            stacked[index].grad = reference[index].grad = torch.randn_like(stacked[index]) * 10**index
        for optimizer in optimizers:
            optimizer.step()
    for start, actual, expected in zip(initial, stacked, reference, strict=True):
        assert (actual - expected).norm() <= 0.03 * (expected - start).norm()  # PyTorch's iterates in bf16


def test_adam_takes_the_embeddings_and_the_case_head():
    model = create_random_model("codebook")
    muon, adam = (set(optimizer.param_groups[0]["params"]) for optimizer in build_optimizers(model, StageSettings()))
    assert {model.decoder.case_head.weight, model.decoder.token_embedding.weight} <= adam
    assert model.decoder.layers[0].feed_forward.up_projection.weight in muon
    assert muon ^ adam == set(model.parameters())


@pytest.mark.parametrize(
    ("schedule", "expected"), [("linear", [0.1, 1, 1, 0.5]), ("inverse-sqrt", [0.1, 1, 0.5, (10 / 951) ** 0.5])]
)
def test_the_learning_rate_warms_up_and_decays(schedule, expected):
    settings = StageSettings(steps=1000, learning_rate=1, warmup_steps=10, decay_fraction=0.1, schedule=schedule)
    assert [compute_learning_rate(step, settings) for step in (0, 9, 39, 950)] == pytest.approx(expected)
