import numpy as np
import torch

from mctit.data.batches import Example
from mctit.model.padding import VisualFeatures
from mctit.model.registry import MODEL_CLASSES
from mctit.text.tokenizer import EOS_ID, LOWER, TITLE, EncodedTarget
from mctit.training.recipe import load_recipe
from tests.helpers import SMALL_CONFIG

CPU = torch.device("cpu")
EXAMPLES = [
    Example(
        [20, 21, EOS_ID],
        [20, 25, 26, EOS_ID],
        EncodedTarget([15, 16], [TITLE, LOWER]),
        VisualFeatures(
            np.array([[20, 0.9, 0], [21, 0.6, 1], [25, 0.3, 1], [26, 0.1, 1.5]], np.float32), [20, 25, 27, EOS_ID]
        ),
    ),
    Example([22, EOS_ID], [22, EOS_ID], EncodedTarget([17], [LOWER]), None),
]


def create_random_model(kind, config=SMALL_CONFIG):
    """No weight is zero, since the layers that start at zero would hide gradients and image effects."""
    torch.manual_seed(0)
    model = MODEL_CLASSES[kind](config)
    for parameter in model.parameters():
        if parameter.ndim == 2 and not parameter.any():
            torch.nn.init.normal_(parameter, std=0.3)
    return model.eval()


def create_short_recipe(steps=6, **changes):
    stages = {f"stage{number}": {"steps": steps} for number in range(1, 5)}
    return (
        load_recipe("tiny").override(**stages, systems=["codebook"], images={"synthetic_count": 12}).override(**changes)
    )
