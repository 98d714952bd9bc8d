"""The paper's visual features: the patch vectors of a frozen ViT."""

from collections.abc import Sequence
from itertools import batched

import numpy as np
import timm
import torch

from mctit.model.devices import get_default_device, get_fastest_dtype
from mctit.model.hub import convert_hub_errors
from mctit.model.padding import VisualFeatures
from mctit.model.visual_features import VisualInput

VIT_BATCH_SIZE = 16


class VitExtractor:
    """Extracts the class and patch vectors of the frozen timm model `name`, from the whole image or the crop."""

    def __init__(self, name: str, use_crop: bool) -> None:
        device = get_default_device()
        # timm raises RuntimeError for an unknown name.
        with convert_hub_errors(f"{name}: cannot load this ViT", RuntimeError):
            self.vit = timm.create_model(name, pretrained=True, num_classes=0).eval().to(device)
        # Squashed, because the usual center crop would cut off most of a line.
        data_config = timm.data.resolve_model_data_config(self.vit) | {"crop_pct": 1.0, "crop_mode": "squash"}
        self.transform = timm.data.create_transform(**data_config)
        self.use_crop, self.device, self.dtype = use_crop, device, get_fastest_dtype(device)
        self.vit.to(self.dtype)

    @torch.inference_mode()
    def __call__(self, inputs: Sequence[VisualInput]) -> list[VisualFeatures]:
        images = [visual_input.crop if self.use_crop else visual_input.image for visual_input in inputs]
        distinct_images = {id(image): image for image in images}.values()  # a photo's lines share one pass
        vectors_by_id: dict[int, np.ndarray] = {}
        for batch in batched(distinct_images, VIT_BATCH_SIZE, strict=False):
            pixels = torch.stack([self.transform(image) for image in batch])
            vectors = self.vit.forward_features(pixels.to(self.device, self.dtype))
            vectors_by_id.update(zip(map(id, batch), vectors.half().cpu().numpy(), strict=True))
        return [VisualFeatures(vectors_by_id[id(image)]) for image in images]
