"""Optimizers and learning-rate schedules."""

from collections import defaultdict
from collections.abc import Sequence
from typing import Any

import torch
from torch import Tensor, nn

from mctit.model.devices import get_fastest_dtype
from mctit.model.translation_models import CodebookModel, TranslationModel
from mctit.training.recipe import StageSettings

ADAM_UPDATE_RMS = 0.2  # scaled to it, Muon shares its learning rate with Adam


class StackedMuon(torch.optim.Muon):
    """PyTorch's Muon, applied to all matrices of one shape at once, so that kernel launches do not dominate.

    PyTorch's also requires bf16, which takes many seconds per step on a CPU that emulates it.
    """

    def __init__(self, matrices: Sequence[nn.Parameter], weight_decay: float) -> None:
        super().__init__(matrices, weight_decay=weight_decay, adjust_lr_fn="match_rms_adamw")

    @torch.no_grad()
    def step(self) -> None:  # type: ignore[override]
        [group] = self.param_groups
        matrices_by_shape = defaultdict(list)
        for matrix in group["params"]:
            if matrix.grad is not None:
                matrices_by_shape[matrix.shape].append(matrix)
                if not self.state[matrix]:
                    self.state[matrix]["momentum_buffer"] = torch.zeros_like(matrix)
        for shape, matrices in matrices_by_shape.items():
            gradients = [matrix.grad for matrix in matrices]
            momenta = [self.state[matrix]["momentum_buffer"] for matrix in matrices]
            torch._foreach_lerp_(momenta, gradients, 1 - group["momentum"])
            nesterov = torch.stack(torch._foreach_lerp(gradients, momenta, group["momentum"]))
            updates = _orthogonalize(nesterov.to(get_fastest_dtype(nesterov.device)), group).float().contiguous()
            torch._foreach_mul_(matrices, 1 - group["lr"] * group["weight_decay"])
            torch._foreach_add_(matrices, updates.unbind(), alpha=-group["lr"] * ADAM_UPDATE_RMS * max(shape) ** 0.5)


def _orthogonalize(matrices: Tensor, group: dict[str, Any]) -> Tensor:
    """Run the Newton-Schulz iteration on `matrices` [count, rows, columns]."""
    if matrices.size(1) > matrices.size(2):
        return _orthogonalize(matrices.mT, group).mT
    linear, cubic, quintic = group["ns_coefficients"]
    matrices = matrices / matrices.norm(dim=(1, 2), keepdim=True).clamp(min=group["eps"])
    for _ in range(group["ns_steps"]):
        gram = matrices @ matrices.mT
        matrices = matrices.baddbmm(gram.baddbmm(gram, gram, beta=cubic, alpha=quintic), matrices, beta=linear)
    return matrices


def build_optimizers(model: TranslationModel, settings: StageSettings) -> list[torch.optim.Optimizer]:
    """Cover the parameters that require a gradient. Muon takes the hidden matrices, and AdamW all others."""
    matrices = set()
    if settings.optimizer == "muon":
        matrices = {layer.weight for layer in model.modules() if isinstance(layer, nn.Linear)}
        matrices.remove(model.decoder.case_head.weight)
    parameters = [parameter for parameter in model.parameters() if parameter.requires_grad]
    optimizers: list[torch.optim.Optimizer] = []
    if muon_parameters := [parameter for parameter in parameters if parameter in matrices]:
        optimizers.append(StackedMuon(muon_parameters, settings.weight_decay))
    if adam_parameters := [parameter for parameter in parameters if parameter not in matrices]:
        groups: list[dict[str, Any]] = [{"params": adam_parameters}]
        if isinstance(model, CodebookModel) and (factor := settings.code_position_rate_factor) != 1:
            positions = model.code_position_embedding.weight
            others = [parameter for parameter in adam_parameters if parameter is not positions]
            groups = [{"params": others}, {"params": [positions], "rate_factor": factor}]
        optimizers.append(torch.optim.AdamW(groups, betas=(0.9, 0.98), weight_decay=0.0, fused=True))
    return optimizers


def compute_learning_rate(step: int, settings: StageSettings) -> float:
    """Return the learning rate of the step that follows `step` finished ones."""
    warmup_factor = (step + 1) / settings.warmup_steps
    if settings.schedule == "inverse-sqrt":
        return settings.learning_rate * min(warmup_factor, float(warmup_factor**-0.5))
    return settings.learning_rate * min(warmup_factor, 1.0, (1 - step / settings.steps) / settings.decay_fraction)
