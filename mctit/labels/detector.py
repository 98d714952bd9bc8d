"""Object detection in an image, and the labels of a clip's time slices."""

from collections.abc import Iterable
from dataclasses import dataclass

import torch
from PIL import Image

from mctit.labels import DEFAULT_DETECTOR, DEFAULT_MIN_SCORE
from mctit.model.devices import autocast, get_default_device
from mctit.model.pretrained import load_pretrained

MAX_SIDE_PIXELS = 1333  # DETR's; a larger image would only be slow to convert
MIN_SIDE_PIXELS = 8
MAX_ASPECT_RATIO = 8
UNUSED_LABEL = "N/A"  # DETR keeps outputs for the classes that COCO dropped


@dataclass(frozen=True)
class Detection:
    label: str
    score: float
    box: list[float]  # left, top, right and bottom, as fractions of the image's size


class Detector:
    """The `transformers` object detector `name`, which reports the detections that score at least `min_score`."""

    def __init__(self, name: str = DEFAULT_DETECTOR, min_score: float = DEFAULT_MIN_SCORE) -> None:
        from transformers import AutoImageProcessor, AutoModelForObjectDetection

        self.device, self.min_score = get_default_device(), min_score
        self.processor = load_pretrained(AutoImageProcessor, name, "an object detector")
        self.model = load_pretrained(AutoModelForObjectDetection, name, "an object detector").to(self.device).eval()

    @torch.inference_mode()
    def detect(self, image: Image.Image) -> list[Detection]:
        """Return the objects in `image` by descending score."""
        scale = min(1, MAX_SIDE_PIXELS / max(image.size))
        min_side = max(round(max(image.size) * scale / MAX_ASPECT_RATIO), MIN_SIDE_PIXELS)
        width, height = (max(round(side * scale), min_side) for side in image.size)
        inputs = self.processor(images=image.resize((width, height), reducing_gap=2), return_tensors="pt")
        with autocast(self.device):
            outputs = self.model(**inputs.to(self.device))
        [result] = self.processor.post_process_object_detection(outputs, self.min_score, [(1, 1)])
        labels = [self.model.config.id2label[class_id] for class_id in result["labels"].tolist()]
        detections = map(Detection, labels, result["scores"].tolist(), result["boxes"].clip(0, 1).tolist(), strict=True)
        return sorted(
            (detection for detection in detections if detection.label != UNUSED_LABEL),
            key=lambda detection: -detection.score,
        )


def collect_labels(slices: Iterable[list[Detection]]) -> list[str]:
    """Return each class once for every time slice whose detections have it."""
    return [label for detections in slices for label in dict.fromkeys(detection.label for detection in detections)]
