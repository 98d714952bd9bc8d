"""Simulated bad photos: small, blurred or dark, and then compressed as JPEG."""

import io
from collections.abc import Callable

import numpy as np
from PIL import Image, ImageFilter

JPEG_QUALITY = 70
NOISE_MEAN, NOISE_DEVIATION = 4, 5  # of a dark photo's sensor noise, in 8-bit levels

type Degradation = Callable[[Image.Image], Image.Image]


def shrink_image(image: Image.Image, long_side: int = 400) -> Image.Image:
    """Downscale `image` to at most `long_side` pixels."""
    scale = min(long_side / max(image.size), 1)
    return _compress_image(image.resize((max(round(image.width * scale), 1), max(round(image.height * scale), 1))))


def blur_image(image: Image.Image, radius_fraction: float = 1 / 500) -> Image.Image:
    """Apply a Gaussian blur whose radius is `radius_fraction` of the long side."""
    return _compress_image(image.filter(ImageFilter.GaussianBlur(radius_fraction * max(image.size))))


def darken_image(image: Image.Image, brightness: float = 0.1) -> Image.Image:
    """Multiply the RGB `image` by `brightness`, and add seeded Gaussian noise."""
    pixels = np.random.default_rng(0).standard_normal((image.height, image.width, 3), np.float32)
    pixels *= NOISE_DEVIATION
    pixels += np.asarray(image) * np.float32(brightness) + NOISE_MEAN
    return _compress_image(Image.fromarray(pixels.clip(0, 255).astype(np.uint8)))


def _compress_image(image: Image.Image) -> Image.Image:
    file = io.BytesIO()
    image.save(file, "JPEG", quality=JPEG_QUALITY)
    return Image.open(file).convert("RGB")


DEGRADATIONS: dict[str, Degradation] = {"small": shrink_image, "blur": blur_image, "dark": darken_image}
